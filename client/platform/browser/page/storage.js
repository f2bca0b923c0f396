// The game keeps its settings, keys, tickets and replays in files, which here live in memory. This copies
// them to IndexedDB one by one as they change. Emscripten's own IDBFS mirrors the whole folder, so that two
// tabs would delete each other's files.

/** @import { Files } from "./game.js" */
/** @typedef {{ path: string, bytes: Uint8Array, changed: number }} StoredFile */

const folder = "/user";
const saveEveryMs = 500;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The browser's storage failed."));
  });
}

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

/**
 * Restores the user's files, and keeps them from then on.
 * @param {Files} files @param {() => void} onFailure Is called when the browser refuses to store them.
 */
export async function keepUserFiles(files, onFailure) {
  files.mkdirTree(folder);
  const opening = indexedDB.open("bankshot", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
  const database = await resultOf(opening);

  /** @type {StoredFile[]} */
  const stored = await resultOf(database.transaction("files").objectStore("files").getAll());
  for (const { path, bytes, changed } of stored) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes);
    files.utime(path, changed, changed);
  }

  let saved = new Map(walk(files, folder));
  const save = async () => {
    const present = new Map(walk(files, folder));
    const changes = [...present].filter(([path, changed]) => saved.get(path) !== changed);
    const removals = [...saved.keys()].filter((path) => !present.has(path));
    saved = present;
    if (changes.length + removals.length === 0) return;

    const transaction = database.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    for (const [path, changed] of changes) store.put({ path, bytes: files.readFile(path), changed });
    for (const path of removals) store.delete(path);
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    }).catch(onFailure);
  };
  setInterval(() => void save(), saveEveryMs);
  return save;
}
