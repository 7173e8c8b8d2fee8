/** One unseen button for every place, for the keyboard, screen readers and tests. */
import { h, range, update } from "../dom";
import { words } from "../words";
import { BAR, centre, distance, OFF, type Box, type Layout, type Seat, type Spot } from "./geometry";
import { across, type Scene } from "./scene";
import { opposite } from "./stacks";

const HEADINGS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The place that an arrow key leads to: the nearest one that way, straight ahead by preference. */
export function neighbour(areas: readonly Box[], from: number, heading: Spot): number {
  const start = areas[from];
  if (!start) return from;
  const origin = centre(start);
  let [best, least] = [from, Infinity];
  areas.forEach((area, index) => {
    const ahead = (centre(area).x - origin.x) * heading.x + (centre(area).y - origin.y) * heading.y;
    const aside = distance({ x: origin.x + heading.x * ahead, y: origin.y + heading.y * ahead }, area);
    if (ahead > 1 && ahead + 16 * aside < least) [best, least] = [index, ahead + 16 * aside];
  });
  return best;
}

export class Points {
  readonly element = h("div", { class: "points", onkeydown: (event: KeyboardEvent) => this.walk(event) });
  private readonly buttons: HTMLButtonElement[];
  private areas: Box[] = [];
  private placed: { layout: Layout; seat: Seat } | undefined;

  constructor(activate: (point: number) => void) {
    this.buttons = range(OFF, BAR).map((point) =>
      h("button", { type: "button", "data-point": point, onclick: () => activate(point) }),
    );
  }

  focus(point: number): void {
    this.buttons[point]?.focus({ preventScroll: true });
  }

  show(layout: Layout, scene: Scene): void {
    const seat = scene.active ?? "near";
    const [mine, theirs] = [scene[seat], scene[across(seat)]];
    const marks = scene.marks?.filter((mark) => mark.seat === seat) ?? [];
    const stops = marks.filter((mark) => mark.kind === "target" || mark.kind === "movable").map((mark) => mark.point);
    if (this.placed?.layout !== layout || this.placed.seat !== seat) this.place(layout, seat);

    this.buttons.forEach((button, point) => {
      const kinds = marks.filter((mark) => mark.point === point).map((mark) => mark.kind);
      const facing = opposite(layout, point);
      const held = [
        { shade: mine.shade, count: mine.counts[point] ?? 0, pinned: mine.pinned.includes(point) },
        { shade: theirs.shade, count: theirs.counts[facing] ?? 0, pinned: theirs.pinned.includes(facing) },
      ];
      const present = held.filter((each) => each.count);
      update(button, {
        tabindex: (stops.length ? stops.includes(point) : point === 24) ? 0 : -1,
        "data-marks": kinds.join(" "),
        "data-mine": mine.counts[point] ?? 0,
        "data-theirs": theirs.counts[facing] ?? 0,
        "aria-label": words().board.describe(point, present, kinds),
      });
    });
  }

  private place(layout: Layout, seat: Seat): void {
    // The buttons join the page only now that they have a place and a name, and in the order of travel,
    // so that a screen reader reads from the bar to the tray.
    if (!this.placed) this.element.append(...[...this.buttons].reverse());
    this.placed = { layout, seat };
    this.areas = this.buttons.map(({ style }, point) => {
      const box = layout.area(seat, point);
      Object.assign(style, {
        left: `${box.x}px`,
        top: `${box.y}px`,
        width: `${box.width}px`,
        height: `${box.height}px`,
      });
      return box;
    });
  }

  private walk(event: KeyboardEvent): void {
    const heading = HEADINGS[event.key];
    if (!heading) return;
    event.preventDefault();
    this.focus(neighbour(this.areas, this.buttons.indexOf(event.target as HTMLButtonElement), heading));
  }
}
