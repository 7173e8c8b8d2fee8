//! The coach's commands, and the findings of its jobs, each sent to the part that serves it.

use base64::{Engine as _, prelude::BASE64_STANDARD};

use super::{App, Handled, done};
use crate::{
    CoachCommand, Error, Host, Reply, Report, Situation,
    analysis::whole_play,
    job::{Finding, Purpose, Task},
    record::Record,
    review::Notes,
    state::State,
    table::Table,
};

impl<H: Host> App<H> {
    pub(super) async fn coach(&mut self, revision: u32, command: CoachCommand) -> Result<Handled, Error> {
        let report = match command {
            CoachCommand::Prepare => return self.advise(Purpose::Prepare).await,
            CoachCommand::Hint | CoachCommand::Check { .. } | CoachCommand::PlayOn { .. }
                if revision != self.state.revision =>
            {
                return Err(Error::Stale);
            }
            CoachCommand::Hint => return self.advise(Purpose::Hint).await,
            CoachCommand::Check { choice } => {
                let action = choice.action(self.state.table()?.state())?;
                return self.advise(Purpose::Check(action)).await;
            }
            CoachCommand::Analyse { situation, depth, played } => {
                let state = situation.state()?;
                let played = played.map(|steps| whole_play(&state, &steps)).transpose()?;
                return Ok(self.study(&Record::at(&situation)?, Task::Analyse { depth, played }));
            }
            CoachCommand::Stop => {
                self.studies.cancel();
                return Ok(done(self.reply(Vec::new(), None)));
            }
            CoachCommand::PlayOn { situation, computer, colour, abandon } => {
                let record = Record::at(&situation)?;
                let start = |state: &mut State, host: &mut H| {
                    state.play_on(record, computer, colour, abandon, host).map(|()| Vec::new())
                };
                return self.change(start).await.map(done);
            }
            CoachCommand::Edit { edit } => {
                let mut situation =
                    self.state.editor.clone().unwrap_or_else(|| Situation::new(self.state.current_game()));
                if let Some(edit) = edit {
                    situation = situation.edited(edit)?;
                    self.state.editor = Some(situation.clone());
                    self.save().await;
                }
                Report::Position { position: Box::new(situation.view()) }
            }
            CoachCommand::List { before } => self.list(before).await,
            CoachCommand::Delete { id } => return self.delete(id).await.map(done),
            CoachCommand::Import { bytes } => self.import(&bytes).await?,
            CoachCommand::Export { id, format } => self.kept(id).await?.export(format)?,
            CoachCommand::Review { id } => {
                let (record, notes) = self.with_notes(id).await?;
                review_report(&record, &notes)?
            }
            CoachCommand::ReviewMore { id } => return self.review_more(id).await,
            CoachCommand::Claim { id, side } => self.claim(id, side).await?,
            CoachCommand::Look { id, action } => self.look(id, action).await?,
            CoachCommand::Progress { variant } => self.progress(variant).await?,
            CoachCommand::Practice => self.next_puzzle().await?,
            CoachCommand::Try { situation, steps, swapped } => {
                let mut record = Record::at(&situation)?;
                record.options.colour = situation.state()?.to_act().unwrap_or(situation.mover);
                let mut table = Table::new(record)?;
                if swapped {
                    table.swap_dice()?;
                }
                if !steps.is_empty() {
                    table.move_checker(&steps)?;
                }
                self.moment(&table, Vec::new(), None)?
            }
            CoachCommand::Solve { puzzle, choice } => return self.solve(puzzle, &choice).await,
            CoachCommand::BackUp => self.back_up().await?,
            CoachCommand::Restore { text } => self.restore(&text).await?,
        };
        Ok(done(self.reply(Vec::new(), Some(report))))
    }

    pub(super) async fn conclude(&mut self, finding: Finding) -> Result<Reply, Error> {
        let report = match finding {
            Finding::Advice { decision, purpose, advice } => self.advised(decision, purpose, advice).await?,
            Finding::Analysis(analysis) => Some(Report::Analysis { analysis }),
            Finding::Reviewed { id, from, part } => Some(self.reviewed(id, from, part).await?),
            Finding::Graded { puzzle, judgement } => Some(self.graded(puzzle, *judgement).await?),
        };
        Ok(self.reply(Vec::new(), report))
    }

    /// Hands out a job that no change to a match calls off.
    pub(super) fn study(&self, record: &Record, task: Task) -> Handled {
        Handled::Think(Box::new(self.studies.start(self.state.revision, record, task)))
    }

    async fn import(&mut self, bytes: &str) -> Result<Report, Error> {
        let bytes =
            BASE64_STANDARD.decode(bytes).map_err(|error| Error::BadRequest { detail: error.to_string() })?;
        let file = tawla_formats::read(&bytes).map_err(|error| Error::BadFile { error })?;
        let id = self.reserve_ids(1).await?;
        let record = Record::from_file(id, file, self.host.now());
        self.store.library.file(&mut self.host, &record).await?;
        review_report(&record, &Notes::new(&record))
    }

    /// The first of `count` new match ids, once it is sure that they will never be given out again.
    pub(super) async fn reserve_ids(&mut self, count: u32) -> Result<u32, Error> {
        let first = self.state.last_id + 1;
        self.state.last_id += count;
        self.save_or_fail().await.map(|()| first)
    }
}

pub(super) fn review_report(record: &Record, notes: &Notes) -> Result<Report, Error> {
    Ok(Report::Review { review: Box::new(notes.view(record)?) })
}
