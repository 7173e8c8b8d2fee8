import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp } from "../support/app.js";
import { Page, action, quickPage } from "../support/page.js";
import { openWith31 } from "../support/play.js";
import { until } from "../support/wait.js";

const other = (player) => (player === "white" ? "black" : "white");

test("a first launch speaks the system's language, or else Arabic", async (t) => {
  for (const [language, expected] of Object.entries({ en: "en ltr", ar: "ar rtl", fr: "ar rtl" })) {
    await t.test(language, async (t) => {
      const app = await openApp(t, { language });
      assert.equal(await app.run(() => `${document.documentElement.lang} ${document.dir}`), expected);
    });
  }
});

test("a first launch reaches the first roll in two taps", async (t) => {
  const app = await openApp(t);
  const page = new Page(app);
  await page.tap(action("play"));
  await page.press("roll");
  const { report } = await app.send({ type: "check_dice", id: (await app.view()).game.id });
  assert.ok(report.seals[0].rolls.length > 0);
});

test("a checker is dragged over both dice, and taken back", async (t) => {
  const app = await openApp(t);
  await openWith31(app);
  const page = await quickPage(app);
  const start = await page.table();
  assert.equal((await page.drag(13, 9)).pips.white, 163);
  await page.press("undo");
  assert.deepEqual((await page.press("undo")).checkers, start.checkers);
});

test("a double is taken, and the redouble dropped", async (t) => {
  const app = await openApp(t);
  const page = await quickPage(app);
  await page.startMatch({ variant: "standard", length: 7, opponent: "person" });
  const double = async () => {
    const { toAct } = await page.playUntil((table) => table.buttons.includes("double"));
    await page.press("double");
    assert.equal((await page.press("confirm-double")).panel, "doubled");
    return toAct;
  };

  const doubler = await double();
  await page.press("take");
  assert.deepEqual((await app.view()).game.cube, { value: 2, owner: other(doubler) });

  assert.equal(await double(), other(doubler));
  await page.press("drop");
  const { panel, score } = await page.press("confirm-drop");
  assert.equal(panel, "game-over");
  assert.deepEqual(score, { [doubler]: 0, [other(doubler)]: 2 });
});

for (const ending of ["close", "kill"]) {
  test(`after a ${ending}, a half-played turn and a pending double are as they were left`, async (t) => {
    const app = await openApp(t, { language: "ar" });
    const page = await quickPage(app);
    await page.startMatch({ variant: "standard", length: 5, opponent: "person" });
    const restart = async () => {
      const [table, view] = [await page.table(), await app.view()];
      await app[ending]();
      await app.launch();
      assert.deepEqual(await page.table(), table);
      assert.deepEqual(await app.view(), view);
    };

    await page.playUntil((table) => table.buttons.includes("undo"));
    await restart();
    assert.deepEqual((await page.press("undo")).pips, { white: 167, black: 167 });

    await page.playUntil((table) => table.buttons.includes("double"));
    await page.press("double");
    await page.press("confirm-double");
    await restart();
    assert.equal((await page.press("take")).phase, "to_roll");
  });
}

test("the computer waits while the window is hidden, and then plays on", async (t) => {
  const app = await openApp(t);
  const page = await quickPage(app);
  await page.startMatch({ variant: "standard", length: 1 });
  await page.playUntil((table) => table.buttons.includes("confirm"));
  const window = await app.window();
  await app.desktop.xdotool("windowminimize", "--sync", window);
  await until("the page to be hidden", () => app.run(() => document.hidden));

  // The turn ends while nobody watches. With animation off, a page that played on would do so at once.
  const { revision } = await app.view();
  await app.run(() => document.querySelector('[data-action="confirm"]').click());
  await until("the computer's turn", () => app.run(() => document.querySelector("main.play").dataset.auto !== ""));
  await app.run(() => new Promise((resolve) => setTimeout(resolve, 100)));
  assert.equal((await app.view()).revision, revision + 1);

  await app.desktop.xdotool("windowactivate", "--sync", window);
  assert.equal((await page.table()).toAct, "white");
});

test("Back closes a sheet, and then a screen", async (t) => {
  const app = await openApp(t);
  const page = await quickPage(app);
  await page.startMatch({ variant: "nardy", length: 5 });
  await page.tap(action("menu"));
  for (const layer of ['[data-sheet="menu"]', '[data-screen="play"]']) {
    await page.text(layer);
    await app.run(() => history.back());
    await until(`${layer} to close`, () => app.run((layer) => !document.querySelector(layer), layer));
  }
  await page.tap(action("play"));
  assert.equal((await page.table()).phase, "opening");
});
