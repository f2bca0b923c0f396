// Gathers the page's events for browser_window.cpp, and keeps the page itself from acting on them.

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

const mouseButtons = ["MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward"];
/** In the order of TouchPhase. */
const touchPhases = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
const browsersOwnKeys = ["F5", "F12"];
/** A phone's keyboard reports no Backspace, so the field always holds something for it to delete. */
const padding = " ".repeat(32);
const largestDroppedBytes = 256 * 1024 * 1024;
const letters = new Intl.Segmenter();

export class Input {
  /** @type {PageEvent[]} */
  #events = [];
  #canvas;
  #field;
  #typed = padding;
  #wantsText = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;

  /**
   * @param {HTMLCanvasElement} canvas @param {HTMLInputElement} field @param {Files} files
   * @param {() => void} frame Runs a frame at once. @param {(sentence: string) => void} notify
   */
  constructor(canvas, field, files, frame, notify) {
    this.#canvas = canvas;
    this.#field = field;
    this.#hearKeys();
    this.#hearText();
    this.#hearMouse();
    this.#hearFingers(frame);
    this.#hearDrops(files, notify);
    addEventListener("focus", () => this.#events.push({ kind: "focus", on: true }));
    addEventListener("blur", () => this.#events.push({ kind: "focus", on: false }));
    document.addEventListener("fullscreenchange", () => this.#reportFullScreen());
  }

  take() {
    return this.#events.splice(0);
  }

  /** @param {boolean} wanted */
  setFullScreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) return;
    const change = async () => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    // It is refused without a click or a key, and an iPhone does not have it.
    change().catch(() => this.#reportFullScreen());
  }

  /** Only an https page can. @param {boolean} wanted */
  keepAwake(wanted) {
    void this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = wanted && isSecureContext ? navigator.wakeLock.request().catch(() => undefined) : undefined;
  }

  /**
   * Puts an unseen field where the game draws one, for input methods and phones' keyboards. Sizes are CSS pixels.
   * @param {number} x @param {number} y @param {number} width @param {number} height @param {boolean} secret
   */
  beginText(x, y, width, height, secret) {
    Object.assign(this.#field.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    this.#field.type = secret ? "password" : "text";
    this.#wantsText = true;
    this.#field.focus();
  }

  endText() {
    this.#wantsText = false;
    this.#field.blur();
  }

  /** A plain http page has no navigator.clipboard. @param {string} text */
  copy(text) {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    document.execCommand("copy");
    removeEventListener("copy", fill);
  }

  #reportFullScreen() {
    this.#events.push({ kind: "fullScreen", on: Boolean(document.fullscreenElement) });
  }

  #hearKeys() {
    /** @param {KeyboardEvent} event */
    const hear = (event) => {
      const { code, key, repeat, shiftKey: shift } = event;
      const down = event.type === "keydown";
      // Such a key belongs to an input method, and its effect arrives as text.
      if (down && (event.isComposing || event.keyCode === 229)) return;
      const altGraph = event.getModifierState("AltGraph");
      const control = (event.ctrlKey || event.metaKey) && !altGraph;
      const alt = event.altKey && !altGraph;
      // A phone's keys have no places.
      this.#events.push({ kind: "key", code: code || key, sign: key.toLowerCase(), down, repeat, shift, control, alt });

      const isLetter = [...key].length === 1 && !control;
      const fieldTypes = document.activeElement === this.#field && (isLetter || key === "Dead");
      // Ctrl may be a game key, so only reload, paste, zoom and the address bar are left to the browser.
      const browsers = browsersOwnKeys.includes(code) || (control && /^[rvl0+=-]$/i.test(key)) || (control && code === "KeyV");
      if (fieldTypes || browsers || (shift && code === "Insert")) return;
      event.preventDefault();
      if (down && isLetter) this.#events.push({ kind: "typed", text: key });
    };
    addEventListener("keydown", hear);
    addEventListener("keyup", hear);
  }

  // An input method rewrites what it has typed so far. Each change is passed on as Backspaces and new letters.
  #hearText() {
    const field = this.#field;
    const clear = () => {
      field.value = this.#typed = padding;
      field.setSelectionRange(padding.length, padding.length);
    };
    const passOn = () => {
      const [before = [], after = []] = [this.#typed, field.value].map((text) =>
        Array.from(letters.segment(text), ({ segment }) => segment),
      );
      let kept = 0;
      while (kept < before.length && before[kept] === after[kept]) kept++;
      for (let left = before.length; left > kept; left--) {
        for (const down of [true, false]) this.#events.push({ kind: "key", code: "Backspace", sign: "", down });
      }
      this.#events.push({ kind: "typed", text: after.slice(kept).join("") });
      this.#typed = field.value;
    };
    field.addEventListener("focus", clear);
    field.addEventListener("input", (event) => {
      passOn();
      if (!(event instanceof InputEvent && event.isComposing)) clear();
    });
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.#events.push({ kind: "pasted", text: event.clipboardData?.getData("text/plain") ?? "" });
    });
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
        this.#events.push({ kind: "pointer", ...this.#placeOf(event) });
        if (type === "mousemove" || event.target !== this.#canvas && type === "mousedown") return;
        // The field would lose the focus, and the side buttons would leave the page.
        event.preventDefault();
        focus();
        this.#events.push({ kind: "key", code: mouseButtons[event.button] ?? "", sign: "", down: type === "mousedown" });
      });
    }
    addEventListener("contextmenu", (event) => event.preventDefault());
    this.#canvas.addEventListener("wheel", (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      this.#events.push({ kind: "wheel", notches: -event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3) });
    });
  }

  /** @param {() => void} frame */
  #hearFingers(frame) {
    touchPhases.forEach((type, phase) => {
      this.#canvas.addEventListener(type, (event) => {
        if (event.pointerType === "mouse") return;
        this.#events.push({ kind: "touch", finger: event.pointerId, phase, ...this.#placeOf(event) });
      });
    });
    this.#canvas.addEventListener("touchend", (event) => {
      // A mouse click would follow.
      if (event.cancelable) event.preventDefault();
      // A phone shows its keyboard only for a field that gets the focus during a tap.
      frame();
      if (this.#wantsText) {
        this.#field.blur();
        this.#field.focus();
      }
    });
  }

  /** @param {Files} files @param {(sentence: string) => void} notify */
  #hearDrops(files, notify) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      if (file.size > largestDroppedBytes) return notify(`${file.name} is too large to be a replay.`);
      file.arrayBuffer().then(
        (bytes) => {
          files.writeFile(`/tmp/${file.name}`, new Uint8Array(bytes));
          this.#events.push({ kind: "dropped", text: `/tmp/${file.name}` });
        },
        () => notify(`${file.name} cannot be read.`),
      );
    });
  }
}
