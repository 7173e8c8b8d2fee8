use serde::{Deserialize, Serialize};
use tawla_engine::Strength;
use tawla_formats::GameSummary;
use tawla_rules::{Action, ByPlayer, Dice, Match, MatchRules, MatchStart, Phase, Player, Scoring, Variant};

use crate::{
    DiceReport, Error, Host, MatchOptions, Origin, RollCounts, SealCheck, Situation, Summary,
    dice::{Seed, faces},
    files::Heading,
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
    #[serde(default)]
    pub origin: Origin,
    /// Whether a hint or the tutor has been used.
    #[serde(default)]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<Heading>,
}

/// A seed, and the run of rolls that it fixes. Only the last of a match in progress is secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seal {
    /// The run starts at this index of the actions, and ends where the next one starts.
    pub from: usize,
    pub commitment: String,
    pub phrase: String,
    /// `None` if it was still secret when the match left its device in a backup.
    pub seed: Option<Seed>,
}

impl Seal {
    fn new(from: usize, entropy: Option<[u8; 32]>) -> Result<Seal, Error> {
        let seed = Seed::new(entropy.ok_or(Error::NoEntropy)?);
        Ok(Seal { from, commitment: seed.commitment(), phrase: String::new(), seed: Some(seed) })
    }
}

impl Record {
    /// A match at 0–0, with no seal yet.
    pub fn new(id: u32, options: MatchOptions, began: u64) -> Record {
        let (start, seals, actions, origin, helped, heading) = Default::default();
        Record {
            id,
            options,
            start,
            games_before: 0,
            began,
            ended: None,
            seals,
            actions,
            origin,
            helped,
            heading,
        }
    }

    /// A match for two people that has just reached `situation`, with no id and no seal.
    pub fn at(situation: &Situation) -> Result<Record, Error> {
        situation.state()?;
        let (start, actions) = situation.start()?;
        Ok(Record { start, actions, origin: Origin::SetUp, ..Record::new(0, situation.options(), 0) })
    }

    pub fn rules(&self) -> MatchRules {
        let mut rules = self.options.rules();
        rules.crawford = self.heading.as_ref().is_none_or(|heading| heading.crawford);
        rules
    }

    /// Its line in the library, before any review.
    pub fn summary(&self) -> Result<Summary, Error> {
        let games = self.to_file().games().map_err(unreadable)?;
        let score = games.last().map_or(self.start.score, GameSummary::score_after);
        let has_won =
            |&player: &Player| self.options.length.is_some_and(|length| score[player] >= length.into());
        Ok(Summary {
            id: self.id,
            options: self.options.clone(),
            began: self.began,
            ended: self.ended,
            games: games.len() as u32,
            score,
            winner: Player::BOTH.into_iter().find(has_won),
            origin: self.origin,
            date: self.heading.as_ref().and_then(|heading| heading.date.clone()),
            helped: self.helped,
            reviewed: false,
            pr: None,
        })
    }

    /// Drops the seed of the rolls to come. A seal under which nothing was rolled goes with it.
    pub fn forget_secret(&mut self) {
        if self.ended.is_some() {
            return;
        }
        if self.takes_phrase() {
            self.seals.pop();
        } else if let Some(seal) = self.seals.last_mut() {
            seal.seed = None;
        }
    }

    /// Commits to a new seed for the rolls to come, unless the dice are real.
    pub fn seal(&mut self, host: &mut impl Host) -> Result<(), Error> {
        if !self.options.real_dice {
            self.seals.push(Seal::new(self.actions.len(), host.entropy())?);
        }
        Ok(())
    }

    /// The match before its first action.
    pub fn first_state(&self) -> Result<Match, Error> {
        Match::starting_at(self.rules(), self.start).map_err(unreadable)
    }

    /// Whether nothing would be lost with it.
    pub fn is_untouched(&self) -> bool {
        self.actions.is_empty() && self.games_before == 0
    }

    /// The roll to come, or `None` with real dice.
    pub fn next_roll(&self) -> Option<Dice> {
        let seal = self.seals.last()?;
        Some(seal.seed.as_ref()?.roll(&seal.phrase, self.rolls(self.seals.len() - 1).count() + 1))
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
            let seed = seal.seed.as_ref().filter(|_| revealed);
            SealCheck {
                commitment: seal.commitment.clone(),
                phrase: seal.phrase.clone(),
                seed: seed.map(Seed::reveal),
                rolls: self.rolls(index).map(faces).collect(),
                verified: seed.map(|seed| {
                    seed.commitment() == seal.commitment
                        && self.rolls(index).zip(1..).all(|(dice, n)| dice == seed.roll(&seal.phrase, n))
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
