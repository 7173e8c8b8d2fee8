//! Whole matches to review.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use tawla_engine::{Control, Engine, Strength};
use tawla_rules::{Action, ByPlayer, Dice, Match, Phase};

/// The actions of two of the app's opponents, from `state` to the end of the match.
pub fn play(mut state: Match, strengths: ByPlayer<Strength>, seed: u64) -> Vec<Action> {
    let engine = Engine::embedded(state.rules().variant);
    let mut random = Random::seed_from_u64(seed);
    let mut actions = Vec::new();
    while state.winner().is_none() {
        let dice = Dice::new(random.random_range(1..=6), random.random_range(1..=6)).unwrap();
        let action = match (state.phase(), state.to_act()) {
            (_, Some(player)) => {
                let decided = engine.play_on(&state, strengths[player], random.random(), &Control::default());
                decided.unwrap().unwrap_or(Action::Roll(dice))
            }
            (Phase::Opening, None) => Action::Open(dice),
            (_, None) => Action::NextGame,
        };
        state.apply(action).unwrap();
        actions.push(action);
    }
    actions
}
