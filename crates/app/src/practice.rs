//! The player's ratings, and their blunders as puzzles that come back at growing intervals.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tawla_rules::Variant;

use crate::{Puzzle, PuzzleId, Rated};

const DAY: u64 = 24 * 60 * 60;
/// The wait after a wrong answer, then after each right one in a row. One more retires the puzzle.
const WAITS: [u64; 4] = [10 * 60, DAY, 4 * DAY, 14 * DAY];

/// Past these, those of the oldest matches go, so that neither list grows with the library.
const MOST_PUZZLES: usize = 300;
const MOST_RATINGS: usize = 200;

/// In the order of their matches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puzzles(pub Vec<Puzzle>);

/// For each game, in the order of their matches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ratings(pub BTreeMap<Variant, Vec<Rated>>);

impl Puzzles {
    pub fn forget(&mut self, id: u32) {
        self.0.retain(|puzzle| puzzle.source.id != id);
    }

    /// A position that is already here is not added again.
    pub fn add(&mut self, puzzles: impl IntoIterator<Item = Puzzle>) {
        for puzzle in puzzles {
            if self.0.iter().all(|known| known.situation != puzzle.situation) {
                self.0.push(puzzle);
            }
        }
        self.0.sort_by_key(|puzzle| puzzle.source.id);
        self.0.drain(..self.0.len().saturating_sub(MOST_PUZZLES));
    }

    pub fn get(&self, source: PuzzleId) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.source == source)
    }

    /// The one that has waited longest, or that will be due first.
    pub fn next(&self) -> Option<&Puzzle> {
        self.0.iter().min_by_key(|puzzle| puzzle.due)
    }

    /// Sets when a puzzle comes back, and returns the wait; `None` once it is learnt. A right answer
    /// before it is due changes nothing.
    pub fn answer(&mut self, source: PuzzleId, right: bool, now: u64) -> Option<u64> {
        let place = self.0.iter().position(|puzzle| puzzle.source == source)?;
        let puzzle = &mut self.0[place];
        if right && puzzle.due > now {
            return Some(puzzle.due - now);
        }
        puzzle.streak = if right { puzzle.streak.saturating_add(1) } else { 0 };
        let wait = WAITS.get(usize::from(puzzle.streak)).copied();
        match wait {
            Some(wait) => puzzle.due = now + wait,
            None => drop(self.0.remove(place)),
        }
        wait
    }
}

impl Ratings {
    pub fn forget(&mut self, id: u32) {
        self.0.values_mut().for_each(|list| list.retain(|rated| rated.id != id));
    }

    pub fn add(&mut self, variant: Variant, rated: Rated) {
        self.forget(rated.id);
        let list = self.0.entry(variant).or_default();
        list.insert(list.partition_point(|known| known.id < rated.id), rated);
        list.drain(..list.len().saturating_sub(MOST_RATINGS));
    }
}
