//! Who may do what. The view's buttons and the commands' guards are the same functions.

use tawla_rules::{Action, Dice, Phase, Player, Steps, Turn};

use super::{Table, story::resign_option};
use crate::{Auto, Controls, Error, Settings};

impl Table {
    fn is_computer(&self, player: Player) -> bool {
        let options = &self.record.options;
        options.computer.is_some() && player != options.colour
    }

    /// The phase, if it is for a person to act in.
    fn own_phase(&self) -> Result<Phase, Error> {
        if self.is_over() {
            Err(Error::MatchOver)
        } else if self.state.to_act().is_some_and(|player| self.is_computer(player)) {
            Err(Error::NotYourTurn)
        } else {
            Ok(self.state.phase())
        }
    }

    /// The turn that a person is playing.
    pub(super) fn own_turn(&self) -> Result<(Player, Turn), Error> {
        let moving = matches!(self.own_phase()?, Phase::ToMove(..));
        self.turn().filter(|_| moving).ok_or(Error::WrongPhase)
    }

    /// `dice` as the opening throw or a roll, whichever is due.
    pub fn throw(&self, dice: Dice) -> Action {
        if self.state.phase() == Phase::Opening { Action::Open(dice) } else { Action::Roll(dice) }
    }

    pub fn roll(&self) -> Result<Action, Error> {
        self.check_throw()?;
        Ok(self.throw(self.record.next_roll().ok_or(Error::WrongDiceSource)?))
    }

    pub fn enter_dice(&self, [first, second]: [u8; 2]) -> Result<Action, Error> {
        self.check_real_throw()?;
        Ok(self.throw(Dice::new(first, second).map_err(|_| Error::InvalidDice)?))
    }

    fn check_throw(&self) -> Result<(), Error> {
        matches!(self.own_phase()?, Phase::Opening | Phase::ToRoll(_)).then_some(()).ok_or(Error::WrongPhase)
    }

    fn check_real_throw(&self) -> Result<(), Error> {
        if !self.record.options.real_dice {
            Err(Error::WrongDiceSource)
        } else if self.unconfirmed.wants_dice && !self.is_over() {
            Ok(())
        } else {
            self.check_throw()
        }
    }

    pub fn confirm(&self) -> Result<Action, Error> {
        let (_, turn) = self.own_turn()?;
        turn.is_complete().then(|| Action::Play(turn.steps())).ok_or(Error::UnfinishedTurn)
    }

    pub fn double(&self) -> Result<Action, Error> {
        self.own_phase()?;
        self.state.double_is_live().then_some(Action::Double).ok_or(Error::CannotDouble)
    }

    /// The player at the device gives up; with two people, the one whose turn it is.
    pub fn resign(&self, points: u8) -> Result<Action, Error> {
        match self.own_phase()? {
            Phase::ToRoll(by) | Phase::ToMove(by, _) => Ok(Action::Resign { by, points }),
            _ => Err(Error::WrongPhase),
        }
    }

    /// `action`, if the rules allow it and it is not the computer's to take.
    pub fn own(&self, action: Action) -> Result<Action, Error> {
        self.own_phase()?;
        let mut trial = self.state;
        trial.apply(action).map(|()| action).map_err(super::refused)
    }

    /// Whether a person has a choice that the coach can judge.
    pub fn check_decision(&self) -> Result<(), Error> {
        let open = match self.own_phase()? {
            Phase::ToMove(player, dice) => self.state.position(player).plays(dice).len() > 1,
            Phase::ToRoll(_) => self.state.double_is_live(),
            phase => matches!(phase, Phase::Doubled(_)),
        };
        open.then_some(()).ok_or(Error::NothingToDecide)
    }

    pub(super) fn controls(&self) -> Controls {
        let turn = self.own_turn().ok().map(|(_, turn)| turn);
        let moved = turn.is_some_and(|turn| !turn.steps().is_empty());
        let results = if self.resign(1).is_ok() { self.state.rules().largest_result() } else { 0 };
        // Under the Jacoby rule, the larger results may be worth no more than the smallest.
        let mut resign: Vec<_> = (1..=results).map(|result| resign_option(&self.state, result)).collect();
        resign.dedup_by_key(|option| option.points);
        Controls {
            roll: self.check_throw().is_ok() && !self.record.options.real_dice,
            enter_dice: self.check_real_throw().is_ok(),
            double: self.double().ok().and(self.state.check_double().ok()).map(u32::from),
            swap_dice: turn.as_ref().is_some_and(can_swap),
            undo: moved,
            confirm: moved && self.confirm().is_ok(),
            answer: self.own(Action::Drop).or(self.own(Action::Decline)).is_ok(),
            resign,
            hint: self.check_decision().is_ok(),
            next_game: self.own(Action::NextGame).is_ok(),
            rematch: self.is_over(),
            abandon: !self.is_over(),
            set_phrase: !self.is_over() && self.record.takes_phrase(),
        }
    }

    /// What happens next without a tap, and the action, unless the engine must choose it.
    pub fn auto(&self, settings: &Settings) -> Option<(Auto, Option<Action>)> {
        if self.is_over() || self.unconfirmed.wants_dice {
            return None;
        }
        let bears_off = |player| {
            let position = self.state.position(player);
            settings.auto_bear_off && position.me().is_home() && !position.has_contact()
        };
        let roll = || Some((Auto::Roll, Some(self.roll().ok()?)));
        match self.state.phase() {
            // A match's first throw waits for a tap, which leaves time to add a phrase.
            Phase::Opening if self.story.tie.is_some() || settings.auto_roll && self.game_number() > 1 => {
                roll()
            }
            Phase::ToMove(player, dice) if self.unconfirmed.steps.is_empty() => {
                match *self.state.position(player).plays(dice) {
                    [] => Some((Auto::Pass, Some(Action::Play(Steps::NONE)))),
                    _ if self.is_computer(player) => Some((Auto::Computer, None)),
                    [only] if settings.auto_forced => Some((Auto::Forced, Some(Action::Play(only.steps())))),
                    _ => bears_off(player).then_some((Auto::BearOff, None)),
                }
            }
            _ if self.own_phase().is_err() => Some((Auto::Computer, None)),
            Phase::ToRoll(player)
                if (settings.auto_roll || bears_off(player)) && !self.state.double_is_live() =>
            {
                roll()
            }
            _ => None,
        }
    }
}

pub(super) fn can_swap(turn: &Turn) -> bool {
    turn.dice_left().count() == 2 && !turn.is_complete()
}
