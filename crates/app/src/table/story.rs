//! A game as it is told: events, the move list and the last play.

use tawla_rules::{Action, ActionError, ByPlayer, GameResult, Match, Phase, Scoring, Turn};

use super::moves;
use crate::{Ending, Event, LastPlay, MoveEntry, ResignOption, ResultKind, ResultView, dice::faces};

/// What the current game's actions have left to show.
#[derive(Clone, Debug, Default)]
pub(super) struct Story {
    pub moves: Vec<MoveEntry>,
    pub last_play: Option<LastPlay>,
    /// The face of an opening throw that has just been tied.
    pub tie: Option<u8>,
    /// Whether the dice on the table are the opening throw.
    pub opening: bool,
    /// Who has offered to resign.
    pub resigned: ByPlayer<bool>,
}

impl Story {
    /// Applies `action` to `state`, and tells what happened. An error changes nothing.
    pub fn apply(&mut self, state: &mut Match, action: Action) -> Result<Vec<Event>, ActionError> {
        let before = *state;
        state.apply(action)?;
        let mut events = Vec::from_iter(self.tell(&before, action));
        if let Phase::GameOver(result) = state.phase() {
            events.push(Event::GameEnded { result: result_view(state, result) });
        }
        Ok(events)
    }

    fn tell(&mut self, before: &Match, action: Action) -> Option<Event> {
        Some(match (action, before.phase()) {
            (Action::Open(dice), _) => {
                let [white, black] = faces(dice);
                self.tie = dice.is_double().then_some(white);
                self.opening = true;
                Event::Opened { white, black }
            }
            (Action::Roll(dice), Phase::ToRoll(player)) => {
                self.opening = false;
                Event::Rolled { player, dice: faces(dice) }
            }
            (Action::Play(steps), Phase::ToMove(player, roll)) => {
                let position = before.position(player);
                let hops = moves::hops(Turn::new(&position, roll), &steps);
                let (dice, notation) = ([roll.high().get(), roll.low().get()], position.notation(steps));
                self.moves.push(MoveEntry::Play { player, dice, notation: notation.clone() });
                self.last_play = Some(LastPlay { player, dice, hops: hops.clone(), notation });
                if hops.is_empty() { Event::Passed { player } } else { Event::Moved { player, hops } }
            }
            (Action::Double, Phase::ToRoll(player)) => {
                let value = before.cube().value.get() * 2;
                self.moves.push(MoveEntry::Double { player, value });
                Event::Doubled { player, value }
            }
            (Action::Take, Phase::Doubled(doubler)) => {
                self.moves.push(MoveEntry::Take { player: doubler.other() });
                Event::Took { player: doubler.other() }
            }
            (Action::Drop, Phase::Doubled(doubler)) => {
                self.moves.push(MoveEntry::Drop { player: doubler.other() });
                Event::Dropped { player: doubler.other() }
            }
            (Action::Resign { by, points }, _) => {
                self.resigned[by] = true;
                Event::ResignationOffered { player: by, offer: resign_option(before, points) }
            }
            (Action::Decline, Phase::Resigning(by, _)) => Event::ResignationDeclined { player: by.other() },
            (Action::Accept, Phase::Resigning(player, result)) => {
                self.moves.push(MoveEntry::Resign { player, points: resign_option(before, result).points });
                return None;
            }
            (Action::NextGame, _) => {
                *self = Story::default();
                return None;
            }
            _ => return None,
        })
    }
}

/// The line of the move list for `action`, taken in `before`.
pub(crate) fn entry(before: &Match, action: Action) -> Option<MoveEntry> {
    let mut story = Story::default();
    story.tell(before, action);
    story.moves.pop()
}

fn kind(state: &Match, result: u8) -> ResultKind {
    match (state.rules().variant.description().scoring, result) {
        (_, 0) => ResultKind::Draw,
        (Scoring::Margin, _) => ResultKind::Margin,
        (_, 1) => ResultKind::Single,
        (Scoring::Mars, _) => ResultKind::Mars,
        (Scoring::Backgammon, 2) => ResultKind::Gammon,
        (Scoring::Backgammon, _) => ResultKind::Backgammon,
    }
}

pub(super) fn resign_option(state: &Match, result: u8) -> ResignOption {
    ResignOption { result, kind: kind(state, result), points: state.rules().points(result, state.cube()) }
}

pub(super) fn result_view(state: &Match, game: GameResult) -> ResultView {
    let ending = match game.ending {
        tawla_rules::Ending::BorneOff => Ending::BorneOff,
        tawla_rules::Ending::Mother => Ending::Mother,
        tawla_rules::Ending::Dropped => Ending::Dropped,
        tawla_rules::Ending::Resigned => Ending::Resigned,
    };
    let GameResult { winner, result, points, .. } = game;
    ResultView { winner, ending, kind: kind(state, result), result, points }
}
