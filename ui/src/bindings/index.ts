// Generated from crates/app/src/contract, whose doc comments say more. Do not edit: run
// UPDATE_BINDINGS=1 cargo test -p tawla-app --lib bindings

/**
 * The coach's opinion of a decision.
 */
export type Analysis = { "kind": "plays",
/**
 * The leading plays, best first.
 */
plays: Array<Candidate>, } | { "kind": "cube",
/**
 * From the doubler's side in both cases.
 */
cube: CubeAdvice,
/**
 * The right choice for whoever is to act.
 */
best: CubeChoice, } | { "kind": "chances",
/**
 * Those of the player on turn.
 */
odds: Odds, };

/**
 * Why a command was refused. Nothing has changed. The page words the `code` in the player's language.
 */
export type AppError = { "code": "stale" } | { "code": "cancelled" } | { "code": "no_match" } | { "code": "match_in_progress" } | { "code": "match_over" } | { "code": "not_your_turn" } | { "code": "wrong_phase" } | { "code": "illegal_move", reason: Reason, } | { "code": "unfinished_turn" } | { "code": "nothing_to_undo" } | { "code": "cannot_double" } | { "code": "no_such_result" } | { "code": "invalid_dice" } | { "code": "wrong_dice_source" } | { "code": "invalid_length" } | { "code": "too_long", limit: number, } | { "code": "phrase_too_late" } | { "code": "no_entropy" } | { "code": "unreadable", detail: string, } | { "code": "engine_unavailable", detail: string, } | { "code": "bad_request", detail: string, } | { "code": "nothing_to_decide" } | { "code": "no_puzzle" } | { "code": "impossible", fault: Fault, } | { "code": "bad_file", error: ReadError, } | { "code": "bad_id", error: IdError, } | { "code": "cannot_export" } | { "code": "bad_backup", newer: boolean, } | { "code": "not_saved", full: boolean, detail: string, };

/**
 * Something that happens without a tap.
 */
export type Auto = "computer" | "roll" | "pass" | "forced" | "bear_off";

/**
 * Where the checkers are.
 */
export type Board = {
/**
 * The 24 points, from White's 1 to White's 24.
 */
points: Array<PointView>,
/**
 * What each side has off the points.
 */
sides: ByPlayer<SideView>, };

/**
 * One value for each player.
 */
export type ByPlayer<T> = { white: T, black: T, };

/**
 * One of the leading plays.
 */
export type Candidate = {
/**
 * The play, and what it is worth.
 */
play: PlayOption,
/**
 * Its steps, to draw.
 */
hops: Array<Hop>,
/**
 * The equity that it gives up against the best.
 */
loss: number,
/**
 * Why the best play is better than this one. For the best, why it beats the second.
 */
reasons: Array<Why>,
/**
 * Whether it is the play that was asked about.
 */
played: boolean,
/**
 * The standard error of its equity, after a rollout.
 */
error: number | null, };

/**
 * What a player decides.
 */
export type Choice = { "type": "play", steps: Array<StepInput>, } | { "type": "cube", choice: CubeChoice, };

/**
 * What the player asks of the coach. Those that think answer once they have, and other commands are
 * served meanwhile.
 */
export type CoachCommand = { "type": "prepare" } | { "type": "hint" } | { "type": "check", choice: Choice, } | { "type": "analyse", situation: Situation, depth: Depth, played: Array<StepInput> | null, } | { "type": "stop" } | { "type": "play_on", situation: Situation, computer: Strength | null, colour: Player, abandon: boolean, } | { "type": "edit", edit: Edit | null, } | { "type": "list", before: number | null, } | { "type": "delete", id: number, } | { "type": "import", bytes: string, } | { "type": "export", id: number, format: FileFormat, } | { "type": "review", id: number, } | { "type": "review_more", id: number, } | { "type": "claim", id: number, side: Player | null, } | { "type": "look", id: number, action: number, } | { "type": "progress", variant: Variant, } | { "type": "practice" } | { "type": "try", situation: Situation, steps: Array<StepInput>, swapped: boolean, } | { "type": "solve", puzzle: PuzzleId, choice: Choice, } | { "type": "back_up" } | { "type": "restore", text: string, };

/**
 * Something that the player, or the page on the player's behalf, asks for.
 */
