import assert from "node:assert/strict";
import { test } from "node:test";
import { App } from "./app.mjs";

const DESKTOP = { viewport: { width: 1024, height: 700 }, isMobile: false, hasTouch: false };

const HEARD = {
  en: [/You roll \d and \d/, /Computer\W* moves \d+ to \d+/, /wins? the match/],
  ar: [/رميت \d و\d/, /نقل \W*الحاسوب\W* من \d+ إلى \d+/, /بالمباراة/],
};
const POINT = {
  en: /^(Point \d+|Bar), .*white checker.*can move$/,
  ar: /^(الخانة \d+|الحاجز)، للأبيض .*يمكن التحريك$/,
};

const focused = (page, selector) => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);

/** Tabs to a control and presses Enter on it. */
async function key(app, action, value) {
  await app.control(action, value).waitFor();
  const selector = `[data-action="${action}"]${value ? `[data-value="${value}"]` : ""}`;
  for (let tabs = 0; !(await focused(app.page, selector)); tabs++) {
    assert.ok(tabs < 40, `Tab never reaches ${selector}`);
    await app.page.keyboard.press("Tab");
  }
  await app.page.keyboard.press("Enter");
}

for (const locale of ["en", "ar"]) {
  test(`a whole match is played by keyboard alone, and announced, in ${locale}`, () =>
    App.run({ ...DESKTOP, locale }, async (app) => {
      const { page } = app;
      await page.evaluate(() => {
        window.heard = [];
        const listen = (changes) =>
          changes.forEach(({ addedNodes }) => addedNodes.forEach((line) => window.heard.push(line.textContent)));
        new MutationObserver(listen).observe(document.querySelector("[data-announcer]"), { childList: true });
      });
      await key(app, "settings");
      await key(app, "speed", "instant");
      await page.keyboard.press("Escape");
      await key(app, "game", "standard");
      while ((await app.find('[data-output="length"]').getAttribute("data-value")) !== "1")
        await key(app, "length-down");
      await key(app, "start");
      await app.find('[data-action="roll"]:focus').waitFor();

      // From here the focus must always be on the next thing to do, so that Enter alone plays.
      for (let phase = "opening"; phase !== "game_over"; { phase } = await app.state()) {
        if (phase === "resigning") {
          await app.change(() => key(app, "decline"));
          continue;
        }
        if (await focused(page, "[data-point]")) {
          assert.match(await page.evaluate(() => document.activeElement.ariaLabel), POINT[locale]);
          await page.keyboard.press("Enter");
          await page.waitForSelector('[data-marks~="target"]:focus');
        }
        await app.change(() => page.keyboard.press("Enter"));
      }

      const heard = (await page.evaluate(() => window.heard)).join("\n");
      for (const line of HEARD[locale]) assert.match(heard, line);
      await app.change(() => key(app, "rematch"));
      assert.equal((await app.state()).phase, "opening");
    }));
}

test("the shortcuts enter dice, swap, undo and confirm", () =>
  App.run(DESKTOP, async (app) => {
    const press = (name) => app.change(() => app.page.keyboard.press(name));
    const step = async () => {
      await app.page.keyboard.press("Enter");
      await app.page.waitForSelector('[data-marks~="target"]:focus');
      await press("Enter");
    };
    await app.startScripted("standard");
    await app.page.keyboard.type("31");
    await press("c");
    await step();
    assert.equal(await app.mine(21), 1);
    await press("u");
    await app.page.keyboard.press("s");
    await app.find('[data-action="swap"] .die:first-child[data-value="1"]').waitFor();
    await step();
    assert.deepEqual([await app.mine(21), await app.mine(23)], [0, 1]);
    await step();
    await press("c");
    assert.equal((await app.state()).toAct, "black");
  }));

test("a point is never on the page without its name, not even before the board is measured", () =>
  App.run(DESKTOP, async (app) => {
    await app.page.evaluate(() => {
      window.unnamed = 0;
      const count = () => (window.unnamed += document.querySelectorAll("[data-point]:not([aria-label])").length);
      new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
    });
    await app.startScripted("standard");
    await app.find("[data-point][aria-label]").first().waitFor();
    assert.equal(await app.page.evaluate(() => window.unnamed), 0);
  }));
