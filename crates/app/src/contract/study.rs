use serde::{Deserialize, Serialize};
use tawla_coach::{Performance, Size};
use tawla_formats::Format;
use tawla_rules::{ByPlayer, Player};

use super::{MatchOptions, MoveEntry, PuzzleId, Situation};

/// A match's line in the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// Later matches have higher ones.
    pub id: u32,
    /// What was played, and by whom.
    pub options: MatchOptions,
    /// When it began, or was imported, in seconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    pub began: u64,
    /// Null while it is in progress.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub ended: Option<u64>,
    /// How many games were begun.
    pub games: u32,
    /// The score at its end.
    #[cfg_attr(test, ts(type = "ByPlayer<number>"))]
    pub score: ByPlayer<u32>,
    /// Null if it was abandoned, or was money play.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub winner: Option<Player>,
    /// Where it comes from.
    #[serde(default)]
    pub origin: Origin,
    /// The day that an imported file gives, as `2026-01-31`.
    #[serde(default)]
    pub date: Option<String>,
    /// Whether a hint or the tutor was used.
    #[serde(default)]
    pub helped: bool,
    /// Whether its review is complete.
    #[serde(default)]
    pub reviewed: bool,
    /// The PR of the player's own side, once reviewed.
    #[serde(default)]
    pub pr: Option<f32>,
}

/// Where a match comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Origin {
    /// It was played here, from the start.
    #[default]
    Played,
    /// It was played here, from a position that the player chose.
    SetUp,
    /// It was read from a file.
    Imported,
}

/// A match, and as much of its review as is done.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewView {
    /// The match.
    pub summary: Summary,
    /// The player's own side.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub side: Option<Player>,
    /// The share that is reviewed, from 0 to 1.
    pub done: f32,
    /// Whether `review_more` has anything left to do.
    pub pending: bool,
    /// How each side has done so far.
    #[cfg_attr(test, ts(as = "super::bindings::ByPlayer<Performance>"))]
    pub performance: ByPlayer<Performance>,
    /// What to step through.
    pub frames: Vec<Frame>,
    /// The formats that can hold it, the most widely read first.
    pub formats: Vec<Format>,
}

/// One play or cube action of a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Frame {
    /// Its place among the match's actions.
    pub action: usize,
    /// Which game it is in, from 1.
    pub game: u32,
    /// Whose it is.
    #[cfg_attr(test, ts(type = "Player"))]
    pub player: Player,
    /// What was done, or null for a missed double.
    pub entry: Option<MoveEntry>,
    /// The size of the mistake, if it is one.
    pub size: Option<Size>,
    /// The equity given up.
    pub loss: f32,
    /// The luck of a play's roll.
    pub luck: Option<f32>,
    /// White's chance afterwards of winning the match, or in money play the game.
    pub white_chances: Option<f32>,
}

/// How the player did in one reviewed match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Rated {
    /// The match.
    pub id: u32,
    /// As in its summary.
    #[cfg_attr(test, ts(type = "number"))]
    pub began: u64,
    /// As in its summary.
    pub helped: bool,
    /// That of the player's own side.
    pub performance: Performance,
}

/// One of the player's blunders, to be played again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it comes from.
    pub source: PuzzleId,
    /// The decision.
    pub situation: Situation,
    /// How many times in a row it has been answered rightly.
    pub streak: u8,
    /// When it is next asked, in seconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    pub due: u64,
}
