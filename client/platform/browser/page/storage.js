// The game keeps its settings, keys, tickets and replays in files, which here live in memory. This copies
// them to IndexedDB one by one as they change. Emscripten's own IDBFS mirrors the whole folder, so that two
// tabs would delete each other's files.
//
// Tabs pass each other the small files that they have stored. The game writes a change into the file as it is at that
// moment, so two tabs then keep each other's settings just as two games on one disk do.
import { attempt } from "./guard.js";

/** @import { Files } from "./game.js" */
/** @typedef {{ path: string, bytes: Uint8Array, changed: number }} StoredFile */
/** @typedef {{ written: StoredFile[], removed: string[] }} Changes */

const folder = "/user";
const saveEveryMs = 500;
const retryAfterMs = 5000;
/** Some versions of Safari never answer. */
const maxOpeningMs = 4000;

/** Replays are stored apart, so that one for which there is no room does not hold up the rest. @param {string} path */
const isReplay = (path) => path.startsWith(`${folder}/data/replays/`);

/**
 * Yields each file below the folder, with the time of its last change.
 * @param {Files} files @param {string} below @returns {Generator<[string, number]>}
 */
function* walk(files, below) {
  for (const name of files.readdir(below)) {
    if (name === "." || name === "..") continue;
    const path = `${below}/${name}`;
    const { mode, mtime } = files.stat(path);
    if (files.isDir(mode)) yield* walk(files, path);
    else yield [path, mtime.getTime()];
  }
}

/** IndexedDB, with a new connection whenever one fails. WebKit drops that of a tab in the background. */
class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  #onCreated;

  /** @param {() => void} onCreated Is called if it was not there, as after the user has cleared it. */
  constructor(onCreated) {
    this.#onCreated = onCreated;
  }

  /**
   * Resolves once the transaction has committed.
   * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work @returns {Promise<T>}
   */
  transact(mode, work) {
    return this.#transactOnce(mode, work).catch(() => this.#transactOnce(mode, work));
  }

  /** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work @returns {Promise<T>} */
  async #transactOnce(mode, work) {
    const connection = (this.#connection ??= this.#open());
    try {
      const transaction = (await connection).transaction("files", mode);
      const result = work(transaction.objectStore("files"));
      // The page may be about to close.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      return result;
    } catch (error) {
      if (this.#connection === connection) this.#connection = undefined;
      connection.then((broken) => broken.close()).catch(() => undefined);
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open("bankshot", 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("files", { keyPath: "path" });
        this.#onCreated();
      };
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = reject;
      setTimeout(reject, maxOpeningMs);
    });
  }
}

export class UserFiles {
  #files;
  #notify;
  /** The time of each file as the database is known to have it. @type {Map<string, number>} */
  #saved = new Map();
  #database = new Database(() => this.#saved.clear());
  #otherTabs = attempt(() => new BroadcastChannel("bankshot files"));
  #restored = false;
  #failing = false;

  /** @param {Files} files @param {(sentence: string) => void} notify */
  constructor(files, notify) {
    this.#files = files;
    this.#notify = notify;
    files.mkdirTree(folder);
    if (this.#otherTabs) this.#otherTabs.onmessage = (/** @type {MessageEvent<Changes>} */ { data }) => this.#take(data);
  }

  /** Brings back what was stored, and from then on stores what changes. */
  async restore() {
    try {
      const { result: written } = await this.#database.transact("readonly", (store) => store.getAll());
      this.#take({ written, removed: [] });
    } catch {
      // Nothing is saved later either, or a new identity could replace one that could not be read just now.
      return this.#notify("This browser's storage cannot be used, so your settings and replays last only for this visit.");
    }
    this.#restored = true;
    const keepSaving = async () => {
      await this.save();
      setTimeout(keepSaving, this.#failing ? retryAfterMs : saveEveryMs);
    };
    setTimeout(keepSaving, saveEveryMs);
  }

  /** A file that could not be stored is tried again the next time. */
  async save() {
    if (!this.#restored) return;
    const present = new Map(walk(this.#files, folder));
    const results = await Promise.allSettled([false, true].map((replays) => this.#store(present, replays)));
    const failing = results.some(({ status }) => status === "rejected");
    if (failing && !this.#failing) this.#notify("This browser has stopped storing your settings or replays. It may be out of room.");
    if (!failing && this.#failing) this.#notify("Your settings and replays are stored again.");
    this.#failing = failing;
  }

  /** @param {Map<string, number>} present @param {boolean} replays */
  async #store(present, replays) {
    const written = [...present]
      .filter(([path, changed]) => isReplay(path) === replays && this.#saved.get(path) !== changed)
      .map(([path, changed]) => ({ path, bytes: this.#files.readFile(path), changed }));
    const removed = [...this.#saved.keys()].filter((path) => isReplay(path) === replays && !present.has(path));
    if (written.length + removed.length === 0) return;

    await this.#database.transact("readwrite", (store) => {
      for (const path of removed) store.delete(path);
      for (const file of written) store.put(file);
    });
    for (const path of removed) this.#saved.delete(path);
    for (const { path, changed } of written) this.#saved.set(path, changed);
    if (!replays) attempt(() => this.#otherTabs?.postMessage({ written, removed }));
  }

  /** Takes what is in the database now. A file that this tab has changed since then stays. @param {Changes} changes */
  #take({ written, removed }) {
    const files = this.#files;
    const present = new Map(walk(files, folder));
    for (const { path, bytes, changed } of written) {
      const own = present.get(path);
      const unsaved = own !== undefined && own !== this.#saved.get(path);
      this.#saved.set(path, changed);
      if (unsaved && own > changed) continue;
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, bytes);
      files.utime(path, changed, changed);
    }
    for (const path of removed) {
      if (present.has(path) && present.get(path) === this.#saved.get(path)) files.unlink(path);
      this.#saved.delete(path);
    }
  }
}
