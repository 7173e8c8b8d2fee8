import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { App } from "./app.mjs";
import { coachTour } from "./coach-tour.mjs";
import { layoutFlaws } from "./flaws.mjs";
import { tour } from "./tour.mjs";

const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
];
/** A folder to keep a picture of every screen at every size in. */
const SCREENSHOTS = process.env.SCREENSHOTS;

/** Tours the app, and looks at each screen in every size. */
async function inspect(label, options, sizes) {
  const flaws = [];
  for (const walk of [tour, coachTour]) {
    await App.run(options, (app) =>
      walk(app, async (name) => {
        for (const [width, height] of sizes) {
          await app.resize(width, height);
          const where = `${label}-${width}x${height}-${name}`;
          flaws.push(...(await app.page.evaluate(layoutFlaws)).map((flaw) => `${where}: ${flaw}`));
          if (SCREENSHOTS) await app.page.screenshot({ path: join(SCREENSHOTS, `${where}.png`) });
        }
      }),
    );
  }
  assert.deepEqual(flaws, []);
}

for (const locale of ["ar", "en"]) {
  test(`nothing is clipped, overlapping or too small in ${locale}`, () => inspect(locale, { locale }, SIZES));

  test(`nothing is clipped or overlapping at 200% text in ${locale}`, () =>
    inspect(`${locale}-large`, { locale, args: ["--disable-gpu", "--blink-settings=defaultFontSize=32"] }, [
      [390, 844],
      [844, 390],
    ]));
}

test("Arabic turns the text round, but not the board or a move", () =>
  App.run({ locale: "en" }, async (app) => {
    await app.startScripted("standard");
    await app.turn([3, 1], [8, 5], [6, 5]);
    const before = await app.centre(1);
    await app.press("menu");
    await app.settings({ language: "ar", digits: "eastern" });

    assert.equal(await app.page.getAttribute("html", "dir"), "rtl");
    assert.deepEqual(await app.centre(1), before);
    const leftToRight = await app.find("[data-last-play] > :is(b, span:last-child)").evaluateAll((parts) =>
      parts.map(({ firstChild: text }) => {
        const placed = [...text.data].map((character, index) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + 1);
          return { character, x: range.getBoundingClientRect().x };
        });
        const shown = placed.filter(({ character }) => /[٠-٩/ -]/.test(character));
        return shown
          .sort((a, b) => a.x - b.x)
          .map(({ character }) => character)
          .join("");
      }),
    );
    assert.deepEqual(leftToRight, ["٣-١", "٨/٥ ٦/٥"]);
  }));
