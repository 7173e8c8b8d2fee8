//! What the next roll can do, counted over all the rolls at once with bitboards.

use tawla_rules::Dice;

use super::{BAR, HEAD, HOME, Survey};

#[inline(always)]
fn all_if(condition: bool) -> u32 {
    u32::from(condition).wrapping_neg()
}

/// Where one checker hits or pins: the chance of it, the ground that it wins, and the chance of two.
#[inline(always)]
pub fn threats(movable: u32, on_bar: u8, open: u32, blots: u32) -> [u32; 3] {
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

/// Where one checker hits or pins, how often a roll that is no double will: make a point near home, cover a
/// blot there, make a point on an opposing blot, strike one and break no point, leave a new blot
/// in the way, and bring the last checker to safety.
#[inline(always)]
pub fn builders(me: &Survey) -> [u32; 6] {
    const NEAR_HOME: u32 = 0b11_1111_1000;
    const ROLLS: [[u32; 16]; 2] = {
        let mut rolls = [[0; 16]; 2];
        let (mut high, mut low, mut lane) = (2, 1, 0);
        while high <= 6 {
            (rolls[0][lane], rolls[1][lane]) = (high, low);
            (high, low, lane) =
                if low + 1 < high { (high, low + 1, lane + 1) } else { (high + 1, 1, lane + 1) };
        }
        rolls
    };
    if me.movable & BAR != 0 || me.occupied & me.in_the_way == 0 {
        return [0; 6];
    }
    let (open, lone, last) = (me.open, me.movable & !me.held, 1 << me.rearmost & me.movable);
    let (loose, pairs, wanted) = (lone | me.spares, me.held & !me.spares, open & !me.held);
    let havens = open & (me.occupied | !me.in_the_way);
    let bears_off = all_if(me.rearmost <= 6);
    // The checkers that can play a die safely. A die that nothing can play leaves no blot either.
    let safe_from = |die: u32| havens << die | bears_off & (1 << die | last & ((1 << die) - 1));
    let idle = |die: u32| all_if(me.movable >> die & open == 0) & !bears_off;

    let mut counts = [0; 6];
    for (&high, &low) in ROLLS[0].iter().zip(&ROLLS[1]) {
        let reach = |from: u32| {
            let (by_high, by_low) = (from >> high & open, from >> low & open);
            (by_high, by_low, (by_high >> low | by_low >> high) & open)
        };
        let (by_high, by_low, by_both) = reach(loose);
        let (made, reached) = (by_high & by_low & wanted, by_high | by_low | by_both);
        let (safe_high, safe_low) = (safe_from(high), safe_from(low));
        let (spare_high, spare_low) = (loose & safe_high | idle(high), loose & safe_low | idle(low));
        let apart = all_if(spare_high != 0 && spare_low != 0);
        let tidy = apart | by_both & havens | pairs & safe_high & safe_low | made;
        let run = reach(last);
        let found = [
            made & NEAR_HOME,
            reached & lone & (NEAR_HOME | HOME),
            (me.movable >> high) & (me.movable >> low) & me.blots,
            reached & me.blots,
            u32::from(tidy == 0),
            (run.0 | run.1 | run.2) & havens,
        ];
        for (count, found) in counts.iter_mut().zip(found) {
            *count += 96 & all_if(found != 0 && high != 0);
        }
    }
    counts
}

/// Where nothing is hit, how many of the six dice: let a checker off the head, let a spare take a point
/// in the way, and cannot be played without giving one up. Then the head's burden, how few moves the
/// spares have, and how many points are nearly shut in.
#[inline(always)]
pub fn blockers(me: &Survey) -> [u32; 6] {
    let free = me.spares | me.occupied & !me.in_the_way;
    let (mut exits, mut gains, mut losses, mut moves) = (0, 0, 0, 0);
    // The points with at least one, two and three dice to play.
    let (mut one, mut two, mut three) = (0, 0, 0);
    for die in 1..=6 {
        let playable = me.open << die;
        exits += u32::from(me.occupied & HEAD & playable != 0);
        gains += u32::from(me.spares >> die & me.open & !me.occupied & me.in_the_way != 0);
        losses += u32::from(free & playable == 0 && me.occupied & playable != 0);
        moves += (free & playable & !HOME).count_ones();
        (one, two, three) = (one | playable, two | one & playable, three | two & playable);
    }
    let burden = me.checkers_from(24) * (6 - exits);
    let shut_in = (me.occupied & !three & !HOME).count_ones();
    [exits * 192, gains * 192, losses * 384, burden * 32, 16u32.saturating_sub(moves) * 64, shut_in * 256]
}

/// Where nothing is hit: how few checkers can play a small, a middling and a large die.
#[inline(always)]
pub fn cramp(movable: u32, open: u32) -> [u32; 3] {
    let scarcity = |die: u32| 768 >> ((movable & !HOME) >> die & open).count_ones().min(10);
    [scarcity(1) + scarcity(2), scarcity(3) + scarcity(4), scarcity(5) + scarcity(6)]
}

/// In how many of the 36 throws a checker on `point` can play both dice.
#[inline(always)]
pub fn escapes(closed: u32, point: u32) -> u32 {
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
    use super::{super::BOARD, *};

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
