// An unseen field that lies where the game draws one, for input methods and phones' keyboards.
import { attempt } from "./guard.js";

/** A phone's keyboard reports no Backspace, so the field always holds something for it to delete. */
const padding = " ".repeat(32);

/** Firefox before 125 has no segmenter, and then a letter is a code point. */
const segmenter = attempt(() => new Intl.Segmenter());
/** @param {string} text */
const lettersOf = (text) => (segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text]);

export class Typing {
  #field;
  #pasteButton;
  #typed = padding;
  #wanted = false;

  /**
   * @param {HTMLInputElement} field @param {HTMLElement} pasteButton Is shown in the field until something is typed.
   * @param {(erased: number, text: string) => void} onChange
   */
  constructor(field, pasteButton, onChange) {
    this.#field = field;
    this.#pasteButton = pasteButton;
    field.addEventListener("focus", () => this.#clear());
    // An input method rewrites what it has typed so far. Each change is passed on as erasures and new letters.
    field.addEventListener("input", (event) => {
      const [before, after] = [lettersOf(this.#typed), lettersOf(field.value)];
      let kept = 0;
      while (kept < before.length && before[kept] === after[kept]) kept++;
      onChange(before.length - kept, after.slice(kept).join(""));
      pasteButton.hidden = kept < after.length;
      this.#typed = field.value;
      if (!(/** @type {InputEvent} */ (event).isComposing)) this.#clear();
    });
  }

  get hasFocus() {
    return document.activeElement === this.#field;
  }

  get secret() {
    return this.#field.type === "password";
  }

  /**
   * Sizes are CSS pixels.
   * @param {number} x @param {number} y @param {number} width @param {number} height @param {boolean} secret
   */
  begin(x, y, width, height, secret) {
    Object.assign(this.#field.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    Object.assign(this.#pasteButton.style, { left: `${x + width}px`, top: `${y + height / 2}px` });
    this.#field.type = secret ? "password" : "text";
    this.#pasteButton.hidden = false;
    this.#wanted = true;
    this.#field.focus();
  }

  end() {
    this.#pasteButton.hidden = true;
    this.#wanted = false;
    this.#field.blur();
  }

  /** A phone shows its keyboard only for a field that gets the focus during a tap. */
  refocus() {
    if (!this.#wanted) return;
    this.#field.blur();
    this.#field.focus();
  }

  #clear() {
    this.#field.value = this.#typed = padding;
    this.#field.setSelectionRange(padding.length, padding.length);
  }
}
