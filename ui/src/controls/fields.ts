import { h, type Child } from "../dom";
import { iconButton } from "./buttons";
import { ICONS } from "./icons";

export function toggle(
  action: string,
  label: string,
  on: boolean,
  set: (on: boolean) => void,
  note?: string,
): HTMLElement {
  return h(
    "button",
    {
      type: "button",
      class: "toggle",
      role: "switch",
      "aria-checked": on,
      "data-action": action,
      onclick: () => set(!on),
    },
    h("span", { class: "toggle-text" }, label, note && h("small", {}, note)),
    h("span", { class: "track" }),
  );
}

/** A row of buttons of which one is pressed. */
export function segments<T extends string | number>(
  action: string,
  label: string,
  options: readonly (readonly [T, Child])[],
  chosen: T | undefined,
  choose: (value: T) => void,
): HTMLElement {
  const segment = ([value, text]: readonly [T, Child]): HTMLElement => {
    const attributes = { type: "button", "aria-pressed": value === chosen, "data-action": action, "data-value": value };
    return h("button", { ...attributes, onclick: () => choose(value) }, text);
  };
  return h("div", { class: "segments", role: "group", "aria-label": label }, options.map(segment));
}

/** A control under its caption. */
export function field(label: string, control: Child): HTMLElement {
  return h("div", { class: "field" }, h("span", { class: "caption" }, label), control);
}

/** `segments` under their caption. */
export function choice<T extends string | number>(...given: Parameters<typeof segments<T>>): HTMLElement {
  return field(given[1], segments(...given));
}

/** A line of the user's own text. `input` hears every change; nothing is redrawn meanwhile. */
export function textField(
  action: string,
  label: string,
  text: { value: string; limit: number; placeholder?: string },
  input: (value: string) => void,
): HTMLElement {
  const box = h("input", {
    type: "text",
    dir: text.value ? "auto" : null,
    value: text.value,
    maxlength: text.limit,
    placeholder: text.placeholder,
    autocomplete: "off",
    spellcheck: "false",
    "data-action": action,
    oninput: () => {
      box.dir = box.value ? "auto" : "";
      input(box.value);
    },
  });
  return h("label", { class: "field" }, h("span", { class: "caption" }, label), box);
}

/** A small checker, to stand beside a name. */
export function chip(player: "white" | "black"): HTMLElement {
  return h("span", { class: `chip ${player === "white" ? "light" : "dark"}`, "aria-hidden": true });
}

/** Steps through a list with two buttons. */
export function stepper<T>(
  action: string,
  labels: [string, string],
  values: T[],
  value: T,
  shown: Child,
  set: (value: T) => void,
): HTMLElement {
  const at = values.indexOf(value);
  const step = (by: number, name: string, icon: string, label: string): HTMLElement => {
    const next = values[at + by];
    return iconButton(`${action}-${name}`, icon, label, () => next !== undefined && set(next), next === undefined);
  };
  return h(
    "div",
    { class: "stepper" },
    step(-1, "down", ICONS.minus, labels[0]),
    h("output", { "data-output": action, "data-value": String(value) }, shown),
    step(1, "up", ICONS.plus, labels[1]),
  );
}
