use serde::{Deserialize, Serialize};
use tawla_rules::Player;

use super::{ResignOption, ResultView};

/// A roll being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TurnView {
    /// Who plays it.
    #[cfg_attr(test, ts(type = "Player"))]
    pub player: Player,
    /// Two dice, or four for a double, in the order that plain taps play them.
    pub dice: Vec<TurnDie>,
    /// Whether this roll is the opening throw, of which the mover threw the higher die.
    pub opening: bool,
    /// The steps made so far.
    pub played: Vec<Hop>,
    /// Every place where the mover has a checker, from the back. It is empty unless a person is to
    /// move and has a die left.
    pub sources: Vec<Source>,
}

/// One die of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TurnDie {
    /// From 1 to 6.
    pub face: u8,
    /// Whether it has been played.
    pub used: bool,
    /// Whether it is left over and no legal play can use it.
    pub blocked: bool,
}

/// One checker moved by one die, in the mover's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hop {
    /// Where it starts; 25 is the bar.
    pub from: u8,
    /// Where it lands; 0 is borne off.
    pub to: u8,
    /// The die used.
    pub die: u8,
    /// Whether it sends an opposing checker to the bar.
    pub hits: bool,
    /// Whether it pins an opposing checker.
    pub pins: bool,
}

/// What the checkers on one place can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Source {
    /// The place, in the mover's numbers.
    pub from: u8,
    /// What a plain tap plays: the first die in order that can move it. Null if none can.
    pub tap: Option<Hop>,
    /// The destinations to light, over one die or several, nearest first.
    pub targets: Vec<Target>,
    /// The destinations that the dice reach but the rules refuse. When `tap` is null, the first
    /// one's reason is the line to show for a tap on the checker.
    pub dimmed: Vec<Dimmed>,
}

/// A lit destination.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Target {
    /// The place, in the mover's numbers.
    pub to: u8,
    /// The ways there. There is more than one only when they differ in what they hit, and then the
    /// player chooses.
    pub routes: Vec<Vec<Hop>>,
}

/// A refused destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Dimmed {
    /// The place, in the mover's numbers.
    pub to: u8,
    /// Why.
    pub reason: Reason,
}

/// Why a step may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// That die is not left to play.
    NoSuchDie,
    /// The mover has no checker there.
    NoChecker,
    /// A checker on the bar must enter first.
    BarFirst,
    /// The checker is pinned.
    Pinned,
    /// Only one checker may leave the head in a turn.
    HeadRule,
    /// The first checker moves alone until it is home.
    LoneRunner,
    /// The point is closed.
    Closed,
    /// Bearing off needs every checker at home.
    NotAllHome,
    /// A side with a pinned checker cannot bear off.
    PinnedAtHome,
    /// A larger die bears off from the highest point only.
    HigherChecker,
    /// Six points in a row may not be held in front of every opposing checker.
    FullBlock,
    /// It would leave a die unplayed that can be played.
    WastesDie {
        /// That die.
        die: u8,
    },
    /// Only one die can be played, so it must be the larger.
    LargerDie {
        /// The larger die.
        die: u8,
    },
}

/// A whole turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LastPlay {
    /// Who played it.
    #[cfg_attr(test, ts(type = "Player"))]
    pub player: Player,
    /// The roll.
    pub dice: [u8; 2],
    /// The real steps, in order. None, if there was no legal move.
    pub hops: Vec<Hop>,
    /// As players write it, in the mover's numbers: `bar/22 24/18*`.
    pub notation: String,
}

/// One line of the move list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum MoveEntry {
    /// The notation is empty when there was no legal move.
    Play {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        dice: [u8; 2],
        notation: String,
    },
    Double {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        value: u32,
    },
    Take {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    Drop {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    /// A resignation that was accepted.
    Resign {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        points: u32,
    },
}

/// Something that a command made happen, to animate, sound and announce.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Event {
    /// The opening throw. Equal faces are a tie.
    Opened {
        white: u8,
        black: u8,
    },
    Rolled {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        dice: [u8; 2],
    },
    Moved {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        hops: Vec<Hop>,
    },
    /// The hop is as it was played: run it backwards.
    Undone {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        hop: Hop,
    },
    Passed {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    Doubled {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        value: u32,
    },
    Took {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    Dropped {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    ResignationOffered {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
        offer: ResignOption,
    },
    /// The player is the one who declined.
    ResignationDeclined {
        #[cfg_attr(test, ts(type = "Player"))]
        player: Player,
    },
    GameEnded {
        result: ResultView,
    },
}
