// CI runs this file in Firefox too, with BROWSER=firefox, and there with real keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, Server } from "./programs.js";
import { BrowserUser } from "./browser_user.js";

test("a link asks for a name once, and leads to a whole match with a desktop player", async (t) => {
  const server = await Server.start(t, "--periods", "1", "--period-seconds", "20", "--overtime-seconds", "0");
  const ann = await BrowserUser.arrive(t, server.link);
  await ann.sees("What is your name?");
  await ann.type("Ann");
  await ann.press("Enter");
  await server.lists(/'Ann' .* playing.* webrtc/);
  await ann.skatesByKeys("Ann");

  await ann.press("t");
  await ann.type("Hello <b>all</b>");
  await ann.press("Enter");
  await ann.sees(/Hello <b>all<\/b>/);

  const bots = cli("bots", server.link, "--players", "1", "--matches", "1", "--seconds", "200", "--json");
  await server.lists(/ enet/);
  await ann.press("r");
  await ann.sees(/^1ST|PERIOD/i);

  await ann.page.reload();
  await ann.sees("Ann");
  assert.equal((await server.admin("list")).match(/'Ann/g).length, 1, "She has her own seat again.");

  const report = JSON.parse(await bots);
  assert.deepEqual([report.matches_finished, report.score_mismatches], [1, 0]);
  await ann.sees(/^FINAL/i);
});
