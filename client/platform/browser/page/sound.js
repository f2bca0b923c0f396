// Web Audio. A browser keeps a page silent until its first click or key.

/** One sound, which client/platform/audio.hpp describes. */
class Clip {
  #output;
  #buffer;
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();
  /** @type {((gain: number, pan: number, pitch: number) => void) | undefined} */
  #tuneLoop;

  /** @param {AudioNode} output @param {AudioBuffer} buffer */
  constructor(output, buffer) {
    this.#output = output;
    this.#buffer = buffer;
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
      volume.gain.value = gain;
      panner.pan.value = pan;
      source.playbackRate.value = pitch;
    };
  }
}

export class Sound {
  #context = new AudioContext({ latencyHint: "interactive" });
  #mix = new GainNode(this.#context);
  /** @type {MediaStreamAudioDestinationNode | undefined} */
  #tap;

  constructor() {
    this.#mix.connect(this.#context.destination);
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => void this.#context.resume(), { capture: true });
    }
  }

  /** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
  load(samples, sampleRate) {
    const buffer = new AudioBuffer({ length: Math.max(samples.length, 1), sampleRate });
    buffer.copyToChannel(samples, 0);
    return new Clip(this.#mix, buffer);
  }

  /** What is heard, for a video. A recorder would wait for ever on sound that has not started. */
  tracks() {
    if (this.#context.state !== "running") return [];
    this.#tap ??= new MediaStreamAudioDestinationNode(this.#context);
    this.#mix.connect(this.#tap);
    return this.#tap.stream.getTracks();
  }
}
