//! Match files and IDs, tested from outside the crate.

mod gnubg;
mod ids;
mod mat;
mod mutations;
mod round_trips;
mod samples;
mod sgf;
