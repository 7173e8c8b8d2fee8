//! The one-sided bear-off table: for every way to stand at home, the chance of needing each number of
//! rolls to bear off all the checkers, and the first. It is computed when first needed.

use std::sync::LazyLock;

use tawla_rules::{CHECKERS, Position, Scoring, Side};

use crate::odds::{Odds, TIERS};

/// No bear-off takes this many rolls, and no first checker this many.
const ALL_ROLLS: usize = 32;
const FIRST_ROLLS: usize = 4;

/// How many checkers stand on each point or above it, from the 6-point down to the ace point.
type Stack = [u8; 6];
/// How many stacks there are.
const STACKS: usize = 54_264;

static ALL_OFF: LazyLock<Table<ALL_ROLLS>> = LazyLock::new(|| Table::solve(0));
static FIRST_OFF: LazyLock<Table<FIRST_ROLLS>> = LazyLock::new(|| Table::solve(CHECKERS - 1));

/// Whether the table has the odds: both sides are home, and the game is not scored by the margin.
#[inline]
pub fn covers(position: &Position) -> bool {
    position.me().is_home()
        && position.opp().is_home()
        && position.variant().description().scoring != Scoring::Margin
}

/// The odds of a position that the table [`covers`].
#[inline]
pub fn odds(position: &Position) -> Option<Odds> {
    covers(position).then(|| race(position.me(), position.opp()))
}

fn race(me: Side, opp: Side) -> Odds {
    let (mine, theirs) = (ALL_OFF.rolls(&me.counts()), ALL_OFF.rolls(&opp.counts()));
    let (win, loss) = (finishes_before(mine, theirs, 0), finishes_before(theirs, mine, 1));
    let gammon = |winner, loser: Side, handicap| {
        if loser.off() == 0 {
            finishes_before(winner, FIRST_OFF.rolls(&loser.counts()), handicap)
        } else {
            0.0
        }
    };
    let tiers = |all: f32, gammon: f32| -> [f32; TIERS] { [all - gammon, gammon, 0.0, 0.0] };
    Odds::from_halves(tiers(win, gammon(mine, opp, 0)), tiers(loss, gammon(theirs, me, 1))).tidied()
}

/// The chance of needing each number of rolls to bear off the checkers that `counts` has on points 1 to 6.
pub fn rolls(counts: &[u8; 26]) -> &'static [f32] {
    ALL_OFF.rolls(counts)
}

/// The mean number of rolls that bears off the checkers that `counts` has on points 1 to 6.
pub fn mean_rolls(counts: &[u8; 26]) -> f32 {
    ALL_OFF.mean(counts)
}

/// The most rolls that a side at home can need, but for runs of luck rarer than one in 10¹⁵.
pub fn most_rolls(side: Side) -> u32 {
    ALL_OFF.rolls(&side.counts()).iter().rposition(|&chance| chance > 0.0).unwrap_or(0) as u32
}

/// The chance that `runner` needs no more rolls than `rival` less `handicap`.
fn finishes_before(runner: &[f32], rival: &[f32], handicap: usize) -> f32 {
    let mut done = 0.0;
    let races = runner.iter().zip(&rival[handicap..]).map(|(now, rival)| {
        done += now;
        done * rival
    });
    races.sum()
}

/// For each stack, the chance of each number of rolls, when every roll is played for the lowest mean.
struct Table<const ROLLS: usize> {
    /// The place of the first stack with more checkers than the goal. The earlier ones need no roll.
    first: usize,
    /// One row for all those earlier stacks, then one for each of the others.
    rows: Vec<[f32; ROLLS]>,
    /// The mean of each row.
    means: Vec<f32>,
}

/// A row of the table in the low half and its mean in the high half, so that the least is the best.
type Choice = u32;

/// A stack as a choice, and the best that one, two and three steps of each die can reach from it.
struct Reach {
    here: Choice,
    steps: [[Choice; 6]; 3],
}

impl<const ROLLS: usize> Table<ROLLS> {
    fn rolls(&self, counts: &[u8; 26]) -> &[f32] {
        &self.rows[self.row(counts)]
    }

    fn mean(&self, counts: &[u8; 26]) -> f32 {
        self.means[self.row(counts)]
    }

    fn row(&self, counts: &[u8; 26]) -> usize {
        let mut above = 0;
        let stack = std::array::from_fn(|depth| {
            above += counts[6 - depth];
            above
        });
        (place(&stack) + 1).saturating_sub(self.first)
    }

    /// Solves for the goal of having `goal` checkers left. A move always leads to an earlier stack.
    fn solve(goal: u8) -> Self {
        let mut stack = [0, 0, 0, 0, 0, goal + 1];
        let first = place(&stack);
        let count = STACKS - first + 1;
        let mut table = Table { first, rows: Vec::with_capacity(count), means: Vec::with_capacity(count) };
        table.rows.push(std::array::from_fn(|rolls| f32::from(rolls == 0)));
        table.means.push(0.0);
        let mut reach = Vec::with_capacity(count);
        reach.push(Reach { here: 0, steps: [[0; 6]; 3] });

        for row in 1..count {
            let mut steps = [[Choice::MAX; 6]; 4];
            let mut two_dice = [[Choice::MAX; 6]; 6];
            for_each_step(&stack, |die, back| {
                let after: &Reach = &reach[row.saturating_sub(back)];
                steps[0][die] = steps[0][die].min(after.here);
                for (best, then) in steps[1..].iter_mut().zip(&after.steps) {
                    best[die] = best[die].min(then[die]);
                }
                for (best, &then) in two_dice[die].iter_mut().zip(&after.steps[0]) {
                    *best = then.min(*best);
                }
            });
            let mut mixed = [0; 15];
            for high in 1..6 {
                for low in 0..high {
                    mixed[high * (high - 1) / 2 + low] = two_dice[high][low].min(two_dice[low][high]);
                }
            }
            let (mixed, doubles) = (table.total(&mixed), table.total(&steps[3]));
            let mut rolls = [0.0; ROLLS];
            for (chance, (mixed, double)) in rolls[1..].iter_mut().zip(mixed.0.iter().zip(doubles.0)) {
                let all = (2.0 * mixed + double) / 36.0;
                // Chances this small are beyond any use, and their products would be slow subnormals.
                *chance = if all < 1e-15 { 0.0 } else { all };
            }
            let mean = 1.0 + (2.0 * mixed.1 + doubles.1) / 36.0;
            let here = ((mean * 4096.0) as Choice) << 16 | row as Choice;
            reach.push(Reach { here, steps: [steps[0], steps[1], steps[2]] });
            table.rows.push(rolls);
            table.means.push(mean);
            advance(&mut stack);
        }
        table
    }

