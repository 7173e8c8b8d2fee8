/** A stack of screens and sheets. Each has a history entry, so that Back closes the top one. */
import { h, type Child } from "./dom";
import { keyOf, redraw, rescueClicks } from "./redraw";

export interface Layer {
  /** Written to `data-screen` or `data-sheet`. */
  name: string;
  /** A screen hides what is under it and a sheet covers it. A step draws nothing: it only gives Back a meaning. */
  kind: "screen" | "sheet" | "step";
  /** Whether it hears Rust's replies itself, and so needs no `refresh` when the match changes. */
  followsReplies?: boolean;
  /** Called on opening and on every `refresh`. Giving the same element again leaves it in place. */
  render(): Child;
  onClose?(): void;
  /** Moves the focus on from the title, where it is put on opening. */
  focus?(): void;
}

interface Entry {
  layer: Layer;
  element: HTMLElement;
  /** The key of what had the focus when this opened. */
  opener: string | undefined;
}

const FOCUSABLE = 'button:not(:disabled):not([tabindex="-1"]), input, select, textarea, summary, [tabindex="0"]';

const stack: Entry[] = [];
const watchers = new Set<() => void>();
/** How deep the browser's history stands, which follows the stack a moment later. */
let depth = 0;
let travelling = false;

function front(): Entry | undefined {
  return stack.filter(({ layer }) => layer.kind !== "step").pop();
}

function followStack(): void {
  if (travelling) return;
  const wanted = stack.length - 1;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  travelling = depth > wanted;
  if (travelling) history.go(wanted - depth);
}

/** Draws every layer that can be seen, from the current view and words. */
export function refresh(): void {
  const floor = stack.map(({ layer }) => layer.kind).lastIndexOf("screen");
  stack.forEach((entry, index) => {
    const { layer, element } = entry;
    if (layer.kind === "step") return;
    element.hidden = index < floor;
    element.toggleAttribute("inert", entry !== front());
    element.setAttribute("aria-hidden", String(entry !== front()));
    if (!element.hidden) redraw(element, layer.render());
  });
}

function settle(focus: string | undefined): void {
  refresh();
  followStack();
  const element = front()?.element;
  if (!element?.contains(document.activeElement)) {
    const target =
      (focus && element?.querySelector<HTMLElement>(focus)) || element?.querySelector<HTMLElement>("h1, h2");
    target?.focus({ preventScroll: true });
    if (target?.matches("h1, h2")) front()?.layer.focus?.();
  }
  watchers.forEach((watcher) => watcher());
}

function unwind(length: number): string | undefined {
  const closed = stack.splice(Math.max(1, length));
  for (const { layer, element } of [...closed].reverse()) {
    element.remove();
    layer.onClose?.();
  }
  return closed[0]?.opener;
}

function push(layer: Layer): void {
  const element = h("div", { class: `layer ${layer.kind}`, [`data-${layer.kind}`]: layer.name });
  if (layer.kind === "sheet") {
    // It rises once, not at every redraw.
    element.classList.add("opening");
    element.onanimationend = () => element.classList.remove("opening");
    element.addEventListener("click", (event) => event.target === element && close(layer));
  }
  if (layer.kind !== "step") document.body.append(element);
  stack.push({ layer, element, opener: keyOf(document.activeElement) });
}

export function open(layer: Layer): void {
  push(layer);
  settle(undefined);
}

/** Closes a layer and all above it; the top one unless told. The start screen stays. */
export function close(layer?: Layer): void {
  const index = layer ? stack.findIndex((entry) => entry.layer === layer) : stack.length - 1;
  if (index > 0) settle(unwind(index));
}

/** Puts a layer in the top one's place. */
export function replace(layer: Layer): void {
  unwind(stack.length - 1);
  open(layer);
}

/** Goes back to the start screen, and on to a layer if one is given. */
export function reset(layer?: Layer): void {
  const opener = unwind(1);
  if (layer) open(layer);
  else settle(opener);
}

/** Whether a layer is the one that the player is using. */
export function isFront(layer: Layer): boolean {
  return front()?.layer === layer;
}

export function frontFollowsReplies(): boolean {
  return front()?.layer.followsReplies ?? false;
}

/** Hears every opening and closing. Returns a function that stops listening. */
export function onNavigate(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Keeps Tab inside a sheet, also where `inert` is unknown. */
function trapTab(event: KeyboardEvent): void {
  const entry = front();
  if (entry?.layer.kind !== "sheet") return;
  const stops = [...entry.element.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((each) => each.offsetParent);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const active = document.activeElement;
  if (event.shiftKey ? active !== first && active?.tagName !== "H2" : active !== last) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}

/** Shows the first layers. A reload keeps the old history entries, so they are used again. */
export function startRouter(...layers: Layer[]): void {
  const depthOf = (state: unknown): number => (state as { depth?: number } | null)?.depth ?? 0;
  depth = depthOf(history.state);
  window.addEventListener("popstate", (event) => {
    depth = depthOf(event.state);
    const byPlayer = !travelling;
    travelling = false;
    if (byPlayer) settle(unwind(depth + 1));
    else followStack();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) close();
    if (event.key === "Tab") trapTab(event);
  });
  rescueClicks();
  layers.forEach(push);
  settle(undefined);
}
