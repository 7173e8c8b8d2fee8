//! The library of past matches, and their reviews.

use tawla_coach::Review;
use tawla_rules::{Action, Player};

use super::{App, Handled, coach::review_report, done};
use crate::{
    Error, Hop, Host, Judged, Reply, Report, Situation,
    analysis::hops,
    job::Task,
    practice::{Puzzles, Ratings},
    record::Record,
    review::Notes,
    table::Table,
};

/// How many matches one report lists.
const LISTED: usize = 30;

/// How many actions one job reviews, about twenty turns. Between jobs it is saved, and others may run.
const REVIEWED_AT_ONCE: usize = 40;

impl<H: Host> App<H> {
    /// A match that is in progress or in the library, or on its way there.
    pub(super) async fn kept(&mut self, id: u32) -> Result<Record, Error> {
        match self.state.unshelved(id) {
            Some(record) => Ok(record.clone()),
            None => self.store.library.record(&mut self.host, id).await,
        }
    }

    pub(super) async fn with_notes(&mut self, id: u32) -> Result<(Record, Notes), Error> {
        let record = self.kept(id).await?;
        let notes = self.store.library.notes(&mut self.host, &record).await?;
        Ok((record, notes))
    }

    pub(super) async fn list(&mut self, before: Option<u32>) -> Report {
        let end = self.state.last_id + 1;
        let before = before.map_or(end, |before| before.min(end));
        let mut matches = self.store.library.list(&mut self.host, before, LISTED + 1).await;
        let more = (matches.len() > LISTED).then(|| matches[LISTED - 1].id);
        matches.truncate(LISTED);
        Report::Library { matches, more }
    }

    pub(super) async fn delete(&mut self, id: u32) -> Result<Reply, Error> {
        if self.state.unshelved(id).is_some_and(|record| record.ended.is_none()) {
            return Err(Error::MatchInProgress);
        }
        // A state that still held the match would file it again at the next launch.
        self.save_or_fail().await?;
        self.state.forget(id);
        self.save_or_fail().await?;
        let (library, host) = (&self.store.library, &mut self.host);
        library.update(host, |puzzles: &mut Puzzles| puzzles.forget(id)).await?;
        library.update(host, |ratings: &mut Ratings| ratings.forget(id)).await?;
        library.remove(host, id).await?;
        Ok(self.reply(Vec::new(), None))
    }

    pub(super) async fn review_more(&mut self, id: u32) -> Result<Handled, Error> {
        let (mut record, notes) = self.with_notes(id).await?;
        if notes.is_complete(&record) {
            let report = self.keep_notes(&record, notes).await?;
            return Ok(done(self.reply(Vec::new(), Some(report))));
        }
        let (level, from) = (notes.review.level, notes.review.done);
        record.actions.truncate(from + REVIEWED_AT_ONCE);
        Ok(self.study(&record, Task::Review { id, level, from }))
    }

    /// Adds the part of a review that began at `from`, unless another job has done so.
    pub(super) async fn reviewed(&mut self, id: u32, from: usize, part: Review) -> Result<Report, Error> {
        let (record, mut notes) = self.with_notes(id).await?;
        if notes.review.done != from {
            return review_report(&record, &notes);
        }
        notes.review.done = part.done;
        notes.review.moments.extend(part.moments);
        self.keep_notes(&record, notes).await
    }

    pub(super) async fn claim(&mut self, id: u32, side: Option<Player>) -> Result<Report, Error> {
        let (record, mut notes) = self.with_notes(id).await?;
        if notes.side != side {
            (notes.side, notes.concluded) = (side, false);
        }
        self.keep_notes(&record, notes).await
    }

    /// The notes are written last, so whatever a crash leaves undone is done again.
    async fn keep_notes(&mut self, record: &Record, mut notes: Notes) -> Result<Report, Error> {
        let (library, host) = (&self.store.library, &mut self.host);
        if !notes.concluded && record.ended.is_some() && notes.is_complete(record) {
            notes.concluded = true;
            let found = notes.puzzles(record, host.now())?;
            let replace_puzzles = |puzzles: &mut Puzzles| {
                puzzles.forget(record.id);
                puzzles.add(found);
            };
            library.update(host, replace_puzzles).await?;
            let replace_rating = |ratings: &mut Ratings| match notes.rated(record) {
                Some(rated) => ratings.add(record.options.variant, rated),
                None => ratings.forget(record.id),
            };
            library.update(host, replace_rating).await?;
            library.index(host, vec![notes.summary(record)?]).await?;
        }
        library.keep_notes(host, record.id, &notes).await?;
        review_report(record, &notes)
    }

    pub(super) async fn look(&mut self, id: u32, action: usize) -> Result<Report, Error> {
        let (mut record, notes) = self.with_notes(id).await?;
        let done = *record.actions.get(action).ok_or(Error::WrongPhase)?;
        record.actions.truncate(action);
        (record.ended, record.seals) = (None, Vec::new());
        if record.options.computer.is_none() {
            record.options.colour = notes.side.unwrap_or(record.options.colour);
        }
        let table = Table::new(record)?;
        let judgement = notes.moment(action).and_then(|moment| moment.judgement.clone());
        let judged = judgement.map(|judgement| Box::new(Judged::new(table.state(), judgement)));
        let played = if let Action::Play(steps) = done { hops(table.state(), steps) } else { Vec::new() };
        self.moment(&table, played, judged)
    }

    /// A table that is only looked at, with the play made next and the judgement on what was done.
    pub(super) fn moment(
        &self,
        table: &Table,
        played: Vec<Hop>,
        judged: Option<Box<Judged>>,
    ) -> Result<Report, Error> {
        let position = Box::new(Situation::of(table.state()).ok_or(Error::WrongPhase)?.view());
        Ok(Report::Moment { game: Box::new(table.view(&self.state.settings)), position, played, judged })
    }
}
