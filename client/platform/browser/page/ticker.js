// A hidden tab gets no animation frames and one timer a second, but a worker's timers keep their rate.
setInterval(() => postMessage(null), 33);
