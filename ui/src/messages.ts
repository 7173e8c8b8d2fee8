/** What the page says outside any screen: to a screen reader, in passing, and about the saved data. */
import type { Notice } from "./bindings";
import { button } from "./controls";
import { fill, h } from "./dom";
import { send } from "./session";
import { isolate, words } from "./words";

const TOAST_MILLISECONDS = 5000;

const spoken = h("div", { class: "unseen", role: "log", "aria-live": "polite", "data-announcer": true });
const passing = h("div", { class: "toast", role: "alert" });
const standing = h("div", { class: "notices", role: "alert" });
let toastTimer: number | undefined;
let shownNotices = "";

export function mountMessages(): void {
  document.body.append(standing, passing, spoken);
}

/** Tells a screen reader. Each line is a new node, so that a repeated one is read again. */
export function announce(text: string): void {
  spoken.append(h("p", {}, text));
  while (spoken.childElementCount > 8) spoken.firstElementChild?.remove();
}

export function toast(text: string): void {
  fill(passing, h("p", {}, text));
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => fill(passing), TOAST_MILLISECONDS);
}

function noticeLine(notice: Notice): HTMLElement {
  const w = words();
  const kept = "kept" in notice && notice.kept.length > 0 && `${w.keptAs} ${isolate(notice.kept.join(", "))}`;
  const detail = kept || (notice.type === "write_failed" && !notice.full && isolate(notice.detail));
  return h(
    "div",
    { class: "notice", "data-notice": notice.type },
    h("p", {}, w.notice(notice), detail && h("small", {}, detail)),
    notice.type === "write_failed"
      ? button("retry-save", w.retry, () => send({ type: "retry_save" }))
      : button("dismiss-notices", w.ok, () => send({ type: "dismiss_notices" })),
  );
}

/** Notices stand above the screen and cover nothing, so that play can go on. */
export function showNotices(notices: Notice[]): void {
  const key = JSON.stringify([notices, words().ok]);
  if (key !== shownNotices) fill(standing, notices.map(noticeLine));
  shownNotices = key;
}
