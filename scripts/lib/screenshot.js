// The work of scripts/screenshot, which describes the options.

import fs from "node:fs";
import { parseArgs } from "node:util";

import { App } from "../../tests/support/app.js";
import { Desktop } from "../../tests/support/desktop.js";
import { Page } from "../../tests/support/page.js";
import { playUntil } from "../../tests/support/play.js";
import { until } from "../../tests/support/wait.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "390x844" },
    language: { type: "string", default: "ar" },
    theme: { type: "string", default: "system" },
    game: { type: "string" },
    turns: { type: "string", default: "0" },
    tap: { type: "string", multiple: true, default: [] },
  },
});

const desktop = await Desktop.start({ language: values.language, emulateGpu: true });
try {
  const app = new App(desktop);
  await app.launch();
  await app.resize(...values.size.split("x").map(Number));
  await app.changeSettings({ theme: values.theme });
  if (values.game) {
    await app.newMatch({ variant: values.game, computer: "expert" });
    await playUntil(app, (game) => game.moves.length >= Number(values.turns) && game.turn && !game.auto);
  }
  await app.reload();
  for (const selector of values.tap) await new Page(app).tap(selector);
  const atRest = () =>
    document.fonts.status === "loaded" && document.getAnimations().every((a) => a.playState !== "running");
  await until("the page to come to rest", () => app.run(atRest));
  fs.writeFileSync(positionals[0], await app.screenshot());
} finally {
  await desktop.stop();
}
