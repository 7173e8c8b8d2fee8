//! The app, driven through its commands as the page drives it.

mod backups;
mod coaching;
mod computer;
mod device;
mod dice;
mod driver;
mod editor;
mod helping;
mod library;
mod matches;
mod moves;
mod practice;
mod random_play;
mod saving;
