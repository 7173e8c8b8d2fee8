/** The match in words: the status line, and what a screen reader hears. */
import type { Event, GameView, MatchOptions, Player, ResultView } from "../bindings";
import { isComputer, who } from "../players";
import { words } from "../words";
import type { Selection } from "./intent";

export function resultTitle(options: MatchOptions, result: ResultView): string {
  const w = words();
  return result.winner ? w.events.wonGame(who(options, result.winner), result.points) : w.kinds.draw;
}

export function narrate(event: Event, game: GameView): string {
  const { events, play } = words();
  const name = (player: Player) => who(game.options, player);
  switch (event.type) {
    case "opened":
      return events.opened(name("white"), event.white, name("black"), event.black);
    case "rolled":
      return events.rolled(name(event.player), event.dice);
    case "moved":
      return events.moved(name(event.player), event.hops);
    case "undone":
      return events.undone(event.hop);
    case "passed":
      return play.blocked(name(event.player));
    case "doubled":
      return events.doubled(name(event.player), event.value);
    case "took":
      return events.took(name(event.player));
    case "dropped":
      return events.dropped(name(event.player));
    case "resignation_offered":
      return events.offered(name(event.player), event.offer.points);
    case "resignation_declined":
      return events.declined(name(event.player));
    case "game_ended": {
      const winner = game.phase.type === "game_over" && game.phase.match_winner;
      const parts = [
        resultTitle(game.options, event.result),
        play.how(event.result),
        winner && events.wonMatch(name(winner)),
      ];
      return parts.filter(Boolean).join(". ");
    }
  }
}

/** What the match is waiting for. */
export function status(game: GameView, selection: Selection): string {
  const { play } = words();
  const { phase, turn, to_act: actor, options } = game;
  if (phase.type === "game_over") return resultTitle(options, phase.result);
  if (phase.type === "abandoned") return play.ended;
  if (phase.type === "opening") return phase.tie ? play.tie(phase.tie) : play.opening;
  if (!actor) return "";
  const person = who(options, actor);
  if (phase.type === "doubled" || phase.type === "resigning") return play.deciding(person);
  if (game.auto === "pass") return play.blocked(person);
  if (game.auto === "forced") return play.forced;
  if (game.auto === "bear_off") return play.bearingOff;
  if (selection) return "from" in selection ? play.pickTarget : play.pickSource;
  if (game.can.confirm && !isComputer(options, actor)) {
    return turn?.dice.some((die) => die.blocked) ? play.stuck : play.finished;
  }
  return game.last_play ? play.turn(person) : play.starts(person);
}
