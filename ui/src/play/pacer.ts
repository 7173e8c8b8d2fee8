/** Sends `advance` for whatever happens without a tap, slowly enough to follow, and only while someone is watching. */
import { tempo } from "../appearance";
import type { GameView } from "../bindings";
import { send, view } from "../session";

/** Even with animation off, a roll that cannot be played stays long enough to be seen. */
const SHORTEST_PASS = 500;

function pauseBefore(game: GameView): number {
  const { pause } = tempo(view().settings);
  if (game.auto === "pass") return Math.max(SHORTEST_PASS, pause * 2.2);
  if (game.auto === "forced") return pause * 1.5;
  return game.phase.type === "to_roll" && game.last_play ? pause * 0.6 : pause;
}

export class Pacer {
  /** The last `advance` failed. It is not tried again until the player asks. */
  stalled = false;
  private waiting: { revision: number; timer: number } | undefined;
  private thinking = false;

  constructor(private readonly done: () => void) {}

  /** Call it after every drawing. */
  follow(game: GameView, watched: boolean): void {
    const { revision } = view();
    const due = game.auto !== null && watched && !this.stalled && !this.thinking;
    if (due && this.waiting?.revision === revision) return;
    this.pause();
    if (due) this.waiting = { revision, timer: window.setTimeout(() => this.advance(revision), pauseBefore(game)) };
  }

  /** Stops waiting, and stops the computer's thinking. */
  stop(): void {
    this.pause();
    if (this.thinking) void send({ type: "stop_thinking" });
  }

  private pause(): void {
    window.clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
  }

  private async advance(revision: number): Promise<void> {
    this.waiting = undefined;
    this.thinking = true;
    await send({ type: "advance" }, revision);
    this.thinking = false;
    this.done();
  }
}
