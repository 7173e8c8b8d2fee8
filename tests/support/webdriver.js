import { once } from "node:events";
import net from "node:net";

import { stop } from "./processes.js";
import { PATIENCE_MS, until } from "./wait.js";

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw Object.assign(new Error(`${value.error}: ${value.message}`), { kind: value.error });
  return value;
}

/** A WebKitWebDriver of our own, and its one session. */
export class WebDriver {
  /** Starts the driver on `desktop`, and has it start `program`. */
  static async start(desktop, program) {
    const driver = new WebDriver();
    const port = await freePort();
    const origin = `http://127.0.0.1:${port}`;
    driver.process = await desktop.run("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      env: { TAURI_WEBVIEW_AUTOMATION: "true" },
      stdio: process.env.TAWLA_VERBOSE ? "inherit" : "ignore",
    });
    await until("WebKitWebDriver", () => request("GET", `${origin}/status`).catch(() => null));
    const wanted = { "webkitgtk:browserOptions": { binary: program }, timeouts: { script: PATIENCE_MS } };
    const { sessionId } = await request("POST", `${origin}/session`, { capabilities: { alwaysMatch: wanted } });
    driver.session = `${origin}/session/${sessionId}`;
    return driver;
  }

  get(command) {
    return request("GET", `${this.session}/${command}`);
  }

  post(command, body = {}) {
    return request("POST", `${this.session}/${command}`, body);
  }

  stop() {
    return stop(this.process);
  }
}
