/** Turns Pointer Events on a board into taps, holds and drags. One pointer at a time; a cancelled one does nothing. */
import type { Board } from "./board";
import type { Spot } from "./geometry";

export interface Gestures {
  /** The point whose checker a press at this spot could lift, if any. */
  grab(spot: Spot): number | undefined;
  /** A checker has been held still, or has begun to be dragged. */
  lift(point: number): void;
  tap(spot: Spot): void;
  drop(from: number, spot: Spot): void;
  cancel(): void;
}

const HOLD_MILLISECONDS = 380;
/** In checkers: a press that moves less than this is still a tap. */
const SLOP = 0.35;
/** The click that follows a press within this time is that press's echo. */
const ECHO_MILLISECONDS = 600;

interface Press {
  id: number;
  start: Spot;
  at: number;
  from: number | undefined;
  state: "down" | "held" | "dragging";
  timer: number;
}

const onDice = (event: Event): boolean => (event.target as Element).closest("button.dice") !== null;

/** Returns a function that abandons a hold or a drag, for when the position changes under it. A tap goes on. */
export function watchPointer(board: Board, gestures: Gestures): () => void {
  const { surface } = board;
  let press: Press | undefined;
  let liftedAt = -Infinity;

  const finish = (): Press | undefined => {
    const finished = press;
    press = undefined;
    window.clearTimeout(finished?.timer);
    board.release();
    return finished;
  };
  const cancel = (): void => {
    if ((finish()?.state ?? "down") !== "down") gestures.cancel();
  };
  const lift = (state: "held" | "dragging"): void => {
    if (!press) return;
    if (press.state === "down") {
      // Asked only now, since the move before may have landed after the finger came down.
      press.from = gestures.grab(press.start);
      if (press.from === undefined) return;
      gestures.lift(press.from);
    }
    window.clearTimeout(press.timer);
    press.state = state;
  };

  surface.classList.add("playable");
  surface.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0 || onDice(event)) return;
    const start = board.spotOf(event);
    const timer = window.setTimeout(() => lift("held"), HOLD_MILLISECONDS);
    press = { id: event.pointerId, start, at: event.timeStamp, from: undefined, state: "down", timer };
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || !board.layout) return;
    const spot = board.spotOf(event);
    if (Math.hypot(spot.x - press.start.x, spot.y - press.start.y) > board.layout.checker * SLOP) lift("dragging");
    if (press.state === "dragging" && press.from !== undefined)
      board.hold(board.scene?.active ?? "near", press.from, spot);
  });
  surface.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
    const finished = press?.id === event.pointerId ? finish() : undefined;
    // On a busy device the hold's timer can run before a quick release is heard. The events' own times decide.
    if (finished?.state === "held" && event.timeStamp - finished.at < HOLD_MILLISECONDS) {
      gestures.cancel();
      finished.state = "down";
    }
    if (finished?.state === "down") gestures.tap(finished.start);
    if (finished?.state === "dragging" && finished.from !== undefined)
      gestures.drop(finished.from, board.spotOf(event));
  });
  for (const type of ["pointercancel", "lostpointercapture"] as const) {
    surface.addEventListener(type, (event) => event.target === surface && press?.id === event.pointerId && cancel());
  }
  // Only a click from a keyboard or a screen reader may reach the points' buttons.
  surface.addEventListener(
    "click",
    (event) => {
      const echo = event.detail > 0 && event.timeStamp - liftedAt < ECHO_MILLISECONDS;
      if (echo && !onDice(event)) event.stopPropagation();
    },
    true,
  );
  // `touch-action: none` is not enough: after a flick Chromium still starts an unseen fling, and spends the next tap
  // on stopping it.
  surface.addEventListener("touchmove", (event) => onDice(event) || event.preventDefault(), { passive: false });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  board.onLayout = cancel;
  return () => void (press?.state !== "down" && cancel());
}
