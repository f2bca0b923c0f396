// Copying, pasting and sharing. Where a browser will not do them for a script, a sheet with a real text field lets the
// user do them by hand.
import { attempt, attemptAsync } from "./guard.js";

/** @typedef {{ root: HTMLElement, note: HTMLElement, field: HTMLInputElement, copy: HTMLElement, close: HTMLElement }} Sheet */

/** A plain http page has no navigator.clipboard, and this way says at once whether it worked. @param {string} text */
function write(text) {
  let filled = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    filled = Boolean(event.clipboardData);
  };
  addEventListener("copy", fill);
  const allowed = attempt(() => document.execCommand("copy"));
  removeEventListener("copy", fill);
  return allowed === true && filled;
}

export class PageClipboard {
  #sheet;
  #onClose;

  /** @param {Sheet} sheet @param {() => void} onClose Gives the focus back to the game. */
  constructor(sheet, onClose) {
    this.#sheet = sheet;
    this.#onClose = onClose;
    sheet.copy.onclick = () => void (write(sheet.field.value) && this.#close());
    sheet.close.onclick = () => this.#close();
    sheet.root.onkeydown = ({ key }) => void (key === "Escape" && this.#close());
  }

  /** @param {string} text @returns {boolean} False if the text is shown instead. */
  copy(text) {
    if (write(text)) return true;
    this.#open("Copy this text.", text, false);
    // Older versions of WebKit need a selection. All copy only inside the handler of a click, which a frame is not.
    if (!write(text)) return false;
    this.#close();
    return true;
  }

  /** For a phone, which has no Ctrl+V. @param {boolean} secret @param {(text: string) => void} take */
  async paste(secret, take) {
    const text = await attemptAsync(() => navigator.clipboard.readText());
    if (text) return take(text);
    this.#open("Touch and hold this field, and choose Paste.", "", secret);
    const { field } = this.#sheet;
    field.oninput = () => {
      take(field.value);
      this.#close();
    };
  }

  get canShare() {
    return typeof navigator.share === "function";
  }

  /** @param {string} url */
  async share(url) {
    try {
      await navigator.share({ url });
    } catch (error) {
      const cancelled = error instanceof Error && error.name === "AbortError";
      if (!cancelled) this.#open("This browser would not share the link. Copy it instead.", url, false);
    }
  }

  /** @param {string} sentence @param {string} text To be copied, or empty for a paste. @param {boolean} secret */
  #open(sentence, text, secret) {
    const { root, note, field, copy } = this.#sheet;
    note.textContent = sentence;
    Object.assign(field, { type: secret ? "password" : "text", value: text, readOnly: Boolean(text), oninput: null });
    copy.hidden = !text;
    root.hidden = false;
    field.focus();
    field.setSelectionRange(0, text.length);
  }

  #close() {
    this.#sheet.root.hidden = true;
    this.#sheet.field.value = "";
    this.#onClose();
  }
}
