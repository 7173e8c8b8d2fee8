/** Turns Pointer Events on a board into taps, holds, drags and hovering. A cancelled pointer does nothing, nor a second. */
import type { Aim } from "./aim";
import type { Edge, Spot } from "./geometry";

/** The top checker of a point. */
export interface Held {
  edge: Edge;
  point: number;
}

export interface Gestures {
  /** The checker that a press here could lift, if any. */
  grab(at: Aim): Held | undefined;
  /** A checker has been held still, or has begun to be dragged. */
  lift(held: Held): void;
  tap(at: Aim): void;
  /** The checker stays where it was let go until this has settled. */
  drop(held: Held, at: Aim): unknown;
  cancel(): void;
  /** A swipe that began here lifted nothing. */
  tug?(at: Aim): void;
  /** A point was chosen by keyboard or screen reader, in the active player's numbers. */
  pick(point: number): void;
  /** A mouse is over the board with no button down, or has left it. */
  hover?(at: Aim | undefined): void;
  /** The mouse's right button. */
  secondary?(at: Aim): void;
}

/** What the pointer needs of the board as it is drawn now. */
export interface Surface {
  element: HTMLElement;
  gestures(): Gestures | undefined;
  checker(): number;
  aim(spot: Spot): Aim;
  carry(held: Held, spot: Spot): void;
  release(): void;
}

const RIGHT_BUTTON = 2;
const HOLD_MILLISECONDS = 380;
/** In checkers: a press that moves less than this is still a tap. */
const SLOP = 0.35;
/** The click that follows a press within this time is that press's echo. */
const ECHO_MILLISECONDS = 600;

interface Press {
  id: number;
  start: Spot;
  at: number;
  /** Whether it has moved too far to be a tap. */
  strayed: boolean;
  held: Held | undefined;
  timer: number;
}

const onDice = (event: Event): boolean => (event.target as Element).closest(".on-dice, .swap") !== null;

/** Returns a function that abandons a hold or a drag, for when the board changes under it. A tap goes on. */
export function watchPointer(surface: Surface): () => void {
  const { element } = surface;
  let press: Press | undefined;
  let liftedAt = -Infinity;

  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const finish = (): Press | undefined => {
    const finished = press;
    press = undefined;
    window.clearTimeout(finished?.timer);
    return finished;
  };
  const cancel = (): void => {
    if (!finish()?.held) return;
    surface.release();
    surface.gestures()?.cancel();
  };
  const lift = (): void => {
    if (!press || press.held) return;
    // Asked only now, since the move before may have landed after the finger came down.
    press.held = surface.gestures()?.grab(surface.aim(press.start));
    if (press.held) surface.gestures()?.lift(press.held);
  };
  const drop = async (held: Held, spot: Spot): Promise<void> => {
    try {
      await surface.gestures()?.drop(held, surface.aim(spot));
    } finally {
      surface.release();
    }
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse" && event.button === RIGHT_BUTTON) {
      return surface.gestures()?.secondary?.(surface.aim(spotOf(event)));
    }
    if (press || event.button !== 0 || onDice(event) || !surface.gestures()) return;
    const timer = window.setTimeout(lift, HOLD_MILLISECONDS);
    press = { id: event.pointerId, start: spotOf(event), at: event.timeStamp, strayed: false, held: undefined, timer };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") {
      surface.gestures()?.hover?.(press || onDice(event) ? undefined : surface.aim(spotOf(event)));
    }
    if (press?.id !== event.pointerId) return;
    // A second button that goes down during a drag is heard as a move.
    if (event.button === RIGHT_BUTTON) return cancel();
    const spot = spotOf(event);
    press.strayed ||= Math.hypot(spot.x - press.start.x, spot.y - press.start.y) > surface.checker() * SLOP;
    if (!press.strayed) return;
    lift();
    if (press.held) surface.carry(press.held, spot);
  });
  element.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
    const finished = press?.id === event.pointerId ? finish() : undefined;
    if (!finished) return;
    const { held, strayed, start, at } = finished;
    // A swipe that lifted nothing is not a tap on the place where it began.
    if (strayed) return held ? void drop(held, spotOf(event)) : surface.gestures()?.tug?.(surface.aim(start));
    // On a busy device the hold's timer can run before a quick release is heard. The events' own times decide.
    if (held && event.timeStamp - at >= HOLD_MILLISECONDS) return;
    if (held) surface.gestures()?.cancel();
    surface.gestures()?.tap(surface.aim(start));
  });
  element.addEventListener("pointerleave", () => surface.gestures()?.hover?.(undefined));
  for (const type of ["pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => event.target === element && press?.id === event.pointerId && cancel());
  }
  // Only a click from a keyboard or a screen reader may reach the points' buttons.
  element.addEventListener(
    "click",
    (event) => {
      const echo = event.detail > 0 && event.timeStamp - liftedAt < ECHO_MILLISECONDS;
      if (echo && !onDice(event)) event.stopPropagation();
    },
    true,
  );
  // `touch-action: none` is not enough: after a flick Chromium still starts an unseen fling, and spends the next tap
  // on stopping it.
  element.addEventListener("touchmove", (event) => press && event.preventDefault(), { passive: false });
  element.addEventListener("contextmenu", (event) => surface.gestures() && event.preventDefault());
  return () => void (press?.held && cancel());
}
