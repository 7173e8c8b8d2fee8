/** The player's PR over time, and where the equity goes. */
import type { Variant } from "../bindings";
import { figures, page, section, segments } from "../controls";
import { h, type Child } from "../dom";
import { open, refresh } from "../router";
import { view } from "../session";
import { percent, words } from "../words";
import { ratingsChart } from "./charts";
import { consult, oneAtATime, type ReportOf } from "./consult";
import { prText } from "./review";
import { bar } from "./rows";
import { coachWords } from "./words";

const STAGES = ["opening", "middle_game", "race", "cube"] as const;

function findings({ matches, total }: ReportOf<"progress">): Child {
  const { progress: w, review } = coachWords();
  const { pr, lost } = total.overall;
  if (pr === null) return h("p", { class: "empty" }, w.empty);
  const stage = (key: (typeof STAGES)[number]): [Child, ...Child[]] => {
    const share = lost ? total[key].lost / lost : 0;
    return [
      w.stages[key],
      h("span", { class: "share" }, bar(share, w.stages[key]), percent(share)),
      prText(total[key]),
    ];
  };
  return [
    section(
      w.overTime,
      h("p", { "data-matches": matches.length }, h("strong", {}, w.summary(pr, matches.length))),
      ratingsChart(matches),
      h("p", { class: "muted" }, w.legend),
    ),
    section(
      w.where,
      figures([w.share, review.rows.overall], STAGES.filter((key) => total[key].decisions).map(stage)),
      h("p", { class: "muted" }, review.prNote),
    ),
  ];
}

export const openProgress = oneAtATime(async () => {
  let shown: { variant: Variant; report: ReportOf<"progress"> } | undefined;
  const load = async (variant: Variant): Promise<void> => {
    const report = await consult("progress", { type: "progress", variant });
    if (report) shown = { variant, report };
    refresh();
  };
  const render = (): HTMLElement => {
    const { variants, home } = words();
    const tabs = view().games.map(({ variant }) => [variant, variants[variant]] as const);
    return page(
      coachWords().progress.title,
      h("div", { class: "tabs" }, segments("variant", home.games, tabs, shown?.variant, load)),
      shown && findings(shown.report),
    );
  };
  await load(view().game?.options.variant ?? "standard");
  open({ name: "progress", kind: "screen", render });
});
