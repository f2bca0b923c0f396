// A match is played, posted to a mock of Discord, read about on a phone, and watched again from a goal's link.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";
import { bin, eventually, run, Server, work } from "./programs.js";
import { BrowserUser, laptop } from "./browser_user.js";

const upright = { width: 360, height: 740, isMobile: true, hasTouch: true };
const firstToTwo = ["--score-limit", "2", "--goalie", "none", "--away-bots", "none", "--people-at-home"];

async function mockDiscord(context) {
  const [key, certificate] = [join(work, "key.pem"), join(work, "certificate.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=mock -addext subjectAltName=IP:127.0.0.1";
  await run("openssl", ...request.split(" "), "-keyout", key, "-out", certificate);
  const posts = [];
  const mock = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, async (post, reply) => {
    posts.push(JSON.parse(await text(post)));
    reply.writeHead(posts.length === 1 ? 429 : 204).end(posts.length === 1 ? '{"retry_after": 0.1}' : undefined);
  });
  await once(mock.listen(0, "127.0.0.1"), "listening");
  context.after(() => mock.close());
  return { posts, certificate, url: `https://127.0.0.1:${mock.address().port}/api/webhooks/1/hush` };
}

function sendPlayers(context, server) {
  const bots = spawn(join(bin, "bankshot-cli"), ["bots", server.link, "--players", "3", "--seconds", "300"], { stdio: "ignore" });
  context.after(() => bots.kill());
  return bots;
}

// Runs in the page. The replay plays on, so only its first frame tells where it was opened.
function noteFirstFrame() {
  const look = () => {
    if (window.shown.some(({ text: line }) => line === "Start clip")) window.firstFrame = window.shown;
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

test("a result leads from a chat to the pages, and from them to its goal and a video of it", async (context) => {
  const discord = await mockDiscord(context);
  process.env.SSL_CERT_FILE = discord.certificate;
  const server = await Server.start(context, ...firstToTwo, "--name", "<i>Rink</i>", "--webhook-url", discord.url);
  const { origin } = new URL(server.link);

  const streamer = await BrowserUser.arrive(context, `${origin}/-/overlay/`);
  const overlay = () => streamer.page.evaluate(() => document.body.innerText);
  assert.match(await overlay(), /Home\s+0\s+Away\s+0/);
  const backgrounds = () => [document.documentElement, document.body].map((part) => getComputedStyle(part).backgroundColor);
  assert.deepEqual(await streamer.page.evaluate(backgrounds), ["rgba(0, 0, 0, 0)", "rgba(0, 0, 0, 0)"]);
  const bots = sendPlayers(context, server);
  await eventually(async () => /Home\s+[12][^]*Bot/.test(await overlay()), overlay);

  await eventually(() => discord.posts.length === 2, () => server.log);
  bots.kill();
  assert.doesNotMatch(server.log, /hush/);
  const link = discord.posts[1].content.split("\n").at(-1);
  assert.equal(link, `${origin}/-/match/1`);

  const reader = await streamer.browser.newPage();
  await reader.setJavaScriptEnabled(false);
  await reader.setViewport(upright);
  await reader.goto(link);
  assert.equal(await reader.title(), "Home 2–0 Away");
  const goal = await reader.$eval("#goal-2 .button", (watch) => watch.href);
  for (const [next, words] of [["tbody a", /Best goals/i], [".top a", /<i>Rink<\/i>/], ["a.result", /Shot map/i]]) {
    await reader.goto(await reader.$eval(next, (anchor) => anchor.href));
    const [shown, width] = await reader.$eval("html", (page) => [page.innerText, page.scrollWidth]);
    assert.match(shown, words);
    assert.equal(width, upright.width, `${reader.url()} is wider than a phone`);
  }
  await reader.close();

  await streamer.page.evaluateOnNewDocument(noteFirstFrame);
  await streamer.page.goto(goal);
  const firstFrame = await eventually(() => streamer.page.evaluate(() => window.firstFrame));
  const [playhead] = firstFrame.filter((line) => /^\d+:\d\d$/.test(line.text) && line.y > laptop.height / 2);
  const [minutes, seconds] = playhead.text.split(":").map(Number);
  const at = Number(new URL(goal).searchParams.get("at"));
  assert.ok(at > 5 && Math.abs(60 * minutes + seconds - at) < 1.5, `${goal} opened at ${playhead.text}`);
  await streamer.sees(/^goal!?$/i);

  const downloadPath = mkdtempSync(join(work, "downloads-"));
  await (await streamer.page.createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
  await streamer.press("End");
  await streamer.choose("Start clip");
  await streamer.press("ArrowLeft");
  await streamer.press("k");
  const video = await eventually(() => readdirSync(downloadPath).find((name) => /\.(webm|mp4)$/.test(name)));
  assert.ok(statSync(join(downloadPath, video)).size > 10000);
});

test("a result is not posted to a server whose certificate is not trusted", async (context) => {
  const discord = await mockDiscord(context);
  delete process.env.SSL_CERT_FILE;
  const quick = ["--periods", "1", "--period-seconds", "1", "--overtime-seconds", "0"];
  const server = await Server.start(context, ...quick, "--webhook-url", discord.url);
  sendPlayers(context, server);
  await server.logs(/Saved as match/);
  await server.stop();
  await server.logs(/not posted.*certificate/);
  assert.deepEqual(discord.posts, []);
});
