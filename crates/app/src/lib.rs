//! Everything that a player does in Tawla, with no window system, clock or file of its own.
//!
//! The page sends a [`Request`] and draws the [`View`] in the [`Reply`]. It knows no rule.

mod contract;
mod host;

pub use contract::*;
pub use host::{Host, StorageError};
