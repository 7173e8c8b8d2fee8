/** The position editor. Rust holds the position, and says what is wrong with it. */
import type { Edit, Player, PositionView, Situation } from "../bindings";
import { across, Board, OFF, type Army, type Scene, type Seat } from "../board";
import { pointAt } from "../board/aim";
import type { Spot } from "../board/geometry";
import { watchPointer } from "../board/pointer";
import { button, chip, ICONS, segments, sheet, textField } from "../controls";
import { fill, h, type Child } from "../dom";
import { close, open, refresh, replace, type Layer } from "../router";
import { haptic, view } from "../session";
import { digits, ltr, words } from "../words";
import { openAnalysis } from "./analysis";
import { complaint, consult, obtain, oneAtATime } from "./consult";
import { momentOf, termsSheet } from "./editor-terms";
import { COACH_ICONS } from "./icons";
import { colourOptions, openPositionMenu } from "./position-menu";
import { row } from "./rows";
import { actions, StudyFrame } from "./study";
import { coachWords } from "./words";

const LONGEST_PASTE = 4000;

const seatOf = (player: Player): Seat => (player === "white" ? "near" : "far");
const playerAt = (seat: Seat): Player => (seat === "near" ? "white" : "black");

function sceneOf({ situation, parallel, has_cube: hasCube }: PositionView, active: Seat): Scene {
  const { checkers, pinned, cube, cube_owner: owner, dice, mover } = situation;
  const army = (player: Player): Army => ({
    shade: player === "white" ? "light" : "dark",
    counts: checkers[player],
    pinned: pinned[player],
  });
  return {
    parallel,
    active,
    near: army("white"),
    far: army("black"),
    mirrored: view().settings.direction === "clockwise",
    numbered: true,
    cube: hasCube ? { value: cube, owner: owner && seatOf(owner) } : null,
    throws: dice
      ? [{ seat: seatOf(mover), dice: dice.map((value) => ({ value })), label: words().board.dice(dice) }]
      : [],
  };
}

