//! A match's review as it is stored, and as the page steps through it.

use serde::{Deserialize, Serialize};
use tawla_coach::{Moment, Review, Size};
use tawla_formats::Format;
use tawla_rules::{Action, ByPlayer, Player};

use crate::{
    Error, Frame, Origin, Puzzle, PuzzleId, Rated, ReviewView, Situation, Summary,
    analysis::LEVEL,
    record::{Record, unreadable},
    table::entry,
};

/// What is known about a match besides its record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notes {
    pub review: Review,
    /// The player's own side.
    pub side: Option<Player>,
    /// Whether the library's index, the ratings and the puzzles have taken in the finished review.
    pub concluded: bool,
}

impl Notes {
    pub fn new(record: &Record) -> Notes {
        let side = (record.origin != Origin::Imported).then_some(record.options.colour);
        Notes { review: Review::new(LEVEL), side, concluded: false }
    }

    pub fn is_complete(&self, record: &Record) -> bool {
        self.review.done >= record.actions.len()
    }

    pub fn moment(&self, action: usize) -> Option<&Moment> {
        let moments = &self.review.moments;
        moments.binary_search_by_key(&action, |moment| moment.action).ok().map(|place| &moments[place])
    }

    pub fn summary(&self, record: &Record) -> Result<Summary, Error> {
        let pr =
            self.side.filter(|_| self.concluded).and_then(|side| self.review.performance(side).overall.pr);
        Ok(Summary { reviewed: self.concluded, pr, ..record.summary()? })
    }

    /// How the player did. A match from a chosen position says nothing about their level.
    pub fn rated(&self, record: &Record) -> Option<Rated> {
        let performance = self.review.performance(self.side?);
        let rated = Rated { id: record.id, began: record.began, helped: record.helped, performance };
        (performance.overall.decisions > 0 && record.origin != Origin::SetUp).then_some(rated)
    }

    /// The player's own blunders.
    pub fn puzzles(&self, record: &Record, due: u64) -> Result<Vec<Puzzle>, Error> {
        let (mut state, mut puzzles) = (record.first_state()?, Vec::new());
        for (index, &action) in record.actions.iter().enumerate() {
            let judgement = self.moment(index).and_then(|moment| moment.judgement.as_ref());
            if judgement.is_some_and(|it| it.size == Some(Size::Blunder) && Some(it.player) == self.side) {
                let source = PuzzleId { id: record.id, action: index };
                puzzles.extend(Situation::of(&state).map(|situation| Puzzle {
                    source,
                    situation,
                    streak: 0,
                    due,
                }));
            }
            state.apply(action).map_err(unreadable)?;
        }
        Ok(puzzles)
    }

    pub fn view(&self, record: &Record) -> Result<ReviewView, Error> {
        let (complete, file) = (self.is_complete(record), record.to_file());
        Ok(ReviewView {
            summary: self.summary(record)?,
            side: self.side,
            done: if complete { 1.0 } else { self.review.done as f32 / record.actions.len() as f32 },
            pending: !complete || record.ended.is_some() && !self.concluded,
            performance: ByPlayer::from_fn(|player| self.review.performance(player)),
            frames: self.frames(record)?,
            formats: Format::ALL.iter().copied().filter(|format| format.holds(&file)).collect(),
        })
    }

    fn frames(&self, record: &Record) -> Result<Vec<Frame>, Error> {
        let (mut state, mut frames, mut luck) = (record.first_state()?, Vec::<Frame>::new(), None);
        for (index, &action) in record.actions.iter().enumerate() {
            let moment = self.moment(index);
            let judgement = moment.and_then(|moment| moment.judgement.as_ref());
            let size = judgement.and_then(|judgement| judgement.size);
            let decides = matches!(action, Action::Play(_) | Action::Double | Action::Take | Action::Drop);
            if let Some(player) = state.to_act().filter(|_| decides || size.is_some()) {
                frames.push(Frame {
                    action: index,
                    game: record.games_before.saturating_add(state.game_number()),
                    player,
                    entry: entry(&state, action),
                    size,
                    loss: judgement.map_or(0.0, |judgement| judgement.loss),
                    luck: luck.take().filter(|_| matches!(action, Action::Play(_))),
                    white_chances: frames
                        .last()
                        .and_then(|last| last.white_chances)
                        .filter(|_| moment.is_some()),
                });
            }
            luck = moment.and_then(|moment| moment.luck).or(luck);
            if let (Some(last), Some(chances)) = (frames.last_mut(), moment.and_then(|it| it.white_chances)) {
                last.white_chances = Some(chances);
            }
            state.apply(action).map_err(unreadable)?;
        }
        Ok(frames)
    }
}
