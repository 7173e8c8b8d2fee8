//! The five opponents. The weaker ones see what the net sees, and then misjudge it as people do.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use tawla_rules::{Contact, Dice, Point, PointSet, Position};

use crate::{Cancelled, Control, CubeAnalysis, Engine, Level, RankedPlay, Stakes, odds::ordinary_win};

/// The least chance of winning that a weak player may take for more than it is. Nobody doubles in a level game, or
/// drops in one.
const PLAIN_LEAD: f32 = 0.6;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// A performance rating near 25.
    Beginner,
    /// Near 15.
    Casual,
    /// Near 8.
    Intermediate,
    /// Near 3.
    Expert,
    /// The best that the engine does in a moment: [`Level::App`].
    Champion,
}

impl Strength {
    /// From the weakest to the strongest.
    pub const ALL: [Strength; 5] =
        [Strength::Beginner, Strength::Casual, Strength::Intermediate, Strength::Expert, Strength::Champion];

    fn level(self) -> Level {
        if self == Strength::Champion { Level::App } else { Level::Ply0 }
    }

    /// The size of its misjudgements, in equity. `docs/engine.md` says how these are calibrated.
    fn folly(self) -> f32 {
        match self {
            Strength::Beginner => 0.22,
            Strength::Casual => 0.126,
            Strength::Intermediate => 0.067,
            Strength::Expert => 0.026,
            Strength::Champion => 0.0,
        }
    }
}

/// What catches a weak player's eye in the position after its play, each with how much it usually
/// cares: it fears blots, loves hitting and making points, runs for home and grabs checkers off.
fn impressions(after: &Position) -> [(f32, f32); 5] {
    let (me, opp) = (after.me(), after.opp());
    let count = |points: u32| (points & PointSet::BOARD.bits()).count_ones() as f32;
    let (exposed, held) = match after.variant().description().contact {
        _ if !after.has_contact() => (0, 0),
        Contact::Block => (0, me.occupied().bits()),
        Contact::Hit | Contact::Pin => (me.occupied().bits() & !me.made().bits(), me.made().bits()),
    };
    let rearmost = me.rearmost().get();
    [
        (-count(exposed), 0.7),
        (f32::from(opp.count(Point::BAR)) + count(opp.pinned().bits()), 0.3),
        (count(held), 0.2),
        (-f32::from(rearmost) / 5.0, 0.4),
        (f32::from(me.off()), 0.8),
    ]
}

/// A bell-shaped value with mean 0 and deviation 1.
fn bell(random: &mut Xoshiro256PlusPlus) -> f32 {
    ((0..3).map(|_| random.random::<f32>()).sum::<f32>() - 1.5) * 2.0
}

impl Engine {
    /// Every legal play of `dice` in the order that an opponent of this strength likes them, each with
    /// the equity that it believes. `seed` varies its mistakes.
    pub fn rank_as(
        &self,
        position: &Position,
        dice: Dice,
        stakes: &Stakes,
        (strength, seed): (Strength, u64),
        control: &Control,
    ) -> Result<Vec<RankedPlay>, Cancelled> {
        let mut plays = self.rank(position, dice, stakes, strength.level(), control)?;
        let Some(best) = plays.first().copied() else { return Ok(plays) };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed ^ position.digest());
        let whims = [(); 5].map(|()| bell(&mut random));
        let usual = impressions(best.play.position());
        let folly = strength.folly() * ordinary_win(position.variant());
        for ranked in &mut plays {
            let seen = impressions(ranked.play.position()).into_iter().zip(usual).zip(whims);
            let bias: f32 =
                seen.map(|(((seen, care), (usual, _)), whim)| (seen - usual) * (care + 0.7 * whim)).sum();
            // Blur grows with a play's real cost, so it never reorders plays whose equities are level.
            let blur = (best.equity - ranked.equity).min(0.5 * folly) * bell(&mut random);
            ranked.equity += folly * bias + blur;
        }
        // Nobody in a race leaves on the board a checker that should come off.
        let dawdles = |other: &RankedPlay| {
            !position.has_contact() && other.play.position().me().off() < best.play.position().me().off()
        };
        plays.sort_by(|a, b| dawdles(a).cmp(&dawdles(b)).then(b.equity.total_cmp(&a.equity)));
        let (flattery, mut ceiling) = (plays[0].equity - best.equity, best.equity);
        for ranked in &mut plays {
            ceiling = ceiling.min(ranked.equity - flattery);
            ranked.equity = ceiling;
        }
        Ok(plays)
    }

    /// The cube decision as an opponent of this strength sees it. `seed` varies its mistakes.
    pub fn cube_as(
        &self,
        position: &Position,
        stakes: &Stakes,
        (strength, seed): (Strength, u64),
        control: &Control,
    ) -> Result<CubeAnalysis, Cancelled> {
        let mut seen = self.cube(position, stakes, strength.level(), control)?;
        // It misjudges the size of a lead, and less so the nearer the game is to decided.
        let doubt = 4.0 * seen.chances.win() * seen.chances.lose();
        let error = 2.0
            * strength.folly()
            * doubt
            * bell(&mut Xoshiro256PlusPlus::seed_from_u64(seed ^ position.digest()));
        let error = if seen.chances.win() < PLAIN_LEAD { error.min(0.0) } else { error };
        seen.no_double += if seen.no_double < 1.0 { error.min(1.0 - seen.no_double) * 0.9 } else { 0.0 };
        seen.double_take += 2.0 * error;
        let equities = (seen.no_double, seen.double_take);
        let double = position.outcome().is_none() && self.ladder(stakes).root_should_double(equities);
        Ok(CubeAnalysis::new(seen.chances, equities, double, seen.take_point))
    }
}
