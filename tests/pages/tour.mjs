/** Walks through every screen, sheet and panel, and calls `visit` with a name at each. */

const LONG_NAME = "عبد الرحمن Abd al-Rahman the Second";

async function playScreen(app, visit) {
  await visit("enter-dice");
  await app.dice(3, 1);
  await visit("moving");
  await app.change(() => app.drag(8, 5));
  await app.change(() => app.drag(6, 5));
  await app.change(() => app.press("confirm"));
  await app.turn([4, 3], [24, 21], [13, 9]);

  await app.dice(2, 4);
  await app.drag(8, 2);
  await app.at("route");
  await visit("route");
  await app.change(() => app.press("route", 0));
  await app.change(() => app.press("confirm"));

  await app.press("menu");
  await visit("menu");
  await app.press("moves");
  await visit("moves");
  await app.press("close");

  await app.press("double");
  await visit("ask-double");
  await app.change(() => app.press("confirm-double"));
  await app.press("chances");
  await app.find("[data-chances]").waitFor();
  await visit("doubled");
  await app.press("drop");
  await visit("ask-drop");
  await app.change(() => app.press("confirm-drop"));
  await visit("game-over");
  await app.change(() => app.press("next-game"));

  await app.dice(6, 5);
  await app.press("menu");
  await app.press("resign");
  await app.press("result", 2);
  await visit("resign");
  await app.change(() => app.press("confirm-resign"));
  await visit("resigning");
  await app.change(() => app.press("accept"));
  await visit("match-over");
  await app.press("leave");
}

export async function tour(app, visit) {
  await visit("home");
  await app.press("game", "standard");
  await visit("setup");
  await app.press("opponent", "person");
  await app.setLength(2);
  await app.press("more");
  await app.find('[data-action="name-black"]').fill(LONG_NAME);
  await app.press("real-dice");
  await visit("setup-more");
  await app.press("start");
  await app.at("play");
  await playScreen(app, visit);

  await app.press("stats");
  await visit("stats");
  await app.press("reset-stats");
  await visit("reset-stats");
  await app.press("cancel");
  await app.press("back");

  await app.press("help");
  await visit("help");
  await app.press("back");

  await app.press("settings");
  await visit("settings");
  await app.press("back");
  await app.settings({ face_to_face: true, point_numbers: true, dice_calls: true });

  await app.press("game", "nardy");
  await app.press("opponent", "person");
  await app.press("start");
  await app.at("play");
  await visit("opening");
  while ((await app.state()).phase === "opening") await app.change(() => app.press("roll"));
  await visit("face-to-face");
  await app.press("menu");
  await app.press("check-dice");
  await app.at("dice-check");
  await visit("dice-check");
}
