// Web Audio. A browser keeps a page silent until its first click or key.

/** One sound, which client/platform/audio.hpp describes. */
class Clip {
  #context;
  #buffer;
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();
  /** @type {((gain: number, pan: number, pitch: number) => void) | undefined} */
  #tuneLoop;

  /** @param {AudioContext} context @param {AudioBuffer} buffer */
  constructor(context, buffer) {
    this.#context = context;
    this.#buffer = buffer;
  }

  /** @param {number} gain @param {number} pan @param {number} pitch */
  play(gain, pan, pitch) {
    // Sounds started in silence would all be heard at once after the first click.
    if (this.#context.state === "running") this.#start(false)(gain, pan, pitch);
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
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#buffer, loop });
    const volume = new GainNode(this.#context);
    const panner = new StereoPannerNode(this.#context);
    source.connect(volume).connect(panner).connect(this.#context.destination);
    source.onended = () => this.#playing.delete(source);
    source.start();
    this.#playing.add(source);
    return (gain, pan, pitch) => {
      volume.gain.value = gain;
      panner.pan.value = pan;
      source.playbackRate.value = pitch;
    };
  }
}

export class Sound {
  #context = new AudioContext({ latencyHint: "interactive" });

  constructor() {
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => void this.#context.resume(), { capture: true });
    }
  }

  /** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
  load(samples, sampleRate) {
    const buffer = new AudioBuffer({ length: Math.max(samples.length, 1), sampleRate });
    buffer.copyToChannel(samples, 0);
    return new Clip(this.#context, buffer);
  }
}
