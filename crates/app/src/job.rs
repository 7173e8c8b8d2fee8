use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde::{Deserialize, Serialize};
use tawla_coach::{Advice, Coach, Judgement, Review};
use tawla_engine::{Control, Engine, Level, Stakes, Strength};
use tawla_rules::{Action, Match, MatchRules, MatchStart, Steps, Variant};

use crate::{
    Analysis, Depth, PuzzleId,
    analysis::{LEVEL, analyse},
    record::Record,
};

/// Thinking to be done away from the app, on a thread or, serialised, in a worker. It holds what
/// anyone at the table can see, and nothing of the dice to come.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    ticket: Ticket,
    task: Task,
    rules: MatchRules,
    start: MatchStart,
    actions: Vec<Action>,
    #[serde(skip)]
    cancelled: Arc<AtomicBool>,
}

/// What a [`Job`] came to. Give it to [`App::finish`](crate::App::finish).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) ticket: Ticket,
    /// `None` if it was cancelled.
    pub(crate) verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    /// The action of whoever is to act.
    Decide { strength: Strength, seed: u64, may_resign: bool },
    /// The chances of the player who has been doubled.
    Chances,
    /// The coach's advice on a decision of the match on the table.
    Advise { decision: Decision, purpose: Purpose, level: Level },
    /// A look at any position.
    Analyse { depth: Depth, played: Option<Steps> },
    /// The review of a match's actions from this one on.
    Review { id: u32, level: Level, from: usize },
    /// The judgement on an answer to a puzzle.
    Grade { puzzle: PuzzleId, action: Action },
}

/// A match, and the place among its actions of the one to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Decision {
    pub id: u32,
    pub action: usize,
}

/// What advice is wanted for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Prepare,
    Hint,
    Check(Action),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Roll,
    Act(Action),
    Chances { win: f32, win_gammon: f32, lose_gammon: f32 },
    Found(Finding),
}

/// What the coach's tasks come to. Each says what it is about, and needs no ticket.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Finding {
    Advice { decision: Decision, purpose: Purpose, advice: Advice },
    Analysis(Analysis),
    Reviewed { id: u32, from: usize, part: Review },
    Graded { puzzle: PuzzleId, judgement: Box<Judgement> },
}

/// Ties an answer to the moment of its question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    revision: u32,
    round: u32,
}

/// The jobs that are out.
#[derive(Debug, Default)]
pub(crate) struct Jobs {
    /// How often they have been called off.
    round: u32,
    cancelled: Arc<AtomicBool>,
}

impl Jobs {
    pub fn start(&self, revision: u32, record: &Record, task: Task) -> Job {
        Job {
            ticket: self.ticket(revision),
            task,
            rules: record.rules(),
            start: record.start,
            actions: record.actions.clone(),
            cancelled: Arc::clone(&self.cancelled),
        }
    }

    /// What an answer must carry to be wanted.
    pub fn ticket(&self, revision: u32) -> Ticket {
        Ticket { revision, round: self.round }
    }

    pub fn cancel(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
        self.round = self.round.wrapping_add(1);
    }
}

impl Job {
    /// The game whose engine it needs.
    pub fn variant(&self) -> Variant {
        self.rules.variant
    }

    /// Whether its answer is no longer wanted. A copy made by serialising it cannot know.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Thinks, on up to `threads` threads, with the engine of [`Job::variant`]. It ends early if it is
    /// cancelled, and settles for a shallower answer once `out_of_time` is true.
    pub fn run(&self, engine: &Engine, threads: usize, out_of_time: &(dyn Fn() -> bool + Sync)) -> Answer {
        let control = Control { threads, cancelled: &|| self.is_cancelled(), out_of_time };
        Answer { ticket: self.ticket, verdict: self.verdict(engine, &control) }
    }

    fn verdict(&self, engine: &Engine, control: &Control) -> Option<Verdict> {
        let first = Match::starting_at(self.rules, self.start).ok()?;
        let mut state = first;
        self.actions.iter().try_for_each(|&action| state.apply(action)).ok()?;
        match self.task {
            Task::Decide { strength, seed, may_resign } => {
                let decide = if may_resign { Engine::decide } else { Engine::play_on };
                Some(
                    decide(engine, &state, strength, seed, control).ok()?.map_or(Verdict::Roll, Verdict::Act),
                )
            }
            Task::Chances => {
                let doubler = state.to_act()?.other();
                let (position, stakes) = (state.position(doubler), Stakes::of(&state, doubler));
                let chances =
                    engine.evaluate(&position, &stakes, Level::Ply2, control).ok()?.chances.flipped();
                let (win_gammon, lose_gammon) = (chances.win_gammon(), chances.lose_gammon());
                Some(Verdict::Chances { win: chances.win(), win_gammon, lose_gammon })
            }
            Task::Advise { decision, purpose, level } => {
                let advice = Coach::new(engine, level, *control).advise(&state).ok()??;
                Some(Verdict::Found(Finding::Advice { decision, purpose, advice }))
            }
            Task::Analyse { depth, played } => {
                Some(Verdict::Found(Finding::Analysis(analyse(engine, &state, depth, played, control).ok()?)))
            }
            Task::Review { id, level, from } => {
                let mut part = Review::new(level);
                part.done = from;
                part.advance(engine, &first, &self.actions, control, |_| ()).ok()?;
                Some(Verdict::Found(Finding::Reviewed { id, from, part }))
            }
            Task::Grade { puzzle, action } => {
                let coach = Coach::new(engine, LEVEL, Control { out_of_time: &|| false, ..*control });
                let judgement = Box::new(coach.judge(&state, action).ok()??);
                Some(Verdict::Found(Finding::Graded { puzzle, judgement }))
            }
        }
    }
}
