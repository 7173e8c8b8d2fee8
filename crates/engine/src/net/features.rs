//! Hand-made inputs: things that players count and that a small net is slow to learn from the bare
//! board. Each is measured for both sides, as if that side were on roll, in whole numbers.

use tawla_rules::{Contact, Course, Dice, Point, PointSet, Position, Side};

use super::kernel::{Block, LANES};

/// How many features there are.
pub const COUNT: usize = 2 * LANES;

const BOARD: u32 = PointSet::BOARD.bits();
const HOME: u32 = PointSet::HOME.bits();
const BAR: u32 = 1 << 25;
/// Points 19 to 24, where a checker enters.
const FAR_QUARTER: u32 = HOME << 18;

/// The features of the side on roll, then the other's, each between 0 and about 2,000.
#[inline(always)]
pub fn of(position: &Position) -> [Block; 2] {
    let (me, opp) = (Survey::of(position.me()), Survey::of(position.opp()));
    [one_side(position, &me, &opp), one_side(&position.flipped(), &opp, &me)]
}

/// What is counted once for each side.
struct Survey {
    /// Without pinned checkers.
    movable: u32,
    made: u32,
    rearmost: u32,
    /// For each point, the pips that bring every checker behind it up to it. The first is the pip count.
    behind: [u16; 26],
}

impl Survey {
    #[inline(always)]
    fn of(side: Side) -> Survey {
        let counts = side.counts();
        let mut behind = [0; 26];
        let mut checkers = 0;
        for point in (0..25).rev() {
            checkers += u16::from(counts[point + 1]);
            behind[point] = behind[point + 1] + checkers;
        }
        let occupied = side.occupied().bits();
        Survey {
            movable: occupied & !side.pinned().bits(),
            made: side.made().bits(),
            rearmost: (occupied | 1).ilog2(),
            behind,
        }
    }

    #[inline(always)]
    fn pips_behind(&self, point: u32) -> u32 {
        self.behind[point.min(25) as usize].into()
    }
}

#[inline(always)]
fn one_side(position: &Position, me: &Survey, opp: &Survey) -> Block {
    let rules = position.variant().description();
    let closed = position.closed().bits();
    let open = BOARD & !closed;
    let (pips, their_pips) = (me.pips_behind(0), opp.pips_behind(0));
    let lead = their_pips.saturating_sub(pips) as f32 / ((pips + their_pips + 8) as f32).sqrt();

    let [shots, damage, double_shots] = if rules.contact == Contact::Block {
        cramp(me.movable, open)
    } else {
        let theirs = rules.course.across_all(position.opp().occupied()).bits();
        let blots = theirs & open & !rules.course.across_all(position.opp().pinned()).bits();
        threats(me.movable, position.me().count(Point::BAR), open, blots)
    };
    let last_meeting = match rules.course {
        Course::Opposed => 24u32.saturating_sub(opp.rearmost),
        Course::Parallel => 12,
    };
    let mut tightest = 36;
    for point in 16..=25 {
        tightest = tightest.min(escapes(closed, point));
    }
    let mut prime = 0;
    let mut run = closed & ((1 << me.rearmost) - 1);
    for _ in 0..6 {
        prime += u32::from(run != 0);
        run &= run >> 1;
    }
    let mut mobility = 0;
    for die in 1..=6 {
        mobility += (me.movable >> die & open).count_ones();
    }
    let anchors = me.made & (FAR_QUARTER | 1 << 18);
    let trapped = me.pips_behind(16) - me.pips_behind(17);

    let features = [
        shots,
        damage,
        double_shots,
        (36 - escapes(closed, me.rearmost)) * 32,
        (36 - tightest) * 32,
        (closed & FAR_QUARTER).count_ones().pow(2) * 32,
        pips * 6,
        (lead * 400.0) as u32,
        me.pips_behind(last_meeting) * 8,
        me.rearmost * 40,
        25u32.saturating_sub(anchors.trailing_zeros()) * 160,
        // Timing: the pips that the checkers past the midfield can play before they are home.
        (me.pips_behind(6) - me.pips_behind(16) - 10 * trapped) * 16,
        me.pips_behind(6) * 8,
        mobility * 32,
        prime * prime * 32,
        (me.movable & !me.made & HOME).count_ones() * 384,
    ];
    let mut block = Block::default();
    for (lane, feature) in block.0.iter_mut().zip(features) {
        *lane = feature.min(8000) as i16;
    }
    block
}

