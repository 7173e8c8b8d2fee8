/** The player's own blunders, as puzzles. */
import type { Choice, CubeChoice, GameView, Hop, PositionView, Puzzle, Source } from "../bindings";
import { button, ICONS, page, raiseGuard } from "../controls";
import { h, type Child } from "../dom";
import { marks } from "../play/intent";
import { Mover } from "../play/mover";
import { routeLabel } from "../play/panels";
import { playScene } from "../play/scene";
import { open, refresh, type Layer } from "../router";
import { view } from "../session";
import { words } from "../words";
import { openAnalysis } from "./analysis";
import { consult, oneAtATime, type ReportOf } from "./consult";
import { arrows, correction, judgedArrows, sizeMark } from "./opinion";
import { actions, heading, stillScene, StudyFrame } from "./study";
import { coachWords } from "./words";

/** A puzzle being worked on. */
interface Attempt {
  puzzle: Puzzle;
  position: PositionView;
  /** The table as it was set, and as it stands. */
  first: GameView;
  game: GameView;
  swapped: boolean;
  /** Ways to a point that differ in what they hit, while the player chooses. */
  routes?: Hop[][];
  refusal?: string;
  mark?: ReportOf<"graded">;
}

class PracticeScreen implements Layer {
  readonly name = "practice";
  readonly kind = "screen";
  private waiting: ReportOf<"puzzle"> | undefined;
  private attempt: Attempt | undefined;
  private readonly mover = new Mover({
    sources: () => this.sources(),
    move: (route) => this.play([...this.steps, ...route]),
    choose: (routes) => this.change({ routes }),
    explain: (reason) => this.change({ refusal: words().reason(reason) }),
    redraw: () => this.change({}),
  });
  private readonly frame = new StudyFrame(this.mover.board);

  constructor(readonly onClose: () => void) {}

  readonly next = oneAtATime(async () => {
    this.waiting = (await consult("puzzle", { type: "practice" })) ?? this.waiting;
    const puzzle = this.waiting?.puzzle;
    const set =
      puzzle && (await consult("moment", { type: "try", situation: puzzle.situation, steps: [], swapped: false }));
    this.attempt = set
      ? { puzzle, position: set.position, first: set.game, game: set.game, swapped: false }
      : undefined;
    raiseGuard();
    refresh();
  });

  render(): HTMLElement {
    const w = coachWords().practice;
    const { attempt } = this;
    if (!attempt) {
      const wait = this.waiting?.wait ?? null;
      return page(w.title, h("p", { class: "empty" }, wait === null ? w.empty : w.rest(wait)));
    }
    this.drawBoard(attempt);
    const { mark, game } = attempt;
    return this.frame.draw({ title: w.title, game, ...(mark ? this.verdict(attempt, mark) : this.question(attempt)) });
  }

  private get steps(): Hop[] {
    return this.attempt?.game.turn?.played ?? [];
  }

  private sources(): Source[] {
    const { attempt } = this;
    return attempt && !attempt.mark && !attempt.routes ? (attempt.game.turn?.sources ?? []) : [];
  }

  private change(changed: Partial<Attempt>): void {
    if (this.attempt) this.attempt = { ...this.attempt, refusal: undefined, ...changed };
    refresh();
  }

  private async play(steps: Hop[], swapped = this.attempt?.swapped ?? false): Promise<void> {
    const situation = this.attempt?.puzzle.situation;
    const moment = situation && (await consult("moment", { type: "try", situation, steps, swapped }));
    this.mover.clear();
    if (moment) this.change({ game: moment.game, swapped, routes: undefined });
  }

  private readonly answer = oneAtATime(async ({ puzzle, first }: Attempt, choice: Choice) => {
    const mark = await consult("graded", { type: "solve", puzzle: puzzle.source, choice });
    raiseGuard();
    if (mark) this.change({ mark, game: first });
  });

  private drawBoard({ game, mark, routes = [], swapped }: Attempt): void {
    const swap = (): void => void this.play(this.steps, !(this.attempt?.swapped ?? swapped));
    this.mover.board.show({
      ...(mark ? stillScene(game) : playScene(game, view().settings, undefined, swap)),
      arrows: mark ? judgedArrows("near", mark.judged) : routes.map((hops) => arrows("near", hops, "good")),
      marks: marks(this.sources(), this.mover.selection, "near"),
    });
  }

  private question(attempt: Attempt): { notes: Child; buttons: Child } {
    const { practice: w, choices } = coachWords();
    const { play, cancel } = words();
    const { game, routes, refusal } = attempt;
    const note = refusal ? h("p", { class: "status warning" }, refusal) : h("p", {}, w.due(this.waiting?.due ?? 1));
    if (routes) {
      const way = (route: Hop[], value: number): HTMLElement =>
        button("route", routeLabel(route), () => this.play([...this.steps, ...route]), { value });
      const giveUp = button("cancel", cancel, () => this.change({ routes: undefined }));
      return { notes: heading(play.pickRoute), buttons: actions(routes.map(way), giveUp) };
    }
    if (game.turn) {
      const undo = () => this.play(this.steps.slice(0, -1));
      const confirm = () => this.answer(attempt, { type: "play", steps: this.steps });
      return {
        notes: [heading(w.findPlay), note],
        buttons: actions(
          button("undo", play.undo, undo, { icon: ICONS.undo, disabled: !game.can.undo }),
          button("confirm", play.confirm, confirm, { look: "primary", icon: ICONS.check, disabled: !game.can.confirm }),
        ),
      };
    }
    // The answers keep one order and one look, whichever is right.
    const doubled = game.phase.type === "doubled";
    const answers: CubeChoice[] = doubled ? ["drop", "take"] : ["no_double", "double"];
    const option = (choice: CubeChoice): HTMLElement =>
      button("answer", choices[choice], () => this.answer(attempt, { type: "cube", choice }), {
        value: choice,
        guarded: true,
      });
    return { notes: [heading(doubled ? w.findAnswer : w.findDouble), note], buttons: actions(answers.map(option)) };
  }

  private verdict(
    { first, position }: Attempt,
    { judged, right, wait }: ReportOf<"graded">,
  ): { notes: Child; buttons: Child } {
    const { practice: w, analysis } = coachWords();
    const { size, decision } = judged.judgement;
    const better = (!right || decision.kind === "cube") && correction(judged, first.options.variant);
    return {
      notes: [
        heading(h("span", { "data-right": String(right) }, right ? w.right : w.wrong), size && sizeMark(size)),
        better && [h("p", { class: "better" }, better.title), better.body],
        h("p", {}, w.returns(wait)),
      ],
      buttons: actions(
        button("analyse", analysis.analyse, () => openAnalysis(first, position, judged.played), { guarded: true }),
        button("next-puzzle", w.next, this.next, { look: "primary", guarded: true }),
      ),
    };
  }
}

export const openPractice = oneAtATime(async (closed: () => void) => {
  const screen = new PracticeScreen(closed);
  await screen.next();
  open(screen);
});
