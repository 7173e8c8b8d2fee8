import assert from "node:assert/strict";
import { test } from "node:test";
import { MATCH_FILE } from "../coach/sample.js";
import { LANDSCAPE, PORTRAIT } from "./chromium.mjs";
import { onPhone } from "./phone.mjs";

async function readyToMove(phone) {
  const tab = await phone.open();
  await tab.start();
  return [tab, await tab.playUntil((state) => state.movable.length > 0)];
}

test(
  "a whole match against the computer, by taps and drags, with the network cut",
  onPhone(async (phone) => {
    const tab = await phone.open();
    await tab.setSpeed("instant");
    await tab.start({ opponent: "computer", length: 1 });
    await tab.offlineReady();
    phone.host.cut = () => true;
    await tab.reload();

    let moves = 0;
    const move = (point) => (moves++ % 2 ? tab.drag(point) : tab.tapPoint(point));
    await tab.playUntil((state) => state.panel === "match-over", move);
    assert.ok(moves > 5);
    await tab.change(() => tab.press("rematch"));
    assert.equal((await tab.state()).phase, "opening");
  }),
);

test(
  "a cancelled touch puts the checker back, and the next drag works",
  onPhone(async (phone) => {
    const [tab, before] = await readyToMove(phone);
    const from = before.movable.at(-1);
    await tab.dragOver(from);
    assert.equal((await tab.state()).lifted, 1);
    await tab.touch("touchCancel");
    await tab.page.waitForSelector("main.play .held", { state: "detached" });
    assert.deepEqual(await tab.state(), before);

    await tab.change(() => tab.drag(from));
    assert.equal(Number((await tab.state()).revision), Number(before.revision) + 1);
  }),
);

test(
  "a button hears the tap that follows a flick across the board",
  onPhone(async (phone) => {
    const tab = await phone.open();
    await tab.start();
    const [from, to, roll] = [await tab.centre(13), await tab.centre(24), await tab.middle('[data-action="roll"]')];
    await tab.change(async () => {
      await tab.flick(from, to);
      await tab.page.touchscreen.tap(roll.x, roll.y);
    });
    assert.notEqual((await tab.state()).dice, "");
  }),
);

test(
  "a flick along a review's chart goes to its end, and a button hears the next tap",
  onPhone(async (phone) => {
    const tab = await phone.open();
    await tab.press("coach");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("import")]);
    await chooser.setFiles({ name: "match.mat", mimeType: "text/plain", buffer: Buffer.from(MATCH_FILE) });
    await tab.page.waitForSelector('[data-pending="false"]', { timeout: 120_000 });
    await tab.press("replay");
    const [chart, previous] = [await tab.middle(".timeline"), await tab.middle('[data-action="previous"]')];
    const stepsFromEnd = (steps) =>
      tab.page.waitForFunction((steps) => {
        const { max, value } = document.querySelector(".timeline input");
        return max - value === steps && document.querySelector('[data-action="next"]').disabled === !steps;
      }, steps);

    await tab.flick(chart, { x: PORTRAIT.width - 1, y: chart.y });
    await stepsFromEnd(0);
    await tab.page.touchscreen.tap(previous.x, previous.y);
    await stepsFromEnd(1);
  }),
);

test(
  "turning the phone in the middle of a drag moves nothing, and play goes on",
  onPhone(async (phone) => {
    const [tab, before] = await readyToMove(phone);
    const from = before.movable.at(-1);
    const to = await tab.dragOver(from);
    await tab.page.setViewportSize(LANDSCAPE);
    await tab.page.waitForSelector("main.play .board:not(.upright)");
    await tab.touch("touchMove", await tab.centre(to));
    await tab.touch("touchEnd");
    const after = await tab.state();
    assert.deepEqual([after.checkers, after.lifted], [before.checkers, 0]);

    await tab.change(() => tab.drag(from));
    assert.equal(Number((await tab.state()).revision), Number(before.revision) + 1);
  }),
);
