/** What is drawn over the checkers: arrows, and the places where a checker may or may not land. */
import { svg } from "../dom";
import { OFF, type Layout, type Spot } from "./geometry";
import type { Arrows, Mark, Scene } from "./scene";
import { arrowEnds, landing, summit, visible } from "./stacks";

const pair = ({ x, y }: Spot): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

const among = (spots: Spot[], { x, y }: Spot): boolean => spots.some((spot) => spot.x === x && spot.y === y);

function towards(from: Spot, to: Spot, length: number, turn = 0): Spot {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

/** An arrow that bows towards the middle of the board, clear of the stacks that it passes and of `counts`. */
function arrow(layout: Layout, [from, to]: [Spot, Spot], tone: string, counts: Spot[]): SVGElement {
  const unit = layout.checker;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const bow = Math.min(Math.hypot(to.x - from.x, to.y - from.y) * 0.28, unit * 1.3);
  const inwardness = (spot: Spot): number =>
    layout.shape.upright ? Math.abs(spot.x - layout.width / 2) : Math.abs(spot.y - layout.height / 2);
  const [left, right] = [towards(middle, to, bow, -Math.PI / 2), towards(middle, to, bow, Math.PI / 2)];
  const bend = inwardness(left) < inwardness(right) ? left : right;

  const head = unit * (tone === "trail" ? 0.24 : 0.36);
  const tail = towards(from, bend, among(counts, from) ? unit * 0.38 : 0);
  const tip = towards(to, bend, unit * (among(counts, to) ? 0.32 : tone === "trail" ? 0.2 : 0.05));
  const shaft = `M${pair(tail)}Q${pair(bend)} ${pair(towards(tip, bend, head * 0.8))}`;
  const point = `M${pair(tip)}L${pair(towards(tip, bend, head, 0.5))}L${pair(towards(tip, bend, head, -0.5))}Z`;
  return svg(
    "g",
    { class: `arrow ${tone}` },
    svg("path", { class: "edge", d: shaft }),
    svg("path", { class: "head", d: point }),
    svg("path", { class: "shaft", d: shaft }),
  );
}

function destination(layout: Layout, scene: Scene, { seat, point, kind }: Mark): SVGElement | null {
  const unit = layout.checker;
  const { x, y } = landing(layout, scene, seat, point);
  if (kind === "barred") {
    const arm = unit * 0.13;
    const cross = `M${x - arm} ${y - arm}l${arm * 2} ${arm * 2}m0 ${-arm * 2}l${-arm * 2} ${arm * 2}`;
    return svg("g", { class: "barred" }, svg("circle", { cx: x, cy: y, r: unit * 0.3 }), svg("path", { d: cross }));
  }
  if (kind !== "target") return null;
  if (point !== OFF) return svg("circle", { class: "target", cx: x, cy: y, r: unit * 0.43 });
  const tray = layout.area(seat, OFF);
  const inset = unit * 0.1;
  const size = { width: tray.width - inset * 2, height: tray.height - inset * 2 };
  return svg("rect", { class: "target", x: tray.x + inset, y: tray.y + inset, ...size, rx: unit * 0.16 });
}

/** A trail leaves a dot where each checker stood, and one arrow for checkers that went the same way. */
function arrowsOf(layout: Layout, scene: Scene, arrows: Arrows): SVGElement[] {
  const { seat, hops, tone } = arrows;
  const ends = arrowEnds(layout, scene, arrows);
  const counts = hops
    .flatMap(({ from, to }) => [from, to])
    .filter((point) => (scene[seat].counts[point] ?? 0) > visible(layout, scene, seat, point))
    .map((point) => summit(layout, scene, seat, point));
  if (tone !== "trail") return ends.map((each) => arrow(layout, each, tone, counts));
  const repeated = (index: number): boolean =>
    hops.slice(index + 1).some(({ from, to }) => from === hops[index]?.from && to === hops[index]?.to);
  const dots = ends
    .filter(([from]) => !among(counts, from))
    .map(([{ x, y }]) => svg("circle", { class: "origin", cx: x, cy: y, r: layout.checker * 0.11 }));
  return [
    svg("g", { class: "arrow trail" }, dots),
    ...ends.filter((_, index) => !repeated(index)).map((each) => arrow(layout, each, tone, counts)),
  ];
}

export function overlay(layout: Layout, scene: Scene): (SVGElement | null)[] {
  return [
    ...(scene.arrows ?? []).flatMap((arrows) => arrowsOf(layout, scene, arrows)),
    ...(scene.marks ?? []).map((mark) => destination(layout, scene, mark)),
  ];
}
