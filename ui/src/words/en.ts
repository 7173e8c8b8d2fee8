import type { AppError, Hop, Notice, Reason, ResultKind, ResultView } from "../bindings";
import { englishCount as count, isolate, ltr, percent, type Who } from "./format";

const points = (n: number): string => count(n, "point");
const named = (who: Who): string => isolate(who.name);
/** "You take", but "Computer takes". */
const does = (who: Who, verb: string): string => (who.you ? `You ${verb}` : `${named(who)} ${verb}s`);
const place = (point: number): string => (point === 25 ? "the bar" : point === 0 ? "off" : String(point));

const KINDS: Record<ResultKind, string> = {
  single: "Single game",
  gammon: "Gammon",
  backgammon: "Backgammon",
  mars: "Mars",
  margin: "By margin",
  draw: "Draw",
};

const CALLS = [
  ["Hab yak"],
  ["Yak du", "Dubara"],
  ["Se yak", "Sebay du", "Duseh"],
  ["Jahar yak", "Jahar du", "Jahar se", "Durji"],
  ["Banj yak", "Banj du", "Banj se", "Jahar banj", "Dabash"],
  ["Shesh yak", "Shesh du", "Shesh se", "Shesh jahar", "Shesh besh", "Dushesh"],
];

function reason(why: Reason): string {
  switch (why.code) {
    case "no_such_die":
      return "The dice do not reach there";
    case "no_checker":
      return "You have no checker there";
    case "bar_first":
      return "Enter from the bar first";
    case "pinned":
      return "That checker is pinned";
    case "head_rule":
      return "One checker from the head a turn";
    case "lone_runner":
      return "Your first checker runs alone until home";
    case "closed":
      return "That point is closed";
    case "not_all_home":
      return "Bring every checker home first";
    case "pinned_at_home":
      return "No bearing off while a checker is pinned";
    case "higher_checker":
      return "A higher checker must go first";
    case "full_block":
      return "No six in a row ahead of all their checkers";
    case "wastes_die":
      return `You must play the ${why.die} too`;
    case "larger_die":
      return `You must play the ${why.die}, the larger die`;
  }
}

function error(failure: AppError): string {
  switch (failure.code) {
    case "illegal_move":
      return reason(failure.reason);
    case "no_match":
      return "No match is in progress.";
    case "match_in_progress":
      return "A match is already in progress.";
    case "match_over":
      return "This match is over.";
    case "not_your_turn":
      return "It is not your turn.";
    case "unfinished_turn":
      return "There is still a die to play.";
    case "nothing_to_undo":
      return "There is nothing to undo.";
    case "cannot_double":
      return "You cannot double now.";
    case "invalid_dice":
      return "Each die shows 1 to 6.";
    case "invalid_length":
      return "This game has no match of that length.";
    case "too_long":
      return `That is too long: at most ${failure.limit} characters.`;
    case "phrase_too_late":
      return "A phrase can be added only before the first roll.";
    case "no_entropy":
      return "The system gave no random seed for the dice.";
    case "unreadable":
      return `That record could not be read: ${isolate(failure.detail)}`;
    case "engine_unavailable":
      return `The computer player could not be loaded: ${isolate(failure.detail)}`;
    case "bad_request":
      return `Something went wrong: ${isolate(failure.detail)}`;
    default:
      return "That cannot be done now.";
  }
}

function notice(what: Notice): string {
  switch (what.type) {
    case "recovered":
      return "The save was damaged or missing, so the last good copy is in use.";
    case "lost":
      return "No good copy of the save was left, so Tawla has started afresh.";
    case "newer_save":
      return "The save is from a newer version of Tawla. It is kept as it is, and this version saves beside it.";
    case "write_failed":
      return what.full ? "Not saved: the disk is full. You can play on." : "Not saved. You can play on.";
  }
}

function how({ ending, kind, result }: ResultView): string {
  if (kind === "draw") return "Both mothers are pinned. The game is played again";
  if (ending === "dropped") return "The double was dropped";
  if (ending === "mother") return "The mother was pinned";
  if (ending === "resigned") return kind === "margin" ? "By resignation" : `${KINDS[kind]}, by resignation`;
  if (kind === "margin") return `The loser had ${count(result, "checker")} left`;
  if (kind === "backgammon") return "Backgammon: none off, and one still far behind";
  return kind === "single" ? "First to bear off" : `${KINDS[kind]}: the loser had none off`;
}

