// The same files, from a web server that knows nothing of the game.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cli, eventually, lanAddress, Server, web, work } from "./programs.js";
import { BrowserUser } from "./browser_user.js";

async function staticHost(t, { missing, headers, injected = "" } = {}) {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const host = createServer(async ({ url }, response) => {
    const path = new URL(url, "http://host").pathname.replace(/^\/games\/hockey/, "").replace(/\/$/, "/index.html");
    const body = extname(path) === missing ? undefined : await readFile(join(web, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream", ...headers });
    response.end(extname(path) === ".html" ? String(body).replace("<head>", `<head>${injected}`) : body);
  });
  t.after(() => host.close());
  await once(host.listen(0, lanAddress), "listening");
  return `http://${lanAddress}:${host.address().port}/games/hockey/`;
}

test("Quick play, the tutorial and the Shot Lab need no server, even behind a strict proxy and a filter", async (t) => {
  const headers = { "Permissions-Policy": "gamepad=(), fullscreen=(), screen-wake-lock=()" };
  const ann = await BrowserUser.arrive(t, await staticHost(t, { headers, injected: "<script>0</script>", missing: ".otf" }));
  await ann.sees("Quick play");
  for (const entry of ["Host", "Join", "Quit"]) assert.equal(await ann.find(entry), undefined);

  await ann.choose("Tutorial");
  await ann.sees(/skate/i);
  await ann.page.reload();
  await ann.choose("Shot Lab");
  await ann.sees(/power/i);
  await ann.page.reload();
  await ann.choose("Quick play");
  await ann.sees(/^1ST|PERIOD/i);
});

test("a dropped replay plays and is saved as a video, and another file is refused", async (t) => {
  const server = await Server.start(t, "--periods", "1", "--period-seconds", "10", "--overtime-seconds", "0");
  const match = cli("bots", server.link, "--players", "2", "--matches", "1", "--seconds", "120");
  const ann = await BrowserUser.arrive(t, await staticHost(t));
  const drop = (name, bytes) =>
    ann.page.evaluate(
      (fileName, content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      name,
      [...bytes],
    );
  await ann.sees("Quick play");
  await drop("notes.txt", Buffer.from("Milk, eggs and a puck"));
  await ann.sees(/not a .*replay/);
  await ann.press("Escape");

  await match;
  await server.stop();
  const [replay] = readdirSync(join(server.data, "replays")).filter((name) => name.endsWith(".bankshot"));
  await drop("Freitag – Tor.bankshot", readFileSync(join(server.data, "replays", replay)));

  const downloadPath = mkdtempSync(join(work, "downloads-"));
  await (await ann.page.createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
  await ann.choose("Start clip");
  await sleep(2000);
  await ann.choose("Save video");
  await eventually(() => ann.page.$eval("#filmed", (bar) => bar.value > 0));
  const video = await eventually(() => readdirSync(downloadPath).find((name) => /\.(webm|mp4)$/.test(name)));
  assert.ok(statSync(join(downloadPath, video)).size > 10000);
  assert.match(video, /^Home \d+-\d+ Away, [-\d]+ at 0m\d\ds\./);
  await ann.sees(/Look for/);
});

test("a failed download names its cause, and so does a content policy", async (t) => {
  const ann = await BrowserUser.arrive(t, await staticHost(t, { missing: ".wasm" }));
  await ann.saysWhy(/not be downloaded.*404/);
  await ann.page.goto(await staticHost(t, { headers: { "Content-Security-Policy": "script-src 'self'" } }));
  await ann.saysWhy(/Ask the host/);
});

test("a browser without WebGL is told so", async (t) => {
  const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const ann = await BrowserUser.arrive(t, await staticHost(t), { prepare });
  await ann.saysWhy(/WebGL/);
});

test("a port that closes after the page has loaded is named", async (t) => {
  const server = await Server.start(t);
  const ann = await BrowserUser.arrive(t, server.link);
  await ann.sees("What is your name?");
  await server.stop();
  await ann.type("Ann");
  await ann.press("Enter");
  await ann.sees(/No answer from 10\.9\.0\.1:27183/);
});
