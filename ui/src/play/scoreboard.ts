/** Who is playing, the score, the pip counts and the cube. */
import type { GameView, Player } from "../bindings";
import { chip } from "../controls";
import { h } from "../dom";
import { bothPlayers, isComputer, seatOf, who } from "../players";
import { digits, words } from "../words";

function side(game: GameView, player: Player): HTMLElement {
  const w = words();
  const { options } = game;
  const active = game.to_act === player;
  const level = isComputer(options, player) && options.computer && w.levels[options.computer];
  return h(
    "div",
    { class: `side ${seatOf(options, player)}${active ? " active" : ""}`, "data-player": player },
    chip(player),
    game.cube?.owner === player && h("span", { class: "owned", "aria-hidden": true }, digits(game.cube.value)),
    h(
      "div",
      { class: "side-text" },
      h("span", { class: "name" }, h("bdi", {}, who(options, player).name), level && h("small", {}, level)),
      h(
        "span",
        { class: "pips", "data-pips": game.board.sides[player].pips },
        w.play.pips(game.board.sides[player].pips),
      ),
    ),
    h("span", { class: "unseen" }, `${w.players[player]}. ${w.play.score}`),
    h("span", { class: "score", "data-score": game.score[player] }, digits(game.score[player])),
  );
}

export function scoreboard(game: GameView): HTMLElement[] {
  const w = words();
  const { options, cube } = game;
  const [near, far] = bothPlayers(options);
  const terms = h(
    "div",
    { class: "terms" },
    h("span", {}, w.length(options.length)),
    game.crawford && h("strong", { "data-crawford": true }, w.play.crawford),
    cube && h("span", { class: "unseen" }, w.play.cube(cube.value, cube.owner && who(options, cube.owner))),
  );
  return [side(game, near), terms, side(game, far)];
}
