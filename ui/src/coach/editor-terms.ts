/** The editor's sheet for everything but the checkers: the game, the turn, the score and the cube. */
import type { Edit, Player, PositionView, Situation } from "../bindings";
import { button, choice, field, segments, sheet, stepper, toggle } from "../controls";
import { h, range, type Child } from "../dom";
import { close } from "../router";
import { view } from "../session";
import { digits, words } from "../words";
import { colourOptions } from "./position-menu";
import { coachWords } from "./words";

type Change = (changed: Partial<Situation>) => void;

const CUBES = range(0, 10).map((power) => 2 ** power);

export function momentOf({ dice, doubled }: Situation): "roll" | "move" | "doubled" {
  return dice ? "move" : doubled ? "doubled" : "roll";
}

function turnFields({ situation, has_cube: hasCube }: PositionView, change: Change): Child {
  const w = coachWords().editor;
  const { dice } = situation;
  const moments = hasCube ? (["roll", "move", "doubled"] as const) : (["roll", "move"] as const);
  const faces = range(1, 6).map((face) => [face, digits(face)] as const);
  return [
    choice("mover", w.mover, colourOptions(), situation.mover, (mover) => change({ mover })),
    segments(
      "moment",
      w.moment,
      moments.map((each) => [each, w.moments[each]] as const),
      momentOf(situation),
      (moment) => change({ dice: moment === "move" ? (dice ?? [6, 5]) : null, doubled: moment === "doubled" }),
    ),
    dice && [
      segments("first-die", w.die(0), faces, dice[0], (face) => change({ dice: [face, dice[1]] })),
      segments("second-die", w.die(1), faces, dice[1], (face) => change({ dice: [dice[0], face] })),
    ],
  ];
}

function scoreFields({ length, score }: Situation, lengths: number[], change: Change): Child {
  const { setup, players, length: lengthText } = words();
  const w = coachWords().editor;
  const scoreField = (player: Player): HTMLElement =>
    field(
      w.scoreOf(players[player]),
      stepper(
        `score-${player}`,
        [w.less, w.more],
        range(0, Math.max((length ?? 1) - 1, score[player])),
        score[player],
        digits(score[player]),
        (next) => change({ score: { ...score, [player]: next } }),
      ),
    );
  const setLength = (next: number | null): void =>
    change({ length: next, ...(!next && { score: { white: 0, black: 0 } }) });
  return [
    field(
      setup.length,
      stepper("length", [setup.shorter, setup.longer], [null, ...lengths], length, lengthText(length), setLength),
    ),
    length !== null && h("div", { class: "pair" }, scoreField("white"), scoreField("black")),
  ];
}

function cubeFields({ cube, cube_owner: owner, mover, length, crawford, jacoby }: Situation, change: Change): Child {
  const { setup } = words();
  const w = coachWords().editor;
  const setCube = (next: number): void => change({ cube: next, cube_owner: next > 1 ? (owner ?? mover) : null });
  return [
    field(w.cube, stepper("cube", [w.less, w.more], CUBES, cube, digits(cube), setCube)),
    cube > 1 &&
      choice<Player | "centre">(
        "owner",
        w.owner,
        [...colourOptions(), ["centre", w.centre]],
        owner ?? "centre",
        (next) => change({ cube_owner: next === "centre" ? null : next }),
      ),
    length === null
      ? toggle("jacoby", setup.jacoby, jacoby, (on) => change({ jacoby: on }))
      : toggle("crawford", w.crawford, crawford, (on) => change({ crawford: on })),
  ];
}

export function termsSheet(position: PositionView, edit: (edit: Edit) => void): HTMLElement {
  const { setup, variants, ok } = words();
  const { editor: w, fault } = coachWords();
  const { situation } = position;
  const change: Change = (changed) => edit({ type: "set", situation: { ...situation, ...changed } });
  const { games } = view();
  const entry = games.find(({ variant }) => variant === situation.variant);
  const tabs = games.map(({ variant }) => [variant, variants[variant]] as const);
  const setGame = (variant: Situation["variant"]) => variant !== situation.variant && edit({ type: "start", variant });
  return sheet(
    w.terms,
    h(
      "div",
      { class: "form" },
      turnFields(position, change),
      scoreFields(situation, entry?.lengths ?? [], change),
      position.has_cube && cubeFields(situation, change),
      entry?.has_cube && toggle("cafe", setup.cafe, situation.cafe, (cafe) => change({ cafe })),
      entry?.has_block_rule &&
        toggle("passing-block", setup.passingBlock, situation.passing_block, (on) => change({ passing_block: on })),
      h("div", { class: "tabs" }, choice("variant", w.game, tabs, situation.variant, setGame)),
    ),
    [
      position.fault && h("p", { class: "status warning fault", role: "alert" }, fault(position.fault)),
      button("done", ok, close),
    ],
  );
}
