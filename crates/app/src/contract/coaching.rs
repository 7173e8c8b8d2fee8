use serde::{Deserialize, Serialize};
use tawla_coach::{CubeAdvice, CubeChoice, Judgement, PlayOption, Reason as Why};
use tawla_engine::Strength;
use tawla_formats::Format;
use tawla_rules::{Player, Variant};

use super::{Edit, Hop, Situation, StepInput};

/// What the player asks of the coach. Those that think answer once they have, and other commands are
/// served meanwhile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum CoachCommand {
    /// Thinks ahead about the player's decision in the current match, and reports nothing.
    Prepare,
    /// Reports the `analysis` of that decision, and marks the match as played with help.
    Hint,
    /// Reports the tutor's `warning` about a choice for that decision, which is not carried out. It
    /// marks the match as played with help.
    Check { choice: Choice },
    /// Reports the `analysis` of any position. A play given as `played` is always among its plays.
    Analyse { situation: Situation, depth: Depth, played: Option<Vec<StepInput>> },
    /// Ends the coach's thinking as `cancelled`.
    Stop,
    /// Starts a match from a position, as `new_match` does. It is not counted in the stats.
    PlayOn {
        situation: Situation,
        #[cfg_attr(test, ts(type = "Strength | null"))]
        computer: Option<Strength>,
        #[cfg_attr(test, ts(type = "Player"))]
        colour: Player,
        abandon: bool,
    },
    /// Changes the editor's position, which is kept, and reports it. With no edit it only reports.
    Edit { edit: Option<Edit> },

    /// Reports the `library`, newest first: from its start, or from an earlier report's `more`.
    List { before: Option<u32> },
    /// Removes a match, with its review and its puzzles.
    Delete { id: u32 },
    /// Adds a match file, given in base 64, to the library, and reports its `review`, not yet begun.
    Import { bytes: String },
    /// Reports a match as a `file`.
    Export { id: u32, format: Format },
    /// Reports a match's `review` as it stands. The match may be in progress.
    Review { id: u32 },
    /// Reviews a few more turns, keeps them, and reports the `review`.
    ReviewMore { id: u32 },
    /// Says which side of a match is the player's own, for progress and practice. Reports the `review`.
    Claim {
        id: u32,
        #[cfg_attr(test, ts(type = "Player | null"))]
        side: Option<Player>,
    },
    /// Reports the `moment` before one of a review's frames.
    Look { id: u32, action: usize },

    /// Reports the player's `progress` in one game.
    Progress {
        #[cfg_attr(test, ts(type = "Variant"))]
        variant: Variant,
    },
    /// Reports the next `puzzle`.
    Practice,
    /// Reports the `moment` in a position after some steps of its roll, perhaps with the dice swapped.
    /// Nothing is kept.
    Try { situation: Situation, steps: Vec<StepInput>, swapped: bool },
    /// Answers a puzzle, which sets when it comes back, and reports it as `graded`.
    Solve { puzzle: PuzzleId, choice: Choice },

    /// Reports everything that is stored as one `file`, without the seeds that are still secret.
    BackUp,
    /// Takes in a backup's text, and reports what was `restored`.
    Restore { text: String },
}

/// What a player decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Choice {
    Play { steps: Vec<StepInput> },
    Cube { choice: CubeChoice },
}

/// How hard to look at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Depth {
    /// Two plies, as in a hint or a review.
    Quick,
    /// The engine's `deep` level.
    Deep,
    /// The leading plays are played out to the end. A cube decision is looked at as with `deep`.
    Rollout,
}

/// The coach's opinion of a decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Analysis {
    /// A roll is to be played.
    Plays {
        /// The leading plays, best first.
        plays: Vec<Candidate>,
    },
    /// A player may double, or has been doubled.
    Cube {
        /// From the doubler's side in both cases.
        cube: CubeAdvice,
        /// The right choice for whoever is to act.
        best: CubeChoice,
    },
    /// There is nothing to decide.
    Chances {
        /// Those of the player on turn.
        odds: tawla_coach::Odds,
    },
}

/// One of the leading plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Candidate {
    /// The play, and what it is worth.
    pub play: PlayOption,
    /// Its steps, to draw.
    pub hops: Vec<Hop>,
    /// The equity that it gives up against the best.
    pub loss: f32,
    /// Why the best play is better than this one. For the best, why it beats the second.
    pub reasons: Vec<Why>,
    /// Whether it is the play that was asked about.
    pub played: bool,
    /// The standard error of its equity, after a rollout.
    pub error: Option<f32>,
}

/// A judgement, with its plays ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Judged {
    /// What was chosen, and what was best.
    pub judgement: Judgement,
    /// The steps of the play made.
    pub played: Vec<Hop>,
    /// The steps of the better play, if there is one.
    pub better: Vec<Hop>,
}

/// Names a puzzle by where it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleId {
    /// The match.
    pub id: u32,
    /// The blunder's place among its actions.
    pub action: usize,
}