export type Command = { "type": "view" } | { "type": "new_match",
/**
 * What to play.
 */
options: MatchOptions,
/**
 * Whether the player has agreed to abandon that game's match in progress. Without it, such
 * a match gives `match_in_progress`.
 */
abandon: boolean, } | { "type": "rematch" } | { "type": "resume",
/**
 * The game.
 */
variant: Variant, } | { "type": "abandon" } | { "type": "set_phrase",
/**
 * At most 200 characters. Spaces at either end are dropped.
 */
phrase: string, } | { "type": "roll" } | { "type": "enter_dice",
/**
 * The two faces. In the opening throw, White's comes first.
 */
dice: [number, number], } | { "type": "move",
/**
 * One of a target's `routes`, or a source's `tap`.
 */
steps: Array<StepInput>, } | { "type": "swap_dice" } | { "type": "undo" } | { "type": "confirm" } | { "type": "double" } | { "type": "take" } | { "type": "drop" } | { "type": "resign",
/**
 * The `result` of one of the view's resign options.
 */
result: number, } | { "type": "accept" } | { "type": "decline" } | { "type": "next_game" } | { "type": "advance" } | { "type": "stop_thinking" } | { "type": "chances" } | { "type": "check_dice",
/**
 * The `id` of a match, in progress or past.
 */
id: number, } | { "type": "set_settings",
/**
 * All of them.
 */
settings: Settings, } | { "type": "reset_stats" } | { "type": "dismiss_notices" } | { "type": "retry_save" } | { "type": "coach",
/**
 * What.
 */
command: CoachCommand, };

/**
 * Which commands the player may send now. Each field is named after its command.
 */
export type Controls = {
/**
 * Roll, or make the opening throw.
 */
roll: boolean,
/**
 * Enter real dice, for either side.
 */
enter_dice: boolean,
/**
 * The value that a double would offer, or null. A dead cube is not offered.
 */
double: number | null,
/**
 * Swap the dice.
 */
swap_dice: boolean,
/**
 * Take back a step.
 */
undo: boolean,
/**
 * End the turn.
 */
confirm: boolean,
/**
 * Take or drop, and ask for the chances; or accept or decline. The phase says which.
 */
answer: boolean,
/**
 * The results that may be conceded, smallest first.
 */
resign: Array<ResignOption>,
/**
 * Ask the coach for a hint: there is a choice of play, or about the cube.
 */
hint: boolean,
/**
 * Go on to the next game.
 */
next_game: boolean,
/**
 * Play the match again.
 */
rematch: boolean,
/**
 * End the match.
 */
abandon: boolean,
/**
 * Add a phrase to the dice.
 */
set_phrase: boolean, };

/**
 * A cube decision, from the doubler's side. A dropped double is worth 1.
 */
export type CubeAdvice = {
/**
 * The doubler's.
 */
odds: Odds,
/**
 * The equity without a double this turn. Above 1, the position is too good to double.
 */
no_double: number,
/**
 * The equity if a double is taken.
 */
double_take: number,
/**
 * Whether to double.
 */
double: boolean,
/**
 * Whether the other side should take.
 */
take: boolean,
/**
 * The chance of winning that the taker needs at this score.
 */
take_point: number, };

/**
 * What a player can do about the cube.
 */
export type CubeChoice = "no_double" | "double" | "take" | "drop";

/**
 * The doubling cube.
 */
export type CubeView = {
/**
 * From 1 to 1024.
 */
value: number,
/**
 * Null while it is in the centre.
 */
owner: Player | null, };

/**
 * What was chosen, and what was best.
 */
export type Decision = { "kind": "play",
/**
 * The play made.
 */
played: PlayOption,
/**
 * The best play, unless that was made.
 */
better: PlayOption | null,
/**
 * Why it is better, for a loss that has a size. At most two, and none if none stands out.
 */
reasons: Array<Why>, } | { "kind": "cube",
/**
 * What was done.
 */
chosen: CubeChoice,
/**
 * What was right.
 */
best: CubeChoice,
/**
 * The figures, from the doubler's side.
 */
cube: CubeAdvice, };

/**
 * How hard to look at a position.
 */
export type Depth = "quick" | "deep" | "rollout";

/**
 * The check of a match's dice.
 */
export type DiceReport = {
/**
 * The match.
 */
options: MatchOptions,
/**
 * One for a match, one for each game of money play, and none with real dice.
 */
seals: Array<SealCheck>,
/**
 * What each side rolled. Opening throws are left out, since the one played is never a double.
 */
counts: ByPlayer<RollCounts>, };

/**
 * The promise that fixes the dice before they are rolled.
 */
export type DiceSeal = {
/**
 * The SHA-256 of the secret seed, in hex.
 */
commitment: string,
/**
 * The player's phrase, which may be empty.
 */
phrase: string, };

/**
 * The digits used in Arabic text.
 */
export type Digits = "western" | "eastern";

/**
 * A refused destination.
 */
export type Dimmed = {
/**
 * The place, in the mover's numbers.
 */
to: number,
/**
 * Why.
 */
reason: Reason, };

/**
 * Which way the near player's checkers travel round the board.
 */
export type Direction = "anticlockwise" | "clockwise";

/**
 * A change to the editor's position.
 */
export type Edit = { "type": "shift", player: Player, from: number, to: number, } | { "type": "lift", player: Player, point: number, } | { "type": "clear" } | { "type": "start", variant: Variant, } | { "type": "set", situation: Situation, } | { "type": "paste", text: string, };

