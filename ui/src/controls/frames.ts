/** The frames that screens and sheets are drawn in. */
import { h, type Child } from "../dom";
import { close, open, type Layer } from "../router";
import { words } from "../words";
import { button, iconButton } from "./buttons";
import { raiseGuard } from "./guard";
import { ICONS } from "./icons";

/** A scrolling screen with a title and a way back. */
export function page(title: string, ...content: Child[]): HTMLElement {
  return h(
    "main",
    { class: "page" },
    h("header", {}, iconButton("back", ICONS.back, words().back, close), h("h1", { tabindex: -1 }, title)),
    h(
      "div",
      { class: "scroll", tabindex: 0, role: "region", "aria-label": title },
      h("div", { class: "column" }, content),
    ),
  );
}

/** A sheet's card. The footer stays in view while the content scrolls. */
export function sheet(title: string, content: Child, footer?: Child): HTMLElement {
  return h(
    "div",
    { class: "card", role: "dialog", "aria-modal": true, "aria-label": title },
    h(
      "div",
      { class: "card-head" },
      h("h2", { tabindex: -1 }, title),
      iconButton("close", ICONS.close, words().close, close),
    ),
    h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": title }, content),
    footer && h("div", { class: "actions" }, footer),
  );
}

/** A titled group of rows on a page. */
export function section(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "section" }, h("h2", { tabindex: -1 }, title), h("div", { class: "panel" }, content));
}

/** Asks before something that cannot be undone. The button that does it is `data-action="yes"`. */
export function ask(name: string, question: { title: string; text: string; yes: string }, act: () => unknown): void {
  const agree = (): void => {
    close(layer);
    act();
  };
  const layer: Layer = {
    name,
    kind: "sheet",
    render: () =>
      sheet(question.title, h("p", { class: "muted" }, question.text), [
        button("cancel", words().cancel, close),
        button("yes", question.yes, agree, { look: "danger", guarded: true }),
      ]),
  };
  raiseGuard();
  open(layer);
}
