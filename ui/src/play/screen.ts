/** The play screen: draws the match, shows each reply's events, and sends what the player asks for. */
import { tempo, usingKeyboard } from "../appearance";
import type { Command, Event, GameView, Reply, Source } from "../bindings";
import type { Arrows, Seat } from "../board";
import { button, iconButton, ICONS, raiseGuard } from "../controls";
import { h, sleep, type Child } from "../dom";
import { extensions, type Panel } from "../extensions";
import { announce } from "../messages";
import { seatOf } from "../players";
import { redraw } from "../redraw";
import { close, isFront, onNavigate, open, reset, type Layer } from "../router";
import { haptic, onFailure, onReply, send, view } from "../session";
import { words } from "../words";
import { dicePrompt, panelElement, statusLines, turnButtons } from "./dock";
import { eventEffects, hopEffects } from "./effects";
import { marks } from "./intent";
import { pressShortcut } from "./keys";
import { Mover } from "./mover";
import { narrate, status } from "./narration";
import { Pacer } from "./pacer";
import { panelFor } from "./panels";
import { playScene, type Opening } from "./scene";
import { scoreboard } from "./scoreboard";
import { openMenu, openMoveList } from "./sheets";
import type { Question, Table } from "./table";

class PlayScreen implements Layer, Table {
  readonly name = "play";
  readonly kind = "screen";
  readonly followsReplies = true;
  question: Question | undefined;
  chances: Table["chances"];
  faces: number[] = [];

  private readonly mover = new Mover({
    sources: () => this.sources(),
    move: (steps) => this.run({ type: "move", steps }),
    choose: (routes) => this.ask({ type: "route", routes }),
    explain: (reason) => this.refuse(words().reason(reason)),
    redraw: () => {
      this.remark = undefined;
      this.redraw();
    },
  });
  private readonly pacer = new Pacer(() => this.redraw());
  private readonly header = h("header", { class: "scoreboard" });
  private readonly docks = { near: h("div", { class: "dock near" }), far: h("div", { class: "dock far" }) };
  private readonly element = h(
    "main",
    { class: "play" },
    this.header,
    this.mover.board.element,
    this.docks.near,
    this.docks.far,
  );
  /** While a question is open, Back takes it away. */
  private readonly step: Layer = {
    name: "question",
    kind: "step",
    render: () => null,
    onClose: () => (this.question = undefined),
  };
  private readonly stopListening = [
    onReply((reply, command) => this.hear(reply, command)),
    onNavigate(() => this.redraw()),
  ];

  /** The revision that `game` belongs to. Both lag behind Rust's while a play is being animated. */
  private revision = view().revision;
  private animating = false;
  private closed = false;
  /** A line that takes the status's place until the next change. */
  private remark: { text: string; warning: boolean } | undefined;
  private opening: Opening | undefined;
  private headerState = "";
  private panelName: string | undefined;

  constructor(public game: GameView) {
    this.stopListening.push(onFailure((_, { type }) => (this.pacer.stalled ||= type === "advance")));
    document.addEventListener("keydown", this.onKey, true);
    document.addEventListener("visibilitychange", this.onVisibility);
  }

  render(): HTMLElement {
    this.redraw();
    return this.element;
  }

  focus(): void {
    // The board's points exist once it has been measured, in the next frame.
    if (usingKeyboard()) requestAnimationFrame(() => setTimeout(() => isFront(this) && this.focusNext()));
  }

  onClose(): void {
    this.closed = true;
    this.pacer.stop();
    this.stopListening.forEach((stop) => stop());
    document.removeEventListener("keydown", this.onKey, true);
    document.removeEventListener("visibilitychange", this.onVisibility);
  }

  async run(command: Command): Promise<void> {
    const { game, revision } = this;
    for (const extension of extensions) {
      if (await extension.intercept?.(command, game)) return this.ask(undefined);
    }
    if (!(await send(command, revision))) this.redraw();
  }

  ask(question: Question | undefined): void {
    close(this.step);
    this.question = question;
    if (question) open(this.step);
    else this.redraw();
  }

  redraw(): void {
    if (this.animating || this.closed) return;
    const { game } = this;
    const offered = extensions.map((extension) => extension.panel?.(game)).find(Boolean);
    const panel = offered ?? (this.pacer.stalled ? this.stalledPanel() : panelFor(this));
    const newPanel = panel?.name !== this.panelName;
    this.panelName = panel?.name;

    const hadFocus = this.element.contains(document.activeElement);
    this.drawBoard();
    this.drawHeader();
    this.drawDocks(panel);
    if (newPanel && panel) raiseGuard();
    Object.assign(this.element.dataset, {
      phase: game.phase.type,
      toAct: game.to_act ?? "",
      auto: game.auto ?? "",
      revision: this.revision,
    });
    if (newPanel && isFront(this) && (hadFocus || usingKeyboard())) this.focusNext();
    this.pacer.follow(game, isFront(this) && !document.hidden && !offered);
  }

  private sources(): Source[] {
    return this.animating || this.game.auto || this.question ? [] : (this.game.turn?.sources ?? []);
  }

  private drawBoard(): void {
    const { game, question } = this;
    const scene = playScene(game, view().settings, this.opening, () => void this.run({ type: "swap_dice" }));
    const seat = scene.active ?? "near";
    const routes = question?.type === "route" ? question.routes : [];
    const arrows: Arrows[] = [
      ...routes.map((hops) => ({ seat, hops, tone: "good" as const, played: false })),
      ...extensions.flatMap((extension) => extension.arrows?.(game) ?? []),
    ];
    this.mover.board.show({
      ...scene,
      arrows: arrows.length ? arrows : scene.arrows,
      marks: marks(this.sources(), this.mover.selection, seat),
    });
  }