/**
 * How a game came to its end.
 */
export type Ending = "borne_off" | "mother" | "dropped" | "resigned";

/**
 * The decisions of one kind that count towards PR.
 */
export type Errors = {
/**
 * How many.
 */
decisions: number,
/**
 * The equity lost on them.
 */
lost: number,
/**
 * 500 times the equity lost per decision; lower is better. `None` with no decision.
 */
pr: number | null,
/**
 * How many were of [`Size::Inaccuracy`].
 */
inaccuracies: number,
/**
 * How many were of [`Size::Mistake`].
 */
mistakes: number,
/**
 * How many were of [`Size::Blunder`].
 */
blunders: number, };

/**
 * Something that a command made happen, to animate, sound and announce.
 */
export type Event = { "type": "opened", white: number, black: number, } | { "type": "rolled", player: Player, dice: [number, number], } | { "type": "moved", player: Player, hops: Array<Hop>, } | { "type": "undone", player: Player, hop: Hop, } | { "type": "passed", player: Player, } | { "type": "doubled", player: Player, value: number, } | { "type": "took", player: Player, } | { "type": "dropped", player: Player, } | { "type": "resignation_offered", player: Player, offer: ResignOption, } | { "type": "resignation_declined", player: Player, } | { "type": "game_ended", result: ResultView, };

/**
 * Why a position is impossible. Points are in the numbers of the player at fault.
 */
export type Fault = { "code": "misplaced" } | { "code": "no_spare_checker", player: Player, } | { "code": "no_bar" } | { "code": "full_block", player: Player, } | { "code": "second_runner", player: Player, } | { "code": "no_checkers", player: Player, } | { "code": "game_over" } | { "code": "length" } | { "code": "already_won" } | { "code": "not_crawford_score" } | { "code": "cube" } | { "code": "dice" } | { "code": "cannot_double" };

/**
 * A kind of match file.
 */
export type FileFormat = "mat" | "sgf" | "tawla";

/**
 * One play or cube action of a match.
 */
export type Frame = {
/**
 * Its place among the match's actions.
 */
action: number,
/**
 * Which game it is in, from 1.
 */
game: number,
/**
 * Whose it is.
 */
player: Player,
/**
 * What was done, or null for a missed double.
 */
entry: MoveEntry | null,
/**
 * The size of the mistake, if it is one.
 */
size: MistakeSize | null,
/**
 * The equity given up.
 */
loss: number,
/**
 * The luck of a play's roll.
 */
luck: number | null,
/**
 * White's chance afterwards of winning the match, or in money play the game.
 */
white_chances: number | null, };

/**
 * One game on the start screen.
 */
export type GameEntry = {
/**
 * The game.
 */
variant: Variant,
/**
 * The options last used, or good ones for a first match. They can be sent as they are.
 */
options: MatchOptions,
/**
 * The match lengths that it allows, besides open-ended play.
 */
lengths: Array<number>,
/**
 * Whether it has a cube, and so the café and Jacoby options.
 */
has_cube: boolean,
/**
 * Whether it has the block rule, and so the passing-block option.
 */
has_block_rule: boolean,
/**
 * Its match in progress, which a new one would abandon.
 */
in_progress: MatchInProgress | null,
/**
 * The `id` of its last match to have ended, whose dice can be checked.
 */
last_ended: number | null, };

/**
 * The match on the table.
 */
export type GameView = {
/**
 * Tells this match from every other on the device.
 */
id: number,
/**
 * What is being played. Against the computer, it has the colour that the player has not.
 */
options: MatchOptions,
/**
 * Which game of the match this is, from 1.
 */
game_number: number,
/**
 * The score, with a finished game already counted.
 */
score: ByPlayer<number>,
/**
 * Whether this is the Crawford game.
 */
crawford: boolean,
/**
 * The cube, or null in a match without one.
 */
cube: CubeView | null,
/**
 * The checkers, with the steps of a half-played turn already made.
 */
board: Board,
/**
 * What the match is waiting for.
 */
phase: Phase,
/**
 * Who must act, or null when it is nobody in particular.
 */
to_act: Player | null,
/**
 * The roll being played, by either side.
 */
turn: TurnView | null,
/**
 * The game's last whole turn, to keep marked on the board.
 */
last_play: LastPlay | null,
/**
 * What the player may do now, besides moving checkers.
 */
can: Controls,
/**
 * What `advance` would do. While it is not null, the page pauses and sends `advance`.
 */
auto: Auto | null,
/**
 * This game's move list.
 */
moves: Array<MoveEntry>,
/**
 * What the dice to come are bound to, or null with real dice.
 */
seal: DiceSeal | null, };

/**
 * One checker moved by one die, in the mover's numbers.
 */
