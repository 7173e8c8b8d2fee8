use serde::{Deserialize, Serialize};
use tawla_rules::Variant;

use super::{CoachCommand, MatchOptions, Settings};

/// A command, and the view that it was given in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    /// The `revision` of the view on screen. A command that changes a match is refused as `stale`
    /// unless this is the current one, so a repeated tap does nothing. Other commands ignore it.
    pub revision: u32,
    /// What to do.
    pub command: Command,
}

/// Something that the player, or the page on the player's behalf, asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Changes nothing, and answers with the view. The page can rebuild itself from it at any moment.
    View,
    /// Starts a match, and makes its game the current one.
    NewMatch {
        /// What to play.
        options: MatchOptions,
        /// Whether the player has agreed to abandon that game's match in progress. Without it, such
        /// a match gives `match_in_progress`.
        abandon: bool,
    },
    /// Starts the current match again, once it is over.
    Rematch,
    /// Makes another game's match the current one.
    Resume {
        /// The game.
        #[cfg_attr(test, ts(type = "Variant"))]
        variant: Variant,
    },
    /// Ends the current match where it stands, which reveals its dice seed. Money play ends this way.
    Abandon,
    /// Mixes the player's own words into the dice, before the seed's first roll.
    SetPhrase {
        /// At most 200 characters. Spaces at either end are dropped.
        phrase: String,
    },
    /// Rolls, or makes the opening throw.
    Roll,
    /// Gives the roll of real dice, for either side.
    EnterDice {
        /// The two faces. In the opening throw, White's comes first.
        dice: [u8; 2],
    },
    /// Moves a checker. It is all played or all refused.
    Move {
        /// One of a target's `routes`, or a source's `tap`.
        steps: Vec<StepInput>,
    },
    /// Changes which die a plain tap plays first.
    SwapDice,
    /// Takes back the turn's last step.
    Undo,
    /// Ends the turn.
    Confirm,
    /// Offers a double.
    Double,
    /// Takes the double.
    Take,
    /// Drops the double.
    Drop,
    /// Offers to give up the game.
    Resign {
        /// The `result` of one of the view's resign options.
        result: u8,
    },
    /// Accepts the other side's resignation.
    Accept,
    /// Declines the other side's resignation.
    Decline,
    /// Sets up the match's next game.
    NextGame,
    /// Does the one thing that the view's `auto` names. The page sends it after a pause long enough
    /// to follow. When the computer must think, the reply comes once it has; other commands are
    /// served meanwhile, and if one changes the match, this one ends as `cancelled`.
    Advance,
    /// Ends all thinking as `cancelled`. The page sends it when it is hidden.
    StopThinking,
    /// Reports the winning chances of the player who must take or drop.
    Chances,
    /// Reports on a match's dice.
    CheckDice {
        /// The `id` of a match, in progress or past.
        id: u32,
    },
    /// Replaces the settings.
    SetSettings {
        /// All of them.
        settings: Settings,
    },
    /// Clears the stats. The page asks first.
    ResetStats,
    /// Clears the notices that the player has read. A failing write stays until one succeeds.
    DismissNotices,
    /// Tries again after a failed write. Every change does so too.
    RetrySave,
    /// Asks something of the coach.
    Coach {
        /// What.
        command: CoachCommand,
    },
}

/// One checker moved by one die. A `Hop` can be sent as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepInput {
    /// Where the checker stands, in the mover's numbers.
    pub from: u8,
    /// The die that it uses.
    pub die: u8,
}
