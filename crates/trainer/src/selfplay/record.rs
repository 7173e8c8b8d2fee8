//! What was seen in a game, and the targets that follow from it.
//!
//! A position's target is the mean, over all 21 rolls, of the net's value after the best play, plus a
//! share of how far the net proved wrong further along the game. That is TD(λ) with the luck of the
//! dice taken out.

use tawla_engine::lab::{Estimate, MoneyEquities, Odds};
use tawla_rules::{Position, Variant};

use super::{Backup, Lessons};
use crate::{
    pair::Pair,
    sample::{Sample, worth},
};

/// A position whose target is further than this from the net's equity is worth starting games from.
const MISJUDGED: f32 = 0.08;

/// Everything that the net predicts.
#[derive(Clone, Copy, Default)]
pub struct Value {
    pub odds: Odds,
    cube: MoneyEquities,
}

impl Value {
    pub fn of(estimate: &Estimate, variant: Variant) -> Value {
        let (odds, points) = (estimate.odds, Odds::points(variant));
        let cube = estimate.terms.map_or_else(
            || MoneyEquities::finished(odds.equity(points)),
            |terms| MoneyEquities::without_doubling(odds, terms, points),
        );
        Value { odds, cube }
    }

    /// The value to the side that has just moved.
    pub fn handed_back(self) -> Value {
        Value { odds: self.odds.flipped(), cube: self.cube.handed_back() }
    }

    pub fn plus(self, factor: f32, other: Value) -> Value {
        let cube = std::array::from_fn(|place| self.cube.0[place] + factor * other.cube.0[place]);
        Value { odds: self.odds + other.odds * factor, cube: MoneyEquities(cube) }
    }
}

/// A position, with the net's own value for it and the value one turn on.
pub struct Study {
    pub position: Position,
    pub own: Value,
    pub backed_up: Value,
}

impl Study {
    fn sample(&self, target: Value) -> Sample {
        Sample::new(self.position, target.odds, target.cube)
    }

    /// How wrong `target` shows the net to have been, for the side that moved here.
    fn surprise(&self, target: Value) -> Value {
        target.handed_back().plus(-1.0, self.own.handed_back())
    }
}

/// One turn of a game.
pub struct Visit {
    pub played: Study,
    /// Whether the game went on with nearly the best play, so that what followed bears on this position.
    pub followed: bool,
    pub twin: Option<Study>,
    /// Whether the next turn's twin was played from this one.
    pub twin_goes_on: bool,
}

/// Adds a lesson for each of a game's `visits`.
pub fn teach(visits: &[Visit], backup: Backup, lambda: f32, lessons: &mut Lessons) {
    let (mut surprise, mut twins_surprise) = (Value::default(), Value::default());
    let mut worst = (MISJUDGED, None);
    for Visit { played, followed, twin, twin_goes_on } in visits.iter().rev() {
        let share = if *followed { lambda } else { 0.0 };
        let twin = twin.as_ref().map(|twin| {
            // A twin that ends here borrows the game's future, which then cancels out of their gap.
            let target = twin.backed_up.plus(share, if *twin_goes_on { twins_surprise } else { surprise });
            twins_surprise = twin.surprise(target);
            twin.sample(target)
        });
        let target = played.backed_up.plus(share, surprise);
        surprise = played.surprise(target);
        let error = (target.odds - played.own.odds).equity(worth(played.position.variant()));
        lessons.squared_error += f64::from(error).powi(2);
        if error.abs() > worst.0 && played.position.has_contact() {
            worst = (error.abs(), Some(played.position));
        }
        let played = played.sample(target);
        let played = if backup == Backup::Exact { played } else { played.heeded_in_full() };
        lessons.main.push(Pair { played, twin });
    }
    lessons.misjudged.extend(worst.1);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winning(chance: f32) -> Value {
        let odds = Odds::from_halves([chance, 0.0, 0.0, 0.0], [1.0 - chance, 0.0, 0.0, 0.0]);
        Value { odds, ..Value::default() }
    }

    fn study(own: f32, backed_up: f32) -> Study {
        let position = Position::start(Variant::Mahbousa);
        Study { position, own: winning(own), backed_up: winning(backed_up) }
    }

    /// The first turn's targets, after which the opponent does 10% better than expected, and its twin 20% worse.
    fn targets(followed: bool, twin_goes_on: bool) -> [f32; 2] {
        let visit = |played, twin| Visit { played, followed, twin: Some(twin), twin_goes_on };
        let visits = [visit(study(0.5, 0.6), study(0.5, 0.4)), visit(study(0.4, 0.5), study(0.6, 0.4))];
        let mut lessons = Lessons::default();
        teach(&visits, Backup::Exact, 0.5, &mut lessons);
        let first = lessons.main[1];
        [first.played, first.twin.unwrap()].map(|sample| (100.0 * sample.odds.0[0]).round())
    }

    #[test]
    fn a_twin_learns_from_its_own_future_or_else_from_the_games() {
        assert_eq!(targets(true, true), [55.0, 50.0]);
        assert_eq!(targets(true, false), [55.0, 35.0]);
        assert_eq!(targets(false, false), [60.0, 40.0]);
    }
}
