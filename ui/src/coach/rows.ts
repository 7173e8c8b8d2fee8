import { button } from "../controls";
import { h, type Child } from "../dom";

/** A row of a menu or a list, perhaps with a note under its label. */
export function row(
  action: string,
  icon: string,
  label: Child,
  press: () => unknown,
  more: { note?: Child; value?: string; disabled?: boolean } = {},
): HTMLElement {
  const text = [label, more.note && h("small", { class: "note" }, more.note)];
  return button(action, text, press, { look: "row", icon, value: more.value, disabled: more.disabled });
}

/** A bar filled to a share from 0 to 1. */
export function bar(share: number, label: string): HTMLProgressElement {
  return h("progress", { max: 1, value: share, "aria-label": label });
}
