import fs from "node:fs";
import path from "node:path";

import { Desktop } from "./desktop.js";
import { descendants, status } from "./processes.js";
import { ROOT } from "./root.js";
import { until } from "./wait.js";
import { WebDriver } from "./webdriver.js";

/** The build under test. */
export const PROGRAM = path.resolve(ROOT, process.env.TAWLA_APP ?? "target/release/tawla");

/** Opens the app on a new desktop, which lasts as long as the test `t`. */
export async function openApp(t, options = {}) {
  const desktop = await Desktop.start(options);
  t.after(() => desktop.stop());
  const app = new App(desktop, options);
  await app.launch();
  return app;
}

/** The real app, as a player and its own page can reach it. */
export class App {
  constructor(desktop, { program = PROGRAM } = {}) {
    this.desktop = desktop;
    this.program = program;
  }

  /** Starts the process, and waits until the page has drawn itself. */
  async launch() {
    if (!fs.existsSync(this.program)) throw new Error(`${this.program} is not built: run scripts/test app`);
    this.driver = await WebDriver.start(this.desktop, this.program);
    this.pid = descendants(this.driver.process.pid)[0].pid;
    await until("the page", () => this.run(() => document.querySelector("button") !== null));
  }

  /** Ends the process with no warning, as a crash or a phone does. */
  async kill() {
    process.kill(this.pid, "SIGKILL");
    await this.#ended();
  }

  /** Closes the window, as a player does. */
  async close() {
    const window = await this.window();
    // The window manager can miss a desktop's first key, on which it reloads the keyboard's map.
    await until("the window to close", async () => {
      await this.desktop.xdotool("key", "alt+F4");
      return (await this.desktop.xdotool("getwindowname", window)) === null;
    });
    await this.#ended();
  }

  async #ended() {
    await until("the process to end", () => status(this.pid) === null);
    await this.driver.stop();
  }

  /** The X window's number. */
  window() {
    const search = ["search", "--all", "--onlyvisible", "--pid", this.pid, "--name", "^Tawla$"];
    return until("the window", () => this.desktop.xdotool(...search));
  }

  size() {
    return this.run(() => [innerWidth, innerHeight]);
  }

  async resize(width, height) {
    await this.desktop.xdotool(
      "windowsize",
      await this.window(),
      width,
      height,
      "windowmove",
      await this.window(),
      0,
      0,
    );
    await until(`a page of ${width}×${height}`, async () => String(await this.size()) === `${width},${height}`);
  }

  /** Runs a function, which may be async, inside the page. */
  run(work, ...args) {
    return this.driver.post("execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** Calls a Tauri command, as the page does. A refusal is thrown, with what Rust said as `refusal`. */
  async invoke(command, args = {}) {
    const call = (command, args) =>
      window.__TAURI_INTERNALS__.invoke(command, args).then(
        (value) => JSON.stringify({ value: value instanceof ArrayBuffer ? [...new Uint8Array(value)] : value }),
        (refusal) => JSON.stringify({ refusal }),
      );
    const { value, refusal } = JSON.parse(await this.run(call, command, args));
    if (refusal) throw Object.assign(new Error(`${command}: ${JSON.stringify(refusal)}`), { refusal });
    return value;
  }

  async view() {
    return (await this.send({ type: "view" }, 0)).view;
  }

  /** Sends a command at `revision`, by default the current one. The page does not hear of it: see `reload`. */
  async send(command, revision) {
    revision ??= (await this.view()).revision;
    return this.invoke("send", { request: { revision, command } });
  }

  async changeSettings(changes) {
    await this.send({ type: "set_settings", settings: { ...(await this.view()).settings, ...changes } });
  }

  /** Starts a match, by default of standard backgammon to 7 between two people. Returns the view. */
  async newMatch(changes = {}) {
    const { options } = (await this.view()).games.find((game) => game.variant === (changes.variant ?? "standard"));
    const chosen = {
      ...options,
      computer: null,
      real_dice: false,
      length: options.variant === "tawla31" ? 31 : 7,
      ...changes,
    };
    return (await this.send({ type: "new_match", options: chosen, abandon: true })).view;
  }

  /** Has the page rebuild itself from what Rust holds. */
  async reload() {
    await this.driver.post("refresh");
    await until("the page", () => this.run(() => document.querySelector("button") !== null));
  }

  /** Shows a picture in place of the page, so that the test alone sends commands. */
  async leavePage() {
    await this.driver.post("url", { url: "tauri://localhost/icons/icon-192.png" });
  }

  /** The page as a PNG. It needs a desktop with `emulateGpu`. */
  async screenshot() {
    return Buffer.from(await this.driver.get("screenshot"), "base64");
  }
}
