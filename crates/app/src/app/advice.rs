//! Hints and the tutor, in the match on the table.

use tawla_coach::Advice;
use tawla_engine::Level;

use super::{App, Handled, done};
use crate::{
    Analysis, Error, Host, Judged, Report,
    analysis::LEVEL,
    job::{Decision, Purpose, Task},
};

impl<H: Host> App<H> {
    /// The decision that a person faces. Moving checkers and taking them back leave it the same.
    fn decision(&self) -> Result<Decision, Error> {
        let table = self.state.table()?;
        table.check_decision()?;
        Ok(Decision { id: table.record.id, action: table.record.actions.len() })
    }

    fn prepared(&self, decision: Decision) -> Option<Advice> {
        self.advice.as_ref().filter(|known| known.0 == decision).map(|known| known.1.clone())
    }

    pub(super) async fn advise(&mut self, purpose: Purpose) -> Result<Handled, Error> {
        let decision = self.decision()?;
        if let Some(advice) = self.prepared(decision) {
            let report = self.tell(purpose, &advice).await?;
            return Ok(done(self.reply(Vec::new(), report)));
        }
        // A player who is quicker than the tutor gets the net's first opinion rather than a wait.
        let level = if matches!(purpose, Purpose::Check(_)) { Level::Ply0 } else { LEVEL };
        Ok(self.study(&self.state.table()?.record, Task::Advise { decision, purpose, level }))
    }

    pub(super) async fn advised(
        &mut self,
        decision: Decision,
        purpose: Purpose,
        advice: Advice,
    ) -> Result<Option<Report>, Error> {
        if self.decision() != Ok(decision) {
            return Err(Error::Cancelled);
        }
        let advice = self.prepared(decision).unwrap_or(advice);
        if !matches!(purpose, Purpose::Check(_)) {
            self.advice = Some((decision, advice.clone()));
        }
        self.tell(purpose, &advice).await
    }

    async fn tell(&mut self, purpose: Purpose, advice: &Advice) -> Result<Option<Report>, Error> {
        let state = *self.state.table()?.state();
        let report = match purpose {
            Purpose::Prepare => return Ok(None),
            Purpose::Hint => Report::Analysis { analysis: Analysis::of(&state, advice) },
            Purpose::Check(action) => {
                let least = self.state.settings.tutor;
                let judgement = advice.judge(&state, action).filter(|it| least.is_some() && it.size >= least);
                Report::Warning {
                    judged: judgement.map(|judgement| Box::new(Judged::new(&state, judgement))),
                }
            }
        };
        if !std::mem::replace(&mut self.state.open_record()?.helped, true) {
            self.save().await;
        }
        Ok(Some(report))
    }
}
