/** The play screen's menu, and the sheets that it leads to. */
import type { GameView, MatchOptions, MoveEntry } from "../bindings";
import { ask, button, chip, ICONS, raiseGuard, segments, sheet } from "../controls";
import { h, type Child } from "../dom";
import { extensions } from "../extensions";
import { who } from "../players";
import { close, open, refresh, replace, reset, type Layer } from "../router";
import { openDiceCheck } from "../screens/dice-check";
import { helpScreen } from "../screens/help";
import { settingsScreen } from "../screens/settings";
import { setupSheet } from "../screens/setup";
import { send, view } from "../session";
import { words } from "../words";
import { playText } from "./dock";

function gameSheet(name: string, render: (game: GameView) => Child): Layer {
  return {
    name,
    kind: "sheet",
    render: () => {
      const { game } = view();
      return game && render(game);
    },
  };
}

export function moveLine(options: MatchOptions, entry: MoveEntry): Child {
  const { events } = words();
  const person = who(options, entry.player);
  switch (entry.type) {
    case "play":
      return [h("span", { class: "unseen" }, person.name), playText(entry.dice, entry.notation)];
    case "double":
      return events.doubled(person, entry.value);
    case "take":
      return events.took(person);
    case "drop":
      return events.dropped(person);
    case "resign":
      return events.resigned(person, entry.points);
  }
}

export function openMoveList(): void {
  open(
    gameSheet("moves", (game) => {
      const { play } = words();
      const lines = game.moves.map((entry) => h("li", {}, chip(entry.player), moveLine(game.options, entry)));
      return sheet(
        play.moves,
        lines.length ? h("ol", { class: "moves" }, lines) : h("p", { class: "muted" }, play.noMoves),
      );
    }),
  );
  document.querySelector(".moves li:last-child")?.scrollIntoView({ block: "nearest" });
}

/** Nothing is chosen at first, so resigning takes two taps in two places. */
function resignSheet(): Layer {
  let result: number | undefined;
  const { revision } = view();
  const layer = gameSheet("resign", (game) => {
    const w = words();
    const options = game.can.resign.map(
      (option) =>
        [
          option.result,
          [option.kind !== "margin" && w.kinds[option.kind], h("small", {}, w.points(option.points))],
        ] as [number, Child],
    );
    const choose = (chosen: number): void => {
      result = chosen;
      raiseGuard();
      refresh();
    };
    const resign = (): void => {
      close(layer);
      if (result !== undefined) void send({ type: "resign", result }, revision);
    };
    return sheet(
      w.play.resign,
      [h("p", { class: "muted" }, w.play.resignText), segments("result", w.play.resign, options, result, choose)],
      [
        button("cancel", w.cancel, close),
        button("confirm-resign", w.play.resign, resign, {
          look: "danger",
          guarded: true,
          disabled: result === undefined,
        }),
      ],
    );
  });
  return layer;
}

export function openMenu(): void {
  open(
    gameSheet("menu", (game) => {
      const w = words();
      const { variant } = game.options;
      const row = (action: string, icon: string, label: string, press: () => void, disabled = false): HTMLElement =>
        button(action, label, press, { look: "row", icon, disabled });
      const after = (next: () => void) => (): void => {
        close();
        next();
      };
      const end = { title: w.play.endMatch, text: w.play.endMatchText, yes: w.play.endMatch };
      return sheet(
        w.variants[variant],
        h("div", { class: "menu" }, [
          extensions.map((extension) => extension.menu?.(game)),
          row("moves", ICONS.list, w.play.moves, after(openMoveList)),
          row(
            "check-dice",
            ICONS.seal,
            w.fairness.title,
            after(() => openDiceCheck(game.id)),
          ),
          row("help", ICONS.help, w.home.help, () => replace(helpScreen(variant))),
          row("settings", ICONS.settings, w.home.settings, () => replace(settingsScreen)),
          h("hr"),
          row("resign", ICONS.flag, w.play.resign, () => replace(resignSheet()), !game.can.resign.length),
          game.can.abandon &&
            row(
              "end-match",
              ICONS.stop,
              w.play.endMatch,
              after(() => ask("end-match", end, () => send({ type: "abandon" }))),
            ),
          row("new-match", ICONS.plus, w.setup.newMatch, () => replace(setupSheet(variant))),
          row("leave", ICONS.home, w.play.leave, () => reset()),
        ]),
      );
    }),
  );
}
