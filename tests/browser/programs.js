// The real server and tools, for tests that run under isolated.sh.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const bin = resolve(process.env.BIN ?? fileURLToPath(new URL("../../build/release/bin", import.meta.url)));
export const web = join(bin, "../web");
export const lanAddress = "10.9.0.1";

assert.equal(networkInterfaces().lan?.[0].address, lanAddress, "Run this under tests/browser/isolated.sh.");
assert.ok(existsSync(join(web, "index.html")), "The browser client is missing. scripts/test builds it.");

export const work = mkdtempSync(join(tmpdir(), "bankshot-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

export const run = async (program, ...words) => (await promisify(execFile)(program, words)).stdout;
export const cli = (...words) => run(join(bin, "bankshot-cli"), ...words);

/** Waits until `look` gives something true, and returns that. `describe` says what was there instead. */
export async function eventually(look, describe = () => String(look), seconds = 90) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`This never came true: ${await describe()}`);
}

/** Drops all UDP in this namespace, until the returned function is called or the test ends. */
export async function blockUdp(test) {
  const unblock = () => run("nft", "flush ruleset");
  test.after(unblock);
  await run("nft", "add table ip t; add chain ip t c { type filter hook input priority 0; }; add rule ip t c udp dport 27183 drop");
  return unblock;
}

export class Server {
  log = "";
  data = mkdtempSync(join(work, "server-"));

  /** `launcher` is a command that runs the server, such as one that enters another namespace. */
  constructor(flags, { address = lanAddress, launcher = [] } = {}) {
    this.program = [...launcher, join(bin, "bankshot-server")];
    this.command = [...this.program, "--data-dir", this.data, "--public-address", address, ...flags];
  }

  static async start(test, ...flags) {
    const server = new Server(flags);
    test.after(() => server.stop());
    await server.start();
    return server;
  }

  async start() {
    this.log = "";
    this.process = spawn(this.command[0], this.command.slice(1), { stdio: ["ignore", "ignore", "pipe"] });
    this.process.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));
    [this.link] = await this.logs(/http:\/\/\S+#[0-9a-f]+/);
  }

  async stop(signal = "SIGTERM") {
    if (this.process.kill(signal)) await once(this.process, "exit");
  }

  linkWith(query) {
    return this.link.replace("#", `?${query}#`);
  }

  admin(...words) {
    return run(...this.program, "admin", "--data-dir", this.data, ...words);
  }

  logs(pattern) {
    return eventually(
      () => this.log.match(pattern),
      () => `${pattern} in\n${this.log}`,
    );
  }

  lists(pattern) {
    return eventually(
      async () => (await this.admin("list")).match(pattern),
      async () => `${pattern} in\n${await this.admin("list")}\n${this.log}`,
    );
  }
}
