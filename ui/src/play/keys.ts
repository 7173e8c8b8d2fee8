/** Keyboard shortcuts. They go by the key's place, so they work on an Arabic layout too. */

const SHORTCUTS: Record<string, string[]> = {
  KeyR: ["roll"],
  KeyU: ["undo"],
  Backspace: ["undo"],
  KeyS: ["swap"],
  KeyD: ["double"],
  KeyC: ["confirm", "enter-dice"],
  KeyM: ["menu"],
};

/** Presses the button that a key stands for, if it is on the screen and awake. */
export function pressShortcut(screen: HTMLElement, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const face = /^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1];
  const selectors = face
    ? [`[data-action="face"][data-value="${face}"]`]
    : SHORTCUTS[event.code]?.map((action) => `[data-action="${action}"]`);
  if (!selectors) return;
  event.preventDefault();
  screen.querySelector<HTMLElement>(selectors.map((selector) => `${selector}:not(:disabled)`).join())?.click();
}
