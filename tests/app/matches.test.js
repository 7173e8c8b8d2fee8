import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp } from "../support/app.js";
import { quickPage } from "../support/page.js";

const [PHONE, DESKTOP] = [
  [360, 640],
  [1024, 700],
];

const MATCHES = [
  { variant: "standard", length: 3, colour: "white", language: "ar", size: PHONE },
  { variant: "nardy", length: 2, colour: "black", language: "en", size: PHONE },
  { variant: "mahbousa", length: 1, colour: "black", language: "ar", size: DESKTOP },
  { variant: "tawla31", length: 31, colour: "white", language: "en", size: DESKTOP },
];

for (const { language, size, ...match } of MATCHES) {
  test(`a whole match of ${match.variant} against the computer, by taps`, async (t) => {
    const app = await openApp(t, { language });
    await app.resize(...size);
    const page = await quickPage(app);
    await page.startMatch(match);
    const { score } = await page.playUntil((table) => table.panel === "match-over");

    const { game, stats, notices } = await app.view();
    const winner = game.phase.match_winner;
    assert.deepEqual(score, game.score);
    assert.ok(score[winner] >= match.length && Math.min(score.white, score.black) < match.length);
    assert.deepEqual(notices, []);
    assert.deepEqual(
      stats.map(({ variant, games, matches, player }) => [variant, games, matches, player.points]),
      [[match.variant, game.game_number, 1, score[match.colour]]],
    );
    const { report } = await app.send({ type: "check_dice", id: game.id });
    assert.equal(report.seals[0].verified, true);

    const rematch = await page.press("rematch");
    assert.deepEqual([rematch.phase, rematch.score], ["opening", { white: 0, black: 0 }]);
  });
}
