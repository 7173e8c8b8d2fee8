/** The figures written on the wood: point numbers, and how many checkers each tray holds. */
import { h, range, type Child } from "../dom";
import { digits } from "../words";
import { place } from "./checkers";
import { OFF, type Layout, type Spot } from "./geometry";
import { SEATS, type Scene } from "./scene";

/** A fuller tray has no room left for its count. */
const FULLEST_COUNTED = 13;

function label(number: number, spot: Spot): HTMLElement {
  const element = h("span", {}, digits(number));
  place(element, spot);
  return element;
}

export function labels(layout: Layout, scene: Scene): Child {
  const trays = SEATS.map((seat) => {
    const off = scene[seat].counts[OFF] ?? 0;
    return off > 0 && off <= FULLEST_COUNTED && label(off, layout.spot(seat, OFF, off + 0.5));
  });
  return [
    trays,
    scene.numbered && range(1, 24).map((point) => label(point, layout.label(scene.active ?? "near", point))),
  ];
}
