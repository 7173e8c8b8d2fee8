//! Yes-or-no inputs to the first layer, for the games that hit or pin: what each die can do for a side.
//!
//! The counted features say how many rolls hit or cover. These say which, so the net can see when two
//! good things need the same number. A play changes only a few, so they cost a few rows.

use super::{HOME, Survey, lead};
use tawla_rules::CHECKERS;

/// For each side, a word for each die and one for its standing.
pub const WORDS: usize = 2 * 7;
/// How many of a word's bits are used.
const BITS: usize = 56;
/// How many facts there are.
pub const COUNT: usize = WORDS * BITS;

/// A bit for each fact that holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts([u64; WORDS]);

impl Facts {
    #[inline(always)]
    pub(super) fn of(me: &Survey, opp: &Survey) -> Facts {
        let mut words = [0; WORDS];
        for (words, (me, opp)) in words.as_chunks_mut::<7>().0.iter_mut().zip([(me, opp), (opp, me)]) {
            words[..6].copy_from_slice(&by_die(me)[..6]);
            words[6] = standing(me, opp);
        }
        Facts(words)
    }

    /// Calls `visit` with the row of each fact that differs from `old`, and whether it now holds.
    #[inline(always)]
    pub fn changes_from(&self, old: &Facts, mut visit: impl FnMut(usize, bool)) {
        for (word, (&new, &old)) in self.0.iter().zip(&old.0).enumerate() {
            let mut changed = new ^ old;
            while changed != 0 {
                let bit = changed.trailing_zeros();
                visit(word * BITS + bit as usize, new >> bit & 1 != 0);
                changed &= changed - 1;
            }
        }
    }
}

/// The points from `lowest` to `highest`.
const fn points(lowest: u32, highest: u32) -> u32 {
    (2 << highest) - (1 << lowest)
}

/// For each die: the 24 points on which it may hit, the 12 farthest from which it may be blocked, and 20
/// things that it may do. Two more lanes make a whole vector.
#[inline(always)]
fn by_die(me: &Survey) -> [u64; 8] {
    let (open, lone, last) = (me.open, me.movable & !me.held, 1 << me.rearmost);
    let (loose, back) = (lone | me.spares, me.movable & points(18, 25));
    let havens = open & (me.occupied | !me.in_the_way);
    let contact = u32::from(me.occupied & me.in_the_way != 0 || me.rearmost == 25).wrapping_neg();
    let (mut places, mut uses) = ([0; 8], [0; 8]);
    for (lane, die) in [1, 2, 3, 4, 5, 6, 7, 8].into_iter().enumerate() {
        let (any, spare, pair) = (me.movable >> die & open, loose >> die & open, me.held >> die & open);
        let (hits, covers, safe) = (any & me.blots, spare & lone, spare & havens);
        let found = [
            hits & HOME,
            hits & points(7, 20),
            hits & points(21, 24),
            hits & spare,
            covers & points(1, 8),
            covers & points(9, 17),
            covers & points(18, 24),
            spare & !me.occupied & points(4, 7),
            pair & !me.held & (points(3, 7) | points(18, 22)),
            last >> die & havens,
            last >> die & !open & points(1, 24),
            (last >> die & open) >> die & !open & points(1, 24),
            u32::from(back != 0 && back >> die & open == 0),
            u32::from(any == 0),
            u32::from(spare == 0),
            u32::from(safe == 0),
            u32::from(safe & safe.wrapping_sub(1) == 0),
            u32::from(spare & points(4, 24) == 0),
            u32::from((me.movable & points(9, 25)) >> die & open == 0),
            lone >> die & havens & (me.in_the_way >> die),
        ];
        for (bit, found) in found.into_iter().enumerate() {
            uses[lane] |= u32::from(found != 0) << bit;
        }
        uses[lane] = (uses[lane] & contact) << 12 | (me.occupied & (points(1, 24) & !open) << die) >> 14;
        places[lane] = hits >> 1;
    }
    std::array::from_fn(|lane| u64::from(uses[lane]) << 24 | u64::from(places[lane]))
}

/// Some counts, each as that many bits, so that every step of one has its own row.
#[inline(always)]
fn standing(me: &Survey, opp: &Survey) -> u64 {
    let lone = me.movable & !me.held;
    let counts = [
        (me.rearmost.saturating_sub(6), 18),
        (lead(me.pips_behind(0), opp.pips_behind(0)) / 128, 10),
        ((me.held & HOME).count_ones().saturating_sub(1), 5),
        (u32::from(me.against.length).saturating_sub(2), 4),
        (me.checkers_from(19), 5),
        ((u32::from(CHECKERS) - me.checkers_from(12)).saturating_sub(7), 7),
        ((lone & HOME).count_ones(), 3),
        ((lone & me.in_the_way).count_ones(), 4),
    ];
    let mut bits = 0;
    for (count, most) in counts {
        bits = bits << most | ((1 << count.min(most)) - 1);
    }
    bits
}

#[cfg(test)]
mod tests {
    use tawla_rules::{Position, Setup, Variant};

    use super::{super::Surveys, *};

    /// Checkers on my 24 and 8 points, and a blot on my 5. The other side holds my 18 and 19, and has a blot on my 21.
    fn facts() -> Facts {
        let (mut me, mut opp) = ([0; 26], [0; 26]);
        (me[24], me[8], me[5], me[6]) = (1, 3, 1, 10);
        (opp[25 - 18], opp[25 - 21], opp[24], opp[6]) = (2, 1, 2, 10);
        let position: Position = Setup::new(Variant::Standard, me, opp).try_into().unwrap();
        Surveys::of(&position).facts()
    }

    fn dice_with(bit: usize) -> Vec<usize> {
        (1..=6).filter(|die| facts().0[die - 1] >> bit & 1 != 0).collect()
    }

    #[test]
    fn a_three_is_seen_to_be_needed_both_to_hit_and_to_cover() {
        assert_eq!(dice_with(21 - 1), [3], "hits on the 21 point");
        assert_eq!(dice_with(36 + 4), [1, 3], "covers near home");
        assert_eq!(dice_with(24 + 24 - 14), [5, 6], "is blocked from the 24 point");
    }

    #[test]
    fn each_change_is_told_once_with_a_row_of_its_own() {
        let (mut gained, mut lost) = (Vec::new(), Vec::new());
        facts().changes_from(&Facts::default(), |row, holds| gained.push((row, holds)));
        Facts::default().changes_from(&facts(), |row, holds| lost.push((row, !holds)));
        assert_eq!(gained, lost);
        assert_eq!(gained.len() as u32, facts().0.iter().map(|word| word.count_ones()).sum::<u32>());
        assert!(
            gained.is_sorted_by(|a, b| a.0 < b.0) && gained.iter().all(|&(row, holds)| holds && row < COUNT)
        );
    }
}
