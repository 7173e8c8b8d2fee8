/** The board's scene for the match on the table. */
import type { GameView, Player, Settings } from "../bindings";
import type { Arrows, Scene, Throw } from "../board";
import { bothPlayers, opponent, seatOf } from "../players";
import { positionScene } from "../position";
import { words } from "../words";

/** Each side's die from an opening throw that is not itself played. */
export type Opening = Record<Player, number>;

function turnDice({ turn, options, can }: GameView, settings: Settings, swap: () => void): Throw[] {
  if (!turn) return [];
  const faces = turn.dice.slice(0, 2).map((die) => die.face);
  const [high, low] = [Math.max(...faces), Math.min(...faces)];
  const thrower = (face: number): Player => (turn.opening && face === low ? opponent(turn.player) : turn.player);
  const left = turn.dice.filter((die) => !die.used).map((die) => die.face);
  const w = words();
  return [
    {
      seat: seatOf(options, turn.player),
      dice: turn.dice.map(({ face, used, blocked }) => ({
        value: face,
        // A roll with no legal move at all is still shown plainly.
        used: used || (blocked && turn.dice.some((die) => !die.blocked)),
        shade: thrower(face) === "white" ? "light" : "dark",
      })),
      caption: settings.dice_calls ? w.call(high, low) : undefined,
      label: w.board.dice(left.length ? left : faces) + (can.swap_dice ? `. ${w.board.swap}` : ""),
      onTap: can.swap_dice ? swap : undefined,
    },
  ];
}

function restingDice(game: GameView, opening: Opening | undefined): Throw[] {
  const { options, last_play: last, phase, turn } = game;
  const tie = phase.type === "opening" ? phase.tie : null;
  const thrown = tie ? { white: tie, black: tie } : opening;
  if (thrown && !turn && !last) {
    return bothPlayers(options).map((player) => ({ seat: seatOf(options, player), dice: [{ value: thrown[player] }] }));
  }
  if (!last || last.player === turn?.player) return [];
  return [{ seat: seatOf(options, last.player), dice: last.dice.map((value) => ({ value })), stale: true }];
}

function trail({ options, last_play: last, turn }: GameView): Arrows[] {
  if (!last || last.player === turn?.player) return [];
  return [{ seat: seatOf(options, last.player), hops: last.hops, tone: "trail", played: true }];
}

export function playScene(game: GameView, settings: Settings, opening: Opening | undefined, swap: () => void): Scene {
  const { board, options, cube, to_act: actor } = game;
  return {
    ...positionScene(board, options.colour, cube, settings),
    active: actor ? seatOf(options, actor) : "near",
    throws: [...restingDice(game, opening), ...turnDice(game, settings, swap)],
    arrows: trail(game),
  };
}
