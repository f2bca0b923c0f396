// The page's modules against stand-ins. This needs only Node.js.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { broadcastChannels, Element, Files, forbidden, IndexedDb, openWindow, pageModule } from "./stand_ins.js";
import { sessionStore, setGlobals, settle } from "./stand_ins.js";

const { AddressBar } = await pageModule("address.js");
const { PageClipboard } = await pageModule("clipboard.js");
const { download, film } = await pageModule("download.js");
const { Input } = await pageModule("input.js");
const { checkWebAssembly } = await pageModule("loader.js");
const { Pads } = await pageModule("pads.js");
const { Display } = await pageModule("screen.js");
const { Sound } = await pageModule("sound.js");
const { UserFiles } = await pageModule("storage.js");
const { loadFonts } = await pageModule("text.js");

function noticeBoard() {
  const notices = [];
  return { notices, notify: (sentence) => notices.push(sentence) };
}

describe("the address bar", () => {
  const inRoom = (room, more) => ({ page: "room", room, password: "", watching: false, linkName: "", live: false, ...more });

  function visit(t, link, sessionStorage = sessionStore()) {
    const location = Object.assign(new URL(link), { reload: t.mock.fn() });
    const entries = [link];
    const history = {
      pushState: (_, __, href) => entries.push((location.href = href)),
      replaceState: (_, __, href) => (entries[entries.length - 1] = location.href = href),
    };
    const { window } = openWindow(t, { location, history, sessionStorage });
    return { bar: new AddressBar(async () => {}), window, location, entries, sessionStorage };
  }

  test("follows the room and the role, with one entry for each room", (t) => {
    const { bar, entries } = visit(t, "https://rink.example/?watch&udp=4000&name=Ann#key");
    bar.follow(inRoom("", { watching: true, linkName: "Ann" }));
    assert.deepEqual(entries, ["https://rink.example/?udp=4000&watch#key"]);
    bar.follow(inRoom(""));
    for (const page of ["menu", "rooms", ""]) bar.follow({ ...inRoom(""), page });
    bar.follow(inRoom("café"));
    assert.deepEqual(entries, ["https://rink.example/?udp=4000#key", "https://rink.example/caf%C3%A9?udp=4000#key"]);
  });

  test("leaves the link's name and the password with the tab, until another name is chosen", (t) => {
    const first = visit(t, "http://rink/abc?name=Ann");
    first.bar.follow(inRoom("abc", { linkName: "Ann", password: "sesame" }));
    const { bar } = visit(t, first.location.href, first.sessionStorage);
    assert.deepEqual([first.location.href, bar.linkName(), bar.passwordOf("abc")], ["http://rink/abc", "Ann", "sesame"]);
    bar.follow(inRoom("abc"));
    assert.deepEqual([bar.linkName(), bar.passwordOf("abc"), bar.passwordOf("")], ["", "sesame", ""]);
  });

  test("keeps the name in the address where the tab may store nothing", (t) => {
    const { bar, location } = visit(t, "http://rink/?name=Ann", { getItem: forbidden, setItem: forbidden });
    bar.follow(inRoom("", { linkName: "Ann" }));
    assert.equal(bar.linkName(), "Ann");
    bar.follow(inRoom(""));
    assert.equal(location.href, "http://rink/");
  });

  test("takes the seat back after a reload, but not in a duplicate of the tab", (t) => {
    const { bar, window, sessionStorage } = visit(t, "http://rink/abc");
    bar.follow(inRoom("abc"));
    assert.ok(!visit(t, "http://rink/abc", sessionStorage).bar.resumes("abc"));
    window.fire("pagehide");
    assert.ok(visit(t, "http://rink/abc", sessionStorage).bar.resumes("abc"));
    assert.ok(!visit(t, "http://rink/abc", sessionStorage).bar.resumes("abc"));
  });

  test("asks before a live match is left by any way, but not before its own reload", async (t) => {
    const { bar, window, location } = visit(t, "http://rink/abc");
    const asks = () => window.fire("beforeunload", { returnValue: "" }).defaultPrevented;
    const goBack = async (answer) => {
      setGlobals(t, { confirm: () => answer });
      location.href = "http://rink/";
      window.fire("popstate");
      await settle();
      return [location.href, location.reload.mock.callCount()];
    };
    bar.follow(inRoom("abc"));
    assert.ok(!asks());
    bar.follow(inRoom("abc", { live: true }));
    assert.ok(asks());
    assert.deepEqual(await goBack(false), ["http://rink/abc", 0]);
    assert.deepEqual(await goBack(true), ["http://rink/", 1]);
    assert.ok(!asks());
  });
});

