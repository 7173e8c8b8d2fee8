/** The questions and results that take the dock's place. None of them covers the board. */
import type { Hop, Phase, Player } from "../bindings";
import { button, iconButton, ICONS } from "../controls";
import { h } from "../dom";
import { extensions, type Panel } from "../extensions";
import { opponent, who } from "../players";
import { reset } from "../router";
import { openDiceCheck } from "../screens/dice-check";
import { words } from "../words";
import { resultTitle } from "./narration";
import type { Question, Table } from "./table";

type PhaseOf<Type extends Phase["type"]> = Extract<Phase, { type: Type }>;

const GO = { look: "primary", guarded: true } as const;
const line = (text: string): HTMLElement => h("p", {}, text);

/** What tells one way to a point from another. */
export function routeLabel(route: Hop[]): string {
  const stops = route.slice(0, -1);
  const strikes = stops.some((hop) => hop.hits) ? "hits" : stops.some((hop) => hop.pins) ? "pins" : null;
  return words().play.via(
    stops.map((hop) => hop.to),
    strikes,
  );
}

function routeButton(table: Table, route: Hop[], index: number): HTMLElement {
  return button("route", routeLabel(route), () => table.run({ type: "move", steps: route }), { value: index });
}

/** Cancel lies where the button that asked lay, so tapping on in one place never agrees. */
function questionPanel(table: Table, question: Question): Panel {
  const { play, cancel } = words();
  const { phase, can } = table.game;
  const back = button("cancel", cancel, () => table.ask(undefined), { guarded: true });
  if (question.type === "route") {
    const routes = question.routes.map((route, index) => routeButton(table, route, index));
    const giveUp = iconButton("cancel", ICONS.close, cancel, () => table.ask(undefined));
    return { name: "route", title: play.pickRoute, buttons: [routes, giveUp] };
  }
  if (question.type === "double") {
    const yes = button("confirm-double", play.double, () => table.run({ type: "double" }), GO);
    return { name: "ask-double", title: play.askDouble(can.double ?? 0), buttons: [back, yes] };
  }
  const yes = button("confirm-drop", play.drop, () => table.run({ type: "drop" }), { look: "danger", guarded: true });
  return {
    name: "ask-drop",
    title: play.askDrop(phase.type === "doubled" ? phase.drop_points : 0),
    buttons: [back, yes],
  };
}

function doubledPanel(table: Table, phase: PhaseOf<"doubled">, taker: Player): Panel {
  const { play, events } = words();
  const { game, chances } = table;
  const { sides } = game.board;
  return {
    name: "doubled",
    title: events.doubled(who(game.options, opponent(taker)), phase.value),
    body: [
      line(play.stakes(phase.value, phase.drop_points)),
      line(play.race(sides[taker].pips, sides[opponent(taker)].pips)),
      chances && h("p", { class: "strong", "data-chances": chances.win }, play.guide(chances.win, chances.lose_gammon)),
    ],
    buttons: [
      button("drop", play.drop, () => table.ask({ type: "drop" }), { guarded: true }),
      button("chances", play.chances, () => table.run({ type: "chances" }), { disabled: chances !== undefined }),
      button("take", play.take, () => table.run({ type: "take" }), GO),
      extensions.map((extension) => extension.action?.(game)),
    ],
  };
}

function resigningPanel(table: Table, { offer }: PhaseOf<"resigning">, judge: Player): Panel {
  const { play, events, kinds } = words();
  return {
    name: "resigning",
    title: events.offered(who(table.game.options, opponent(judge)), offer.points),
    body: line(kinds[offer.kind]),
    buttons: [
      button("decline", play.decline, () => table.run({ type: "decline" }), { guarded: true }),
      button("accept", play.accept, () => table.run({ type: "accept" }), GO),
    ],
  };
}

function endPanel(table: Table, phase: PhaseOf<"game_over" | "abandoned">): Panel {
  const { play, events, fairness, points, comma } = words();
  const { game } = table;
  const buttons = [
    !game.can.next_game && button("leave", play.leave, () => reset(), { guarded: true }),
    game.can.next_game
      ? button("next-game", play.nextGame, () => table.run({ type: "next_game" }), GO)
      : button("rematch", play.rematch, () => table.run({ type: "rematch" }), GO),
    !game.can.next_game &&
      !game.options.real_dice &&
      iconButton("check-dice", ICONS.seal, fairness.title, () => openDiceCheck(game.id)),
  ];
  const more = extensions.map((extension) => extension.result?.(game)).filter(Boolean);
  const links = more.length > 0 && h("div", { class: "links" }, more);
  if (phase.type === "abandoned") return { name: "abandoned", title: play.ended, body: links, buttons };
  const { result, match_winner: winner } = phase;
  return {
    name: winner ? "match-over" : "game-over",
    title: winner ? events.wonMatch(who(game.options, winner)) : resultTitle(game.options, result),
    body: [line(play.how(result) + (winner ? comma + points(result.points) : "")), links],
    buttons,
  };
}

export function panelFor(table: Table): Panel | undefined {
  const { phase, can, to_act: actor } = table.game;
  if (table.question) return questionPanel(table, table.question);
  if (phase.type === "doubled" && can.answer && actor) return doubledPanel(table, phase, actor);
  if (phase.type === "resigning" && can.answer && actor) return resigningPanel(table, phase, actor);
  if (phase.type === "game_over" || phase.type === "abandoned") return endPanel(table, phase);
  return undefined;
}
