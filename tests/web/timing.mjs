/**
 * Measures the figures in docs/web.md: `scripts/build-web && node tests/web/timing.mjs [GAMES]`.
 *
 * Chromium can slow a page but not its workers. So this traces the CPU time of each thread, which
 * other work on the machine hardly changes, and multiplies it.
 */
import { loadavg } from "node:os";
import { newPhone } from "./phone.mjs";

const SLOWDOWN = 4;
/** As in crates/web: the engine stops by the clock, however slow the device. */
const THINKING_MS = 700;
const LAUNCHES = 7;
const games = Number(process.argv[2] ?? 2);

/** Runs in the page: marks the first drawing of the board, and the end of every command. */
function instrument() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const { method, json } = message.input;
    const hear = ({ data }) => {
      if (data.id !== message.id) return;
      this.removeEventListener("message", hear);
      const events = data.output?.outcome?.reply?.events.map(({ type }) => type) ?? [];
      if (method === "finish" && events.includes("moved")) performance.mark("replied");
      else if (events.includes("passed") || (method === "handle" && !json.includes("advance"))) performance.mark("own");
    };
    this.addEventListener("message", hear);
    postMessage.call(this, message);
  };
  const drawn = new MutationObserver(() => {
    if (!document.querySelector("main.play [data-point][data-mine]")) return;
    drawn.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.readyAt = performance.mark("ready").startTime)));
  });
  drawn.observe(document, { childList: true, subtree: true, attributes: true });
}

/** The marks made during `work`, and the tasks of that page's main thread and workers, in slowed milliseconds. */
async function trace(phone, work) {
  const devtools = await phone.browser.newCDPSession(phone.browser.pages()[0]);
  const events = [];
  devtools.on("Tracing.dataCollected", ({ value }) => value.forEach((event) => events.push(event)));
  const includedCategories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await devtools.send("Tracing.start", { traceConfig: { includedCategories, excludedCategories: ["*"] } });
  await work();
  await Promise.all([
    new Promise((done) => devtools.once("Tracing.tracingComplete", done)),
    devtools.send("Tracing.end"),
  ]);
  await devtools.detach();

  events.sort((a, b) => a.ts - b.ts);
  // A process that was started during an earlier trace hands in all that it has done since.
  const began = events.find(({ name }) => name === "TracingStartedInBrowser").ts;
  const marks = events.filter(({ name, ts }) => ts >= began && ["ready", "replied", "own"].includes(name));
  const tasksOf = (thread) => {
    const threads = events
      .filter(({ pid, args }) => pid === marks[0].pid && args?.name === thread)
      .map(({ tid }) => tid);
    if (!threads.length) throw new Error(`the trace has no ${thread}`);
    return events
      .filter(({ name, pid, tid }) => name === "RunTask" && pid === marks[0].pid && threads.includes(tid))
      .map(({ ts, dur = 0, tdur = 0 }) => ({ ts, wall: dur / 1000, time: (tdur / 1000) * SLOWDOWN }));
  };
  return { marks, main: tasksOf("CrRendererMain"), workers: tasksOf("DedicatedWorker thread") };
}

const between = (tasks, from, to) => tasks.reduce((sum, { ts, time }) => sum + (from <= ts && ts < to ? time : 0), 0);
const percentile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
const instrumented = ({ page }) => page.addInitScript(instrument);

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
    const { marks, main, workers } = await trace(phone, async () => {
      // Opened without `phone.open`, whose waiting would run in the page and be counted.
      const page = await phone.browser.newPage();
      await page.addInitScript(instrument);
      await page.goto(phone.host.url);
      while (!(await page.evaluate(() => window.readyAt))) await page.waitForTimeout(500);
      tab = { page };
    });
    launches.push(between([...main, ...workers], 0, marks.find(({ name }) => name === "ready").ts));
  }
  console.log(`ready from cache: median ${percentile(launches, 0.5)} ms, worst ${percentile(launches, 1)} ms`);

  await tab.page.close();
  tab = await phone.open(instrumented);
  await tab.settled();
  const [tasks, replies] = [[], []];
  for (let game = 0; game < games; game++) {
    const { marks, main, workers } = await trace(phone, async () => {
      const { panel } = await tab.playUntil((state) => state.phase === "game_over");
      await tab.change(() => tab.press(panel === "match-over" ? "rematch" : "next-game"));
    });
    // What ends before the first command is the tracer starting.
    main.forEach(({ ts, wall, time }) => ts + wall * 1000 > marks[0].ts && tasks.push(time));
    const jobs = workers.map(({ ts, wall, time }) => ({
      ts,
      time: wall > THINKING_MS ? wall : Math.min(time, THINKING_MS),
    }));
    marks.forEach(({ name, ts }, n) => name === "replied" && n && replies.push(between(jobs, marks[n - 1].ts, ts)));
  }
  const [median, most] = [0.5, 0.95].map((share) => percentile(replies, share));
  console.log(`top level's reply: median ${median} ms, 95% within ${most} ms, over ${replies.length} moves`);
  const long = tasks.filter((time) => time > 50).length;
  console.log(`main-thread tasks over 50 ms: ${long} of ${tasks.length}, the longest ${percentile(tasks, 1)} ms`);
  console.log(`load average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await phone.close();
}
