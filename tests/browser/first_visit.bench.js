// Measures a first visit in real Chromium, over a line of 20 Mbit/s and 50 ms. scripts/bench-browser runs it.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bin, eventually, run, Server } from "./programs.js";
import { BrowserUser } from "./browser_user.js";

const seconds = Number(process.argv[2]);
const visits = 5;
const farAddress = "10.9.1.2";
// Everything ends with the namespace.
const scope = { after() {} };

// Runs in the page. The game does all its work in the animation frame's callback.
function timeTheFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const began = performance.now();
      callback(now);
      window.frameTimes.push(performance.now() - began);
    });
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

const elsewhere = spawn("unshare", ["--net", "sleep", "3600"]);
const there = ["nsenter", "--target", String(elsewhere.pid), "--net"];
spawn(join(bin, "../tests/bin/lossy-link"), ["3600", "50", "0", "0"]);
await sleep(500);
await run("sh", "-ec", `ip link set far netns ${elsewhere.pid}; ip address add 10.9.1.1/24 dev near; ip link set near up`);
await run(...there, "sh", "-ec", `ip link set lo up; ip address add ${farAddress}/24 dev far; ip link set far up
  ip route add default dev far; tc qdisc add dev far root tbf rate 20mbit burst 16k latency 100ms`);
const server = new Server(["--team-size", "5"], { address: farAddress, launcher: there });
await server.start();

const sentBytes = async () => JSON.parse(await run(...there, "ip", "-j", "-s", "link", "show", "far"))[0].stats64.tx.bytes;
const arrivals = [];
let user, bytes;
for (let visit = 0; visit < visits; visit++) {
  await user?.browser.close();
  user = await BrowserUser.arrive(scope, undefined, { prepare: timeTheFrames });
  const before = await sentBytes();
  await user.page.goto(server.linkWith(`name=Ann${visit}`));
  await user.sees(`Ann${visit}`);
  arrivals.push((await user.page.evaluate(() => performance.now())) / 1000);
  bytes = (await sentBytes()) - before;
}

await server.admin("start", "/");
await eventually(async () => (await (await fetch(new URL("/-/api/live/", server.link))).text()).includes('"live"'));
await user.page.evaluate(() => (window.frameTimes = []));
for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
  for (const key of "dwas") await user.page.keyboard.press(key, { delay: 900 });
  await user.page.mouse.click(800, 270, { delay: 400 });
}
const frames = await user.page.evaluate(() => window.frameTimes);

console.log(`| First visit, with all headers | ${(bytes / 1e6).toFixed(2)} MB |`);
console.log(`| From the link to the room: median and slowest of ${visits} | ${[0.5, 1].map((share) => quantile(arrivals, share).toFixed(1)).join(" and ")} s |`);
console.log(`| Our work in a frame: median, p99 and longest of ${frames.length} | ${[0.5, 0.99, 1].map((share) => quantile(frames, share).toFixed(1)).join(", ")} ms |`);
await user.browser.close();
process.exit();
