// Every phase of a turn, each built directly from a position, for the tests that look at all of them.

import { action } from "./page.js";
import { play } from "./play.js";
import { playOnCommand, point } from "./table.js";

const SPLIT = { 24: 1, 21: 1, 13: 5, 8: 3, 6: 5 };
const CLOSED_BOARD = { 6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2 };
const MONEY = { length: null, beavers: true, raccoons: true, automatic_doubles: 1 };

/**
 * The phases of a match with this `setup`, in which `me` is a person. Each has the `commands` that build it, the
 * `clicks` that follow, and what it then `shows`. One with no commands goes on from the phase before it.
 */
export function phasesOf(setup, me) {
  const other = me === "white" ? "black" : "white";
  const [real, computer] = [setup.dice === "real", setup.seats[other].type === "computer"];
  const under = (rules) => ({ ...setup, rules: { ...setup.rules, length: 25, ...rules } });
  /** From a position in which `me` is to act, late in a long match. */
  const from = ({ mine, theirs, ...state } = {}, rules = {}) => {
    const score = "length" in rules ? { white: 0, black: 0 } : { [me]: 18, [other]: 22 };
    return playOnCommand(under(rules), { [me]: mine, [other]: theirs, mover: me, score, ...state });
  };
  const move = (...steps) => play("move", { steps: steps.map(([from, die]) => ({ from, die })) });
  const lastChecker = { mine: { 1: 1 }, theirs: { 23: 2, 13: 13 }, dice: [2, 1] };
  const bearOff = [move([1, 2]), play("confirm")];
  const doubled = { mover: other, doubled: true };
  const panel = (name) => `[data-panel="${name}"]`;
  const phase = (name) => `main[data-phase="${name}"] [data-status]`;

  return [
    { name: "opening", commands: [play("start", { setup: under(MONEY) })], shows: phase("opening") },
    real && { name: "tie", commands: [play("enter_dice", { dice: [6, 6] })], shows: "[data-news]" },
    real && { name: "dice-entered", clicks: [action("face", 6), action("face", 5)], shows: ".primary:enabled .die" },
    { name: "to-roll", commands: [from({ cube: 2, cube_owner: me })], shows: action("double") },
    { name: "ask-double", clicks: [action("double")], shows: panel("ask-double") },
    { name: "cube-hint", commands: [from()], clicks: [action("hint")], shows: panel("hint") },
    {
      name: "crawford",
      commands: [from({ score: { [me]: 24, [other]: 22 }, crawford: true, dice: [6, 6] })],
      shows: "[data-crawford]",
    },
    {
      name: "last-play",
      commands: [from({ dice: [1, 1], theirs: SPLIT }), move([24, 1], [8, 1], [6, 1], [5, 1]), play("confirm")],
      shows: "[data-last-play]",
    },
    { name: "refused", commands: [from({ dice: [5, 5] })], clicks: [point(24)], shows: ".status.warning" },
    {
      name: "route",
      commands: [from({ dice: [4, 2], theirs: SPLIT })],
      clicks: [point(8), point(2)],
      shows: panel("route"),
    },
    { name: "hint", commands: [from({ dice: [3, 1] })], clicks: [action("hint")], shows: panel("hint") },
    { name: "moved", commands: [from({ dice: [3, 1] }), move([6, 3], [3, 1])], shows: `${action("confirm")}:enabled` },
    { name: "tutor", clicks: [action("confirm")], shows: panel("tutor") },
    { name: "correction", clicks: [action("show-better")], shows: panel("correction") },
    {
      name: "blocked",
      commands: [from({ mine: { 25: 1, 13: 14 }, theirs: CLOSED_BOARD, dice: [6, 5] })],
      shows: 'main[data-auto="pass"]',
    },
    { name: "doubled", commands: [from(doubled, MONEY)], shows: action("beaver") },
    { name: "chances", clicks: [action("chances")], shows: "[data-chances]" },
    { name: "ask-beaver", clicks: [action("beaver")], shows: panel("ask-beaver") },
    { name: "ask-drop", clicks: [action("cancel"), action("drop")], shows: panel("ask-drop") },
    { name: "taken", commands: [from(doubled), play("take")], shows: phase("to_roll") },
    {
      name: "resigning",
      commands: [from({ mover: other, cube: 4, cube_owner: me }), play("resign", { result: 3 })],
      shows: computer ? phase("resigning") : panel("resigning"),
    },
    { name: "game-over", commands: [from(lastChecker, MONEY), ...bearOff], shows: panel("game-over") },
    { name: "session-over", commands: [play("abandon")], shows: panel("session-over") },
    {
      name: "match-over",
      commands: [from({ ...lastChecker, cube: 4, cube_owner: me }), ...bearOff],
      shows: panel("match-over"),
    },
    { name: "abandoned", commands: [from(), play("abandon")], shows: panel("abandoned") },
  ].filter(Boolean);
}

/**
 * Runs in the page, whose clock is frozen so that nothing happens by itself. Brings the table to a phase, and gives the
 * board's place. Rust builds each `scene` once: after that its replies are played back, with these `settings` in them.
 */
export async function reachPhase(scene, json, settings) {
  const { commands = [], clicks = [], shows } = JSON.parse(json);
  const tape = (window.tape ??= { send: window.tawla.send, replies: new Map(), number: 1e6 });
  const asked = [];
  window.tawla.send = async (request) => {
    const command = JSON.stringify(request.command);
    const key = [scene, command, asked.filter((each) => each === command).length].join();
    asked.push(command);
    if (!tape.replies.has(key)) tape.replies.set(key, tape.send(request));
    // Numbered as they are asked for, so that Rust's late answer to an earlier scene cannot replace a later one. What a
    // panel asks by itself is not waited for, so its answer may hold the next scene's view, and counts as overtaken.
    const number = ["app", "play"].includes(request.command.feature) ? ++tape.number : 0;
    const { view, ...reply } = await tape.replies.get(key);
    return { ...reply, number, view: { ...view, settings: { ...view.settings, ...settings } } };
  };

  /** Lets the page run what is waiting, without the cost of a frame. */
  const pause = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const find = async (selector) => {
    await pause();
    for (let frames = 0; !document.querySelector(selector); frames++) {
      if (frames > 6000) throw new Error(`${selector} never came. The page shows: ${document.body.innerText}`);
      await new Promise(requestAnimationFrame);
    }
    return document.querySelector(selector);
  };
  const send = (command, revision) =>
    window.tawla.send({ revision, command }).catch((refusal) => {
      throw new Error(`${command.type}: ${JSON.stringify(refusal)}`);
    });

  let { view } = await send({ feature: "app", type: "view" }, 0);
  for (const command of commands) {
    ({ view } = await send(command.type === "abandon" ? { ...command, id: view.game.id } : command, view.revision));
  }
  dispatchEvent(new Event("focus"));
  await find(`html[lang="${settings.language}"] main.play[data-revision="${view.revision}"]`);
  for (const selector of clicks) (await find(`[data-front] ${selector}`)).click();
  await find(`[data-front] ${shows}`);
  const { x, y, width, height } = document.querySelector("main.play .board-place").getBoundingClientRect();
  return [x, y, width, height].map(Math.round).join();
}
