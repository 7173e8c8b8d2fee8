import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { openApp } from "../support/app.js";
import { Page } from "../support/page.js";
import { makeFivePoint, openWith31 } from "../support/play.js";

const file = (app, name) => path.join(app.desktop.saves, name);

/** The two copies of the state, the latest first. */
function copies(app) {
  const sequence = (copy) => JSON.parse(fs.readFileSync(copy, "utf8")).sequence;
  return ["state-a.json", "state-b.json"].map((name) => file(app, name)).sort((a, b) => sequence(b) - sequence(a));
}

/** Plays a turn and closes the app. Gives the game as it was before the last action, and after it. */
async function playAndClose(app) {
  await openWith31(app);
  const before = (await makeFivePoint(app)).game;
  const after = (await app.send({ type: "double" })).view.game;
  await app.close();
  return { before, after };
}

const DAMAGE = {
  "cut short": (bytes) => bytes.subarray(0, bytes.length >> 1),
  empty: () => Buffer.alloc(0),
  "all NUL": (bytes) => Buffer.alloc(bytes.length),
  "not UTF-8": (bytes) => Buffer.concat([Buffer.from([0xff, 0xfe]), bytes]),
  "changed in one word": (bytes) => Buffer.from(String(bytes).replace('"white"', '"black"')),
};

test("a damaged save falls back to the last good copy, says so, and is kept", async (t) => {
  const app = await openApp(t);
  const kept = new Map();
  for (const [name, damage] of Object.entries(DAMAGE)) {
    await t.test(name, async () => {
      const { before } = await playAndClose(app);
      const [latest] = copies(app);
      const damaged = damage(fs.readFileSync(latest));
      fs.writeFileSync(latest, damaged);

      await app.launch();
      const { game, notices } = await app.view();
      assert.deepEqual(game, before);
      assert.equal(notices[0].type, "recovered");
      await new Page(app).text('[data-notice="recovered"]');
      kept.set(notices[0].kept[0], damaged);
    });
  }
  await playAndClose(app);
  assert.equal(kept.size, Object.keys(DAMAGE).length);
  for (const [name, bytes] of kept) assert.deepEqual(fs.readFileSync(file(app, name)), bytes);
});

test("a missing copy falls back to the other, and says so", async (t) => {
  const app = await openApp(t);
  const { before } = await playAndClose(app);
  fs.rmSync(copies(app)[0]);
  await app.launch();
  const { game, notices } = await app.view();
  assert.deepEqual(game, before);
  assert.deepEqual(notices, [{ type: "recovered", kept: [] }]);
});

test("with both copies damaged, the app starts afresh, says so, and keeps them", async (t) => {
  const app = await openApp(t);
  await playAndClose(app);
  for (const copy of copies(app)) fs.writeFileSync(copy, "damaged");
  await app.launch();
  const { game, notices } = await app.view();
  assert.equal(game, null);
  assert.equal(notices[0].type, "lost");
  assert.match(await new Page(app).text('[data-notice="lost"]'), /state-a\.damaged-1\.json/);
  await playAndClose(app);
  assert.deepEqual(
    notices[0].kept.map((name) => fs.readFileSync(file(app, name), "utf8")),
    ["damaged", "damaged"],
  );
});

test("a save from a newer version is never overwritten, and play is saved beside it", async (t) => {
  const app = await openApp(t);
  await playAndClose(app);
  const [newer, future] = [copies(app), '{"version":9999,"shape":"unknown"}'];
  for (const copy of newer) fs.writeFileSync(copy, future);

  await app.launch();
  assert.deepEqual((await app.view()).notices, [{ type: "newer_save" }]);
  const { after } = await playAndClose(app);
  await app.launch();
  assert.deepEqual((await app.view()).game, after);
  for (const copy of newer) assert.equal(fs.readFileSync(copy, "utf8"), future);
});

test("a full disk is reported, play goes on, and the next write catches up", async (t) => {
  const app = await openApp(t);
  await openWith31(app);
  // Every write to /dev/full fails for lack of room. The app removes a failed draft, and so this link.
  fs.symlinkSync("/dev/full", file(app, "draft.tmp"));
  const { view } = await app.send({ type: "move", steps: [{ from: 8, die: 3 }] });
  assert.equal(view.game.turn.played.length, 1);
  assert.deepEqual([view.notices[0].type, view.notices[0].full], ["write_failed", true]);

  const { view: saved } = await app.send({ type: "move", steps: [{ from: 6, die: 1 }] });
  assert.deepEqual(saved.notices, []);
  await app.kill();
  await app.launch();
  assert.deepEqual((await app.view()).game, saved.game);
});

test("while nothing can be written, play goes on and the last save stays whole", async (t) => {
  const app = await openApp(t);
  const { game } = await openWith31(app);
  // A folder in the draft's place stops root too, which permissions would not.
  fs.mkdirSync(file(app, "draft.tmp"));
  const played = await makeFivePoint(app);
  assert.equal(played.game.moves.length, 1);
  assert.deepEqual([played.notices[0].type, played.notices[0].full], ["write_failed", false]);
  await app.reload();
  await new Page(app).text('[data-notice="write_failed"]');
  await app.close();
  await app.launch();
  assert.deepEqual((await app.view()).game, game);
});
