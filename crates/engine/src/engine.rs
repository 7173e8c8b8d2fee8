use std::sync::OnceLock;

use tawla_rules::{Dice, Position, Variant};

use crate::{
    Cancelled, Chances, Control, CubeAnalysis, Evaluation, Level, RankedPlay, Rollout, RolloutPlan, Stakes,
    WeightsError,
    control::unless_late,
    cube::{
        ladder::{Ladder, Seat, Value},
        match_equity::MatchTable,
    },
    evaluator::{Estimate, Evaluator},
    net::file::Nets,
    report::doubling_gains,
    search::{Belief, Depth, Search, mean_over_rolls, share},
};

/// The engine for one game. It keeps nothing between calls: the same question gets the same answer on
/// every machine, with any number of threads.
///
/// # Panics
///
/// Every method that takes a position or a match panics if that is of another game than the engine's.
#[derive(Debug)]
pub struct Engine {
    nets: Nets,
    /// With and without a cube, each with and without a triple win.
    tables: [OnceLock<Box<MatchTable>>; 4],
}

impl Engine {
    /// The engine whose weights are in the binary. They are unpacked on first use.
    #[cfg(feature = "embedded")]
    pub fn embedded(variant: Variant) -> &'static Engine {
        const WEIGHTS: [&[u8]; Variant::ALL.len()] = [
            include_bytes!("../weights/standard.net"),
            include_bytes!("../weights/nardy.net"),
            include_bytes!("../weights/mahbousa.net"),
            include_bytes!("../weights/tawla31.net"),
        ];
        static ENGINES: [OnceLock<Engine>; WEIGHTS.len()] = [const { OnceLock::new() }; _];
        let index = variant as usize;
        ENGINES[index]
            .get_or_init(|| Engine::from_weights(WEIGHTS[index]).expect("the tests load the same bytes"))
    }

    /// The engine for the contents of a weights file.
    pub fn from_weights(bytes: &[u8]) -> Result<Engine, WeightsError> {
        Ok(Engine { nets: Nets::from_bytes(bytes)?, tables: Default::default() })
    }

    /// The game that it plays.
    pub fn variant(&self) -> Variant {
        self.nets.variant()
    }

    /// What `position` is worth before the roll.
    pub fn evaluate(
        &self,
        position: &Position,
        stakes: &Stakes,
        level: Level,
        control: &Control,
    ) -> Result<Evaluation, Cancelled> {
        self.search(position, stakes, control, |search| {
            let value = deepen(search, position, level, |_, _| true)?.value;
            Ok(Evaluation { chances: self.chances(&value), equity: search.ladder.equity(&value, Seat::Root) })
        })
    }

    /// Every legal play of `dice`, best first. Only plays near the best are searched to the level's full
    /// depth, and none is when the best stands clear.
    pub fn rank(
        &self,
        position: &Position,
        dice: Dice,
        stakes: &Stakes,
        level: Level,
        control: &Control,
    ) -> Result<Vec<RankedPlay>, Cancelled> {
        self.search(position, stakes, control, |search| search.rank(position, dice, None, level))
    }

    /// As [`Engine::rank`], with the play that reaches `also` searched as deeply as the best. `also` is
    /// seen from the mover's side.
    pub fn compare(
        &self,
        position: &Position,
        dice: Dice,
        also: &Position,
        stakes: &Stakes,
        level: Level,
        control: &Control,
    ) -> Result<Vec<RankedPlay>, Cancelled> {
        self.search(position, stakes, control, |search| search.rank(position, dice, Some(also), level))
    }

    /// Whether the side on roll should double, and whether the other should take.
    pub fn cube(
        &self,
        position: &Position,
        stakes: &Stakes,
        level: Level,
        control: &Control,
    ) -> Result<CubeAnalysis, Cancelled> {
        self.search(position, stakes, control, |search| {
            let ladder = search.ladder;
            let in_doubt = |value: &Value, within: f32| {
                let taken = ladder.double_take(value);
                (taken.min(1.0) - value.equities[0]).abs().min((taken - 1.0).abs()) <= 2.0 * within
            };
            let Belief { node, value, .. } = deepen(search, position, level, in_doubt)?;
            let (no_double, double_take) = (value.equities[0], ladder.double_take(&value));
            Ok(CubeAnalysis {
                chances: self.chances(&value),
                no_double,
                double_take,
                double_pass: 1.0,
                double: ladder.root_may_double() && !value.finished && doubling_gains(no_double, double_take),
                take: double_take <= 1.0,
                take_point: take_point(ladder, &Estimate { odds: value.odds.tidied(), ..node.estimate }),
            })
        })
    }

    /// How much better `dice` are for the side on roll than its average roll, by the net alone.
    pub fn luck(&self, position: &Position, dice: Dice, stakes: &Stakes) -> f32 {
        self.search(position, stakes, &Control::default(), |search| {
            let node = search.node(*position, Seat::Root);
            let equities = Dice::ALL.map(|dice| {
                let next = search.reply(&node, dice);
                -search.ladder.equity(&search.leaf(&next), next.seat)
            });
            let mean: f32 =
                Dice::ALL.into_iter().zip(equities).map(|(dice, equity)| share(dice) * equity).sum();
            if node.estimate.terms.is_some() { equities[dice.index()] - mean } else { 0.0 }
        })
    }

    /// Rolls `position` out, from before the roll. It heeds [`Control::cancelled`] but not the time.
    pub fn rollout(
        &self,
        position: &Position,
        stakes: &Stakes,
        plan: &RolloutPlan,
        control: &Control,
    ) -> Result<Rollout, Cancelled> {
        self.search(position, stakes, &Control { out_of_time: &|| false, ..*control }, |search| {
            let (node, ladder) = (search.node(*position, Seat::Root), search.ladder);
            let (mut value, mut variance) = (search.leaf(&node), Value::default());
            if !value.finished {
                let job =
                    |search: &mut Search, roll: usize| search.trials_after(&node, Dice::ALL[roll], plan);
                let parts = search.control.spread(search, Dice::ALL.len(), job).map_err(|_| Cancelled)?;
                value = mean_over_rolls(parts.iter().map(|part| &part.mean));
                let count = 36.0 * plan.rounds() as f32;
                for (place, variance) in variance.equities.iter_mut().enumerate() {
                    let moves: f32 = parts.iter().map(|part| part.moves.equities[place]).sum();
                    let squares: f32 = parts.iter().map(|part| part.squares.equities[place]).sum();
                    *variance = (squares - moves * moves / count).max(0.0) / (count - 1.0) / count;
                }
            }
            let errors = Value { equities: variance.equities.map(f32::sqrt), ..variance };
            let equity = ladder.equity(&value, Seat::Root);
            let (no_double, double_take) = (value.equities[0], ladder.double_take(&value));
            let standard_error = match equity {
                _ if equity == no_double => errors.equities[0],
                _ if equity == double_take => ladder.double_take(&errors),
                _ => 0.0,
            };
            Ok(Rollout { chances: self.chances(&value), equity, no_double, double_take, standard_error })
        })
    }

    /// The chance of winning the match that `equity` stands for at these stakes. `None` for money.
    pub fn match_chances(&self, stakes: &Stakes, equity: f32) -> Option<f32> {
        self.table(stakes).map(|table| table.chance(stakes, equity) as f32)
    }

    /// The chance of winning the match as a game at this score begins. `None` for money.
    pub fn match_equity(&self, stakes: &Stakes) -> Option<f32> {
        self.table(stakes).zip(stakes.score).map(|(table, score)| table.at(score) as f32)
    }

    pub(crate) fn may_double(&self, stakes: &Stakes) -> bool {
        Ladder::new(self.variant(), stakes, self.table(stakes)).root_may_double()
    }

    pub(crate) fn table(&self, stakes: &Stakes) -> Option<&MatchTable> {
        let cell = &self.tables[2 * usize::from(stakes.cube.is_some()) + usize::from(stakes.no_triple)];
        let compute =
            || Box::new(MatchTable::compute(&mut Evaluator::new(&self.nets), self.variant(), stakes));
        stakes.score.map(|_| &**cell.get_or_init(compute))
    }

    fn search<T>(
        &self,
        position: &Position,
        stakes: &Stakes,
        control: &Control,
        think: impl FnOnce(&mut Search) -> T,
    ) -> T {
        assert_eq!(position.variant(), self.variant(), "the position is of another game than the engine's");
        let ladder = Ladder::new(self.variant(), stakes, self.table(stakes));
        think(&mut Search::new(Evaluator::new(&self.nets), &ladder, control))
    }

    fn chances(&self, value: &Value) -> Chances {
        Chances::new(value.odds, self.variant())
    }
}

/// The value of `position` through the stages of `level`. A rollout is run only while
/// the answer is `in_doubt` by the stage's margin.
fn deepen(
    search: &mut Search,
    position: &Position,
    level: Level,
    in_doubt: impl Fn(&Value, f32) -> bool,
) -> Result<Belief, Cancelled> {
    let mut beliefs = [search.glance(*position, Seat::Root)];
    for stage in level.stages() {
        if matches!(stage.depth, Depth::Rollout(_)) && !in_doubt(&beliefs[0].value, stage.within) {
            break;
        }
        let Some(()) = unless_late(search.deepen(&mut beliefs, stage.depth))? else { break };
    }
    Ok(beliefs[0])
}

/// The taker's chance at which a take is worth a drop, if each side keeps its share of gammons.
fn take_point(ladder: &Ladder, estimate: &Estimate) -> f32 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..16 {
        let middle = (low + high) / 2.0;
        let odds = estimate.odds.with_chance(1.0 - middle);
        let taken = ladder.double_take(&ladder.leaf(&Estimate { odds, ..*estimate }, Seat::Root));
        *if taken > 1.0 { &mut low } else { &mut high } = middle;
    }
    low
}
