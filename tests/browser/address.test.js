// One person's evening in one browser. Each step begins where the one before has ended.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Server } from "./programs.js";
import { BrowserUser } from "./browser_user.js";

test("the address bar is where you are", async (t) => {
  const server = await Server.start(t);
  const { origin, hash } = new URL(server.link);
  const ann = await BrowserUser.arrive(t, `${origin}/gone?name=Ann&watch#bad`);
  const { page } = ann;
  const address = async () => (await page.evaluate(() => location.href)).replace(origin, "").replace(hash, "");
  const isAt = (pattern) => eventually(async () => (await address()).match(pattern), address);
  const rejoins = async (act) => {
    server.log = "";
    await ann.reloadsAfter(act);
    await server.logs(/'Ann' .* rejoined/);
    await ann.sees("Ann");
  };

  await t.test("a corrected link works, and its closed room leads to the list of rooms", async () => {
    await ann.saysWhy(/key after # is damaged/);
    await ann.reloadsAfter(() => page.evaluate((key) => (location.hash = key), hash));
    await ann.choose("List of rooms");
    await ann.sees("nobody playing");
    await ann.choose("Main room");
    await isAt(/^\/\?watch$/);
    await ann.press("Escape");
    await ann.choose("Play");
    await isAt(/^\/$/);
  });

  await t.test("Back and Forward lead to the main room and to one that was opened, with its password", async () => {
    await ann.press("Escape");
    await ann.choose("Leave");
    // On a slow machine, bots have started a match while she was their only watcher.
    if ((await ann.sees(/^(Leave the match\?|Quick play)$/)).text !== "Quick play") await ann.choose("Leave");
    for (const label of ["Join", "Open a room", "Password"]) await ann.choose(label);
    await ann.type("sesame");
    await ann.choose("Open");
    const [room] = await isAt(/^\/\w{6}$/);
    await ann.reloadsAfter(() => page.evaluate(() => history.back()));
    await ann.sees("Ann");
    assert.equal(await address(), "/");
    await rejoins(() => page.evaluate(() => history.forward()));
    assert.deepEqual([await address(), ann.dialogs], [room, []]);
  });

  await t.test("a live match asks before a reload, but not before the recovery of its graphics", async () => {
    await ann.press("r");
    // The scoreboard shows the prediction, so the match is live only a moment after it says so.
    const wouldAsk = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    await ann.sees(/^PERIOD 1/);
    await eventually(() => page.evaluate(wouldAsk));
    await rejoins(() => page.reload());
    await ann.press("w");
    const loseGraphics = () => {
      const canvas = document.getElementById("game");
      const card = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
      canvas.addEventListener("webglcontextlost", () => setTimeout(() => card.restoreContext()));
      card.loseContext();
    };
    await rejoins(() => page.evaluate(loseGraphics));
    assert.deepEqual(ann.dialogs, ["beforeunload"]);
  });

  await t.test("a second tab takes over, and the two keep each other's settings", async () => {
    const second = await ann.openTab(await page.evaluate(() => location.href.replace("#", "?name=Ann#")));
    await second.sees("Password needed");
    await second.type("sesame");
    await second.choose("Join");
    await second.choose("Take over");
    await second.sees("Ann");
    await second.press("F3");
    await page.bringToFront();
    await ann.choose("Take over");
    await ann.sees("Ann");
    await ann.press("c");
    const stored = async () => {
      const answerOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answerOf(indexedDB.open("bankshot"));
      const file = await answerOf(database.transaction("files").objectStore("files").get("/user/config/settings.toml"));
      return new TextDecoder().decode(file.bytes);
    };
    await eventually(async () => /whole_rink = true/.test(await page.evaluate(stored)));
    assert.match(await page.evaluate(stored), /\ngraph = true/);
    assert.doesNotMatch(await server.admin("list"), /Ann 2/);
  });
});
