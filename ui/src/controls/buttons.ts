import { h, type Child } from "../dom";
import { isGuarding } from "./guard";
import { icon } from "./icons";

export interface ButtonOptions {
  /** `primary` is the accent, for the one thing to do next. */
  look?: "primary" | "plain" | "quiet" | "danger" | "row";
  icon?: string;
  /** Tells apart buttons that share an action. */
  value?: string | number;
  disabled?: boolean;
  /** Asleep while the guard is up. */
  guarded?: boolean;
}

/** `action` is written to `data-action`, by which tests find the button and a redraw keeps its focus. */
export function button(action: string, label: Child, press: () => unknown, options: ButtonOptions = {}): HTMLElement {
  const { look = "plain", guarded = false } = options;
  return h(
    "button",
    {
      type: "button",
      class: `button ${look}`,
      "data-action": action,
      "data-value": options.value,
      "data-guarded": guarded,
      "aria-disabled": guarded && isGuarding() ? true : null,
      disabled: options.disabled,
      onclick: () => (guarded && isGuarding() ? undefined : press()),
    },
    options.icon && icon(options.icon),
    h("span", {}, label),
  );
}

export function iconButton(
  action: string,
  outline: string,
  label: string,
  press: () => unknown,
  disabled = false,
): HTMLElement {
  const attributes = {
    type: "button",
    class: "button round",
    "data-action": action,
    "aria-label": label,
    title: label,
  };
  return h("button", { ...attributes, disabled, onclick: () => press() }, icon(outline));
}
