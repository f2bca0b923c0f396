// Web Audio. A browser keeps a page silent until its first click or key.
import { attempt, attemptAsync } from "./guard.js";
import { recall, remember } from "./tab_memory.js";

/** One sound, which client/platform/audio.hpp describes. */
class Clip {
  #output;
  #buffer;
  #onHeard;
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();
  /** @type {((gain: number, pan: number, pitch: number) => void) | undefined} */
  #tuneLoop;

  /** @param {AudioNode} output @param {AudioBuffer} buffer @param {() => void} onHeard */
  constructor(output, buffer, onHeard) {
    this.#output = output;
    this.#buffer = buffer;
    this.#onHeard = onHeard;
  }

  /** @param {number} gain @param {number} pan @param {number} pitch */
  play(gain, pan, pitch) {
    // Sounds started in silence would all be heard at once after the first click.
    if (this.#output.context.state === "running") this.#start(false)(gain, pan, pitch);
  }

  /** @param {number} gain @param {number} pan @param {number} pitch */
  loop(gain, pan, pitch) {
    this.#tuneLoop ??= this.#start(true);
    this.#tuneLoop(gain, pan, pitch);
  }

  stop() {
    for (const source of this.#playing) source.stop();
  }

  /** @param {boolean} loop @returns {(gain: number, pan: number, pitch: number) => void} */
  #start(loop) {
    const { context } = this.#output;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffer, loop });
    const volume = new GainNode(context);
    const panner = new StereoPannerNode(context);
    source.connect(volume).connect(panner).connect(this.#output);
    source.onended = () => this.#playing.delete(source);
    source.start();
    this.#playing.add(source);
    return (gain, pan, pitch) => {
      if (gain > 0 && context.state === "running") this.#onHeard();
      volume.gain.value = gain;
      panner.pan.value = pan;
      source.playbackRate.value = pitch;
    };
  }
}

const silence = { play() {}, loop() {}, stop() {} };

/** An iPad calls itself a Mac. */
const hasSilentMode = () => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

export class Sound {
  #context = attempt(() => new AudioContext({ latencyHint: "interactive" }));
  #mix = this.#context && new GainNode(this.#context);
  /** @type {MediaStreamAudioDestinationNode | undefined} */
  #tap;
  #hint;

  /** @param {(sentence: string) => void} notify */
  constructor(notify) {
    // A page cannot tell that it is muted. It could override that, but would then interrupt a voice call.
    let due = hasSilentMode() && !recall("silent mode hint");
    this.#hint = () => {
      if (!due) return;
      due = false;
      remember("silent mode hint", "given");
      notify("No sound? An iPhone or iPad in silent mode mutes the game.");
    };

    const context = this.#context;
    if (!context) return;
    this.#mix?.connect(context.destination);
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => void attemptAsync(() => context.resume()), { capture: true });
    }
  }

  /** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate @returns {Pick<Clip, "play" | "loop" | "stop">} */
  load(samples, sampleRate) {
    if (!this.#mix) return silence;
    const buffer = new AudioBuffer({ length: Math.max(samples.length, 1), sampleRate });
    buffer.copyToChannel(samples, 0);
    return new Clip(this.#mix, buffer, this.#hint);
  }

  /** What is heard, for a video. A recorder would wait for ever on sound that has not started. */
  tracks() {
    const context = this.#context;
    if (context?.state !== "running") return [];
    this.#tap ??= attempt(() => new MediaStreamAudioDestinationNode(context));
    if (this.#tap) this.#mix?.connect(this.#tap);
    return this.#tap?.stream.getTracks() ?? [];
  }
}
