import type { StatsRow, Tally } from "../bindings";
import { ask, button, figures, page, section } from "../controls";
import { h } from "../dom";
import { extensions } from "../extensions";
import type { Layer } from "../router";
import { send, view } from "../session";
import { digits, words } from "../words";

function record(row: StatsRow): HTMLElement {
  const w = words();
  const hasCube = view().games.some((game) => game.variant === row.variant && game.has_cube);
  const keys: (keyof Tally & keyof typeof w.stats.rows)[] = ["games", "matches", "points"];
  if (row.variant !== "tawla31") keys.push("gammons");
  if (row.variant === "standard") keys.push("backgammons");
  if (hasCube) keys.push("takes", "drops");
  const heading = (key: (typeof keys)[number]): string =>
    key === "gammons" && row.variant !== "standard" ? w.kinds.mars : w.stats.rows[key];
  return section(
    w.variants[row.variant] + w.comma + (row.computer ? w.levels[row.computer] : w.players.two),
    h("p", { class: "muted", "data-games": row.games }, w.stats.played(row.games, row.matches)),
    extensions.map((extension) => extension.record?.(row)),
    figures(
      row.computer ? [w.players.you, w.stats.opponent] : [w.stats.near, w.stats.far],
      keys.map((key) => [heading(key), digits(row.player[key]), digits(row.opponent[key])]),
    ),
  );
}

function render(): HTMLElement {
  const { stats: w, home } = words();
  const { stats } = view();
  const reset = () =>
    ask("reset-stats", { title: w.resetTitle, text: w.resetText, yes: w.reset }, () => send({ type: "reset_stats" }));
  return page(
    home.stats,
    extensions.map((extension) => extension.stats?.()),
    stats.length ? [stats.map(record), button("reset-stats", w.reset, reset)] : h("p", { class: "empty" }, w.empty),
  );
}

export const statsScreen: Layer = { name: "stats", kind: "screen", render };
