use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{rollout::RolloutPlan, search::Depth};

/// How deeply to think. Plies are counted as GNU Backgammon counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// The net alone.
    #[serde(rename = "0ply")]
    Ply0,
    /// Every next roll.
    #[serde(rename = "1ply")]
    Ply1,
    /// Every roll of the next two turns.
    #[serde(rename = "2ply")]
    Ply2,
    /// Every roll of the next three turns.
    #[serde(rename = "3ply")]
    Ply3,
    /// What the strongest opponent uses: two plies, then short rollouts of close decisions.
    #[serde(rename = "app")]
    App,
    /// The strongest analysis short of a full rollout: more and longer rollouts than [`Level::App`].
    #[serde(rename = "deep")]
    Deep,
}

/// A name that is none of the levels'.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level called {0:?}")]
pub struct UnknownLevel(pub String);

const NAMES: [(Level, &str); 6] = [
    (Level::Ply0, "0ply"),
    (Level::Ply1, "1ply"),
    (Level::Ply2, "2ply"),
    (Level::Ply3, "3ply"),
    (Level::App, "app"),
    (Level::Deep, "deep"),
];

/// One round of a decision: the choices still in the running are looked at more deeply.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// The most plays to look at.
    pub plays: usize,
    /// How close to the best a play must be. A cube decision must be within twice this of changing.
    pub within: f32,
    pub depth: Depth,
}

impl Level {
    pub(crate) fn stages(self) -> Vec<Stage> {
        let plies = |plays, within, plies| Stage { plays, within, depth: Depth::Plies(plies) };
        let rollout = |plays, within, trials, turns| Stage {
            plays,
            within,
            depth: Depth::Rollout(RolloutPlan::new(trials, Some(turns))),
        };
        match self {
            Level::Ply0 => vec![],
            Level::Ply1 => vec![plies(12, 0.16, 1)],
            Level::Ply2 => vec![plies(8, 0.12, 2)],
            Level::Ply3 => vec![plies(12, 0.16, 2), plies(4, 0.05, 3)],
            Level::App => vec![plies(8, 0.12, 2), rollout(3, 0.025, 72, 6)],
            Level::Deep => vec![plies(12, 0.16, 2), rollout(6, 0.06, 108, 8), rollout(3, 0.02, 720, 10)],
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(NAMES[*self as usize].1)
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        NAMES
            .iter()
            .find(|known| known.1 == name)
            .map(|known| known.0)
            .ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}
