/** How to play each game. */
import type { Variant } from "../bindings";
import { Board } from "../board";
import { page, segments } from "../controls";
import { h } from "../dom";
import { refresh, type Layer } from "../router";
import { view } from "../session";
import { digits, words } from "../words";
import { help, type Topic } from "../words/help";
import { DIAGRAMS, type Diagram } from "./diagrams";

type Lesson = [Topic, Diagram?];

const LESSONS: Record<Variant, Lesson[]> = {
  standard: [
    ["goal"],
    ["start", "course"],
    ["moving", "move"],
    ["hitting", "hit"],
    ["bearingOff", "bearOff"],
    ["cube"],
    ["gammon", "gammon"],
    ["match"],
  ],
  nardy: [
    ["goal"],
    ["nardyStart", "nardyCourse"],
    ["moving"],
    ["closing"],
    ["head", "head"],
    ["block", "block"],
    ["bearingOff", "nardyBearOff"],
    ["cube"],
    ["mars"],
    ["match"],
  ],
  mahbousa: [
    ["goal"],
    ["headStart", "headCourse"],
    ["moving"],
    ["pinning", "pin"],
    ["mother"],
    ["bearingOff", "bearOff"],
    ["mars"],
    ["cafe"],
  ],
  tawla31: [
    ["goal"],
    ["headStart", "headCourse"],
    ["moving"],
    ["closing"],
    ["runner", "runner"],
    ["bearingOff", "bearOff"],
    ["margin"],
    ["cafe"],
  ],
};

function diagram(name: Diagram): HTMLElement {
  const board = new Board({ lying: true });
  board.show({ ...DIAGRAMS[name], mirrored: view().settings.direction === "clockwise" });
  board.element.setAttribute("aria-hidden", "true");
  return board.element;
}

function lesson([topic, picture]: Lesson): HTMLElement {
  const [title = "", ...paragraphs] = help()[topic].map(digits);
  return h(
    "section",
    { class: "lesson" },
    h("h2", {}, title),
    paragraphs.map((text) => h("p", {}, text)),
    picture && diagram(picture),
  );
}

export function helpScreen(first: Variant): Layer {
  let variant = first;
  const choose = (chosen: Variant): void => {
    variant = chosen;
    refresh();
  };
  const render = (): HTMLElement => {
    const w = words();
    const { games } = view();
    const hasCube = games.some((game) => game.variant === variant && game.has_cube);
    const questions: Topic[] = ["stuck", "bothDice", ...(hasCube ? ["taking" as const] : []), "saving"];
    const tabs = games.map((game) => [game.variant, w.variants[game.variant]] as const);
    return page(
      w.home.help,
      h("div", { class: "tabs" }, segments("variant", w.home.games, tabs, variant, choose)),
      LESSONS[variant].map(lesson),
      (["touch", "keys", ...questions] as Topic[]).map((topic) => lesson([topic])),
    );
  };
  return { name: "help", kind: "screen", render };
}
