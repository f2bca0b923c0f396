// Loads the game, hands it what it needs of the page, and calls its frame.
import createGame from "./game.js";
import { AddressBar } from "./address.js";
import { PageClipboard } from "./clipboard.js";
import { download, film } from "./download.js";
import { attempt, attemptAsync } from "./guard.js";
import { Input, keepFromGame } from "./input.js";
import { askServer, Link } from "./link.js";
import { askStatus, checkWebAssembly, downloadGame, downloadReplay, explainDownload } from "./loader.js";
import { Pads } from "./pads.js";
import { Display } from "./screen.js";
import { Sound } from "./sound.js";
import { UserFiles } from "./storage.js";
import { loadFonts, Text } from "./text.js";

/** @import { Files } from "./game.js" */

/**
 * Filters and in-app browsers add elements of their own, so ours are found only by their ids.
 * @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
const part = (id) => element(id, HTMLElement);

const canvas = element("game", HTMLCanvasElement);
const progress = element("progress", HTMLProgressElement);
const { wasm = "", wasmBytes = "", ticker = "" } = canvas.dataset;
const linkedReplay = "/tmp/linked.replay";
const askForLinkEveryMs = 15000;
let stopped = false;
let save = async () => {};
const address = new AddressBar(() => save());

/** They wait for the next frame, since the game must not be entered while it is calling us. @type {string[]} */
const notices = [];
/** @param {string} sentence */
const notify = (sentence) => void notices.push(sentence);

/** @param {unknown} problem */
function stop(problem) {
  if (stopped) return;
  stopped = true;
  address.letGo();
  part("message").textContent = problem instanceof Error ? problem.message : String(problem);
  progress.hidden = true;
  part("loading").hidden = part("ways-on").hidden = false;
  part("reload").onclick = () => void address.reload();
  part("reload").focus();
}

/** @param {() => string} call One of the game's functions. */
function enter(call) {
  try {
    const problem = stopped ? "" : call();
    if (problem) stop(problem);
  } catch (error) {
    console.error(error);
    stop(`The game has crashed (${String(error)}). Reload the page to get your seat back.`);
  }
}

async function load() {
  checkWebAssembly();
  if (!attempt(() => canvas.getContext("webgl", { alpha: false, antialias: false, depth: false }))) {
    throw new Error("The game draws with WebGL, which this browser lacks or has turned off.");
  }
  progress.max = Number(wasmBytes);
  const compiling = downloadGame(wasm, (bytes) => (progress.value += bytes));
  const asking = askServer().then((server) => {
    part("to-rooms").hidden = !server;
    return server;
  });
  const [[code, server], replay] = await Promise.all([
    Promise.all([compiling, asking, loadFonts()]).catch(explainDownload),
    downloadReplay(),
  ]);
  const game = await createGame({
    instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done, stop),
  });
  if (replay) game.FS.writeFile(linkedReplay, replay);
  return { game, server, replay: replay ? linkedReplay : "" };
}

/** What the game has of this machine. @param {Files} files @param {() => void} frame */
function openDevices(files, frame) {
  for (const control of document.querySelectorAll(".control")) if (control instanceof HTMLElement) keepFromGame(control);
  const pasteButton = part("paste");
  const input = new Input({ canvas, field: element("typing", HTMLInputElement), pasteButton }, files, frame, notify);
  const sheet = {
    root: part("sheet"),
    note: part("sheet-note"),
    field: element("sheet-text", HTMLInputElement),
    copy: part("sheet-copy"),
    close: part("sheet-close"),
  };
  const clipboard = new PageClipboard(sheet, () => input.typing.refocus());
  // The field would lose the focus, and a phone its keyboard.
  pasteButton.onmousedown = (event) => event.preventDefault();
  pasteButton.onclick = () =>
    void clipboard.paste(input.typing.secret, (text) => input.add({ kind: "pasted", text }));

  const sound = new Sound(notify);
  const bar = { root: part("filming"), progress: element("filmed", HTMLProgressElement), stop: part("stop-filming") };
  return {
    canvas,
    input,
    clipboard,
    sound,
    display: new Display((on) => input.add({ kind: "fullScreen", on })),
    pads: new Pads(notify),
    text: new Text(),
    film: (/** @type {string} */ name) => film({ canvas, sound: sound.tracks(), bar, name }, notify),
    exportFile: (/** @type {string} */ path) => download(new Blob([files.readFile(path)]), path.replace(/.*\//, ""), notify),
  };
}

/** Without its worker, a hidden tab has a timer once a second, which still keeps the connection. @param {() => void} tick */
function tickWhileHidden(tick) {
  const onTime = () => void (document.hidden && tick());
  const useTimer = () => setInterval(onTime, 100);
  const worker = attempt(() => new Worker(ticker));
  if (worker) Object.assign(worker, { onmessage: onTime, onerror: useTimer });
  else useTimer();
}

async function run() {
  const { game, server, replay } = await load();
  const userFiles = new UserFiles(game.FS, notify);
  await userFiles.restore();

  const frame = () => {
    for (const sentence of notices.splice(0)) enter(() => game.notify(sentence));
    enter(() => game.frame(true));
  };
  const connect = () => {
    // A server that comes back upgraded has another client, and the stored ticket leads back to the seat.
    askServer().then(
      (now) => void (now && now.client !== server?.client && address.reload()),
      () => undefined,
    );
    return new Link();
  };
  // A tunnel or a router may give the server another link while it runs.
  const watchLink = () => {
    let latest = server;
    setInterval(async () => (latest = (await attemptAsync(askServer)) ?? latest), askForLinkEveryMs);
    return () => latest?.link ?? "";
  };
  const served = { served: Boolean(server), watchLink, connect, askStatus };
  enter(() => game.start({ ...openDevices(game.FS, frame), ...served, address, replay }));
  if (stopped) return;

  save = () => {
    // A game that has only lost its graphics still has settings to save.
    attempt(() => game.saveSettings());
    return userFiles.save();
  };
  // A phone ends a page that is out of sight without another word, and another window may want the settings.
  document.addEventListener("visibilitychange", () => void save());
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => void save());

  requestAnimationFrame(function animate() {
    frame();
    if (stopped) return;
    part("loading").hidden = true;
    requestAnimationFrame(animate);
  });
  tickWhileHidden(() => enter(() => game.frame(false)));
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    stop("The browser has taken the graphics away. The page reloads when it gives them back.");
  });
  canvas.addEventListener("webglcontextrestored", () => void address.reload());
}

run().catch(stop);