export type Hop = {
/**
 * Where it starts; 25 is the bar.
 */
from: number,
/**
 * Where it lands; 0 is borne off.
 */
to: number,
/**
 * The die used.
 */
die: number,
/**
 * Whether it sends an opposing checker to the bar.
 */
hits: boolean,
/**
 * Whether it pins an opposing checker.
 */
pins: boolean, };

/**
 * Why a position ID was not read or written. `reason` is in English.
 */
export type IdError = { "code": "not_an_id" } | { "code": "malformed", field: string, } | { "code": "beaver" } | { "code": "impossible", reason: string, } | { "code": "cannot_hold" };

/**
 * A judgement, with its plays ready to draw.
 */
export type Judged = {
/**
 * What was chosen, and what was best.
 */
judgement: Judgement,
/**
 * The steps of the play made.
 */
played: Array<Hop>,
/**
 * The steps of the better play, if there is one.
 */
better: Array<Hop>, };

/**
 * One decision, judged.
 */
export type Judgement = {
/**
 * Who decided.
 */
player: Player,
/**
 * The equity given up against the best choice.
 */
loss: number,
/**
 * `None` if the loss is too small to mention.
 */
size: MistakeSize | null,
/**
 * Whether it counts towards PR. A forced play does not, nor one whose choices all lie within
 * 0.001, nor not doubling when more than 0.2 from a double.
 */
counts: boolean,
/**
 * What was chosen, and what was best.
 */
decision: Decision, };

/**
 * The language of the text.
 */
export type Language = "system" | "ar" | "en";

/**
 * A whole turn that has been played.
 */
export type LastPlay = {
/**
 * Who played it.
 */
player: Player,
/**
 * The roll.
 */
dice: [number, number],
/**
 * The real steps, in order. None, if there was no legal move.
 */
hops: Array<Hop>,
/**
 * As players write it, in the mover's numbers: `bar/22 24/18*`.
 */
notation: string, };

/**
 * Where a match in progress stands. Its options are the entry's.
 */
export type MatchInProgress = {
/**
 * The score.
 */
score: ByPlayer<number>,
/**
 * Which game is being played, from 1.
 */
game_number: number, };

/**
 * What the player chooses before a match. An option that the game does not have is ignored.
 */
export type MatchOptions = {
/**
 * The game.
 */
variant: Variant,
/**
 * The computer's level, or null for two people on one device.
 */
computer: Strength | null,
/**
 * The colour of the player who holds the device. The board is drawn from this side.
 */
colour: Player,
/**
 * At most 40 characters each. The page words an empty one itself.
 */
names: ByPlayer<string>,
/**
 * The points that win the match, or null for open-ended money play.
 */
length: number | null,
/**
 * Café rules: no cube, no triple win, and the winner of a game starts the next.
 */
cafe: boolean,
/**
 * In money play, gammons count only once the cube has been turned.
 */
jacoby: boolean,
/**
 * Nardy's house rule: a full block may stand in passing.
 */
passing_block: boolean,
/**
 * Both sides' rolls are thrown on a real table and entered by hand.
 */
real_dice: boolean, };

/**
 * How bad a mistake is. The sizes are ordered, smallest first.
 */
export type MistakeSize = "inaccuracy" | "mistake" | "blunder";

/**
 * One line of the move list.
 */
export type MoveEntry = { "type": "play", player: Player, dice: [number, number], notation: string, } | { "type": "double", player: Player, value: number, } | { "type": "take", player: Player, } | { "type": "drop", player: Player, } | { "type": "resign", player: Player, points: number, };

/**
 * Something about the saved data that the player must be told.
 */
export type Notice = { "type": "recovered",
/**
 * The names under which damaged files are kept.
 */
kept: Array<string>, } | { "type": "lost",
/**
 * The names under which damaged files are kept.
 */
kept: Array<string>, } | { "type": "newer_save" } | { "type": "write_failed",
/**
 * Whether the cause is a full disk.
 */
full: boolean,
/**
 * The cause, in the system's words.
 */
detail: string, };

/**
 * How a game is likely to end. A gammon includes a backgammon, and a win includes both.
 */
export type Odds = {
/**
 * Of winning.
 */
win: number,
/**
 * Of winning a gammon or a mars.
 */
win_gammon: number,
/**
 * Of losing a gammon or a mars.
 */
lose_gammon: number, };

/**
 * Where a match comes from.
 */
export type Origin = "played" | "set_up" | "imported";

/**
 * How one player did. Collect it from [`Moment`]s, and sum it over matches.
 */
export type Performance = {
/**
 * Every decision.
 */
overall: Errors,
/**
 * Checker plays: the next three together.
 */
checkers: Errors,
/**
 * See [`Stage::Opening`].
 */
opening: Errors,
/**
 * See [`Stage::MiddleGame`].
 */
middle_game: Errors,
/**
 * See [`Stage::Race`].
 */
race: Errors,
/**
 * Cube decisions.
 */
cube: Errors,
/**
 * The luck of all the rolls, added up.
 */
luck: number,
/**
 * How many rolls.
 */
rolls: number, };

