import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { openApp } from "../support/app.js";
import { answerDialog } from "../support/dialog.js";
import { action, quickPage } from "../support/page.js";
import { until } from "../support/wait.js";
import { MATCH_FILE } from "./sample.js";

const FRONT = '.layer[aria-hidden="false"]';
const point = (number) => `${FRONT} [data-point="${number}"]`;

async function openCoach(t) {
  const app = await openApp(t);
  await app.changeSettings({ language: "en" });
  const page = await quickPage(app);
  const coach = async (command) => (await app.send({ type: "coach", command })).report;
  const shows = (selector, pattern = /^/) =>
    until(`${selector} to show ${pattern}`, async () => pattern.test(await page.text(`${FRONT} ${selector}`)));
  return { app, page, coach, shows, inHome: (name) => path.join(app.desktop.home, name) };
}

test("from a file to a review, a puzzle and a file again", async (t) => {
  const { app, page, coach, shows, inHome } = await openCoach(t);
  const choose = async (name, value, file) => {
    await page.tap(action(name, value));
    await answerDialog(app, inHome(file));
  };
  await page.tap(action("coach"));

  await t.test("a file with an illegal move is refused with its line", async () => {
    fs.writeFileSync(inHome("broken.mat"), MATCH_FILE.replace("24/13", "24/12"));
    await choose("import", undefined, "broken.mat");
    await shows("[data-cause]", /^Line 8: .*24\/12/);
    assert.deepEqual((await coach({ type: "list", before: null })).matches, []);
    await page.tap(action("ok"));
  });

  await t.test("a UTF-16 file is imported and reviewed", async () => {
    fs.writeFileSync(inHome("match.txt"), `\ufeff${MATCH_FILE.replaceAll("\n", "\r\n")}`, "utf16le");
    await choose("import", undefined, "match.txt");
    await shows('[data-pending="false"]', /عبد الرحمن.*14 March 2025/s);
    await shows('[data-figure="blunders"]', /^[1-9]/);
    await page.tap(action("side", "white"));
    await shows(`${action("side", "white")}[aria-pressed="true"]`);
  });

  await t.test("the review shows the better play, and looks deeper on request", async () => {
    await page.tap(action("replay"));
    await shows("[data-better]", /8.*5.*6.*5/);
    await page.tap(action("analyse"));
    await page.tap(action("depth", "deep"));
    await shows('[data-depth="deep"] h2', /^Best.*8.*5.*6.*5/);
    await page.tap(action("back"));
    await page.tap(action("next"));
    await shows(".notes h2", /Noor/);
    await page.tap(action("back"));
  });

  await t.test("what is exported reads back with the same names and score", async () => {
    for (const format of ["mat", "sgf"]) {
      await choose("export", format, `out.${format}`);
      const bytes = await until(
        "the file",
        () => fs.existsSync(inHome(`out.${format}`)) && fs.readFileSync(inHome(`out.${format}`), "base64"),
      );
      const { summary } = (await coach({ type: "import", bytes })).review;
      assert.deepEqual([summary.options.names.black, summary.score], ["Noor", { white: 2, black: 0 }]);
    }
    await page.tap(action("back"));
  });

  await t.test("the blunder comes back as a puzzle", async () => {
    await page.tap(action("practice"));
    await shows('[data-point="8"][data-marks~="movable"]');
    for (const [made, from] of [8, 6].entries()) {
      await page.tap(point(from));
      const moved = `[data-point="5"][data-mine="${made + 1}"]`;
      // On a busy machine a tap can last long enough to be a hold, which selects.
      await shows(`:is(${moved}, [data-marks~="selected"])`);
      if (!(await app.run((moved) => document.querySelector(moved) !== null, moved))) await page.tap(point(5));
      await shows(moved);
    }
    await page.tap(action("confirm"));
    await shows(".notes", /Right.*comes back in 1 day/s);
    await page.tap(action("back"));
  });

  await t.test("a backup brings the review and the progress to another device", async (t) => {
    await page.tap(action("back"));
    await page.tap(action("settings"));
    await choose("back-up", undefined, "all.backup");
    await until(
      "the backup",
      async () => (await page.text(".toast")) === "Saved." && fs.existsSync(inHome("all.backup")),
    );

    const other = await openCoach(t);
    await other.page.tap(action("settings"));
    await other.page.tap(action("restore"));
    await answerDialog(other.app, inHome("all.backup"));
    await other.page.tap(action("yes"));
    await until("the restore", async () => /3 matches added/.test(await other.page.text(".toast")));
    await other.page.tap(action("back"));
    await other.page.tap(action("coach"));
    await other.page.tap(action("progress"));
    await other.shows('[data-matches="1"]', /^PR \d/);

    await other.page.tap(action("back"));
    await other.page.tap(action("match", 1));
    await other.page.tap(action("delete"));
    await other.page.tap(action("yes"));
    await until("the deletion", async () => (await other.coach({ type: "list", before: null })).matches.length === 2);
  });
});

test("the editor", async (t) => {
  const { app, page, shows } = await openCoach(t);
  await page.tap(action("coach"));
  await page.tap(action("editor"));

  await t.test("explains an impossible position, and analyses a possible one", async () => {
    await page.tap(action("position-menu"));
    await page.tap(action("clear"));
    await page.tap(point(6));
    await shows("[data-fault]", /Black has no checker/);
    await page.tap(action("tool", "black"));
    await page.tap(point(1));
    await shows('[data-point="1"][data-mine="1"]');
    await page.tap(action("analyse"));
    // One checker on the 6-point is off in 27 rolls of 36.
    await shows('[data-depth="quick"]', /Double.*Wins \W*75\.0%/s);
    await page.tap(action("back"));
  });

  await t.test("takes a pasted XGID, and gives its GNU Backgammon ID", async () => {
    await page.tap(action("position-menu"));
    await page.tap(action("paste"));
    await page.tap(action("id"));
    await app.desktop.xdotool("type", "XGID=-aa---EBB---dDa--c-e----B-:0:0:1:16:0:0:3:0:8");
    await until("the typing", () => app.run(() => document.querySelector('[data-action="id"]').value.endsWith(":8")));
    await page.tap(action("load"));
    await page.tap(action("position-menu"));
    await page.tap(`${action("copy-gnubg")}[data-value^="4HPkASjg2+ABMA:"]`);
    await until("the copy", async () => (await page.text(".toast")) === "Copied.");
  });

  await t.test("plays on from its position", async () => {
    await page.tap(action("position-menu"));
    await page.tap(action("play-on"));
    await page.tap(action("start"));
    const game = await until("the match", async () => (await app.view()).game);
    assert.deepEqual(
      game.turn.dice.map(({ face }) => face),
      [6, 1],
    );
    await shows('main[data-phase="to_move"]');
  });
});
