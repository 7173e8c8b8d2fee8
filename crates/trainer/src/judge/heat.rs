//! Rolling close plays out against each other, for no longer than it takes to tell them apart.

use anyhow::Result;
use tawla_engine::{Control, Engine, RolloutPlan, Stakes, ordinary_win};
use tawla_rules::Position;

const FIRST_ROUND: u32 = 72;
/// A play leaves the heat once it trails by this many standard errors.
const CLEAR: f32 = 2.5;
/// Plays that are told apart to within this are left at that.
const FINE_ENOUGH: f32 = 0.001;

/// A play's rollouts so far, pooled.
#[derive(Clone, Copy, Default)]
struct Tally {
    trials: f32,
    total: f32,
    total_variance: f32,
}

impl Tally {
    fn equity(self) -> f32 {
        self.total / self.trials
    }

    fn error_against(self, other: Tally) -> f32 {
        [self, other].map(|tally| tally.total_variance / tally.trials.powi(2)).iter().sum::<f32>().sqrt()
    }
}

/// The mover's equity after each play, given the positions that the opponent `faces` and its `stakes`.
/// The plays meet the same dice, in rounds that double their trials, up to those of `plan`.
pub fn equities(
    engine: &Engine,
    faces: &[Position],
    stakes: &Stakes,
    plan: &RolloutPlan,
) -> Result<Vec<f32>> {
    let mut tallies = vec![Tally::default(); faces.len()];
    let mut running: Vec<usize> = (0..faces.len()).collect();
    let (mut round, mut done) = (*plan, 0);
    while running.len() > 1 && done < plan.trials {
        round.trials = done.max(FIRST_ROUND).min(plan.trials - done);
        round.seed = round.seed.wrapping_add(1);
        done += round.trials;
        for &play in &running {
            let rollout = engine.rollout(&faces[play], stakes, &round, &Control::default())?;
            let (tally, trials) = (&mut tallies[play], round.trials as f32);
            tally.trials += trials;
            tally.total -= trials * rollout.equity;
            tally.total_variance += (trials * rollout.standard_error).powi(2);
        }
        running.sort_by(|&a, &b| tallies[b].equity().total_cmp(&tallies[a].equity()));
        let leader = running[0];
        running.retain(|&play| {
            let error = tallies[leader].error_against(tallies[play]);
            let in_doubt = tallies[leader].equity() - tallies[play].equity() < CLEAR * error;
            play == leader || in_doubt && error > FINE_ENOUGH * ordinary_win(engine.variant())
        });
    }
    Ok(tallies.into_iter().map(Tally::equity).collect())
}

#[cfg(test)]
mod tests {
    use tawla_engine::Level;
    use tawla_rules::{Dice, Die, Variant};

    use super::*;

    #[test]
    fn more_trials_go_only_to_the_plays_that_are_in_doubt() {
        let (engine, stakes) = (Engine::embedded(Variant::Standard), Stakes::CUBELESS);
        let (start, dice) = (Position::start(Variant::Standard), Dice(Die::ALL[2], Die::ALL[0]));
        let ranked = engine.rank(&start, dice, &stakes, Level::Ply0, &Control::default()).unwrap();
        let faces = [0, 0, 5].map(|play| ranked[play].play.position().flipped());
        let after = |trials| equities(engine, &faces, &stakes, &RolloutPlan::new(trials, Some(4))).unwrap();
        let (short, long) = (after(FIRST_ROUND), after(2 * FIRST_ROUND));
        assert!(long[0] == long[1] && long[0] != short[0], "the same play twice is never told apart");
        assert!((long[0] - ranked[0].equity).abs() < 0.02);
        assert!(long[2] == short[2] && long[2] < long[0] - 0.1);
    }
}
