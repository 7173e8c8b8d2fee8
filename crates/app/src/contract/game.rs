use serde::Serialize;
use tawla_rules::{ByPlayer, Player};

use super::{LastPlay, MatchOptions, MoveEntry, TurnView};

/// The match on the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameView {
    /// Tells this match from every other on the device.
    pub id: u32,
    /// What is being played. Against the computer, it has the colour that the player has not.
    pub options: MatchOptions,
    /// Which game of the match this is, from 1.
    pub game_number: u32,
    /// The score, with a finished game already counted.
    #[cfg_attr(test, ts(type = "ByPlayer<number>"))]
    pub score: ByPlayer<u32>,
    /// Whether this is the Crawford game.
    pub crawford: bool,
    /// The cube, or null in a match without one.
    pub cube: Option<CubeView>,
    /// The checkers, with the steps of a half-played turn already made.
    pub board: Board,
    /// What the match is waiting for.
    pub phase: Phase,
    /// Who must act, or null when it is nobody in particular.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub to_act: Option<Player>,
    /// The roll being played, by either side.
    pub turn: Option<TurnView>,
    /// The game's last whole turn, to keep marked on the board.
    pub last_play: Option<LastPlay>,
    /// What the player may do now, besides moving checkers.
    pub can: Controls,
    /// What `advance` would do. While it is not null, the page pauses and sends `advance`.
    pub auto: Option<Auto>,
    /// This game's move list.
    pub moves: Vec<MoveEntry>,
    /// What the dice to come are bound to, or null with real dice.
    pub seal: Option<DiceSeal>,
}

/// The doubling cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CubeView {
    /// From 1 to 1024.
    pub value: u32,
    /// Null while it is in the centre.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub owner: Option<Player>,
}

/// Where the checkers are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Board {
    /// The 24 points, from White's 1 to White's 24.
    pub points: Vec<PointView>,
    /// What each side has off the points.
    #[cfg_attr(test, ts(as = "super::bindings::ByPlayer<SideView>"))]
    pub sides: ByPlayer<SideView>,
}

/// One point of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PointView {
    /// Each player's number for it. Draw it at the near player's, and find a move's points by the mover's.
    #[cfg_attr(test, ts(type = "ByPlayer<number>"))]
    pub number: ByPlayer<u8>,
    /// Whose checkers stand free on it, or null if it is empty.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub owner: Option<Player>,
    /// How many checkers the owner has on it.
    pub count: u8,
    /// Whether one checker of the other colour lies pinned under them.
    pub pinned: bool,
}

/// One side's checkers off the points, and its pip count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SideView {
    /// On the bar.
    pub bar: u8,
    /// Borne off.
    pub off: u8,
    /// The pips still to go.
    pub pips: u16,
}

/// What a match is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The opening throw.
    Opening {
        /// The face that both sides have just thrown, if they tied.
        tie: Option<u8>,
    },
    /// `to_act` rolls or doubles.
    ToRoll,
    /// `to_act` plays the view's `turn`.
    ToMove,
    /// `to_act` takes or drops.
    Doubled {
        /// The cube's value after a take.
        value: u32,
        /// The points that a drop loses.
        drop_points: u32,
    },
    /// `to_act` accepts or declines the other side's resignation.
    Resigning {
        /// What is conceded.
        offer: ResignOption,
    },
    /// The game is over.
    GameOver {
        /// How it ended.
        result: ResultView,
        /// Who has won the match with it, if anyone.
        #[cfg_attr(test, ts(type = "Player | null"))]
        match_winner: Option<Player>,
    },
    /// The match was ended before anyone had won it.
    Abandoned,
}

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ResultView {
    /// Null in a draw.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub winner: Option<Player>,
    /// How it ended.
    pub ending: Ending,
    /// What the result is called.
    pub kind: ResultKind,
    /// The result before the cube: 2 for a gammon, or the margin.
    pub result: u8,
    /// What the winner scored.
    pub points: u32,
}

/// How a game came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The winner bore off the last checker.
    BorneOff,
    /// A mother was pinned; in a draw, both.
    Mother,
    /// The loser dropped a double.
    Dropped,
    /// The loser resigned.
    Resigned,
}

/// What a result is called in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum ResultKind {
    Single,
    Gammon,
    Backgammon,
    Mars,
    Margin,
    Draw,
}

/// A result that can be conceded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ResignOption {
    /// The result before the cube.
    pub result: u8,
    /// What it is called.
    pub kind: ResultKind,
    /// What the other side would score.
    pub points: u32,
}

/// Which commands the player may send now. Each field is named after its command.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Controls {
    /// Roll, or make the opening throw.
    pub roll: bool,
    /// Enter real dice, for either side.
    pub enter_dice: bool,
    /// The value that a double would offer, or null. A dead cube is not offered.
    pub double: Option<u32>,
    /// Swap the dice.
    pub swap_dice: bool,
    /// Take back a step.
    pub undo: bool,
    /// End the turn.
    pub confirm: bool,
    /// Take or drop, and ask for the chances; or accept or decline. The phase says which.
    pub answer: bool,
    /// The results that may be conceded, smallest first.
    pub resign: Vec<ResignOption>,
    /// Ask the coach for a hint: there is a choice of play, or about the cube.
    pub hint: bool,
    /// Go on to the next game.
    pub next_game: bool,
    /// Play the match again.
    pub rematch: bool,
    /// End the match.
    pub abandon: bool,
    /// Add a phrase to the dice.
    pub set_phrase: bool,
}

/// Something that happens without a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Auto {
    /// The computer takes one action: it rolls, doubles, plays, resigns or answers.
    Computer,
    /// The player's dice are rolled, or a tied opening is thrown again.
    Roll,
    /// The roll on show has no legal move, for either side. Say so, then advance.
    Pass,
    /// The player's only play is made.
    Forced,
    /// The player's bear-off is played.
    BearOff,
}

/// The promise that fixes the dice before they are rolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DiceSeal {
    /// The SHA-256 of the secret seed, in hex.
    pub commitment: String,
    /// The player's phrase, which may be empty.
    pub phrase: String,
}
