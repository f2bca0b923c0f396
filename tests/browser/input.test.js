import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Server } from "./programs.js";
import { phone, BrowserUser } from "./browser_user.js";

function addPad() {
  window.pad = { axes: [0, 0, 0, 0], buttons: [] };
  navigator.getGamepads = () => [window.pad];
}

function addEars() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.speakers = this.context;
    start.call(this);
  };
}

test("a laptop's keys, mouse, clipboard, input method and speakers", async (t) => {
  const server = await Server.start(t);
  const ann = await BrowserUser.arrive(t, server.linkWith("name=Ann"), { prepare: addEars });
  const { page } = ann;
  await ann.sees("Ann");

  await t.test("right click, Space and Tab do not reach the page", async () => {
    await page.evaluate(() => {
      window.unhandled = [];
      for (const type of ["keydown", "contextmenu"]) {
        addEventListener(type, (event) => event.defaultPrevented || window.unhandled.push(type));
      }
    });
    await page.mouse.click(300, 300, { button: "right" });
    await ann.press("Space");
    await ann.press("Tab");
    await ann.sees("Copy invite");
    assert.deepEqual(await page.evaluate(() => window.unhandled), []);
  });

  await t.test("sound has started with that click", () =>
    eventually(() => page.evaluate(() => window.speakers?.state === "running")),
  );

  await t.test("the copied invite is the link, and can be pasted", async () => {
    await ann.choose("Copy invite");
    await ann.press("Escape");
    await ann.press("t");
    await page.keyboard.down("Control");
    await page.keyboard.press("v", { commands: ["paste"] });
    await page.keyboard.up("Control");
    await ann.press("Enter");
    await ann.sees(/^http:\/\/10\.9\.0\.1:27183\//);
  });

  await t.test("an input method's draft gives way to its result", async () => {
    await ann.press("t");
    const devTools = await page.createCDPSession();
    await devTools.send("Input.imeSetComposition", { text: "ni hao", selectionStart: 6, selectionEnd: 6 });
    await devTools.send("Input.insertText", { text: "你好" });
    await ann.sees("你好");
    await ann.press("Enter");
  });

  await t.test("the picture has the screen's own pixels after a resize, and can fill the screen", async () => {
    await page.setViewport({ width: 500, height: 400, deviceScaleFactor: 1.5 });
    await eventually(() => page.$eval("#game", ({ width, height }) => width === 750 && height === 600));
    await ann.press("F11");
    await eventually(() => page.evaluate(() => Boolean(document.fullscreenElement)));
  });
});

test("a pad skates", async (t) => {
  const server = await Server.start(t);
  const ann = await BrowserUser.arrive(t, server.linkWith("name=Ann"), { prepare: addPad });
  await ann.crossesTheIce("Ann", async (down) => {
    const push = (y) => ann.page.evaluate((value) => (window.pad.axes[1] = value), y);
    await push(down ? 1 : -1);
    return () => push(0);
  });
});

test("a phone is asked to turn, and plays by touch", async (t) => {
  const server = await Server.start(t);
  const upright = { ...phone, width: phone.height, height: phone.width };
  const ann = await BrowserUser.arrive(t, server.link, { screen: upright });
  await ann.sees(/turn/i);
  await ann.page.setViewport(phone);

  await ann.choose("Your name");
  await ann.waitFrames();
  assert.equal(await ann.page.evaluate(() => document.activeElement.id), "typing", "The keyboard is up.");
  // Some phones' keyboards report keys, and others only text. Neither may move the page from above the keyboard.
  const field = await ann.sees("Your name");
  await ann.page.keyboard.sendCharacter("A");
  await ann.type("nn");
  assert.equal((await ann.sees("Your name")).y, field.y);
  await ann.choose("Continue");
  await server.lists(/'Ann' .* playing/);

  await ann.sees(/^Shoot$/i);
  await ann.crossesTheIce("Ann", async (down) => {
    const thumb = await ann.page.touchscreen.touchStart(130, 270);
    await thumb.move(130, down ? 350 : 190);
    return () => thumb.end();
  });
});