/**
 * What a match is waiting for.
 */
export type Phase = { "type": "opening",
/**
 * The face that both sides have just thrown, if they tied.
 */
tie: number | null, } | { "type": "to_roll" } | { "type": "to_move" } | { "type": "doubled",
/**
 * The cube's value after a take.
 */
value: number,
/**
 * The points that a drop loses.
 */
drop_points: number, } | { "type": "resigning",
/**
 * What is conceded.
 */
offer: ResignOption, } | { "type": "game_over",
/**
 * How it ended.
 */
result: ResultView,
/**
 * Who has won the match with it, if anyone.
 */
match_winner: Player | null, } | { "type": "abandoned" };

/**
 * A legal play, and what it is worth to the mover.
 */
export type PlayOption = {
/**
 * Each step as `[from, die]`, in the mover's numbers.
 */
steps: [number, number][],
/**
 * Such as `24/18*\/13`.
 */
notation: string,
/**
 * The mover's, after the play.
 */
odds: Odds,
/**
 * The mover's, after the play.
 */
equity: number, };

export type Player = "white" | "black";

/**
 * One point of the board.
 */
export type PointView = {
/**
 * Each player's number for it. Draw it at the near player's, and find a move's points by the mover's.
 */
number: ByPlayer<number>,
/**
 * Whose checkers stand free on it, or null if it is empty.
 */
owner: Player | null,
/**
 * How many checkers the owner has on it.
 */
count: number,
/**
 * Whether one checker of the other colour lies pinned under them.
 */
pinned: boolean, };

/**
 * A situation, and what follows from it.
 */
export type PositionView = {
/**
 * It can be sent back as it is.
 */
situation: Situation,
/**
 * Whether both sides travel the same way round.
 */
parallel: boolean,
/**
 * The pip counts.
 */
pips: ByPlayer<number>,
/**
 * Whether its match has a cube.
 */
has_cube: boolean,
/**
 * Why it cannot be played, if it cannot.
 */
fault: Fault | null,
/**
 * eXtreme Gammon's ID, if that can hold it.
 */
xgid: string | null,
/**
 * GNU Backgammon's ID, if that can hold it.
 */
gnubg_id: string | null, };

/**
 * One of the player's blunders, to be played again.
 */
export type Puzzle = {
/**
 * Where it comes from.
 */
source: PuzzleId,
/**
 * The decision.
 */
situation: Situation,
/**
 * How many times in a row it has been answered rightly.
 */
streak: number,
/**
 * When it is next asked, in seconds since 1970.
 */
due: number, };

/**
 * Names a puzzle by where it comes from.
 */
export type PuzzleId = {
/**
 * The match.
 */
id: number,
/**
 * The blunder's place among its actions.
 */
action: number, };

/**
 * How the player did in one reviewed match.
 */
export type Rated = {
/**
 * The match.
 */
id: number,
/**
 * As in its summary.
 */
began: number,
/**
 * As in its summary.
 */
helped: boolean,
/**
 * That of the player's own side.
 */
performance: Performance, };

/**
 * What is wrong with a file. `text` and `name` quote it; `reason` is in English.
 */
export type ReadCause = { "code": "too_large" } | { "code": "not_a_match" } | { "code": "newer_version" } | { "code": "unreadable", text: string, } | { "code": "cut_short" } | { "code": "no_length" } | { "code": "no_scores" } | { "code": "second_match" } | { "code": "variant", name: string, } | { "code": "beaver" } | { "code": "edited" } | { "code": "illegal_move", text: string, reason: string, } | { "code": "ambiguous_move", text: string, } | { "code": "out_of_turn", text: string, } | { "code": "against_rules", reason: string, } | { "code": "no_result" } | { "code": "unclear_winner" } | { "code": "wrong_winner" } | { "code": "wrong_points", points: number, cube: number, } | { "code": "wrong_score", stated: [number, number], replayed: [number, number], };

/**
 * Why a file was not imported.
 */
export type ReadError = {
/**
 * The line at fault, from 1, unless it is the file as a whole.
 */
line: number | null,
/**
 * What is wrong.
 */
cause: ReadCause, };

/**
 * Why a step may not be played.
 */
export type Reason = { "code": "no_such_die" } | { "code": "no_checker" } | { "code": "bar_first" } | { "code": "pinned" } | { "code": "head_rule" } | { "code": "lone_runner" } | { "code": "closed" } | { "code": "not_all_home" } | { "code": "pinned_at_home" } | { "code": "higher_checker" } | { "code": "full_block" } | { "code": "wastes_die",
/**
 * That die.
 */
die: number, } | { "code": "larger_die",
/**
 * The larger die.
 */
die: number, };

