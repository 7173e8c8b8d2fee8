/** Hints and the tutor, on the play screen. */
import type { Analysis, Choice, Command, CubeChoice, GameView, Hop, Judged } from "../bindings";
import type { Arrows } from "../board";
import { button, iconButton, ICONS } from "../controls";
import { h } from "../dom";
import type { Panel } from "../extensions";
import { announce } from "../messages";
import { seatOf } from "../players";
import { refresh } from "../router";
import { send, view } from "../session";
import { words } from "../words";
import { consult, obtain, oneAtATime, tell } from "./consult";
import { arrows, correction, judgedArrows, opinionOf, playPicker, without, type Opinion } from "./opinion";
import { coachWords } from "./words";

type Help =
  | { type: "hint"; analysis: Analysis; place: number }
  /** `command` is held back until the player goes on. */
  | { type: "warning" | "correction"; judged: Judged; command: Command };

let shown: { decision: string; help: Help } | undefined;
let prepared: string | undefined;

/** Stays the same while checkers are moved and taken back. */
function decisionOf(game: GameView | null): string {
  return game ? [game.id, game.game_number, game.moves.length, game.phase.type].join() : "";
}

const stepsMade = (game: GameView | null): Hop[] => game?.turn?.played ?? [];

function show(game: GameView, help: Help | undefined): void {
  shown = help && { decision: decisionOf(game), help };
  refresh();
}

function helpFor(game: GameView): Help | undefined {
  const help = shown?.decision === decisionOf(game) ? shown.help : undefined;
  // A warning is about the play as it stood.
  if (help?.type === "warning" && stepsMade(game).length !== help.judged.played.length) shown = undefined;
  return shown && help;
}

/** Has the tutor think as soon as the player faces a decision. */
export function prepare(): void {
  const { game, settings } = view();
  if (!settings.tutor || !game?.can.hint || game.auto || document.hidden || prepared === decisionOf(game)) return;
  prepared = decisionOf(game);
  // Without it, the tutor still gives a first opinion.
  tell({ type: "prepare" }).catch(() => undefined);
}

async function takeBack(): Promise<void> {
  while (view().game?.can.undo && (await send({ type: "undo" })));
}

export const askForHint = oneAtATime(async (game: GameView) => {
  const report = await consult("analysis", { type: "hint" });
  if (!report || decisionOf(view().game) !== decisionOf(game)) return;
  await takeBack();
  show(game, { type: "hint", analysis: report.analysis, place: 0 });
  announce(opinionOf(report.analysis, 0, game.options.variant).title);
});

function choiceOf(command: Command, game: GameView): Choice | undefined {
  if (command.type === "confirm") return { type: "play", steps: stepsMade(game) };
  const choices: Partial<Record<Command["type"], CubeChoice>> = {
    roll: "no_double",
    double: "double",
    take: "take",
    drop: "drop",
  };
  const choice = choices[command.type];
  return choice && { type: "cube", choice };
}

/** Holds back a command that is a mistake of the chosen size. A tutor that fails never stops the game. */
export async function watch(command: Command, game: GameView): Promise<boolean> {
  const choice = view().settings.tutor && game.can.hint && choiceOf(command, game);
  if (!choice) return false;
  const judged = (await obtain("warning", { type: "check", choice }).catch(() => undefined))?.judged;
  if (!judged?.judgement.size) return false;
  show(game, { type: "warning", judged, command });
  announce(coachWords().help.warning(judged.judgement.size, choice.type === "cube"));
  return true;
}

function hintPanel(game: GameView, analysis: Analysis, place: number): Panel {
  const hops = analysis.kind === "plays" && analysis.plays[place]?.hops;
  const dismiss = (): void => show(game, undefined);
  return {
    name: "hint",
    ...opinionOf(analysis, place, game.options.variant),
    buttons: hops
      ? [
          playPicker(analysis, place, (next) => show(game, { type: "hint", analysis, place: next })),
          button("play-hint", coachWords().help.playIt, () => playOut(hops), { look: "primary" }),
          iconButton("dismiss-hint", ICONS.close, words().close, dismiss),
        ]
      : button("dismiss-hint", words().ok, dismiss),
  };
}

const playOut = oneAtATime(async (steps: Hop[], then?: Command) => {
  const moved = steps.length === 0 || (await send({ type: "move", steps }));
  shown = undefined;
  if (moved && then) await send(then);
  refresh();
});

const lookAgain = oneAtATime(async (game: GameView, next: Help | undefined) => {
  await takeBack();
  show(game, next);
});

function warningPanel(game: GameView, judged: Judged, command: Command): Panel | undefined {
  const { help } = coachWords();
  const { size, loss, decision } = judged.judgement;
  if (!size) return undefined;
  return {
    name: "tutor",
    title: help.warning(size, decision.kind === "cube"),
    body: h("p", {}, help.loses(loss)),
    buttons: [
      button("go-on", help.goOn, () => playOut([], command), { guarded: true }),
      button("show-better", help.show, () => lookAgain(game, { type: "correction", judged, command }), {
        guarded: true,
      }),
      button("look-again", help.again, () => lookAgain(game, undefined), { look: "primary", guarded: true }),
    ],
  };
}

function correctionPanel(game: GameView, opinion: Opinion, judged: Judged, command: Command): Panel {
  const { help } = coachWords();
  const isPlay = judged.better.length > 0;
  return {
    name: "correction",
    ...opinion,
    buttons: [
      button("go-on", isPlay ? help.keepMine : help.goOn, () => playOut(judged.played, command), { guarded: true }),
      isPlay
        ? button("play-better", help.playIt, () => playOut(judged.better), { look: "primary", guarded: true })
        : button("look-again", help.again, () => show(game, undefined), { look: "primary", guarded: true }),
    ],
  };
}

/** Once the player moves a checker themselves, the usual buttons come back. */
export function helpPanel(game: GameView): Panel | undefined {
  const help = helpFor(game);
  if (help?.type === "warning") return warningPanel(game, help.judged, help.command);
  if (!help || stepsMade(game).length) return undefined;
  if (help.type === "hint") return hintPanel(game, help.analysis, help.place);
  const opinion = correction(help.judged, game.options.variant);
  return opinion && correctionPanel(game, opinion, help.judged, help.command);
}

/** While the player follows the advice, what is left of it stays drawn. */
export function helpArrows(game: GameView): Arrows[] {
  const help = helpFor(game);
  if (!help || help.type === "warning" || !game.turn) return [];
  const [seat, made] = [seatOf(game.options, game.turn.player), stepsMade(game)];
  if (help.type !== "hint" && !made.length) return judgedArrows(seat, help.judged);
  const advised =
    help.type !== "hint" ? help.judged.better : help.analysis.kind === "plays" && help.analysis.plays[help.place]?.hops;
  return advised && !without(made, advised).length ? [arrows(seat, without(advised, made), "good")] : [];
}
