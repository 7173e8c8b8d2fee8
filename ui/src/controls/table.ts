import { h, type Child } from "../dom";

/** Figures under column headings. Each row begins with its own heading. */
export function figures(columns: Child[], rows: [Child, ...Child[]][]): HTMLElement {
  return h(
    "table",
    { class: "figures" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        columns.map((column) => h("th", { scope: "col" }, column)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([heading, ...cells]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, heading),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
}
