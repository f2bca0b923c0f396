// Files that the page hands to its user.
import { attempt } from "./guard.js";

/** @typedef {{ root: HTMLElement, progress: HTMLProgressElement, stop: HTMLElement }} FilmingBar */

/** @param {Blob} content @param {string} name @param {(sentence: string) => void} notify */
export function download(content, name, notify) {
  const href = URL.createObjectURL(content);
  const file = name.replace(/[\\/:*?"<>|]/g, "-");
  Object.assign(document.createElement("a"), { href, download: file }).click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  const hint = isSecureContext ? "" : " If it is blocked because this page is not https, choose Keep there.";
  notify(`Look for “${file}” in the browser's downloads.${hint}`);
}

/**
 * Begins a video of the canvas and the sound. Returns nothing in a browser that cannot make one. The bar that shows
 * its progress lies outside the canvas, and so is not filmed.
 * @param {{ canvas: HTMLCanvasElement, sound: MediaStreamTrack[], bar: FilmingBar, name: string }} shoot
 * @param {(sentence: string) => void} notify
 */
export function film({ canvas, sound, bar, name }, notify) {
  const pictures = attempt(() => canvas.captureStream().getTracks()) ?? [];
  const recorder = attempt(() => {
    const made = new MediaRecorder(new MediaStream([...pictures, ...sound]), { videoBitsPerSecond: 6000000 });
    made.start();
    return made;
  });
  if (!recorder || pictures.length === 0) return undefined;

  recorder.ondataavailable = ({ data }) => {
    if (data.size === 0) notify("The browser recorded nothing, so there is no video.");
    else download(data, `${name}.${data.type.includes("mp4") ? "mp4" : "webm"}`, notify);
  };
  const filming = new AbortController();
  const { signal } = filming;
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  // A hidden tab draws nothing, and the replay stands still meanwhile.
  const keepInStep = () => attempt(() => (document.hidden ? recorder.pause() : recorder.resume()));
  document.addEventListener("visibilitychange", keepInStep, { signal });

  const finish = () => {
    filming.abort();
    bar.root.hidden = true;
    attempt(() => recorder.stop());
    for (const track of pictures) track.stop();
  };
  bar.stop.onclick = finish;
  bar.root.hidden = false;
  /** @param {number} share */
  const goesOn = (share) => {
    bar.progress.value = share;
    return recorder.state !== "inactive";
  };
  return { goesOn, finish };
}
