//! Races that the odds no longer tell apart: playing them out properly, and knowing when one is lost.

use tawla_rules::{Outcome, Point, Position, Scoring, Side};

use crate::bearoff;

/// The pips in an average roll.
pub const MEAN_ROLL: f32 = 49.0 / 6.0;

/// About how many rolls `side` needs to bear off; exactly, once it is home.
pub fn rolls_to_finish(side: Side) -> f32 {
    let mut counts = side.counts();
    let mut travel = 0.0;
    for point in 7..counts.len() {
        let count = std::mem::take(&mut counts[point]);
        counts[6] += count;
        // Each crossing into another quarter tends to waste a pip.
        travel += f32::from(count) * (point - 6 + (point - 1) / 6) as f32;
    }
    bearoff::mean_rolls(&counts) + travel / MEAN_ROLL
}

/// Whether the game is a race whose winner, and the size of whose result, no dice can change.
pub fn race_is_decided(position: &Position) -> bool {
    certain_outcome(position).is_some()
}

/// How such a race ends for the side on roll.
pub fn certain_outcome(position: &Position) -> Option<Outcome> {
    certain_loss(position).map(Outcome::Loss).or_else(|| lost_by(&position.flipped(), 1).map(Outcome::Win))
}

/// The result that the side on roll loses by whatever the dice do, if that is already sure.
pub fn certain_loss(position: &Position) -> Option<u8> {
    lost_by(position, 0)
}

/// The same, if the other side first gets a `head_start` of so many rolls.
fn lost_by(position: &Position, head_start: u32) -> Option<u8> {
    let (me, opp) = (position.me(), position.opp());
    if position.has_contact() || !opp.is_home() || position.variant().description().scoring == Scoring::Margin
    {
        return None;
    }
    // The opponent rolls as badly as it can, and I roll nothing but 6-6.
    let my_dice = 4 * bearoff::most_rolls(opp).saturating_sub(head_start);
    let sixes_to_reach = |goal: u8| -> u32 {
        let dice = |point: Point| point.get().saturating_sub(goal).div_ceil(6) * me.count(point);
        me.occupied().into_iter().map(|point| u32::from(dice(point))).sum()
    };
    match position.points_at_stake() {
        1 if sixes_to_reach(0) > my_dice => Some(1),
        2 if sixes_to_reach(6) + 1 > my_dice => Some(2),
        _ => None,
    }
}
