/** Where the coach joins the core screens. Until it is asked for, it shows nothing but its way in. */
import type { GameView, MistakeSize } from "../bindings";
import { button, choice, iconButton, section, toggle } from "../controls";
import { h } from "../dom";
import { extend } from "../extensions";
import { close } from "../router";
import { changeSettings, onReply, view } from "../session";
import "./coach.css";
import { backupSection } from "./files";
import { askForHint, helpArrows, helpPanel, prepare, watch } from "./helper";
import { COACH_ICONS } from "./icons";
import { openCoach } from "./library";
import { openReview } from "./review";
import { row } from "./rows";
import { coachWords } from "./words";

const SIZES: MistakeSize[] = ["inaccuracy", "mistake", "blunder"];

function settingsSection(): HTMLElement {
  const { coach, help, sizes } = coachWords();
  const { hint_button: hintButton, tutor } = view().settings;
  const options = SIZES.map((size) => [size, sizes[size]] as const);
  return section(
    coach,
    toggle("hint_button", help.hintButton, hintButton, (on) => changeSettings({ hint_button: on }), help.hintNote),
    toggle(
      "tutor",
      help.tutor,
      tutor !== null,
      (on) => changeSettings({ tutor: on ? "blunder" : null }),
      help.tutorNote,
    ),
    tutor && choice("tutor-size", help.tutorFrom, options, tutor, (size) => changeSettings({ tutor: size })),
  );
}

const canHint = (game: GameView): boolean => game.can.hint && !game.auto;

onReply(prepare);

extend({
  homeLinks: () => button("coach", coachWords().coach, openCoach, { look: "quiet", icon: COACH_ICONS.coach }),
  settings: () => [settingsSection(), backupSection()],
  record: ({ helped_games: games, helped_matches: matches }) =>
    games > 0 && h("p", { class: "muted", "data-helped": games }, coachWords().help.helped(games, matches)),
  menu(game) {
    const hint = (): void => {
      close();
      void askForHint(game);
    };
    return row("hint", COACH_ICONS.hint, coachWords().help.hint, hint, { disabled: !canHint(game) });
  },
  action: (game) =>
    view().settings.hint_button &&
    iconButton("hint", COACH_ICONS.hint, coachWords().help.hint, () => askForHint(game), !canHint(game)),
  result: (game) =>
    (game.moves.length > 0 || game.game_number > 1) &&
    button("review", coachWords().review.title, () => openReview(game.id), { look: "quiet", icon: COACH_ICONS.review }),
  panel: helpPanel,
  arrows: helpArrows,
  intercept: watch,
});
