/**
 * Keeps a stray or repeated tap from answering a question that has only just appeared. Guarded buttons wake once the
 * screen has been left alone for a moment, so no run of taps can reach one.
 */
const QUIET_MILLISECONDS = 450;

let timer: number | undefined;

export function isGuarding(): boolean {
  return timer !== undefined;
}

/** Puts guarded buttons to sleep. Call it on showing a new question. */
export function raiseGuard(): void {
  window.clearTimeout(timer);
  document.querySelectorAll("[data-guarded]").forEach((each) => each.setAttribute("aria-disabled", "true"));
  const prolong = (): void => void (isGuarding() && raiseGuard());
  document.body.onpointerdown = prolong;
  document.body.onkeydown = (event) => void ((event.key === "Enter" || event.key === " ") && prolong());
  timer = window.setTimeout(() => {
    timer = undefined;
    document.querySelectorAll("[data-guarded]").forEach((each) => each.removeAttribute("aria-disabled"));
  }, QUIET_MILLISECONDS);
}
