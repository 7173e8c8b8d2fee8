/** Opens the built web app in Chromium, and works its controls. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../web/chromium.mjs";
import { startHost } from "../web/host.mjs";

const FRONT = '.layer[aria-hidden="false"]';

export class App {
  /** Runs `use` on a fresh profile, and fails if the page throws or logs an error meanwhile. */
  static async run(options, use) {
    const profile = await mkdtemp(join(tmpdir(), "tawla-"));
    const host = await startHost();
    const context = await launch(profile, { reducedMotion: "reduce", ...options });
    try {
      const page = context.pages()[0];
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.goto(host.url);
      await page.waitForSelector(FRONT);
      await use(new App(page)).catch(async (error) => {
        const shown = await page.locator("body").innerText();
        throw new Error(`${error.message}\nThe page shows:\n${shown}\n${faults.join("\n")}`, { cause: error });
      });
      if (faults.length) throw new Error(`the page reported:\n${faults.join("\n")}`);
    } finally {
      await context.close();
      host.close();
      await rm(profile, { recursive: true, force: true });
    }
  }

  constructor(page) {
    this.page = page;
  }

  /** Something on the screen or sheet in front. */
  find(selector) {
    return this.page.locator(`${FRONT} ${selector}`);
  }

  control(action, value) {
    const which = value === undefined ? "" : `[data-value="${value}"]`;
    return this.find(`[data-action="${action}"]${which}:not(:disabled):not([aria-disabled="true"]):visible`).first();
  }

  async press(action, value) {
    await this.control(action, value).click();
  }

  /** Waits for a screen, a sheet or a panel of the play screen. */
  async at(name) {
    await this.page.waitForSelector(
      `${FRONT}[data-screen="${name}"], ${FRONT}[data-sheet="${name}"], ${FRONT} [data-panel="${name}"]`,
    );
  }

  /** Resizes the window, and waits for the board to follow. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** The play screen's phase, toAct, auto and revision. */
  state() {
    return this.page.locator("main.play").evaluate((play) => ({ ...play.dataset }));
  }

  /** Does something that changes the match, and waits until a person must act again. */
  async change(act) {
    const { revision } = await this.state();
    await act();
    await this.page.waitForSelector(`main.play[data-auto=""]:not([data-revision="${revision}"])`);
  }

  /** From the start screen or the menu. A switch is given as `true`, and is flipped. */
  async settings(changes) {
    await this.press("settings");
    for (const [key, value] of Object.entries(changes)) {
      await this.press(key, value === true ? undefined : value);
      const set = value === true ? '[aria-checked="true"]' : `[data-value="${value}"][aria-pressed="true"]`;
      await this.find(`[data-action="${key}"]${set}`).waitFor();
    }
    await this.press("back");
  }

  async setLength(length) {
    for (;;) {
      const now = Number(await this.find('[data-output="length"]').getAttribute("data-value")) || 0;
      if (now === length) return;
      await this.press(now < length ? "length-up" : "length-down");
    }
  }

  /** Starts two people playing with real dice, so that a test chooses every roll. */
  async startScripted(variant, { colour = "white", length } = {}) {
    await this.press("game", variant);
    await this.press("opponent", "person");
    await this.press("colour", colour);
    if (length) await this.setLength(length);
    await this.press("more");
    await this.press("real-dice");
    await this.press("start");
    await this.at("play");
  }

  async dice(first, second) {
    await this.press("face", first);
    await this.press("face", second);
    await this.change(() => this.press("enter-dice"));
  }

  point(point) {
    return this.find(`[data-point="${point}"]`);
  }

  /** A redraw may replace an element between its being found and measured, and it then has no box. */
  async middleOf(locator, tries = 5) {
    const box = await locator.boundingBox();
    if (!box && tries > 1) return this.middleOf(locator, tries - 1);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  centre(point) {
    return this.middleOf(this.point(point));
  }

  async tap(point) {
    await this.page.mouse.click(...(await this.centre(point)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** Enters a roll, drags each [from, to], and confirms. */
  async turn([first, second], ...moves) {
    await this.dice(first, second);
    for (const [from, to] of moves) await this.change(() => this.drag(from, to));
    await this.change(() => this.press("confirm"));
  }

  async mine(point) {
    return Number(await this.point(point).getAttribute("data-mine"));
  }

  status() {
    return this.find(".dock.near [data-status]").textContent();
  }
}
