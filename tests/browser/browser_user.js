// A person at a real browser, who reads the game's text and works its controls.
import assert from "node:assert/strict";
import { eventually, run } from "./programs.js";

const { default: puppeteer } = await import("puppeteer-core");

const onPath = async (program) => (await run("sh", "-c", `command -v ${program}`)).trim();

const launchOptions = {
  chromium: {
    // Whoever runs the tests is root inside their namespace, and Chromium has no sandbox for root.
    args: ["--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-component-update"],
    // Puppeteer would keep a hidden tab running as if it were in sight.
    ignoreDefaultArgs: ["--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows"],
  },
  firefox: {
    browser: "firefox",
    // It has no WebGL without a display.
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  },
};

export const laptop = { width: 960, height: 540 };
export const phone = { width: 844, height: 390, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

// Runs in the page. Each line of text is drawn on a 2D canvas and becomes a texture, so following the
// textures tells what the last frame showed and where, with no help from the game.
function readTheScreen() {
  const after = (type, name, note) => {
    const original = type.prototype[name];
    type.prototype[name] = function (...values) {
      const result = original.apply(this, values);
      note(...values);
      return result;
    };
  };
  const floatsPerVertex = 5;
  const texts = new WeakMap();
  let written, bound, floats;
  window.shown = [];
  window.framesDrawn = 0;
  after(CanvasRenderingContext2D, "fillText", (text) => (written = text));
  after(WebGLRenderingContext, "bindTexture", (_, texture) => (bound = texture));
  after(WebGLRenderingContext, "texImage2D", () => {
    texts.set(bound, written);
    written = undefined;
  });
  after(WebGLRenderingContext, "bufferData", (_, bytes) => {
    floats = bytes.buffer && new Float32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 4);
    window.shown = [];
    window.framesDrawn++;
  });
  after(WebGLRenderingContext, "drawArrays", (_, first, count) => {
    const text = texts.get(bound);
    for (let corner = first; text && corner < first + count; corner += 6) {
      const middle = (axis) =>
        (floats[corner * floatsPerVertex + axis] + floats[(corner + 5) * floatsPerVertex + axis]) / 2 / devicePixelRatio;
      window.shown.push({ text, x: middle(0), y: middle(1) });
    }
  });
}

// Events that Puppeteer makes go straight to the page, past all that the browser itself does with a key or a click.
// Firefox has a window, so there they come from the X server.
function realHands(page) {
  const keyNames = { Enter: "Return", Space: "space", Control: "Control_L", Shift: "Shift_L" };
  const keys = (action) => (key) => run("xdotool", action, keyNames[key] ?? key);
  const click = async (x, y, { button } = {}) => {
    const [left, top] = await page.evaluate(() => [window.mozInnerScreenX, window.mozInnerScreenY]);
    const place = [left + x, top + y].map((pixels) => String(Math.round(pixels)));
    await run("xdotool", "mousemove", ...place, "click", button === "right" ? "3" : "1");
  };
  const type = (text) => run("xdotool", "type", text);
  return { keyboard: { down: keys("keydown"), up: keys("keyup"), press: keys("key"), type }, mouse: { click } };
}

export class BrowserUser {
  errors = [];
  /** The kinds of the browser's own dialogs so far, each of which was accepted. */
  dialogs = [];

  /** `prepare` runs in the page before the game does. */
  static async arrive(test, link, { browser = process.env.BROWSER ?? "chromium", screen = laptop, prepare } = {}) {
    const user = new BrowserUser();
    const executablePath = await onPath(browser);
    user.browser = await puppeteer.launch({ ...launchOptions[browser], executablePath, defaultViewport: screen });
    test.after(async () => {
      await user.browser.close();
      assert.deepEqual(user.errors, []);
    });
    user.touches = screen.hasTouch;
    await user.#openPage(link, prepare);
    if (browser === "firefox") {
      Object.assign(user, realHands(user.page));
      // There is no window manager to do it.
      await run("xdotool", "search", "--sync", "--onlyvisible", "--class", "firefox", "windowfocus");
    }
    return user;
  }

  /** The same person in another tab. */
  async openTab(link) {
    const tab = Object.assign(new BrowserUser(), { browser: this.browser, errors: this.errors });
    await tab.#openPage(link);
    return tab;
  }

  async #openPage(link, prepare) {
    const page = await this.browser.newPage();
    Object.assign(this, { page, keyboard: page.keyboard, mouse: page.mouse });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && this.errors.push(line.text()));
    page.on("dialog", (dialog) => {
      this.dialogs.push(dialog.type());
      // Firefox accepts some by itself.
      dialog.accept().catch(() => undefined);
    });
    await page.evaluateOnNewDocument(readTheScreen);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    if (link) await page.goto(link);
  }

  /** Does what makes the page load itself anew, and waits until it has. */
  async reloadsAfter(act) {
    await this.page.evaluate(() => (window.oldPage = true));
    await act();
    await eventually(() => this.page.evaluate(() => !window.oldPage).catch(() => false));
  }

  /** Nothing while the page reloads. */
  shown() {
    return this.page.evaluate(() => window.shown).catch(() => []);
  }

  async find(wanted) {
    const matches = ({ text }) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
    return (await this.shown()).findLast(matches);
  }

  sees(wanted) {
    return eventually(
      () => this.find(wanted),
      async () => `"${wanted}" among ${JSON.stringify((await this.shown()).map(({ text }) => text))}, ${await this.notice()}`,
    );
  }

  saysWhy(pattern) {
    return eventually(
      async () => pattern.test(await this.notice()),
      () => this.notice(),
    );
  }

  /** The page's own sentence, which stands in for the game while that cannot run. */
  notice() {
    return this.page.$eval("#message", (message) => (message.checkVisibility() ? message.textContent : ""));
  }

  async waitFrames(count = 2) {
    const drawn = () => this.page.evaluate(() => window.framesDrawn);
    const enough = (await drawn()) + count;
    await eventually(async () => (await drawn()) >= enough);
  }

  async choose(wanted) {
    await this.sees(wanted);
    // A page slides into place.
    await this.waitFrames(6);
    const { x, y } = await this.sees(wanted);
    await (this.touches ? this.page.touchscreen.tap(x, y) : this.mouse.click(x, y));
    await this.waitFrames();
  }

  async press(key) {
    await this.keyboard.press(key);
    await this.waitFrames();
  }

  /** Skates to the bottom boards and then to the top. The server would undo a move that it had not heard of. */
  async crossesTheIce(name, steer) {
    const { height } = this.page.viewport();
    for (const down of [true, false]) {
      const stop = await steer(down);
      const arrived = async () => {
        const tag = await this.find(name);
        return tag && (down ? tag.y > 0.62 * height : tag.y < 0.25 * height);
      };
      await eventually(arrived, async () => `${name} at the ${down ? "bottom" : "top"}, in ${JSON.stringify(await this.shown())}`);
      await stop();
    }
  }

  skatesByKeys(name) {
    return this.crossesTheIce(name, async (down) => {
      await this.keyboard.down(down ? "s" : "w");
      return () => this.keyboard.up(down ? "s" : "w");
    });
  }

  async type(text) {
    await this.keyboard.type(text);
    await this.waitFrames();
  }
}
