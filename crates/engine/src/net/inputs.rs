//! The board as rows of the first layer: one for the first checker on each place, one for the second,
//! and so on, with the fifth row counted again for every further checker. A pin has a row too.

use tawla_rules::{CHECKERS, Contact, Position, Side, Variant};

const DEPTH: usize = 5;
const SIDE_ROWS: usize = 26 * DEPTH;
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

/// Calls `visit` with each row that `position` uses, and how many times it counts.
#[inline]
pub fn for_each(position: &Position, mut visit: impl FnMut(usize, u8)) {
    for (side, checkers) in [position.me(), position.opp()].into_iter().enumerate() {
        for (count, place) in checkers.counts().into_iter().zip(0..) {
            for below in 0..count.min(DEPTH as u8) {
                let times = if usize::from(below) == DEPTH - 1 { count - below } else { 1 };
                visit(checker_row(side, place, below), times);
            }
        }
        checkers.pinned().into_iter().for_each(|point| visit(pin_row(side, point.get().into()), 1));
    }
}

/// Every checker of both sides can come or go, and so can a pin on each.
const MOST_CHANGES: usize = (4 * CHECKERS as usize).next_power_of_two();

/// Room for the rows that differ between two positions.
#[derive(Clone, Debug)]
pub struct Changes([[u16; MOST_CHANGES]; 2]);

impl Default for Changes {
    fn default() -> Changes {
        Changes([[0; _]; 2])
    }
}

impl Changes {
    /// The rows to add, and those to take away, to turn `old` into `new`.
    #[inline(always)]
    pub fn between(&mut self, old: &Position, new: &Position) -> (&[u16], &[u16]) {
        let mut lengths = [0; 2];
        self.note_side(&mut lengths, 0, old.me(), new.me());
        self.note_side(&mut lengths, 1, old.opp(), new.opp());
        (&self.0[1][..lengths[1]], &self.0[0][..lengths[0]])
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
