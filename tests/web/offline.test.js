import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { BUILD } from "../support/host.js";
import { chooseLanguage } from "../support/languages.js";
import { changeSettings, newMatch, playUntil } from "../support/play.js";
import { ROOT } from "../support/root.js";
import { noteToasts, toasts } from "../support/study.js";
import { Table, panel, sitDown } from "../support/table.js";
import { newDevice } from "../support/web.js";

const READY = "html[data-offline-ready]";
const isWeights = (path) => path.endsWith(".net");
const isOtherGame = (path) => isWeights(path) && !path.includes("standard");
const LANGUAGE_FILE = /(?<=^assets\/)(?:ar|en|fa|ru|tr)(?=-)|(?:arabic|cyrillic|latin-ext)(?=-\d00-)/;
const script = (page) => page.attribute("script[src]", "src");
const halfATurn = (page) => new Table(page).playUntil(({ buttons }) => buttons.includes("undo"));

/** The same page, bundled differently enough that its scripts have other names. */
const NEXT = mkdtempSync(join(tmpdir(), "tawla-next-"));
after(() => rmSync(NEXT, { recursive: true }));

function nextRelease() {
  const build = ["vite", "build", "ui", "--mode=web", "--minify=false", "--logLevel=error", `--outDir=${NEXT}`];
  if (!existsSync(join(NEXT, "sw.js"))) execFileSync("npx", build, { cwd: ROOT });
  return NEXT;
}

/** Looks for an update, and gives the state that it ends in. */
function update(page) {
  return page.run(async () => {
    const { installing: worker, waiting } = await (await navigator.serviceWorker.ready).update();
    while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return (worker ?? waiting).state;
  });
}

async function installed(device) {
  const page = await device.open();
  await sitDown(page);
  await page.appears(READY);
  return page;
}

/** Quits the browser, cuts the network and opens the app again. */
async function comeBackOffline(device, page) {
  device.host.cut = () => true;
  await page.devtools("Network.clearBrowserCache");
  await device.browser.restart();
  return device.open();
}

/** Both sides have played once two turns are over, and the computer needs its weights for that. */
async function playTheComputer(page, variant) {
  await newMatch(page, { variant, computer: "champion" });
  await playUntil(page, (game) => game.moves.length >= 2);
}

test("Chromium offers to install it, and it asks for persistent storage", async (t) => {
  const { host, browser } = await newDevice(t);
  const page = await browser.newTab();
  await page.beforeLoad(() => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await page.open(host.url);
  await page.press("play");
  await page.until("the request", () => window.askedToPersist);
  assert.deepEqual(await page.devtools("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { errors, manifest } = await page.devtools("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], host.url, host.url]);
});

test("a visit with no game and no waiting stores every game", async (t) => {
  const device = await newDevice(t);
  const page = await device.browser.newTab();
  await page.beforeLoad(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay) => (delay >= 1000 ? 0 : setTimeout(work, delay));
  });
  await (await page.open(device.host.url)).appears(READY);

  const offline = await comeBackOffline(device, page);
  await offline.appears(READY);
  for (const variant of ["standard", "nardy", "mahbousa", "tawla31"]) await playTheComputer(offline, variant);
});

test("a language costs nothing until it is chosen, and then stays through an update", async (t) => {
  const device = await newDevice(t);
  const { host } = device;
  const ofLanguages = () => host.served.map(({ path }) => LANGUAGE_FILE.exec(path)?.[0]).filter(Boolean);
  const speaks = (page, tag) => page.appears(`html[lang="${tag}"] [data-front] main.home`);
  let page = await device.open();
  await page.appears(READY);
  assert.deepEqual(new Set(ofLanguages()), new Set(["en"]));

  host.cut = () => true;
  await page.press("languages");
  await toasts(page, /^Русский has not been downloaded/, () => page.press("language", "ru"));
  assert.equal((await page.view()).settings.language, null);
  host.cut = () => false;
  await page.press("language", "ru");
  await speaks(page, "ru");

  // One language was chosen before the update came, and one while it waits.
  [host.folder, host.served] = [nextRelease(), []];
  assert.equal(await update(page), "installed");
  assert.ok(!ofLanguages().some((name) => ["ar", "fa", "tr", "arabic"].includes(name)), ofLanguages().join());
  // A host that still has the older release's files.
  host.cut = (path) => void (host.folder = existsSync(join(nextRelease(), path)) ? nextRelease() : BUILD);
  await chooseLanguage(page, "tr");
  const { ru, tr } = JSON.parse(readFileSync(join(nextRelease(), "languages.json"), "utf8"));
  const areStored = async (urls) => (await Promise.all(urls.map((url) => caches.match(url)))).every(Boolean);
  await page.until("the update's Turkish", areStored, tr);
  assert.ok(await page.run(areStored, ru));

  page = await comeBackOffline(device, page);
  await speaks(page, "tr");
  await chooseLanguage(page, "ru");
  await page.press("lessons");
  assert.match(await page.text('[data-action="lesson"]'), /^\p{Script=Cyrillic}/u);

  // As when a backup brings a language with it.
  await changeSettings(page, { language: "fa" });
  await page.beforeLoad(noteToasts);
  await toasts(page, /^فارسی has not been downloaded/, () => page.reload());
  await speaks(page, "en");
});

