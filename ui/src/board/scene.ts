/** What the board is told to show. Every point is in its seat's own numbers: 0 is off and 25 is the bar. */
import type { Seat } from "./geometry";

export type Shade = "light" | "dark";

export interface Army {
  shade: Shade;
  /** Checkers on each of the 26 places, pinned ones included. */
  counts: readonly number[];
  pinned: readonly number[];
}

export interface Hop {
  from: number;
  to: number;
  hits?: boolean;
}

export interface Arrows {
  seat: Seat;
  hops: readonly Hop[];
  /** `trail` is a quiet record of a play, `good` is the accent, and `bad` marks a mistake. */
  tone: "trail" | "good" | "bad";
  /** The position already shows these hops made. */
  played: boolean;
}

export interface Mark {
  seat: Seat;
  point: number;
  /** The first three mark the checkers on a point, the last two the place where one would land. */
  kind: "movable" | "dimmed" | "selected" | "target" | "barred";
}

export interface Throw {
  seat: Seat;
  dice: readonly { value: number; used?: boolean; shade?: Shade }[];
  /** An earlier roll, left lying for reference. */
  stale?: boolean;
  caption?: string;
  /** What a screen reader calls the dice. */
  label?: string;
  onTap?: () => void;
}

export interface Scene {
  parallel: boolean;
  near: Army;
  far: Army;
  /** The seat whose numbers the frame shows and point taps are reported in. The near one unless given. */
  active?: Seat;
  mirrored?: boolean;
  numbered?: boolean;
  cube?: { value: number; owner: Seat | null } | null;
  throws?: readonly Throw[];
  arrows?: readonly Arrows[];
  marks?: readonly Mark[];
}

export const SEATS: readonly Seat[] = ["near", "far"];

export function across(seat: Seat): Seat {
  return seat === "near" ? "far" : "near";
}
