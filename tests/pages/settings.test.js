import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { chooseLanguage } from "../support/languages.js";
import { action } from "../support/page.js";
import { at } from "../support/past.js";
import { until } from "../support/wait.js";
import { openWeb } from "../support/web.js";

const spoken = (page) => page.run(() => [document.documentElement.lang, document.documentElement.dir, document.title]);

for (const [system, expected] of [
  ["ja-JP", ["en", "ltr", "Tawla"]],
  ["ar-EG", ["ar", "rtl", "طاولة"]],
]) {
  test(`a system in ${system} opens in ${expected[0]}`, async (t) => {
    assert.deepEqual(await spoken(await openWeb(t, { language: system })), expected);
  });
}

test("a system in Dari opens in Persian, whose own digits can be turned off", async (t) => {
  const page = await openWeb(t, { language: "fa-AF" });
  assert.deepEqual((await spoken(page)).slice(0, 2), ["fa", "rtl"]);
  assert.match(await page.text(action("play")), /[۰-۹]/);
  await page.press("settings");
  await page.appears(`${action("digits", "eastern")}[aria-pressed="true"]`);
  await page.press("digits", "western");
  await page.appears(`${action("digits", "western")}[aria-pressed="true"]`);
  await page.back();
  await at(page, "home");
  assert.match(await page.text(action("play")), /\d/);
});

test("the language and its digits change at once, and are remembered", async (t) => {
  const page = await openWeb(t);
  await page.press("settings");
  await at(page, "settings");
  assert.equal(await page.count(action("digits")), 0);
  await chooseLanguage(page, "ar");
  await page.press("digits", "eastern");
  await page.appears(`${action("digits", "eastern")}[aria-pressed="true"]`);
  await page.reload();
  assert.deepEqual(await spoken(page), ["ar", "rtl", "طاولة"]);
  assert.match(await page.text(action("play")), /حتى [٠-٩]/);

  await chooseLanguage(page, "system");
  await page.appears('html[lang="en"][dir="ltr"]');
  assert.match(await page.text(action("play")), /To \d/);
  assert.equal((await page.view()).settings.language, null);
});

test("every setting has a control that changes it", async (t) => {
  const page = await openWeb(t, { language: "ar" });
  await page.press("settings");
  const before = (await page.view()).settings;
  await page.press("board");
  await page.press("board", "felt");
  await until("the board to change", async () => (await page.view()).settings.boards.standard === "felt");
  await page.back();
  await page.gone("[data-sheet]");
  // The language has a sheet, and a test, of its own.
  for (const name of Object.keys(before).filter((name) => name !== "language" && name !== "boards")) {
    const control = `[data-front] ${action(name)}`;
    await page.tap(`${control}:not([aria-pressed="true"])`);
    const changed = async (name, before) => {
      const { view } = await window.tawla.send({ revision: 0, command: { feature: "app", type: "view" } });
      return view.settings[name] !== before;
    };
    await page.until(`${name} to change`, changed, name, before[name]);
  }
});

test("the help opens on the game of the start screen, and is right for each", async (t) => {
  const page = await openWeb(t);
  await page.press("lessons");
  await page.press("help");
  const help = () => page.text('[data-screen="help"]');
  assert.match(await help(), /Hitting and the bar/);
  for (const [variant, topic] of [
    ["mahbousa", "mother"],
    ["tawla31", "runner"],
  ]) {
    await page.press("variant", variant);
    await page.appears(`[data-topic="${topic}"]`);
    assert.doesNotMatch(await help(), /\b(hit\w*|bar|doubling)\b/i);
  }
});

test("the app has the privacy statement, and the notices of what it is built with", async (t) => {
  const page = await openWeb(t);
  await page.press("settings");
  await page.press("about");
  await at(page, "about");
  const statement = readFileSync(new URL("../../PRIVACY.md", import.meta.url), "utf8").match(/(?<=^- ).*/gm);
  assert.deepEqual(
    await page.run(() => [...document.querySelectorAll("[data-privacy]")].map((line) => line.textContent)),
    statement,
  );

  assert.doesNotMatch(await page.filesInUse(), /NoticesScreen/);
  await page.press("notices");
  const notices = await page.text(".licences");
  assert.match(await page.filesInUse(), /NoticesScreen/);
  for (const work of ["preact", "serde", "tauri", "el-messiri", "SIL OPEN FONT LICENSE", "Kazaross"]) {
    assert.ok(notices.includes(work), work);
  }
});
