/** The coach's own screen: the ways to study, and every match that is kept. */
import type { Summary } from "../bindings";
import { button, page, section } from "../controls";
import { h, type Child } from "../dom";
import { isFront, open, refresh, type Layer } from "../router";
import { consult, oneAtATime } from "./consult";
import { openEditor } from "./editor";
import { importMatch } from "./files";
import { COACH_ICONS } from "./icons";
import { openPractice } from "./practice";
import { openProgress } from "./progress";
import { openReview, showReview } from "./review";
import { isReviewing, onReview, startReviews, stopReviews } from "./reviewer";
import { row } from "./rows";
import { particulars, scoreLines } from "./summary";
import { coachWords } from "./words";

class CoachScreen implements Layer {
  readonly name = "coach";
  readonly kind = "screen";
  readonly onClose = onReview((id) => isReviewing(id) || (isFront(this) && void this.load()));
  private matches: Summary[] = [];
  private more: number | null = null;
  private due = 0;

  /** Reads the list again, as far down as it had been read, or one part further. */
  readonly load = async (further = false): Promise<void> => {
    const wanted = this.matches.length + Number(further);
    const matches: Summary[] = further ? [...this.matches] : [];
    let before = further ? this.more : null;
    do {
      const part = await consult("library", { type: "list", before });
      if (!part) return;
      matches.push(...part.matches);
      before = part.more;
    } while (before !== null && matches.length < wanted);
    this.due = (await consult("puzzle", { type: "practice" }))?.due ?? 0;
    [this.matches, this.more] = [matches, before];
    refresh();
  };

  render(): HTMLElement {
    const { coach, practice, progress, editor, files, library } = coachWords();
    const reload = (): void => void this.load();
    const bringIn = async (): Promise<void> => {
      const review = await importMatch();
      if (review) showReview(review, reload);
    };
    return page(
      coach,
      h(
        "div",
        { class: "panel" },
        row("practice", COACH_ICONS.practice, practice.title, () => openPractice(reload), {
          note: this.due ? h("span", { class: "live" }, practice.due(this.due)) : practice.note,
        }),
        row("progress", COACH_ICONS.review, progress.title, openProgress, { note: progress.note }),
        row("editor", COACH_ICONS.edit, editor.title, () => openEditor(), { note: editor.note }),
        row("import", COACH_ICONS.open, files.import, bringIn, { note: files.importNote }),
      ),
      section(
        library.title,
        this.matches.length
          ? h(
              "div",
              { class: "list" },
              this.matches.map((match) => this.line(match, reload)),
            )
          : h("p", { class: "muted" }, library.empty),
        this.more !== null && button("more", library.more, () => this.load(true)),
        this.reviewButton(),
      ),
    );
  }

  private line(match: Summary, closed: () => void): HTMLElement {
    const { library } = coachWords();
    const state = isReviewing(match.id) ? library.reviewing : match.pr !== null && library.pr(match.pr);
    const label = h(
      "span",
      { class: "results" },
      scoreLines(match),
      h("small", { class: "note" }, particulars(match, state)),
    );
    return button("match", label, () => openReview(match.id, closed), { look: "row", value: match.id });
  }

  private reviewButton(): Child {
    const { library, review } = coachWords();
    const ids = this.matches.filter(({ reviewed }) => !reviewed).map(({ id }) => id);
    const running = ids.some(isReviewing);
    const flip = (): void => {
      (running ? stopReviews : startReviews)(...ids);
      refresh();
    };
    return (running || ids.length > 1) && button("review-all", running ? review.stop : library.reviewAll, flip);
  }
}

export const openCoach = oneAtATime(async () => {
  const screen = new CoachScreen();
  await screen.load();
  open(screen);
});