class EditorScreen implements Layer {
  readonly name = "editor";
  readonly kind = "screen";
  private readonly board = new Board({ onPoint: (point) => this.touch(this.colour, point) });
  private readonly frame = new StudyFrame(this.board);
  private colour: Player = "white";
  private erasing = false;
  /** Why the last edit was refused. */
  private refusal: string | undefined;
  /** Quick taps are carried out in the order made. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private position: PositionView) {
    let dragged: Player = "white";
    watchPointer(this.board, {
      grab: (spot) => {
        const held = this.placesAt(spot).find(([player, point]) => this.isOnTop(player, point));
        dragged = held?.[0] ?? dragged;
        return held?.[1];
      },
      // A checker of either colour can be dragged, and the tool follows it.
      lift: () => this.choose(dragged),
      tap: (spot) => {
        const [place] = this.placesAt(spot);
        if (place) this.touch(...place);
      },
      drop: (from, spot) => {
        const to = this.placesAt(spot).find(([player]) => player === dragged)?.[1];
        void this.edit({ type: "shift", player: dragged, from, to: to ?? OFF });
      },
      cancel: refresh,
    });
  }

  render(): HTMLElement {
    const { editor: w, analysis } = coachWords();
    const { position } = this;
    this.board.show(sceneOf(position, seatOf(this.colour)));
    const tools: [Player | "erase", Child][] = [...colourOptions(), ["erase", w.erase]];
    const terms: Layer = {
      name: "terms",
      kind: "sheet",
      render: () => termsSheet(this.position, (edit) => void this.edit(edit)),
    };
    return this.frame.draw({
      title: w.title,
      menu: () => openPositionMenu(position, () => this.menuRows()),
      notes: this.notes(),
      buttons: [
        segments("tool", w.tool, tools, this.erasing ? "erase" : this.colour, (tool) => this.choose(tool)),
        actions(
          button("terms", w.terms, () => open(terms)),
          button("analyse", analysis.analyse, this.analyse, { look: "primary", disabled: position.fault !== null }),
        ),
      ],
    });
  }

  private notes(): Child {
    const { players, play, length: lengthText, comma } = words();
    const { editor: w, fault } = coachWords();
    const { situation, pips } = this.position;
    const { mover, length, score, crawford } = situation;
    const problem = this.refusal ?? (this.position.fault && fault(this.position.fault));
    const terms = [
      `${players[mover]}: ${w.moments[momentOf(situation)]}`,
      lengthText(length),
      length !== null && `${play.score} ${ltr(`${score.white}-${score.black}`)}`,
      crawford && play.crawford,
    ];
    const count = (player: Player): Child => [
      chip(player),
      h("span", { class: "unseen" }, players[player]),
      h("span", { "data-pips": pips[player] }, digits(pips[player])),
    ];
    return [
      problem
        ? h("p", { class: "status warning", "data-fault": true }, problem)
        : h("p", { class: "status" }, this.erasing ? w.howToErase : w.howTo),
      h("p", { class: "last" }, h("span", {}, terms.filter(Boolean).join(comma)), count("white"), count("black")),
    ];
  }

  private menuRows(): Child {
    const w = coachWords().editor;
    const apply = (edit: Edit) => (): void => {
      close();
      void this.edit(edit);
    };
    return [
      row("start-position", ICONS.home, w.start, apply({ type: "start", variant: this.position.situation.variant })),
      row("clear", COACH_ICONS.remove, w.clear, apply({ type: "clear" })),
      row("paste", COACH_ICONS.paste, w.paste, () => replace(this.pasteSheet())),
    ];
  }

  private pasteSheet(): Layer {
    let text = "";
    const problem = h("p", { class: "status warning", role: "alert", "data-fault": true });
    const load = async (): Promise<void> => {
      try {
        ({ position: this.position } = await obtain("position", { type: "edit", edit: { type: "paste", text } }));
        this.refusal = undefined;
        close(layer);
      } catch (thrown) {
        fill(problem, complaint(thrown));
      }
    };
    const render = (): HTMLElement => {
      const w = coachWords().editor;
      const box = textField("id", w.pasteLabel, { value: text, limit: LONGEST_PASTE }, (typed) => (text = typed));
      return sheet(
        w.paste,
        h("div", { class: "form" }, box, problem),
        button("load", w.load, load, { look: "primary" }),
      );
    };
    const layer: Layer = { name: "paste", kind: "sheet", render };
    return layer;
  }

  private choose(tool: Player | "erase"): void {
    this.erasing = tool === "erase";
    if (tool !== "erase") this.colour = tool;
    this.refusal = undefined;
    refresh();
  }

  /** Each side's number for the place at a spot, the tool's first. A bar or a tray belongs to one side alone. */
  private placesAt(spot: Spot): [Player, number][] {
    const { layout, scene } = this.board;
    const seat = seatOf(this.colour);
    return [seat, across(seat)].flatMap((active): [Player, number][] => {
      const point = layout && scene && pointAt(layout, { ...scene, active }, spot);
      return point === undefined ? [] : [[playerAt(active), point]];
    });
  }

  private isOnTop(player: Player, point: number): boolean {
    const { checkers, pinned } = this.position.situation;
    return Boolean(checkers[player][point]) && !pinned[player].includes(point);
  }

  private touch(player: Player, point: number): void {
    if (point === OFF) return;
    void this.edit(this.erasing ? { type: "lift", player, point } : { type: "shift", player, from: OFF, to: point });
  }

  private edit(edit: Edit): Promise<unknown> {
    const carryOut = async (): Promise<void> => {
      try {
        ({ position: this.position } = await obtain("position", { type: "edit", edit }));
        this.refusal = undefined;
      } catch (thrown) {
        this.refusal = complaint(thrown);
        haptic("refuse");
      }
      refresh();
    };
    return (this.queue = this.queue.then(carryOut));
  }

  private readonly analyse = oneAtATime(async () => {
    await this.queue;
    const moment = await consult("moment", {
      type: "try",
      situation: this.position.situation,
      steps: [],
      swapped: false,
    });
    if (moment) openAnalysis({ ...moment.game, options: { ...moment.game.options, colour: "white" } }, moment.position);
  });
}

/** With no situation, the editor opens as it was left. */
export const openEditor = oneAtATime(async (situation?: Situation) => {
  const report = await consult("position", { type: "edit", edit: situation ? { type: "set", situation } : null });
  if (report) open(new EditorScreen(report.position));
});
