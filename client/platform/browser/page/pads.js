// The Gamepad API, with every pad in the standard layout.
import { attempt, attemptAsync } from "./guard.js";

/**
 * `sticks` has the left one's x and y and then the right one's. `buttons` are in the order of the standard mapping.
 * @typedef {{ sticks: number[], buttons: number[] }} Travel How far each control is pushed.
 * @typedef {{ sticks: number[], buttons: number }} PadReading With a bit for each button that is down.
 */

const standardButtons = 16;
/** The two differ, so that a finger that rests on a trigger does not make it chatter. */
const [pressTravel, releaseTravel] = [0.25, 0.15];

/**
 * Linux's driver for Xbox pads and their copies, which a browser passes on as it is if it does not know the pad. The
 * triggers are axes that rest at -1, or at 0 until they are first moved. The cross is two more axes.
 * @param {readonly number[]} axes @param {number[]} buttons @returns {Travel}
 */
function fromLinuxLayout(axes, buttons) {
  const [leftX = 0, leftY = 0, leftTrigger = 0, rightX = 0, rightY = 0, rightTrigger = 0, crossX = 0, crossY = 0] = axes;
  const cross = [-crossY, crossY, -crossX, crossX];
  return {
    sticks: [leftX, leftY, rightX, rightY],
    // Button 8 is the maker's logo.
    buttons: [...buttons.slice(0, 6), leftTrigger, rightTrigger, ...buttons.slice(6, 8), ...buttons.slice(9), ...cross],
  };
}

export class Pads {
  #notify;
  /** @type {(PadReading | null)[]} */
  #last = [];
  /** The unknown pads that the user has been told of. @type {Set<string>} */
  #named = new Set();
  /** Those of them whose first two axes have been seen at rest, as a stick's are. @type {Set<string>} */
  #centred = new Set();

  /** @param {(sentence: string) => void} notify */
  constructor(notify) {
    this.#notify = notify;
  }

  /** @returns {(PadReading | null)[]} By index, with null where none is plugged in. */
  poll() {
    this.#last = this.#all().map((pad, index) => {
      if (!pad) return null;
      const { sticks, buttons } = this.#travelOf(pad);
      const before = this.#last[index]?.buttons ?? 0;
      const bits = buttons.slice(0, standardButtons).map((travel, button) => {
        const bit = 1 << button;
        return travel > (before & bit ? releaseTravel : pressTravel) ? bit : 0;
      });
      return { sticks, buttons: bits.reduce((sum, bit) => sum + bit, 0) };
    });
    return this.#last;
  }

  /** @param {number} index @param {number} strength From 0 to 1. @param {number} seconds */
  rumble(index, strength, seconds) {
    const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
    void attemptAsync(async () => this.#all()[index]?.vibrationActuator.playEffect("dual-rumble", effect));
  }

  // It throws under the header Permissions-Policy: gamepad=().
  #all() {
    return Array.from(attempt(() => navigator.getGamepads()) ?? []);
  }

  /** @param {Gamepad} pad @returns {Travel} */
  #travelOf(pad) {
    const { id, mapping, axes } = pad;
    const buttons = pad.buttons.map(({ value, pressed }) => value || Number(pressed));
    const [x = 0, y = 0, aimX = 0, aimY = 0] = axes;
    if (mapping !== "") return { sticks: [x, y, aimX, aimY], buttons };
    if (buttons.length === 11 && axes.length >= 6) return fromLinuxLayout(axes, buttons);

    // Any other axis may be a trigger, which would aim for ever at one end of the rink.
    if (!this.#named.has(id)) {
      this.#named.add(id);
      this.#notify(`The pad “${id}” is unknown, so its right stick is off. Choose its buttons in Settings.`);
    }
    if (Math.hypot(x, y) < 0.5) this.#centred.add(id);
    return { sticks: this.#centred.has(id) ? [x, y, 0, 0] : [0, 0, 0, 0], buttons };
  }
}
