/** The controls under the thumb: a line of status, the last play, and the buttons of a turn. */
import type { GameView } from "../bindings";
import { die } from "../board";
import { button, chip, ICONS } from "../controls";
import { h, range, type Child } from "../dom";
import { extensions, type Panel } from "../extensions";
import { who } from "../players";
import { openDiceCheck } from "../screens/dice-check";
import { isolate, ltr, words } from "../words";
import type { Table } from "./table";

/** A roll and its play, as in the move list. */
export function playText(dice: [number, number], notation: string): Child {
  const w = words();
  return [
    h("b", {}, ltr(`${Math.max(...dice)}-${Math.min(...dice)}`)),
    " ",
    h("span", {}, notation ? w.notation(notation) : w.play.noMove),
  ];
}

function record(game: GameView): Child {
  const { last_play: last, seal } = game;
  if (last) {
    const name = h("span", { class: "unseen" }, who(game.options, last.player).name);
    return [chip(last.player), name, playText(last.dice, last.notation)];
  }
  return (
    seal && game.can.set_phrase && `${words().fairness.sealed}: ${isolate(`\u200e${seal.commitment.slice(0, 16)}…`)}`
  );
}

/** What is asked of the player now, over the last play. */
export function statusLines(game: GameView, text: string, warning: boolean): HTMLElement {
  return h(
    "div",
    { class: "lines" },
    h("p", { class: `status${warning ? " warning" : ""}`, "data-status": true }, text),
    h("p", { class: "last", "data-last-play": true }, record(game)),
  );
}

/** What to say while real dice are awaited. In the opening throw White's die comes first. */
export function dicePrompt({ game, faces }: Table): string {
  const { play } = words();
  if (game.phase.type === "opening") return play.enterDie(who(game.options, faces.length ? "black" : "white"));
  return play.enterDice(who(game.options, game.to_act ?? game.options.colour));
}

function dicePad(table: Table, live: boolean): HTMLElement {
  const enter = (face: number): void => {
    if (table.faces.length === 2) table.faces.length = 0;
    table.faces.push(face);
    table.redraw();
  };
  const key = (face: number): HTMLElement => {
    const attributes = { type: "button", "data-action": "face", "data-value": face, disabled: !live };
    return h(
      "button",
      { ...attributes, "aria-label": words().board.dice([face]), onclick: () => enter(face) },
      die(face),
    );
  };
  return h("div", { class: "dice-pad", dir: "ltr" }, range(1, 6).map(key));
}

function secondary(table: Table, live: boolean): HTMLElement {
  const { play, fairness } = words();
  const { game, faces } = table;
  if (live && faces.length) {
    const erase = (): void => {
      faces.pop();
      table.redraw();
    };
    return button("undo", play.undo, erase, { icon: ICONS.undo });
  }
  if (live && game.can.double) return button("double", play.double, () => table.ask({ type: "double" }));
  if (live && game.can.set_phrase)
    return button("check-dice", fairness.sealed, () => openDiceCheck(game.id), { icon: ICONS.seal });
  return button("undo", play.undo, () => table.run({ type: "undo" }), {
    icon: ICONS.undo,
    disabled: !live || !game.can.undo,
  });
}

function primary(table: Table, live: boolean): HTMLElement {
  const { play, board } = words();
  const { can, phase, auto } = table.game;
  if (live && can.enter_dice) {
    const [first, second] = table.faces;
    const label = [
      play.confirm,
      table.faces.map((face) => die(face)),
      first ? h("span", { class: "unseen" }, board.dice(table.faces)) : null,
    ];
    const enter = () => first && second && table.run({ type: "enter_dice", dice: [first, second] });
    return button("enter-dice", label, enter, { look: "primary", disabled: !second });
  }
  if (phase.type === "to_move") {
    const disabled = !live || !can.confirm || auto !== null;
    return button("confirm", play.confirm, () => table.run({ type: "confirm" }), {
      look: "primary",
      icon: ICONS.check,
      disabled,
    });
  }
  // Between two people Roll appears where Done was, and a second tap must not cost the other the chance to double.
  const guarded = table.game.options.computer === null && can.double !== null;
  return button("roll", play.roll, () => table.run({ type: "roll" }), {
    look: "primary",
    guarded,
    disabled: !live || !can.roll || auto !== null,
  });
}

/** `live` is false for the side whose turn it is not, whose buttons wait. */
export function turnButtons(table: Table, live: boolean): Child {
  const { game } = table;
  const extra = live && extensions.map((extension) => extension.action?.(game));
  return [
    game.options.real_dice && dicePad(table, live && game.can.enter_dice),
    h("div", { class: "actions turn" }, secondary(table, live), primary(table, live), extra),
  ];
}

export function panelElement({ name, title, body, buttons }: Panel): HTMLElement {
  return h(
    "section",
    { class: "question", "data-panel": name, "aria-label": title },
    h("div", { class: "lines scroll", tabindex: 0 }, h("h2", { tabindex: -1 }, title), body),
    h("div", { class: "actions" }, buttons),
  );
}
