use serde::{Deserialize, Serialize};
use tawla_engine::Strength;
use tawla_rules::Variant;

/// The player's record in one game against one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StatsRow {
    /// The game.
    #[cfg_attr(test, ts(type = "Variant"))]
    pub variant: Variant,
    /// The computer's level, or null for two people, where `player` is the one on the near side.
    #[cfg_attr(test, ts(type = "Strength | null"))]
    pub computer: Option<Strength>,
    /// Games finished, draws included.
    pub games: u32,
    /// Matches played to their end.
    pub matches: u32,
    /// Those of `games` that ended after a hint or the tutor had been used in their match.
    #[serde(default)]
    pub helped_games: u32,
    /// Those of `matches` in which a hint or the tutor was used.
    #[serde(default)]
    pub helped_matches: u32,
    /// What the player won and did.
    pub player: Tally,
    /// What the opponent won and did.
    pub opponent: Tally,
}

/// One side of a `StatsRow`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub games: u32,
    /// Matches won.
    pub matches: u32,
    /// Games won by a gammon or a mars, leaving out backgammons.
    pub gammons: u32,
    /// Games won by a backgammon.
    pub backgammons: u32,
    /// Points scored.
    pub points: u32,
    /// Doubles that this side took.
    pub takes: u32,
    /// Doubles that this side dropped.
    pub drops: u32,
}
