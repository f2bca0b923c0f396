// A browser and a server that both hold what release 2 stored. tests/compat/README.md describes it.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Server } from "./programs.js";
import { BrowserUser } from "./browser_user.js";

const kept = new URL("../compat/release-2/", import.meta.url);

// Runs in the page, and makes the database as release 2 did.
async function fillStorage(files) {
  const opening = indexedDB.open("bankshot", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files", { keyPath: "path" });
    for (const { path, bytes, changed } of files) {
      // A ticket is offered for 15 minutes.
      const time = path.endsWith(".ticket") ? Date.now() - 10000 : changed;
      store.put({ path, bytes: Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)), changed: time });
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

test("a browser finds the settings, identity, replay and seat that it had under release 2", async (t) => {
  const server = new Server(["--bind", "0.0.0.0"]);
  cpSync(new URL("server", kept), server.data, { recursive: true });
  t.after(() => server.stop());
  await server.start();
  const ann = await BrowserUser.arrive(t, new URL("/-/league", server.link).href);
  await ann.page.evaluate(fillStorage, JSON.parse(readFileSync(new URL("browser.json", kept), "utf8")));

  // The link itself would lead straight to the match.
  await ann.page.goto(server.linkWith("lab"));
  await ann.sees(/power/i);
  await ann.press("Escape");
  await ann.choose("Replays");
  await ann.sees("Éclairs");
  await ann.sees("Unfinished");
  await ann.press("Escape");

  await ann.choose("Settings");
  await ann.choose("Shirt and identity");
  await ann.sees("17");
  await ann.choose("Show");
  // A page shows the stored key's code for this server, and never the key itself.
  await ann.sees("EEWT-Q11N-3KTW-729A-8CD1-KDHC-B7SR");
  await ann.press("Escape");
  await ann.press("Escape");

  await ann.choose("Rejoin");
  await server.logs(/'Ann'.* rejoined/);
  assert.match(await server.admin("list"), /\/2 'Ann' \(10\.9\.0\.1\): playing/);
});
