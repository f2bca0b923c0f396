// A page is not told of every release. A browser's menu or dialog takes them without taking the focus, a Mac sends
// none while Command is down, and Windows sends one for two Shift keys. So this keeps what is down, and lets go of
// whatever a later event shows to be up, or may have lost its release.

/** By the `button` of a mouse event, each with its bit in `buttons`. */
const mouseButtons = /** @type {const} */ ([
  ["MouseLeft", 1],
  ["MouseMiddle", 4],
  ["MouseRight", 2],
  ["MouseBack", 8],
  ["MouseForward", 16],
]);

/** @param {number} button */
export const nameOfButton = (button) => mouseButtons[button]?.[0] ?? "";

export class HeldKeys {
  /** The `key` that each had when it went down, by its code. @type {Map<string, string>} */
  #held = new Map();
  #onRelease;

  /** @param {(code: string) => void} onRelease Is called for a release that the browser has not sent. */
  constructor(onRelease) {
    this.#onRelease = onRelease;
  }

  /** @param {string} code @param {string} key @param {boolean} down */
  note(code, key, down) {
    if (down) this.#held.set(code, key);
    else this.#held.delete(code);
    if (!down && key === "Meta") this.releaseAll();
  }

  /** Call it before noting the event. @param {KeyboardEvent | MouseEvent} event */
  compareWith(event) {
    const modifiers = { Shift: event.shiftKey, Control: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey };
    const up = Object.entries(modifiers).flatMap(([key, down]) => (down ? [] : [key]));
    if (event.type === "mousemove" && "buttons" in event) {
      for (const [name, bit] of mouseButtons) if (!(event.buttons & bit)) up.push(name);
    }
    for (const [code, key] of this.#held) if (up.includes(key)) this.#release(code);
  }

  releaseAll() {
    for (const code of this.#held.keys()) this.#release(code);
  }

  /** @param {string} code */
  #release(code) {
    this.#held.delete(code);
    this.#onRelease(code);
  }
}
