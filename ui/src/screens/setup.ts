/** The sheet that sets up a match of one game, or goes back to its match in progress. */
import type { GameEntry, MatchOptions, Player, Strength, Variant } from "../bindings";
import { ask, button, chip, choice, field, ICONS, sheet, stepper, textField, toggle } from "../controls";
import { h, type Child } from "../dom";
import { showMatch } from "../play/screen";
import { bothPlayers, describeMatch, isComputer, who } from "../players";
import { refresh, type Layer } from "../router";
import { send, view } from "../session";
import { digits, isolate, words } from "../words";
import { openDiceCheck } from "./dice-check";

export const LEVELS: Strength[] = ["beginner", "casual", "intermediate", "expert", "champion"];
const COLOURS: Player[] = ["white", "black"];
const LONGEST_NAME = 40;

type Change = (change: Partial<MatchOptions>) => void;

function entryOf(variant: Variant): GameEntry {
  const entry = view().games.find((each) => each.variant === variant);
  if (!entry) throw new Error(`the view lists no game called ${variant}`);
  return entry;
}

let starting = false;

/** Starts a match, asking first if that abandons one. */
export function startMatch(options: MatchOptions): void {
  const start = async (abandon: boolean): Promise<void> => {
    if (starting) return;
    starting = true;
    const started = await send({ type: "new_match", options, abandon });
    starting = false;
    if (started) showMatch();
  };
  const { abandonTitle: title, abandonText: text, abandon: yes } = words().setup;
  if (entryOf(options.variant).in_progress) ask("abandon", { title, text, yes }, () => start(true));
  else void start(false);
}

function resumeButton({ variant, options, in_progress: match }: GameEntry): Child {
  if (!match) return null;
  const w = words();
  const scores = bothPlayers(options).map(
    (player) => `${isolate(who(options, player).name)} ${digits(match.score[player])}`,
  );
  const label = [w.home.resume, h("small", {}, [...scores, describeMatch(options)].join(w.comma))];
  const resume = async () => (await send({ type: "resume", variant })) && showMatch();
  return [button("resume", label, resume, { look: "primary" }), h("h3", {}, w.setup.newMatch)];
}

function basics(entry: GameEntry, options: MatchOptions, change: Change): Child {
  const w = words();
  const { computer, length } = options;
  const opponents = [
    ["computer", w.players.computer],
    ["person", w.players.two],
  ] as const;
  const colours = COLOURS.map((colour): [Player, Child] => [colour, [chip(colour), w.players[colour]]]);
  const meter = (level: Strength): HTMLElement =>
    h(
      "span",
      { class: "meter" },
      LEVELS.map((_, index) => h("i", { class: index <= LEVELS.indexOf(level) ? "on" : null })),
    );
  return [
    choice("opponent", w.setup.opponent, opponents, computer ? "computer" : "person", (kind) =>
      change({ computer: kind === "person" ? null : (computer ?? entry.options.computer ?? "intermediate") }),
    ),
    computer &&
      field(
        w.setup.level,
        stepper(
          "level",
          [w.setup.weaker, w.setup.stronger],
          LEVELS,
          computer,
          [w.levels[computer], meter(computer)],
          (level) => change({ computer: level }),
        ),
      ),
    field(
      w.setup.length,
      stepper("length", [w.setup.shorter, w.setup.longer], [null, ...entry.lengths], length, w.length(length), (next) =>
        change({ length: next }),
      ),
    ),
    choice("colour", w.setup.colour, colours, options.colour, (colour) =>
      // Against the computer, the player's name goes with the player.
      change({
        colour,
        ...(computer &&
          colour !== options.colour && { names: { white: options.names.black, black: options.names.white } }),
      }),
    ),
    entry.has_cube && toggle("cafe", w.setup.cafe, options.cafe, (cafe) => change({ cafe }), w.setup.cafeNote),
  ];
}

function extras(entry: GameEntry, options: MatchOptions, change: Change): Child {
  const { setup, players, fairness } = words();
  const { last_ended: ended } = entry;
  const name = (player: Player): HTMLElement => {
    const label = options.computer ? setup.yourName : setup.nameOf(players[player]);
    return textField(`name-${player}`, label, { value: options.names[player], limit: LONGEST_NAME }, (text) => {
      options.names[player] = text;
    });
  };
  const money = entry.has_cube && options.length === null && !options.cafe;
  return [
    COLOURS.filter((player) => !isComputer(options, player)).map(name),
    money && toggle("jacoby", setup.jacoby, options.jacoby, (jacoby) => change({ jacoby }), setup.jacobyNote),
    entry.has_block_rule &&
      toggle(
        "passing-block",
        setup.passingBlock,
        options.passing_block,
        (on) => change({ passing_block: on }),
        setup.passingBlockNote,
      ),
    toggle("real-dice", setup.realDice, options.real_dice, (on) => change({ real_dice: on }), setup.realDiceNote),
    ended !== null &&
      button("check-dice", fairness.lastMatch, () => openDiceCheck(ended), { look: "row", icon: ICONS.seal }),
  ];
}

export function setupSheet(variant: Variant): Layer {
  const last = entryOf(variant).options;
  const options: MatchOptions = { ...last, names: { ...last.names } };
  let expanded = false;
  const change: Change = (changed) => {
    Object.assign(options, changed);
    refresh();
  };
  const render = (): HTMLElement => {
    const w = words();
    const entry = entryOf(variant);
    const expand = (): void => {
      expanded = !expanded;
      refresh();
      if (expanded) document.querySelector('[data-action="more"]')?.scrollIntoView();
    };
    const more = button("more", w.setup.more, expand, { look: "row", icon: expanded ? ICONS.minus : ICONS.plus });
    more.setAttribute("aria-expanded", String(expanded));
    return sheet(
      w.variants[variant],
      h(
        "div",
        { class: "form" },
        resumeButton(entry),
        basics(entry, options, change),
        more,
        expanded && extras(entry, options, change),
      ),
      button("start", w.setup.start, () => startMatch(options), { look: entry.in_progress ? "plain" : "primary" }),
    );
  };
  return { name: "setup", kind: "sheet", render };
}
