/** Moving checkers by finger, mouse or keyboard: what is selected, and which command each gesture sends. */
import type { Hop, Reason, Source } from "../bindings";
import { Board } from "../board";
import { aimDrop, aimTouch } from "../board/aim";
import type { Spot } from "../board/geometry";
import { watchPointer } from "../board/pointer";
import { haptic, view } from "../session";
import { drop, sourceAt, tap, type Intent, type Selection } from "./intent";

export interface MoverHost {
  /** The moves on offer now: none while it is not a person's turn. */
  sources(): Source[];
  move(route: Hop[]): Promise<unknown>;
  choose(routes: Hop[][]): void;
  explain(reason: Reason): void;
  redraw(): void;
}

export class Mover {
  readonly board = new Board({ onPoint: (point) => this.enqueue(() => this.pick(point)) });
  selection: Selection;
  private readonly abandonPress: () => void;
  /** Quick taps wait their turn, and each is read against the position that the one before it left. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: MoverHost) {
    this.abandonPress = watchPointer(this.board, {
      grab: (spot) => sourceAt(host.sources(), this.aim(spot))?.tap?.from,
      lift: (from) => {
        haptic("tick");
        this.select({ from });
      },
      tap: (spot) => this.enqueue(() => this.touch(spot)),
      drop: (from, spot) => {
        const { layout, scene } = this.board;
        this.enqueue(() => this.act(drop(host.sources(), from, layout && scene && aimDrop(layout, scene, spot))));
      },
      cancel: () => this.select(undefined),
    });
  }

  /** Forgets the selection and any drag. */
  clear(): void {
    this.selection = undefined;
    this.abandonPress();
  }

  /** Gives the keyboard's focus to the point that is most likely wanted next. */
  focus(): boolean {
    const { selection } = this;
    const point =
      selection && "from" in selection
        ? sourceAt(this.host.sources(), selection.from)?.tap?.to
        : this.board.scene?.marks?.find((mark) => mark.kind === "movable")?.point;
    if (point !== undefined) this.board.focus(point);
    return point !== undefined;
  }

  private enqueue(step: () => unknown): void {
    this.queue = this.queue.then(step).catch(reportFault);
  }

  private aim(spot: Spot): number | undefined {
    const { layout, scene } = this.board;
    const reachable = this.host.sources().flatMap(({ targets, dimmed }) => [...targets, ...dimmed].map(({ to }) => to));
    return layout && scene && aimTouch(layout, scene, spot, this.selection ? [] : reachable);
  }

  private touch(spot: Spot): unknown {
    const point = this.aim(spot);
    if (point === undefined) return this.select(undefined);
    return this.act(tap(this.host.sources(), this.selection, point, view().settings.tap_moves));
  }

  /** A keyboard or a screen reader always selects first, so that every destination can be reached. */
  private async pick(point: number): Promise<void> {
    await this.act(tap(this.host.sources(), this.selection, point, false));
    if (this.selection) this.focus();
  }

  private select(selection: Selection): void {
    this.selection = selection;
    this.host.redraw();
  }

  private async act(intent: Intent): Promise<void> {
    if (intent.type === "select") return this.select(intent.selection);
    this.selection = undefined;
    if (intent.type === "explain") this.host.explain(intent.reason);
    else if (intent.type === "choose") this.host.choose(intent.routes);
    else await this.host.move(intent.route);
  }
}

/** One failed gesture must not stop the ones after it. */
function reportFault(fault: unknown): void {
  console.error(fault);
}
