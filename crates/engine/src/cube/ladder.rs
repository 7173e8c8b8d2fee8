//! Every place that the cube can go from where it is now, and what a position is worth in each.
//!
//! Search carries one equity for each place, so a single tree answers for doubling and for not
//! doubling, now and at every later turn. All are in the units of the protocol: winning the cube's
//! present value is 1 and losing it is −1.

use tawla_rules::{CubeValue, Variant};

use super::{
    janowski::{Cash, Line, USUAL_EFFICIENCY, blend},
    match_equity::MatchTable,
    money::{self, CubeTerms, MoneyEquities},
};
use crate::{
    evaluator::Estimate,
    odds::{Odds, TIERS, tier_points},
    stakes::{Owner, Stakes},
};

/// Cube values from 1 to 32, which wins any match.
const RUNGS: usize = 6;
/// The cube where it is, and on each higher rung with either side.
const PLACES: usize = 2 * RUNGS;

/// One of the two sides: the one whose stakes the ladder was built from, or the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Root,
    Other,
}

impl Seat {
    pub fn other(self) -> Seat {
        if self == Seat::Root { Seat::Other } else { Seat::Root }
    }
}

/// A position's worth to the side on roll, if it does not double this turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    pub odds: Odds,
    /// For each place of the cube. The first is where it is now.
    pub equities: [f32; PLACES],
    /// A finished game has no cube decision.
    pub finished: bool,
}

impl Value {
    /// Adds `factor` times `other`.
    #[inline]
    pub fn add(&mut self, factor: f32, other: &Value) {
        self.odds = self.odds + other.odds * factor;
        for (equity, other) in self.equities.iter_mut().zip(other.equities) {
            *equity += factor * other;
        }
    }
}

/// Where a taken double leads, and what the equity there is multiplied by.
type Taken = (usize, f32);

#[derive(Clone, Copy, Debug)]
struct Place {
    rung: usize,
    owner: Option<Seat>,
    /// For each seat that may usefully double from here.
    doubles: [Option<Taken>; 2],
}

/// One value of the cube.
#[derive(Clone, Copy, Debug)]
struct Rung {
    /// What each ending is worth to each seat.
    worth: [Odds; 2],
    /// Whether each seat could usefully double, if it had the cube.
    live: [bool; 2],
}

#[derive(Clone, Debug)]
pub struct Ladder {
    /// For money there is one, since a higher cube only multiplies.
    rungs: Vec<Rung>,
    places: Vec<Place>,
    /// Where a double by the root would lead, whether or not it may double.
    doubled: Taken,
    money: bool,
    jacoby: bool,
    /// One side doubles at no risk, so the cube loses nothing to bad timing.
    free: bool,
}

/// What winning `points` in all is worth, or losing them when they are negative. `table` is given for
/// matches.
pub fn worth_of(stakes: &Stakes, table: Option<&MatchTable>, points: i32) -> f32 {
    let cube = stakes.cube_value() as i32;
    match stakes.score.zip(table) {
        Some((score, table)) if points != 0 => {
            let [won, lost, this] = [cube, -cube, points].map(|points| table.after(score, points));
            ((2.0 * this - won - lost) / (won - lost).max(1e-12)) as f32
        }
        _ => points as f32 / cube as f32,
    }
}

impl Ladder {
    pub fn new(variant: Variant, stakes: &Stakes, table: Option<&MatchTable>) -> Ladder {
        let in_play = stakes.cube.is_some() && !stakes.score.is_some_and(|score| score.crawford);
        let money = stakes.score.is_none();
        let mut rungs: Vec<Rung> = Vec::new();
        while rungs.len() < if money { 1 } else { 2 }
            || !money && rungs.last().is_some_and(|top| top.live != [false; 2])
        {
            let value = stakes.cube_value() << rungs.len();
            let tiers =
                tier_points(variant).map(|points| if stakes.no_triple { points.min(2) } else { points });
            let worth =
                |sign: i32| tiers.map(|tier| worth_of(stakes, table, sign * i32::from(tier) * value as i32));
            let worth = Odds::from_halves(worth(1), worth(-1));
            let needs_more =
                |seat: usize| stakes.score.is_none_or(|score| u32::from(score.away[seat]) > value);
            let live = [0, 1].map(|seat| in_play && value < CubeValue::MAX.get() && needs_more(seat));
            rungs.push(Rung { worth: [worth, worth.flipped() * -1.0], live });
        }

        let owner = match stakes.cube {
            Some((_, Owner::Me)) => Some(Seat::Root),
            Some((_, Owner::Opp)) => Some(Seat::Other),
            _ => None,
        };
        let mut ladder = Ladder {
            rungs,
            places: vec![Place { rung: 0, owner, doubles: [None; 2] }],
            doubled: (0, 1.0),
            money,
            jacoby: money && stakes.jacoby && in_play && owner.is_none(),
            free: stakes.doubling_is_free() || stakes.flipped().doubling_is_free(),
        };
        ladder.doubled = ladder.place_after_double(0, Seat::Root);
        let mut next = 0;
        while let Some(&Place { rung, owner, .. }) = ladder.places.get(next) {
            for seat in [Seat::Root, Seat::Other] {
                if ladder.rungs[rung].live[seat as usize] && owner != Some(seat.other()) {
                    ladder.places[next].doubles[seat as usize] = Some(ladder.place_after_double(rung, seat));
                }
            }
            next += 1;
        }
        ladder
    }

