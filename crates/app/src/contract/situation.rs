use serde::{Deserialize, Serialize};
use tawla_rules::{ByPlayer, Player, Variant};

/// One moment of a game as someone describes it, which may be impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Situation {
    /// The game.
    #[cfg_attr(test, ts(type = "Variant"))]
    pub variant: Variant,
    /// As in a match's options.
    pub length: Option<u8>,
    /// As in a match's options.
    pub cafe: bool,
    /// As in a match's options.
    pub jacoby: bool,
    /// As in a match's options.
    pub passing_block: bool,
    /// The score.
    #[cfg_attr(test, ts(type = "ByPlayer<number>"))]
    pub score: ByPlayer<u32>,
    /// Whether this is the Crawford game.
    pub crawford: bool,
    /// What the cube shows.
    pub cube: u32,
    /// Null while the cube is in the centre.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub cube_owner: Option<Player>,
    /// Who is to roll or move, or has doubled.
    #[cfg_attr(test, ts(type = "Player"))]
    pub mover: Player,
    /// The mover's roll, if it has been made.
    pub dice: Option<[u8; 2]>,
    /// Whether the mover has just doubled.
    pub doubled: bool,
    /// Each side's checkers on its own places, from borne off to the bar.
    #[cfg_attr(test, ts(type = "ByPlayer<number[]>"))]
    pub checkers: ByPlayer<[u8; 26]>,
    /// The points, in its own numbers, where each side has a checker pinned.
    #[cfg_attr(test, ts(type = "ByPlayer<number[]>"))]
    pub pinned: ByPlayer<Vec<u8>>,
}

/// A situation, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PositionView {
    /// It can be sent back as it is.
    pub situation: Situation,
    /// Whether both sides travel the same way round.
    pub parallel: bool,
    /// The pip counts.
    #[cfg_attr(test, ts(type = "ByPlayer<number>"))]
    pub pips: ByPlayer<u32>,
    /// Whether its match has a cube.
    pub has_cube: bool,
    /// Why it cannot be played, if it cannot.
    pub fault: Option<Fault>,
    /// eXtreme Gammon's ID, if that can hold it.
    pub xgid: Option<String>,
    /// GNU Backgammon's ID, if that can hold it.
    pub gnubg_id: Option<String>,
}

/// A change to the editor's position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Edit {
    /// Moves one of `player`'s checkers between any two of its places. Opposing checkers in its way are
    /// borne off, unless it can pin them.
    Shift {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        from: u8,
        to: u8,
    },
    /// Bears off the top checker, of either colour, from the place that `player` calls `point`.
    Lift {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        point: u8,
    },
    /// Bears off every checker.
    Clear,
    /// Sets up a game's starting position.
    Start {
        #[cfg_attr(test, ts(type = "Variant"))]
        variant: Variant,
    },
    /// Replaces it all. A cube that its match does not have is put away.
    Set { situation: Box<Situation> },
    /// Replaces it with the XGID or GNU Backgammon ID found in `text`.
    Paste { text: String },
}

/// Why a position is impossible. Points are in the numbers of the player at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error("each side has 15 checkers, and a point holds one side's unless a lone checker is pinned")]
    Misplaced,
    #[error("all of {player:?}'s checkers are already on the board")]
    NoSpareChecker {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    #[error("this game has no bar")]
    NoBar,
    #[error("{player:?} holds six points in a row in front of every opposing checker")]
    FullBlock {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    #[error("{player:?} has moved a second checker before its first came home")]
    SecondRunner {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    #[error("{player:?} has no checker on the board")]
    NoCheckers {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    #[error("a pinned mother has already ended the game")]
    GameOver,
    #[error("a match of this game cannot have that length")]
    Length,
    #[error("the score has already won the match")]
    AlreadyWon,
    #[error("the Crawford game needs exactly one side to be one point from the match")]
    NotCrawfordScore,
    #[error("the cube cannot stand so in this game")]
    Cube,
    #[error("a die shows 1 to 6")]
    Dice,
    #[error("the player on turn may not double")]
    CannotDouble,
}
