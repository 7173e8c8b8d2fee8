/** One position's best plays or cube decision, at a depth that the player chooses. */
import type { Analysis, Depth, GameView, Hop, PositionView } from "../bindings";
import { Board } from "../board";
import { button, segments } from "../controls";
import { h, type Child } from "../dom";
import { seatOf } from "../players";
import { open, refresh, type Layer } from "../router";
import { consult, tell } from "./consult";
import { arrows, opinionOf, playPicker } from "./opinion";
import { openPositionMenu } from "./position-menu";
import { actions, heading, stillScene, StudyFrame } from "./study";
import { coachWords } from "./words";

class AnalysisScreen implements Layer {
  readonly name = "analysis";
  readonly kind = "screen";
  private readonly board = new Board();
  private readonly frame = new StudyFrame(this.board);
  private readonly found: Partial<Record<Depth, Analysis>> = {};
  private depth: Depth = "quick";
  private thinking: Depth | undefined;
  private place = 0;

  constructor(
    private readonly game: GameView,
    private readonly position: PositionView,
    private readonly played: Hop[],
  ) {}

  render(): HTMLElement {
    const w = coachWords().analysis;
    const { game, place, thinking } = this;
    const analysis = this.found[this.depth];
    const opinion = analysis && !thinking && opinionOf(analysis, place, game.options.variant);
    const hops = analysis?.kind === "plays" ? analysis.plays[place]?.hops : undefined;
    const seat = seatOf(game.options, this.position.situation.mover);
    this.board.show({ ...stillScene(game), arrows: hops ? [arrows(seat, hops, "good")] : [] });
    this.frame.element.dataset.depth = thinking || !analysis ? "" : this.depth;
    return this.frame.draw({
      title: w.title,
      game,
      menu: () => openPositionMenu(this.position, () => null),
      notes: opinion
        ? [heading(opinion.title), opinion.body]
        : thinking && h("p", {}, thinking === "rollout" ? w.rolling : w.thinking),
      buttons: this.buttons(analysis),
    });
  }

  onClose(): void {
    this.stop();
  }

  async look(depth: Depth): Promise<void> {
    if (!this.found[depth]) {
      this.thinking = depth;
      refresh();
      const played = this.played.length ? this.played : null;
      const report = await consult("analysis", { type: "analyse", situation: this.position.situation, depth, played });
      this.found[depth] = report?.analysis;
      this.thinking = undefined;
    }
    if (this.found[depth]) [this.depth, this.place] = [depth, 0];
    refresh();
  }

  private stop(): void {
    if (this.thinking) tell({ type: "stop" }).catch(() => undefined);
  }

  private buttons(analysis: Analysis | undefined): Child {
    const { analysis: w, review } = coachWords();
    if (this.thinking) return actions(button("stop", review.stop, () => this.stop()));
    const depths: Depth[] = analysis?.kind === "plays" ? ["quick", "deep", "rollout"] : ["quick", "deep"];
    const pick = (place: number): void => {
      this.place = place;
      refresh();
    };
    const options = depths.map((depth) => [depth, w.depths[depth]] as const);
    return actions(
      analysis && playPicker(analysis, this.place, pick),
      segments("depth", w.title, options, analysis && this.depth, (depth) => void this.look(depth)),
    );
  }
}

/** `played` is the play that was made there, if any. */
export function openAnalysis(game: GameView, position: PositionView, played: Hop[] = []): void {
  const screen = new AnalysisScreen(game, position, played);
  open(screen);
  void screen.look("quick");
}
