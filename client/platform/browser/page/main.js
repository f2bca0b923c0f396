// Loads the game, hands it what it needs of the page, and calls its frame.
import createGame from "./game.js";
import { download, film } from "./download.js";
import { Input } from "./input.js";
import { askServer, Link } from "./link.js";
import { Sound } from "./sound.js";
import { keepUserFiles } from "./storage.js";
import { fonts, Text } from "./text.js";

/** @template {HTMLElement} T @param {string} selector @param {new () => T} type @returns {T} */
function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

const canvas = element("#game", HTMLCanvasElement);
const loading = element("#loading", HTMLElement);
const progress = element("#progress", HTMLProgressElement);
const { wasm = "", wasmBytes = "", ticker = "" } = element("script", HTMLScriptElement).dataset;
const linkedReplay = "/tmp/linked.replay";
let stopped = false;

/** @param {unknown} problem */
function stop(problem) {
  if (stopped) return;
  stopped = true;
  element("#message", HTMLElement).textContent = problem instanceof Error ? problem.message : String(problem);
  progress.hidden = true;
  loading.hidden = false;
}

/** Compiles the game while it arrives. */
async function downloadGame() {
  const response = await fetch(wasm);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  progress.max = Number(wasmBytes);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // Not every static host knows the type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @param {unknown} error @returns {never} */
function explainDownload(error) {
  if (error instanceof WebAssembly.CompileError) {
    throw new Error("This browser cannot run the game's WebAssembly. Update it, or try another.");
  }
  const cause = error instanceof Error ? error.message : String(error);
  throw new Error(`The game could not be downloaded (${cause}). Reload the page to try again.`);
}

/** A league's page links to a moment of a match as ?replay=PATH&at=SECONDS. */
async function downloadReplay() {
  const path = new URLSearchParams(location.search).get("replay");
  if (path === null) return undefined;
  const response = await fetch(path, { mode: "same-origin" }).catch(() => undefined);
  if (!response?.ok) throw new Error("This replay could not be downloaded. The server may no longer keep it.");
  return new Uint8Array(await response.arrayBuffer());
}

async function run() {
  if (!("WebAssembly" in window)) throw new Error("The game needs WebAssembly, which this browser has turned off.");
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
    throw new Error("The game draws with WebGL, which this browser lacks or has turned off.");
  }
  const typefaces = fonts.map((style) => document.fonts.load(`${style} 16px Inter`));
  const [[code, server], replay] = await Promise.all([
    Promise.all([downloadGame(), askServer(), ...typefaces]).catch(explainDownload),
    downloadReplay(),
  ]);
  const game = await createGame({
    instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done, stop),
  });

  /** @param {() => string} call */
  const enter = (call) => {
    try {
      const problem = stopped ? "" : call();
      if (problem) stop(problem);
    } catch (error) {
      console.error(error);
      stop(`The game has crashed (${String(error)}). Reload the page to get your seat back.`);
    }
  };
  const frame = () => enter(() => game.frame(true));
  /** @param {string} sentence */
  const notify = (sentence) => enter(() => game.notify(sentence));
  const warnOfStorage = () => notify("This browser refuses to store your settings and replays.");
  const saveFiles = await keepUserFiles(game.FS, warnOfStorage).catch(() => undefined);
  const save = async () => {
    enter(() => game.saveSettings());
    await saveFiles?.();
  };
  if (replay) game.FS.writeFile(linkedReplay, replay);

  const connect = () => {
    // A server that comes back upgraded has another client, and the stored ticket leads back to the seat.
    askServer().then(
      (now) => void (now && now.client !== server?.client && save().then(() => location.reload())),
      () => undefined,
    );
    return new Link();
  };
  const input = new Input(canvas, element("#typing", HTMLInputElement), game.FS, frame, notify);
  const sound = new Sound();
  const page = {
    canvas,
    input,
    sound,
    text: new Text(),
    served: Boolean(server),
    replay: replay ? linkedReplay : "",
    connect,
    film: () => film(canvas, sound.tracks()),
    exportFile: (/** @type {string} */ path) => download(new Blob([game.FS.readFile(path)]), path.replace(/.*\//, "")),
  };
  enter(() => game.start(page));
  if (stopped) return;
  if (!saveFiles) warnOfStorage();

  requestAnimationFrame(function animate() {
    frame();
    if (stopped) return;
    loading.hidden = true;
    requestAnimationFrame(animate);
  });
  new Worker(ticker).onmessage = () => {
    if (document.hidden) enter(() => game.frame(false));
  };
  // A phone ends a page that is out of sight without another word.
  document.addEventListener("visibilitychange", () => void save());
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    stop("The browser has taken the graphics away. The page reloads when it gives them back.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

run().catch(stop);
