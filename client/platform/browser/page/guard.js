// A browser may lack an API, and a proxy's headers or a privacy setting may forbid one. Each is used by one
// module, through these, so that it costs only its own feature. An exception that reached the game would end it.

/** @template T @param {() => T} call @returns {T | undefined} Nothing if the call throws. */
export function attempt(call) {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** @template T @param {() => Promise<T>} call @returns {Promise<T | undefined>} Nothing if it throws or rejects. */
export async function attemptAsync(call) {
  try {
    return await call();
  } catch {
    return undefined;
  }
}
