// The boards as the screen shows them: choosing one, its marks, its light and its motion.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BOARDS, everyGameOn, isDressed } from "../support/boards.js";
import { flawsOf } from "../support/flaws.js";
import { action } from "../support/page.js";
import { changeSettings, newMatch } from "../support/play.js";
import { playOn, showTable } from "../support/table.js";
import { newDevice } from "../support/web.js";

const BOARD = "main.play .board";

/** Runs in the page. The luminance of a screenshot's pixels within `reach` of each spot. */
async function luminancesAround(png, spots, reach) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
  pen.drawImage(picture, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return spots.map(({ x, y }) => {
    const { data } = pen.getImageData(Math.round(x) - reach, Math.round(y) - reach, reach * 2 + 1, reach * 2 + 1);
    const at = (index) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, share, part) => sum + share * linear(data[index * 4 + part]), 0);
    return Array.from({ length: data.length / 4 }, (_, index) => at(index));
  });
}

/** Runs in the page. The box of each match. */
function boxesOf(selector) {
  return [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect().toJSON());
}

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("the boards", async (t) => {
  const { host, open } = await newDevice(t, { size: [900, 620], touch: false });
  const page = await open();
  const seen = async (spots, reach = 0) =>
    page.run(luminancesAround, (await page.screenshot()).toString("base64"), spots, reach);
  const set = async (settings) => {
    await changeSettings(page, settings);
    await page.catchUp();
  };
  const shows = (name, where = "main.play") => page.until(`the ${name} board`, isDressed, where, name);
  const setStyle = (rule) =>
    page.run((rule) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rule);
      document.adoptedStyleSheets = [sheet];
    }, rule);
  await set({ auto_roll: false });

  await t.test("a game of backgammon loads no other board", async () => {
    await playOn(page, { dice: [3, 1] });
    await shows("walnut");
    const used = await page.filesInUse();
    assert.match(used, /checker-light/);
    assert.doesNotMatch(used, new RegExp(BOARDS.filter((name) => name !== "walnut").join("|")));
  });

  await t.test("each game opens on its own board, with no network too", async () => {
    await page.appears("html[data-offline-ready]");
    host.cut = () => true;
    await page.reload();
    for (const [variant, name] of Object.entries({ nardy: "armenian", mahbousa: "damascus", tawla31: "khatam" })) {
      await newMatch(page, { variant });
      await showTable(page);
      await shows(name);
    }
  });

  await t.test("a choice shows at once, holds for one game or for all, and is kept", async () => {
    await page.press("menu");
    await page.press("board");
    await page.press("board", "felt");
    await shows("felt", "[data-sheet]");
    await shows("felt");
    assert.deepEqual((await page.view()).settings.boards, { tawla31: "felt" });
    assert.deepEqual(await page.axe(), []);
    for (const size of [
      [320, 568],
      [568, 320],
      [900, 620],
    ]) {
      await page.resize(...size);
      assert.deepEqual(await flawsOf(page), []);
    }
    await page.press("board-everywhere");
    await page.appears(`${action("board-everywhere")}:disabled`);
    await playOn(page, { dice: [3, 1] });
    await shows("felt");
  });

  await t.test("on every board an arrow keeps 3:1 all along, and the dark theme dims the wood", async () => {
    // There are two ways from the 13 point to the 4, since one of them hits.
    const table = await playOn(page, { dice: [6, 3], black: { 24: 1, 18: 1, 13: 5, 8: 3, 6: 5 } });
    await table.drag(13, 4);
    await page.appears(`${BOARD} .arrow.good`);
    await page.rested();
    const edge = await page.run((board) => {
      const { x, y } = document.querySelector(board).getBoundingClientRect();
      const shaft = document.querySelector(`${board} .arrow.good .shaft`);
      const spots = Array.from({ length: 40 }, (_, step) =>
        shaft.getPointAtLength((shaft.getTotalLength() * step) / 40),
      );
      return spots.map((spot) => ({ x: x + spot.x, y: y + spot.y }));
    }, BOARD);
    const wood = middle((await page.run(boxesOf, `${BOARD} [data-point="3"]`))[0]);
    for (const name of BOARDS) {
      const lights = [];
      for (const theme of ["light", "dark"]) {
        await set({ ...everyGameOn(name), theme });
        await page.appears(`html[data-theme="${theme}"]`);
        await shows(name);
        const marked = await seen(edge, 3);
        await setStyle(".overlay { visibility: hidden }");
        const [light, ...under] = (await seen([wood, ...edge], 1)).map(mean);
        await setStyle("");
        const least = Math.min(
          ...marked.map((pixels, at) => Math.max(...pixels.map((pixel) => contrast(pixel, under[at])))),
        );
        assert.ok(least >= 3, `${name}, ${theme}: ${least}`);
        lights.push(light);
      }
      assert.ok(lights[1] < lights[0] * 0.8, `${name}: ${lights}`);
    }
    await set({ boards: {}, theme: "light" });
    await shows("walnut");
  });

  await t.test("a checker that cannot move keeps its colour, and nothing shows under the dice", async () => {
    await playOn(page, { dice: [5, 5] });
    await page.rested();
    const first = async (selector) => middle((await page.run(boxesOf, `${BOARD} ${selector}`))[0]);
    const spots = [await first(".checker.light.dimmed"), await first(".checker.light.movable")];
    const [dimmed, movable] = (await seen(spots, 3)).map(mean);
    assert.ok(contrast(dimmed, movable) < 1.03, `${dimmed} against ${movable}`);

    const dice = [await first('[data-dice="near"]')];
    await setStyle(".throw { visibility: hidden }");
    const under = await seen(dice, 20);
    await setStyle(".throw, .medallion { visibility: hidden }");
    assert.deepEqual(await seen(dice, 20), under);
    await setStyle("");
  });

  await t.test("in a tall window the board is turned or upright, and its buttons lie over no checker", async () => {
    await page.resize(320, 568);
    await playOn(page, { white: { 13: 5, 4: 5, 3: 5 }, black: { 13: 5, 4: 5, 3: 5 } });
    for (const upright of [false, true]) {
      await set({ upright });
      await page.appears(`${BOARD}${upright ? ".upright" : ".turned"}`);
      await page.rested();
      const [six, one] = await page.run(boxesOf, `${BOARD} :is([data-point="6"], [data-point="1"])`);
      assert.deepEqual([six.y === one.y, six.x === one.x], [upright, !upright]);
      const [button] = await page.run(boxesOf, action("board-roll"));
      const shared = (box, from, to) => Math.min(box[to], button[to]) - Math.max(box[from], button[from]);
      const checkers = await page.run(boxesOf, `${BOARD} .checker`);
      assert.deepEqual(
        checkers.filter((box) => shared(box, "left", "right") > 1 && shared(box, "top", "bottom") > 1),
        [],
      );
    }
  });

  await t.test("the guide names both homes, and nothing is drawn without it", async () => {
    assert.equal(await page.count(`${BOARD} .guide`), 0);
    await set({ guide: true });
    assert.equal(await page.text(`${BOARD} .home-sign.own`), "Your home");
    assert.equal(await page.text(`${BOARD} .home-sign.other`), "Their home");
    await set({ guide: false });
  });

  await t.test(
    "dice and checkers move by transform and opacity alone, and not at all if motion is reduced",
    async () => {
      /** The properties that are animated on the board during a roll and a move. */
      const animated = async () => {
        const table = await playOn(page, {});
        await page.rested();
        await page.run((selector) => {
          const board = document.querySelector(selector);
          window.moved = new Set();
          const note = () => {
            const frames = board.getAnimations({ subtree: true }).flatMap(({ effect }) => effect.getKeyframes());
            frames.flatMap(Object.keys).forEach((property) => window.moved.add(property));
          };
          new MutationObserver(note).observe(board, { subtree: true, childList: true, attributes: true });
        }, BOARD);
        const { movable } = await table.press("roll");
        await table.tapPoint(movable[0]);
        const properties = await page.run(() => [...window.moved]);
        return properties.filter((name) => !["offset", "computedOffset", "easing", "composite"].includes(name)).sort();
      };
      assert.deepEqual(await animated(), []);
      await page.devtools("Emulation.setEmulatedMedia", {
        features: [{ name: "prefers-reduced-motion", value: "no-preference" }],
      });
      assert.deepEqual(
        (await animated()).filter((name) => name !== "translate"),
        ["opacity", "transform"],
      );
    },
  );
});