/// Where one checker hits or pins: the chance of it, the ground that it wins, and the chance of two.
#[inline(always)]
fn threats(movable: u32, on_bar: u8, open: u32, blots: u32) -> [u32; 3] {
    if blots & ((1 << (movable | 1).ilog2()) - 1) == 0 {
        return [0; 3];
    }
    // One lane for each roll, so that this compiles to vector instructions.
    const ROLLS: [[u32; 24]; 3] = {
        let mut rolls = [[0; 24]; 3];
        let mut index = 0;
        while index < Dice::ALL.len() {
            let (high, low) = (Dice::ALL[index].0.get() as u32, Dice::ALL[index].1.get() as u32);
            (rolls[0][index], rolls[1][index], rolls[2][index]) =
                (high, low, if high == low { 1 } else { 2 });
            index += 1;
        }
        rolls
    };
    let all_if = |condition: bool| u32::from(condition).wrapping_neg();
    let first = if on_bar > 0 { BAR } else { movable };
    // The checkers that are free to take the second die, the third and the fourth.
    let free = |die: u8| if on_bar >= die { BAR } else { movable & !BAR };
    let (second, third, fourth) = (free(2), free(3), free(4));
    let continues = all_if(on_bar < 2);

    let (mut shots, mut damage, mut double_shots) = (0, 0, 0);
    for ((&high, &low), &ways) in ROLLS[0].iter().zip(&ROLLS[1]).zip(&ROLLS[2]) {
        let (by_high, by_low) = (first >> high & open, first >> low & open);
        let then_low = (by_high & continues | second & all_if(by_high != 0)) >> low & open;
        let then_high = (by_low & continues | second & all_if(by_low != 0)) >> high & open;
        let thrice = (then_low | third) >> low & open & all_if(high == low && by_low != 0);
        let four_times = (thrice | fourth) >> low & open & all_if(thrice != 0);
        let hits = (by_high | by_low | then_low | then_high | thrice | four_times) & blots;
        shots += ways & all_if(hits != 0);
        double_shots += ways & all_if(hits & hits.wrapping_sub(1) != 0);
        // The exponent of a float is the highest set bit, and unlike `ilog2` it vectorises.
        damage += ways * ((((hits >> 1) as i32 as f32).to_bits() >> 23).saturating_sub(126));
    }
    [shots * 48, damage * 3, double_shots * 48]
}

/// Where nothing is hit: how few checkers can play a small, a middling and a large die.
#[inline(always)]
fn cramp(movable: u32, open: u32) -> [u32; 3] {
    let scarcity = |die: u32| 768 >> ((movable & !HOME) >> die & open).count_ones().min(10);
    [scarcity(1) + scarcity(2), scarcity(3) + scarcity(4), scarcity(5) + scarcity(6)]
}

/// In how many of the 36 throws a checker on `point` can play both dice.
#[inline(always)]
fn escapes(closed: u32, point: u32) -> u32 {
    /// Bit 12 − n of the index is set when the point n pips ahead is closed.
    static ESCAPES: [u8; 4096] = {
        const fn is_open(ahead: usize, pips: usize) -> bool {
            ahead >> (12 - pips) & 1 == 0
        }
        let mut table = [0; 4096];
        let mut case = 0;
        while case < 4096 * 36 {
            let (ahead, a, b) = (case / 36, case % 6 + 1, case / 6 % 6 + 1);
            table[ahead] += (is_open(ahead, a + b) && (is_open(ahead, a) || is_open(ahead, b))) as u8;
            case += 1;
        }
        table
    };
    ESCAPES[(u64::from(closed) << 12 >> point) as usize & 0xfff].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shots(movable: u32, on_bar: u8, closed: u32, blot: u32) -> u32 {
        threats(movable, on_bar, BOARD & !closed, 1 << blot)[0] / 48
    }

    #[test]
    fn shots_match_the_table_that_players_learn() {
        let by_distance = [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3];
        for (distance, expected) in (1..).zip(by_distance) {
            assert_eq!(shots(1 << 20, 0, 0, 20 - distance), expected, "{distance} away");
        }
    }

    #[test]
    fn closed_points_and_the_bar_take_shots_away() {
        assert_eq!(shots(1 << 20, 0, 1 << 16 | 1 << 18, 12), 4, "no 4-4 or 2-2");
        assert_eq!(shots(BAR | 1 << 10, 2, 0, 9), 1, "1-1 alone enters both and hits");
    }

    #[test]
    fn a_five_prime_lets_only_sixes_out() {
        assert_eq!(escapes(0b11111 << 17, 22), 11);
        assert_eq!(escapes(0b111111 << 16, 22), 0);
        assert_eq!(escapes(0, 3), 36);
    }
}