/**
 * The answer to a command that was carried out. What it changed is already saved, or a notice says
 * that it is not.
 */
export type Reply = {
/**
 * What to draw.
 */
view: View,
/**
 * What led from the last view to this one, in order.
 */
events: Array<Event>,
/**
 * What the command asked to know, if anything.
 */
report: Report | null, };

/**
 * Something worked out on request.
 */
export type Report = { "type": "chances",
/**
 * Of winning the game.
 */
win: number,
/**
 * Of winning a gammon or more.
 */
win_gammon: number,
/**
 * Of losing a gammon or more.
 */
lose_gammon: number, } | { "type": "dice" } & DiceReport | { "type": "analysis",
/**
 * What the coach thinks.
 */
analysis: Analysis, } | { "type": "warning",
/**
 * Null unless it is a mistake of the size that the player has asked to hear of.
 */
judged: Judged | null, } | { "type": "position",
/**
 * As it stands after the edit.
 */
position: PositionView, } | { "type": "library",
/**
 * Newest first.
 */
matches: Array<Summary>,
/**
 * The `before` that lists the rest, if there is any.
 */
more: number | null, } | { "type": "review",
/**
 * As much as is done.
 */
review: ReviewView, } | { "type": "moment",
/**
 * What to draw.
 */
game: GameView,
/**
 * The position before the roll is played.
 */
position: PositionView,
/**
 * The play that was made next.
 */
played: Array<Hop>,
/**
 * The review's judgement on what was done next, if it has one.
 */
judged: Judged | null, } | { "type": "progress",
/**
 * Oldest first.
 */
matches: Array<Rated>,
/**
 * All of them together.
 */
total: Performance, } | { "type": "puzzle",
/**
 * Null if none is due.
 */
puzzle: Puzzle | null,
/**
 * How many are due.
 */
due: number,
/**
 * The seconds until one is due, or null if there are none at all.
 */
wait: number | null, } | { "type": "graded",
/**
 * The answer, judged.
 */
judged: Judged,
/**
 * Whether it was too close to the best to be a mistake.
 */
right: boolean,
/**
 * The seconds until the puzzle comes back, or null now that it is learnt.
 */
wait: number | null, } | { "type": "file",
/**
 * A name to suggest.
 */
name: string,
/**
 * The content.
 */
text: string, } | { "type": "backup",
/**
 * A name to suggest.
 */
name: string,
/**
 * The content.
 */
text: string,
/**
 * How many matches could not be read, and are not in it.
 */
left_out: number, } | { "type": "restored",
/**
 * How many of its matches were not already here.
 */
added: number, };

/**
 * A command, and the view that it was given in.
 */
export type Request = {
/**
 * The `revision` of the view on screen. A command that changes a match is refused as `stale`
 * unless this is the current one, so a repeated tap does nothing. Other commands ignore it.
 */
revision: number,
/**
 * What to do.
 */
command: Command, };

/**
 * A result that can be conceded.
 */
export type ResignOption = {
/**
 * The result before the cube.
 */
result: number,
/**
 * What it is called.
 */
kind: ResultKind,
/**
 * What the other side would score.
 */
points: number, };

/**
 * What a result is called in its game.
 */
export type ResultKind = "single" | "gammon" | "backgammon" | "mars" | "margin" | "draw";

/**
 * A finished game.
 */
export type ResultView = {
/**
 * Null in a draw.
 */
winner: Player | null,
/**
 * How it ended.
 */
ending: Ending,
/**
 * What the result is called.
 */
kind: ResultKind,
/**
 * The result before the cube: 2 for a gammon, or the margin.
 */
result: number,
/**
 * What the winner scored.
 */
points: number, };

/**
 * A match, and as much of its review as is done.
 */
export type ReviewView = {
/**
 * The match.
 */
summary: Summary,
/**
 * The player's own side.
 */
side: Player | null,
/**
 * The share that is reviewed, from 0 to 1.
 */
done: number,
/**
 * Whether `review_more` has anything left to do.
 */
pending: boolean,
/**
 * How each side has done so far.
 */
performance: ByPlayer<Performance>,
/**
 * What to step through.
 */
frames: Array<Frame>,
/**
 * The formats that can hold it, the most widely read first.
 */
formats: Array<FileFormat>, };

/**
 * One side's rolls, beside what fair dice give on average.
 */
export type RollCounts = {
/**
 * How many rolls.
 */
rolls: number,
/**
 * How often each face came up, from 1 to 6.
 */
faces: [number, number, number, number, number, number],
/**
 * The expected count of each face.
 */
expected_face: number,
/**
 * How many doubles.
 */
doubles: number,
/**
 * The expected number of doubles.
 */
expected_doubles: number,
/**
 * The pips rolled, a double counting four times.
 */
pips: number,
/**
 * The expected pips.
 */
expected_pips: number, };

