// Files that the page hands to its user.

/** @param {Blob} content @param {string} name */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Begins a video of the canvas and the sound. Returns nothing in a browser that cannot make one.
 * @param {HTMLCanvasElement} canvas @param {MediaStreamTrack[]} sound
 */
export function film(canvas, sound) {
  if (!("MediaRecorder" in window)) return undefined;
  const pictures = canvas.captureStream().getTracks();
  const recorder = new MediaRecorder(new MediaStream([...pictures, ...sound]), { videoBitsPerSecond: 6000000 });
  recorder.start();
  const stop = () => {
    recorder.stop();
    for (const track of pictures) track.stop();
  };
  const save = () => {
    recorder.ondataavailable = ({ data }) => download(data, `bankshot.${data.type.includes("mp4") ? "mp4" : "webm"}`);
    stop();
  };
  return { stop, save };
}
