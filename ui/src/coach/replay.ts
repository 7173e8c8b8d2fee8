/** Steps through a match on the board, with the review's verdict on each move. */
import type { Frame, MatchOptions, ReviewView } from "../bindings";
import { Board } from "../board";
import { button, chip, iconButton } from "../controls";
import { fill, h, type Child } from "../dom";
import { moveLine } from "../play/sheets";
import { seatOf, who } from "../players";
import { close, open, refresh, type Layer } from "../router";
import { words } from "../words";
import { openAnalysis } from "./analysis";
import { chancesChart } from "./charts";
import { consult, oneAtATime, type ReportOf } from "./consult";
import { openEditor } from "./editor";
import { COACH_ICONS } from "./icons";
import { arrows, correction, judgedArrows, sizeMark } from "./opinion";
import { openPositionMenu } from "./position-menu";
import { onReview } from "./reviewer";
import { row } from "./rows";
import { actions, heading, stillScene, StudyFrame } from "./study";
import { coachWords } from "./words";

type Moment = ReportOf<"moment">;

/** What was done, in a few words. */
export function frameText(options: MatchOptions, { entry, size, player }: Frame): Child {
  if (entry?.type === "play") return moveLine(options, entry);
  if (entry && !size) return moveLine(options, entry);
  const choice = !entry || entry.type === "resign" ? "no_double" : entry.type;
  return [h("span", { class: "unseen" }, who(options, player).name), coachWords().wrongChoices[choice]];
}

class ReplayScreen implements Layer {
  readonly name = "replay";
  readonly kind = "screen";
  private readonly board = new Board();
  private readonly picture = h("div");
  private readonly slider = h("input", {
    type: "range",
    min: 0,
    "data-action": "move",
    oninput: () => void this.go(this.slider.valueAsNumber),
  });
  private readonly frame = new StudyFrame(
    this.board,
    h("div", { class: "timeline", dir: "ltr" }, this.picture, this.slider),
  );
  readonly onClose = onReview((id, review) => {
    if (id !== this.review.summary.id || !review) return;
    this.review = review;
    if (review.pending) this.drawTimeline();
    else void this.go(this.place);
  });
  /** The action that the player has asked for. The one on show may lag behind it. */
  private wanted: number;
  private loading = false;

  constructor(
    private review: ReviewView,
    private shown: { action: number; moment: Moment },
  ) {
    this.wanted = shown.action;
  }

  /** A review in progress adds frames, so the place is found afresh. */
  private get place(): number {
    return this.review.frames.findIndex(({ action }) => action === this.wanted);
  }

  render(): HTMLElement {
    const { review: w, analysis } = coachWords();
    const { game, position, played, judged } = this.shown.moment;
    const seat = seatOf(game.options, position.situation.mover);
    this.board.show({
      ...stillScene(game),
      arrows: judged ? judgedArrows(seat, judged) : [arrows(seat, played, "trail")],
    });
    this.drawTimeline();
    this.frame.element.dataset.shown = String(this.shown.action);
    const edit = (): void => {
      close();
      void openEditor(position.situation);
    };
    return this.frame.draw({
      title: w.title,
      game,
      menu: () => openPositionMenu(position, () => row("edit", COACH_ICONS.edit, analysis.edit, edit)),
      notes: this.notes(),
      buttons: this.buttons(),
    });
  }

  private drawTimeline(): void {
    const { frames } = this.review;
    fill(this.picture, chancesChart(frames, this.shown.moment.game.options.colour, this.place));
    this.slider.max = String(frames.length - 1);
    this.slider.value = String(this.place);
    this.slider.setAttribute("aria-label", coachWords().review.move);
  }

  /** A quick drag asks only for where it has got to each time the last answer is in. */
  private async go(place: number): Promise<void> {
    this.wanted = this.review.frames[place]?.action ?? this.wanted;
    if (this.loading) return;
    this.loading = true;
    do {
      const action = this.wanted;
      const moment = await consult("moment", { type: "look", id: this.review.summary.id, action });
      if (moment) this.shown = { action, moment };
      else this.wanted = this.shown.action;
      refresh();
    } while (this.shown.action !== this.wanted);
    this.loading = false;
  }

  private notes(): Child {
    const w = coachWords().review;
    const { game, judged } = this.shown.moment;
    const frame = this.review.frames.find(({ action }) => action === this.shown.action);
    if (!frame) return null;
    const size = judged?.judgement.size;
    const better = judged && size && correction(judged, game.options.variant);
    const unjudged = frame.white_chances === null ? w.unjudged : w.noChoice;
    const verdict = !judged
      ? unjudged
      : !judged.judgement.counts
        ? w.noChoice
        : judged.judgement.loss
          ? w.fine
          : w.bestPlay;
    return [
      heading(chip(frame.player), h("span", {}, frameText(game.options, frame)), size && sizeMark(size)),
      better
        ? [h("p", { class: "better", "data-better": true }, better.title), better.body]
        : h("p", { class: "strong" }, verdict),
      h("p", {}, w.game(frame.game), frame.luck !== null && words().comma + w.luck(frame.luck)),
    ];
  }

  private buttons(): Child {
    const { review: w, analysis } = coachWords();
    const { frames } = this.review;
    const { game, position, played } = this.shown.moment;
    const mistakes = frames.flatMap(({ size }, at) => (size ? [at] : []));
    const step = (action: string, icon: string, label: string, to: () => number | undefined): HTMLElement =>
      iconButton(action, icon, label, () => this.go(to() ?? -1), !frames[to() ?? -1]);
    const steps = h(
      "div",
      { class: "steps", dir: "ltr" },
      step("previous-mistake", COACH_ICONS.farLeft, w.previousMistake, () =>
        mistakes.filter((at) => at < this.place).pop(),
      ),
      step("previous", COACH_ICONS.left, w.previous, () => this.place - 1),
      step("next", COACH_ICONS.right, w.next, () => this.place + 1),
      step("next-mistake", COACH_ICONS.farRight, w.nextMistake, () => mistakes.find((at) => at > this.place)),
    );
    return actions(
      steps,
      button("analyse", analysis.analyse, () => openAnalysis(game, position, played)),
    );
  }
}

export const openReplay = oneAtATime(async (review: ReviewView, { action }: Frame) => {
  const moment = await consult("moment", { type: "look", id: review.summary.id, action });
  if (moment) open(new ReplayScreen(review, { action, moment }));
});