/**
 * One seed, and the rolls that came from it.
 */
export type SealCheck = {
/**
 * The hash shown before the first roll.
 */
commitment: string,
/**
 * The player's phrase, which may be empty.
 */
phrase: string,
/**
 * The seed in hex, or null while it is still secret.
 */
seed: string | null,
/**
 * The rolls as they were played, from roll 1, opening throws included.
 */
rolls: Array<[number, number]>,
/**
 * Whether the seed has that hash and gives those rolls. Null while it is secret.
 */
verified: boolean | null, };

/**
 * The player's preferences, for every game.
 */
export type Settings = {
/**
 * The language of the text.
 */
language: Language,
/**
 * Light or dark.
 */
theme: Theme,
/**
 * The digits used in Arabic.
 */
digits: Digits,
/**
 * How fast things move.
 */
speed: Speed,
/**
 * Which way the near player's checkers travel.
 */
direction: Direction,
/**
 * Whether dice and checkers are heard.
 */
sound: boolean,
/**
 * Whether they are felt, on a phone.
 */
haptics: boolean,
/**
 * Whether the points show their numbers.
 */
point_numbers: boolean,
/**
 * Whether the café's call is shown beside the dice.
 */
dice_calls: boolean,
/**
 * With two people, whether the far player's controls are turned to face them.
 */
face_to_face: boolean,
/**
 * Whether a tap on a checker moves it. If not, a tap selects it.
 */
tap_moves: boolean,
/**
 * Play a roll that has only one play.
 */
auto_forced: boolean,
/**
 * Roll when no double is possible.
 */
auto_roll: boolean,
/**
 * Finish a bear-off with no contact. It still waits where the player could double.
 */
auto_bear_off: boolean,
/**
 * Whether a hint button stands beside the main one. The menu always has it.
 */
hint_button: boolean,
/**
 * The smallest mistake that the tutor speaks up about, or null for no tutor.
 */
tutor: MistakeSize | null, };

/**
 * One side's checkers off the points, and its pip count.
 */
export type SideView = {
/**
 * On the bar.
 */
bar: number,
/**
 * Borne off.
 */
off: number,
/**
 * The pips still to go.
 */
pips: number, };

/**
 * One moment of a game as someone describes it, which may be impossible.
 */
export type Situation = {
/**
 * The game.
 */
variant: Variant,
/**
 * As in a match's options.
 */
length: number | null,
/**
 * As in a match's options.
 */
cafe: boolean,
/**
 * As in a match's options.
 */
jacoby: boolean,
/**
 * As in a match's options.
 */
passing_block: boolean,
/**
 * The score.
 */
score: ByPlayer<number>,
/**
 * Whether this is the Crawford game.
 */
crawford: boolean,
/**
 * What the cube shows.
 */
cube: number,
/**
 * Null while the cube is in the centre.
 */
cube_owner: Player | null,
/**
 * Who is to roll or move, or has doubled.
 */
mover: Player,
/**
 * The mover's roll, if it has been made.
 */
dice: [number, number] | null,
/**
 * Whether the mover has just doubled.
 */
doubled: boolean,
/**
 * Each side's checkers on its own places, from borne off to the bar.
 */
checkers: ByPlayer<number[]>,
/**
 * The points, in its own numbers, where each side has a checker pinned.
 */
pinned: ByPlayer<number[]>, };

/**
 * What the checkers on one place can do.
 */
export type Source = {
/**
 * The place, in the mover's numbers.
 */
from: number,
/**
 * What a plain tap plays: the first die in order that can move it. Null if none can.
 */
tap: Hop | null,
/**
 * The destinations to light, over one die or several, nearest first.
 */
targets: Array<Target>,
/**
 * The destinations that the dice reach but the rules refuse. When `tap` is null, the first
 * one's reason is the line to show for a tap on the checker.
 */
dimmed: Array<Dimmed>, };

/**
 * How fast things move, and how long the page pauses between automatic actions.
 */
export type Speed = "slow" | "normal" | "fast" | "instant";

/**
 * The player's record in one game against one level.
 */
export type StatsRow = {
/**
 * The game.
 */
variant: Variant,
/**
 * The computer's level, or null for two people, where `player` is the one on the near side.
 */
computer: Strength | null,
/**
 * Games finished, draws included.
 */
games: number,
/**
 * Matches played to their end.
 */
matches: number,
/**
 * Those of `games` that ended after a hint or the tutor had been used in their match.
 */
helped_games: number,
/**
 * Those of `matches` in which a hint or the tutor was used.
 */
helped_matches: number,
/**
 * What the player won and did.
 */
player: Tally,
/**
 * What the opponent won and did.
 */
opponent: Tally, };

