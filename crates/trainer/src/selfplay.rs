//! Games against itself, turned into samples.
//!
//! A position's target is the mean, over all 21 rolls, of the net's value after the best play, plus a
//! share of how far the net proved wrong further along the game. That is TD(λ) with the luck of the
//! dice taken out.

use rand::RngExt;
use tawla_engine::lab::{Estimate, Evaluator, MoneyEquities, Odds, Shortlist};
use tawla_rules::{Dice, Plays, Position, Variant};

use crate::{
    random::{Random, bell, roll},
    sample::{Sample, worth},
};

/// A game that nobody can finish is left after this many turns.
pub const LONGEST_GAME: usize = 1000;
const LAMBDA: f32 = 0.8;
const SHORTLIST: Shortlist = Shortlist { plays: 5, within: 0.08 };
/// How often a turn is played with how much noise, so that the net also learns the plays it rejects.
const CURIOSITY: [(f64, f32); 2] = [(0.02, 0.3), (0.3, 0.05)];
/// The share of games that open with some reckless turns by one side. They lead to back games,
/// containment and closed boards, which sound play seldom reaches.
const RECKLESS_GAMES: f64 = 0.1;
const RECKLESS_NOISE: f32 = 0.5;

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
    pub scout: Vec<Sample>,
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
    /// Whether the game went on with the best play, so that what followed bears on this position.
    followed: bool,
}

pub struct SelfPlay<'a> {
    evaluator: Evaluator<'a>,
    variant: Variant,
    plays: Plays,
    /// The positions that the opponent may face after this turn, with their equities for the mover.
    options: Vec<(Position, Estimate, f32)>,
}

impl<'a> SelfPlay<'a> {
    pub fn new(evaluator: Evaluator<'a>, variant: Variant) -> SelfPlay<'a> {
        SelfPlay { evaluator, variant, plays: Plays::new(), options: Vec::new() }
    }

    pub fn game(&mut self, backup: Backup, random: &mut Random) -> Lessons {
        let mut lessons = Lessons::default();
        let mut visits = Vec::new();
        let mut position = Position::start(self.variant);
        let mut estimate = self.evaluator.estimate(&position);
        let reckless_until = if random.random_bool(RECKLESS_GAMES) { random.random_range(6..40) } else { 0 };

        while position.outcome().is_none() && visits.len() < LONGEST_GAME {
            let dice = roll(random);
            self.list_options(&position, dice);
            self.teach_scout(&mut lessons, random);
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
                followed: chosen == 0,
            });
            (position, estimate, _) = self.options[chosen];
        }

        let mut surprise = Value::default();
        for visit in visits.iter().rev() {
            let target = visit.backed_up.plus(if visit.followed { LAMBDA } else { 0.0 }, surprise);
            surprise = target.handed_back().plus(-1.0, visit.own.handed_back());
            lessons.squared_error +=
                f64::from((target.odds - visit.own.odds).equity(worth(self.variant))).powi(2);
            lessons.main.push(Sample::full(visit.position, target.odds, target.cube));
        }
        lessons
    }

    /// Lists every play of `dice`, best first, or the pass.
    fn list_options(&mut self, position: &Position, dice: Dice) {
        self.plays.generate(position, dice);
        self.options.clear();
        let reached =
            self.plays.iter().map(|play| play.position()).chain(self.plays.is_empty().then_some(position));
        for next in reached.map(Position::flipped) {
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

    /// The scout copies the main net on one of the leading plays and on any one.
    fn teach_scout(&self, lessons: &mut Lessons, random: &mut Random) {
        for among in [4, usize::MAX] {
            let (position, estimate, _) = self.options[random.random_range(0..self.options.len().min(among))];
            if self.options.len() > 1 && position.outcome().is_none() {
                lessons.scout.push(Sample::plain(position, estimate.odds));
            }
        }
    }

    /// The mean value after the best play of each roll. That of `rolled` is known already.
    fn back_up(&mut self, position: &Position, rolled: Dice, after_rolled: Value) -> Value {
        let worth = worth(self.variant);
        Dice::ALL.into_iter().fold(Value::default(), |mean, dice| {
            let after = if dice.index() == rolled.index() {
                after_rolled
            } else {
                let (_, best) =
                    self.evaluator.reply(position, dice, (worth, SHORTLIST), |next| next.odds.equity(worth));
                Value::of(&best, self.variant).handed_back()
            };
            mean.plus(f32::from(dice.ways()) / 36.0, after)
        })
    }
}
