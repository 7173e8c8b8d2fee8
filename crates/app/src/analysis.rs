//! The coach's advice, made ready to show.

use tawla_coach::{Advice, Coach, CubeChoice, Decision, Judgement, PlayOption, explain};
use tawla_engine::{Cancelled, Control, Engine, Level, RankedPlay, RolloutPlan, Stakes, ordinary_win};
use tawla_rules::{Action, Dice, Die, Match, Phase, Player, Position, Steps, Turn};

use crate::{Analysis, Candidate, Choice, Depth, Error, Hop, Judged, StepInput, table::moves};

/// The level of hints, the tutor, reviews and puzzles. With one level, they agree with each other.
pub(crate) const LEVEL: Level = Level::Ply2;

const PLAYS_SHOWN: usize = 4;
const PLAYS_ROLLED_OUT: usize = 2;
const ROLLOUT: RolloutPlan = RolloutPlan::new(216, None);

/// The steps of a whole legal play in `state`.
pub(crate) fn whole_play(state: &Match, steps: &[StepInput]) -> Result<Steps, Error> {
    let Phase::ToMove(player, dice) = state.phase() else { return Err(Error::WrongPhase) };
    let turn = moves::play(Turn::new(&state.position(player), dice), steps)?;
    turn.is_complete().then(|| turn.steps()).ok_or(Error::UnfinishedTurn)
}

impl Choice {
    /// The action, if it is legal in `state`. Any roll stands for not doubling.
    pub(crate) fn action(&self, state: &Match) -> Result<Action, Error> {
        let action = match self {
            Choice::Play { steps } => Action::Play(whole_play(state, steps)?),
            Choice::Cube { choice: CubeChoice::NoDouble } => Action::Roll(Dice(Die::ALL[0], Die::ALL[1])),
            Choice::Cube { choice: CubeChoice::Double } => Action::Double,
            Choice::Cube { choice: CubeChoice::Take } => Action::Take,
            Choice::Cube { choice: CubeChoice::Drop } => Action::Drop,
        };
        let mut trial = *state;
        trial.apply(action).map(|()| action).map_err(|_| Error::WrongPhase)
    }
}

pub(crate) fn hops(state: &Match, steps: Steps) -> Vec<Hop> {
    let Phase::ToMove(player, dice) = state.phase() else { return Vec::new() };
    moves::hops(Turn::new(&state.position(player), dice), &steps)
}

fn reached(state: &Match, steps: Steps) -> Option<Position> {
    let Phase::ToMove(player, dice) = state.phase() else { return None };
    Some(*Turn::replay(&state.position(player), dice, &steps).ok()?.position())
}

impl Judged {
    pub(crate) fn new(state: &Match, judgement: Judgement) -> Judged {
        let (played, better) = match &judgement.decision {
            Decision::Play { played, better, .. } => (Some(played), better.as_ref()),
            Decision::Cube { .. } => (None, None),
        };
        let draw = |play: Option<&PlayOption>| play.map_or_else(Vec::new, |play| hops(state, play.steps));
        Judged { played: draw(played), better: draw(better), judgement }
    }
}

impl Analysis {
    pub(crate) fn of(state: &Match, advice: &Advice) -> Analysis {
        match *advice {
            Advice::Plays { ref plays } => {
                let leading = plays.iter().take(PLAYS_SHOWN).map(|play| (play.clone(), None));
                Analysis::of_plays(state, leading.collect(), None)
            }
            Advice::Cube { cube } => {
                let best = match state.phase() {
                    Phase::Doubled(_) if cube.take => CubeChoice::Take,
                    Phase::Doubled(_) => CubeChoice::Drop,
                    _ if cube.double => CubeChoice::Double,
                    _ => CubeChoice::NoDouble,
                };
                Analysis::Cube { cube, best }
            }
        }
    }

    /// `plays` are best first, each with its standard error if it has one.
    fn of_plays(state: &Match, plays: Vec<(PlayOption, Option<f32>)>, played: Option<Position>) -> Analysis {
        let candidate = |(place, (play, error)): (usize, &(PlayOption, Option<f32>))| {
            let (best, worse) = (&plays[0].0, plays.get(place.max(1)).map(|worse| &worse.0));
            // Between plays that are as good as each other, a reason would mislead.
            let worse = worse.filter(|worse| tawla_coach::Size::of(best.equity - worse.equity).is_some());
            Candidate {
                play: play.clone(),
                hops: hops(state, play.steps),
                loss: best.equity - play.equity,
                reasons: worse.map_or_else(Vec::new, |worse| explain(state, best, worse)),
                played: played.is_some() && reached(state, play.steps) == played,
                error: *error,
            }
        };
        Analysis::Plays { plays: plays.iter().enumerate().map(candidate).collect() }
    }
}

/// Looks at any moment with a player on turn. Only cancelling cuts it short.
pub(crate) fn analyse(
    engine: &Engine,
    state: &Match,
    depth: Depth,
    played: Option<Steps>,
    control: &Control,
) -> Result<Analysis, Cancelled> {
    let control = &Control { out_of_time: &|| false, ..*control };
    let player = state.to_act().unwrap_or(Player::White);
    let (position, stakes) = (state.position(player), Stakes::of(state, player));
    let Phase::ToMove(_, dice) = state.phase() else {
        let level = if depth == Depth::Quick { LEVEL } else { Level::Deep };
        return Ok(match Coach::new(engine, level, *control).advise(state)? {
            Some(advice) => Analysis::of(state, &advice),
            None => Analysis::Chances {
                odds: engine.evaluate(&position, &stakes, level, control)?.chances.into(),
            },
        });
    };

    let level = if depth == Depth::Deep { Level::Deep } else { LEVEL };
    let played = played.and_then(|steps| reached(state, steps));
    let ranked = match played {
        Some(also) => engine.compare(&position, dice, &also, &stakes, level, control)?,
        None => engine.rank(&position, dice, &stakes, level, control)?,
    };
    if ranked.is_empty() {
        let (theirs, stakes) = (position.flipped(), Stakes::of(state, player.other()));
        let chances = engine.evaluate(&theirs, &stakes, level, control)?.chances;
        return Ok(Analysis::Chances { odds: chances.flipped().into() });
    }
    let most = if depth == Depth::Rollout { PLAYS_ROLLED_OUT } else { PLAYS_SHOWN };
    let mut plays = Vec::new();
    for (place, mut play) in ranked.into_iter().enumerate() {
        if place < most || Some(*play.play.position()) == played {
            let rolled =
                (depth == Depth::Rollout).then(|| roll_out(engine, state, player, &mut play, control));
            let error = rolled.transpose()?;
            plays.push((PlayOption::new(&position, &play), error));
        }
    }
    plays.sort_by(|a, b| b.0.equity.total_cmp(&a.0.equity));
    Ok(Analysis::of_plays(state, plays, played))
}

/// Gives `play` the figures of a rollout, and returns their standard error.
fn roll_out(
    engine: &Engine,
    state: &Match,
    player: Player,
    play: &mut RankedPlay,
    control: &Control,
) -> Result<f32, Cancelled> {
    let (theirs, stakes) = (play.play.position().flipped(), Stakes::of(state, player.other()));
    let rollout = engine.rollout(&theirs, &stakes, &ROLLOUT, control)?;
    (play.equity, play.chances) = (-rollout.equity, rollout.chances.flipped());
    Ok(rollout.standard_error / ordinary_win(engine.variant()))
}
