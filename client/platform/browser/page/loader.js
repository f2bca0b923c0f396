// Fetches what the game needs, and names the true cause if it cannot be had.
import { attempt } from "./guard.js";

/** They are the first to have WebAssembly's exceptions and to know 'wasm-unsafe-eval' in a content policy. */
const tooOld = "This browser is too old for the game, which needs Chrome or Edge 97, Firefox 102 or Safari 16.";
const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Throws an Error with a sentence for the user unless WebAssembly can run here. */
export function checkWebAssembly() {
  if (typeof WebAssembly !== "object") throw new Error("The game needs WebAssembly, which this browser has turned off.");
  if (!("Tag" in WebAssembly) || typeof TransformStream !== "function") throw new Error(tooOld);
  if (attempt(() => new WebAssembly.Module(emptyModule))) return;
  // Safari 15 refuses under our own policy too, and this tells it from Safari 16.
  if (!("timeout" in AbortSignal) && navigator.vendor.startsWith("Apple")) throw new Error(tooOld);
  throw new Error(
    "This site's content security policy forbids WebAssembly, which the game needs. " +
      "Ask the host to allow 'wasm-unsafe-eval' in the script-src that their proxy sends.",
  );
}

/** Compiles the game while it arrives. @param {string} address @param {(bytes: number) => void} onBytes */
export async function downloadGame(address, onBytes) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  // Not every static host knows the type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @param {unknown} error @returns {never} */
export function explainDownload(error) {
  if (error instanceof WebAssembly.CompileError) {
    throw new Error("The game arrived damaged. A filter or a proxy on the way may have replaced it. Try another network.");
  }
  const cause = error instanceof Error ? error.message : String(error);
  throw new Error(`The game could not be downloaded (${cause}). Reload the page to try again.`);
}

/** A league's page links to a moment of a match as ?replay=PATH&at=SECONDS. */
export async function downloadReplay() {
  const path = new URLSearchParams(location.search).get("replay");
  if (path === null) return undefined;
  const response = await fetch(path, { mode: "same-origin" }).catch(() => undefined);
  if (!response?.ok) throw new Error("This replay could not be downloaded. The server may no longer keep it.");
  return new Uint8Array(await response.arrayBuffer());
}

/** Asks for the server's rooms. The game looks at the result until it is done, and empty bytes are a failure. */
export function askStatus() {
  const result = { done: false, bytes: new Uint8Array() };
  void fetch("-/status")
    .then(async (response) => {
      if (response.ok) result.bytes = new Uint8Array(await response.arrayBuffer());
    })
    .catch(() => undefined)
    .finally(() => (result.done = true));
  return result;
}
