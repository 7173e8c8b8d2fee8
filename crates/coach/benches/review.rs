//! The time to review a match on one core: `cargo bench -p tawla-coach`.

#[path = "../tests/coach/self_play.rs"]
mod self_play;

use divan::{Bencher, counter::ItemsCount};
use tawla_coach::Review;
use tawla_engine::{Control, Engine, Level, Strength};
use tawla_rules::{Action, ByPlayer, Match, MatchRules, Variant};

fn main() {
    divan::main();
}

/// The first seeded match of 250 to 300 turns, which is on the long side for seven points.
#[divan::bench(args = [Variant::Standard, Variant::Nardy], sample_count = 3)]
fn seven_points_at_two_ply(bencher: Bencher, variant: Variant) {
    let first = Match::new(MatchRules::new(variant, Some(7))).unwrap();
    let turns =
        |actions: &[Action]| actions.iter().filter(|action| matches!(action, Action::Play(_))).count();
    let mut matches =
        (0..).map(|seed| self_play::play(first, ByPlayer::from_fn(|_| Strength::Intermediate), seed));
    let actions = matches.find(|actions| (250..=300).contains(&turns(actions))).unwrap();
    bencher.counter(ItemsCount::new(turns(&actions))).bench_local(|| {
        let mut review = Review::new(Level::Ply2);
        review.advance(Engine::embedded(variant), &first, &actions, &Control::default(), |_| ()).unwrap();
        assert_eq!(review.done, actions.len());
    });
}
