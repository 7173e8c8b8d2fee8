/** What a tap or a drop on a point asks for, given the moves that Rust allows. */
import type { Hop, Reason, Shortcut, Source } from "../bindings";
import type { Mark, Edge } from "../board";

/** A checker waiting for a destination, or a destination that several checkers can reach. */
export type Selection = { from: number } | { to: number } | undefined;

export type Intent =
  | { type: "move"; route: Hop[] }
  | { type: "choose"; routes: Hop[][] }
  | { type: "select"; selection: Selection }
  | { type: "explain"; reason: Reason };

const NOTHING: Intent = { type: "select", selection: undefined };

export function sourceAt(sources: Source[], point: number | undefined): Source | undefined {
  return sources.find((source) => source.from === point);
}

function reaching(sources: Source[], to: number): Source[] {
  return sources.filter((source) => source.targets.some((target) => target.to === to));
}

/** One checker to one place. It is undefined where the dice do not lead at all. */
function travel(source: Source | undefined, to: number): Intent | undefined {
  const routes = source?.targets.find((target) => target.to === to)?.routes;
  if (routes?.[0]) return routes.length > 1 ? { type: "choose", routes } : { type: "move", route: routes[0] };
  const refused = source?.dimmed.find((dimmed) => dimmed.to === to);
  return refused && { type: "explain", reason: refused.reason };
}

/** A tap on a place with none of the mover's checkers makes that point or bears off, or brings whichever checker can. */
function summon(sources: Source[], shortcuts: Shortcut[], to: number): Intent {
  const shortcut = shortcuts.find((each) => each.to === to);
  if (shortcut) return { type: "move", route: shortcut.hops };
  const able = reaching(sources, to);
  if (able.length > 1) return { type: "select", selection: { to } };
  const candidates = able.length ? able : sources;
  return candidates.map((source) => travel(source, to)).find(Boolean) ?? NOTHING;
}

/** The answer to a tap or a drag on a checker that cannot move. */
export function whyStuck({ dimmed }: Source): Intent {
  return dimmed[0] ? { type: "explain", reason: dimmed[0].reason } : NOTHING;
}

export function tap(
  sources: Source[],
  selection: Selection,
  point: number,
  tapMoves: boolean,
  shortcuts: Shortcut[] = [],
): Intent {
  const source = sourceAt(sources, point);
  if (selection && "from" in selection) {
    const onward = travel(sourceAt(sources, selection.from), point);
    if (onward) return onward;
    if (!source) return NOTHING;
  } else if (selection) {
    return (point !== selection.to && travel(source, selection.to)) || NOTHING;
  }
  if (!source) return summon(sources, shortcuts, point);
  if (!source.tap) return whyStuck(source);
  const moves = selection ? selection.from === point : tapMoves;
  return moves ? { type: "move", route: [source.tap] } : { type: "select", selection: { from: point } };
}

export function drop(sources: Source[], from: number, to: number | undefined): Intent {
  if (to === from) return { type: "select", selection: { from } };
  if (to === undefined) return NOTHING;
  return travel(sourceAt(sources, from), to) ?? { type: "explain", reason: { code: "no_such_die" } };
}

/** The step of a checker by the die that a tap would not play, or by the only one that moves it. */
export function byOtherDie(source: Source | undefined): Hop | undefined {
  const firstSteps = source?.targets.flatMap(({ routes }) => routes.filter(({ length }) => length === 1)).flat();
  return firstSteps?.find(({ die }) => die !== source?.tap?.die) ?? source?.tap ?? undefined;
}

/** What to light and what to dim. */
export function marks(sources: Source[], selection: Selection, edge: Edge): Mark[] {
  const mark = (point: number, kind: Mark["kind"]): Mark => ({ edge, point, kind });
  const dimmed = sources.filter((source) => !source.tap).map((source) => mark(source.from, "dimmed"));
  if (!selection) return [...dimmed, ...sources.filter(({ tap }) => tap).map(({ from }) => mark(from, "movable"))];
  if ("to" in selection) {
    return [
      ...dimmed,
      mark(selection.to, "target"),
      ...reaching(sources, selection.to).map(({ from }) => mark(from, "movable")),
    ];
  }
  const source = sourceAt(sources, selection.from);
  return [
    ...dimmed,
    mark(selection.from, "selected"),
    ...(source?.targets ?? []).map(({ to }) => mark(to, "target")),
    ...(source?.dimmed ?? []).map(({ to }) => mark(to, "barred")),
  ];
}
