/** Where the checkers of a scene stand, and where arrows between them run. */
import { BAR, OFF, TALLEST, type Layout, type Seat, type Spot } from "./geometry";
import { across, type Arrows, type Scene } from "./scene";

/** The other seat's number for a point. */
export function opposite(layout: Layout, point: number): number {
  return layout.slotOf("far", point);
}

/** Whether a seat's stack on a point stands on a pinned opposing checker. */
export function pins(layout: Layout, scene: Scene, seat: Seat, point: number): boolean {
  return scene[across(seat)].pinned.includes(opposite(layout, point));
}

/** How many checkers of a stack are drawn before it shows a count instead. */
export function visible(layout: Layout, scene: Scene, seat: Seat, point: number): number {
  if (point === OFF) return Infinity;
  if (point === BAR) return 3;
  return pins(layout, scene, seat, point) ? TALLEST - 1 : TALLEST;
}

/** The middle of the checker with some index in a stack. A pinning stack stands on its prisoner. */
export function standing(layout: Layout, scene: Scene, seat: Seat, point: number, index: number): Spot {
  const lift = pins(layout, scene, seat, point) ? 1 : 0;
  return layout.spot(seat, point, Math.min(index, visible(layout, scene, seat, point) - 1) + lift);
}

/** The middle of a stack's top checker, or of where the first would stand. */
export function summit(layout: Layout, scene: Scene, seat: Seat, point: number): Spot {
  return standing(layout, scene, seat, point, Math.max(0, (scene[seat].counts[point] ?? 0) - 1));
}

/** Where one more checker would land. */
export function landing(layout: Layout, scene: Scene, seat: Seat, point: number): Spot {
  return standing(layout, scene, seat, point, scene[seat].counts[point] ?? 0);
}

/** Each hop's two ends, from the checker that really left to the place where it really landed. */
export function arrowEnds(layout: Layout, scene: Scene, { seat, hops, played }: Arrows): [Spot, Spot][] {
  const counts = [...scene[seat].counts];
  const add = (point: number, change: number): number => (counts[point] = Math.max(0, (counts[point] ?? 0) + change));
  if (played) {
    for (const hop of [...hops].reverse()) {
      add(hop.to, -1);
      add(hop.from, 1);
    }
  }
  return hops.map((hop) => [
    standing(layout, scene, seat, hop.from, add(hop.from, -1)),
    standing(layout, scene, seat, hop.to, add(hop.to, 1) - 1),
  ]);
}