    fn place_after_double(&mut self, rung: usize, doubler: Seat) -> Taken {
        let (rung, factor) = if self.money { (0, 2.0) } else { (rung + 1, 1.0) };
        let owner = Some(doubler.other());
        let known = self.places.iter().position(|place| (place.rung, place.owner) == (rung, owner));
        let index = known.unwrap_or_else(|| {
            self.places.push(Place { rung, owner, doubles: [None; 2] });
            self.places.len() - 1
        });
        (index, factor)
    }

    /// What each ending is worth to `seat` with the cube where it is.
    pub fn worth(&self, seat: Seat) -> Odds {
        self.rungs[0].worth[seat as usize]
    }

    /// Whether the root may double now, and could gain by it.
    pub fn root_may_double(&self) -> bool {
        self.places[0].doubles[Seat::Root as usize].is_some()
    }

    /// The root's equity if it doubles and the double is taken.
    pub fn double_take(&self, value: &Value) -> f32 {
        value.equities[self.doubled.0] * self.doubled.1
    }

    /// The value of a position that is not searched, with `seat` on roll.
    pub fn leaf(&self, estimate: &Estimate, seat: Seat) -> Value {
        let odds = estimate.odds;
        let mut value = Value { odds, equities: [0.0; _], finished: estimate.terms.is_none() };
        let equities = &mut value.equities[..self.places.len()];
        match estimate.terms {
            Some(terms) if self.rungs[0].live != [false; 2] && self.money => {
                self.for_money(odds, terms, seat, equities)
            }
            Some(terms) if self.rungs[0].live != [false; 2] => self.for_match(odds, terms, seat, equities),
            _ => {
                for (equity, place) in equities.iter_mut().zip(&self.places) {
                    *equity = odds.equity(self.rungs[place.rung].worth[seat as usize]);
                }
                if self.jacoby {
                    equities[0] = equities[0].clamp(-1.0, 1.0);
                }
            }
        }
        value
    }

    fn for_money(&self, odds: Odds, terms: CubeTerms, seat: Seat, equities: &mut [f32]) {
        let all = MoneyEquities::without_doubling(odds, terms, self.worth(seat));
        for (equity, place) in equities.iter_mut().zip(&self.places) {
            *equity = all.0[match place.owner {
                None if self.jacoby => money::JACOBY,
                None => money::CENTRE,
                Some(owner) if owner == seat => money::MINE,
                Some(_) => money::THEIRS,
            }];
        }
    }

    fn for_match(&self, odds: Odds, terms: CubeTerms, seat: Seat, equities: &mut [f32]) {
        let (me, opp) = (seat as usize, seat.other() as usize);
        // From the top rung down: a side cashes where the other's take, a rung higher, is worth its drop.
        let mut lines = [(Line { win: 1.0, loss: -1.0 }, None::<Cash>, None::<Cash>); RUNGS + 1];
        for (index, rung) in self.rungs.iter().enumerate().rev() {
            let (above, theirs, mine) = lines[index + 1];
            let (bottom, top) = ((0.0, above.loss), (1.0, above.win));
            let worth = rung.worth[me];
            lines[index] = (
                Line::new(odds, worth),
                rung.live[opp].then(|| crossing(bottom, mine.unwrap_or(top), worth.0[TIERS])),
                rung.live[me].then(|| crossing(theirs.unwrap_or(bottom), top, worth.0[0])),
            );
        }
        let chance = odds.halves().0;
        for (equity, place) in equities.iter_mut().zip(&self.places) {
            let (line, theirs, mine) = lines[place.rung];
            let dead = line.dead(chance);
            let live = line.live(chance, place.doubles[opp].and(theirs), place.doubles[me].and(mine));
            let term = terms[if live > dead { money::MINE } else { money::THEIRS }];
            let efficiency = (USUAL_EFFICIENCY + term).clamp(0.0, 1.0);
            *equity = blend(dead, live, if self.free { 1.0 } else { efficiency });
        }
    }

    /// The equity at one place once `seat` has made its cube decision, and the other side its answer.
    /// They choose by `judged`, and get what `value` says.
    #[inline]
    pub fn decided(&self, value: &Value, judged: &Value, seat: Seat, place: usize) -> f32 {
        let Place { rung, doubles, .. } = self.places[place];
        let Some((next, factor)) = doubles[seat as usize].filter(|_| !judged.finished) else {
            return value.equities[place];
        };
        let (cash, taken) = (self.rungs[rung].worth[seat as usize].0[0], factor * judged.equities[next]);
        if taken.min(cash) <= judged.equities[place] {
            value.equities[place]
        } else if taken < cash {
            factor * value.equities[next]
        } else {
            cash
        }
    }

    /// The equity of `seat`, on roll, with the cube where it is and its own cube decision included.
    #[inline]
    pub fn equity(&self, value: &Value, seat: Seat) -> f32 {
        self.decided(value, value, seat, 0)
    }

    /// What a position with `seat` on roll is worth to the side that has just moved.
    #[inline]
    pub fn handed_back(&self, value: &Value, judged: &Value, seat: Seat) -> Value {
        let mut back = Value { odds: value.odds.flipped(), ..Value::default() };
        for (place, equity) in back.equities.iter_mut().enumerate().take(self.places.len()) {
            *equity = -self.decided(value, judged, seat, place);
        }
        back
    }
}

/// Where the straight line between two points reaches `equity`.
#[inline]
fn crossing(from: Cash, to: Cash, equity: f32) -> Cash {
    let share = ((equity - from.1) / (to.1 - from.1).max(1e-9)).clamp(0.0, 1.0);
    (from.0 + share * (to.0 - from.0), equity)
}
