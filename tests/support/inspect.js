// Looks at each stop of a tour in every language and size, with large text too, and has axe look as well.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { layoutFlaws } from "./flaws.js";
import { languageAt, LANGUAGES, speak } from "./languages.js";
import { atRest } from "./page.js";
import { openWeb } from "./web.js";

/** Where a long word breaks a layout first. Every language is seen in each. */
const TIGHT = [{ size: [390, 844], text: "200%" }, { size: [320, 568] }, { size: [568, 320] }];
/** Each is seen in one language, which changes from stop to stop. So is each theme, by axe. */
const SHARED = [
  { size: [844, 390], text: "200%" },
  { size: [390, 844], axe: "light" },
  { size: [844, 390] },
  { size: [360, 640], axe: "dark" },
  { size: [820, 1180] },
  { size: [1440, 900] },
];
/** The size that a tour is made at. */
const USUAL = [390, 844];
/** A folder to keep a picture of every screen at every size in. */
const { SCREENSHOTS } = process.env;

/** Runs in the page. The words that a line's end has cut in two. */
function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector("[data-front]"), NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (!text.parentElement.closest("h1, h2, h3, th, dt, button")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) broken.push(`“${word}” is broken`);
    }
  }
  return broken;
}

/** Runs in the page. Chromium can keep a container query's answer from the old size of text, so all is laid out anew. */
function sizeText(text) {
  const { style } = document.documentElement;
  if (style.fontSize === text) return;
  Object.assign(style, { fontSize: text, display: "none" });
  document.documentElement.getBoundingClientRect();
  style.display = "";
}

/** Runs in the page. Waits until it has this size and is at rest, and gives its flaws. */
async function flawsAtRest([width, height], text) {
  const { atRest, sizeText, finders } = window.inspector;
  sizeText(text);
  for (let isReady = false; !isReady;) {
    const hasSize = innerWidth === width && innerHeight === height;
    isReady = (await atRest()) && hasSize;
  }
  return finders.flatMap((find) => find());
}

/** Runs in the page. The state of all that `flawsAtRest` waits for. */
async function unrest() {
  const framed = new Promise((resolve) => requestAnimationFrame(() => resolve(true)));
  return JSON.stringify({
    getsFrames: await Promise.race([framed, new Promise((resolve) => setTimeout(resolve, 5000, false))]),
    visibility: document.visibilityState,
    size: [innerWidth, innerHeight],
    fonts: document.fonts.status,
    unpaintedBoards: document.querySelectorAll(".board.bare").length,
    animations: document.getAnimations().map(({ playState, effect }) => `${effect.target.className} ${playState}`),
  });
}

/** Axe cannot judge contrast against a gradient, so the page gets the gradient's edge colour alone. */
async function axeFaults(page, theme) {
  const dress = (theme, image) => {
    document.documentElement.dataset.theme = theme;
    document.body.style.backgroundImage = image;
  };
  await page.run(dress, theme, "none");
  const faults = await page.axe();
  await page.run(dress, "light", "");
  return faults;
}

/** What is wrong with the stop that the page is at. Its name settles the turns, so one stop never affects another. */
async function flawsOfStop(page, name) {
  const first = [...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
  const found = [];
  await page.session.executeScript(
    `window.inspector ??= { atRest: ${atRest}, sizeText: ${sizeText}, finders: [${layoutFlaws}, ${brokenWords}] }`,
  );
  for (const turn of LANGUAGES.keys()) {
    const language = languageAt(first + turn);
    await speak(page, language);
    const shared = SHARED.filter((_, index) => index % LANGUAGES.length === turn);
    for (const { size, text = "", axe } of [...TIGHT, ...shared]) {
      const where = `${language}-${name}${text && "-large"}-${size.join("x")}`;
      await page.setSize(...size);
      const flaws = await page.run(flawsAtRest, size, text).catch(async (cause) => {
        const state = await page.run(unrest).catch(() => "the page does not answer");
        throw new Error(`${where} could not be inspected: ${state}`, { cause });
      });
      if (SCREENSHOTS) await page.screenshot(join(SCREENSHOTS, `${where}.png`));
      if (axe) flaws.push(...(await axeFaults(page, axe)));
      found.push(...flaws.map((flaw) => `${where}: ${flaw}`));
    }
  }
  await page.run(sizeText, "");
  await page.resize(...USUAL);
  return found;
}

/**
 * Adds a test. `tour(page, visit)` walks through screens once, and calls `visit` with a name at each, which changes the
 * language on the spot. So a tour goes on in any language, and must not depend on words.
 */
export function inspect(tour) {
  test("nothing is clipped, overlapping, broken or inaccessible in any language", async (t) => {
    const page = await openWeb(t, { size: USUAL });
    const found = [];
    await tour(page, async (name) => void found.push(...(await flawsOfStop(page, name))));
    assert.equal(found.length, 0, found.join("\n"));
  });
}
