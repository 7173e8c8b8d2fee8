import { range } from "../dom";
import { Layout, type Seat } from "./geometry";
import type { Scene } from "./scene";

const BOTH = [false, true];

/** Every way that a board can lie: both orientations, both directions and both courses, for both seats. */
export const CASES = BOTH.flatMap((upright) =>
  BOTH.flatMap((mirrored) =>
    BOTH.flatMap((parallel) =>
      (["near", "far"] as Seat[]).map((seat) => {
        const room = upright ? { width: 354, height: 490 } : { width: 590, height: 382 };
        return {
          upright,
          mirrored,
          parallel,
          seat,
          layout: new Layout({ ...room, upright, mirrored, parallel, numbered: false }),
        };
      }),
    ),
  ),
);

/** A scene in which only `seat`, which is to move, has checkers. */
export function sceneFor(layout: Layout, seat: Seat, points: Record<number, number>, more: Partial<Scene> = {}): Scene {
  const army = (own: boolean) => ({
    shade: "light" as const,
    counts: range(0, 25).map((point) => (own ? (points[point] ?? 0) : 0)),
    pinned: [],
  });
  return {
    parallel: layout.shape.parallel,
    near: army(seat === "near"),
    far: army(seat === "far"),
    active: seat,
    ...more,
  };
}
