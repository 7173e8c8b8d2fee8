/** A redraw replaces elements. This keeps what the player was doing with the old ones. */
import { fill, type Child } from "./dom";

/** A selector that finds a control again after a redraw. */
export function keyOf(element: Element | null): string | undefined {
  const action = element instanceof HTMLElement ? element.dataset.action : undefined;
  const value = element?.getAttribute("data-value");
  return action && `[data-action="${action}"]${value ? `[data-value="${CSS.escape(value)}"]` : ""}`;
}

/** Rebuilds an element's content, keeping the focus and the scroll position. */
export function redraw(element: HTMLElement, content: Child): void {
  if (content === element.firstChild && content) return;
  const focused = element.contains(document.activeElement);
  const key = keyOf(document.activeElement);
  const scrolled = element.querySelector(".scroll")?.scrollTop;
  fill(element, content);
  if (scrolled) element.querySelector(".scroll")?.scrollTo(0, scrolled);
  if (!focused) return;
  const same = key ? element.querySelector<HTMLElement>(`${key}:not(:disabled)`) : null;
  (same ?? element.querySelector<HTMLElement>("h1, h2"))?.focus({ preventScroll: true });
}

/** A mouse's click needs the same element under both its halves, and a redraw between them replaces the button. */
export function rescueClicks(): void {
  const buttonOf = ({ target }: Event): HTMLElement | null => (target as Element).closest("button[data-action]");
  let pressed: HTMLElement | null = null;
  document.addEventListener("pointerdown", (event) => {
    pressed = event.pointerType === "mouse" && event.button === 0 ? buttonOf(event) : null;
  });
  document.addEventListener("pointerup", (event) => {
    const released = buttonOf(event);
    if (pressed && !pressed.isConnected && keyOf(released) === keyOf(pressed)) released?.click();
    pressed = null;
  });
}
