//! Games against itself, turned into samples.
//!
//! Beside the game runs its twin, which leaves it by a close play and then meets the same dice for some
//! turns. Their positions are learnt in [pairs](crate::pair).

mod record;

use rand::{RngExt, seq::IndexedRandom};
use tawla_engine::lab::{Aim, Estimate, Evaluator, Shortlist};
use tawla_rules::{Dice, Position, Variant};

use self::record::{Study, Value, Visit};
use crate::{
    contest::{Contest, ENTRANTS},
    pair::Pair,
    pass::Lesson,
    random::{Random, bell, roll},
    sample::worth,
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
/// A twin's equity begins within the first of these of the game's, and it ends once past the second.
const TWINS_APART: (f32, f32) = (0.12, 0.25);
/// A new twin is the best other play, chosen with this much noise.
const TWIN_NOISE: f32 = 0.02;
/// The chance at each turn that a twin goes on. A search averages away the errors that last a turn or two, so
/// it is the longer ones that must be learnt.
const TWIN_GOES_ON: f64 = 0.92;
/// A twin ends when the game's play is further than this from the best, since its own are the best.
const TWIN_FOLLOWS: f32 = 0.03;

/// The least `lambda` of a game from a set position. The net is much further off there than the noise in its
/// targets, and a prime takes dozens of turns to come home, so what is learnt must travel far back.
const SET_LAMBDA: f32 = 0.9;
/// How often the main net sees every play of a roll, in a game from the opening. From a set position it always does.
const FULL_LOOK: f64 = 0.1;

/// Which rolls a target looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backup {
    /// The one that came up: noisy but cheap, and enough for a net that knows nothing yet.
    Sampled,
    /// All 21.
    Exact,
}

/// A position that a side may face, and what the net makes of it.
type Faced = (Position, Estimate);

/// The roll that came up.
#[derive(Clone, Copy)]
struct Turn {
    dice: Dice,
    /// The estimate after the best play on the scout's shortlist.
    reply: Estimate,
    /// What a play that the shortlist left out would gain. It stands for all 21 rolls, which is right on average.
    /// Without it, a side with many hard turns ahead, such as one that rolls a prime home, is valued as if the scout
    /// were to play them.
    overlooked: Value,
}

/// What some games have to teach.
#[derive(Default)]
pub struct Lessons {
    pub main: Vec<Pair>,
    pub scout: Vec<Contest>,
    /// From each game, the position with contact that the net got most wrong, if it was far off.
    pub misjudged: Vec<Position>,
    /// The sum of the squared gaps between the net's equities and their targets.
    pub squared_error: f64,
}

impl Lessons {
    pub fn positions(&self) -> usize {
        self.main.iter().flat_map(Pair::positions).count()
    }

    pub fn join(mut self, other: Lessons) -> Lessons {
        self.main.extend(other.main);
        self.scout.extend(other.scout);
        self.misjudged.extend(other.misjudged);
        self.squared_error += other.squared_error;
        self
    }
}

fn chance_of_leaving(position: &Position, estimate: &Estimate) -> f64 {
    let (wins, losses) = estimate.odds.halves();
    match wins.max(losses) {
        _ if !position.has_contact() => LEAVE_RACE,
        0.9.. => LEAVE_LOPSIDED,
        _ => 0.0,
    }
}

