import { svg } from "../dom";

/** Outlines on a 24 by 24 grid. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  help: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5v13",
  stats: "M6 19v-7M12 19V5M18 19V9",
  settings: "M4 8h9M17 8h3M4 16h3M11 16h9M13 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  seal: "M12 3l7.5 3v5.5c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5V6zM9 12l2.2 2.2L15.2 10",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  home: "M4 11l8-7 8 7M6 9.5V20h12V9.5",
  stop: "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18M9.5 9.5h5v5h-5z",
};

/** Those that point along the line of text, and so turn round in Arabic. */
const DIRECTED = [ICONS.back, ICONS.undo, ICONS.list];

/** An icon from an outline: one of `ICONS`, or any other on the same grid. */
export function icon(outline: string): SVGElement {
  const attributes = { class: `icon${DIRECTED.includes(outline) ? " directed" : ""}`, viewBox: "0 0 24 24" };
  return svg("svg", { ...attributes, "aria-hidden": true }, svg("path", { d: outline }));
}
