import { h, svg } from "../dom";
import { place } from "./checkers";
import type { Layout } from "./geometry";
import type { Scene, Shade, Throw } from "./scene";

/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One die. It is decoration: whatever holds it carries the label. */
export function die(value: number, shade: Shade = "light", used = false): HTMLElement {
  const pips = (PIPS[value - 1] ?? []).map((cell) =>
    svg("circle", { cx: 27 + (cell % 3) * 23, cy: 27 + Math.floor(cell / 3) * 23, r: value === 1 ? 12 : 8.6 }),
  );
  return h(
    "span",
    { class: `die ${shade}${used ? " used" : ""}`, "data-value": value, "aria-hidden": true },
    svg("svg", { viewBox: "0 0 100 100" }, pips),
  );
}

/** A seat's dice, lying in its half of the board. */
export function thrownDice(
  layout: Layout,
  scene: Scene,
  { seat, dice, stale, caption, label, onTap }: Throw,
): HTMLElement {
  const attributes = { class: "dice", "aria-label": label, "data-dice": seat };
  const faces = dice.map(({ value, used, shade }) => die(value, shade ?? scene[seat].shade, used));
  const element = h(
    "div",
    { class: `throw ${seat}${stale ? " stale" : ""}${dice.length > 2 ? " four" : ""}` },
    onTap
      ? h("button", { ...attributes, type: "button", "data-action": "swap", onclick: onTap }, faces)
      : h("div", { ...attributes, role: label ? "img" : null }, faces),
    caption && h("span", { class: "call", "aria-hidden": true }, caption),
  );
  place(element, layout.dice(seat));
  return element;
}