describe("the user's files", () => {
  const [settings, replay] = ["/user/config/settings.toml", "/user/data/replays/a.bankshot"];

  function startBrowser(t) {
    const indexedDB = new IndexedDb();
    setGlobals(t, { indexedDB, BroadcastChannel: broadcastChannels(), setTimeout() {} });
    return { indexedDB, stored: (path) => indexedDB.records.get(path)?.bytes };
  }

  async function openTab() {
    const tab = { files: new Files(), ...noticeBoard() };
    const kept = new UserFiles(tab.files, tab.notify);
    await kept.restore();
    tab.write = (path, bytes) => {
      tab.files.writeFile(path, bytes);
      return tab.save();
    };
    tab.save = () => kept.save().then(settle);
    return tab;
  }

  test("are saved after WebKit has dropped the connection, or the database", async (t) => {
    const { indexedDB, stored } = startBrowser(t);
    const tab = await openTab();
    indexedDB.dropConnections();
    await tab.write(settings, "loud");
    assert.equal((await openTab()).files.readFile(settings), "loud");
    indexedDB.erase();
    await tab.write(replay, "goal");
    await tab.save();
    assert.deepEqual([stored(settings), stored(replay), tab.notices], ["loud", "goal", []]);
  });

  test("count as saved only once they are, and a replay without room holds up no setting", async (t) => {
    const { indexedDB, stored } = startBrowser(t);
    const tab = await openTab();
    indexedDB.refuses = ({ path }) => path === replay;
    await tab.write(replay, "goal");
    await tab.write(settings, "loud");
    assert.deepEqual([stored(settings), stored(replay)], ["loud", undefined]);
    assert.match(tab.notices.join("|"), /^[^|]*stopped storing[^|]*$/);
    indexedDB.refuses = () => false;
    await tab.save();
    assert.equal(stored(replay), "goal");
    assert.match(tab.notices[1], /stored again/);
  });

  test("reach the other tabs, which then write into the newest", async (t) => {
    const { stored } = startBrowser(t);
    const [one, other] = [await openTab(), await openTab()];
    await one.write(settings, "loud");
    await other.write(settings, `${other.files.readFile(settings)}, Bea`);
    await one.save();
    assert.deepEqual([stored(settings), one.files.readFile(settings)], ["loud, Bea", "loud, Bea"]);
    one.files.unlink(settings);
    await one.save();
    await other.save();
    assert.deepEqual([stored(settings), other.files.readFile(settings)], [undefined, undefined]);
  });

  test("are never replaced by a tab that could not read them", async (t) => {
    const { indexedDB, stored } = startBrowser(t);
    await (await openTab()).write(settings, "loud");
    const broken = t.mock.method(indexedDB, "open", forbidden);
    const tab = await openTab();
    broken.mock.restore();
    await tab.write(settings, "defaults");
    assert.equal(stored(settings), "loud");
    assert.match(tab.notices[0], /only for this visit/);
  });
});

describe("pads", () => {
  const buttons = (count, ...down) => Array.from({ length: count }, (_, index) => ({ pressed: down.includes(index), value: 0 }));
  const [rightTrigger, start, left] = [1 << 7, 1 << 9, 1 << 14];

  function plugIn(t, getGamepads) {
    openWindow(t, { navigator: { getGamepads } });
    const board = noticeBoard();
    return { pads: new Pads(board.notify), ...board };
  }

  test("are none where a policy forbids them, or the browser has no API", (t) => {
    for (const getGamepads of [forbidden, undefined]) {
      const { pads } = plugIn(t, getGamepads);
      pads.rumble(0, 1, 1);
      assert.deepEqual(pads.poll(), []);
    }
  });

  test("in Linux's own layout work, although their triggers rest at -1", (t) => {
    const pad = { id: "Copy", mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: buttons(11) };
    const { pads, notices } = plugIn(t, () => [null, pad]);
    assert.deepEqual(pads.poll(), [null, { sticks: [0, 0, 0, 0], buttons: 0 }]);
    Object.assign(pad, { axes: [0, 1, -1, 0.5, 0, 1, -1, 0], buttons: buttons(11, 7) });
    assert.deepEqual(pads.poll()[1], { sticks: [0, 1, 0.5, 0], buttons: rightTrigger | start | left });
    assert.deepEqual(notices, []);
  });

  test("in any other layout are named once, and neither aim nor skate by themselves", (t) => {
    const pad = { id: "Pedals", mapping: "", axes: [-1, -1, -1, -1], buttons: buttons(20, 0, 19) };
    const { pads, notices } = plugIn(t, () => [pad]);
    pads.poll();
    assert.deepEqual(pads.poll(), [{ sticks: [0, 0, 0, 0], buttons: 1 }]);
    assert.match(notices.join("|"), /^The pad “Pedals” is unknown[^|]*$/);
  });

  test("do not chatter under a finger that rests on a trigger", (t) => {
    const pad = { mapping: "standard", axes: [], buttons: buttons(16) };
    const { pads } = plugIn(t, () => [pad]);
    const held = [0.2, 0.26, 0.24, 0.2, 0.1].map((value) => {
      pad.buttons[7] = { pressed: value > 0.12, value };
      return pads.poll()[0].buttons === rightTrigger;
    });
    assert.deepEqual(held, [false, true, true, true, false]);
  });
});

