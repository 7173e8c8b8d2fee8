// Plays through the app's commands, with no page in between.

import assert from "node:assert/strict";

/** The command that moves a match on: the first thing allowed, and never a double. Null once it is over. */
export function nextCommand({ auto, can, phase, turn }) {
  if (auto) return { type: "advance" };
  if (can.roll) return { type: "roll" };
  if (can.confirm) return { type: "confirm" };
  if (can.answer) return { type: phase.type === "doubled" ? "take" : "accept" };
  if (can.next_game) return { type: "next_game" };
  const step = turn?.sources.find((source) => source.tap)?.tap;
  return step ? { type: "move", steps: [step] } : null;
}

/** Plays on until `reached` is true of the game, and returns the view. */
export async function playUntil(app, reached) {
  let view = await app.view();
  while (!reached(view.game)) {
    const command = nextCommand(view.game);
    assert.ok(command, "the match ended first");
    ({ view } = await app.send(command, view.revision));
  }
  return view;
}

/** Starts a match with real dice, so that the test chooses the rolls. White has an opening 3-1 to play. */
export async function openWith31(app, options = {}) {
  await app.newMatch({ real_dice: true, colour: "white", ...options });
  return (await app.send({ type: "enter_dice", dice: [3, 1] })).view;
}

/** Plays that 3-1 as 8/5 6/5 and ends the turn. */
export async function makeFivePoint(app) {
  const steps = [
    { from: 8, die: 3 },
    { from: 6, die: 1 },
  ];
  for (const step of steps) await app.send({ type: "move", steps: [step] });
  return (await app.send({ type: "confirm" })).view;
}
