/** Where a feature kept in its own folder joins the core screens. It calls `extend` once, and `refresh` to redraw. */
import type { Command, GameView, StatsRow } from "./bindings";
import type { Arrows } from "./board";
import type { Child } from "./dom";

/** A question or a result that takes the place of the play screen's buttons, and leaves the board in view. */
export interface Panel {
  /** Written to `data-panel`. When it changes, guarded buttons sleep for a moment. */
  name: string;
  title: string;
  body?: Child;
  buttons: Child;
}

export interface Extension {
  /** Buttons at the foot of the start screen. */
  homeLinks?(): Child;
  /** Sections at the end of the settings. */
  settings?(): Child;
  /** Sections at the top of the stats. */
  stats?(): Child;
  /** Lines under the heading of one game and level in the stats. */
  record?(row: StatsRow): Child;
  /** Rows in the play screen's menu. */
  menu?(game: GameView): Child;
  /** A round button beside the play screen's main one, or beside the answers to a double. */
  action?(game: GameView): Child;
  /** Buttons under a finished game's result. */
  result?(game: GameView): Child;
  /** While it gives one, nothing happens automatically. */
  panel?(game: GameView): Panel | undefined;
  arrows?(game: GameView): Arrows[];
  /** Sees each command from the play screen before it is sent, and gives true to hold it back. */
  intercept?(command: Command, game: GameView): boolean | Promise<boolean>;
}

export const extensions: Extension[] = [];

export function extend(extension: Extension): void {
  extensions.push(extension);
}
