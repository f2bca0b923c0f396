// One connection to the page's own server: WebRTC's data channels if they open in time, and otherwise a
// WebSocket. docs/protocol.md describes both. browser_link.cpp gives the messages their meaning.

/**
 * @typedef {{ port: number, ufrag: string, password: string, fingerprint: string, addresses: string[],
 *   stun?: string, mapped?: string }} Offer
 */
/**
 * @typedef {{ kind: "opened" } | { kind: "message", bytes: Uint8Array, at: number }
 *   | { kind: "closed", code: number, reason?: string }} LinkEvent
 */

const channelTimeoutMs = 3000;
const stepTimeoutMs = 1500;
const socketTimeoutMs = 10000;

/**
 * A slow device or line may spend most of the time on the first steps, so each step that succeeds leaves the next
 * one a little time of its own.
 */
function channelDeadline() {
  const controller = new AbortController();
  let end = performance.now() + channelTimeoutMs;
  const check = () => {
    const left = end - performance.now();
    if (left > 0) setTimeout(check, left);
    else controller.abort();
  };
  check();
  return { signal: controller.signal, noteProgress: () => void (end = Math.max(end, performance.now() + stepTimeoutMs)) };
}

/** The answer that the server would give, since it is ICE-lite and its half never varies. @param {Offer} server */
function answerOf({ port, ufrag, password, fingerprint, addresses, mapped }) {
  const host = location.hostname === "localhost" ? "127.0.0.1" : location.hostname.replace(/^\[|\]$/g, "");
  const places = new Set([host, ...addresses].map((each) => `${each} ${port}`));
  if (mapped) places.add(mapped.replace(":", " "));
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "a=ice-lite",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint}`,
    "a=setup:passive",
    "a=sctp-port:5000",
    ...Array.from(places, (place, rank) => `a=candidate:${rank} 1 udp ${2130706431 - 256 * rank} ${place} typ host`),
    "a=end-of-candidates",
  ];
  return `${lines.join("\r\n")}\r\n`;
}

/**
 * The server's router lets us in once the server has sent something to our address, which its STUN server tells us.
 * @param {RTCPeerConnection} peer @param {string} stun @param {() => void} noteProgress
 */
function openTheWay(peer, stun, noteProgress) {
  const named = new Set();
  peer.setConfiguration({ iceServers: [{ urls: `stun:${stun}` }] });
  peer.onicecandidate = ({ candidate }) => {
    const own = candidate?.candidate.match(/ udp \d+ ([\d.]+) (\d+) typ srflx/i)?.slice(1).join(":");
    if (!own || named.has(own)) return;
    named.add(own);
    noteProgress();
    // If this fails, the data channels do not open, and the WebSocket takes over.
    fetch(`-/punch/1?to=${own}`, { method: "POST" }).then(noteProgress, () => {});
  };
}

/** @returns {Promise<{ client: string, link: string } | undefined>} Nothing from a static host, which has no game to join. */
export async function askServer() {
  const response = await fetch("-/api/server");
  return response.ok && response.headers.get("Content-Type")?.includes("json") ? response.json() : undefined;
}

export class Link {
  static #channelsHaveOpened = false;

  /** Once it is open: "webrtc" or "websocket". */
  transport = "";
  /** @type {LinkEvent[]} */
  #events = [];
  /** @type {RTCPeerConnection | undefined} */
  #peer;
  /** The reliable one, and the other. @type {(RTCDataChannel | WebSocket)[]} */
  #channels = [];
  #closed = false;
  #serverAnswered = false;
  /** Why the server refused us, which a page cannot read from a WebSocket. */
  #refusal = "";

  constructor() {
    this.#openChannels().catch(() => {
      this.#peer?.close();
      if (this.#closed) return;
      // An outage must not leave a player on the worse transport for the rest of the match.
      if (Link.#channelsHaveOpened && !this.#serverAnswered) this.#events.push({ kind: "closed", code: 0 });
      else this.#openSocket();
    }).catch(() => {
      // A content policy can make even the WebSocket's constructor throw.
      this.#events.push({ kind: "closed", code: 0 });
    });
  }

  take() {
    return this.#events.shift();
  }

  /** The bytes that wait to leave. */
  get queued() {
    return this.#channels[1]?.bufferedAmount ?? 0;
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes @param {boolean} reliable */
  send(bytes, reliable) {
    const channel = this.#channels[reliable ? 0 : 1];
    if (channel?.readyState === "open" || channel?.readyState === WebSocket.OPEN) channel.send(bytes.slice());
  }

  /** @param {number} code A WebSocket's close code. */
  close(code) {
    this.#closed = true;
    const [channel] = this.#channels;
    if (channel instanceof WebSocket) channel.close(code);
    // The last words need a moment to leave.
    else setTimeout(() => this.#peer?.close(), 1000);
  }

  /** @param {RTCDataChannel | WebSocket} channel */
  #listen(channel) {
    channel.binaryType = "arraybuffer";
    channel.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) =>
      this.#events.push({ kind: "message", bytes: new Uint8Array(data), at: performance.now() });
  }

  /** @param {string} transport */
  #opened(transport) {
    this.transport = transport;
    this.#events.unshift({ kind: "opened" });
  }

  async #openChannels() {
    const { signal, noteProgress } = channelDeadline();
    const peer = (this.#peer = new RTCPeerConnection());
    const reliable = peer.createDataChannel("reliable", { negotiated: true, id: 0 });
    const unreliable = peer.createDataChannel("unreliable", { negotiated: true, id: 1, ordered: false, maxRetransmits: 0 });
    const response = await fetch("-/webrtc/1", { method: "POST", signal });
    this.#serverAnswered = response.status < 500;
    if (!response.ok) {
      if (response.headers.get("Content-Type")?.startsWith("text/plain") && this.#serverAnswered) {
        this.#refusal = (await response.text()).trim();
      }
      throw new Error("The server offers no data channel.");
    }
    /** @type {Offer} */
    const offer = await response.json();
    noteProgress();
    if (offer.stun) openTheWay(peer, offer.stun, noteProgress);
    await peer.setLocalDescription();
    await peer.setRemoteDescription({ type: "answer", sdp: answerOf(offer) });

    for (const channel of [reliable, unreliable]) this.#listen(channel);
    await new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = reject;
      unreliable.onopen = resolve;
      peer.oniceconnectionstatechange = () => {
        if (peer.iceConnectionState === "connected") noteProgress();
        if (peer.iceConnectionState === "failed") reject(new Error("No path works."));
      };
    });
    reliable.onclose = () => this.#events.push({ kind: "closed", code: 0 });
    this.#channels = [reliable, unreliable];
    Link.#channelsHaveOpened = true;
    this.#opened("webrtc");
  }

  #openSocket() {
    const socket = new WebSocket(new URL("-/play/1", location.href).href.replace(/^http/, "ws"));
    const timer = setTimeout(() => socket.close(), socketTimeoutMs);
    this.#channels = [socket, socket];
    this.#listen(socket);
    socket.onclose = ({ code }) => this.#events.push({ kind: "closed", code, reason: this.#refusal });
    socket.onopen = () => {
      clearTimeout(timer);
      this.#opened("websocket");
    };
  }
}
