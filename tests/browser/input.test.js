// CI runs this file in Firefox too, with BROWSER=firefox, and there with real keys and a real mouse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, Server } from "./programs.js";
import { BrowserUser } from "./browser_user.js";

// Runs in the page. It has a pad as Linux's driver reports one, and notes the events that arrive.
function addPadAndWitness() {
  window.pad = { id: "Copy", mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: Array(11).fill({ value: 0 }) };
  navigator.getGamepads = () => [window.pad];
  window.heard = [];
  for (const type of ["keydown", "keyup", "contextmenu"]) addEventListener(type, (event) => window.heard.push(event));
}

test("a laptop's keys, mouse, clipboard and pad", async (t) => {
  const server = await Server.start(t);
  const local = server.linkWith("name=Ann").replace("10.9.0.1", "127.0.0.1");
  const ann = await BrowserUser.arrive(t, local, { prepare: addPadAndWitness });
  const { page, keyboard, mouse } = ann;
  await ann.sees("Ann");

  await t.test("a pass while sprinting opens no menu of the browser's, and every key comes up again", async () => {
    await ann.sees("Space");
    for (const key of ["Space", "d"]) await keyboard.down(key);
    await mouse.click(300, 300, { button: "right" });
    for (const key of ["Space", "d"]) await keyboard.up(key);
    await ann.press("Tab");
    await ann.sees("Ready");
    const heard = () => page.evaluate(() => window.heard.map((event) => `${event.type} ${event.code} ${event.defaultPrevented}`));
    await eventually(async () => (await heard()).includes("keyup Tab true"), heard);
    const expected = ["Space", "KeyD", "Tab"].flatMap((code) => [`keydown ${code} true`, `keyup ${code} true`]);
    assert.deepEqual(new Set(await heard()), new Set([...expected, "contextmenu undefined true"]));
    await ann.press("Escape");
  });

  await t.test("the copied invite is the public link, and can be pasted", async () => {
    await ann.press("Escape");
    await ann.choose("Invite");
    await ann.choose("Copy");
    await ann.sees(/Invite copied/);
    for (const key of ["Escape", "Escape", "t"]) await ann.press(key);
    await keyboard.down("Control");
    await keyboard.press("v", { commands: ["paste"] });
    await keyboard.up("Control");
    await ann.press("Enter");
    await ann.sees(/^http:\/\/10\.9\.0\.1:27183\//);
  });

  await t.test("a pad that the browser does not know skates, and its Start opens the menu", async () => {
    // The keyboard has this seat.
    await ann.reloadsAfter(() => page.reload());
    await ann.crossesTheIce("Ann", async (down) => {
      const push = (y) => page.evaluate((value) => (window.pad.axes[1] = value), y);
      await push(down ? 1 : -1);
      return () => push(0);
    });
    await page.evaluate(() => (window.pad.buttons[7] = { value: 1 }));
    await ann.sees("Resume");
  });

  if (process.env.BROWSER !== "firefox") return;
  await t.test("whoever still holds Shift with a right click is told why Firefox opens its menu", async () => {
    await keyboard.down("Shift");
    await mouse.click(100, 300, { button: "right" });
    await keyboard.up("Shift");
    await ann.sees(/^Firefox opens its menu/);
  });
});
