/** What can be done with any position: play on from it, and copy its IDs. */
import type { Player, PositionView, Situation, Strength } from "../bindings";
import { ask, button, chip, choice, field, sheet, stepper } from "../controls";
import { h, type Child } from "../dom";
import { toast } from "../messages";
import { showMatch } from "../play/screen";
import { opponent } from "../players";
import { close, open, refresh, replace, type Layer } from "../router";
import { LEVELS } from "../screens/setup";
import { request, view } from "../session";
import { words } from "../words";
import { complain, oneAtATime } from "./consult";
import { COACH_ICONS } from "./icons";
import { row } from "./rows";
import { coachWords } from "./words";

export function colourOptions(): [Player, Child][] {
  return (["white", "black"] as const).map((colour) => [colour, [chip(colour), words().players[colour]]]);
}

function playOnSheet(situation: Situation): Layer {
  const entry = () => view().games.find(({ variant }) => variant === situation.variant);
  const chosen: { computer: Strength | null; colour: Player } = {
    computer: entry()?.options.computer ?? "champion",
    colour: situation.doubled ? opponent(situation.mover) : situation.mover,
  };
  const change = (changed: Partial<typeof chosen>): void => {
    Object.assign(chosen, changed);
    refresh();
  };
  const begin = oneAtATime((abandon: boolean) =>
    request({ type: "coach", command: { type: "play_on", situation, ...chosen, abandon } }).then(showMatch, complain),
  );
  const render = (): HTMLElement => {
    const { setup, players, levels } = words();
    const { analysis } = coachWords();
    const { computer, colour } = chosen;
    const opponents = [
      ["computer", players.computer],
      ["person", players.two],
    ] as const;
    const question = { title: setup.abandonTitle, text: setup.abandonText, yes: setup.abandon };
    const start = () => (entry()?.in_progress ? ask("abandon", question, () => begin(true)) : begin(false));
    const form = h(
      "div",
      { class: "form" },
      h("p", { class: "muted" }, analysis.playOnNote),
      choice("opponent", setup.opponent, opponents, computer ? "computer" : "person", (kind) =>
        change({ computer: kind === "person" ? null : (computer ?? "champion") }),
      ),
      computer &&
        field(
          setup.level,
          stepper("level", [setup.weaker, setup.stronger], LEVELS, computer, levels[computer], (level) =>
            change({ computer: level }),
          ),
        ),
      choice("colour", setup.colour, colourOptions(), colour, (next) => change({ colour: next })),
    );
    return sheet(analysis.playOn, form, button("start", setup.start, start, { look: "primary" }));
  };
  return { name: "play-on", kind: "sheet", render };
}

/** Where the clipboard is closed to the page, the ID is shown to be copied by hand. */
async function copy(id: string): Promise<void> {
  const { copied, copyByHand } = coachWords().analysis;
  try {
    await navigator.clipboard.writeText(id);
    close();
    toast(copied);
  } catch {
    replace({ name: "copy", kind: "sheet", render: () => sheet(copyByHand, h("code", { dir: "ltr" }, id)) });
  }
}

/** `more` gives the rows that belong to the screen underneath. */
export function openPositionMenu(position: PositionView, more: () => Child): void {
  const { situation, fault, xgid, gnubg_id: gnubgId } = position;
  const render = (): HTMLElement => {
    const w = coachWords().analysis;
    return sheet(w.position, [
      row("play-on", COACH_ICONS.play, w.playOn, () => replace(playOnSheet(situation)), { disabled: fault !== null }),
      more(),
      xgid && row("copy-xgid", COACH_ICONS.copy, w.copyXgid, () => copy(xgid), { value: xgid }),
      gnubgId && row("copy-gnubg", COACH_ICONS.copy, w.copyGnubg, () => copy(gnubgId), { value: gnubgId }),
    ]);
  };
  open({ name: "position-menu", kind: "sheet", render });
}
