import type { MistakeSize, Odds, Variant, Why } from "../../bindings";
import { englishCount as count, percent } from "../../words";
import { error, fault } from "./faults-en";
import { equity, fixed, span } from "./format";
import { why } from "./why-en";

const wait = (seconds: number): string => count(...span(seconds));
const A_SIZE = { inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };

export const en = {
  coach: "Coach",
  /** For dates. */
  locale: "en-GB",
  error,
  fault,
  sizes: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
  choices: { no_double: "No double", double: "Double", take: "Take", drop: "Drop" },
  wrongChoices: { no_double: "Missed double", double: "Wrong double", take: "Wrong take", drop: "Wrong drop" },

  opinion: {
    best: "Best",
    better: "Better",
    played: "played",
    rank: (place: number) => `No. ${place}`,
    tooGood: "Too good to double",
    why: (reasons: Why[], variant: Variant) => reasons.map((reason) => why(reason, variant)).join(", and "),
    /** Three ways into a `why`: of the play on show, of it against another, and of a best play that is not on show. */
    because: (why: string) => `It ${why}.`,
    beats: (why: string, other: string) => `Compared with ${other}, it ${why}.`,
    theBest: (why: string) => `The best play ${why}.`,
    odds: ({ win, win_gammon, lose_gammon }: Odds, variant: Variant) =>
      `Wins ${percent(win, 1)}` +
      (variant === "tawla31"
        ? ""
        : ` · ${variant === "standard" ? "gammon" : "mars"} ${percent(win_gammon)} for, ${percent(lose_gammon)} against`),
    wins: (better: number, played: number) => `Wins ${percent(better, 1)} against ${percent(played, 1)}`,
    equity: "Equity",
    answer: (take: number) => `Equity: take ${equity(take)}, drop ${equity(-1)}`,
    cube: (noDouble: number, doubleTake: number) =>
      `Equity: no double ${equity(noDouble)}, double and take ${equity(doubleTake)}`,
    takePoint: (needs: number, has: number) => `A take needs ${percent(needs)} at this score, and has ${percent(has)}.`,
    nothing: "Nothing to decide",
    previous: "Better play",
    next: "Next best play",
  },

  help: {
    hint: "Hint",
    playIt: "Play it",
    keepMine: "Keep mine",
    again: "Look again",
    show: "Show me",
    goOn: "Go on",
    warning: (size: MistakeSize, cube: boolean) => `${cube ? "That" : "That play"} would be ${A_SIZE[size]}`,
    loses: (loss: number) => `It gives up ${fixed(loss, 3)} of equity.`,
    hintButton: "Hint button",
    hintNote: "A hint is always in the match’s menu",
    tutor: "Tutor",
    tutorNote: "Speaks up before you confirm a mistake. Matches played with help are marked.",
    tutorFrom: "From this size up",
    helped: (games: number, matches: number) =>
      `With help: ${count(games, "game")}${matches ? `, ${count(matches, "match", "matches")}` : ""}`,
  },

  library: {
    title: "Your matches",
    empty: "Every match you finish is kept here, ready to review.",
    more: "Earlier matches",
    helped: "with help",
    origins: { played: "", set_up: "from a position", imported: "imported" },
    pr: (pr: number) => `PR ${fixed(pr, 1)}`,
    reviewing: "reviewing…",
    reviewAll: "Review these matches",
    remove: "Delete match",
    removeTitle: "Delete this match?",
    removeText: "Its review and its puzzles go with it. The stats stay as they are.",
  },

  review: {
    title: "Review",
    working: "Reviewing…",
    paused: "The review is paused",
    stop: "Stop",
    resume: "Go on",
    stepThrough: "Step through the match",
    whoAreYou: "Which player are you?",
    neither: "Neither",
    chances: (name: string, money: boolean) => `${name}: chances of winning the ${money ? "game" : "match"}`,
    performance: "Performance",
    prNote: "PR is 500 times the equity lost per decision. Lower is better, and under 5 is expert play.",
    rows: {
      overall: "PR",
      checkers: "Checker play",
      cube: "Cube",
      blunders: "Blunders",
      mistakes: "Mistakes",
      inaccuracies: "Inaccuracies",
      luck: "Luck",
    },
    mistakes: "Costliest mistakes",
    game: (number: number) => `Game ${number}`,
    luck: (luck: number) => `Luck of the roll ${equity(luck)}`,
    bestPlay: "The best choice",
    fine: "As good as the best, or nearly",
    unjudged: "Not reviewed yet",
    noChoice: "There was no choice to make",
    move: "Move",
    previous: "Previous move",
    next: "Next move",
    previousMistake: "Previous mistake",
    nextMistake: "Next mistake",
  },

  analysis: {
    title: "Analysis",
    analyse: "Analyse",
    depths: { quick: "Quick", deep: "Deeper", rollout: "Rollout" },
    thinking: "Thinking…",
    rolling: "Playing it out, hundreds of times…",
    position: "This position",
    playOn: "Play on from here",
    playOnNote: "A match played from a chosen position is not counted in the stats.",
    edit: "Open in the editor",
    copyXgid: "Copy XGID",
    copyGnubg: "Copy GNU Backgammon ID",
    copied: "Copied.",
    copyByHand: "Select the ID, and copy it",
  },

  progress: {
    title: "Progress",
    note: "Your PR over time, and where the equity goes",
    empty: "Review a match of this game, and your progress will show here.",
    overTime: "PR over time",
    summary: (pr: number, matches: number) => `PR ${fixed(pr, 1)} over ${count(matches, "match", "matches")}`,
    legend: "One dot for each reviewed match, the latest on the right. Lower is better. Hollow dots had help.",
    where: "Where the equity goes",
    share: "Share of loss",
    stages: { opening: "Opening", middle_game: "Middle game", race: "Race", cube: "Cube" },
  },

  practice: {
    title: "Practice",
    note: "Your own blunders, until you get them right",
    due: (due: number) => `${count(due, "puzzle")} waiting`,
    empty: "Review your matches, and your blunders will come back here as puzzles.",
    rest: (seconds: number) => `That is all for now. The next puzzle is due in ${wait(seconds)}.`,
    findPlay: "Find the best play",
    findDouble: "Double, or not?",
    findAnswer: "Take, or drop?",
    right: "Right",
    wrong: "Not yet",
    returns: (seconds: number | null) => (seconds === null ? "Learnt for good." : `It comes back in ${wait(seconds)}.`),
    next: "Next puzzle",
  },

  editor: {
    title: "Position editor",
    note: "Set up any position, and analyse or play it",
    tool: "What a tap does",
    erase: "Remove",
    howTo: "Tap to add a checker, or drag one",
    howToErase: "Tap a checker to remove it",
    terms: "Turn and score",
    game: "Game",
    mover: "On turn",
    moment: "Moment",
    moments: { roll: "To roll", move: "Has rolled", doubled: "Has doubled" },
    die: (index: number): string => (index ? "Second die" : "First die"),
    scoreOf: (name: string) => `${name}’s score`,
    less: "Less",
    more: "More",
    crawford: "Crawford game",
    cube: "Cube",
    owner: "Cube’s owner",
    centre: "Nobody",
    start: "Starting position",
    clear: "Clear the board",
    paste: "Paste an ID",
    pasteLabel: "XGID or GNU Backgammon ID",
    load: "Set it up",
  },

  files: {
    import: "Import a match",
    importNote: "From GNU Backgammon, eXtreme Gammon or a site",
    notImported: "Nothing was imported",
    export: "Export",
    formats: {
      mat: "Read by every program and site",
      sgf: "GNU Backgammon’s own",
      tawla: "Tawla’s own, for any game",
    },
    saved: "Saved.",
    backup: "Backup",
    backUp: "Back up everything",
    backUpNote: "Matches, reviews, puzzles, stats and settings, in one file",
    leftOut: (matches: number) => `Saved, without ${count(matches, "match", "matches")} that could not be read.`,
    restore: "Restore from a backup",
    restoreTitle: "Restore this backup?",
    restoreText:
      "Its matches join yours. Its settings, stats and matches in progress replace those here, and get new dice seeds.",
    restoreYes: "Restore",
    notRestored: "The backup was not restored",
    restored: (added: number) => `Restored. ${count(added, "match", "matches")} added.`,
    working: "One moment…",
  },
};

export type CoachWords = typeof en;
