// Plays through the page, with a real pointer.

import { until } from "./wait.js";

/** The selector of a button. */
export const action = (name, value) => `[data-action="${name}"]${value === undefined ? "" : `[data-value="${value}"]`}`;

/** Runs in the page. The middle of the first match that is awake, at rest and not covered, or null. */
function tappableSpot(selector) {
  for (const element of document.querySelectorAll(selector)) {
    if (element.closest("[inert], [aria-disabled='true'], :disabled")) continue;
    if (document.getAnimations().some((a) => a.playState === "running" && a.effect.target.contains(element))) continue;
    element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    const receiver = element.closest(".playable") ?? element;
    if (receiver.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Runs in the page. What the play screen shows, or null until it is there and its board is drawn. */
function readTable() {
  const table = document.querySelector("main.play");
  if (!table?.querySelector("[data-point]")) return null;
  const all = (selector) => [...table.querySelectorAll(selector)];
  const marked = (mark) => all(`[data-marks~="${mark}"]`).map((point) => Number(point.dataset.point));
  const side = (player, field) =>
    Number(table.querySelector(`[data-player="${player}"] [data-${field}]`).dataset[field]);
  return {
    ...table.dataset,
    panel: table.querySelector("[data-panel]")?.dataset.panel ?? null,
    buttons: all(".dock [data-action]:not(:disabled)").map((button) => button.dataset.action),
    movable: marked("movable"),
    selected: marked("selected"),
    targets: marked("target"),
    checkers: all("[data-point]").map(({ dataset }) => `${dataset.point}:${dataset.mine}/${dataset.theirs}`),
    score: { white: side("white", "score"), black: side("black", "score") },
    pips: { white: side("white", "pips"), black: side("black", "pips") },
    cubeOwner: table.querySelector(".cube")?.dataset.owner ?? null,
  };
}

const point = (number) => `main.play [data-point="${number}"]`;
const moveTo = (spot) => ({ type: "pointerMove", duration: 0, ...spot });
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

export class Page {
  constructor(app) {
    this.app = app;
  }

  #spot(selector) {
    return until(`${selector} to be tappable`, () => this.app.run(tappableSpot, selector));
  }

  #gesture(...actions) {
    const mouse = { type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions };
    return this.app.driver.post("actions", { actions: [mouse] });
  }

  async tap(selector) {
    await this.#gesture(moveTo(await this.#spot(selector)), DOWN, UP);
  }

  /** Waits for an element, and gives its text. */
  async text(selector) {
    const read = (selector) => document.querySelector(selector) && [document.querySelector(selector).textContent];
    return (await until(selector, () => this.app.run(read, selector)))[0];
  }

  /** Waits until the play screen needs a person and satisfies `wanted`, and gives what it shows. */
  table(wanted = () => true) {
    return until("the table", async () => {
      const table = await this.app.run(readTable);
      return table && !table.auto && wanted(table) && table;
    });
  }

  /** Makes a gesture on the play screen, and gives the table once it has answered. */
  async #change(gesture) {
    const state = ({ revision, panel, selected }) => String([revision, panel, selected]);
    const before = state(await this.table());
    await gesture();
    return this.table((table) => state(table) !== before);
  }

  press(name, value) {
    return this.#change(() => this.tap(`main.play ${action(name, value)}`));
  }

  tapPoint(number) {
    return this.#change(() => this.tap(point(number)));
  }

  async drag(from, to) {
    const { revision } = await this.table();
    await this.#gesture(moveTo(await this.#spot(point(from))), DOWN, moveTo(await this.#spot(point(to))), UP);
    return this.table((table) => table.revision !== revision);
  }

  /** Does the next plain thing: rolls, moves the rearmost checker, ends the turn, takes, or accepts. */
  step({ panel, buttons, movable, selected, targets }) {
    if (panel === "route") return this.press("route", 0);
    // On a busy machine a tap can last long enough to be a hold, which selects.
    if (selected.length) return this.tapPoint(targets[0]);
    const button = ["take", "accept", "next-game", "roll", "confirm"].find((name) => buttons.includes(name));
    return button ? this.press(button) : this.tapPoint(movable[0]);
  }

  async playUntil(reached) {
    let table = await this.table();
    while (!reached(table)) table = await this.step(table);
    return table;
  }

  /** From the start screen, sets up a match and starts it. */
  async startMatch({ variant, length, opponent = "computer", colour = "white" }) {
    await this.tap(action("game", variant));
    await this.tap(action("opponent", opponent));
    await this.tap(action("colour", colour));
    const shown = () => this.app.run(() => Number(document.querySelector('[data-output="length"]').dataset.value));
    for (let now = await shown(); now !== length; now = await shown()) {
      await this.tap(action(now > length ? "length-down" : "length-up"));
      await until("another length", async () => (await shown()) !== now);
    }
    await this.tap(action("start"));
    return this.table();
  }
}

/** The page of `app`, with animation off. */
export async function quickPage(app) {
  await app.changeSettings({ speed: "instant" });
  await app.reload();
  return new Page(app);
}