/**
 * One checker moved by one die. A `Hop` can be sent as one.
 */
export type StepInput = {
/**
 * Where the checker stands, in the mover's numbers.
 */
from: number,
/**
 * The die that it uses.
 */
die: number, };

export type Strength = "beginner" | "casual" | "intermediate" | "expert" | "champion";

/**
 * A match's line in the library.
 */
export type Summary = {
/**
 * Later matches have higher ones.
 */
id: number,
/**
 * What was played, and by whom.
 */
options: MatchOptions,
/**
 * When it began, or was imported, in seconds since 1970.
 */
began: number,
/**
 * Null while it is in progress.
 */
ended: number | null,
/**
 * How many games were begun.
 */
games: number,
/**
 * The score at its end.
 */
score: ByPlayer<number>,
/**
 * Null if it was abandoned, or was money play.
 */
winner: Player | null,
/**
 * Where it comes from.
 */
origin: Origin,
/**
 * The day that an imported file gives, as `2026-01-31`.
 */
date: string | null,
/**
 * Whether a hint or the tutor was used.
 */
helped: boolean,
/**
 * Whether its review is complete.
 */
reviewed: boolean,
/**
 * The PR of the player's own side, once reviewed.
 */
pr: number | null, };

/**
 * One side of a `StatsRow`.
 */
export type Tally = {
/**
 * Games won.
 */
games: number,
/**
 * Matches won.
 */
matches: number,
/**
 * Games won by a gammon or a mars, leaving out backgammons.
 */
gammons: number,
/**
 * Games won by a backgammon.
 */
backgammons: number,
/**
 * Points scored.
 */
points: number,
/**
 * Doubles that this side took.
 */
takes: number,
/**
 * Doubles that this side dropped.
 */
drops: number, };

/**
 * A lit destination.
 */
export type Target = {
/**
 * The place, in the mover's numbers.
 */
to: number,
/**
 * The ways there. There is more than one only when they differ in what they hit, and then the
 * player chooses.
 */
routes: Array<Array<Hop>>, };

/**
 * Light or dark.
 */
export type Theme = "system" | "light" | "dark";

/**
 * One die of a turn.
 */
export type TurnDie = {
/**
 * From 1 to 6.
 */
face: number,
/**
 * Whether it has been played.
 */
used: boolean,
/**
 * Whether it is left over and no legal play can use it.
 */
blocked: boolean, };

/**
 * A roll being played.
 */
export type TurnView = {
/**
 * Who plays it.
 */
player: Player,
/**
 * Two dice, or four for a double, in the order that plain taps play them.
 */
dice: Array<TurnDie>,
/**
 * Whether this roll is the opening throw, of which the mover threw the higher die.
 */
opening: boolean,
/**
 * The steps made so far.
 */
played: Array<Hop>,
/**
 * Every place where the mover has a checker, from the back. It is empty unless a person is to
 * move and has a die left.
 */
sources: Array<Source>, };

export type Variant = "standard" | "nardy" | "mahbousa" | "tawla31";

/**
 * Everything there is to draw.
 */
export type View = {
/**
 * Rises with every change to a match. Requests quote it.
 */
revision: number,
/**
 * The player's preferences.
 */
settings: Settings,
/**
 * The four games, for the start screen.
 */
games: Array<GameEntry>,
/**
 * The match of the game last played, or null before the first.
 */
game: GameView | null,
/**
 * One row for each game and level that has been played.
 */
stats: Array<StatsRow>,
/**
 * What the player must be told about the saved data.
 */
notices: Array<Notice>, };

/**
 * A difference between two plays that favours the better one. `better` and `worse` are the same
 * measure after each play, and points are in the mover's numbers.
 */
export type Why = { "kind": "hits", better: number, worse: number, } | { "kind": "pins", better: number, worse: number, } | { "kind": "pins_mother" } | { "kind": "keeps_pin", point: number, } | { "kind": "shots", better: number, worse: number, } | { "kind": "blots", better: number, worse: number, } | { "kind": "clears", point: number, } | { "kind": "buried", better: number, worse: number, } | { "kind": "makes_point", point: number, } | { "kind": "keeps_point", point: number, } | { "kind": "makes_anchor", point: number, } | { "kind": "keeps_anchor", point: number, } | { "kind": "prime", better: number, worse: number, } | { "kind": "rolls_denied", better: number, worse: number, } | { "kind": "head", better: number, worse: number, } | { "kind": "guards_mother" } | { "kind": "runs", lead: number, } | { "kind": "breaks_contact", lead: number, } | { "kind": "keeps_contact", behind: number, } | { "kind": "gammon_risk", better: number, worse: number, } | { "kind": "gammons", better: number, worse: number, } | { "kind": "bears_off", better: number, worse: number, } | { "kind": "brings_home", better: number, worse: number, } | { "kind": "wastage", better: number, worse: number, };