test("a visit that is cut short has the first game, in at most 2.5 MB, and the rest come with the network", async (t) => {
  const device = await newDevice(t);
  const { host } = device;
  host.cut = isOtherGame;
  const first = await device.open();
  await first.until("the service worker", () => navigator.serviceWorker.controller !== null);
  assert.ok(host.transferred().gzip <= 2.5e6, JSON.stringify(host.transferred()));

  const page = await comeBackOffline(device, first);
  await playTheComputer(page, "standard");
  assert.equal(await page.count(READY), 0);

  host.cut = () => false;
  await page.run(() => void dispatchEvent(new Event("online")));
  await page.appears(READY);
});

test("when its weights cannot be fetched the computer says so in words, and plays once they can", async (t) => {
  const device = await newDevice(t);
  device.host.cut = isWeights;
  const page = await device.open();
  await changeSettings(page, { speed: "instant" });
  await newMatch(page, { computer: "champion" });
  await playUntil(page, (game) => game.auto === "computer");
  await page.reload();
  await page.appears(panel("stalled"));
  assert.doesNotMatch(await page.text("body"), /Error|fetch|\.net/);

  device.host.cut = () => false;
  await page.press("retry");
  await new Table(page).settled(({ toAct }) => toAct === "white");
});

test("an app that cannot be fetched whole says so in words, and starts once it can", async (t) => {
  const { host, browser } = await newDevice(t);
  const page = await browser.newTab();
  host.cut = (path) => path.endsWith(".wasm");
  await page.session.get(host.url);
  await page.appears("button");
  assert.doesNotMatch(await page.text("body"), /Error|fetch|wasm/);
  host.cut = () => false;
  await page.tap("button");
  await page.appears("main.welcome");
});

test("hiding the page ends the worker that thinks, and the computer goes on when it is shown", async (t) => {
  const { host, browser } = await newDevice(t);
  // Weights that are held up keep the computer's first job waiting.
  let release;
  const held = new Promise((resolve) => (release = () => resolve(false)));
  host.cut = (path) => isWeights(path) && held;
  const page = await browser.newTab();
  await page.beforeLoad(() => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options).addEventListener("message", ({ data }) => (window.thinking ||= !!data.value?.status?.job));
        this.url = String(url);
      }
      terminate() {
        window.ended = this.url;
        super.terminate();
      }
    };
  });
  const setHidden = (value) =>
    page.run((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await page.open(host.url);
  await changeSettings(page, { speed: "instant" });
  await newMatch(page, { computer: "champion" });
  await playUntil(page, (game) => game.auto === "computer");
  await page.reload();
  await page.until("a job", () => window.thinking);
  await setHidden(true);
  assert.match(await page.until("a worker to end", () => window.ended), /engine/);
  release();
  await setHidden(false);
  await new Table(page).settled(({ toAct }) => toAct === "white");
});

test("an update waits until the app is closed, then works offline with the same match", async (t) => {
  const device = await newDevice(t);
  const { host } = device;
  let page = await installed(device);
  const old = await script(page);
  [host.folder, host.served] = [nextRelease(), []];
  assert.equal(await update(page), "installed");
  assert.ok(!host.served.some(({ path }) => isWeights(path)), "unchanged weights were fetched again");

  const played = await halfATurn(page);
  await page.reload();
  assert.equal(await script(page), old);

  page = await comeBackOffline(device, page);
  assert.notEqual(await script(page), old);
  assert.deepEqual(await new Table(page).settled(), played);
  await page.appears(READY);
  await page.until("the old release to be dropped", async (old) => !(await caches.match(old)), old);
});

test("an update that arrives in part is not used", async (t) => {
  const device = await newDevice(t);
  let page = await installed(device);
  const old = await script(page);
  device.host.folder = nextRelease();
  device.host.cut = (path) => path.includes("app.worker");
  assert.equal(await update(page), "redundant");

  await device.browser.restart();
  page = await device.open();
  assert.equal(await script(page), old);
  await halfATurn(page);
});
