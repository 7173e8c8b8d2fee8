// Holds one side back at random, so that a test that only passes by winning a race loses it. `TAWLA_LAG` names the side.

import { setTimeout as sleep } from "node:timers/promises";

/** With `test`, a step of the test now and then comes late, as when the machine is busy with something else. */
export async function lagTest() {
  if (process.env.TAWLA_LAG === "test" && Math.random() < 0.04) await sleep(1500 * Math.random() ** 2);
}

/** With `app`, the web app's files come late. */
export async function lagFile() {
  if (process.env.TAWLA_LAG === "app") await sleep(200 * Math.random() ** 3);
}

/** With `app`, so does what a Chromium tab says to its workers, though in order. */
export async function lagWorkers(tab) {
  if (process.env.TAWLA_LAG !== "app") return;
  await tab.beforeLoad(() => {
    const [{ postMessage }, later] = [Worker.prototype, setTimeout.bind(window)];
    Worker.prototype.postMessage = function (...message) {
      const pause = () => Math.random() < 0.3 && new Promise((resolve) => later(resolve, 300 * Math.random() ** 2));
      this.posted = Promise.resolve(this.posted)
        .then(pause)
        .then(() => postMessage.apply(this, message));
    };
  });
}
