//! One match being played.

mod controls;
pub(crate) mod moves;
mod story;
mod view;

use serde::{Deserialize, Serialize};
use tawla_rules::{Action, ActionError, Match, MatchStart, Phase, Player, Position, Steps, Turn};

use self::story::Story;
pub(crate) use self::story::entry;
use crate::{
    Error, Event, Reason, StepInput,
    record::{Record, Seal, unreadable},
};

/// A money session goes on in a new record once one holds this many actions, about twenty games, so
/// that a save stays small however long the session.
const SESSION_PART: usize = 2000;

/// A match and its half-played turn. Only the record and the turn are stored: the rest is replayed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredTable", into = "StoredTable")]
pub(crate) struct Table {
    pub record: Record,
    unconfirmed: Unconfirmed,
    state: Match,
    story: Story,
}

/// What has been done towards the next action.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Unconfirmed {
    steps: Steps,
    /// A plain tap plays the smaller die first.
    swapped: bool,
    /// The computer has chosen to roll, and waits for real dice.
    wants_dice: bool,
}

impl Unconfirmed {
    const NOTHING: Unconfirmed = Unconfirmed { steps: Steps::NONE, swapped: false, wants_dice: false };
}

#[derive(Serialize, Deserialize)]
struct StoredTable {
    record: Record,
    unconfirmed: Unconfirmed,
}

impl From<Table> for StoredTable {
    fn from(Table { record, unconfirmed, .. }: Table) -> StoredTable {
        StoredTable { record, unconfirmed }
    }
}

impl TryFrom<StoredTable> for Table {
    type Error = Error;

    fn try_from(StoredTable { record, unconfirmed }: StoredTable) -> Result<Table, Error> {
        let table = Table { unconfirmed, ..Table::new(record)? };
        if !unconfirmed.steps.is_empty() && table.turn().is_none() {
            return Err(unreadable("the half-played turn is not legal"));
        }
        Ok(table)
    }
}

impl Table {
    /// Replays `record`.
    pub fn new(record: Record) -> Result<Table, Error> {
        let (mut state, mut story) = (record.first_state()?, Story::default());
        for &action in &record.actions {
            story.apply(&mut state, action).map_err(unreadable)?;
        }
        Ok(Table { record, unconfirmed: Unconfirmed::NOTHING, state, story })
    }

    pub fn state(&self) -> &Match {
        &self.state
    }

    /// Which game this is, from 1.
    pub fn game_number(&self) -> u32 {
        self.record.games_before.saturating_add(self.state.game_number())
    }

    pub fn is_over(&self) -> bool {
        self.record.ended.is_some()
    }

    /// Whether starting another match would abandon something.
    pub fn is_in_progress(&self) -> bool {
        !self.is_over() && !self.record.is_untouched()
    }

    /// Whether `player` has offered to resign this game.
    pub fn has_resigned(&self, player: Player) -> bool {
        self.story.resigned[player]
    }

    /// The mover and the turn so far, if dice are on the table.
    fn turn(&self) -> Option<(Player, Turn)> {
        let Phase::ToMove(player, dice) = self.state.phase_of_play() else { return None };
        Some((player, Turn::replay(&self.state.position(player), dice, &self.unconfirmed.steps).ok()?))
    }

    /// Adds `action` to the record. An error changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let mut events = self.story.apply(&mut self.state, action).map_err(refused)?;
        self.record.actions.push(action);
        if matches!(action, Action::Play(steps) if steps == self.unconfirmed.steps) {
            events.retain(|event| !matches!(event, Event::Moved { .. }));
        }
        if !matches!(action, Action::Resign { .. } | Action::Decline) {
            self.unconfirmed = Unconfirmed::NOTHING;
        }
        Ok(events)
    }

    /// Plays all of `steps`, or none.
    pub fn move_checker(&mut self, steps: &[StepInput]) -> Result<Event, Error> {
        let (player, before) = self.own_turn()?;
        let turn = moves::play(before, steps)?;
        if steps.is_empty() {
            return Err(Error::IllegalMove { reason: Reason::NoChecker });
        }
        self.unconfirmed.steps = turn.steps();
        Ok(Event::Moved { player, hops: moves::hops(before, &turn.steps()[before.steps().len()..]) })
    }

    pub fn undo(&mut self) -> Result<Event, Error> {
        let (player, mut turn) = self.own_turn()?;
        let step = turn.undo().ok_or(Error::NothingToUndo)?;
        self.unconfirmed.steps = turn.steps();
        Ok(Event::Undone { player, hop: moves::hop(turn.position(), step) })
    }

    pub fn swap_dice(&mut self) -> Result<(), Error> {
        let (_, turn) = self.own_turn()?;
        if !controls::can_swap(&turn) {
            return Err(Error::WrongPhase);
        }
        self.unconfirmed.swapped ^= true;
        Ok(())
    }

    /// Notes that the computer has chosen to roll dice that only the player can throw.
    pub fn ask_for_dice(&mut self) {
        self.unconfirmed.wants_dice = true;
    }

    /// Whether a money session is between two games, and long enough to go on in a new record.
    pub fn is_due_to_split(&self) -> bool {
        self.record.options.length.is_none()
            && self.record.actions.len() >= SESSION_PART
            && matches!(self.state.phase(), Phase::GameOver(_))
    }

    /// The session's next game, as the start of a new record. The unused seal goes with it.
    pub fn split(&mut self, id: u32, now: u64) -> Result<Table, Error> {
        let mut next = self.state;
        next.apply(Action::NextGame).map_err(refused)?;
        let mut start = MatchStart::default();
        start.score = next.score();
        start.board = next.to_act().map(|starter| (starter, Position::start(self.record.options.variant)));
        let seals = self.record.seals.pop().map(|seal| Seal { from: 0, ..seal }).into_iter().collect();
        let fresh = Record::new(id, self.record.options.clone(), now);
        let (origin, games_before) = (self.record.origin, self.game_number());
        Table::new(Record { start, games_before, seals, origin, ..fresh })
    }
}

fn refused(error: ActionError) -> Error {
    match error {
        ActionError::MatchOver => Error::MatchOver,
        ActionError::IllegalStep(refusal) => Error::IllegalMove { reason: refusal.into() },
        ActionError::UnfinishedPlay => Error::UnfinishedTurn,
        ActionError::NoSuchResult(_) => Error::NoSuchResult,
        _ => Error::WrongPhase,
    }
}
