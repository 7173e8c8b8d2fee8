//! The rules, tested from outside the crate.

mod boards;
mod matches;
mod notation;
mod properties;
mod reference;
mod setups;
mod stored;
mod turns;
