import { connect } from "#backend";
import { applyAppearance, loadFonts, watchSystem } from "./appearance";
import type { View } from "./bindings";
import { loadGrain } from "./board";
import "./coach";
import { button } from "./controls";
import { fill, h } from "./dom";
import { mountMessages, showNotices, toast } from "./messages";
import { playScreen } from "./play/screen";
import { frontFollowsReplies, refresh, startRouter } from "./router";
import { homeScreen, markReadyOffline } from "./screens/home";
import { asAppError, backend, onFailure, onReply, send, start, view } from "./session";
import { prepareSound, wakeSound } from "./sound";
import "./styles/index.css";
import { speak, words } from "./words";

function applyView(): void {
  applyAppearance(view().settings);
  showNotices(view().notices);
}

/** The play screen follows the match by itself. Every other screen is drawn from the settings, games and stats. */
function followReplies(): void {
  const read = ({ settings, games, stats }: View): { settings: string; lists: string } => ({
    settings: JSON.stringify(settings),
    lists: JSON.stringify([games, stats]),
  });
  let drawn = read(view());
  onReply((reply) => {
    const before = drawn;
    drawn = read(reply.view);
    const restyle = drawn.settings !== before.settings;
    if (restyle) applyAppearance(reply.view.settings);
    showNotices(reply.view.notices);
    if (restyle || (drawn.lists !== before.lists && !frontFollowsReplies())) refresh();
  });
}

/** Builds the whole page from Rust's state, so a reload at any moment loses nothing. */
async function boot(): Promise<void> {
  await Promise.all([connect().then(start), loadGrain(), loadFonts()]);
  mountMessages();
  applyView();

  followReplies();
  onFailure((error) => toast(words().error(error)));
  watchSystem(() => {
    applyView();
    refresh();
  });
  for (const gesture of ["pointerup", "keydown"]) {
    document.addEventListener(gesture, () => view().settings.sound && wakeSound(), true);
  }

  // Another tab or window may have played meanwhile.
  const catchUp = (): void => void (document.hidden || send({ type: "view" }));
  document.addEventListener("visibilitychange", catchUp);
  window.addEventListener("focus", catchUp);
  void backend().offlineReady?.then(markReadyOffline);

  const { game } = view();
  const resumed = game && game.phase.type !== "abandoned";
  startRouter(homeScreen, ...(resumed ? [playScreen(game)] : []));
  if (view().settings.sound) prepareSound();
}

boot().catch((thrown: unknown) => {
  speak({ language: "system", digits: "western" }, navigator.language);
  const w = words();
  const retry = button("reload", w.retry, () => location.reload(), { look: "primary" });
  fill(
    document.body,
    h(
      "main",
      { class: "empty", dir: "auto" },
      h("h1", {}, w.cannotStart),
      h("p", {}, w.error(asAppError(thrown))),
      retry,
    ),
  );
});