    /// The sum of the chosen rows, and that of their means.
    #[inline(always)]
    fn total(&self, choices: &[Choice]) -> ([f32; ROLLS], f32) {
        let (mut rolls, mut means) = ([0.0; ROLLS], 0.0);
        for row in choices.iter().map(|&choice| choice as usize & 0xffff) {
            for (sum, chance) in rolls.iter_mut().zip(&self.rows[row]) {
                *sum += chance;
            }
            means += self.means[row];
        }
        (rolls, means)
    }
}

/// Calls `visit` for every way to play one die, with that die less one and how many places back it leads.
#[inline(always)]
fn for_each_step(stack: &Stack, mut visit: impl FnMut(usize, usize)) {
    // A checker that leaves a depth takes one from the stack's number there.
    let leaving: [usize; 6] = std::array::from_fn(|depth| {
        below(depth, stack[depth]) - below(depth, stack[depth].saturating_sub(1))
    });
    let mut higher = 0;
    for (depth, &count) in stack.iter().enumerate() {
        if count > higher {
            let mut back = 0;
            for die in 0..6 {
                match leaving.get(depth + die) {
                    Some(places) => back += places,
                    None if higher > 0 => break,
                    None => {}
                }
                visit(die, back);
            }
        }
        higher = count;
    }
}

/// A stack's place among all stacks, ordered by their last number first.
#[inline]
fn place(stack: &Stack) -> usize {
    stack.iter().enumerate().map(|(depth, &count)| below(depth, count)).sum()
}

/// How many stacks that end at `depth` have all their numbers below `bound`.
#[inline]
fn below(depth: usize, bound: u8) -> usize {
    const BELOW: [[u16; 16]; 6] = {
        let mut table = [[0; 16]; 6];
        let mut cell = 0;
        while cell < 6 * 15 {
            let (depth, bound) = (cell / 15, cell % 15 + 1);
            table[depth][bound] =
                table[depth][bound - 1] + if depth == 0 { 1 } else { table[depth - 1][bound] };
            cell += 1;
        }
        table
    };
    BELOW[depth][usize::from(bound) % 16].into()
}

/// Moves on to the stack in the next place.
fn advance(stack: &mut Stack) {
    let depth = (0..5).find(|&depth| stack[depth] < stack[depth + 1]).unwrap_or(5);
    stack[depth] += 1;
    stack[..depth].fill(0);
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};
    use tawla_rules::{Dice, Setup, Variant};

    use super::*;

    fn home(points: [u8; 6]) -> [u8; 26] {
        let mut counts = [0; 26];
        counts[1..7].copy_from_slice(&points);
        counts[0] = CHECKERS - points.iter().sum::<u8>();
        counts
    }

    #[test]
    fn the_table_has_every_stack_and_the_known_means() {
        assert_eq!(place(&[CHECKERS; 6]) + 1, STACKS);
        assert!((mean_rolls(&home([0, 0, 0, 0, 0, 15])) - 12.266).abs() < 0.001);
        assert!((mean_rolls(&home([0, 0, 0, 0, 0, 1])) - 1.25).abs() < 1e-6);
        assert!((ALL_OFF.rolls(&home([0, 2, 0, 0, 0, 0]))[1] - 26.0 / 36.0).abs() < 1e-6);
    }

    #[test]
    fn each_mean_is_one_roll_more_than_the_best_that_the_rules_allow() {
        let mut rng = SmallRng::seed_from_u64(3);
        for _ in 0..300 {
            let mut points = [0; 6];
            (0..rng.random_range(1..=CHECKERS)).for_each(|_| points[rng.random_range(0..6)] += 1);
            let position =
                Position::try_from(Setup::new(Variant::Standard, home(points), home([1; 6]))).unwrap();
            let expected = |mean_of: &dyn Fn(&[u8; 26]) -> f32| {
                let best = |dice| {
                    let plays = position.plays(dice);
                    plays.iter().map(|play| mean_of(&play.position().me().counts())).fold(f32::MAX, f32::min)
                };
                1.0 + Dice::ALL.map(|dice| best(dice) * f32::from(dice.ways()) / 36.0).iter().sum::<f32>()
            };
            assert!((mean_rolls(&home(points)) - expected(&mean_rolls)).abs() < 5e-4, "{points:?}");
            let weighted = rolls(&home(points)).iter().zip(0u8..).map(|(chance, n)| chance * f32::from(n));
            assert!((weighted.sum::<f32>() - mean_rolls(&home(points))).abs() < 1e-4, "{points:?}");
            if home(points)[0] == 0 {
                let first = |counts: &[u8; 26]| FIRST_OFF.mean(counts);
                assert!((first(&home(points)) - expected(&first)).abs() < 5e-4, "{points:?}");
            }
        }
    }
}
