// Just enough of a browser for the page's modules to run in Node.js. Each stand-in behaves as MDN or WebKit's source
// says that the real thing does, since Safari, phones and old browsers cannot be run here.
import { setImmediate as nextTurn } from "node:timers/promises";

export const pageModule = (name) => import(`../../client/platform/browser/page/${name}`);

/** Lets promises and stand-in events run their course. */
export async function settle() {
  for (let turn = 0; turn < 20; turn++) await nextTurn();
}

/** Sets globals until the test ends. */
export function setGlobals(t, globals) {
  for (const [name, value] of Object.entries(globals)) {
    const before = Object.getOwnPropertyDescriptor(globalThis, name);
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
    if (!restored.has(name)) t.after(() => restore(name, before));
    restored.add(name);
  }
}

const restored = new Set();

function restore(name, descriptor) {
  restored.delete(name);
  delete globalThis[name];
  if (descriptor) Object.defineProperty(globalThis, name, descriptor);
}

export const forbidden = () => {
  throw new DOMException("It is forbidden.", "SecurityError");
};

export class Element extends EventTarget {
  style = {};
  hidden = true;
  value = "";

  /** Returns the event, which tells whether it was prevented. */
  fire(type, fields = {}) {
    const event = new Event(type, { cancelable: true });
    for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value, writable: true });
    this.dispatchEvent(event);
    return event;
  }

  focus() {}
  blur() {}

  setSelectionRange(from, to) {
    this.selected = this.value.slice(from, to);
  }
}

/** A window with a document, and with no API that a browser may lack. */
export function openWindow(t, more = {}) {
  const window = new Element();
  const document = Object.assign(new Element(), { hidden: false });
  setGlobals(t, {
    document,
    navigator: { userAgent: "", vendor: "" },
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    focus() {},
    ...more,
  });
  const setHidden = async (hidden) => {
    document.hidden = hidden;
    document.fire("visibilitychange");
    await settle();
  };
  return { window, document, setHidden };
}

export function sessionStore() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

/** Emscripten's files in memory. */
export class Files {
  static #clock = 0;
  #files = new Map();

  readdir(folder) {
    const below = [...this.#files.keys()].filter((path) => path.startsWith(`${folder}/`));
    return [".", "..", ...new Set(below.map((path) => path.slice(folder.length + 1).split("/")[0]))];
  }

  stat(path) {
    return { mode: this.#files.has(path) ? 0 : 1, mtime: new Date(this.#files.get(path)?.changed ?? 0) };
  }

  isDir = (mode) => mode === 1;
  mkdirTree() {}
  readFile = (path) => this.#files.get(path)?.bytes;
  writeFile = (path, bytes) => this.#files.set(path, { bytes, changed: ++Files.#clock });
  unlink = (path) => this.#files.delete(path);
  utime = (path, _, changed) => (this.#files.get(path).changed = changed);
}

/** IndexedDB with one store. A transaction takes effect whole, a turn later, or aborts if `refuses` one of its files. */
export class IndexedDb {
  records = new Map();
  refuses = () => false;
  #connections = [];
  #exists = false;

  /** What WebKit does to a tab in the background. */
  dropConnections() {
    for (const connection of this.#connections) connection.close();
  }

  /** What clearing the site's data does. */
  erase() {
    this.dropConnections();
    this.records.clear();
    this.#exists = false;
  }

  open() {
    const result = {
      createObjectStore() {},
      close: () => (result.transaction = () => {
        throw new DOMException("The database connection is closing.", "InvalidStateError");
      }),
      transaction: () => this.#transaction(),
    };
    this.#connections.push(result);
    const request = { result };
    setImmediate(() => {
      if (!this.#exists) request.onupgradeneeded();
      this.#exists = true;
      request.onsuccess();
    });
    return request;
  }

  #transaction() {
    const [written, removed] = [[], []];
    const store = {
      put: (file) => written.push(file),
      delete: (path) => removed.push(path),
      getAll: () => ({ result: [...this.records.values()] }),
    };
    const transaction = { objectStore: () => store, commit() {} };
    setImmediate(() => {
      if (written.some(this.refuses)) return transaction.onabort(new Event("abort"));
      for (const path of removed) this.records.delete(path);
      for (const file of written) this.records.set(file.path, file);
      transaction.oncomplete();
    });
    return transaction;
  }
}

/** A BroadcastChannel, each of which hears all the others. */
export function broadcastChannels() {
  const all = [];
  return class {
    constructor() {
      all.push(this);
    }

    postMessage(data) {
      for (const other of all) if (other !== this) setImmediate(() => other.onmessage({ data }));
    }
  };
}
