//! Tawla's engine: neural nets trained by self-play, search, cube decisions and rollouts.
//!
//! It reads no clock and no source of randomness, and starts threads only when [`Control`] allows, so it
//! runs unchanged in WebAssembly.
//!
//! ```
//! # #[cfg(feature = "embedded")] {
//! use tawla_engine::{Control, Engine, Level, Stakes};
//! use tawla_rules::{Dice, Position, Variant};
//!
//! let start = Position::start(Variant::Standard);
//! let engine = Engine::embedded(Variant::Standard);
//! let plays = engine.rank(&start, Dice::new(3, 1)?, &Stakes::CUBELESS, Level::Ply2, &Control::default())?;
//! assert_eq!(start.notation(plays[0].play.steps()), "8/5 6/5");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bearoff;
mod control;
mod cube;
mod engine;
mod estimate;
mod evaluation;
mod evaluator;
mod koks;
mod level;
mod match_equity;
mod net;
mod odds;
mod opponent;
mod race;
mod ranking;
mod report;
mod rollout;
mod search;
mod stakes;
mod strength;

pub use control::{Cancelled, Control};
pub use engine::Engine;
pub use level::{Level, UnknownLevel};
pub use net::file::WeightsError;
pub use odds::ordinary_win;
pub use race::{race_is_decided, rolls_to_finish};
pub use report::{Chances, CubeAnalysis, Evaluation, RankedPlay, Rollout};
pub use rollout::{RolloutPlan, RolloutRun};
pub use stakes::{InvalidScore, Owner, Stakes};
pub use strength::Strength;

/// Rises with each release whose engine judges differently, so that a stored review can say that it is older.
pub const VERSION: u32 = 2;

/// The engine's inner parts, for the trainer alone.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab {
    pub use crate::{
        cube::money::MoneyEquities,
        estimate::{CubeTerms, Estimate},
        evaluator::{Aim, Evaluator, Shortlist},
        net::{
            GATE_ONE, Net, OUTPUTS, Role, Runner, SUM_ONE, Shape, WEIGHT_ONE, features, file::Nets, inputs,
            kernel::Kernel, scout::scaled_for_scout,
        },
        odds::{Odds, TIERS},
    };
}
