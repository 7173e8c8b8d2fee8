// Generated from crates/app/src/contract, whose doc comments say more. Do not edit: run
// UPDATE_BINDINGS=1 cargo test -p tawla-app --lib bindings

/**
 * Why a command was refused. Nothing has changed. The page words the `code` in the player's language.
 */
export type AppError = { "code": "stale" } | { "code": "cancelled" } | { "code": "no_match" } | { "code": "match_in_progress" } | { "code": "match_over" } | { "code": "not_your_turn" } | { "code": "wrong_phase" } | { "code": "illegal_move", reason: Reason, } | { "code": "unfinished_turn" } | { "code": "nothing_to_undo" } | { "code": "cannot_double" } | { "code": "no_such_result" } | { "code": "invalid_dice" } | { "code": "wrong_dice_source" } | { "code": "invalid_length" } | { "code": "too_long", limit: number, } | { "code": "phrase_too_late" } | { "code": "no_entropy" } | { "code": "unreadable", detail: string, } | { "code": "engine_unavailable", detail: string, } | { "code": "bad_request", detail: string, };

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
settings: Settings, } | { "type": "reset_stats" } | { "type": "dismiss_notices" } | { "type": "retry_save" };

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
 * How a game came to its end.
 */
export type Ending = "borne_off" | "mother" | "dropped" | "resigned";

/**
 * Something that a command made happen, to animate, sound and announce.
 */
export type Event = { "type": "opened", white: number, black: number, } | { "type": "rolled", player: Player, dice: [number, number], } | { "type": "moved", player: Player, hops: Array<Hop>, } | { "type": "undone", player: Player, hop: Hop, } | { "type": "passed", player: Player, } | { "type": "doubled", player: Player, value: number, } | { "type": "took", player: Player, } | { "type": "dropped", player: Player, } | { "type": "resignation_offered", player: Player, offer: ResignOption, } | { "type": "resignation_declined", player: Player, } | { "type": "game_ended", result: ResultView, };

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
lose_gammon: number, } | { "type": "dice" } & DiceReport;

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
auto_bear_off: boolean, };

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
