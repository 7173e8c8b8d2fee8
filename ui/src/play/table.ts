import type { Command, GameView, Hop, Report } from "../bindings";

/** Something that the player is being asked before a command is sent. */
export type Question = { type: "double" } | { type: "drop" } | { type: "route"; routes: Hop[][] };

/** What the dock and its panels see of the play screen. */
export interface Table {
  readonly game: GameView;
  readonly question: Question | undefined;
  /** The winning chances, once asked for. */
  readonly chances: Extract<Report, { type: "chances" }> | undefined;
  /** The faces of real dice entered so far. */
  readonly faces: number[];
  run(command: Command): Promise<unknown>;
  ask(question: Question | undefined): void;
  redraw(): void;
}
