// Starts a browser's WebDriver server, and opens a session on it.

import { once } from "node:events";
import net from "node:net";

import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";

import { lagTest } from "./lag.js";
import { stop } from "./processes.js";
import { PATIENCE_MS } from "./wait.js";

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * `serve(port, options)` starts the server, in a process group of its own, so that nothing outlives a failed test.
 * Gives the `session`, the `server`, and a function that ends both.
 */
export async function openSession(serve, capabilities) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = await serve(port, { stdio: process.env.TAWLA_VERBOSE ? "inherit" : "ignore" });
  await waitForServer(url, PATIENCE_MS);
  // The client waits for ever on an answer that is cut off part of the way through.
  const client = new HttpClient(url);
  const ended = server.exited.then(() => Promise.reject(new Error("the driver has ended")));
  const send = (request) => Promise.race([lagTest().then(() => client.send(request)), ended]);
  const executor = new Executor({ send });
  executor.defineCommand("devtools", "POST", "/session/:sessionId/goog/cdp/execute");
  const session = WebDriver.createSession(executor, { ...capabilities, timeouts: { script: PATIENCE_MS } });
  await session.getSession();
  return { session, server, stop: () => stop(server) };
}
