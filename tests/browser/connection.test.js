import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { blockUdp, Server } from "./programs.js";
import { BrowserUser } from "./browser_user.js";

test("without UDP the game is played over a WebSocket, and the net graph says so", async (t) => {
  const server = await Server.start(t);
  await blockUdp(t);
  const ann = await BrowserUser.arrive(t, server.linkWith("name=Ann"));
  await server.lists(/'Ann' .* playing.* websocket/);
  await ann.skatesByKeys("Ann");
  await ann.press("F3");
  await ann.sees(/WebSocket/i);

  await server.admin("kick", "Ann");
  await ann.sees(/kicked/);
});

test("a data channel that stalls is replaced", async (t) => {
  const server = await Server.start(t);
  const ann = await BrowserUser.arrive(t, server.linkWith("name=Ann"));
  await server.lists(/'Ann' .* webrtc/);
  await blockUdp(t);
  await server.lists(/'Ann' .* playing.* websocket/);
  await ann.skatesByKeys("Ann");
});

test("a hidden tab keeps its connection", async (t) => {
  const server = await Server.start(t);
  const ann = await BrowserUser.arrive(t, server.linkWith("name=Ann"));
  await ann.sees("Ann");
  await (await ann.browser.newPage()).bringToFront();
  assert.ok(await ann.page.evaluate(() => document.hidden));
  // Longer than the server lets a link be silent.
  await sleep(13000);
  await ann.page.bringToFront();
  await ann.skatesByKeys("Ann");
  assert.equal(server.log.match(/'Ann'/g).length, 1, server.log);
});

test("a watcher takes no seat, and a server's password is asked for", async (t) => {
  const server = await Server.start(t, "--password", "sésame");
  const ann = await BrowserUser.arrive(t, server.linkWith("name=Ann&watch"));
  await ann.sees(/password/i);
  await ann.type("sésame");
  await ann.press("Enter");
  await server.lists(/'Ann' .* (watching|spectating)/);
});

test("a match goes on after its server is killed, and an upgraded client is loaded", async (t) => {
  const server = await Server.start(t);
  const ann = await BrowserUser.arrive(t, server.linkWith("name=Ann"));
  await ann.sees("Ann");
  await server.admin("start", "/");
  await ann.sees(/^PERIOD 1/);

  await server.stop();
  await ann.sees(/The server is restarting/);
  await server.start();
  await server.lists(/'Ann' .* playing/);
  await ann.sees(/^PERIOD 1/);

  // The page's hash is the client's version, so this is what an upgrade looks like to it.
  await ann.page.evaluate(() => {
    window.fetch = new Proxy(window.fetch, {
      apply: (real, _, [address, ...rest]) =>
        address === "-/api/server" ? Promise.resolve(Response.json({ client: "newer" })) : real(address, ...rest),
    });
  });
  const reloaded = ann.page.waitForNavigation({ timeout: 60000 });
  await server.stop("SIGKILL");
  await server.start();
  await reloaded;
  await ann.sees(/^PERIOD 1/);
  assert.equal((await server.admin("list")).match(/'Ann/g).length, 1, "She has her own seat again.");
});
