// The one page driver. It speaks plain WebDriver, so it works any browser and the real app alike.

import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";

import { Key } from "selenium-webdriver";
import { Command, Name } from "selenium-webdriver/lib/command.js";

import { PATIENCE_MS, until } from "./wait.js";

export { Key };

/** The selector of a control. */
export const action = (name, value) => `[data-action="${name}"]${value === undefined ? "" : `[data-value="${value}"]`}`;

const library = (name) => fs.readFileSync(createRequire(import.meta.url).resolve(name), "utf8");

let scratch;

/** Writes files, given as their contents by name, where they last as long as this process. Gives their paths. */
export function writeFiles(files) {
  if (!scratch) {
    scratch = fs.mkdtempSync(path.join(os.tmpdir(), "tawla-files-"));
    process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
  }
  const folder = fs.mkdtempSync(scratch + path.sep);
  for (const [name, contents] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), contents);
  return Object.keys(files).map((name) => path.join(folder, name));
}

/** Runs in the page. The middle of the first match that is awake, at rest and not covered, or null. */
function tappableSpot(selector) {
  // A new screen ignores taps for a moment, which on a frozen clock lasts until the test moves it on.
  if ("guarded" in document.documentElement.dataset && !window.clock) return null;
  // Until its next frame, WebKit lists an animation whose time is up, and leaves the element where it last drew it.
  const lingers = ({ playState, effect }) => playState === "finished" && !/forwards|both/.test(effect.getTiming().fill);
  const moving = document.getAnimations().filter((it) => it.playState === "running" || lingers(it));
  for (const element of document.querySelectorAll(selector)) {
    if (element.closest("[inert], [aria-disabled='true'], :disabled")) continue;
    if (moving.some(({ effect }) => effect.target.contains(element))) continue;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = element.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    // The board hears the pointer for its points, and a label for its field.
    const receiver = element.closest(".board, label") ?? element;
    if (box.width && receiver.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Runs in the page. Whether all that is on its way to the screen has arrived. */
export async function atRest() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const ends = ({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime !== Infinity;
  const unpainted = [...document.querySelectorAll(".board.bare")].some((board) => board.offsetWidth);
  return !unpainted && document.fonts.status === "loaded" && !document.getAnimations().some(ends);
}

/** A page of Tawla. A `place` is a selector, which is waited for until a finger could reach it, or `{ x, y }`. */
export class Page {
  constructor(session) {
    this.session = session;
  }

  /** Runs a function, which may be async, inside the page. */
  run(work, ...args) {
    return this.session.executeScript(`return (${work})(...arguments)`, ...args);
  }

  /** Runs a function inside the page until it gives something truthy, and returns that. */
  until(what, check, ...args) {
    return until(what, () => this.run(check, ...args)).catch(async (cause) => {
      const shown = await this.run(() => document.body.innerText).catch(() => "nothing");
      throw new Error(`${cause.message}\nThe page shows:\n${shown}`, { cause });
    });
  }

  async appears(selector) {
    await this.until(selector, (selector) => document.querySelector(selector) !== null, selector);
  }

  async gone(selector) {
    await this.until(`${selector} to go`, (selector) => document.querySelector(selector) === null, selector);
  }

  /** Counts once the boards in sight are painted, since until then they have no points, dice or arrows. */
  async count(selector) {
    const read = (selector) => {
      const rooms = [...document.querySelectorAll(".board-room")].filter(
        (room) => room.offsetWidth * room.offsetHeight,
      );
      const painted = document.hidden || rooms.every((room) => room.querySelector(".board:not(.bare)"));
      return painted && [document.querySelectorAll(selector).length];
    };
    return (await this.until("the boards to be painted", read, selector))[0];
  }

  /** Waits for an element, and gives its text, without the invisible marks that set its direction. */
  async text(selector) {
    const read = (selector) => document.querySelector(selector) && [document.querySelector(selector).textContent];
    return (await this.until(selector, read, selector))[0].replace(/[\u200e\u200f\u2066-\u2069]/g, "");
  }

  /** Waits for an element, and gives one of its attributes. */
  async attribute(selector, name) {
    const read = (selector, name) =>
      document.querySelector(selector) && [document.querySelector(selector).getAttribute(name)];
    return (await this.until(selector, read, selector, name))[0];
  }

  /** Waits for the first screen. The questions of a first launch are skipped, unless the test wants the `welcome`. */
  async drawn() {
    await this.appears("[data-screen] button");
    if (this.welcome || !(await this.count("main.welcome"))) return;
    await this.send({ feature: "welcome", type: "skip" });
    await this.catchUp();
    await this.appears("main.home");
  }

  /** The addresses of the web app's files that the page has put to use. It fetches the others too, but only to store them. */
  async filesInUse() {
    await this.appears("html[data-offline-ready]");
    const files = await this.run(() => performance.getEntriesByType("resource").map((file) => file.toJSON()));
    return files.flatMap(({ name, initiatorType }) => (initiatorType === "fetch" ? [] : name)).join();
  }

  /** Waits for fonts, layout and animations. */
  async rested() {
    await this.until("the page to come to rest", atRest);
  }

  async spot(place) {
    return typeof place === "string" ? this.until(`${place} to be tappable`, tappableSpot, place) : place;
  }

  /** Works the pointer. A step is `{ type: "down" | "move" | "up", x, y }`. */
  async point(...steps) {
    const actions = steps.flatMap(({ type, x, y }) => [
      ...(type === "up" ? [] : [{ type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) }]),
      ...(type === "move" ? [] : [{ type: type === "up" ? "pointerUp" : "pointerDown", button: 0 }]),
    ]);
    await this.act({ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions });
  }

  /** Performs one WebDriver input source's actions. */
  act(source) {
    return this.session.execute(new Command(Name.ACTIONS).setParameter("actions", [source]));
  }

  async tap(place) {
    await this.point({ type: "down", ...(await this.spot(place)) }, { type: "up" });
  }

  /** Taps the control with this action. */
  press(name, value) {
    return this.tap(action(name, value));
  }

  async hold(place) {
    await this.point({ type: "down", ...(await this.spot(place)) });
  }

  async moveTo(place) {
    await this.point({ type: "move", ...(await this.spot(place)) });
  }

  release() {
    return this.point({ type: "up" });
  }

  async drag(from, to) {
    const [start, end] = [await this.spot(from), await this.spot(to)];
    const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    await this.point(
      { type: "down", ...start },
      { type: "move", ...halfway },
      { type: "move", ...end },
      { type: "up" },
    );
  }

  /** Presses keys in turn: text, a `Key`, or an array that is held together, such as `[Key.SHIFT, Key.TAB]`. */
  async keys(...keys) {
    await this.until("the screen to wake", () => !("guarded" in document.documentElement.dataset) || "clock" in window);
    const chord = (held) => [
      ...held.map((value) => ({ type: "keyDown", value })),
      ...held.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    const actions = keys.flatMap((key) => (Array.isArray(key) ? chord(key) : [...key].flatMap((one) => chord([one]))));
    await this.act({ type: "key", id: "keyboard", actions });
  }

  /** Replaces what a field holds, by typing. */
  async type(selector, text) {
    await this.tap(selector);
    await this.keys([Key.CONTROL, "a"], text || Key.BACK_SPACE);
  }

  /** Taps a control that asks for a file, and gives it one that holds `contents`, which are text or bytes. */
  chooseFile(place, contents, name = "match.mat") {
    return this.chooseFiles(place, { [name]: contents });
  }

  /** The same for several files, given as their contents by name. This is for the web app's file input. */
  async chooseFiles(place, files) {
    const paths = writeFiles(files);
    await this.run(() => {
      const { click } = HTMLElement.prototype;
      HTMLInputElement.prototype.click = function () {
        // The system's dialog would wait for a person.
        if (this.type !== "file") click.call(this);
      };
    });
    await this.tap(place);
    await this.appears("input[type=file]");
    await this.session.findElement({ css: "input[type=file]" }).sendKeys(paths.join("\n"));
  }

  size() {
    return this.run(() => [innerWidth, innerHeight]);
  }

  async resize(width, height) {
    await this.setSize(width, height);
    await this.until(`a page of ${width}×${height}`, (w, h) => innerWidth === w && innerHeight === h, width, height);
    await this.rested();
  }

  /** Sizes the window so that the page in it has this size. */
  async setSize(width, height) {
    const [window, [innerWidth, innerHeight]] = [this.session.manage().window(), await this.size()];
    const outer = await window.getRect();
    await window.setRect({ width: width + outer.width - innerWidth, height: height + outer.height - innerHeight });
  }

  /** Has the page rebuild itself from what Rust holds. */
  async reload() {
    await this.session.navigate().refresh();
    await this.drawn();
  }

  /** Goes to an address of the web app. */
  async open(url) {
    await this.session.get(url);
    await this.drawn();
    return this;
  }

  /** Waits until the page has gone to an address by itself. A script that ran meanwhile could be cut off, and fail. */
  async arrivesAt(url) {
    await until(url, async () => (await this.session.getCurrentUrl()).startsWith(url));
  }

  /** The system's Back. */
  async back() {
    await this.run(() => {
      const arrived = new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
      history.back();
      return arrived;
    });
  }

  /** The page as a PNG, also written to `file` if one is named. */
  async screenshot(file) {
    await this.rested();
    const picture = Buffer.from(await this.session.takeScreenshot(), "base64");
    if (file) fs.writeFileSync(file, picture);
    return picture;
  }

  /** Every fault of accessibility that axe finds, a line each. */
  async axe() {
    if (!(await this.run(() => "axe" in window))) await this.session.executeScript(library("axe-core/axe.min.js"));
    await this.rested();
    return this.run(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).join("; ")}`);
    });
  }

  /** Stops the page's timers and clocks, until `thawClock` or a reload. Timers that were already set still run. */
  async freezeClock() {
    await this.session.executeScript(library("sinon/pkg/sinon-no-sourcemaps.cjs"));
    await this.run((scriptTimeout) => {
      const real = setTimeout.bind(window);
      const toFake = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"];
      window.clock = window.sinon.useFakeTimers({ now: Date.now(), toFake, shouldClearNativeTimers: true });
      // WebKit's driver times its scripts with the page's own timers, and that one must stay real.
      const fake = setTimeout;
      const choose = (work, delay, ...rest) => (delay === scriptTimeout ? real : fake)(work, delay, ...rest);
      window.setTimeout = Object.assign(choose, fake);
    }, PATIENCE_MS);
  }

  /** Moves the frozen clock on, and runs the timers that fall due. */
  async tick(milliseconds) {
    await this.run((milliseconds) => window.clock.tickAsync(milliseconds), milliseconds);
  }

  /** Runs the timers that are waiting, and gives the page its real clock back. */
  async thawClock() {
    await this.run(async () => {
      await window.clock.runToLastAsync();
      window.clock.restore();
      delete window.clock;
    });
  }

  /**
   * Sends a command straight to Rust, to set a state up, and gives the reply. A refusal is thrown, with what Rust said
   * as `refusal`. The page does not hear of it until `catchUp` or `reload`. Without a `revision`, it is the current one.
   */
  async send(command, revision) {
    const call = async (command, revision) => {
      const { send } = window.tawla;
      try {
        revision ??= (await send({ revision: 0, command: { feature: "app", type: "view" } })).view.revision;
        return JSON.stringify({ reply: await send({ revision, command: JSON.parse(command) }) });
      } catch (refusal) {
        return JSON.stringify({ refusal });
      }
    };
    const { reply, refusal } = JSON.parse(await this.run(call, JSON.stringify(command), revision ?? null));
    if (refusal) throw Object.assign(new Error(`${command.type}: ${JSON.stringify(refusal)}`), { refusal });
    return reply;
  }

  async view() {
    return (await this.send({ feature: "app", type: "view" }, 0)).view;
  }

  /** Has the page ask for the view again, as it does when the player comes back to it. */
  async catchUp() {
    await this.run(() => void dispatchEvent(new Event("focus")));
  }
}
