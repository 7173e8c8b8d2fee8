use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::search::{Depth, Samples};

/// How deeply to think. Plies are counted as GNU Backgammon counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    /// What the strongest opponent uses: two plies, then short trials of close decisions.
    #[serde(rename = "app")]
    App,
    /// The strongest analysis short of a full rollout: more and longer trials than [`Level::App`].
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
    /// The level that a play has had once it is through this.
    pub level: Level,
}

/// The most work for one decision of [`Level::App`], in plays scouted: under a second in a slow phone's browser.
const APP_BUDGET: u64 = 780_000;

impl Level {
    /// A stage looks at only as many plays as keep the decision within this much work, and at one more if that
    /// one was asked about.
    pub(crate) fn budget(self) -> u64 {
        if self == Level::App { APP_BUDGET } else { u64::MAX }
    }

    pub(crate) fn stages(self) -> Vec<Stage> {
        // For each depth in turn, the most plays and how close they must be. Then the length of the
        // short trials, and the same for each of their rounds, with its trials.
        let (plies, turns, rounds): (&[_], _, &[_]) = match self {
            Level::Ply0 => (&[], 0, &[]),
            Level::Ply1 => (&[(6, 0.09)], 0, &[]),
            Level::Ply2 => (&[(8, 0.12), (4, 0.026)], 0, &[]),
            Level::Ply3 => (&[(16, 0.2), (8, 0.1), (4, 0.04)], 0, &[]),
            Level::App => (&[(12, 0.16), (5, 0.05)], 6, &[(3, 0.022, 36), (2, 0.013, 36), (2, 0.008, 36)]),
            Level::Deep => (
                &[(16, 0.2), (8, 0.08)],
                12,
                &[(6, 0.04, 72), (4, 0.022, 144), (3, 0.013, 216), (2, 0.007, 288)],
            ),
        };
        let searches = plies.iter().zip(1..).map(|(&(plays, within), plies)| Stage {
            plays,
            within,
            depth: Depth::Plies(plies),
            level: NAMES[usize::from(plies)].0,
        });
        let trials = rounds.iter().zip(0..).map(|(&(plays, within, trials), seed)| Stage {
            plays,
            within,
            depth: Depth::Samples(Samples { rounds: trials / 36, turns, seed }),
            level: self,
        });
        searches.chain(trials).collect()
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
