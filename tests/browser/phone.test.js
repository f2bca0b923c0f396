import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Server } from "./programs.js";
import { phone, BrowserUser } from "./browser_user.js";

function addEars() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.speakers = this.context;
    start.call(this);
  };
}

test("a phone types, pastes, sounds and plays by touch", async (t) => {
  const server = await Server.start(t, "--password", "sesame");
  const upright = { ...phone, width: phone.height, height: phone.width };
  const ann = await BrowserUser.arrive(t, server.link, { screen: upright, prepare: addEars });
  const { page } = ann;
  const devTools = await page.createCDPSession();

  await ann.choose("Your name");
  await ann.waitFrames();
  assert.equal(await page.evaluate(() => document.activeElement.id), "typing", "The keyboard is up.");
  // Some phones' keyboards report keys, and others only text. Neither may move the page from above the keyboard.
  const field = await ann.sees("Your name");
  await page.keyboard.sendCharacter("A");
  await ann.type("nn");
  // An input method's draft gives way to its result.
  await devTools.send("Input.imeSetComposition", { text: "ni hao", selectionStart: 6, selectionEnd: 6 });
  await devTools.send("Input.insertText", { text: "你好" });
  await ann.sees("Ann你好");
  assert.equal((await ann.sees("Your name")).y, field.y);
  await ann.choose("Continue");

  await ann.sees("Password needed");
  await ann.waitFrames(6);
  await page.tap("#paste");
  await eventually(() => page.evaluate(() => document.activeElement.id === "sheet-text"));
  await devTools.send("Input.insertText", { text: "sesame" });
  await ann.sees("******");
  await ann.choose("Join");
  await server.lists(/'Ann你好' .* playing/);
  await eventually(() => page.evaluate(() => window.speakers?.state === "running"));

  // The picture has the screen's own pixels after a turn.
  await page.setViewport(phone);
  await eventually(() => page.$eval("#game", ({ width, height }) => width === 1688 && height === 780));
  await ann.sees(/^Shoot$/i);
  await ann.crossesTheIce("Ann你好", async (down) => {
    const thumb = await page.touchscreen.touchStart(130, 270);
    await thumb.move(130, down ? 350 : 190);
    return () => thumb.end();
  });

  await ann.press("F11");
  await eventually(() => page.evaluate(() => Boolean(document.fullscreenElement)));
});
