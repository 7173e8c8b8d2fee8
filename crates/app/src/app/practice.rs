//! Progress and puzzles.

use tawla_coach::Judgement;
use tawla_rules::Variant;

use super::{App, Handled};
use crate::{
    Choice, Error, Host, Judged, PuzzleId, Report, Situation,
    job::Task,
    practice::{Puzzles, Ratings},
    record::Record,
};

impl<H: Host> App<H> {
    pub(super) async fn progress(&mut self, variant: Variant) -> Result<Report, Error> {
        let Ratings(mut ratings) = self.store.library.read(&mut self.host).await?;
        let matches = ratings.remove(&variant).unwrap_or_default();
        Ok(Report::Progress { total: Box::new(matches.iter().map(|rated| rated.performance).sum()), matches })
    }

    pub(super) async fn next_puzzle(&mut self) -> Result<Report, Error> {
        let puzzles: Puzzles = self.store.library.read(&mut self.host).await?;
        let now = self.host.now();
        Ok(Report::Puzzle {
            puzzle: puzzles.next().filter(|puzzle| puzzle.due <= now).cloned().map(Box::new),
            due: puzzles.0.iter().filter(|puzzle| puzzle.due <= now).count(),
            wait: puzzles.next().map(|puzzle| puzzle.due.saturating_sub(now)),
        })
    }

    async fn puzzle(&mut self, source: PuzzleId) -> Result<Situation, Error> {
        let puzzles: Puzzles = self.store.library.read(&mut self.host).await?;
        Ok(puzzles.get(source).ok_or(Error::NoPuzzle)?.situation.clone())
    }

    pub(super) async fn solve(&mut self, puzzle: PuzzleId, choice: &Choice) -> Result<Handled, Error> {
        let situation = self.puzzle(puzzle).await?;
        let action = choice.action(&situation.state()?)?;
        Ok(self.study(&Record::at(&situation)?, Task::Grade { puzzle, action }))
    }

    /// Any answer too close to the best to be a mistake is right.
    pub(super) async fn graded(&mut self, puzzle: PuzzleId, judgement: Judgement) -> Result<Report, Error> {
        let state = self.puzzle(puzzle).await?.state()?;
        let (right, now) = (judgement.size.is_none(), self.host.now());
        let answer = |puzzles: &mut Puzzles| puzzles.answer(puzzle, right, now);
        let wait = self.store.library.update(&mut self.host, answer).await?;
        Ok(Report::Graded { judged: Box::new(Judged::new(&state, judgement)), right, wait })
    }
}
