//! Choosing among a roll's plays: all get the net's verdict, and the close ones a deeper look.

use tawla_rules::{Dice, Play, Position};

use crate::{
    control::Cancelled,
    cube::ladder::Seat,
    level::Level,
    odds::ordinary_win,
    race,
    report::{Chances, RankedPlay},
    search::{Belief, Effort, Search},
};

/// What needing a roll more costs in a race, on top of its effect on the odds. It decides when the
/// result is beyond doubt, so it must outweigh the net's noise there; the bear-off table has none.
const HASTE: f32 = 0.004;
const HASTE_AT_HOME: f32 = 0.000_02;

/// Plays that end this close to a cashed game are level but for the net's noise. The best of them is the one
/// that does best if the double is taken anyway, or never comes.
const AS_GOOD_AS_CASHED: f32 = 0.004;

struct Candidate {
    ranked: RankedPlay,
    belief: Belief,
    /// What [`HASTE`] takes from its equity.
    delay: f32,
    /// Its equity with no cube, less the delay.
    cubeless: f32,
}

impl Candidate {
    fn judge(&mut self, search: &Search, belief: Belief) {
        self.belief = belief;
        self.ranked.chances = Chances::new(belief.value.odds.flipped(), belief.node.position.variant());
        let (ladder, odds) = (search.ladder(), belief.node.estimate.odds.flipped());
        self.ranked.equity = ladder.payable(-ladder.equity(&belief.value, Seat::Other), odds) - self.delay;
        self.cubeless = belief.value.odds.flipped().equity(ladder.worth(Seat::Root)) - self.delay;
    }
}

fn best_first(candidates: &mut [Candidate]) {
    let by_cubeless =
        |a: &Candidate, b: &Candidate| b.cubeless.total_cmp(&a.cubeless).then(a.delay.total_cmp(&b.delay));
    candidates.sort_by(|a, b| b.ranked.equity.total_cmp(&a.ranked.equity).then(by_cubeless(a, b)));
    let Some(cashed) = candidates.first().map(|best| best.ranked.equity.signum()) else { return };
    let level =
        candidates.iter().take_while(|play| (play.ranked.equity - cashed).abs() <= AS_GOOD_AS_CASHED).count();
    candidates[..level].sort_by(by_cubeless);
}

fn delays(position: &Position, plays: &[Play]) -> Vec<f32> {
    if position.has_contact() {
        return vec![0.0; plays.len()];
    }
    let cost = if crate::bearoff::covers(position) { HASTE_AT_HOME } else { HASTE };
    let rolls: Vec<f32> = plays.iter().map(|play| race::rolls_to_finish(play.position().me())).collect();
    let fewest = rolls.iter().copied().fold(f32::INFINITY, f32::min);
    rolls.into_iter().map(|rolls| cost * (rolls - fewest)).collect()
}

impl Search<'_> {
    /// Every play of `dice`, best first. The one that reaches `also` stays in the running to the end.
    pub fn rank(
        &mut self,
        position: &Position,
        dice: Dice,
        also: Option<&Position>,
        level: Level,
    ) -> Result<Vec<RankedPlay>, Cancelled> {
        let plays = position.plays(dice);
        let mut candidates = Vec::with_capacity(plays.len());
        let glances = self.first_look(position, &plays);
        for ((&play, belief), delay) in plays.iter().zip(glances).zip(delays(position, &plays)) {
            let chances = Chances::new(belief.value.odds, position.variant());
            let mut candidate = Candidate {
                ranked: RankedPlay { play, chances, equity: 0.0, level: Level::Ply0 },
                belief,
                delay,
                cubeless: 0.0,
            };
            candidate.judge(self, belief);
            candidates.push(candidate);
        }
        best_first(&mut candidates);

        let (mut running, mut effort) = (candidates.len(), Effort::up_to(level.budget()));
        for stage in level.stages() {
            let Some(best) = candidates.first().map(|best| best.ranked.equity) else { break };
            let most = stage.plays.min(effort.affordable(stage.depth));
            let within = stage.within * ordinary_win(position.variant());
            let close = candidates[..running.min(most)].iter();
            running = close.take_while(|other| best - other.ranked.equity <= within).count().max(1);
            let is_also = |other: &Candidate| {
                also.is_some_and(|also| same_checkers(other.ranked.play.position(), also))
            };
            if let Some(further) = candidates[running..].iter().position(is_also) {
                candidates[running..=running + further].rotate_right(1);
                running += 1;
            }
            if running == 1 || most < 2 {
                break;
            }
            let (leaders, rest) = candidates.split_at_mut(running);
            let mut beliefs: Vec<Belief> = leaders.iter().map(|leader| leader.belief).collect();
            self.deepen(&mut beliefs, stage.depth, &mut effort)?;
            let mut drift = 0.0;
            for (leader, belief) in leaders.iter_mut().zip(beliefs) {
                drift -= leader.ranked.equity / running as f32;
                leader.judge(self, belief);
                leader.ranked.level = stage.level;
                drift += leader.ranked.equity / running as f32;
            }
            best_first(leaders);
            // A deeper look moves a roll's plays much alike, so the rest keep their distance.
            for other in rest {
                other.ranked.equity = (other.ranked.equity + drift).min(leaders[0].ranked.equity.next_down());
            }
        }
        best_first(candidates.get_mut(1..).unwrap_or_default());
        let mut ceiling = f32::INFINITY;
        let ranked = candidates.into_iter().map(|Candidate { ranked, belief, .. }| {
            ceiling = self.ladder().payable(ranked.equity, belief.node.estimate.odds.flipped()).min(ceiling);
            RankedPlay { equity: ceiling, ..ranked }
        });
        Ok(ranked.collect())
    }

    /// What the net believes of each play. Those of a race differ in their odds and not in their use for the
    /// cube, so all take the net's view of that from the best, and its noise cannot reorder them.
    fn first_look(&mut self, position: &Position, plays: &[Play]) -> Vec<Belief> {
        let mut beliefs: Vec<_> =
            plays.iter().map(|play| self.glance(play.position().flipped(), Seat::Other)).collect();
        if !position.has_contact() {
            let cost = |belief: &&Belief| belief.value.odds.equity(self.ladder().worth(Seat::Other));
            let best = beliefs.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)));
            let shared = best.and_then(|best| best.node.estimate.terms);
            for belief in &mut beliefs {
                belief.node.estimate.terms = belief.node.estimate.terms.map(|own| shared.unwrap_or(own));
                belief.value = self.leaf(&belief.node);
            }
        }
        beliefs
    }
}

fn same_checkers(a: &Position, b: &Position) -> bool {
    (a.me(), a.opp()) == (b.me(), b.opp())
}