export const en = {
  app: "Tawla",
  otherLanguage: "العربية",
  /** Between short phrases. Arabic has no middle dot, which would read as its zero. */
  comma: " · ",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  retry: "Try again",
  ok: "OK",
  cannotStart: "Tawla could not start.",
  points,
  reason,
  error,
  notice,
  keptAs: "The damaged file is kept as:",
  kinds: KINDS,
  notation: (text: string) => ltr(text),
  call: (high: number, low: number) => CALLS[high - 1]?.[low - 1] ?? "",

  variants: { standard: "Backgammon", nardy: "Long nardy", mahbousa: "Mahbousa", tawla31: "Tawla 31" },
  mottos: { standard: "Hit and race", nardy: "Block and race", mahbousa: "Pin and hold", tawla31: "Win by margin" },
  levels: {
    beginner: "Beginner",
    casual: "Casual",
    intermediate: "Intermediate",
    expert: "Expert",
    champion: "Champion",
  },
  players: { you: "You", computer: "Computer", white: "White", black: "Black", two: "Two players" },
  length: (length: number | null): string => (length === null ? "Open-ended" : `To ${length}`),

  home: {
    play: "Play",
    resume: "Continue",
    games: "Games",
    offline: "Ready to play offline",
    inProgress: "In progress",
    help: "How to play",
    stats: "Stats",
    settings: "Settings",
  },

  setup: {
    newMatch: "New match",
    opponent: "Opponent",
    level: "Level",
    length: "Match",
    weaker: "Weaker opponent",
    stronger: "Stronger opponent",
    yourName: "Your name",
    shorter: "Shorter match",
    longer: "Longer match",
    colour: "Your colour",
    more: "Names and options",
    nameOf: (colour: string) => `${colour}’s name`,
    cafe: "Café rules",
    cafeNote: "No cube, no triple win, and the winner starts",
    jacoby: "Jacoby rule",
    jacobyNote: "Gammons count only once the cube is turned",
    passingBlock: "Allow a block in passing",
    passingBlockNote: "Six in a row may stand, but not at the turn’s end",
    realDice: "Real dice",
    realDiceNote: "Throw your own, and enter each roll",
    start: "Start",
    abandonTitle: "Abandon the match in progress?",
    abandonText: "It cannot be continued afterwards. Finished games stay in the stats.",
    abandon: "Abandon",
  },

  board: {
    name: "Board",
    describe(point: number, held: { shade: string; count: number; pinned: boolean }[], marks: string[]): string {
      const where = point === 25 ? "Bar" : point === 0 ? "Borne off" : `Point ${point}`;
      const checkers = held.map(
        (each) =>
          count(each.count, `${each.shade === "light" ? "white" : "black"} checker`) + (each.pinned ? ", pinned" : ""),
      );
      const states: Record<string, string> = {
        movable: "can move",
        dimmed: "cannot move",
        selected: "selected",
        target: "move here",
        barred: "not allowed",
      };
      return [where, ...(checkers.length ? checkers : ["empty"]), ...marks.map((mark) => states[mark])].join(", ");
    },
    dice: (faces: number[]) => `Dice: ${faces.join(" and ")}`,
    swap: "Swap the dice",
  },

  play: {
    menu: "Menu",
    moves: "Move list",
    noMoves: "No moves yet.",
    score: "Score",
    pips: (pips: number) => count(pips, "pip"),
    crawford: "Crawford",
    cube: (value: number, owner: Who | null) =>
      `Cube at ${value}, ${owner ? (owner.you ? "yours" : `owned by ${named(owner)}`) : "in the centre"}`,
    roll: "Roll",
    undo: "Undo",
    confirm: "Done",
    double: "Double",
    take: "Take",
    drop: "Drop",
    accept: "Accept",
    decline: "Play on",
    chances: "Chances",
    nextGame: "Next game",
    rematch: "Rematch",
    leave: "Start screen",
    resign: "Resign",
    endMatch: "End the match",
    endMatchText: "The match ends where it stands, and its dice seed is revealed.",
    ended: "The match was ended",
    noMove: "no move",
    stalled: "The game could not go on",

    opening: "Roll to see who starts",
    tie: (face: number) => `Both threw ${face}. Roll again`,
    turn: (who: Who): string => (who.you ? "Your turn" : `${named(who)}’s turn`),
    starts: (who: Who) => does(who, "start"),
    blocked: (who: Who): string => (who.you ? "You have no legal move" : `${named(who)} has no legal move`),
    forced: "Only one way to play it",
    bearingOff: "Bearing off",
    finished: "Tap Done, or undo",
    stuck: "No more can be played",
    pickTarget: "Pick a lit point",
    pickSource: "Which checker goes there?",
    deciding: (who: Who) => `${named(who)} is deciding`,

    pickRoute: "Which way?",
    via: (stops: number[], strikes: "hits" | "pins" | null) =>
      `Via ${stops.join(", ")}${strikes ? (strikes === "hits" ? ": hit" : ": pin") : ""}`,
    enterDice: (who: Who): string => (who.you ? "Enter your roll" : `Enter ${named(who)}’s roll`),
    enterDie: (who: Who): string => (who.you ? "Enter your opening die" : `Enter ${named(who)}’s opening die`),
    askDouble: (value: number) => `Double the stake to ${value}?`,
    askDrop: (lost: number) => `Drop, and lose ${points(lost)}?`,
    stakes: (value: number, lost: number) => `Take and play for ${value}, or drop and lose ${lost}`,
    race: (mine: number, theirs: number) => `Pips: yours ${mine}, theirs ${theirs}`,
    guide: (win: number, loseGammon: number) =>
      `You win ${percent(win)}, and lose a gammon ${percent(loseGammon)}. The guide: take with one in four, ${percent(0.25)}.`,
    resignText: "Choose what to concede. Your opponent may accept it or play on.",
    how,
  },

  events: {
    opened: (white: Who, a: number, black: Who, b: number) =>
      `${does(white, "throw")} ${a}. ${does(black, "throw")} ${b}`,
    rolled: (who: Who, [a, b]: number[]) => `${does(who, "roll")} ${a} and ${b}`,
    moved: (who: Who, hops: Hop[]) =>
      `${does(who, "move")} ` +
      hops
        .map(
          ({ from, to, hits, pins }) =>
            `${place(from)} ${to ? "to " : ""}${place(to)}${hits ? ", hitting" : pins ? ", pinning" : ""}`,
        )
        .join("; "),
    undone: ({ from }: Hop) => `Taken back to ${place(from)}`,
    doubled: (who: Who, value: number) => `${does(who, "double")} to ${value}`,
    took: (who: Who) => does(who, "take"),
    dropped: (who: Who) => does(who, "drop"),
    offered: (who: Who, worth: number) => `${does(who, "offer")} to resign for ${points(worth)}`,
    resigned: (who: Who, worth: number) => `${does(who, "resign")} for ${points(worth)}`,
    declined: (who: Who) => `${does(who, "decline")} the resignation`,
    wonGame: (who: Who, worth: number) => `${does(who, "win")} ${points(worth)}`,
    wonMatch: (who: Who) => `${does(who, "win")} the match`,
  },

  settings: {
    general: "General",
    board: "Board",
    shortcuts: "Automatic play",
    system: "System",
    language: "Language",
    digits: "Digits in Arabic",
    theme: "Theme",
    light: "Light",
    dark: "Dark",
    speed: "Animation",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "None" },
    direction: "Your checkers travel",
    directions: { anticlockwise: "Anticlockwise", clockwise: "Clockwise" },
    tap: "A tap on a checker",
    tapMoves: "Moves it",
    tapSelects: "Shows its moves",
    sound: "Sound",
    haptics: "Vibration",
    point_numbers: "Point numbers",
    dice_calls: "Café dice calls",
    face_to_face: "Face to face",
    faceToFaceNote: "With two players, each one’s controls face them",
    auto_forced: "Play forced moves",
    auto_roll: "Roll when no double is possible",
    auto_bear_off: "Finish a bear-off with no contact",
  },

  stats: {
    empty: "Finish a game, and it is counted here.",
    played: (games: number, matches: number) => `${count(games, "game")}, ${count(matches, "match", "matches")}`,
    near: "Near side",
    far: "Far side",
    opponent: "Opponent",
    rows: {
      games: "Games won",
      matches: "Matches won",
      gammons: "Gammons",
      backgammons: "Backgammons",
      points: "Points",
      takes: "Doubles taken",
      drops: "Doubles dropped",
    },
    reset: "Reset",
    resetTitle: "Reset all stats?",
    resetText: "Every game’s figures go back to nothing. This cannot be undone.",
  },

  fairness: {
    title: "Check the dice",
    lastMatch: "Check the last match’s dice",
    sealed: "Dice seal",
    intro:
      "Before the first roll, Tawla draws a secret seed and shows its hash. Every roll follows from that seed, your phrase and the roll’s number. The seed is revealed when the match ends, or after each game of open-ended play.",
    proves: "What this proves",
    provesText:
      "If you noted the hash before playing, a passed check shows that no roll was changed afterwards to suit the position. If you added a phrase, the seed cannot have been picked for its rolls either.",
    limits: "What it does not",
    limitsText:
      "It cannot show that the computer did not look at rolls to come: only the source code shows that. And this screen is the app checking itself; the script in the project’s dice guide does the same without it.",
    real: "This match is played with real dice, so it has no seed.",
    game: (number: number) => `Game ${number}`,
    hash: "Hash of the seed (SHA-256)",
    seed: "Seed",
    phrase: "Your phrase",
    phraseNote: "Optional. Any words of yours change every roll.",
    add: "Add",
    secret: "The seed is still secret.",
    leftBehind: "This seed stayed on the device that made the backup, so these rolls cannot be checked here.",
    passed: (rolls: number) => `Checked: the seed has this hash, and gives the ${count(rolls, "roll")} played.`,
    failed: "The check failed: the seed does not match the hash or the rolls.",
    rolls: "Rolls",
    counts: "What each side rolled",
    countsNote: "In brackets, what fair dice give on average. Wide gaps are normal over a few games.",
    doubles: "Doubles",
    pips: "Pips",
  },
};

export type Words = typeof en;
