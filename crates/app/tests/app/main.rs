//! The app, driven through its commands as the page drives it.

mod computer;
mod device;
mod dice;
mod driver;
mod matches;
mod moves;
mod random_play;
mod saving;
