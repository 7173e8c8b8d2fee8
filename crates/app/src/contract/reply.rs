use serde::Serialize;
use tawla_coach::Performance;
use tawla_rules::ByPlayer;

use super::{
    Analysis, Event, GameView, Hop, Judged, MatchOptions, PositionView, Puzzle, Rated, ReviewView, Summary,
    View,
};

/// The answer to a command that was carried out. What it changed is already saved, or a notice says
/// that it is not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reply {
    /// What to draw.
    pub view: View,
    /// What led from the last view to this one, in order.
    pub events: Vec<Event>,
    /// What the command asked to know, if anything.
    pub report: Option<Report>,
}

/// Something worked out on request.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Report {
    /// The chances, from 0 to 1, of the player who must take or drop.
    Chances {
        /// Of winning the game.
        win: f32,
        /// Of winning a gammon or more.
        win_gammon: f32,
        /// Of losing a gammon or more.
        lose_gammon: f32,
    },
    /// A match's dice.
    Dice(DiceReport),
    /// A hint, or a look at any position.
    Analysis {
        /// What the coach thinks.
        analysis: Analysis,
    },
    /// What the tutor says about a choice.
    Warning {
        /// Null unless it is a mistake of the size that the player has asked to hear of.
        judged: Option<Box<Judged>>,
    },
    /// The editor's position.
    Position {
        /// As it stands after the edit.
        position: Box<PositionView>,
    },
    /// Part of the library.
    Library {
        /// Newest first.
        matches: Vec<Summary>,
        /// The `before` that lists the rest, if there is any.
        more: Option<u32>,
    },
    /// A match and its review.
    Review {
        /// As much as is done.
        review: Box<ReviewView>,
    },
    /// A table to look at, apart from the match in progress.
    Moment {
        /// What to draw.
        game: Box<GameView>,
        /// The position before the roll is played.
        position: Box<PositionView>,
        /// The play that was made next.
        played: Vec<Hop>,
        /// The review's judgement on what was done next, if it has one.
        judged: Option<Box<Judged>>,
    },
    /// The player's latest reviewed matches of one game.
    Progress {
        /// Oldest first.
        matches: Vec<Rated>,
        /// All of them together.
        total: Box<Performance>,
    },
    /// What there is to practise.
    Puzzle {
        /// Null if none is due.
        puzzle: Option<Box<Puzzle>>,
        /// How many are due.
        due: usize,
        /// The seconds until one is due, or null if there are none at all.
        #[cfg_attr(test, ts(type = "number | null"))]
        wait: Option<u64>,
    },
    /// The mark for a puzzle.
    Graded {
        /// The answer, judged.
        judged: Box<Judged>,
        /// Whether it was too close to the best to be a mistake.
        right: bool,
        /// The seconds until the puzzle comes back, or null now that it is learnt.
        #[cfg_attr(test, ts(type = "number | null"))]
        wait: Option<u64>,
    },
    /// A match, for the player to save.
    File {
        /// A name to suggest.
        name: String,
        /// The content.
        text: String,
    },
    /// A backup, for the player to save.
    Backup {
        /// A name to suggest.
        name: String,
        /// The content.
        text: String,
        /// How many matches could not be read, and are not in it.
        left_out: usize,
    },
    /// A backup has been taken in.
    Restored {
        /// How many of its matches were not already here.
        added: usize,
    },
}

/// The check of a match's dice.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DiceReport {
    /// The match.
    pub options: MatchOptions,
    /// One for a match, one for each game of money play, and none with real dice.
    pub seals: Vec<SealCheck>,
    /// What each side rolled. Opening throws are left out, since the one played is never a double.
    #[cfg_attr(test, ts(as = "super::bindings::ByPlayer<RollCounts>"))]
    pub counts: ByPlayer<RollCounts>,
}

/// One seed, and the rolls that came from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SealCheck {
    /// The hash shown before the first roll.
    pub commitment: String,
    /// The player's phrase, which may be empty.
    pub phrase: String,
    /// The seed in hex, or null while it is still secret.
    pub seed: Option<String>,
    /// The rolls as they were played, from roll 1, opening throws included.
    pub rolls: Vec<[u8; 2]>,
    /// Whether the seed has that hash and gives those rolls. Null while it is secret.
    pub verified: Option<bool>,
}

/// One side's rolls, beside what fair dice give on average.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RollCounts {
    /// How many rolls.
    pub rolls: u32,
    /// How often each face came up, from 1 to 6.
    pub faces: [u32; 6],
    /// The expected count of each face.
    pub expected_face: f32,
    /// How many doubles.
    pub doubles: u32,
    /// The expected number of doubles.
    pub expected_doubles: f32,
    /// The pips rolled, a double counting four times.
    pub pips: u32,
    /// The expected pips.
    pub expected_pips: f32,
}
