/**
 * Measures the figures in docs/web.md: `scripts/build-web && node tests/web/timing.mjs [GAMES]`.
 *
 * Chromium can slow a page but not its workers, so the page runs slowed, and the time that it spends
 * waiting for a worker is multiplied.
 */
import { loadavg } from "node:os";
import { newPhone } from "./phone.mjs";

const SLOWDOWN = 4;
const LAUNCHES = 9;
const games = Number(process.argv[2] ?? 3);

/** Runs in the page: notes every call to a worker, every long task, and when the board is first drawn. */
function instrument() {
  const seen = (window.seen = { calls: [], longTasks: [] });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const call = { start: performance.now(), input: message.input };
    const hear = ({ data }) => {
      if (data.id !== message.id) return;
      this.removeEventListener("message", hear);
      const events = data.output?.outcome?.reply?.events.map(({ type }) => type) ?? [];
      const own = call.input.method === "handle" && !call.input.json.includes('"advance"');
      seen.calls.push({ time: performance.now() - call.start, own, events });
    };
    this.addEventListener("message", hear);
    postMessage.call(this, message);
  };
  new PerformanceObserver((list) => seen.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  const drawn = new MutationObserver(() => {
    if (!document.querySelector("main.play [data-point][data-mine]")) return;
    drawn.disconnect();
    requestAnimationFrame(() => setTimeout(() => (seen.ready = { at: performance.now(), waited: seen.calls[0].time })));
  });
  drawn.observe(document, { childList: true, subtree: true, attributes: true });
}

const slow = ({ devtools }, rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
const instrumented = ({ page }) => page.addInitScript(instrument);
const percentile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);

/** The time in the workers for each of the computer's turns: its cube decision, its roll and its play. */
function replies(calls) {
  const times = [];
  let sum = 0;
  for (const { time, own, events } of calls) {
    sum = own ? 0 : sum + time;
    if (!own && events.includes("moved")) times.push(sum);
    if (events.includes("moved") || events.includes("passed")) sum = 0;
  }
  return times;
}

const phone = await newPhone();
try {
  phone.host.cut = (path) => path.endsWith(".net") && !path.includes("standard");
  let tab = await phone.open(instrumented);
  await tab.start({ opponent: "computer", level: "champion" });
  await tab.playUntil((state) => state.phase === "to_roll");
  const { plain, gzip } = phone.host.transferred();
  console.log(`first game: ${(gzip / 1e6).toFixed(2)} MB compressed, ${(plain / 1e6).toFixed(2)} MB plain`);
  phone.host.cut = () => false;
  await tab.reload();
  await tab.offlineReady();
  phone.host.cut = () => true;

  const launches = [];
  while (launches.length < LAUNCHES) {
    await tab.page.close();
    tab = await phone.open((tab) => Promise.all([instrumented(tab), slow(tab, SLOWDOWN)]));
    const { at, waited } = await (await tab.page.waitForFunction(() => window.seen.ready)).jsonValue();
    launches.push(at + waited * (SLOWDOWN - 1));
  }
  console.log(`ready from cache: median ${percentile(launches, 0.5)} ms, worst ${percentile(launches, 1)} ms`);

  const play = async (count) => {
    await tab.page.evaluate(() => Object.assign(window.seen, { calls: [], longTasks: [] }));
    for (let game = 0; game < count; game++) {
      const { panel } = await tab.playUntil((state) => state.phase === "game_over");
      await tab.change(() => tab.press(panel === "match-over" ? "rematch" : "next-game"));
    }
    return tab.page.evaluate(() => window.seen);
  };
  const { calls, longTasks } = await play(1);
  const worst = longTasks.length ? `, the longest ${percentile(longTasks, 1)} ms` : "";
  console.log(`tasks over 50 ms: ${longTasks.length} in a game of ${calls.length} calls${worst}`);

  await slow(tab, 1);
  await tab.goHome();
  await tab.setSpeed("instant");
  await tab.press("play");
  const times = replies((await play(games)).calls).map((time) => time * SLOWDOWN);
  const [median, most] = [0.5, 0.95].map((share) => percentile(times, share));
  console.log(`top level's reply: median ${median} ms, 95% within ${most} ms, over ${times.length} moves`);
  console.log(`load average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await phone.close();
}
