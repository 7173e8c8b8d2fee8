/** A match in a line or two. */
import type { Summary } from "../bindings";
import { chip } from "../controls";
import { h, type Child } from "../dom";
import { bothPlayers, isComputer, who } from "../players";
import { digits, words } from "../words";
import { coachWords } from "./words";

/** A file's day has no time zone, and must not slip to the day before. */
function day({ date, began }: Summary): string {
  const given = new Date(`${date}T12:00`);
  const when = Number.isNaN(given.getTime()) ? new Date(began * 1000) : given;
  return digits(when.toLocaleDateString(coachWords().locale, { day: "numeric", month: "long", year: "numeric" }));
}

/** Each player and their score, the winner's in bold. */
export function scoreLines({ options, score, winner }: Summary): Child {
  return bothPlayers(options).map((player) => {
    const level = isComputer(options, player) && options.computer && words().levels[options.computer];
    return h(
      "span",
      { class: player === winner ? "result won" : "result" },
      chip(player),
      h("span", { class: "name" }, h("bdi", {}, who(options, player).name), level && h("small", {}, level)),
      h("span", { "data-score": score[player] }, digits(score[player])),
    );
  });
}

export function particulars(summary: Summary, ...more: (string | false)[]): string {
  const w = words();
  const { library } = coachWords();
  const { options, origin, helped } = summary;
  const parts = [day(summary), w.variants[options.variant], w.length(options.length), library.origins[origin]];
  return [...parts, helped && library.helped, ...more].filter(Boolean).join(w.comma);
}
