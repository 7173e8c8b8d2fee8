use serde::{Deserialize, Serialize};
use tawla_engine::Strength;
use tawla_rules::{ByPlayer, Player, Variant};

/// What the player chooses before a match. An option that the game does not have is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MatchOptions {
    /// The game.
    #[cfg_attr(test, ts(type = "Variant"))]
    pub variant: Variant,
    /// The computer's level, or null for two people on one device.
    #[cfg_attr(test, ts(type = "Strength | null"))]
    pub computer: Option<Strength>,
    /// The colour of the player who holds the device. The board is drawn from this side.
    #[cfg_attr(test, ts(type = "Player"))]
    pub colour: Player,
    /// At most 40 characters each. The page words an empty one itself.
    #[cfg_attr(test, ts(type = "ByPlayer<string>"))]
    pub names: ByPlayer<String>,
    /// The points that win the match, or null for open-ended money play.
    pub length: Option<u8>,
    /// Café rules: no cube, no triple win, and the winner of a game starts the next.
    pub cafe: bool,
    /// In money play, gammons count only once the cube has been turned.
    pub jacoby: bool,
    /// Nardy's house rule: a full block may stand in passing.
    pub passing_block: bool,
    /// Both sides' rolls are thrown on a real table and entered by hand.
    pub real_dice: bool,
}
