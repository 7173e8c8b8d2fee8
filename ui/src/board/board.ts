/** The board as a component: a scene goes in, and taps on points come out. It knows no rule. */
import { fill, h, svg } from "../dom";
import { digits, words } from "../words";
import { Checkers, place } from "./checkers";
import { thrownDice } from "./dice";
import { BAR, Layout, type Seat, type Spot } from "./geometry";
import { labels } from "./labels";
import { overlay } from "./overlay";
import { Points } from "./points";
import { Room } from "./room";
import { across, SEATS, type Hop, type Scene } from "./scene";
import { opposite } from "./stacks";
import { paintBoard, paintRosette } from "./woodwork";

export interface BoardOptions {
  /** A point was tapped, or chosen by keyboard, in the active seat's numbers. Without it the board is a picture. */
  onPoint?: (point: number) => void;
  /** Never turn the board a quarter. */
  lying?: boolean;
}

export class Board {
  /** Give this a size in CSS. The board centres itself inside. */
  readonly element: HTMLElement;
  /** The board itself. */
  readonly surface: HTMLElement;
  layout: Layout | undefined;
  scene: Scene | undefined;
  /** Called when the board has been laid out afresh, as on rotation. */
  onLayout: (() => void) | undefined;

  private readonly canvas = h("canvas", { "aria-hidden": true });
  private readonly rosettes = SEATS.map((seat) => ({
    seat,
    canvas: h("canvas", { class: "rosette", "aria-hidden": true }),
  }));
  private readonly labels = h("div", { class: "labels", "aria-hidden": true });
  private readonly cube = h("div", { class: "cube", "aria-hidden": true });
  private readonly checkers = new Checkers();
  private readonly overlay = svg("svg", { class: "overlay", "aria-hidden": true });
  private readonly throws = h("div", { class: "throws" });
  private readonly points: Points | undefined;
  private readonly room = new Room();
  private scale = 1;
  private lying = "";

  constructor(private readonly options: BoardOptions = {}) {
    this.points = options.onPoint && new Points(options.onPoint);
    const layers = [
      this.canvas,
      this.rosettes.map(({ canvas }) => canvas),
      this.labels,
      this.cube,
      this.checkers.element,
      this.overlay,
    ];
    this.surface = h("div", { class: "board", dir: "ltr", role: "group" }, layers, this.points?.element, this.throws);
    this.element = h("div", { class: "board-room" }, this.surface);
    new ResizeObserver(([entry]) => {
      if (!entry?.contentRect.width || !entry.contentRect.height) return;
      // The window is read here, where the page has just been laid out; anywhere else it would force a layout.
      this.room.measure(entry.contentRect, { width: window.innerWidth, height: window.innerHeight });
      if (this.scene) this.show(this.scene);
    }).observe(this.element);
  }

  show(scene: Scene): void {
    this.scene = scene;
    if (!this.room.full.width) return;
    const before = this.layout;
    const layout = this.fit(scene);
    const fresh = layout !== before;
    this.scale = this.room.scale(layout.height);
    this.surface.style.transform = this.scale < 1 ? `scale(${this.scale})` : "";
    // Checkers jump to their places on a new layout; they slide only when the position changes.
    this.surface.classList.toggle("still", fresh);
    this.surface.setAttribute("aria-label", words().board.name);
    this.checkers.show(layout, scene);
    this.points?.show(layout, scene);
    this.showCube(layout, scene);
    this.showDice(layout, scene, fresh);
    fill(this.overlay, overlay(layout, scene));
    fill(this.labels, labels(layout, scene));
    if (!fresh) return;
    void this.surface.offsetWidth;
    this.surface.classList.remove("still");
    this.onLayout?.();
  }

  /** Slides one checker along a real step, and any checker that it hits to the bar. */
  hop(seat: Seat, { from, to, hits }: Hop): void {
    const { scene, layout } = this;
    if (!scene || !layout) return;
    const next = { ...scene, marks: [] };
    const move = (mover: Seat, source: number, target: number): void => {
      this.checkers.transfer(mover, source, target);
      const counts = next[mover].counts.map((count, at) => count + Number(at === target) - Number(at === source));
      next[mover] = { ...next[mover], counts };
    };
    move(seat, from, to);
    if (hits) move(across(seat), opposite(layout, to), BAR);
    this.show(next);
  }

  /** Holds a point's top checker at a spot, as under a finger. */
  hold(seat: Seat, point: number, spot: Spot): void {
    this.checkers.hold(seat, point, spot);
  }

  /** Lets go of the held checker. The next `show` or `hop` settles it. */
  release(): void {
    this.checkers.release();
  }

  /** Tumbles the dice in play, as just thrown. */
  tumble(): void {
    this.throws.querySelectorAll(".throw:not(.stale)").forEach((each) => each.classList.add("tumbling"));
  }

  focus(point: number): void {
    this.points?.focus(point);
  }

  /** Where a pointer event lies on the board. */
  spotOf(event: { clientX: number; clientY: number }): Spot {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: (event.clientX - left) / this.scale, y: (event.clientY - top) / this.scale };
  }

  private fit({ parallel, mirrored = false, numbered = false }: Scene): Layout {
    const upright = !this.options.lying && this.room.portrait;
    const shape = { ...this.room.full, upright, mirrored, parallel, numbered };
    const layout = new Layout(shape);
    if (this.layout?.sameAs(layout)) return this.layout;
    this.layout = layout;
    const { style, classList } = this.surface;
    style.width = `${layout.width}px`;
    style.height = `${layout.height}px`;
    style.fontSize = `${layout.checker}px`;
    style.setProperty("--unit", `${layout.checker}px`);
    style.setProperty("--slab", `${layout.reach / 15.2}px`);
    classList.toggle("upright", upright);
    paintBoard(this.canvas, layout);
    for (const { seat, canvas } of this.rosettes) {
      paintRosette(canvas, layout);
      place(canvas, layout.dice(seat));
    }
    return layout;
  }

  private showCube(layout: Layout, scene: Scene): void {
    const { cube } = scene;
    this.cube.hidden = !cube;
    if (!cube) return;
    this.cube.textContent = digits(cube.value);
    this.cube.className = `cube ${cube.owner ? scene[cube.owner].shade : "brass"}${cube.value > 99 ? " long" : ""}`;
    this.cube.dataset.owner = cube.owner ?? "centre";
    place(this.cube, layout.cube(cube.owner));
  }

  /** Dice that have not changed are left alone, so that a tumble runs to its end. */
  private showDice(layout: Layout, scene: Scene, fresh: boolean): void {
    const lying = JSON.stringify([scene.near.shade, scene.throws?.map((each) => [each, !each.onTap])]);
    if (lying === this.lying && !fresh) return;
    this.lying = lying;
    for (const { seat, canvas } of this.rosettes) {
      canvas.classList.toggle("covered", scene.throws?.some((each) => each.seat === seat) ?? false);
    }
    const focused = this.throws.contains(document.activeElement);
    fill(
      this.throws,
      scene.throws?.map((each) => thrownDice(layout, scene, each)),
    );
    if (focused) this.throws.querySelector("button")?.focus();
  }
}
