//! Games against itself, turned into samples.
//!
//! A position's target is the mean, over all 21 rolls, of the net's value after the best play, plus a
//! share of how far the net proved wrong further along the game. That is TD(λ) with the luck of the
//! dice taken out.

use rand::{RngExt, seq::IndexedRandom};
use tawla_engine::lab::{Aim, Estimate, Evaluator, MoneyEquities, Odds, Shortlist};
use tawla_rules::{Dice, Position, Variant};

use crate::{
    contest::{Contest, ENTRANTS},
    random::{Random, bell, roll},
    sample::{Sample, worth},
};

/// A game that nobody can finish is left after this many turns.
pub const LONGEST_GAME: usize = 1000;
/// After a play within this of the best, the net is likely to prove wrong much as it would have after
/// the best, so the rest of the game still bears on the position before.
const NEARLY_BEST: f32 = 0.06;
const SHORTLIST: Shortlist = Shortlist { plays: 4, within: 2.2 };
/// How many of a turn's options are drawn at random, to show the scout what it overlooks.
const WILD_CARDS: usize = 2;
/// How often a turn is played with how much noise, so that the net also learns the plays it rejects.
const CURIOSITY: [(f64, f32); 2] = [(0.02, 0.3), (0.3, 0.05)];
/// The share of games that open with some reckless turns by one side. They lead to back games,
/// containment and closed boards, which sound play seldom reaches.
const RECKLESS_GAMES: f64 = 0.1;
const RECKLESS_NOISE: f32 = 0.5;
/// The chance at each turn of leaving a game that is a pure race, and one that a side will very likely
/// win. Those are quickly learnt, and the time is better spent on games that are still in doubt.
const LEAVE_RACE: f64 = 0.06;
const LEAVE_LOPSIDED: f64 = 0.025;

/// Which rolls a target looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backup {
    /// The one that came up: noisy but cheap, and enough for a net that knows nothing yet.
    Sampled,
    /// All 21.
    Exact,
}

/// What some games have to teach.
#[derive(Default)]
pub struct Lessons {
    pub main: Vec<Sample>,
    pub scout: Vec<Contest>,
    /// The sum of the squared gaps between the net's equities and their targets.
    pub squared_error: f64,
}

impl Lessons {
    pub fn join(mut self, other: Lessons) -> Lessons {
        self.main.extend(other.main);
        self.scout.extend(other.scout);
        self.squared_error += other.squared_error;
        self
    }
}

/// Everything that the net predicts.
#[derive(Clone, Copy, Default)]
struct Value {
    odds: Odds,
    cube: MoneyEquities,
}

impl Value {
    fn of(estimate: &Estimate, variant: Variant) -> Value {
        let (odds, points) = (estimate.odds, Odds::points(variant));
        let cube = estimate.terms.map_or_else(
            || MoneyEquities::finished(odds.equity(points)),
            |terms| MoneyEquities::without_doubling(odds, terms, points),
        );
        Value { odds, cube }
    }

    /// The value to the side that has just moved.
    fn handed_back(self) -> Value {
        Value { odds: self.odds.flipped(), cube: self.cube.handed_back() }
    }

    fn plus(self, factor: f32, other: Value) -> Value {
        let cube = std::array::from_fn(|place| self.cube.0[place] + factor * other.cube.0[place]);
        Value { odds: self.odds + other.odds * factor, cube: MoneyEquities(cube) }
    }
}

struct Visit {
    position: Position,
    own: Value,
    backed_up: Value,
    /// Whether the game went on with nearly the best play, so that what followed bears on this position.
    followed: bool,
}

fn chance_of_leaving(position: &Position, estimate: &Estimate) -> f64 {
    let (wins, losses) = estimate.odds.halves();
    match wins.max(losses) {
        _ if !position.has_contact() => LEAVE_RACE,
        0.9.. => LEAVE_LOPSIDED,
        _ => 0.0,
    }
}

pub struct SelfPlay<'a> {
    evaluator: Evaluator<'a>,
    variant: Variant,
    aim: Aim,
    /// The positions that the opponent may face after this turn, with their equities for the mover.
    options: Vec<(Position, Estimate, f32)>,
}

