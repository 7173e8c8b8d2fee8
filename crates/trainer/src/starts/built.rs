//! Positions put together at random from the shapes that games are made of: rows of points, anchors,
//! stragglers and boards that are breaking or half borne off.

use std::ops::RangeInclusive;

use rand::RngExt;
use tawla_rules::{CHECKERS, Contact, Point, Setup, Variant};

use crate::random::Random;

type Counts = [u8; 26];

/// One side while it is being set out.
struct Builder<'a> {
    variant: Variant,
    counts: Counts,
    other: Counts,
    random: &'a mut Random,
}

/// A position that may be impossible, with either side on roll.
pub fn setup(variant: Variant, random: &mut Random) -> Setup {
    let mut first = Builder { variant, counts: [0; _], other: [0; _], random };
    match first.random.random_range(0..10) {
        0..6 => first.prime(),
        6..8 => first.spread(),
        _ => first.back_game(),
    }
    let first = first.finish(4..=24);
    let mut second = Builder { variant, counts: [0; _], other: first, random };
    match second.random.random_range(0..10) {
        0..4 => second.broken_board(),
        4..7 => second.bearing_off(),
        7..9 => second.prime(),
        _ => second.back_game(),
    }
    let second = second.finish(2..=13);
    if random.random() { Setup::new(variant, first, second) } else { Setup::new(variant, second, first) }
}

impl Builder<'_> {
    /// A row of points anywhere on the board, sometimes with a gap, and spares on it and behind it.
    fn prime(&mut self) {
        let length = self.random.random_range(3..=6);
        let farthest = if self.random.random_bool(0.4) { 6 } else { 24 - length };
        let front = self.random.random_range(1..=farthest);
        let gap = self.random.random_range(0..3 * length);
        (0..length).filter(|&at| at != gap).for_each(|at| self.put(front + at, self.garrison()));
        if self.random.random_bool(0.4) {
            self.stragglers(1..=2);
        }
        let reach = self.random.random_range(2..14);
        if front > 8 {
            // A row that has far to go is rolled along by the checkers ahead of it.
            self.scatter(0..=4, front - 6..=front - 1);
        }
        self.scatter(0..=6, front.saturating_sub(1).max(1)..=(front + length + reach).min(24));
    }

    /// Some points near home, and the other checkers on their way round.
    fn spread(&mut self) {
        self.points(1..=4, 3..=9);
        self.scatter(0..=3, 1..=5);
        self.scatter(0..=3, 19..=25);
    }

    fn back_game(&mut self) {
        self.points(1..=5, 19..=24);
        self.scatter(0..=3, 18..=25);
        self.points(0..=3, 3..=8);
    }

    /// Checkers left behind, while the others have run out of moves and begun to pile up.
    fn broken_board(&mut self) {
        self.stragglers(1..=4);
        let highest = self.random.random_range(2..=8);
        self.points(1..=4, 1..=highest);
        self.scatter(11..=15, 1..=highest);
    }

    /// Some checkers are off, and where there is hitting one or two have often been hit.
    fn bearing_off(&mut self) {
        let off = self.random.random_range(0..=13);
        if self.hits() && self.random.random_bool(0.7) {
            self.stragglers(1..=2);
        }
        self.put(0, off);
        let highest = self.random.random_range(2..=6);
        self.points(0..=5, 1..=highest);
        self.scatter(15..=15, 1..=highest);
    }

    fn stragglers(&mut self, how_many: RangeInclusive<u8>) {
        let nearest = if self.random.random_bool(0.65) { 21 } else { 13 };
        self.scatter(how_many, nearest..=25);
    }

    fn points(&mut self, how_many: RangeInclusive<u8>, within: RangeInclusive<usize>) {
        for _ in 0..self.random.random_range(how_many) {
            let point = self.random.random_range(within.clone());
            self.put(point, self.garrison().saturating_sub(self.counts[point]));
        }
    }

    fn scatter(&mut self, how_many: RangeInclusive<u8>, within: RangeInclusive<usize>) {
        for _ in 0..self.random.random_range(how_many) {
            let point = self.random.random_range(within.clone());
            self.put(if self.hits() { point } else { point.min(24) }, 1);
        }
    }

    /// Puts as many of `count` checkers on `point` as are left, unless the other side stands there.
    fn put(&mut self, point: usize, count: u8) {
        let course = self.variant.description().course;
        let taken = Point::try_from(point as u8).is_ok_and(|point| {
            ![Point::OFF, Point::BAR].contains(&point)
                && self.other[usize::from(course.across(point).get())] > 0
        });
        if !taken {
            self.counts[point] += count.min(CHECKERS - self.counts.iter().sum::<u8>());
        }
    }

    /// The side, with the checkers that are left scattered `within` these points as far as they are free.
    fn finish(mut self, within: RangeInclusive<usize>) -> Counts {
        self.scatter(30..=30, within);
        self.counts
    }

    fn garrison(&self) -> u8 {
        if self.variant.description().contact == Contact::Block { 1 } else { 2 }
    }

    fn hits(&self) -> bool {
        self.variant.description().contact == Contact::Hit
    }
}
