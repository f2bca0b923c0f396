// The server draws the overlay, so all that is left here is to ask for it again without a flicker.
const pauseMs = 250;
const patienceMs = 5000;

async function refresh() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(patienceMs) });
    if (response.ok || response.status === 404) {
      const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
      if (!body.isEqualNode(document.body)) document.body.replaceWith(body);
    }
  } catch {
    // While the server restarts, the last score stays on the stream.
  }
  setTimeout(refresh, pauseMs);
}

refresh();
