/** Moving checkers by finger, mouse or keyboard: what is selected, and which move each gesture asks for. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { complain } from "../backend";
import type { Hop, Reason, Shortcut, Source } from "../bindings";
import type { Aim, Edge, Gestures, Mark, Scene } from "../board";
import { announce } from "../controls";
import { reasonText } from "../errors";
import { useBack } from "../navigation";
import { haptic, settings } from "../settings";
import { byOtherDie, drop, marks, sourceAt, tap, whyStuck, type Intent, type Selection } from "./intent";
import { ownStop, wayArrows } from "./ways";

interface Options {
  /** The moves on offer now. With none, the checkers stay as they are. */
  sources: Source[];
  /** The taps that move several checkers. */
  shortcuts?: Shortcut[];
  /** Where the mover sits. */
  edge: Edge;
  /** Makes a move. The next gesture waits until it has settled. */
  onMove: (route: Hop[]) => Promise<unknown>;
  /** Takes back a step, for the right button. Give it only while there is one. */
  onUndo?: () => Promise<unknown>;
}

interface State {
  selection?: Selection;
  /** Why the last gesture moved nothing. */
  refusal?: Reason;
  /** Ways to a point that differ in what they hit, while the player chooses. */
  ways?: Hop[][];
}

export interface Mover extends State {
  gestures: Gestures;
  /** Adds what is lit, dimmed and on offer to a scene. */
  decorate(scene: Scene): Scene;
  choose(way: Hop[]): Promise<unknown>;
  /** Forgets the selection, the refusal and the ways. */
  clear(): void;
}

function focusPoint(point: number | undefined): void {
  const points = document.querySelectorAll<HTMLElement>(`[data-point="${point}"]`);
  [...points].find((each) => each.offsetParent)?.focus({ preventScroll: true });
}

export function useMover(options: Options): Mover {
  const state = useSignal<State>({});
  const hovered = useSignal<number | undefined>(undefined);
  const now = useRef(options);
  now.current = options;

  const { gestures, choose, clear } = useMemo(() => {
    const clear = (): void => void (state.value = {});
    // What is lit stays lit until the move has landed, so that the other checkers do not flash in between.
    const choose = async (route: Hop[]): Promise<void> => {
      const before = state.value;
      await now.current.onMove(route);
      if (state.value === before) clear();
    };
    const act = async (intent: Intent): Promise<unknown> => {
      if (intent.type === "move") return choose(intent.route);
      if (intent.type === "select") return (state.value = { selection: intent.selection });
      if (intent.type === "choose") return (state.value = { ways: intent.routes });
      haptic("refuse");
      announce(reasonText(intent.reason));
      return (state.value = { refusal: intent.reason });
    };
    const touch = async (point: number | undefined, tapMoves: boolean): Promise<unknown> => {
      const { ways, selection } = state.value;
      const way = ways?.find((each) => point !== undefined && ownStop(each, ways) === point);
      if (way) return choose(way);
      if (ways) return;
      const { sources, shortcuts } = now.current;
      return point === undefined ? clear() : act(tap(sources, selection, point, tapMoves, shortcuts));
    };
    const meant = (at: Aim): number | undefined => {
      const reachable = now.current.sources.flatMap(({ targets, dimmed }) => [...targets, ...dimmed]);
      return at.touched(state.value.selection ? [] : reachable.map(({ to }) => to));
    };

    // Quick taps wait their turn, and each is read against the position that the one before it left.
    let queue: Promise<unknown> = Promise.resolve();
    const enqueue = (step: () => unknown): Promise<unknown> => (queue = queue.then(step).catch(complain));

    const gestures: Gestures = {
      grab(at) {
        const { sources, edge } = now.current;
        const source = state.value.ways ? undefined : sourceAt(sources, at.grabbed());
        return source?.tap ? { edge, point: source.from } : undefined;
      },
      lift({ point }) {
        haptic("tick");
        state.value = { selection: { from: point } };
      },
      tap: (at) => void enqueue(() => touch(meant(at), settings.value.tap_moves)),
      drop: ({ point }, at) => enqueue(() => act(drop(now.current.sources, point, at.dropped()))),
      cancel: clear,
      tug: (at) =>
        void enqueue(() => {
          const source = sourceAt(now.current.sources, at.grabbed());
          return source && !source.tap && !state.value.ways && act(whyStuck(source));
        }),
      hover: (at) => void (hovered.value = at && meant(at)),
      secondary: (at) =>
        void enqueue(() => {
          const { sources, onUndo } = now.current;
          if (state.value.selection ?? state.value.ways) return clear();
          if (onUndo) return onUndo();
          const step = byOtherDie(sourceAt(sources, at.grabbed()));
          return step && choose([step]);
        }),
      // A keyboard or a screen reader always selects first, so that every destination can be reached.
      pick: (point) =>
        void enqueue(async () => {
          await touch(point, false);
          const { selection } = state.value;
          const { sources } = now.current;
          if (selection && "from" in selection) focusPoint(sourceAt(sources, selection.from)?.tap?.to);
          else if (selection)
            focusPoint(sources.find(({ targets }) => targets.some(({ to }) => to === selection.to))?.from);
        }),
    };
    return { gestures, choose, clear };
  }, [state, hovered]);

  const { sources, shortcuts, edge } = options;
  const { selection, ways } = state.value;
  // The same moves may be sent again in a new view, and a selection outlasts that.
  useLayoutEffect(clear, [clear, JSON.stringify(sources)]);
  useBack(Boolean(selection ?? ways), clear);

  const point = hovered.value;
  const onClick = point === undefined ? undefined : tap(sources, selection, point, settings.value.tap_moves, shortcuts);
  const preview = onClick?.type === "move" ? { edge, hops: onClick.route } : undefined;

  const decorate = (scene: Scene): Scene => {
    if (!ways) return { ...scene, preview, marks: [...(scene.marks ?? []), ...marks(sources, selection, edge)] };
    const arrows = wayArrows(edge, ways);
    const stops = arrows.flatMap(({ badge }): Mark[] => (badge ? [{ edge, point: badge.point, kind: "target" }] : []));
    return { ...scene, arrows, marks: stops };
  };
  return { ...state.value, gestures, decorate, choose, clear };
}
