import type { FileError } from "../../backend/files";
import type { AppError, Fault, IdError, ReadCause } from "../../bindings";
import { isolate, words } from "../../words";

const quoted = (text: string): string => `“${isolate(text)}”`;

export function fault(what: Fault): string {
  const name = "player" in what ? words().players[what.player] : "";
  switch (what.code) {
    case "misplaced":
      return "The checkers cannot lie that way.";
    case "no_spare_checker":
      return `All 15 of ${name}’s checkers are on the board. Drag one, or remove one first.`;
    case "no_bar":
      return "Nothing is hit in this game, so it has no bar.";
    case "full_block":
      return `${name} may not hold six points in a row in front of every opposing checker.`;
    case "second_runner":
      return `${name} may move only one checker until that one is home.`;
    case "no_checkers":
      return `${name} has no checker on the board.`;
    case "game_over":
      return "A pinned mother has already ended this game.";
    case "length":
      return "This game has no match of that length.";
    case "already_won":
      return "That score has already won the match.";
    case "not_crawford_score":
      return "In the Crawford game, exactly one side needs one point.";
    case "cube":
      return "The cube cannot have been turned in this game.";
    case "dice":
      return "A die shows 1 to 6.";
    case "cannot_double":
      return "The player on turn may not double here.";
  }
}

function cause(what: ReadCause): string {
  switch (what.code) {
    case "too_large":
      return "The file is larger than 16 MB.";
    case "not_a_match":
      return "This is not a match in .mat, .txt, .sgf or .tawla format.";
    case "newer_version":
      return "The file comes from a newer version of Tawla.";
    case "unreadable":
      return `${quoted(what.text)} cannot be read.`;
    case "cut_short":
      return "The file stops in the middle of a game.";
    case "no_length":
      return "The match’s length is missing.";
    case "no_scores":
      return "The players’ names and scores are missing.";
    case "second_match":
      return "A second match begins here, and a file holds only one.";
    case "variant":
      return `The variant ${quoted(what.name)} is not supported.`;
    case "beaver":
      return "Beavers and raccoons are not supported.";
    case "edited":
      return "The board or the cube was set by hand after the match began.";
    case "illegal_move":
      return `The move ${quoted(what.text)} is illegal: ${what.reason}.`;
    case "ambiguous_move":
      return `The move ${quoted(what.text)} hits by either route, and does not say which.`;
    case "out_of_turn":
      return `${quoted(what.text)} is out of turn.`;
    case "against_rules":
      return `This is against the rules: ${what.reason}.`;
    case "no_result":
      return "The game has no result, yet another follows.";
    case "unclear_winner":
      return "The file does not show who won this game.";
    case "wrong_winner":
      return "The game is given to the player who lost it.";
    case "wrong_points":
      return `The game cannot have been worth ${what.points} with the cube at ${what.cube}.`;
    case "wrong_score":
      return `The score is ${what.stated.join("–")}, but the games before add up to ${what.replayed.join("–")}.`;
  }
}

function badId(what: IdError): string {
  switch (what.code) {
    case "not_an_id":
      return "There is no XGID or GNU Backgammon ID in that text.";
    case "malformed":
      return `The ID’s ${what.field} cannot be read.`;
    case "beaver":
      return cause(what);
    case "impossible":
      return `The ID describes something impossible: ${what.reason}.`;
    case "cannot_hold":
      return "IDs hold only standard backgammon.";
  }
}

export function error(failure: AppError | FileError): string {
  switch (failure.code) {
    case "impossible":
      return fault(failure.fault);
    case "bad_file":
      return (failure.error.line === null ? "" : `Line ${failure.error.line}: `) + cause(failure.error.cause);
    case "bad_id":
      return badId(failure.error);
    case "bad_backup":
      return failure.newer
        ? "The backup comes from a newer version of Tawla."
        : "This is not a Tawla backup, or it is damaged.";
    case "not_saved":
      return failure.full ? "It could not be saved: the disk is full." : `It could not be saved: ${failure.detail}`;
    case "no_match":
      return "That match is no longer stored.";
    case "cannot_export":
      return "That format cannot hold this match.";
    case "file_too_large":
      return `The file is larger than ${failure.limit >> 20} MB.`;
    case "file_unreadable":
      return `The file could not be read: ${failure.detail}`;
    case "file_unwritable":
      return `The file could not be written: ${failure.detail}`;
    default:
      return words().error(failure);
  }
}
