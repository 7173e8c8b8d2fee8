/**
 * The space that a board is given. When a question takes some of its height for a while, the board is shown smaller
 * as it is: laying it out and painting its wood afresh would stall a slow phone.
 */

export interface Size {
  width: number;
  height: number;
}

/** Below this share of its height, a board laid out for the room looks better than a shrunken one. */
const SMALLEST = 0.7;

export class Room {
  /** What to lay the board out for. It is 0 by 0 until the first measure. */
  full: Size = { width: 0, height: 0 };
  /** The window decides, not the room, so that a tall question under the board never turns it. */
  portrait = false;
  private height = 0;
  private window = "";

  measure(room: Size, window: Size): void {
    const [width, height] = [Math.floor(room.width), Math.floor(room.height)];
    const windowNow = `${window.width}x${window.height}`;
    const borrowed = width === this.full.width && height <= this.full.height && height >= this.full.height * SMALLEST;
    if (!borrowed || windowNow !== this.window) this.full = { width, height };
    this.height = height;
    this.window = windowNow;
    this.portrait = window.height >= window.width;
  }

  /** How much to shrink a board of this height so that it fits now. */
  scale(boardHeight: number): number {
    return Math.min(1, this.height / boardHeight);
  }
}
