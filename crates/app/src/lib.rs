//! Everything that a player does in Tawla, with no window system, clock or file of its own.
//!
//! The page sends a [`Request`] to [`App::handle`] and draws the [`View`] in the [`Reply`]. It knows
//! no rule. When the computer must think, the app hands out a [`Job`] instead, to be run anywhere
//! while it goes on serving commands. Storage, the time and randomness come from a [`Host`].

mod analysis;
mod app;
mod contract;
mod dice;
mod editor;
mod files;
mod host;
mod job;
mod practice;
mod record;
mod review;
mod situation;
mod state;
mod stats;
mod store;
mod table;

pub use app::{App, Handled};
pub use contract::*;
pub use host::{Host, StorageError};
pub use job::{Answer, Job};
