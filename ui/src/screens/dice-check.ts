/** The screen that shows what a match's dice are bound to, and checks them once the seed is out. */
import type { DiceReport, RollCounts, SealCheck } from "../bindings";
import { die } from "../board";
import { button, field, figures, icon, ICONS, page, section, textField } from "../controls";
import { h, range, type Child } from "../dom";
import { bothPlayers, who } from "../players";
import { open, refresh } from "../router";
import { send, view } from "../session";
import { digits, ltr, words } from "../words";

const LONGEST_PHRASE = 200;

const code = (text: string, name: string): HTMLElement => h("code", { dir: "ltr", [`data-${name}`]: true }, text);

/** Only the newest seed can still be secret. An older one that is missing was left out of a backup. */
function verdict({ verified, rolls }: SealCheck, newest: boolean): HTMLElement {
  const w = words().fairness;
  if (verified === null) return h("p", { class: "muted" }, newest ? w.secret : w.leftBehind);
  const text = verified ? w.passed(rolls.length) : w.failed;
  return h(
    "p",
    { class: "verdict", "data-verified": String(verified) },
    icon(verified ? ICONS.check : ICONS.close),
    text,
  );
}

function sealSection(seal: SealCheck, newest: boolean, title: string, phraseForm: Child): HTMLElement {
  const w = words().fairness;
  const rolls = seal.rolls.map(([first, second]) => `${first}${second}`).join(" ");
  return section(
    title,
    verdict(seal, newest),
    field(w.hash, code(seal.commitment, "commitment")),
    phraseForm || (seal.phrase && field(w.phrase, h("bdi", { class: "phrase" }, seal.phrase))),
    seal.seed && field(w.seed, code(seal.seed, "seed")),
    rolls && h("details", {}, h("summary", {}, w.rolls), code(rolls, "rolls")),
  );
}

function countsSection({ options, counts }: DiceReport): HTMLElement {
  const w = words().fairness;
  const players = bothPlayers(options);
  const against = (seen: number, expected: number, decimals = 1): Child => [
    digits(seen),
    " ",
    h("small", {}, ltr(`(${expected.toFixed(decimals)})`)),
  ];
  const row = (heading: Child, cell: (rolled: RollCounts) => Child): [Child, ...Child[]] => [
    heading,
    ...players.map((player) => cell(counts[player])),
  ];
  return section(
    w.counts,
    h("p", { class: "muted" }, w.countsNote),
    figures(
      players.map((player) => h("bdi", {}, who(options, player).name)),
      [
        row(w.rolls, (rolled) => digits(rolled.rolls)),
        row(w.doubles, (rolled) => against(rolled.doubles, rolled.expected_doubles)),
        row(w.pips, (rolled) => against(rolled.pips, rolled.expected_pips, 0)),
        ...range(1, 6).map((face) =>
          row([die(face), h("span", { class: "unseen" }, digits(face))], (rolled) =>
            against(rolled.faces[face - 1] ?? 0, rolled.expected_face),
          ),
        ),
      ],
    ),
  );
}

async function fetchReport(id: number): Promise<DiceReport | undefined> {
  const report = (await send({ type: "check_dice", id }))?.report;
  return report?.type === "dice" ? report : undefined;
}

/** Opens the check of a match, in progress or past. */
export async function openDiceCheck(id: number): Promise<void> {
  const first = await fetchReport(id);
  if (!first || document.querySelector('[data-screen="dice-check"]')) return;
  let report = first;
  let phrase = "";

  const add = async (): Promise<void> => {
    if (!(await send({ type: "set_phrase", phrase }))) return;
    report = (await fetchReport(id)) ?? report;
    refresh();
  };
  const phraseForm = (seal: SealCheck): Child => {
    const w = words().fairness;
    const { game } = view();
    if (game?.id !== id || !game.can.set_phrase || seal.seed) return null;
    return [
      seal.phrase && h("p", { class: "verdict" }, icon(ICONS.check), h("bdi", { class: "phrase" }, seal.phrase)),
      h(
        "div",
        {
          class: "entry",
          onkeydown: (event: KeyboardEvent) =>
            event.key === "Enter" && event.target instanceof HTMLInputElement && add(),
        },
        textField("phrase", w.phrase, { value: phrase, limit: LONGEST_PHRASE }, (text) => (phrase = text)),
        button("set-phrase", w.add, add),
      ),
      h("p", { class: "muted" }, w.phraseNote),
    ];
  };
  const render = (): HTMLElement => {
    const w = words().fairness;
    const { seals, counts } = report;
    const sections = seals.map((seal, index) =>
      sealSection(seal, index === seals.length - 1, seals.length > 1 ? w.game(index + 1) : w.sealed, phraseForm(seal)),
    );
    return page(
      w.title,
      h("p", { class: "lead" }, seals.length ? w.intro : w.real),
      sections.reverse(),
      counts.white.rolls + counts.black.rolls > 0 && countsSection(report),
      seals.length > 0 && [section(w.proves, h("p", {}, w.provesText)), section(w.limits, h("p", {}, w.limitsText))],
    );
  };
  open({ name: "dice-check", kind: "screen", render });
}
