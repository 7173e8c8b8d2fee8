/** A player with a thumb: real touch events on the built app. */
import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "./chromium.mjs";
import { startHost } from "./host.mjs";

/** Runs in the page, so that a failure can say what became of the last touches. */
function noteTouches() {
  window.heard = [];
  const note = ({ type, timeStamp, target }) => {
    const { action, point } = target.closest("button")?.dataset ?? {};
    window.heard.push(`${Math.round(timeStamp)} ms: ${type} on ${action ?? point ?? target.className}`);
  };
  for (const type of ["pointerdown", "pointerup", "pointercancel", "click"]) addEventListener(type, note, true);
}

/** A new phone and a host for it. `close` fails if a page threw or broke the content security policy. */
export async function newPhone() {
  const profile = await mkdtemp(join(tmpdir(), "tawla-web-"));
  const faults = [];
  const phone = {
    host: await startHost(),
    browser: await launch(profile),
    async open(prepare) {
      const page = await phone.browser.newPage();
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
      const tab = new Tab(page, await phone.browser.newCDPSession(page));
      await page.addInitScript(noteTouches);
      await prepare?.(tab);
      await page.goto(phone.host.url);
      await tab.drawn();
      return tab;
    },
    async restart() {
      await phone.browser.close();
      phone.browser = await launch(profile);
    },
    async close() {
      await phone.browser.close();
      phone.host.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 3 });
      assert.deepEqual(faults, []);
    },
  };
  return phone;
}

/** Wraps a test that needs a phone. */
export const onPhone = (body) => async () => {
  const phone = await newPhone();
  try {
    await body(phone);
  } finally {
    await phone.close();
  }
};

const AWAKE = ":not([aria-disabled]):not(:disabled)";

class Tab {
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  drawn() {
    return this.page.waitForSelector("main.home, main.play [data-point]");
  }

  async reload() {
    await this.page.reload();
    await this.drawn();
  }

  offlineReady() {
    return this.page.waitForSelector("html[data-offline-ready]", { state: "attached" });
  }

  /** Taps the frontmost button with this action. */
  press(action, value) {
    const which = value === undefined ? "" : `[data-value="${value}"]`;
    return this.page.locator(`[data-action="${action}"]${which}${AWAKE}:visible`).last().tap();
  }

  async goHome() {
    while (!(await this.page.locator("main.home:not([inert] *):visible").count())) await this.back();
  }

  async back() {
    const layers = () => document.querySelectorAll("[data-screen], [data-sheet]").length;
    const before = await this.page.evaluate(layers);
    await this.page.evaluate(() => history.back());
    await this.page.waitForFunction(`(${layers})() < ${before}`);
  }

  async setSpeed(speed) {
    await this.press("settings");
    await this.press("speed", speed);
    await this.back();
  }

  /** Starts a match from the start screen. */
  async start({ variant = "standard", opponent = "person", length, level } = {}) {
    await this.press("game", variant);
    await this.press("opponent", opponent);
    const shows = (name, value) => this.page.locator(`output[data-output="${name}"][data-value="${value}"]`).count();
    while (length && !(await shows("length", length))) await this.press("length-down");
    while (level && !(await shows("level", level))) await this.press("level-up");
    await this.press("start");
    await this.page.waitForSelector('main.play[data-phase="opening"] [data-point]');
  }

  /** What the play screen shows. */
  state() {
    return this.page.evaluate(() => {
      const points = [...document.querySelectorAll("main.play [data-point]")].reverse();
      const marked = (mark) => points.flatMap((point, n) => (point.dataset.marks.includes(mark) ? [n] : []));
      const { phase, toAct, revision } = document.querySelector("main.play").dataset;
      return {
        phase,
        toAct,
        revision,
        checkers: points.map(({ dataset }) => `${dataset.mine}/${dataset.theirs}`).join(" "),
        dice: document.querySelector("main.play .throws").innerHTML.replace(/ ?tumbling/g, ""),
        movable: marked("movable"),
        targets: marked("target"),
        lifted: document.querySelectorAll("main.play .held").length,
        panel: document.querySelector("[data-panel]")?.dataset.panel,
      };
    });
  }

  /** Waits until it is a person's turn to act. */
  async settled() {
    await this.page.waitForSelector('main.play[data-auto=""] [data-point]');
    return this.state();
  }

  /** Does something, and waits for the match to change. */
  async change(gesture) {
    const { revision } = await this.state();
    await gesture();
    await this.page.waitForSelector(`main.play:not([data-revision="${revision}"])`).catch(async (cause) => {
      const [heard, shown] = await this.page.evaluate(() => [window.heard.slice(-8), document.body.innerText]);
      throw new Error(`nothing changed. The page heard:\n${heard.join("\n")}\nIt shows:\n${shown}`, { cause });
    });
  }

  /** Found and measured in one step, since a redraw replaces buttons. */
  async middle(selector) {
    const found = await this.page.waitForFunction((selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box?.width && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector);
    return found.jsonValue();
  }

  centre(point) {
    return this.middle(`main.play [data-point="${point}"]`);
  }

  touch(type, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Both halves are sent at once, so that a busy machine does not stretch the tap into a hold. */
  async tapPoint(point) {
    const spot = await this.centre(point);
    await Promise.all([this.touch("touchStart", spot), this.touch("touchEnd")]);
    // A page that stalls between the two sees a hold all the same, and selects the checker.
    if (await this.page.locator(`main.play [data-point="${point}"][data-marks~="selected"]`).count()) {
      await Promise.all([this.touch("touchStart", spot), this.touch("touchEnd")]);
    }
  }

  /** Drags a checker over its farthest destination, and leaves the finger there. */
  async dragOver(from) {
    const start = await this.centre(from);
    await this.touch("touchStart", start);
    await this.touch("touchMove", { x: start.x + (start.x < 200 ? 30 : -30), y: start.y });
    await this.page.waitForSelector('main.play [data-marks~="target"]');
    const [to] = (await this.state()).targets;
    await this.touch("touchMove", await this.centre(to));
    return to;
  }

  async drag(from) {
    const { revision } = await this.state();
    await this.dragOver(from);
    await this.touch("touchEnd");
    await this.page.waitForSelector(`[data-panel="route"], main.play:not([data-revision="${revision}"])`);
    if ((await this.state()).panel === "route") await this.press("route", 0);
  }

  /** Lets go while the finger is still moving. The events carry their own times, so a busy machine cannot slow it. */
  async flick(from, to) {
    const steps = 6;
    const began = Date.now() / 1000 - 0.1;
    const send = (type, step) => {
      const at = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      const touchPoints = type === "touchEnd" ? [] : [{ x: at("x"), y: at("y") }];
      return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + step * 0.008 });
    };
    await send("touchStart", 0);
    for (let step = 1; step <= steps; step++) await send("touchMove", step);
    await send("touchEnd", steps);
  }

  /** Plays the obvious thing until `done` is true of the state. `move` moves the rearmost legal checker. */
  async playUntil(done, move = (point) => this.tapPoint(point)) {
    const buttons = { opening: "roll", to_roll: "roll", doubled: "take", resigning: "decline", game_over: "next-game" };
    for (let state = await this.settled(); ; state = await this.settled()) {
      if (done(state)) return state;
      const point = state.movable.at(-1);
      await this.change(() => (point === undefined ? this.press(buttons[state.phase] ?? "confirm") : move(point)));
    }
  }

  /** Plays until one checker of a turn has moved. */
  async playHalfATurn() {
    const { movable } = await this.playUntil((state) => state.movable.length > 0);
    await this.change(() => this.tapPoint(movable.at(-1)));
    return this.settled();
  }
}