impl<'a> SelfPlay<'a> {
    pub fn new(evaluator: Evaluator<'a>, variant: Variant) -> SelfPlay<'a> {
        SelfPlay { aim: evaluator.aim(worth(variant)), evaluator, variant, options: Vec::new() }
    }

    pub fn game(&mut self, backup: Backup, lambda: f32, random: &mut Random) -> Lessons {
        let mut lessons = Lessons::default();
        let mut visits = Vec::new();
        let mut position = Position::start(self.variant);
        let mut estimate = self.evaluator.estimate(&position);
        let reckless_until = if random.random_bool(RECKLESS_GAMES) { random.random_range(6..40) } else { 0 };

        while position.outcome().is_none() && visits.len() < LONGEST_GAME {
            let dice = roll(random);
            self.list_options(&position, dice, backup, random);
            lessons.scout.extend(self.contest(random));
            let reckless = visits.len() < reckless_until && (reckless_until - visits.len()).is_multiple_of(2);
            let curiosity = CURIOSITY.iter().find(|(often, _)| random.random_bool(*often));
            let noise = if reckless { RECKLESS_NOISE } else { curiosity.map_or(0.0, |&(_, noise)| noise) };
            let chosen = self.choose(noise, random);

            let best = Value::of(&self.options[0].1, self.variant).handed_back();
            let backed_up = if backup == Backup::Exact { self.back_up(&position, dice, best) } else { best };
            visits.push(Visit {
                position,
                own: Value::of(&estimate, self.variant),
                backed_up,
                followed: self.options[0].2 - self.options[chosen].2 <= NEARLY_BEST,
            });
            (position, estimate, _) = self.options[chosen];
            if backup == Backup::Exact && random.random_bool(chance_of_leaving(&position, &estimate)) {
                break;
            }
        }

        let mut surprise = Value::default();
        for visit in visits.iter().rev() {
            let target = visit.backed_up.plus(if visit.followed { lambda } else { 0.0 }, surprise);
            surprise = target.handed_back().plus(-1.0, visit.own.handed_back());
            lessons.squared_error +=
                f64::from((target.odds - visit.own.odds).equity(worth(self.variant))).powi(2);
            let sample = Sample::new(visit.position, target.odds, target.cube);
            lessons.main.push(if backup == Backup::Exact { sample } else { sample.heeded_in_full() });
        }
        lessons
    }

    /// Lists the scout's favourite plays of `dice` and a few others, best first, or the pass. Until the
    /// backups are exact the scout knows too little, and every play is listed.
    fn list_options(&mut self, position: &Position, dice: Dice, backup: Backup, random: &mut Random) {
        let (plays, scores) = self.evaluator.scouted(position, dice, &self.aim);
        let mut reached: Vec<_> =
            plays.iter().map(|play| *play.position()).zip(scores.iter().copied()).collect();
        if reached.len() > ENTRANTS && backup == Backup::Exact {
            let favourites = ENTRANTS - WILD_CARDS;
            reached
                .select_nth_unstable_by_key(favourites, |(after, score)| (after.outcome().is_none(), -score));
            for place in favourites..ENTRANTS {
                let drawn = random.random_range(place..reached.len());
                reached.swap(place, drawn);
            }
            reached.truncate(ENTRANTS);
        } else if reached.is_empty() {
            reached.push((*position, 0));
        }
        self.options.clear();
        for next in reached.iter().map(|(after, _)| after.flipped()) {
            let estimate = self.evaluator.estimate(&next);
            self.options.push((next, estimate, -estimate.odds.equity(worth(self.variant))));
        }
        self.options.sort_by(|a, b| b.2.total_cmp(&a.2));
    }

    fn choose(&self, noise: f32, random: &mut Random) -> usize {
        if noise == 0.0 {
            return 0;
        }
        let scores = self.options.iter().map(|option| option.2 + noise * bell(random));
        scores.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    /// The best option and some others, for the scout to rank.
    fn contest(&self, random: &mut Random) -> Option<Contest> {
        let (best, others) = self.options.split_first().filter(|(_, others)| !others.is_empty())?;
        let entrants: Vec<_> = [best].into_iter().chain(others.sample(random, ENTRANTS - 1)).collect();
        Some(Contest::new(self.variant, entrants.into_iter().map(|option| (option.0, option.1.odds)), random))
    }

    /// The mean value after the best play of each roll. That of `rolled` is known already.
    fn back_up(&mut self, position: &Position, rolled: Dice, after_rolled: Value) -> Value {
        let worth = worth(self.variant);
        Dice::ALL.into_iter().fold(Value::default(), |mean, dice| {
            let after = if dice.index() == rolled.index() {
                after_rolled
            } else {
                let (_, best) = self
                    .evaluator
                    .reply(position, dice, (&self.aim, SHORTLIST), |next| next.odds.equity(worth));
                Value::of(&best, self.variant).handed_back()
            };
            mean.plus(f32::from(dice.ways()) / 36.0, after)
        })
    }
}
