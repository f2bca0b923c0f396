// The address bar is where you are. The game says where that is, and this writes it down. Every way back, be it a
// reload, Back, Forward or a pasted link, then loads the page anew and reads it. The server takes that for a lost
// connection, and so keeps the seat and the room.
//
// A name from the link and the rooms' passwords stay with the tab, so that a copy of the address has neither.
import { attempt } from "./guard.js";
import { recall, remember } from "./tab_memory.js";

/**
 * The Place of client/app/place.hpp. An empty `page` leaves the address as it is.
 * @typedef {{ page: "" | "menu" | "rooms" | "room", room: string, password: string, watching: boolean,
 *   linkName: string, live: boolean }} Place
 */

/** The parameters that say where to go. Others, such as `udp`, stay. */
const destinations = ["play", "lab", "replay", "at", "watch", "menu", "rooms"];
/** A page that opens this soon after the tab has left a room is the same visit. */
const maxReloadMs = 10000;
const maxSaveMs = 1000;

/** @param {boolean} watching */
const roleOf = (watching) => (watching ? "watcher" : "player");

export class AddressBar {
  /** @type {Place | undefined} */
  #place;
  /** The room that the present entry of the history has led into. @type {string | undefined} */
  #entered;
  #href = location.href;
  #leaving = false;
  /** The room in which this tab was a moment ago. @type {string | undefined} */
  #resumed;
  #save;

  /** @param {() => Promise<void>} save Stores what a reload would lose. */
  constructor(save) {
    this.#save = save;
    // This is there only between two pages, so a duplicate of the tab does not inherit it.
    const sameRole = recall("left role") === roleOf(new URLSearchParams(location.search).has("watch"));
    if (sameRole && Date.now() - Number(recall("left at")) < maxReloadMs) this.#resumed = recall("left room");
    remember("left at", "");

    addEventListener("popstate", () => this.#travel());
    addEventListener("beforeunload", (event) => {
      if (!this.#place?.live || this.#leaving) return;
      event.preventDefault();
      // Chrome before 119 asks only for this.
      event.returnValue = true;
    });
    addEventListener("pagehide", () => {
      if (this.#place?.page !== "room") return;
      remember("left role", roleOf(this.#place.watching));
      remember("left room", this.#place.room);
      remember("left at", String(Date.now()));
    });
    // A page that the browser has kept frozen has lost its connection, and missed what other tabs have stored.
    addEventListener("pageshow", ({ persisted }) => void (persisted && this.reload()));
  }

  /** The name that stands in for the stored one. It may be empty. */
  linkName() {
    return new URLSearchParams(location.search).get("name") ?? recall("name");
  }

  /** @param {string} room */
  passwordOf(room) {
    return recall(`password/${room}`);
  }

  /** Whether a connection that the server still has for us there is this tab's own. @param {string} room */
  resumes(room) {
    return room === this.#resumed;
  }

  /** @param {Place} place */
  follow(place) {
    if (this.#leaving) return;
    this.#place = place;
    const { page, room, password, watching, linkName } = place;
    if (password) remember(`password/${room}`, password);

    const url = new URL(location.href);
    if (remember("name", linkName) || !linkName) url.searchParams.delete("name");
    const before = this.#entered;
    if (page) {
      for (const parameter of destinations) url.searchParams.delete(parameter);
      const flag = page !== "room" ? page : watching ? "watch" : "";
      url.search = [url.searchParams.toString(), flag].filter(Boolean).join("&");
      if (page !== "menu") url.pathname = `/${encodeURIComponent(room)}`;
      this.#entered = page === "room" ? room : undefined;
    }
    // Each room is one entry of the history. The menus on the way to the next one leave none.
    const movedOn = before !== undefined && before !== this.#entered;
    if (url.href !== location.href) attempt(() => history[movedOn ? "pushState" : "replaceState"](null, "", url.href));
    this.#href = location.href;
  }

  /** The game has stopped, so there is no match to ask about. */
  letGo() {
    if (this.#place) this.#place.live = false;
  }

  /** It asks no question. */
  async reload() {
    this.#leaving = true;
    await Promise.race([this.#save(), new Promise((resolve) => setTimeout(resolve, maxSaveMs))]);
    location.reload();
  }

  // Back, Forward and a link that differs only after its # change the address without loading anything.
  #travel() {
    if (location.href === this.#href && this.#place?.page === "room") return;
    if (this.#leaving || !this.#place?.live || confirm("Leave the match?")) void this.reload();
    else attempt(() => history.pushState(null, "", this.#href));
  }
}