  private drawHeader(): void {
    const { play, variants } = words();
    const { options, score, crawford, cube, board, to_act: actor } = this.game;
    const state = JSON.stringify([options, score, crawford, cube, board.sides, actor, play.pips(1)]);
    if (state === this.headerState) return;
    this.headerState = state;
    redraw(this.header, [
      h("h1", { tabindex: -1 }, variants[this.game.options.variant]),
      h("div", { class: "sides" }, scoreboard(this.game)),
      iconButton("moves", ICONS.list, play.moves, openMoveList),
      iconButton("menu", ICONS.menu, play.menu, openMenu),
    ]);
  }

  /** Face to face, each player has a dock. Otherwise the near one serves whoever is to act. */
  private drawDocks(panel: Panel | undefined): void {
    const { game, remark } = this;
    const facing = view().settings.face_to_face && game.options.computer === null;
    const acting: Seat = facing && game.to_act ? seatOf(game.options, game.to_act) : "near";
    const text = remark?.text ?? (game.can.enter_dice ? dicePrompt(this) : status(game, this.mover.selection));
    const content = (live: boolean): Child =>
      live && panel
        ? panelElement(panel)
        : [statusLines(game, text, remark?.warning ?? false), turnButtons(this, live)];
    this.element.classList.toggle("facing", facing);
    this.docks.far.hidden = !facing;
    redraw(this.docks.near, content(acting === "near"));
    redraw(this.docks.far, facing && content(acting === "far"));
  }

  private stalledPanel(): Panel {
    const retry = (): void => {
      this.pacer.stalled = false;
      this.redraw();
    };
    return {
      name: "stalled",
      title: words().play.stalled,
      buttons: button("retry", words().retry, retry, { look: "primary" }),
    };
  }

  /** A question's title comes first, so that a held key answers nothing. */
  private focusNext(): void {
    const title = this.element.querySelector<HTMLElement>(".question h2");
    if (title) return title.focus({ preventScroll: true });
    if (this.mover.focus()) return;
    this.element.querySelector<HTMLElement>(".dock .primary:not(:disabled), .dice-pad :not(:disabled)")?.focus();
  }

  private refuse(text: string): void {
    this.remark = { text, warning: true };
    haptic("refuse");
    announce(text);
    this.redraw();
  }

  private hear({ report, events }: Reply, command: Command): void {
    if (report?.type === "chances") {
      this.chances = report;
      announce(words().play.guide(report.win, report.lose_gammon));
    }
    if (this.animating) return;
    if (view().revision !== this.revision || events.length) void this.perform(events, command.type === "advance");
    else this.catchUp();
  }

  /** Shows a change. A play made without a tap is shown step by step; the player's own is never waited for. */
  private async perform(events: Event[], automatic: boolean): Promise<void> {
    const { board } = this.mover;
    const { hop } = tempo(view().settings);
    const before = this.game;
    const hadFocus = this.element.contains(document.activeElement);
    this.animating = true;
    this.mover.clear();
    this.remark = this.chances = undefined;
    this.faces = [];
    close(this.step);
    for (const event of events) {
      eventEffects(event);
      if (event.type !== "moved") continue;
      for (const hops of automatic && hop ? event.hops.map((each) => [each]) : [event.hops]) {
        if (automatic && board.scene) board.scene = { ...board.scene, arrows: [] };
        hops.forEach((each) => board.hop(seatOf(before.options, event.player), each));
        hopEffects(hops, hop, !automatic);
        if (automatic && hop) await sleep(hop * 1.25);
      }
    }
    this.animating = false;

    const game = view().game ?? before;
    const told = events.map((event) => narrate(event, game));
    const answer = told[events.findIndex(({ type }) => type === "took" || type === "resignation_declined")];
    if (answer) this.remark = { text: answer, warning: false };
    this.opening = events.flatMap((event) => (event.type === "opened" ? [event] : []))[0];
    const turnPassed = game.to_act !== null && game.to_act !== before.to_act;
    if (turnPassed && game.options.computer === null) raiseGuard();
    if (turnPassed && !game.auto && game.phase.type === "to_roll") told.push(status(game, undefined));
    if (told.length) announce(told.join(". "));
    this.catchUp();
    if (events.some(({ type }) => type === "opened" || type === "rolled")) board.tumble();
    if (isFront(this) && (usingKeyboard() || (hadFocus && !this.element.contains(document.activeElement))))
      this.focusNext();
  }

  private catchUp(): void {
    const { game, revision } = view();
    if (!game) return reset();
    this.game = game;
    this.revision = revision;
    this.redraw();
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!isFront(this)) return;
    // A held Enter would otherwise roll, move and confirm by itself.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (event.key !== "Escape") return pressShortcut(this.element, event);
    // Escape takes back a selection or a question, and never leaves the match.
    event.preventDefault();
    this.mover.clear();
    this.ask(undefined);
    this.focusNext();
  };

  private readonly onVisibility = (): void => {
    if (document.hidden) this.pacer.stop();
  };
}

export function playScreen(game: GameView): Layer {
  return new PlayScreen(game);
}

/** Goes to the match on the table. */
export function showMatch(): void {
  const { game } = view();
  if (game) reset(playScreen(game));
}
