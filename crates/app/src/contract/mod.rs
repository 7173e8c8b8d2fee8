//! What crosses between the page and the app. `ui/src/bindings` is generated from these types.
//!
//! A point is always in the numbers of the player who moves: 24 down to 1, with 25 for the bar and
//! 0 for borne off. [`PointView::number`] says where each player's numbers lie on the board.

#[cfg(test)]
mod bindings;
mod coaching;
mod command;
mod error;
mod game;
mod moves;
mod options;
mod reply;
mod settings;
mod situation;
mod stats;
mod study;
mod view;

pub use coaching::{Analysis, Candidate, Choice, CoachCommand, Depth, Judged, PuzzleId};
pub use command::{Command, Request, StepInput};
pub use error::Error;
pub use game::{
    Auto, Board, Controls, CubeView, DiceSeal, Ending, GameView, Phase, PointView, ResignOption, ResultKind,
    ResultView, SideView,
};
pub use moves::{Dimmed, Event, Hop, LastPlay, MoveEntry, Reason, Source, Target, TurnDie, TurnView};
pub use options::MatchOptions;
pub use reply::{DiceReport, Reply, Report, RollCounts, SealCheck};
pub use settings::{Digits, Direction, Language, Settings, Speed, Theme};
pub use situation::{Edit, Fault, PositionView, Situation};
pub use stats::{StatsRow, Tally};
pub use study::{Frame, Origin, Puzzle, Rated, ReviewView, Summary};
pub use view::{GameEntry, MatchInProgress, Notice, View};
