/** The checkers' elements. Each is made once, and moved by transform. */
import { h, range, update } from "../dom";
import { digits } from "../words";
import { BAR, OFF, type Layout, type Seat, type Spot } from "./geometry";
import { SEATS, type Scene } from "./scene";
import { standing, visible } from "./stacks";

export function place(element: HTMLElement, { x, y }: Spot): void {
  element.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

export class Checkers {
  readonly element = h("div", { class: "checkers", "aria-hidden": true });
  private readonly stacks: Record<Seat, HTMLElement[][]> = {
    near: range(OFF, BAR).map(() => []),
    far: range(OFF, BAR).map(() => []),
  };
  /** The checker in the player's hand, which keeps its place in its stack but is not drawn there. */
  private held: HTMLElement | undefined;

  show(layout: Layout, scene: Scene): void {
    for (const seat of SEATS) {
      this.restack(seat, scene[seat].counts);
      this.stacks[seat].forEach((stack, point) => this.dress(layout, scene, seat, point, stack));
    }
  }

  /** Moves a top checker to another stack, so that the next `show` slides that very checker. */
  transfer(seat: Seat, from: number, to: number): void {
    const checker = this.stacks[seat][from]?.pop();
    if (checker) this.arrive(checker, this.stacks[seat][to]);
  }

  hold(seat: Seat, point: number, spot: Spot): void {
    this.held ??= this.stacks[seat][point]?.slice(-1)[0];
    if (!this.held) return;
    this.held.classList.add("held");
    place(this.held, spot);
  }

  release(): void {
    this.held?.classList.remove("held");
    this.held = undefined;
  }

  private arrive(checker: HTMLElement, stack: HTMLElement[] | undefined): void {
    stack?.push(checker);
    this.element.querySelector("[data-moved]")?.removeAttribute("data-moved");
    checker.dataset.moved = "";
  }

  private restack(seat: Seat, counts: readonly number[]): void {
    const spare = this.stacks[seat].flatMap((stack, point) => stack.splice(counts[point] ?? 0));
    this.stacks[seat].forEach((stack, point) => {
      while (stack.length < (counts[point] ?? 0)) {
        stack.push(spare.pop() ?? this.element.appendChild(h("div", { class: "checker" })));
      }
    });
    spare.forEach((checker) => checker.remove());
  }

  private dress(layout: Layout, scene: Scene, seat: Seat, point: number, stack: HTMLElement[]): void {
    const shown = visible(layout, scene, seat, point);
    const pinned = scene[seat].pinned.includes(point);
    const marks = scene.marks?.filter((mark) => mark.seat === seat && mark.point === point).map((mark) => mark.kind);
    const resting = stack.filter((checker) => checker !== this.held);
    stack.forEach((checker, index) => {
      const top = index === stack.length - 1;
      const classes = [
        "checker",
        scene[seat].shade,
        point === OFF && "off",
        pinned && "pinned",
        checker === this.held && "held",
        index >= shown && "buried",
        marks?.includes("dimmed") && "dimmed",
        top && marks?.includes("movable") && "movable",
        top && marks?.includes("selected") && "selected",
      ];
      const counted = index === resting.length - 1 && resting.length > shown;
      const count = counted ? digits(resting.length) : "";
      update(checker, { class: [...classes, counted && "counted"].filter(Boolean).join(" ") });
      if (checker.textContent !== count) checker.textContent = count;
      checker.style.zIndex = String(pinned ? 1 : index + 2);
      if (checker !== this.held) place(checker, standing(layout, scene, seat, point, index));
    });
  }
}
