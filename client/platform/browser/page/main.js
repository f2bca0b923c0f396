// Loads the game, hands it what it needs of the page, and calls its frame.
import createGame from "./game.js";
import { Input } from "./input.js";
import { Link } from "./link.js";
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

/** A static host has the same files, and no game to join. */
async function comesFromGameServer() {
  const response = await fetch("-/api/server");
  return response.ok && response.headers.get("Content-Type")?.includes("json") === true;
}

async function run() {
  if (!("WebAssembly" in window)) throw new Error("The game needs WebAssembly, which this browser has turned off.");
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false, desynchronized: true })) {
    throw new Error("The game draws with WebGL, which this browser lacks or has turned off.");
  }
  const [code, served] = await Promise.all([
    downloadGame(),
    comesFromGameServer(),
    ...fonts.map((style) => document.fonts.load(`${style} 16px Inter`)),
  ]).catch(explainDownload);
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
  const input = new Input(canvas, element("#typing", HTMLInputElement), game.FS, () => enter(() => game.frame(true)));
  const warnOfStorage = () => input.notify("This browser refuses to store your settings and replays.");
  const saveFiles = await keepUserFiles(game.FS, warnOfStorage).catch(warnOfStorage);
  enter(() => game.start({ canvas, input, served, sound: new Sound(), text: new Text(), Link }));
  if (stopped) return;

  requestAnimationFrame(function animate() {
    enter(() => game.frame(true));
    if (stopped) return;
    loading.hidden = true;
    requestAnimationFrame(animate);
  });
  new Worker(ticker).onmessage = () => {
    if (document.hidden) enter(() => game.frame(false));
  };
  // A phone ends a page that is out of sight without another word.
  document.addEventListener("visibilitychange", () => {
    enter(() => game.saveSettings());
    saveFiles?.();
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    stop("The browser has taken the graphics away. The page reloads when it gives them back.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

run().catch(stop);
