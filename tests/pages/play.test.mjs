import assert from "node:assert/strict";
import { test } from "node:test";
import { App } from "./app.mjs";

/** Taps one spot again and again, first quickly and then slowly enough to outlast the guard. */
async function hammer(app, control) {
  const spot = await app.middleOf(control);
  for (const pause of [0, 60, 120, 250, 600, 600, 600, 600]) {
    await app.page.waitForTimeout(pause);
    await app.page.mouse.click(...spot);
  }
}

for (const colour of ["white", "black"]) {
  for (const direction of ["anticlockwise", "clockwise"]) {
    test(`both sides tap, drag, hit, enter and undo, seen from ${colour}, ${direction}`, () =>
      App.run({}, async (app) => {
        await app.settings({ direction });
        await app.startScripted("standard", { colour });
        await app.dice(4, 3);
        await app.change(() => app.tap(13));
        await app.change(() => app.tap(21));
        await app.change(() => app.press("undo"));
        assert.deepEqual([await app.mine(9), await app.mine(21), await app.mine(24)], [1, 0, 2]);
        await app.change(() => app.drag(24, 21));
        await app.change(() => app.press("confirm"));

        await app.resize(844, 390);
        await app.turn([6, 2], [24, 16]);
        assert.match(await app.find("[data-last-play]").textContent(), /\*/);
        assert.equal(await app.find(".arrow.trail .shaft").count(), 2);

        await app.dice(6, 5);
        await app.tap(13);
        await app.find(".status.warning").waitFor();
        assert.equal(await app.status(), "Enter from the bar first");
        await app.change(() => app.tap(25));
        assert.deepEqual([await app.mine(25), await app.mine(20)], [0, 1]);
      }));
  }
}

test("a run of taps in one place never doubles, drops or resigns", () =>
  App.run({}, async (app) => {
    await app.startScripted("standard");
    await app.turn([3, 1], [8, 5], [6, 5]);
    const unchanged = async (control) => {
      const { revision } = await app.state();
      await hammer(app, control);
      assert.equal((await app.state()).revision, revision);
      while (await app.page.locator('[data-sheet], [data-panel^="ask"]').count())
        await app.page.keyboard.press("Escape");
    };
    const asleep = await app.control("double").evaluate((double) => {
      double.click();
      const agree = document.querySelector('[data-action="confirm-double"]');
      agree.click();
      return agree.ariaDisabled;
    });
    assert.equal(asleep, "true");
    await app.press("cancel");
    await unchanged(app.control("double"));
    await app.press("menu");
    await unchanged(app.control("resign"));
    await app.press("double");
    await app.change(() => app.press("confirm-double"));
    await unchanged(app.control("drop"));
    assert.equal((await app.state()).phase, "doubled");
  }));

test("Back closes a question, a sheet and a screen, one at a time, also after a reload", () =>
  App.run({}, async (app) => {
    const back = () => app.page.evaluate(() => history.back());
    await app.startScripted("standard");
    await app.turn([3, 1], [8, 5], [6, 5]);
    await app.press("double");
    await app.at("ask-double");
    await back();
    await app.press("menu");
    await app.press("settings");
    await app.at("settings");
    await back();
    await app.press("menu");
    await app.page.reload();
    await app.at("play");
    await app.page.waitForFunction(() => history.state?.depth === 1);
    await back();
    await app.at("home");
  }));

test("each café game says why a move is dimmed, and a pin wears a lock", () =>
  App.run({}, async (app) => {
    const refused = async (point) => {
      await app.tap(point);
      await app.find(".status.warning").waitFor();
      return app.status();
    };
    const leave = async () => {
      await app.press("menu");
      await app.press("leave");
    };
    await app.startScripted("tawla31");
    await app.dice(2, 1);
    await app.dice(6, 5);
    await app.change(() => app.tap(24));
    assert.equal(await refused(24), "Your first checker runs alone until home");
    await leave();

    await app.startScripted("mahbousa");
    await app.dice(2, 1);
    await app.turn([5, 5], [24, 4]);
    await app.turn([3, 1], [24, 21], [24, 23]);
    assert.equal(await app.find(".checker.pinned").count(), 1);
    await app.dice(2, 1);
    assert.equal(await refused(4), "That checker is pinned");
  }));

test("the computer waits while the page is hidden, and nothing animates when it is a person's turn", () =>
  App.run({ reducedMotion: "no-preference" }, async (app) => {
    const setHidden = (hidden) =>
      app.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await app.press("game", "standard");
    await app.press("more");
    await app.press("real-dice");
    await app.press("start");
    await app.press("face", 1);
    await app.press("face", 3);
    await setHidden(true);
    await app.press("enter-dice");
    await app.page.waitForSelector('main.play[data-auto="computer"]');
    await app.page.waitForTimeout(2000);
    assert.equal((await app.state()).toAct, "black");

    await app.change(() => setHidden(false));
    assert.equal((await app.state()).toAct, "white");
    await app.page.waitForFunction(() => document.getAnimations().length === 0);
  }));

test("a roll with no legal move is shown, explained and passed", () =>
  App.run({}, async (app) => {
    await app.startScripted("standard");
    await app.turn([4, 3], [13, 9], [24, 21]);
    await app.turn([6, 2], [24, 16]);
    const shown = app.page.waitForFunction(() => {
      const play = document.querySelector('main.play[data-auto="pass"]');
      return (
        play && [play.querySelector("[data-status]").textContent, play.querySelectorAll(".throw.near .die").length]
      );
    });
    await app.dice(6, 6);
    const [status, dice] = await (await shown).jsonValue();
    assert.match(status, /White\W* has no legal move/);
    assert.equal(dice, 4);
    assert.equal((await app.state()).toAct, "black");
    assert.match(await app.find("[data-last-play]").textContent(), /6\W+6\W+no move/);
  }));

test("a click counts once when the screen is redrawn under it", () =>
  App.run({}, async (app) => {
    await app.startScripted("standard");
    await app.control("face", 3).hover();
    await app.page.evaluate(() => addEventListener("pointerdown", ({ target }) => (window.pressed = target)));
    await app.page.mouse.down();
    // As when the click itself brings the window to the front.
    await app.page.evaluate(() => dispatchEvent(new Event("focus")));
    await app.page.waitForFunction(() => !window.pressed.isConnected);
    await app.page.mouse.up();
    assert.equal(await app.find('[data-action="enter-dice"] .die').count(), 1);
  }));
