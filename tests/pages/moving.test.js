// Moving checkers by finger, and the board that they move on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { changeSettings, openWith31 } from "../support/play.js";
import { panel, playOn, point, showTable, sitDown } from "../support/table.js";
import { openWeb } from "../support/web.js";

test("both sides tap, drag, hit, enter and undo", async (t) => {
  const page = await openWeb(t);
  for (const near of ["white", "black"]) {
    for (const direction of ["anticlockwise", "clockwise"]) {
      await t.test(`seen from ${near}, ${direction}`, async () => {
        await page.resize(390, 844);
        await changeSettings(page, { direction });
        const table = await sitDown(page, { near, dice: "real" });
        await table.enterDice(4, 3);
        await table.tapPoint(13);
        await table.tapPoint(21);
        await table.press("undo");
        assert.deepEqual([await table.mine(9), await table.mine(21), await table.mine(24)], [1, 0, 2]);
        await table.drag(24, 21);
        await table.press("confirm");

        await page.resize(844, 390);
        await table.turn([6, 2], [24, 16]);
        assert.match(await page.text("[data-last-play]"), /\*/);
        assert.equal(await page.count("main.play .arrow.trail .shaft"), 2);

        await table.enterDice(6, 5);
        await page.tap(point(13));
        assert.equal(await page.text(".status.warning"), "Enter from the bar first");
        await table.tapPoint(25);
        assert.deepEqual([await table.mine(25), await table.mine(20)], [0, 1]);
      });
    }
  }
});

test("the board", async (t) => {
  const page = await openWeb(t);

  await t.test("a swipe that begins on an empty point moves nothing", async () => {
    await openWith31(page);
    const table = await showTable(page);
    // A tap on the 21 would call a checker there from the 24, and the 7 lies beside two stacks.
    await page.drag(point(21), point(16));
    await page.drag(point(7), point(5));
    await table.tapPoint(13);
    assert.deepEqual(
      (await page.view()).game.turn.played.map(({ from, to }) => [from, to]),
      [[13, 10]],
    );
  });

  await t.test("dragging a checker that cannot move says why", async () => {
    const table = await playOn(page, { dice: [6, 5], white: { 25: 1, 24: 1, 13: 5, 8: 3, 6: 5 } });
    await page.drag(point(13), point(7));
    assert.equal(await page.text(".status.warning"), "Enter from the bar first");
    assert.deepEqual([await table.mine(13), await table.mine(25)], [5, 1]);
  });

  await t.test("quick taps each move the checker that is there by then", async () => {
    const table = await playOn(page, { dice: [1, 1] });
    const spot = await page.spot(point(6));
    for (let taps = 0; taps < 4; taps++) await page.tap(spot);
    await table.settled(({ buttons }) => buttons.includes("confirm"));
    assert.deepEqual([await table.mine(6), await table.mine(5)], [1, 4]);
  });

  await t.test("“Which way?” draws and numbers both ways, and a tap on a number takes that way", async () => {
    const table = await playOn(page, { dice: [4, 2], black: { 24: 1, 21: 1, 13: 5, 8: 3, 6: 5 } });
    await table.drag(8, 2);
    await page.appears(panel("route"));
    const drawn = await page.run(() =>
      [...document.querySelectorAll("main.play [data-badge]")].map((badge) => {
        const tone = badge.classList.contains("good") ? "good" : "other";
        const button = document.querySelector(`[data-action="route"] .${tone}`).closest("button");
        const arrows = document.querySelectorAll(`main.play .arrow.${tone} .shaft`).length;
        return [badge.dataset.badge, arrows, button.textContent.replace(badge.textContent, "").replace(/[^\w :]/g, "")];
      }),
    );
    assert.deepEqual(drawn.sort(), [
      ["4", 2, "Via 4: hit"],
      ["6", 2, "Via 6"],
    ]);
    await table.tapPoint(4);
    assert.equal((await page.view()).game.board.sides.black.bar, 1);
  });

  await t.test("each café game says why a checker is dimmed, and a pin wears a lock", async () => {
    const refused = async (number) => {
      await page.tap(point(number));
      return page.text(".status.warning");
    };
    let table = await sitDown(page, { variant: "tawla31", dice: "real" });
    await table.enterDice(2, 1);
    await table.enterDice(6, 5);
    await table.tapPoint(24);
    assert.equal(await refused(24), "Your first checker runs alone until home");

    table = await sitDown(page, { variant: "mahbousa", dice: "real" });
    await table.enterDice(2, 1);
    await table.turn([5, 5], [24, 4]);
    await table.turn([3, 1], [24, 21], [24, 23]);
    assert.equal(await page.count("main.play .checker.pinned"), 1);
    await table.enterDice(2, 1);
    assert.equal(await refused(4), "That checker is pinned");
  });

  await t.test("a canvas that has lost its picture is painted again", async () => {
    const wipe = (event) =>
      page.run((event) => {
        for (const canvas of document.querySelectorAll("main.play canvas")) {
          canvas.getContext("2d").reset();
          if (event) canvas.dispatchEvent(new Event(event, { bubbles: event === "visibilitychange" }));
        }
      }, event);
    const painted = () =>
      page.until("the wood", () =>
        [...document.querySelectorAll("main.play canvas")].every(
          (canvas) => canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0,
        ),
      );
    const table = await showTable(page);
    await painted();
    for (const event of ["contextrestored", "visibilitychange"]) {
      await wipe(event);
      await painted();
    }
    // WebKit drops the picture of a hidden canvas without a word.
    await table.menu("settings");
    await page.appears('[data-screen="settings"]');
    await page.rested();
    await wipe(null);
    await page.press("back");
    await painted();
  });
});

test("Arabic turns the text round, but not the board or a move", async (t) => {
  const page = await openWeb(t);
  const table = await sitDown(page, { dice: "real" });
  await table.turn([3, 1], [8, 5], [6, 5]);
  const before = await page.spot(point(1));
  await changeSettings(page, { language: "ar", digits: "eastern" });
  await page.catchUp();
  await page.appears('html[dir="rtl"]');

  assert.deepEqual(await page.spot(point(1)), before);
  const leftToRight = await page.run(() =>
    [...document.querySelectorAll("[data-last-play] .play-text > *")].map(({ firstChild: text }) => {
      const placed = [...text.data].map((character, index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return { character, x: range.getBoundingClientRect().x };
      });
      const shown = placed.filter(({ character }) => /[٠-٩/ -]/.test(character)).sort((a, b) => a.x - b.x);
      return shown.map(({ character }) => character).join("");
    }),
  );
  assert.deepEqual(leftToRight, ["٣-١", "٨/٥ ٦/٥"]);
});
