use serde::{Deserialize, Serialize};
use tawla_engine::Strength;
use tawla_rules::{Action, ByPlayer, Dice, Match, MatchRules, MatchStart, Phase, Player, Scoring, Variant};

use crate::{
    DiceReport, Error, MatchOptions, RollCounts, SealCheck,
    dice::{Seed, faces},
};

const LONGEST_NAME: u32 = 40;
const LONGEST_PHRASE: u32 = 200;

/// A match as it is stored: what was agreed, and everything that has happened since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub id: u32,
    pub options: MatchOptions,
    pub start: MatchStart,
    /// The games of this money session that earlier records hold.
    pub games_before: u32,
    /// In seconds since 1970.
    pub began: u64,
    /// When it was won or abandoned.
    pub ended: Option<u64>,
    pub seals: Vec<Seal>,
    pub actions: Vec<Action>,
}

/// A seed, and the run of rolls that it fixes. Only the last of a match in progress is secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seal {
    /// The run starts at this index of the actions, and ends where the next one starts.
    pub from: usize,
    pub commitment: String,
    pub phrase: String,
    pub seed: Seed,
}

impl Seal {
    pub fn new(from: usize, entropy: Option<[u8; 32]>) -> Result<Seal, Error> {
        let seed = Seed::new(entropy.ok_or(Error::NoEntropy)?);
        Ok(Seal { from, commitment: seed.commitment(), phrase: String::new(), seed })
    }
}

impl Record {
    /// A match at 0–0, with no seal yet.
    pub fn new(id: u32, options: MatchOptions, began: u64) -> Record {
        let (start, seals, actions) = (MatchStart::default(), Vec::new(), Vec::new());
        Record { id, options, start, games_before: 0, began, ended: None, seals, actions }
    }

    /// The match before its first action.
    pub fn first_state(&self) -> Result<Match, Error> {
        Match::starting_at(self.options.rules(), self.start).map_err(unreadable)
    }

    /// Whether nothing would be lost with it.
    pub fn is_untouched(&self) -> bool {
        self.actions.is_empty() && self.games_before == 0
    }

    /// The roll to come, or `None` with real dice.
    pub fn next_roll(&self) -> Option<Dice> {
        let seal = self.seals.last()?;
        Some(seal.seed.roll(&seal.phrase, self.rolls(self.seals.len() - 1).count() + 1))
    }

    /// Whether the dice to come have a seed that has not yet been rolled.
    pub fn takes_phrase(&self) -> bool {
        self.seals.len().checked_sub(1).is_some_and(|last| self.rolls(last).next().is_none())
    }

    pub fn set_phrase(&mut self, phrase: &str) -> Result<(), Error> {
        let in_time = self.takes_phrase();
        let seal = self.seals.last_mut().ok_or(Error::WrongDiceSource)?;
        if !in_time {
            return Err(Error::PhraseTooLate);
        }
        seal.phrase = tidied(phrase, LONGEST_PHRASE)?;
        Ok(())
    }

    /// The rolls played under one seal.
    fn rolls(&self, seal: usize) -> impl Iterator<Item = Dice> {
        let end = self.seals.get(seal + 1).map_or(self.actions.len(), |next| next.from);
        self.actions.iter().take(end).skip(self.seals[seal].from).filter_map(|action| match *action {
            Action::Open(dice) | Action::Roll(dice) => Some(dice),
            _ => None,
        })
    }

    /// The only way by which a seed reaches the page.
    pub fn check_dice(&self) -> Result<DiceReport, Error> {
        let mut counts = ByPlayer::<RollCounts>::default();
        let mut state = self.first_state()?;
        for &action in &self.actions {
            if let (Phase::ToRoll(player), Action::Roll(dice)) = (state.phase(), action) {
                counts[player].add(dice);
            }
            state.apply(action).map_err(unreadable)?;
        }
        let check = |(index, seal): (usize, &Seal)| {
            let revealed = self.ended.is_some() || index + 1 < self.seals.len();
            SealCheck {
                commitment: seal.commitment.clone(),
                phrase: seal.phrase.clone(),
                seed: revealed.then(|| seal.seed.reveal()),
                rolls: self.rolls(index).map(faces).collect(),
                verified: revealed.then(|| {
                    seal.seed.commitment() == seal.commitment
                        && self.rolls(index).zip(1..).all(|(dice, n)| dice == seal.seed.roll(&seal.phrase, n))
                }),
            }
        };
        let seals = self.seals.iter().enumerate().map(check).collect();
        Ok(DiceReport { options: self.options.clone(), seals, counts })
    }
}

impl MatchOptions {
    /// A good first match of `variant`.
    pub fn new(variant: Variant) -> MatchOptions {
        MatchOptions {
            variant,
            computer: Some(Strength::Casual),
            colour: Player::White,
            names: ByPlayer::default(),
            length: Some(fixed_length(variant).unwrap_or(5)),
            cafe: false,
            jacoby: false,
            passing_block: false,
            real_dice: false,
        }
    }

    pub(crate) fn rules(&self) -> MatchRules {
        let mut rules = MatchRules::new(self.variant, self.length);
        rules.cafe = self.cafe;
        rules.jacoby = self.jacoby;
        rules.passing_block = self.passing_block;
        rules
    }

    /// These options as the player meant them, or why they cannot be played.
    pub(crate) fn checked(mut self) -> Result<MatchOptions, Error> {
        if self.length.is_some_and(|length| !lengths(self.variant).contains(&length)) {
            return Err(Error::InvalidLength);
        }
        self.names.white = tidied(&self.names.white, LONGEST_NAME)?;
        self.names.black = tidied(&self.names.black, LONGEST_NAME)?;
        Ok(self)
    }
}

/// The match lengths offered for `variant`.
pub(crate) fn lengths(variant: Variant) -> Vec<u8> {
    (fixed_length(variant).unwrap_or(1)..=variant.description().longest_match).collect()
}

/// A game scored by margins is always played to its own target.
fn fixed_length(variant: Variant) -> Option<u8> {
    let game = variant.description();
    (game.scoring == Scoring::Margin).then_some(game.longest_match)
}

/// One line of the player's text.
fn tidied(text: &str, limit: u32) -> Result<String, Error> {
    let text = text.trim();
    if text.chars().nth(limit as usize).is_some() {
        return Err(Error::TooLong { limit });
    }
    Ok(text.replace(char::is_control, " "))
}

pub(crate) fn unreadable(cause: impl ToString) -> Error {
    Error::Unreadable { detail: cause.to_string() }
}
