/** The coach's findings as lines of text and as arrows. */
import type { Analysis, Candidate, CubeAdvice, CubeChoice, Hop, Judged, MistakeSize, Variant } from "../bindings";
import type { Arrows, Seat } from "../board";
import { iconButton } from "../controls";
import { h, type Child } from "../dom";
import { ltr, words } from "../words";
import { COACH_ICONS } from "./icons";
import { coachWords, equity } from "./words";

/** A heading, and the lines under it. */
export interface Opinion {
  title: string;
  body: Child;
}

const line = (text: Child): HTMLElement => h("p", {}, text);
const reasonLine = (text: string): HTMLElement => h("p", { class: "strong", "data-why": true }, text);

export function sizeMark(size: MistakeSize): HTMLElement {
  return h("span", { class: `size ${size}`, "data-size": size }, coachWords().sizes[size]);
}

function cubeOpinion(cube: CubeAdvice, best: CubeChoice, variant: Variant): Opinion {
  const { opinion, choices } = coachWords();
  const { win, win_gammon, lose_gammon } = cube.odds;
  const answering = best === "take" || best === "drop";
  const odds = answering ? { win: 1 - win, win_gammon: lose_gammon, lose_gammon: win_gammon } : cube.odds;
  return {
    title: best === "no_double" && cube.no_double > 1 ? opinion.tooGood : choices[best],
    body: [
      h("p", { class: "strong", "data-take-point": cube.take_point }, opinion.takePoint(cube.take_point, 1 - win)),
      line(opinion.odds(odds, variant)),
      line(answering ? opinion.answer(-cube.double_take) : opinion.cube(cube.no_double, cube.double_take)),
    ],
  };
}

function playOpinion(candidate: Candidate, place: number, second: string, variant: Variant): Opinion {
  const { opinion } = coachWords();
  const { play, loss, reasons, played, error } = candidate;
  const why = opinion.why(reasons, variant);
  const rank = (place ? opinion.rank(place + 1) : opinion.best) + (played ? ` (${opinion.played})` : "");
  const figures = [equity(play.equity), error !== null && ltr(`±${error.toFixed(3)}`), place && `(${equity(-loss)})`];
  return {
    title: `${rank}: ${words().notation(play.notation)}`,
    body: [
      reasons.length > 0 && reasonLine(place ? opinion.theBest(why) : opinion.beats(why, words().notation(second))),
      line(opinion.odds(play.odds, variant)),
      h("p", { "data-equity": play.equity }, `${opinion.equity}: ${figures.filter(Boolean).join(" ")}`),
    ],
  };
}

/** Of an analysis of plays, it tells of the one at `place`. */
export function opinionOf(analysis: Analysis, place: number, variant: Variant): Opinion {
  const { opinion } = coachWords();
  if (analysis.kind === "cube") return cubeOpinion(analysis.cube, analysis.best, variant);
  if (analysis.kind === "chances") return { title: opinion.nothing, body: line(opinion.odds(analysis.odds, variant)) };
  const candidate = analysis.plays[place];
  const second = analysis.plays[1]?.play.notation ?? "";
  return candidate ? playOpinion(candidate, place, second, variant) : { title: opinion.nothing, body: null };
}

/** What would have been better, and why. */
export function correction({ judgement: { decision, loss } }: Judged, variant: Variant): Opinion | undefined {
  const { opinion } = coachWords();
  if (decision.kind === "cube") {
    const { title, body } = cubeOpinion(decision.cube, decision.best, variant);
    return { title: `${opinion.best}: ${title}`, body };
  }
  const { played, better, reasons } = decision;
  if (!better) return undefined;
  return {
    title: `${opinion.better}: ${words().notation(better.notation)}`,
    body: [
      reasons.length > 0 && reasonLine(opinion.because(opinion.why(reasons, variant))),
      line(`${opinion.wins(better.odds.win, played.odds.win)}${words().comma}${opinion.equity} ${equity(loss)}`),
    ],
  };
}

/** A play drawn on the position before it. */
export function arrows(seat: Seat, hops: readonly Hop[], tone: Arrows["tone"]): Arrows {
  return { seat, hops, tone, played: false };
}

/** `hops` less one of each of `others`. */
export function without(hops: readonly Hop[], others: readonly Hop[]): Hop[] {
  const left = [...hops];
  for (const { from, to } of others) {
    const place = left.findIndex((hop) => hop.from === from && hop.to === to);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/** A mistake beside the better play. What the two share is drawn once, as right. */
export function judgedArrows(seat: Seat, { judgement, played, better }: Judged): Arrows[] {
  if (!judgement.size) return [arrows(seat, played, "good")];
  return [arrows(seat, without(played, better), "bad"), arrows(seat, better, "good")];
}

/** Two buttons that go up and down the list of plays. */
export function playPicker(analysis: Analysis, place: number, pick: (place: number) => void): Child {
  if (analysis.kind !== "plays" || analysis.plays.length < 2) return null;
  const { opinion } = coachWords();
  return [
    iconButton("better-play", COACH_ICONS.up, opinion.previous, () => pick(place - 1), place === 0),
    iconButton(
      "worse-play",
      COACH_ICONS.down,
      opinion.next,
      () => pick(place + 1),
      place + 1 === analysis.plays.length,
    ),
  ];
}
