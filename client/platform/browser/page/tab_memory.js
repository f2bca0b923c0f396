// What one tab keeps across reloads, and forgets when it is closed. No other tab sees it.
import { attempt } from "./guard.js";

/** @param {string} key @returns {string} Empty if nothing is kept. */
export function recall(key) {
  return attempt(() => sessionStorage.getItem(`bankshot/${key}`)) ?? "";
}

/** @param {string} key @param {string} value @returns {boolean} Whether it is kept. */
export function remember(key, value) {
  attempt(() => sessionStorage.setItem(`bankshot/${key}`, value));
  return recall(key) === value;
}
