//! What a .mat or .sgf file says, before the rules have seen it.

use tawla_rules::{ByPlayer, Cube, Dice, Player, Position};

use crate::moves::Hop;

pub(crate) struct Transcript<'a> {
    pub names: ByPlayer<String>,
    pub date: Option<String>,
    pub event: Option<String>,
    /// 0 for money play, with the line that gives it.
    pub length: (u32, usize),
    pub crawford_rule: bool,
    /// Whether the Crawford game was over before the first game here.
    pub post_crawford: bool,
    pub jacoby: bool,
    /// The first game's cube.
    pub cube: Cube,
    /// The first game's board, if it was set up, from the side of the player on turn.
    pub board: Option<(Player, Position)>,
    pub games: Vec<Game<'a>>,
}

#[derive(Default)]
pub(crate) struct Game<'a> {
    pub line: usize,
    pub score: Option<ByPlayer<u32>>,
    pub entries: Vec<Entry<'a>>,
    pub claim: Option<Claim>,
}

pub(crate) struct Entry<'a> {
    pub line: usize,
    pub text: &'a str,
    /// `None` where the file leaves it to the order of play.
    pub player: Option<Player>,
    pub deed: Deed,
}

pub(crate) enum Deed {
    /// No hops: there was no legal move, or the roll was never played.
    Roll(Dice, Vec<Hop>),
    /// With the value offered, if it is given.
    Double(Option<u32>),
    Take,
    Drop,
}

/// A game's result as the file states it.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub line: usize,
    pub winner: Option<Player>,
    pub points: Option<u32>,
    /// Whether it says that the match is won too.
    pub ends_match: bool,
}
