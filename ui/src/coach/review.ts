/** One match: its review's progress, chart and figures, its costliest mistakes, and its files. */
import type { Errors, Performance, Player, ReviewView } from "../bindings";
import { ask, button, chip, choice, figures, page, section } from "../controls";
import { h, type Child } from "../dom";
import { bothPlayers, who } from "../players";
import { close, open, refresh, type Layer } from "../router";
import { send } from "../session";
import { digits, isolate, words } from "../words";
import { chancesChart } from "./charts";
import { complain, consult, oneAtATime, tell } from "./consult";
import { exportMatch } from "./files";
import { COACH_ICONS } from "./icons";
import { sizeMark } from "./opinion";
import { frameText, openReplay } from "./replay";
import { isReviewing, onReview, startReviews, stopReviews } from "./reviewer";
import { bar, row } from "./rows";
import { particulars, scoreLines } from "./summary";
import { coachWords, equity, fixed } from "./words";

const MISTAKES_LISTED = 10;

export function prText({ pr }: Errors): string {
  return pr === null ? "–" : fixed(pr, 1);
}

class ReviewScreen implements Layer {
  readonly name = "review";
  readonly kind = "screen";
  private progress: HTMLProgressElement | undefined;
  /** Until the end only the bar moves, since a page that is redrawn loses the tap or the scroll in progress. */
  private readonly stopListening = onReview((id, review) => {
    if (id !== this.id) return;
    this.review = review ?? this.review;
    if (this.progress && isReviewing(id)) this.progress.value = this.review.done;
    else refresh();
  });
  private readonly id: number;

  constructor(
    private review: ReviewView,
    private readonly closed?: () => void,
  ) {
    this.id = review.summary.id;
  }

  onClose(): void {
    this.stopListening();
    this.closed?.();
  }

  render(): HTMLElement {
    const { review: w, library, files } = coachWords();
    const { summary, frames, formats, pending } = this.review;
    const [first] = frames;
    const findings = first && !isReviewing(this.id) && this.review.done > 0;
    const exportRow = (format: (typeof formats)[number]): HTMLElement =>
      row("export", COACH_ICONS.save, isolate(`\u200e.${format}`), () => exportMatch(this.id, format), {
        note: files.formats[format],
        value: format,
      });
    const question = { title: library.removeTitle, text: library.removeText, yes: library.remove };
    return page(
      w.title,
      h(
        "div",
        { class: "panel", "data-pending": String(pending) },
        h("div", { class: "results" }, scoreLines(summary)),
        h("p", { class: "muted" }, particulars(summary)),
        pending && this.progressRow(),
        findings && this.chart(),
        first && button("replay", w.stepThrough, () => openReplay(this.review, first), { look: "primary" }),
      ),
      summary.origin === "imported" && this.sidePicker(),
      findings && [this.performance(), this.mistakes()],
      section(files.export, formats.map(exportRow)),
      summary.ended !== null && button("delete", library.remove, () => ask("delete", question, () => this.remove())),
    );
  }

  private get players(): Player[] {
    const { summary, side } = this.review;
    return bothPlayers({ ...summary.options, colour: side ?? summary.options.colour });
  }

  private nameOf(player: Player): string {
    return who(this.review.summary.options, player).name;
  }

  private progressRow(): HTMLElement {
    const w = coachWords().review;
    const running = isReviewing(this.id);
    const label = running ? w.working : w.paused;
    const flip = (): void => {
      (running ? stopReviews : startReviews)(this.id);
      refresh();
    };
    this.progress = bar(this.review.done, label);
    return h(
      "div",
      { class: "entry" },
      h("div", { class: "field" }, h("span", { class: "caption" }, label), this.progress),
      button(running ? "stop-review" : "resume-review", running ? w.stop : w.resume, flip),
    );
  }

  private chart(): HTMLElement {
    const { frames, summary } = this.review;
    const [near = "white"] = this.players;
    const caption = coachWords().review.chances(isolate(this.nameOf(near)), summary.options.length === null);
    return h("div", { class: "chances" }, h("span", { class: "caption" }, caption), chancesChart(frames, near));
  }

  private sidePicker(): HTMLElement {
    const w = coachWords().review;
    const sides = bothPlayers(this.review.summary.options).map((player): [Player, Child] => [
      player,
      h("bdi", { class: "name" }, this.nameOf(player)),
    ]);
    const claim = async (side: Player | "neither"): Promise<void> => {
      const report = await consult("review", { type: "claim", id: this.id, side: side === "neither" ? null : side });
      this.review = report?.review ?? this.review;
      refresh();
    };
    return choice<Player | "neither">(
      "side",
      w.whoAreYou,
      [...sides, ["neither", w.neither]],
      this.review.side ?? "neither",
      claim,
    );
  }

  private performance(): HTMLElement {
    const w = coachWords().review;
    const { performance } = this.review;
    const line = (key: keyof typeof w.rows, cell: (it: Performance) => string): [Child, ...Child[]] => [
      w.rows[key],
      ...this.players.map((player) => h("span", { "data-figure": key }, cell(performance[player]))),
    ];
    const cubed = this.players.some((player) => performance[player].cube.decisions > 0);
    const ratings = cubed ? (["overall", "checkers", "cube"] as const) : (["overall"] as const);
    return section(
      w.performance,
      figures(
        this.players.map((player) => h("bdi", { class: "name" }, this.nameOf(player))),
        [
          ...ratings.map((key) => line(key, (it) => prText(it[key]))),
          ...(["blunders", "mistakes", "inaccuracies"] as const).map((key) =>
            line(key, (it) => digits(it.overall[key])),
          ),
          line("luck", (it) => equity(it.luck, 2)),
        ],
      ),
      h("p", { class: "muted" }, w.prNote),
    );
  }

  /** The player's own, unless both sides were people at this device or neither was the player. */
  private mistakes(): Child {
    const w = coachWords().review;
    const { frames, side, summary } = this.review;
    const both = side === null || (summary.origin !== "imported" && summary.options.computer === null);
    const worst = frames
      .filter(({ size, player }) => size && (both || player === side))
      .sort((a, b) => b.loss - a.loss);
    const rows = worst.slice(0, MISTAKES_LISTED).map((frame) => {
      const note = h("small", { class: "note" }, w.game(frame.game) + words().comma + equity(-frame.loss));
      const text = h("span", { class: "move" }, frameText(summary.options, frame), note);
      const label = [chip(frame.player), text, frame.size && sizeMark(frame.size)];
      return button("mistake", label, () => openReplay(this.review, frame), { look: "row", value: frame.action });
    });
    return rows.length > 0 && section(w.mistakes, h("div", { class: "list" }, rows));
  }

  private async remove(): Promise<void> {
    stopReviews(this.id);
    await tell({ type: "delete", id: this.id }).then(() => close(this), complain);
    await send({ type: "view" });
  }
}

/** Shows a match, and goes on with its review. */
export function showReview(review: ReviewView, closed?: () => void): void {
  if (review.pending) startReviews(review.summary.id);
  open(new ReviewScreen(review, closed));
}

export const openReview = oneAtATime(async (id: number, closed?: () => void) => {
  const report = await consult("review", { type: "review", id });
  if (report) showReview(report.review, closed);
});