describe("keys", () => {
  function listen(t, userAgent = "Chrome/140") {
    const page = openWindow(t, { navigator: { userAgent } });
    const { notices, notify } = noticeBoard();
    const [canvas, field] = [new Element(), new Element()];
    const input = new Input({ canvas, field, pasteButton: new Element() }, new Files(), () => {}, notify);
    const down = new Set();
    const held = () => {
      for (const event of input.take()) if (event.kind === "key") down[event.down ? "add" : "delete"](event.code);
      return [...down];
    };
    const key = (type, code, sign, more) => page.window.fire(type, { code, key: sign, getModifierState: () => false, ...more });
    const mouse = (type, more) => page.window.fire(type, { target: canvas, ...more });
    return { ...page, held, key, mouse, notices };
  }

  test("are let go when Firefox opens its menu, and only there", (t) => {
    for (const [userAgent, expected] of [["Firefox/140", []], ["Chrome/140", ["ShiftLeft", "KeyW", "MouseRight"]]]) {
      const { held, key, mouse, notices } = listen(t, userAgent);
      key("keydown", "ShiftLeft", "Shift", { shiftKey: true });
      key("keydown", "KeyW", "W", { shiftKey: true });
      mouse("mousedown", { button: 2, shiftKey: true });
      assert.deepEqual([held(), notices.length], [expected, expected.length ? 0 : 1]);
    }
  });

  test("are let go whatever has taken their release", async (t) => {
    const { held, key, mouse, window, setHidden } = listen(t);
    const thieves = [
      ...["blur", "beforeunload", "popstate"].map((type) => () => window.fire(type)),
      () => setHidden(true),
      () => key("keyup", "MetaLeft", "Meta"),
    ];
    for (const steal of thieves) {
      key("keydown", "KeyW", "w");
      assert.deepEqual(held(), ["KeyW"]);
      await steal();
      assert.deepEqual(held(), []);
    }
    key("keydown", "ShiftLeft", "Shift", { shiftKey: true });
    mouse("mousedown", { button: 0, shiftKey: true });
    mouse("mousemove", { buttons: 1, shiftKey: true });
    assert.deepEqual(held(), ["ShiftLeft", "MouseLeft"]);
    mouse("mousemove", { buttons: 0 });
    assert.deepEqual(held(), []);
  });

  test("type without Intl.Segmenter, as in Firefox before 125", async (t) => {
    setGlobals(t, { Intl: {} });
    const { Typing } = await pageModule("typing.js?old");
    const field = new Element();
    const changes = [];
    new Typing(field, new Element(), (...change) => changes.push(change));
    field.fire("focus");
    for (const draft of ["ni", "你😀"]) {
      field.value = field.value.replace(/\S*$/, draft);
      field.fire("input", { isComposing: true });
    }
    assert.deepEqual(changes, [[0, "ni"], [2, "你😀"]]);
  });
});

describe("the clipboard", () => {
  /** WebKit copies only inside the handler of a gesture, and older versions only with a selection. */
  function safari(t, navigator = {}) {
    const { window, document } = openWindow(t, { navigator });
    const sheet = Object.fromEntries(["root", "note", "field", "copy", "close"].map((name) => [name, new Element()]));
    const browser = { sheet, inGesture: false, clipboard: new PageClipboard(sheet, () => {}) };
    document.execCommand = () => {
      if (!browser.inGesture || !sheet.field.selected) return false;
      window.fire("copy", { clipboardData: { setData: (_, text) => (browser.copied = text) } });
      return true;
    };
    return browser;
  }

  test("copies during a tap, and otherwise shows the text and does not claim to have copied it", (t) => {
    const browser = safari(t);
    const { clipboard, sheet } = browser;
    browser.inGesture = true;
    assert.deepEqual([clipboard.copy("one"), browser.copied, sheet.root.hidden], [true, "one", true]);
    browser.inGesture = false;
    assert.deepEqual([clipboard.copy("two"), sheet.field.selected, sheet.root.hidden], [false, "two", false]);
    browser.inGesture = true;
    sheet.copy.onclick();
    assert.deepEqual([browser.copied, sheet.root.hidden], ["two", true]);
  });

  test("pastes at once where it may be read, and otherwise through a field that can be seen", async (t) => {
    const pasted = [];
    await safari(t, { clipboard: { readText: async () => "code" } }).clipboard.paste(false, (text) => pasted.push(text));
    const { clipboard, sheet } = safari(t);
    await clipboard.paste(true, (text) => pasted.push(text));
    assert.deepEqual([sheet.root.hidden, sheet.field.type, sheet.field.readOnly], [false, "password", false]);
    sheet.field.value = "sesame";
    sheet.field.oninput();
    assert.deepEqual([pasted, sheet.root.hidden, sheet.field.value], [["code", "sesame"], true, ""]);
  });

  test("shows a link that may not be shared, but not one whose sharing was cancelled", async (t) => {
    assert.ok(!safari(t).clipboard.canShare);
    for (const [name, hidden] of [["AbortError", true], ["NotAllowedError", false]]) {
      const { clipboard, sheet } = safari(t, { share: () => Promise.reject(new DOMException("", name)) });
      await clipboard.share("http://rink/");
      assert.equal(sheet.root.hidden, hidden);
    }
  });
});

