import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp } from "../support/app.js";
import { action, quickPage } from "../support/page.js";

const panel = (name) => `[data-panel="${name}"]`;

test("hints and the tutor", async (t) => {
  const app = await openApp(t);
  await app.changeSettings({ language: "en", tutor: "mistake" });
  await app.newMatch({ real_dice: true, length: null });
  await app.send({ type: "enter_dice", dice: [3, 1] });
  const page = await quickPage(app);
  const arrows = (tone) => app.run((tone) => document.querySelectorAll(`main.play .arrow.${tone}`).length, tone);
  const lastPlay = async () => (await app.view()).game.last_play?.notation;

  await t.test("a hint draws the best play, with its chances", async () => {
    await page.tap(action("menu"));
    await page.tap(action("hint"));
    assert.match(await page.text(panel("hint")), /8.*5.*6.*5.*Wins.*%.*Equity/s);
    assert.equal(await arrows("good"), 2);
    await page.tap(action("dismiss-hint"));
  });

  await t.test("the tutor holds back a blunder, and looking again takes it back", async () => {
    await page.drag(6, 2);
    await page.tap(action("confirm"));
    assert.match(await page.text(panel("tutor")), /blunder/);
    await page.tap(action("look-again"));
    await page.table(({ panel, checkers }) => !panel && checkers.includes("6:5/0"));
    assert.equal(await lastPlay(), undefined);
  });

  await t.test("it shows the better play, which then passes without a word", async () => {
    await page.drag(6, 2);
    await page.tap(action("confirm"));
    await page.tap(action("show-better"));
    assert.match(await page.text(`${panel("correction")} [data-why]`), /5-point|shot/);
    assert.ok((await arrows("bad")) > 0);
    await page.tap(action("play-better"));
    await page.table(({ panel, buttons }) => !panel && buttons.includes("confirm"));
    await page.press("confirm");
    assert.equal(await lastPlay(), "8/5 6/5");
  });

  await t.test("a wrong double and a wrong drop are caught, and the player may go on", async () => {
    await page.press("double");
    await page.tap(action("confirm-double"));
    await page.tap(action("go-on"));
    await page.table(({ panel }) => panel === "doubled");
    await page.press("drop");
    await page.tap(action("confirm-drop"));
    await page.tap(action("show-better"));
    assert.match(await page.text(panel("correction")), /Take.*A take needs/s);
    await page.tap(action("go-on"));
    assert.equal((await page.table(({ phase }) => phase === "game_over")).score.black, 1);
  });

  await t.test("the stats mark the game as played with help", async () => {
    await page.tap(action("menu"));
    await page.tap(action("leave"));
    await page.tap(action("stats"));
    assert.equal(await page.text("[data-helped]"), "With help: 1 game");
  });
});
