import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { MATCH_FILE } from "../coach/sample.js";
import { App } from "./app.mjs";
import { chooseFile } from "./coach-tour.mjs";

const reviewed = (app) => app.find('[data-pending="false"]').waitFor({ timeout: 120_000 });

async function download(app, action, value) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(action, value)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

async function pasteId(app, id) {
  await app.press("coach");
  await app.press("editor");
  await app.press("position-menu");
  await app.press("paste");
  await app.find('[data-action="id"]').fill(id);
  await app.press("load");
  await app.at("editor");
}

for (const variant of ["nardy", "mahbousa", "tawla31"]) {
  test(`${variant}: a hint is played, reviewed, rolled out and exported`, () =>
    App.run({}, async (app) => {
      await app.press("coach");
      await app.press("editor");
      await app.press("terms");
      await app.press("variant", variant);
      await app.find(`[data-action="variant"][data-value="${variant}"][aria-pressed="true"]`).waitFor();
      await app.press("moment", "move");
      await app.control("first-die").waitFor();
      await app.press("done");
      // With a checker home and another on its way, every game has a choice of plays.
      for (const to of [5, 19]) {
        await app.drag(24, to);
        await app.find(`[data-point="${to}"][data-mine="1"]`).waitFor();
      }
      await app.press("position-menu");
      await app.press("play-on");
      await app.press("opponent", "person");
      await app.press("start");
      await app.at("play");

      await app.press("menu");
      await app.press("hint");
      await app.at("hint");
      const best = (await app.find("[data-panel] h2").textContent()).replace("Best: ", "");
      await app.change(() => app.press("play-hint"));
      await app.change(() => app.press("confirm"));
      assert.ok((await app.find("[data-last-play]").first().textContent()).endsWith(best));

      await app.press("menu");
      await app.press("end-match");
      await app.change(() => app.press("yes"));
      await app.press("review");
      await reviewed(app);
      assert.equal(await app.find('[data-action="export"]').count(), 1);
      assert.equal(JSON.parse((await download(app, "export", "tawla")).text).rules.variant, variant);
      await app.press("replay");
      await app.press("analyse");
      await app.press("depth", "rollout");
      await app.press("stop");
      await app.find('[data-depth="quick"] [data-equity]').waitFor();
    }));
}

test("a rollout gives each play's standard error", () =>
  App.run({}, async (app) => {
    await pasteId(app, "XGID=-AAAAAA------------bbb----:0:0:1:65:0:0:0:0:8");
    await app.press("analyse");
    await app.press("depth", "rollout");
    assert.match(await app.find('[data-depth="rollout"] [data-equity]').textContent(), /±/);
  }));

test("a cube puzzle's answers keep their order, whichever is right", () =>
  App.run({}, async (app) => {
    await app.press("coach");
    const answers = {};
    // The last roll, which wins 23 times in 36 from the first position and always from the second.
    for (const [board, wrong] of [
      ["-A---A------------------a-", "drop"],
      ["-B----------------------a-", "take"],
    ]) {
      await app.press("back");
      await pasteId(app, `XGID=${board}:0:0:1:D:0:0:0:0:8`);
      await app.press("position-menu");
      await app.press("play-on");
      await app.press("opponent", "person");
      await app.press("start");
      await app.press(wrong);
      if (wrong === "drop") await app.press("confirm-drop");
      await app.page.waitForSelector('main.play:not([data-phase="doubled"])');
      await app.press("menu");
      await app.press("end-match");
      await app.change(() => app.press("yes"));
      await app.press("review");
      await reviewed(app);
      await app.press("back");
      await app.press("leave");

      await app.press("coach");
      await app.press("practice");
      await app.control("answer").waitFor();
      answers[wrong] = await app.find('[data-action="answer"]').allTextContents();
      await app.press("answer", wrong === "drop" ? "take" : "drop");
      await app.find('[data-right="true"]').waitFor();
      await app.press("back");
    }
    assert.deepEqual(answers, { drop: ["Drop", "Take"], take: ["Drop", "Take"] });
  }));

test("files come in through the browser's chooser and leave as downloads", async () => {
  let backup;
  await App.run({}, async (app) => {
    await app.press("coach");
    await chooseFile(app, "import", "large.mat", " ".repeat((16 << 20) + 1));
    assert.match(await app.find("[data-cause]").textContent(), /larger than 16 MB/);
    await app.press("ok");
    await chooseFile(app, "import", "match.mat", MATCH_FILE.replace("Noor", "<b>Noor</b>"));
    await reviewed(app);
    assert.equal(await app.find(".result .name").last().textContent(), "<b>Noor</b>");
    const { name, text } = await download(app, "export", "mat");
    assert.match(name, /^2025-03-14 .*\.mat$/);
    assert.match(text, /5 point match/);
    await app.page.reload();
    await app.press("settings");
    backup = await download(app, "back-up");
  });
  await App.run({}, async (app) => {
    await app.press("settings");
    await chooseFile(app, "restore", backup.name, backup.text);
    await app.press("yes");
    await app.page.getByText("1 match added").waitFor();
    await app.press("back");
    await app.press("coach");
    await app.press("match");
    await app.at("review");
    assert.equal(await app.find("[data-pending]").getAttribute("data-pending"), "false");
  });
});

test("the computer, the tutor and a review in the background share the one thinking worker", () =>
  App.run({}, async (app) => {
    await app.settings({ speed: "instant", tutor: true });
    await app.press("coach");
    await chooseFile(app, "import", "match.mat", MATCH_FILE);
    await app.at("review");
    await app.press("back");
    await app.press("back");
    await app.press("play");
    await app.at("play");
    const next = ["go-on", "take", "accept", "next-game", "rematch", "roll", "confirm"]
      .map((action) => `[data-action="${action}"]:not(:disabled)`)
      .join();
    for (let turns = 0; turns < 5;) {
      await app.page.waitForSelector('main.play[data-auto=""]');
      const { revision } = await app.state();
      const [action] = await app.find(`:is(${next})`).evaluateAll((all) => all.map(({ dataset }) => dataset.action));
      if (action) await app.press(action);
      else await app.tap(await app.find('[data-marks~="movable"]').first().getAttribute("data-point"));
      const warned = action === "go-on" ? "" : ', [data-panel="tutor"]';
      await app.page.waitForSelector(`main.play:not([data-revision="${revision}"])${warned}`);
      turns += Number(action === "confirm");
    }
    await app.press("menu");
    await app.press("leave");
    await app.press("coach");
    await app.find('[data-action="match"]:not(:has-text("reviewing"))').click();
    await app.at("review");
    assert.equal(await app.find("[data-pending]").getAttribute("data-pending"), "false");
  }));
