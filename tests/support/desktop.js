import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { promisify } from "node:util";

import { start, stop } from "./processes.js";
import { ROOT } from "./root.js";
import { until } from "./wait.js";

export const SCREEN = { width: 1600, height: 1300 };

/** A session bus that starts no services, so that nothing outlives a test or waits for a portal. */
const busConfig = (folder) => `<busconfig>
  <type>session</type>
  <listen>unix:dir=${folder}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>`;

async function firstLine(child) {
  for await (const line of readline.createInterface(child.stdout)) return line;
  throw new Error(`${child.spawnfile} ended without a word`);
}

/** One user's desktop, apart from the real one: a screen, a window manager, a session bus and an empty home. */
export class Desktop {
  #programs = [];

  /**
   * `language` is the system's, such as `ar` or `fr`. This screen has no GPU, and emulating one doubles the CPU that a
   * test takes, but a driver's screenshot needs it.
   */
  static async start({ language = "en", emulateGpu = false } = {}) {
    const desktop = new Desktop();
    const home = (desktop.home = fs.mkdtempSync(path.join(os.tmpdir(), "tawla-home-")));
    desktop.data = path.join(home, ".local/share/org.tawla.backgammon");
    desktop.saves = path.join(desktop.data, "saves");
    // WebKit takes its language from the locale, which must exist. The C library's own serves under any name.
    const locale = `${language}.UTF-8`;
    fs.symlinkSync("/usr/lib/locale/C.utf8", path.join(home, locale));
    desktop.env = {
      PATH: process.env.PATH,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      LANG: locale,
      LOCPATH: home,
      GSETTINGS_BACKEND: "memory",
      NO_AT_BRIDGE: "1",
      ...(emulateGpu ? {} : { WEBKIT_DISABLE_DMABUF_RENDERER: "1" }),
      // Read by the `preview` example alone.
      TAWLA_PAGE: path.resolve(ROOT, process.env.TAWLA_PAGE ?? "ui/dist"),
    };

    const piped = { stdio: ["ignore", "pipe", "ignore"] };
    const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`, "-fbdir", home];
    const server = await desktop.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen], piped);
    desktop.env.DISPLAY = `:${await firstLine(server)}`;

    fs.writeFileSync(path.join(home, "bus.conf"), busConfig(home));
    const bus = await desktop.run("dbus-daemon", ["--config-file=bus.conf", "--print-address"], piped);
    desktop.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);

    await desktop.run("openbox", ["--startup", "touch managed"]);
    await until("the window manager", () => fs.existsSync(path.join(home, "managed")));
    return desktop;
  }

  /** Starts a program here, in the home folder. It is stopped when the desktop is. */
  async run(program, args = [], { env, ...options } = {}) {
    const child = await start(program, args, { cwd: this.home, env: { ...this.env, ...env }, ...options });
    this.#programs.push(child);
    return child;
  }

  /** Works the real keyboard and windows. Returns xdotool's output, or null if it found nothing. */
  async xdotool(...args) {
    try {
      return (await promisify(execFile)("xdotool", args.map(String), { env: this.env })).stdout.trim();
    } catch (error) {
      // A search dies if any window closes while it walks them. That says nothing of the window that it looks for.
      if (args[0] === "search" && error.stderr?.includes("BadWindow")) return this.xdotool(...args);
      if (error.code === 1) return null;
      throw error;
    }
  }

  /** What is on the screen: 32 bits a pixel, row by row. */
  pixels({ top = 0, rows = SCREEN.height } = {}) {
    const [dump, rowBytes] = [fs.openSync(path.join(this.home, "Xvfb_screen0")), SCREEN.width * 4];
    const pixels = Buffer.alloc(rows * rowBytes);
    fs.readSync(dump, pixels, { position: fs.fstatSync(dump).size - (SCREEN.height - top) * rowBytes });
    fs.closeSync(dump);
    return pixels;
  }

  /** How many colours the screen shows from `left` on. A drawn board has thousands, and a bare window a few. */
  colours({ left = 0 } = {}) {
    const [pixels, found] = [this.pixels(), new Set()];
    for (let y = 0; y < SCREEN.height; y += 3) {
      for (let x = left; x < SCREEN.width; x += 3) found.add(pixels.readUInt32LE((y * SCREEN.width + x) * 4));
    }
    return found.size;
  }

  async stop() {
    const [server, ...clients] = this.#programs;
    await Promise.all(clients.map(stop));
    // Asked politely, it removes its socket.
    server.kill();
    await server.exited;
    await stop(server);
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
