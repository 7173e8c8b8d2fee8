import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { test } from "node:test";

import { openApp } from "../support/app.js";
import { until } from "../support/wait.js";

test("the page", async (t) => {
  const app = await openApp(t);
  const requests = [];
  const server = http.createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const outside = `http://127.0.0.1:${server.address().port}/`;

  await t.test("loads nothing from outside, and runs no inline script", async () => {
    await app.run((outside) => {
      window.violated = new Set();
      document.addEventListener("securitypolicyviolation", (event) => window.violated.add(event.effectiveDirective));
      fetch(outside).catch(() => {});
      new Image().src = outside;
      document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    }, outside);
    await until("three refusals", () => app.run(() => window.violated.size >= 3));
    assert.match(await app.run(() => [...window.violated].sort().join()), /^connect-src,img-src,script-src/);
    assert.equal(await app.run(() => window.ran === true), false);
  });

  await t.test("cannot leave for another address", async () => {
    await app.run((outside) => location.assign(outside), outside);
    await app.view();
    assert.equal(await app.run(() => location.protocol), "tauri:");
    assert.deepEqual(requests, []);
  });

  await t.test("can call no plugin, so the dice seed in the store stays out of its reach", async () => {
    for (const command of ["store|load", "event|listen", "fs|read_file", "dialog|open", "window|close"]) {
      await assert.rejects(app.invoke(`plugin:${command}`), /not allowed/);
    }
  });
});
