import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { App } from "./app.mjs";
import { coachTour } from "./coach-tour.mjs";
import { tour } from "./tour.mjs";

for (const [locale, colorScheme] of [
  ["ar", "light"],
  ["en", "dark"],
]) {
  test(`axe finds nothing on any screen: ${locale}, ${colorScheme}`, async () => {
    const found = [];
    for (const walk of [tour, coachTour]) {
      await App.run({ locale, colorScheme }, async (app) => {
        await app.page.evaluate(axe.source);
        // Axe cannot judge contrast against a gradient, so the page gets the gradient's edge colour alone.
        await app.page.evaluate(() => (document.body.style.backgroundImage = "none"));
        await walk(app, async (name) => {
          const { violations } = await app.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
          found.push(
            ...violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target).join("; ")}`),
          );
        });
      });
    }
    assert.deepEqual(found, []);
  });
}