/// The place of the highest of `values`.
fn highest(values: impl Iterator<Item = f32>) -> usize {
    values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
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

    /// One game from the opening, or from a `set` position.
    pub fn game(
        &mut self,
        set: Option<Position>,
        backup: Backup,
        lambda: f32,
        random: &mut Random,
    ) -> Lessons {
        let mut lessons = Lessons::default();
        let mut visits = Vec::new();
        let mut position = set.unwrap_or(Position::start(self.variant));
        let mut estimate = self.evaluator.estimate(&position);
        let lambda = if set.is_some() { lambda.max(SET_LAMBDA) } else { lambda };
        let is_reckless = set.is_none() && random.random_bool(RECKLESS_GAMES);
        let reckless_until = if is_reckless { random.random_range(6..40) } else { 0 };
        let mut twin: Option<Faced> = None;

        while position.outcome().is_none() && visits.len() < LONGEST_GAME {
            let dice = roll(random);
            let full_look = set.is_some() || random.random_bool(FULL_LOOK);
            self.list_options(&position, dice, (backup, full_look), random);
            lessons.scout.extend(self.contest(random));
            let reckless = visits.len() < reckless_until && (reckless_until - visits.len()).is_multiple_of(2);
            let curiosity = CURIOSITY.iter().find(|(often, _)| random.random_bool(*often));
            let noise = if reckless { RECKLESS_NOISE } else { curiosity.map_or(0.0, |&(_, noise)| noise) };
            let chosen = self.choose(noise, random);

            let turn = self.turn(&position, dice);
            let played = self.study((position, estimate), turn, backup);
            let twins_turn = twin.map(|twin| (twin, self.reply(&twin.0, dice)));
            let given_up = self.options[0].2 - self.options[chosen].2;
            twin = twins_turn.map(|(_, next)| next).filter(|next| {
                given_up <= TWIN_FOLLOWS
                    && self.could_be_twin(next, chosen, TWINS_APART.1)
                    && random.random_bool(TWIN_GOES_ON)
            });
            visits.push(Visit {
                played,
                followed: given_up <= NEARLY_BEST,
                twin: twins_turn.map(|(twin, next)| self.study(twin, Turn { reply: next.1, ..turn }, backup)),
                twin_goes_on: twin.is_some(),
            });
            if twin.is_none() && backup == Backup::Exact {
                twin = self.new_twin(chosen, random);
            }
            (position, estimate, _) = self.options[chosen];
            if backup == Backup::Exact && random.random_bool(chance_of_leaving(&position, &estimate)) {
                break;
            }
        }
        record::teach(&visits, backup, lambda, &mut lessons);
        lessons
    }

    /// Lists the scout's favourite plays of `dice` and a few others, best first, or the pass. Until the
    /// backups are exact the scout knows too little, and every play is listed. With a `full_look`, one of
    /// the others is the best that the scout has overlooked.
    fn list_options(
        &mut self,
        position: &Position,
        dice: Dice,
        (backup, full_look): (Backup, bool),
        random: &mut Random,
    ) {
        let (plays, scores) = self.evaluator.scouted(position, dice, &self.aim);
        let mut reached: Vec<_> =
            plays.iter().map(|play| *play.position()).zip(scores.iter().copied()).collect();
        if reached.len() > ENTRANTS && backup == Backup::Exact {
            let favourites = ENTRANTS - WILD_CARDS;
            reached
                .select_nth_unstable_by_key(favourites, |(after, score)| (after.outcome().is_none(), -score));
            for place in favourites..ENTRANTS {
                let drawn = if full_look && place == favourites {
                    let equities = reached[place..].iter().map(|(after, _)| self.option(after).2);
                    place + highest(equities)
                } else {
                    random.random_range(place..reached.len())
                };
                reached.swap(place, drawn);
            }
            reached.truncate(ENTRANTS);
        } else if reached.is_empty() {
            reached.push((*position, 0));
        }
        self.options.clear();
        for (after, _) in &reached {
            let option = self.option(after);
            self.options.push(option);
        }
        self.options.sort_by(|a, b| b.2.total_cmp(&a.2));
    }

    fn option(&mut self, after: &Position) -> (Position, Estimate, f32) {
        let estimate = self.evaluator.estimate(&after.flipped());
        (after.flipped(), estimate, -estimate.odds.equity(worth(self.variant)))
    }

    fn choose(&self, noise: f32, random: &mut Random) -> usize {
        if noise == 0.0 {
            return 0;
        }
        highest(self.options.iter().map(|option| option.2 + noise * bell(random)))
    }

    /// Whether the game could be compared with one in which the opponent faces `other`, not the `chosen`.
    fn could_be_twin(&self, other: &Faced, chosen: usize, within: f32) -> bool {
        let (position, _, equity) = self.options[chosen];
        let apart = (equity + other.1.odds.equity(worth(self.variant))).abs();
        other.0 != position && other.0.outcome().is_none() && apart < within
    }

    fn new_twin(&self, chosen: usize, random: &mut Random) -> Option<Faced> {
        let options = self.options.iter().map(|&(position, estimate, equity)| ((position, estimate), equity));
        let close = options.filter(|(other, _)| self.could_be_twin(other, chosen, TWINS_APART.0));
        let scored = close.map(|(other, equity)| (other, equity + TWIN_NOISE * bell(random)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(twin, _)| twin)
    }

    /// The best option and some others, for the scout to rank.
    fn contest(&self, random: &mut Random) -> Option<Contest> {
        let (best, others) = self.options.split_first().filter(|(_, others)| !others.is_empty())?;
        let entrants: Vec<_> = [best].into_iter().chain(others.sample(random, ENTRANTS - 1)).collect();
        Some(Contest::new(self.variant, entrants.into_iter().map(|option| (option.0, option.1.odds)), random))
    }

    /// The position that the opponent faces after the best play of `dice`.
    fn reply(&mut self, position: &Position, dice: Dice) -> Faced {
        let worth = worth(self.variant);
        self.evaluator.reply(position, dice, (&self.aim, SHORTLIST), |next| next.odds.equity(worth))
    }

    /// The turn whose options have just been listed.
    fn turn(&mut self, position: &Position, dice: Dice) -> Turn {
        let (reply, (_, listed, equity)) = (self.reply(position, dice).1, self.options[0]);
        let best = if equity > -reply.odds.equity(worth(self.variant)) { listed } else { reply };
        Turn { dice, reply, overlooked: self.after(&best).plus(-1.0, self.after(&reply)) }
    }

    fn after(&self, estimate: &Estimate) -> Value {
        Value::of(estimate, self.variant).handed_back()
    }

    /// Looks one turn on from a position.
    fn study(&mut self, (position, own): Faced, turn: Turn, backup: Backup) -> Study {
        let backed_up = match backup {
            Backup::Sampled => turn.overlooked.plus(1.0, self.after(&turn.reply)),
            Backup::Exact => Dice::ALL.into_iter().fold(turn.overlooked, |mean, dice| {
                let is_rolled = dice.index() == turn.dice.index();
                let reply = if is_rolled { turn.reply } else { self.reply(&position, dice).1 };
                mean.plus(f32::from(dice.ways()) / 36.0, self.after(&reply))
            }),
        };
        Study { position, own: Value::of(&own, self.variant), backed_up }
    }
}

#[cfg(test)]
mod tests {
    use tawla_engine::lab::{Nets, Shape};

    use super::*;
    use crate::{model::Model, random::stream};

    #[test]
    fn on_average_a_target_is_that_of_the_best_plays_however_poor_the_scout() {
        let (variant, random) = (Variant::Standard, &mut stream(1, 0));
        let mut nets = Nets::from_bytes(include_bytes!("../../engine/weights/standard.net")).unwrap();
        nets.scout = Model::random(&Shape::bare(variant, &[16]), random).rounded();
        let (mut player, position) =
            (SelfPlay::new(Evaluator::new(&nets), variant), Position::start(variant));
        let (mut target, mut best, mut shortlisted) = (0.0, 0.0, 0.0);
        for dice in Dice::ALL {
            let share = f32::from(dice.ways()) / 36.0;
            player.list_options(&position, dice, (Backup::Exact, true), random);
            let turn = player.turn(&position, dice);
            let study = player.study((position, Estimate::default()), turn, Backup::Exact);
            target += share * study.backed_up.odds.equity(worth(variant));
            shortlisted -= share * turn.reply.odds.equity(worth(variant));
            let plays = position.plays(dice);
            best += share * plays.iter().map(|play| player.option(play.position()).2).fold(-3.0, f32::max);
        }
        assert!((target - best).abs() < 1e-4 && best - shortlisted > 0.02, "{target}, {best}, {shortlisted}");
    }
}
