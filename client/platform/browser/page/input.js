// Gathers the page's events for browser_window.cpp, and keeps the page itself from acting on them.
import { HeldKeys, nameOfButton } from "./held_keys.js";
import { Typing } from "./typing.js";

/** @import { Files } from "./game.js" */
/**
 * @typedef {{ kind: "key", code: string, down: boolean, sign: string, repeat?: boolean, shift?: boolean,
 *     control?: boolean, alt?: boolean }
 *   | { kind: "typed" | "pasted" | "dropped", text: string }
 *   | { kind: "pointer", x: number, y: number }
 *   | { kind: "touch", finger: number, phase: number, x: number, y: number }
 *   | { kind: "wheel", notches: number }
 *   | { kind: "focus" | "fullScreen", on: boolean }} PageEvent
 */

/** In the order of TouchPhase. */
const touchPhases = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
const browsersOwnKeys = ["F5", "F12"];
const maxDroppedBytes = 256 * 1024 * 1024;

/**
 * Keeps what is done on one of the page's own controls from the game. Releases pass, since the press may have been the
 * game's.
 * @param {HTMLElement} control
 */
export function keepFromGame(control) {
  for (const type of ["mousemove", "mousedown", "keydown", "contextmenu", "paste"]) {
    control.addEventListener(type, (event) => event.stopPropagation());
  }
}

export class Input {
  /** @type {PageEvent[]} */
  #events = [];
  #held = new HeldKeys((code) => this.add({ kind: "key", code, sign: "", down: false }));
  #canvas;
  #notify;

  /**
   * @param {{ canvas: HTMLCanvasElement, field: HTMLInputElement, pasteButton: HTMLElement }} elements
   * @param {Files} files @param {() => void} frame Runs a frame at once. @param {(sentence: string) => void} notify
   */
  constructor({ canvas, field, pasteButton }, files, frame, notify) {
    this.#canvas = canvas;
    this.#notify = notify;
    this.typing = new Typing(field, pasteButton, (erased, text) => {
      for (let left = erased; left > 0; left--) {
        for (const down of [true, false]) this.add({ kind: "key", code: "Backspace", sign: "", down });
      }
      this.add({ kind: "typed", text });
    });
    this.#hearKeys();
    this.#hearMouse();
    this.#hearFingers(frame);
    this.#hearDrops(files);
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.add({ kind: "pasted", text: event.clipboardData?.getData("text/plain") ?? "" });
    });
    addEventListener("focus", () => this.add({ kind: "focus", on: true }));
    addEventListener("blur", () => this.add({ kind: "focus", on: false }));
    // After any of these, releases go elsewhere. They are the browser's dialogs, and a tab that is put away.
    for (const type of ["blur", "beforeunload", "popstate"]) addEventListener(type, () => this.#held.releaseAll());
    document.addEventListener("visibilitychange", () => this.#held.releaseAll());
  }

  /** @param {PageEvent} event */
  add(event) {
    this.#events.push(event);
  }

  take() {
    return this.#events.splice(0);
  }

  #hearKeys() {
    /** @param {KeyboardEvent} event */
    const hear = (event) => {
      // A password manager's made-up events have no key.
      const { code, key = "", repeat, shiftKey: shift } = event;
      const down = event.type === "keydown";
      // Such a key belongs to an input method, and its effect arrives as text.
      if (!key || (down && (event.isComposing || event.keyCode === 229))) return;
      const altGraph = event.getModifierState("AltGraph");
      const control = (event.ctrlKey || event.metaKey) && !altGraph;
      const alt = event.altKey && !altGraph;
      this.#held.compareWith(event);
      // A phone's keys have no places.
      this.add({ kind: "key", code: code || key, sign: key.toLowerCase(), down, repeat, shift, control, alt });
      this.#held.note(code || key, key, down);

      const isLetter = [...key].length === 1 && !control;
      const fieldTypes = this.typing.hasFocus && (isLetter || key === "Dead");
      // Ctrl may be a game key, so only reload, paste, zoom and the address bar are left to the browser.
      const browsers = browsersOwnKeys.includes(code) || (control && /^[rvl0+=-]$/i.test(key)) || (control && code === "KeyV");
      if (fieldTypes || browsers || (shift && code === "Insert")) return;
      event.preventDefault();
      if (down && isLetter) this.add({ kind: "typed", text: key });
    };
    addEventListener("keydown", hear);
    addEventListener("keyup", hear);
  }

  /** @param {MouseEvent} event */
  #placeOf({ clientX, clientY }) {
    const scale = this.#canvas.width / this.#canvas.clientWidth;
    return { x: clientX * scale, y: clientY * scale };
  }

  // These are mouse events, because pointer events do not report a second button.
  #hearMouse() {
    for (const type of /** @type {const} */ (["mousemove", "mousedown", "mouseup"])) {
      addEventListener(type, (event) => {
        this.add({ kind: "pointer", ...this.#placeOf(event) });
        this.#held.compareWith(event);
        const down = type === "mousedown";
        if (type === "mousemove" || (down && event.target !== this.#canvas)) return;
        // The field would lose the focus, and the side buttons would leave the page.
        event.preventDefault();
        focus();
        const code = nameOfButton(event.button);
        this.add({ kind: "key", code, sign: "", down });
        this.#held.note(code, code, down);
        if (down && code === "MouseRight" && event.shiftKey) this.#expectFirefoxMenu();
      });
    }
    addEventListener("contextmenu", (event) => event.preventDefault());
    this.#canvas.addEventListener("wheel", (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      this.add({ kind: "wheel", notches: -event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3) });
    });
  }

  // No event tells of this menu, and nothing prevents it.
  #expectFirefoxMenu() {
    if (!navigator.userAgent.includes("Firefox/")) return;
    this.#held.releaseAll();
    this.#notify("Firefox opens its menu for Shift with a right click. The default keys in Settings need no Shift.");
  }

  /** @param {() => void} frame */
  #hearFingers(frame) {
    touchPhases.forEach((type, phase) => {
      this.#canvas.addEventListener(type, (event) => {
        if (event.pointerType === "mouse") return;
        this.add({ kind: "touch", finger: event.pointerId, phase, ...this.#placeOf(event) });
      });
    });
    this.#canvas.addEventListener("touchend", (event) => {
      // A mouse click would follow.
      if (event.cancelable) event.preventDefault();
      // A phone shows its keyboard, copies and shares only during a tap.
      frame();
      this.typing.refocus();
    });
  }

  /** @param {Files} files */
  #hearDrops(files) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      if (file.size > maxDroppedBytes) return this.#notify(`${file.name} is too large to be a replay.`);
      file.arrayBuffer().then(
        (bytes) => {
          files.writeFile(`/tmp/${file.name}`, new Uint8Array(bytes));
          this.add({ kind: "dropped", text: `/tmp/${file.name}` });
        },
        () => this.#notify(`${file.name} cannot be read.`),
      );
    });
  }
}
