import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { BUILD } from "./host.mjs";
import { onPhone } from "./phone.mjs";

const isOtherGame = (path) => path.endsWith(".net") && !path.includes("standard");
const script = ({ page }) => page.getAttribute("script[src]", "src");

/** The same app, built differently enough that its scripts have other names. */
const NEXT = mkdtempSync(join(tmpdir(), "tawla-next-"));
after(() => rmSync(NEXT, { recursive: true }));

function nextRelease() {
  const build = ["vite", "build", "ui", "--mode=web", "--minify=false", "--logLevel=error", `--outDir=${NEXT}`];
  if (!existsSync(join(NEXT, "sw.js"))) execFileSync("npx", build, { cwd: join(BUILD, "../..") });
  return NEXT;
}

/** Looks for an update, and gives the state that it ends in. */
function update({ page }) {
  return page.evaluate(async () => {
    const { installing: worker, waiting } = await (await navigator.serviceWorker.ready).update();
    while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return (worker ?? waiting).state;
  });
}

async function installed(phone) {
  const tab = await phone.open();
  await tab.start();
  await tab.offlineReady();
  return tab;
}

test(
  "Chromium offers to install it, and it asks for persistent storage",
  onPhone(async (phone) => {
    const spy = () => (navigator.storage.persist = async () => (window.askedToPersist = true));
    const tab = await phone.open(({ page }) => page.addInitScript(spy));
    await tab.start();
    await tab.page.waitForFunction(() => window.askedToPersist);
    assert.deepEqual(await tab.devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
    const { errors, manifest } = await tab.devtools.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], phone.host.url, phone.host.url]);
  }),
);

test(
  "the first game takes at most 3 MB, and it is ready offline only once it has every game",
  onPhone(async (phone) => {
    phone.host.cut = isOtherGame;
    const tab = await phone.open();
    await tab.setSpeed("instant");
    await tab.start({ opponent: "computer" });
    await tab.playUntil((state) => state.phase === "to_roll");
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    assert.ok(phone.host.transferred().gzip <= 3e6, JSON.stringify(phone.host.transferred()));
    assert.equal(await tab.page.locator("html[data-offline-ready]").count(), 0);

    phone.host.cut = () => false;
    await tab.reload();
    await tab.offlineReady();
    phone.host.cut = () => true;
    await tab.devtools.send("Network.clearBrowserCache");
    await phone.restart();
    const offline = await phone.open();
    await offline.offlineReady();
    for (const variant of ["nardy", "mahbousa", "tawla31"]) {
      await offline.goHome();
      await offline.start({ variant, opponent: "computer" });
      const { checkers: start } = await offline.state();
      const theirs = (checkers) => checkers.replace(/\d+\//g, "");
      await offline.playUntil(({ checkers }) => theirs(checkers) !== theirs(start));
    }
  }),
);

test(
  "when its weights cannot be fetched the computer says so, and plays once they can",
  onPhone(async (phone) => {
    phone.host.cut = (path) => path.endsWith(".net");
    const tab = await phone.open();
    await tab.start({ opponent: "computer" });
    const playing = tab.playUntil((state) => state.phase === "to_roll");
    await tab.page.waitForSelector('[data-panel="stalled"]');
    phone.host.cut = () => false;
    await tab.press("retry");
    await playing;
  }),
);

test(
  "hiding the page ends the worker that thinks, and the computer goes on when it is shown",
  onPhone(async (phone) => {
    // Weights that are held up keep the computer's first job waiting.
    let release;
    const held = new Promise((resolve) => (release = () => resolve(false)));
    phone.host.cut = (path) => path.endsWith(".net") && held;
    const tab = await phone.open();
    await tab.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        window.advancing ||=
          message.input.json?.includes('"advance"') && !!document.querySelector("[data-auto=computer]");
        postMessage.call(this, message);
      };
    });
    const setHidden = (value) =>
      tab.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);

    const started = tab.page.waitForEvent("worker", (worker) => worker.url().includes("engine"));
    await tab.start({ opponent: "computer" });
    const ended = (await started).waitForEvent("close");
    const playing = tab.playUntil((state) => state.phase === "to_roll");
    await tab.page.waitForFunction(() => window.advancing);
    await setHidden(true);
    await ended;
    release();
    await setHidden(false);
    await playing;
  }),
);

test(
  "an update waits until the app is closed, then works offline with the same match",
  onPhone(async (phone) => {
    let tab = await installed(phone);
    const old = await script(tab);
    phone.host.folder = nextRelease();
    phone.host.served = [];
    assert.equal(await update(tab), "installed");
    assert.ok(!phone.host.served.some(({ path }) => path.endsWith(".net")), "unchanged weights were fetched again");

    const played = await tab.playHalfATurn();
    await tab.reload();
    assert.equal(await script(tab), old);

    phone.host.cut = () => true;
    await phone.restart();
    tab = await phone.open();
    assert.notEqual(await script(tab), old);
    assert.deepEqual(await tab.settled(), played);
    await tab.offlineReady();
    assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  }),
);

test(
  "an update that arrives in part is thrown away",
  onPhone(async (phone) => {
    let tab = await installed(phone);
    const old = await script(tab);
    phone.host.folder = nextRelease();
    phone.host.cut = (path) => path.includes("app.worker");
    assert.equal(await update(tab), "redundant");

    await phone.restart();
    tab = await phone.open();
    assert.equal(await script(tab), old);
    await tab.playHalfATurn();
  }),
);
