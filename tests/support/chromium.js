// Chromium, and what only its DevTools protocol can do: a real finger, a phone's screen, files and the console.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { Command } from "selenium-webdriver/lib/command.js";

import { openSession } from "./driver.js";
import { lagWorkers } from "./lag.js";
import { Page, writeFiles } from "./page.js";
import { start } from "./processes.js";
import { until } from "./wait.js";

export const PORTRAIT = [390, 844];
export const LANDSCAPE = [844, 390];
/** A name for this machine that the browser does not trust as it trusts its own address. */
export const INSECURE_HOST = "plain.test";

const TOUCHES = { down: "touchStart", move: "touchMove", up: "touchEnd" };

const ARGUMENTS = [
  "headless",
  "disable-gpu",
  "disable-quic",
  "disable-component-update",
  "no-proxy-server",
  `host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  // Chromium will not start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["no-sandbox"] : []),
];

/** A browser with a profile of its own. A private window could not install the app. */
export class Chromium {
  #home = fs.mkdtempSync(path.join(os.tmpdir(), "tawla-chromium-"));
  #faults = [];
  #driver;
  /** The tab that the session is working. */
  #front;
  #unused;

  /**
   * `language` is the system's. With `motion`, the system does not ask for less of it. `trace` lists categories. Unless
   * `persistent`, it refuses to promise that it will keep the storage.
   */
  constructor({
    language = "en",
    size = PORTRAIT,
    touch = true,
    dark = false,
    motion = false,
    density = 1,
    trace,
    welcome = false,
    persistent = true,
  } = {}) {
    this.options = { language, size, touch, dark, motion, density, trace, welcome, persistent };
    this.files = path.join(this.#home, "files");
    fs.mkdirSync(this.files);
  }

  async start() {
    const { language, trace } = this.options;
    const serve = (port, options) => start("chromedriver", [`--port=${port}`], options);
    this.#driver = await openSession(serve, {
      "goog:chromeOptions": {
        binary: process.env.CHROMIUM,
        args: [...ARGUMENTS, `user-data-dir=${this.#home}/profile`, `accept-lang=${language}`],
        prefs: { "download.default_directory": this.files },
        perfLoggingPrefs: trace && { traceCategories: trace.join(), enableNetwork: false, enablePage: false },
      },
      "goog:loggingPrefs": { browser: "SEVERE", performance: trace && "ALL" },
    });
    this.#unused = this.#front = await this.#driver.session.getWindowHandle();
    return this;
  }

  /** A new, empty tab. Tabs share one session, so work them in turn. */
  async newTab() {
    const { session } = this.#driver;
    if (!this.#unused) await session.switchTo().newWindow("window");
    const handle = (this.#front = this.#unused ?? (await session.getWindowHandle()));
    this.#unused = undefined;
    const tab = new Tab(session, this, async () => {
      if (this.#front !== handle) await session.switchTo().window((this.#front = handle));
    });
    await tab.emulate();
    await lagWorkers(tab);
    return tab;
  }

  /** What the pages have thrown or logged as an error, and what their content security policy has refused. */
  async faults() {
    const lines = await this.#driver.session.manage().logs().get("browser");
    const ours = ({ message }) => !/Failed to load resource|fetching the script|icon from the Manifest/.test(message);
    this.#faults.push(...lines.filter(ours).map(({ message }) => message));
    return this.#faults;
  }

  /** The events of the `trace` categories since the last call. */
  async traced() {
    const lines = await this.#driver.session.manage().logs().get("performance");
    return lines.map(({ message }) => JSON.parse(message).message.params);
  }

  /** Quits as a player does, and starts again on the same profile. */
  async restart() {
    await this.faults();
    await this.#driver.session.quit();
    await this.#driver.stop();
    await this.start();
  }

  async stop() {
    await this.#driver?.stop();
    fs.rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
  }
}

class Tab extends Page {
  #comeForward;

  constructor(session, browser, comeForward) {
    super(session);
    this.browser = browser;
    this.welcome = browser.options.welcome;
    this.#comeForward = comeForward;
  }

  async run(work, ...args) {
    await this.#comeForward();
    return super.run(work, ...args);
  }

  async reload() {
    await this.#comeForward();
    await super.reload();
  }

  async devtools(cmd, params = {}) {
    await this.#comeForward();
    return this.session.execute(new Command("devtools").setParameters({ cmd, params }));
  }

  async emulate() {
    const { size, touch, dark, motion, persistent } = this.browser.options;
    const features = [
      { name: "prefers-color-scheme", value: dark ? "dark" : "light" },
      { name: "prefers-reduced-motion", value: motion ? "no-preference" : "reduce" },
    ];
    await this.setSize(...size);
    await this.devtools("Emulation.setEmulatedMedia", { features });
    await this.devtools("Emulation.setTouchEmulationEnabled", { enabled: touch });
    await this.devtools("Emulation.setFocusEmulationEnabled", { enabled: true });
    await this.permit("persistent-storage", persistent);
  }

  async permit(name, granted = true) {
    await this.devtools("Browser.setPermission", { permission: { name }, setting: granted ? "granted" : "denied" });
  }

  /** Runs a function in each document that this tab loads from now on, before the page's own scripts. */
  async beforeLoad(work, ...args) {
    await this.devtools("Page.addScriptToEvaluateOnNewDocument", { source: `(${work})(...${JSON.stringify(args)})` });
  }

  async open(url) {
    await this.#comeForward();
    return super.open(url);
  }

  async setSize(width, height) {
    const { touch: mobile, density: deviceScaleFactor } = this.browser.options;
    await this.devtools("Emulation.setDeviceMetricsOverride", { width, height, mobile, deviceScaleFactor });
  }

  /** The steps carry their own times, 8 ms apart, so that a busy machine cannot stretch a tap into a hold. */
  async point(...steps) {
    await this.#comeForward();
    if (!this.browser.options.touch) return super.point(...steps);
    const began = Date.now() - steps.length * 8;
    for (const [index, { type, x, y }] of steps.entries()) {
      const [touchPoints, timestamp] = [type === "up" ? [] : [{ x, y }], (began + index * 8) / 1000];
      await this.devtools("Input.dispatchTouchEvent", { type: TOUCHES[type], touchPoints, timestamp });
    }
  }

  /** The system takes the finger away, as for an incoming call. */
  async cancelTouch() {
    await this.devtools("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }

  /** A drag that lets go while the finger is still moving. */
  async flick(from, to) {
    const [start, end] = [await this.spot(from), await this.spot(to)];
    const at = (axis, step) => start[axis] + ((end[axis] - start[axis]) * step) / 6;
    const moves = [1, 2, 3, 4, 5, 6].map((step) => ({ type: "move", x: at("x", step), y: at("y", step) }));
    await this.point({ type: "down", ...start }, ...moves, { type: "up" });
  }

  /** Drags files onto the page from outside the browser. They are given as their contents by name. */
  async dropFiles(files) {
    const data = { items: [], files: writeFiles(files), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devtools("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
    }
  }

  /** Taps a control that saves a file, and gives its `name` and `text`. */
  async download(place) {
    const folder = this.browser.files;
    await this.tap(place);
    const isWhole = (name) => !name.startsWith(".") && !name.endsWith(".crdownload");
    const name = await until("a download", () => {
      const names = fs.readdirSync(folder);
      return names.every(isWhole) && names[0];
    });
    const text = fs.readFileSync(path.join(folder, name), "utf8");
    fs.rmSync(path.join(folder, name));
    return { name, text };
  }
}
