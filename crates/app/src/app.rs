mod advice;
mod backup;
mod coach;
mod library;
mod practice;

use tawla_coach::Advice;
use tawla_engine::Strength;
use tawla_rules::Action;

use crate::{
    Answer, Auto, Command, Error, Event, Host, Job, Reply, Report, Request, View,
    job::{Decision, Jobs, Task, Verdict},
    state::State,
    stats::Stats,
    store::Store,
    table::Table,
};

/// The whole application. Every change is saved before its reply is returned, and every error
/// leaves it as it was.
#[derive(Debug)]
pub struct App<H> {
    host: H,
    store: Store,
    state: State,
    /// The thinking that the match on the table waits for. Any change to a match calls it off.
    jobs: Jobs,
    /// The coach's thinking, which goes on while the player does.
    studies: Jobs,
    /// The latest advice, and the decision that it is for.
    advice: Option<(Decision, Advice)>,
}

/// What became of a request.
#[derive(Debug)]
pub enum Handled {
    /// It is carried out.
    Done(Box<Reply>),
    /// It needs thought. Run the job without holding the app, then call [`App::finish`].
    Think(Box<Job>),
}

impl<H: Host> App<H> {
    /// The app as the player left it. Whatever is wrong with the saved data becomes a notice.
    pub async fn open(mut host: H) -> App<H> {
        let (store, state) = Store::open(&mut host).await;
        App { host, store, state, jobs: Jobs::default(), studies: Jobs::default(), advice: None }
    }

    /// What to draw.
    pub fn view(&self) -> View {
        self.state.view(self.store.notices())
    }

    /// Carries out one command.
    pub async fn handle(&mut self, Request { revision, command }: Request) -> Result<Handled, Error> {
        let mut report = None;
        match command {
            Command::View => {}
            Command::StopThinking => self.jobs.cancel(),
            Command::CheckDice { id } => {
                report = Some(Report::Dice(match self.state.record(id) {
                    Some(record) => record.check_dice()?,
                    None => self.store.library.record(&mut self.host, id).await?.check_dice()?,
                }));
            }
            Command::Chances => {
                self.state.table()?.own(Action::Take)?;
                return self.think(Task::Chances);
            }
            Command::SetSettings { settings } => {
                self.state.settings = settings;
                self.save().await;
            }
            Command::ResetStats => {
                self.state.stats = Stats::default();
                self.save().await;
            }
            Command::DismissNotices => {
                self.store.dismiss_notices();
                self.save().await;
            }
            Command::RetrySave => self.save().await,
            Command::Coach { command } => return self.coach(revision, command).await,
            _ if revision != self.state.revision => return Err(Error::Stale),
            Command::Advance => return self.advance().await,
            command => return self.change(|state, host| play(state, host, command)).await.map(done),
        }
        Ok(done(self.reply(Vec::new(), report)))
    }

    /// Completes the request that handed out a job. If the match has changed since, or thinking was
    /// stopped, the answer is dropped as [`Error::Cancelled`].
    pub async fn finish(&mut self, answer: Answer) -> Result<Reply, Error> {
        let wanted = answer.ticket == self.jobs.ticket(self.state.revision);
        match answer.verdict.ok_or(Error::Cancelled)? {
            Verdict::Found(finding) => self.conclude(finding).await,
            _ if !wanted => Err(Error::Cancelled),
            Verdict::Act(action) => self.change(|state, host| state.apply(action, host)).await,
            Verdict::Roll => self.change(roll_for_computer).await,
            Verdict::Chances { win, win_gammon, lose_gammon } => {
                Ok(self.reply(Vec::new(), Some(Report::Chances { win, win_gammon, lose_gammon })))
            }
        }
    }

    async fn advance(&mut self) -> Result<Handled, Error> {
        let table = self.state.table()?;
        let record = &table.record;
        // The same on every launch, and unrelated to the dice.
        let seed = record.began << 24 ^ u64::from(record.id) << 16 ^ record.actions.len() as u64;
        let (strength, may_resign) = match table.auto(&self.state.settings).ok_or(Error::WrongPhase)? {
            (_, Some(action)) => return self.change(|state, host| state.apply(action, host)).await.map(done),
            (Auto::Computer, None) => {
                (record.options.computer, !table.has_resigned(record.options.colour.other()))
            }
            (_, None) => (None, false),
        };
        self.think(Task::Decide { strength: strength.unwrap_or(Strength::Champion), seed, may_resign })
    }

    fn think(&self, task: Task) -> Result<Handled, Error> {
        Ok(Handled::Think(Box::new(self.jobs.start(self.state.revision, &self.state.table()?.record, task))))
    }

    /// Changes a match, wholly or not at all, and saves it.
    async fn change(
        &mut self,
        edit: impl FnOnce(&mut State, &mut H) -> Result<Vec<Event>, Error>,
    ) -> Result<Reply, Error> {
        let mut next = self.state.clone();
        let events = edit(&mut next, &mut self.host)?;
        next.revision = next.revision.wrapping_add(1);
        self.state = next;
        self.jobs.cancel();
        self.save().await;
        Ok(self.reply(events, None))
    }

    async fn save(&mut self) {
        self.store.save(&mut self.host, &mut self.state).await;
    }

    /// For what may go on only if the state is on disk.
    async fn save_or_fail(&mut self) -> Result<(), Error> {
        self.save().await;
        self.store.failure().map_or(Ok(()), |error| Err(error.clone().into()))
    }

    fn reply(&self, events: Vec<Event>, report: Option<Report>) -> Reply {
        Reply { view: self.view(), events, report }
    }
}

fn done(reply: Reply) -> Handled {
    Handled::Done(Box::new(reply))
}

/// The commands by which a person changes a match.
fn play(state: &mut State, host: &mut impl Host, command: Command) -> Result<Vec<Event>, Error> {
    let quietly = |()| Vec::new();
    match command {
        Command::NewMatch { options, abandon } => state.new_match(options, abandon, host).map(quietly),
        Command::Rematch => state.rematch(host).map(quietly),
        Command::Resume { variant } => state.resume(variant).map(quietly),
        Command::Abandon => state.end_match(host.now()).map(quietly),
        Command::SetPhrase { phrase } => state.open_record()?.set_phrase(&phrase).map(quietly),
        Command::SwapDice => state.table_mut()?.swap_dice().map(quietly),
        Command::Move { steps } => Ok(vec![state.table_mut()?.move_checker(&steps)?]),
        Command::Undo => Ok(vec![state.table_mut()?.undo()?]),
        command => state.apply(action(state.table()?, &command)?, host),
    }
}

/// The commands that are one action of the record.
fn action(table: &Table, command: &Command) -> Result<Action, Error> {
    match *command {
        Command::Roll => table.roll(),
        Command::EnterDice { dice } => table.enter_dice(dice),
        Command::Confirm => table.confirm(),
        Command::Double => table.double(),
        Command::Resign { result } => table.resign(result),
        Command::Take => table.own(Action::Take),
        Command::Drop => table.own(Action::Drop),
        Command::Accept => table.own(Action::Accept),
        Command::Decline => table.own(Action::Decline),
        Command::NextGame => table.own(Action::NextGame),
        _ => Err(Error::WrongPhase),
    }
}

fn roll_for_computer(state: &mut State, host: &mut impl Host) -> Result<Vec<Event>, Error> {
    let table = state.table_mut()?;
    let Some(dice) = table.record.next_roll() else {
        table.ask_for_dice();
        return Ok(Vec::new());
    };
    state.apply(Action::Roll(dice), host)
}
