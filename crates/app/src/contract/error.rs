use serde::Serialize;
use tawla_formats::{IdError, ReadError};

use super::{Fault, Reason};
use crate::StorageError;

/// Why a command was refused. Nothing has changed. The page words the `code` in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AppError"))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Error {
    #[error("the match has changed since that view was drawn")]
    Stale,
    #[error("the thinking was cancelled")]
    Cancelled,
    #[error("there is no such match")]
    NoMatch,
    #[error("this game has a match in progress")]
    MatchInProgress,
    #[error("the match is over")]
    MatchOver,
    #[error("it is the computer's turn")]
    NotYourTurn,
    #[error("that cannot be done at this point of the game")]
    WrongPhase,
    #[error("illegal move: {reason:?}")]
    IllegalMove { reason: Reason },
    #[error("a die that can be played is left")]
    UnfinishedTurn,
    #[error("there is no step to take back")]
    NothingToUndo,
    #[error("the cube may not be turned now")]
    CannotDouble,
    #[error("this game has no such result")]
    NoSuchResult,
    #[error("a die shows 1 to 6")]
    InvalidDice,
    #[error("this match takes its dice another way")]
    WrongDiceSource,
    #[error("a match of this game cannot have that length")]
    InvalidLength,
    #[error("the text is longer than {limit} characters")]
    TooLong { limit: u32 },
    #[error("a phrase can be added only before the first roll")]
    PhraseTooLate,
    #[error("the system gave no randomness for the dice")]
    NoEntropy,
    #[error("a stored match could not be read: {detail}")]
    Unreadable { detail: String },
    #[error("the computer player could not be loaded: {detail}")]
    EngineUnavailable { detail: String },
    #[error("the request is malformed: {detail}")]
    BadRequest { detail: String },
    #[error("there is nothing to decide now")]
    NothingToDecide,
    #[error("there is no such puzzle")]
    NoPuzzle,
    #[error("the position is impossible: {fault}")]
    Impossible { fault: Fault },
    #[error("{error}")]
    BadFile { error: ReadError },
    #[error("{error}")]
    BadId { error: IdError },
    #[error("that format cannot hold this match")]
    CannotExport,
    #[error("the file is {}", if *.newer { "from a newer version" } else { "not a backup, or is damaged" })]
    BadBackup { newer: bool },
    #[error("it could not be saved: {detail}")]
    NotSaved { full: bool, detail: String },
}

impl From<StorageError> for Error {
    fn from(error: StorageError) -> Error {
        Error::NotSaved { full: error == StorageError::Full, detail: error.to_string() }
    }
}
