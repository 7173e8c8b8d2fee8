//! The board as rows of the first layer: one for the first checker on each place, one for the second,
//! and so on, with the fifth row counted again for every further checker. A pin has a row too.

use tawla_rules::{Contact, Play, Point, Position, Side, Variant};

use super::{
    features::facts::{self, Facts},
    kernel::Rows,
};

/// How many rows a place has. They follow one another.
pub const DEPTH: usize = 5;
/// How many places the two sides have between them. Their rows come before those of the pins.
pub const PLACES: usize = 2 * 26;
const SIDE_ROWS: usize = PLACES / 2 * DEPTH;
const PIN_ROWS: usize = 24;

/// How many rows the game has, the bias aside.
pub fn count(variant: Variant) -> usize {
    2 * SIDE_ROWS + if variant.description().contact == Contact::Pin { 2 * PIN_ROWS } else { 0 }
}

/// The row of the checker that has `below` others under it.
#[inline(always)]
fn checker_row(side: usize, place: u8, below: u8) -> usize {
    side * SIDE_ROWS + usize::from(place) * DEPTH + usize::from(below).min(DEPTH - 1)
}

#[inline(always)]
fn pin_row(side: usize, point: u32) -> usize {
    2 * SIDE_ROWS + side * PIN_ROWS + point as usize - 1
}

/// For each stack of checkers, its last row, and how many times that counts beyond the first. The
/// stack uses the place's earlier rows too.
#[inline]
pub fn stacks(position: &Position) -> impl Iterator<Item = (usize, u8)> {
    [position.me(), position.opp()].into_iter().enumerate().flat_map(|(side, checkers)| {
        let places = checkers.occupied().into_iter().chain((checkers.off() > 0).then_some(Point::OFF));
        places.map(move |place| {
            let count = checkers.count(place);
            (checker_row(side, place.get(), count - 1), count.saturating_sub(DEPTH as u8))
        })
    })
}

/// The row of each pin.
#[inline]
pub fn pins(position: &Position) -> impl Iterator<Item = usize> {
    [position.me(), position.opp()].into_iter().enumerate().flat_map(|(side, checkers)| {
        checkers.pinned().into_iter().map(move |point| pin_row(side, point.get().into()))
    })
}

/// Calls `visit` with each row that `position` uses, and how many times it counts.
pub fn for_each(position: &Position, mut visit: impl FnMut(usize, u8)) {
    for (top, beyond) in stacks(position) {
        (top - top % DEPTH..top).for_each(|row| visit(row, 1));
        visit(top, 1 + beyond);
    }
    pins(position).for_each(|row| visit(row, 1));
}

/// Every fact can come or go, and they outnumber the checkers and their pins.
const MOST_CHANGES: usize = facts::COUNT.next_power_of_two();

/// Room for the rows that differ between two positions.
#[derive(Clone, Debug)]
pub struct Changes([[u16; MOST_CHANGES]; 2]);

impl Default for Changes {
    fn default() -> Changes {
        Changes([[0; _]; 2])
    }
}

impl Changes {
    /// The rows that turn `old`, or a board with nothing on it, into `new`.
    #[inline(always)]
    pub fn between(&mut self, old: Option<&Position>, new: &Position) -> Rows<'_> {
        let Some(old) = old else { return self.all_of(new) };
        let mut lengths = [0; 2];
        self.note_side(&mut lengths, 0, old.me(), new.me());
        self.note_side(&mut lengths, 1, old.opp(), new.opp());
        self.rows(lengths)
    }

    #[cold]
    fn all_of(&mut self, position: &Position) -> Rows<'_> {
        let mut lengths = [0; 2];
        for_each(position, |row, times| (0..times).for_each(|_| self.note(&mut lengths, true, row)));
        self.rows(lengths)
    }

    /// The rows of the facts' table that turn `old` into `new`.
    #[inline(always)]
    pub fn of_facts(&mut self, old: &Facts, new: &Facts) -> Rows<'_> {
        let mut lengths = [0; 2];
        new.changes_from(old, |row, holds| self.note(&mut lengths, holds, row));
        self.rows(lengths)
    }

    /// The rows that `play` changes, with the board seen from the side that did not move. Before it, the
    /// mover had `counts` and the other side was `other`. It is quicker than [`Changes::between`].
    #[inline(always)]
    pub fn made_by(&mut self, play: &Play, mut counts: [u8; 32], other: Side) -> Rows<'_> {
        let steps = play.steps();
        for (at, step) in steps.iter().enumerate() {
            let (from, to) = (step.from.get() % 32, step.to().get() % 32);
            counts[usize::from(from)] -= 1;
            self.0[0][at] = checker_row(1, from, counts[usize::from(from)]) as u16;
            self.0[1][at] = checker_row(1, to, counts[usize::from(to)]) as u16;
            counts[usize::from(to)] += 1;
        }
        let mut lengths = [steps.len(); 2];
        self.note_side(&mut lengths, 0, other, play.position().opp());
        self.rows(lengths)
    }

    #[inline(always)]
    fn rows(&self, lengths: [usize; 2]) -> Rows<'_> {
        Rows { added: &self.0[1][..lengths[1]], removed: &self.0[0][..lengths[0]] }
    }

    #[inline(always)]
    fn note_side(&mut self, lengths: &mut [usize; 2], side: usize, old: Side, new: Side) {
        if old == new {
            return;
        }
        for place in old.differences(new) {
            let (before, after) = (old.count(place), new.count(place));
            for below in before.min(after)..before.max(after) {
                self.note(lengths, after > before, checker_row(side, place.get(), below));
            }
        }
        let mut pins = old.pinned().bits() ^ new.pinned().bits();
        while pins != 0 {
            let point = pins.trailing_zeros();
            self.note(lengths, new.pinned().bits() >> point & 1 != 0, pin_row(side, point));
            pins &= pins - 1;
        }
    }

    #[inline(always)]
    fn note(&mut self, lengths: &mut [usize; 2], added: bool, row: usize) {
        let list = usize::from(added);
        self.0[list][lengths[list] % MOST_CHANGES] = row as u16;
        lengths[list] += 1;
    }
}
