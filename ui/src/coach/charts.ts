/** The two charts. Time runs to the right in both languages, as moves are written. */
import type { Frame, Player, Rated } from "../bindings";
import { h, svg } from "../dom";
import { digits } from "../words";

type Spot = [x: number, y: number];

const share = (part: number): string => `${part.toFixed(2)}%`;
const path = (spots: Spot[]): string =>
  spots.map(([x, y], at) => `${at ? "L" : "M"}${x.toFixed(2)} ${y.toFixed(2)}`).join("");

/** Lines stretch with the chart, in a layer of their own. Dots are placed by percentages, and stay round. */
function chart(lines: (SVGElement | false)[], marks: (SVGElement | false)[]): SVGElement {
  const stretched = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines);
  return svg("svg", { class: "chart", "aria-hidden": true }, stretched, marks);
}

const RADII = { inaccuracy: 2, mistake: 3, blunder: 4.5 };

/** `near`'s chances after each frame. Its mistakes are marked along the bottom, and the other side's along the top. */
export function chancesChart(frames: Frame[], near: Player, cursor?: number): SVGElement {
  const x = (at: number): number => (frames.length > 1 ? (100 * at) / (frames.length - 1) : 50);
  const spots = frames.flatMap(({ white_chances: white }, at): Spot[] =>
    white === null ? [] : [[x(at), 100 * (near === "white" ? 1 - white : white)]],
  );
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const games = frames.flatMap(({ game }, at) =>
    at && game !== frames[at - 1]?.game ? [`M${x(at - 0.5)} 0V100`] : [],
  );
  return chart(
    [
      !!first && !!last && svg("path", { class: "area", d: `${path(spots)}L${last[0]} 100H${first[0]}Z` }),
      svg("path", { class: "rule", d: `M0 50H100${games.join("")}` }),
      svg("path", { class: "curve", d: path(spots) }),
      cursor !== undefined && svg("path", { class: "cursor", d: `M${x(cursor)} 0V100` }),
    ],
    frames.map(
      ({ size, player }, at) =>
        size !== null &&
        svg("circle", { class: size, cx: share(x(at)), cy: player === near ? "100%" : "0%", r: RADII[size] }),
    ),
  );
}

/** How many matches the trend line averages. */
const TREND = 5;

/** Each match's PR, and the PR of the last few together. */
export function ratingsChart(matches: Rated[]): HTMLElement {
  const rating = (some: Rated[]): number => {
    const sum = (key: "lost" | "decisions"): number =>
      some.reduce((total, it) => total + it.performance.overall[key], 0);
    return (500 * sum("lost")) / Math.max(1, sum("decisions"));
  };
  const top = 10 * Math.max(1, Math.ceil(Math.max(...matches.map((each) => rating([each]))) / 10));
  const spot = (at: number, pr: number): Spot => [(100 * (at + 0.5)) / matches.length, 100 - (100 * pr) / top];
  const trend = matches.map((_, at) => spot(at, rating(matches.slice(Math.max(0, at + 1 - TREND), at + 1))));
  const dot = (match: Rated, at: number): SVGElement => {
    const [x, y] = spot(at, rating([match]));
    const r = matches.length > 40 ? 2.5 : 4;
    return svg("circle", { class: match.helped ? "rated helped" : "rated", cx: share(x), cy: share(y), r });
  };
  return h(
    "div",
    { class: "ratings", dir: "ltr", "aria-hidden": true },
    h(
      "div",
      { class: "scale" },
      [top, top / 2, 0].map((mark) => h("span", {}, digits(mark))),
    ),
    chart(
      [
        svg("path", { class: "rule", d: "M0 0H100M0 50H100M0 100H100" }),
        svg("path", { class: "curve", d: path(trend) }),
      ],
      matches.map(dot),
    ),
  );
}
