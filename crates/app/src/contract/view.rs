use serde::Serialize;
use tawla_rules::{ByPlayer, Variant};

use super::{GameView, MatchOptions, Settings, StatsRow};

/// Everything there is to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// Rises with every change to a match. Requests quote it.
    pub revision: u32,
    /// The player's preferences.
    pub settings: Settings,
    /// The four games, for the start screen.
    pub games: Vec<GameEntry>,
    /// The match of the game last played, or null before the first.
    pub game: Option<GameView>,
    /// One row for each game and level that has been played.
    pub stats: Vec<StatsRow>,
    /// What the player must be told about the saved data.
    pub notices: Vec<Notice>,
}

/// One game on the start screen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameEntry {
    /// The game.
    #[cfg_attr(test, ts(type = "Variant"))]
    pub variant: Variant,
    /// The options last used, or good ones for a first match. They can be sent as they are.
    pub options: MatchOptions,
    /// The match lengths that it allows, besides open-ended play.
    pub lengths: Vec<u8>,
    /// Whether it has a cube, and so the café and Jacoby options.
    pub has_cube: bool,
    /// Whether it has the block rule, and so the passing-block option.
    pub has_block_rule: bool,
    /// Its match in progress, which a new one would abandon.
    pub in_progress: Option<MatchInProgress>,
    /// The `id` of its last match to have ended, whose dice can be checked.
    pub last_ended: Option<u32>,
}

/// Where a match in progress stands. Its options are the entry's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MatchInProgress {
    /// The score.
    #[cfg_attr(test, ts(type = "ByPlayer<number>"))]
    pub score: ByPlayer<u32>,
    /// Which game is being played, from 1.
    pub game_number: u32,
}

/// Something about the saved data that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Notice {
    /// A copy of the save was damaged or missing, so the last good one is in use.
    Recovered {
        /// The names under which damaged files are kept.
        kept: Vec<String>,
    },
    /// No good copy was left, so the app has started afresh.
    Lost {
        /// The names under which damaged files are kept.
        kept: Vec<String>,
    },
    /// The save comes from a newer version. It is left as it is, and this version saves beside it.
    NewerSave,
    /// The latest changes are not saved. Play can go on, and every change tries again.
    WriteFailed {
        /// Whether the cause is a full disk.
        full: bool,
        /// The cause, in the system's words.
        detail: String,
    },
}
