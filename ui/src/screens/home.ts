/** The start screen: the last game is one tap away, and the others two. */
import type { GameEntry, GameView } from "../bindings";
import { Board } from "../board";
import { button, ICONS } from "../controls";
import { h } from "../dom";
import { extensions } from "../extensions";
import { showMatch } from "../play/screen";
import { describeMatch } from "../players";
import { positionScene } from "../position";
import { open, refresh, type Layer } from "../router";
import { changeSettings, view } from "../session";
import { language, words } from "../words";
import { DIAGRAMS } from "./diagrams";
import { helpScreen } from "./help";
import { settingsScreen } from "./settings";
import { setupSheet, startMatch } from "./setup";
import { statsScreen } from "./stats";

const board = new Board({ lying: true });
board.element.setAttribute("aria-hidden", "true");

let readyOffline = false;

/** From now on the start screen says that the web app needs no network. */
export function markReadyOffline(): void {
  readyOffline = true;
  document.documentElement.dataset.offlineReady = "";
  refresh();
}

function picture(entry: GameEntry, game: GameView | null): HTMLElement {
  const { settings } = view();
  const scene =
    game && entry.in_progress
      ? positionScene(game.board, game.options.colour, game.cube, settings)
      : DIAGRAMS[entry.variant];
  board.show({ ...scene, numbered: false });
  return board.element;
}

function gameButton({ variant, in_progress: unfinished }: GameEntry): HTMLElement {
  const w = words();
  const note = h("small", { class: unfinished ? "live" : null }, unfinished ? w.home.inProgress : w.mottos[variant]);
  return button("game", [w.variants[variant], note], () => open(setupSheet(variant)), { value: variant });
}

function render(): HTMLElement | null {
  const w = words();
  const { game, games } = view();
  const last = games.find(({ variant }) => variant === game?.options.variant) ?? games[0];
  if (!last) return null;
  const other = language() === "ar" ? "en" : "ar";
  const label = [
    last.in_progress ? w.home.resume : w.home.play,
    h("small", {}, w.variants[last.variant] + w.comma + describeMatch(last.options)),
  ];
  const link = (action: string, icon: string, text: string, screen: () => Layer): HTMLElement =>
    button(action, text, () => open(screen()), { look: "quiet", icon });
  return h(
    "main",
    { class: "home scroll" },
    h(
      "header",
      {},
      h("h1", { tabindex: -1 }, w.app),
      readyOffline && h("p", { class: "offline" }, w.home.offline),
      button("language", h("span", { lang: other }, w.otherLanguage), () => changeSettings({ language: other }), {
        look: "quiet",
      }),
    ),
    picture(last, game),
    h(
      "div",
      { class: "offer" },
      button("play", label, () => (last.in_progress ? showMatch() : startMatch(last.options)), { look: "primary" }),
      h("div", { class: "games", role: "group", "aria-label": w.home.games }, games.map(gameButton)),
      h(
        "nav",
        {},
        link("help", ICONS.help, w.home.help, () => helpScreen(last.variant)),
        extensions.map((extension) => extension.homeLinks?.()),
        link("stats", ICONS.stats, w.home.stats, () => statsScreen),
        link("settings", ICONS.settings, w.home.settings, () => settingsScreen),
      ),
    ),
  );
}

export const homeScreen: Layer = { name: "home", kind: "screen", render };
