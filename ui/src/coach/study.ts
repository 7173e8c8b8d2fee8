/** The frame of the coach's screens that have a board. It is laid out as the play screen is. */
import type { GameView } from "../bindings";
import type { Board, Scene } from "../board";
import { iconButton, ICONS } from "../controls";
import { h, type Child } from "../dom";
import { playScene } from "../play/scene";
import { scoreboard } from "../play/scoreboard";
import { redraw } from "../redraw";
import { close } from "../router";
import { view } from "../session";
import { words } from "../words";

export interface Study {
  title: string;
  /** Its scoreboard stands under the title, or in its place. */
  game?: GameView;
  menu?: () => void;
  notes: Child;
  buttons: Child;
}

export class StudyFrame {
  readonly element: HTMLElement;
  private readonly header = h("header", { class: "scoreboard" });
  private readonly notes = h("div", { class: "notes scroll", tabindex: 0, role: "group", "aria-live": "polite" });
  private readonly buttons = h("div", { class: "buttons" });

  /** `tool` stays in place between drawings, so that it can be dragged. */
  constructor(board: Board, tool?: HTMLElement) {
    const dock = h("div", { class: "dock" }, this.notes, tool, this.buttons);
    this.element = h("main", { class: "play study" }, this.header, board.element, dock);
  }

  draw({ title, game, menu, notes, buttons }: Study): HTMLElement {
    this.header.classList.toggle("titled", !game);
    redraw(this.header, [
      iconButton("back", ICONS.back, words().back, close),
      h("h1", { tabindex: -1 }, title),
      game && h("div", { class: "sides" }, scoreboard(game)),
      menu && iconButton("position-menu", ICONS.menu, words().play.menu, menu),
    ]);
    this.notes.setAttribute("aria-label", title);
    redraw(this.notes, h("div", {}, notes));
    redraw(this.buttons, buttons);
    return this.element;
  }
}

/** A table that is only looked at: its dice cannot be swapped, and no trail competes with the coach's arrows. */
export function stillScene(game: GameView): Scene {
  const still = { ...game, last_play: null, can: { ...game.can, swap_dice: false } };
  return playScene(still, view().settings, undefined, () => undefined);
}

export function heading(...content: Child[]): HTMLElement {
  return h("h2", { tabindex: -1 }, content);
}

export function actions(...buttons: Child[]): HTMLElement {
  return h("div", { class: "actions" }, buttons);
}
