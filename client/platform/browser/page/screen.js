// Full screen, and the lock that keeps the screen awake.
import { attemptAsync } from "./guard.js";

export class Display {
  #report;
  #wantsAwake = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {(fullScreen: boolean) => void} report Is told of each change, and of a refusal. */
  constructor(report) {
    this.#report = () => report(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", this.#report);
    // A browser releases the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.keepAwake(this.#wantsAwake));
  }

  /** @param {boolean} wanted */
  setFullScreen(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) return;
    const change = async () => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    // It is refused without a click or a key, and an iPhone does not have it.
    change().catch(this.#report);
  }

  /** Only an https page can, and in Safari only from 16.4. @param {boolean} wanted */
  keepAwake(wanted) {
    this.#wantsAwake = wanted;
    const held = this.#lock;
    void attemptAsync(async () => (await held)?.release());
    this.#lock = wanted && !document.hidden ? attemptAsync(() => navigator.wakeLock.request("screen")) : undefined;
  }
}
