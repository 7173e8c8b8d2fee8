//! Plays the page's part.

use pollster::block_on;
use serde_json::json;
use tawla_app::{
    App, Command, DiceReport, Error, GameView, Handled, Hop, Job, MatchOptions, Phase, Reply, Report,
    Request, Settings, Source, StepInput, View,
};
use tawla_engine::Engine;
use tawla_rules::{Player, Variant};

use crate::device::Device;

pub struct Driver {
    pub app: App<Device>,
    pub device: Device,
}

/// Two people, with `change` applied to the first-match options.
pub fn options(variant: Variant, change: impl FnOnce(&mut MatchOptions)) -> MatchOptions {
    let mut options = MatchOptions::new(variant);
    options.computer = None;
    change(&mut options);
    options
}

pub fn steps(list: &[(u8, u8)]) -> Command {
    Command::Move { steps: list.iter().map(|&(from, die)| StepInput { from, die }).collect() }
}

pub fn follow(route: &[Hop]) -> Command {
    Command::Move { steps: route.iter().map(|hop| StepInput { from: hop.from, die: hop.die }).collect() }
}

/// Reads a side such as `"24x2 13 6p"`: `x` gives a count, `p` marks a pin, and the rest are off.
fn side(text: &str) -> ([u8; 26], Vec<usize>) {
    let (mut counts, mut pins) = ([0; 26], Vec::new());
    for word in text.split_whitespace() {
        let plain = word.trim_end_matches('p');
        let (place, count) = plain.split_once('x').unwrap_or((plain, "1"));
        let place: usize = place.parse().unwrap();
        counts[place] = count.parse().unwrap();
        pins.extend((plain != word).then_some(place));
    }
    counts[0] = 15 - counts.iter().sum::<u8>();
    (counts, pins)
}

impl Driver {
    pub fn open(device: Device) -> Driver {
        Driver { app: block_on(App::open(device.clone())), device }
    }

    pub fn playing(options: MatchOptions) -> Driver {
        let mut driver = Driver::open(Device::new(1));
        driver.ok(Command::NewMatch { options, abandon: false });
        driver
    }

    /// A match in which `mover` is to roll in this position.
    pub fn at(options: MatchOptions, mover: Player, me: &str, opp: &str) -> Driver {
        let variant = options.variant.to_string();
        let ((me, me_pinned), (opp, opp_pinned)) = (side(me), side(opp));
        let board = json!({"variant": variant, "me": me, "opp": opp, "me_pinned": me_pinned, "opp_pinned": opp_pinned});
        let device = Driver::playing(options).device;
        device.edit(device.slots()[0], |state| {
            state["tables"][&variant]["record"]["start"]["board"] = json!([mover, board]);
        });
        let driver = Driver::open(device);
        assert_eq!(driver.view().notices, [], "the position is impossible");
        driver
    }

    /// Two people with real dice, of whom `mover` has rolled `dice` in this position.
    pub fn rolled(variant: Variant, mover: Player, me: &str, opp: &str, dice: [u8; 2]) -> Driver {
        let mut driver = Driver::at(options(variant, |options| options.real_dice = true), mover, me, opp);
        driver.ok(Command::EnterDice { dice });
        driver
    }

    /// The app as it would come back if it were killed now.
    pub fn relaunched(&self) -> Driver {
        Driver::open(self.device.copy())
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn game(&self) -> GameView {
        self.view().game.unwrap()
    }

    pub fn source(&self, from: u8) -> Source {
        self.game().turn.unwrap().sources.into_iter().find(|source| source.from == from).unwrap()
    }

    pub fn handle(&mut self, command: Command) -> Result<Handled, Error> {
        block_on(self.app.handle(Request { revision: self.view().revision, command }))
    }

    pub fn send(&mut self, command: Command) -> Result<Reply, Error> {
        match self.handle(command)? {
            Handled::Done(reply) => Ok(*reply),
            Handled::Think(job) => self.think(&job),
        }
    }

    pub fn think(&mut self, job: &Job) -> Result<Reply, Error> {
        block_on(self.app.finish(job.run(Engine::embedded(job.variant()), 1, &|| false)))
    }

    #[track_caller]
    pub fn ok(&mut self, command: Command) -> Reply {
        self.send(command).unwrap()
    }

    /// The error that `command` gets, having checked that it changed nothing.
    #[track_caller]
    pub fn refused(&mut self, command: Command) -> Error {
        let before = (self.view(), self.device.disk().files.clone());
        let error = self.send(command.clone()).expect_err(&format!("{command:?} was accepted"));
        assert_eq!(before, (self.view(), self.device.disk().files.clone()));
        error
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.view().settings;
        change(&mut settings);
        self.ok(Command::SetSettings { settings });
    }

    pub fn check_dice(&mut self, id: u32) -> DiceReport {
        match self.ok(Command::CheckDice { id }).report {
            Some(Report::Dice(report)) => report,
            other => panic!("{other:?}"),
        }
    }

    /// What a player does who only ever taps the first thing on offer.
    pub fn obvious_command(&self) -> Command {
        let game = self.game();
        match game.phase {
            _ if game.auto.is_some() => Command::Advance,
            _ if game.can.roll => Command::Roll,
            _ if game.can.rematch => Command::Rematch,
            _ if game.can.confirm => Command::Confirm,
            Phase::Doubled { .. } => Command::Take,
            Phase::Resigning { .. } => Command::Accept,
            Phase::GameOver { .. } => Command::NextGame,
            _ => follow(&[game.turn.unwrap().sources.iter().find_map(|source| source.tap).unwrap()]),
        }
    }

    pub fn play_until(&mut self, done: impl Fn(&GameView) -> bool) {
        while !done(&self.game()) {
            self.ok(self.obvious_command());
        }
    }

    /// Plays up to the game's first chance to double or roll, where the player resigns.
    pub fn resign_game(&mut self, result: u8) {
        self.play_until(|game| game.phase == Phase::ToRoll);
        self.ok(Command::Resign { result });
        self.ok(Command::Accept);
    }
}

pub fn is_over(game: &GameView) -> bool {
    matches!(game.phase, Phase::GameOver { .. })
}