describe("the wake lock", () => {
  test("is renewed when the tab comes back, for as long as it is wanted", async (t) => {
    const locks = new Set();
    const request = async () => {
      const lock = { release: async () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    };
    const { setHidden } = openWindow(t, { navigator: { wakeLock: { request } } });
    const display = new Display(() => {});
    for (const wanted of [true, false]) {
      display.keepAwake(wanted);
      await settle();
      locks.clear();
      await setHidden(true);
      await setHidden(false);
      assert.equal(locks.size, Number(wanted));
    }
  });

  test("may be missing on https, as in Safari 16.0, and so may full screen", async (t) => {
    openWindow(t, { isSecureContext: true });
    const reports = [];
    const display = new Display((on) => reports.push(on));
    display.keepAwake(true);
    display.setFullScreen(true);
    await settle();
    assert.deepEqual(reports, [false]);
  });
});

describe("loading", () => {
  test("names the host for a content policy, and the oldest browsers for an old one", (t) => {
    openWindow(t);
    checkWebAssembly();
    const { Tag, Module } = WebAssembly;
    setGlobals(t, { WebAssembly: { Tag, Module: forbidden } });
    assert.throws(checkWebAssembly, /Ask the host/);
    setGlobals(t, { WebAssembly: { Module } });
    assert.throws(checkWebAssembly, /Firefox 102 or Safari 16/);
    setGlobals(t, { WebAssembly: { Tag, Module: forbidden }, AbortSignal: {}, navigator: { vendor: "Apple Computer, Inc." } });
    assert.throws(checkWebAssembly, /Safari 16/);
  });

  test("goes on without the fonts and without sound", async (t) => {
    openWindow(t).document.fonts = { load: () => Promise.reject(new DOMException("", "NetworkError")) };
    await assert.doesNotReject(loadFonts());
    const sound = new Sound(() => {});
    sound.load(new Float32Array(1), 48000).play(1, 0, 1);
    assert.deepEqual(sound.tracks(), []);
  });
});

test("an iPhone is told once of its silent mode, when there is first something to hear", (t) => {
  class Node {
    gain = {};
    pan = {};
    playbackRate = {};
    constructor(context) {
      this.context = context;
    }
    connect = (next) => next;
    start() {}
    copyToChannel() {}
  }
  const nodes = ["GainNode", "StereoPannerNode", "AudioBufferSourceNode", "AudioBuffer"].map((name) => [name, Node]);
  const AudioContext = class {
    state = "running";
  };
  for (const [userAgent, hints] of [["iPhone", 1], ["Android", 0]]) {
    const navigator = { userAgent, maxTouchPoints: 5 };
    openWindow(t, { ...Object.fromEntries(nodes), AudioContext, navigator, sessionStorage: sessionStore() });
    const { notices, notify } = noticeBoard();
    const clip = new Sound(notify).load(new Float32Array(1), 48000);
    clip.play(0, 0, 1);
    assert.deepEqual(notices, []);
    clip.play(1, 0, 1);
    clip.play(1, 0, 1);
    // As after a reload.
    new Sound(notify).load(new Float32Array(1), 48000).play(1, 0, 1);
    assert.equal(notices.filter((notice) => /silent mode/.test(notice)).length, hints);
  }
});

test("a download over plain http comes with a hint, and a browser that cannot film says so", (t) => {
  for (const isSecureContext of [true, false]) {
    const anchor = { click() {} };
    openWindow(t, { isSecureContext, setTimeout() {} }).document.createElement = () => anchor;
    const { notices, notify } = noticeBoard();
    download(new Blob([]), "A/B 1:0.webm", notify);
    assert.deepEqual([anchor.download, /choose Keep/.test(notices[0])], ["A-B 1-0.webm", !isSecureContext]);
    assert.equal(film({ canvas: {}, sound: [] }, notify), undefined);
  }
});
