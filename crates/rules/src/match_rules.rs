use serde::{Deserialize, Serialize};

use crate::{ByPlayer, CHECKERS, Cube, Dice, Player, Position, Scoring, Variant};

/// What the players agree on before a match. [`Match::new`](crate::Match::new) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchRules {
    /// The game.
    pub variant: Variant,
    /// The points that win the match, or `None` for open-ended money play.
    pub length: Option<u8>,
    /// Café rules: no cube, no triple win, the winner of the opening throw rolls afresh, and the
    /// winner of a game starts the next. Some games always have them; see [`MatchRules::is_cafe`].
    pub cafe: bool,
    /// In money play with a cube, gammons count only once the cube has been turned.
    pub jacoby: bool,
    /// The Crawford rule. Only matches recorded elsewhere go without it.
    pub crawford: bool,
    /// See [`Position::with_passing_block`].
    pub passing_block: bool,
}

impl MatchRules {
    /// The rules by the book, with every option off.
    pub fn new(variant: Variant, length: Option<u8>) -> MatchRules {
        MatchRules { variant, length, cafe: false, jacoby: false, crawford: true, passing_block: false }
    }

    /// Whether café rules hold, by choice or because the game always has them.
    pub fn is_cafe(&self) -> bool {
        self.cafe || self.variant.description().always_cafe
    }

    /// Whether the match has a cube at all.
    pub fn has_cube(&self) -> bool {
        !self.is_cafe() && self.length != Some(1)
    }

    /// Whether the Jacoby rule is chosen and can apply.
    pub fn has_jacoby(&self) -> bool {
        self.jacoby && self.length.is_none() && self.has_cube()
    }

    /// The largest result of a game, before the cube.
    pub fn largest_result(&self) -> u8 {
        match self.variant.description().scoring {
            Scoring::Backgammon if !self.is_cafe() => 3,
            Scoring::Backgammon | Scoring::Mars => 2,
            Scoring::Margin => CHECKERS,
        }
    }

    /// What `result` scores with this cube. Every point of every match comes from here.
    pub fn points(&self, result: u8, cube: Cube) -> u32 {
        let largest = if self.has_jacoby() && cube.owner.is_none() { 1 } else { self.largest_result() };
        u32::from(result.min(largest)) * cube.value.get()
    }
}

/// Where a match begins when it is not at 0–0 with the checkers in their starting places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchStart {
    /// The score so far.
    pub score: ByPlayer<u32>,
    /// Whether the first game is the Crawford game. If not, and a side needs one point, that game is past.
    pub crawford: bool,
    /// The cube in the first game.
    pub cube: Cube,
    /// The player on turn and the board from that side, or `None` to begin with the opening throw.
    pub board: Option<(Player, Position)>,
    /// The dice, if that player has rolled.
    pub dice: Option<Dice>,
}

impl Default for MatchStart {
    fn default() -> MatchStart {
        MatchStart {
            score: ByPlayer::default(),
            crawford: false,
            cube: Cube::CENTRED,
            board: None,
            dice: None,
        }
    }
}

/// Why a match cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum InvalidMatch {
    #[error("a match of this game is to between 1 and {longest} points, not {length}")]
    Length { length: u8, longest: u8 },
    #[error("the score has already won the match")]
    AlreadyWon,
    #[error("the Crawford game needs exactly one side to be one point from the match")]
    NotCrawfordScore,
    #[error("the cube cannot have been turned in this game")]
    CubeTurned,
    #[error("the position belongs to another game")]
    OtherVariant,
    #[error("the game is already over in that position")]
    GameOver,
    #[error("dice need a position and a player on turn")]
    DiceWithoutBoard,
}

impl MatchStart {
    pub(crate) fn check(&self, rules: &MatchRules) -> Result<(), InvalidMatch> {
        let mut at_match_point = 0;
        if let Some(length) = rules.length {
            let longest = rules.variant.description().longest_match;
            if !(1..=longest).contains(&length) {
                return Err(InvalidMatch::Length { length, longest });
            }
            if self.score.white.max(self.score.black) >= length.into() {
                return Err(InvalidMatch::AlreadyWon);
            }
            at_match_point = Player::BOTH.iter().filter(|&&p| self.score[p] + 1 == u32::from(length)).count();
        }
        if self.crawford && at_match_point != 1 {
            return Err(InvalidMatch::NotCrawfordScore);
        }
        if self.cube != Cube::CENTRED && (self.crawford || !rules.has_cube()) {
            return Err(InvalidMatch::CubeTurned);
        }
        match self.board {
            Some((_, position)) if position.variant() != rules.variant => Err(InvalidMatch::OtherVariant),
            Some((_, position)) if position.outcome().is_some() => Err(InvalidMatch::GameOver),
            None if self.dice.is_some() => Err(InvalidMatch::DiceWithoutBoard),
            _ => Ok(()),
        }
    }
}
