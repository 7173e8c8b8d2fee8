//! Plays the page's part with the coach.

use base64::{Engine as _, prelude::BASE64_STANDARD};
use tawla_app::{
    Choice, CoachCommand, Command, Edit, Error, PositionView, Report, ReviewView, StepInput, Summary,
};
use tawla_rules::Variant;

use crate::driver::{Driver, options, steps};

/// White's 6/2 is a blunder to any engine, and so is Black's drop.
pub const MATCH_FILE: &str = "; [EventDate \"2025.03.14\"]
 3 point match
 Game 1
 سلمى : 0                        Noor : 0
  1) 31: 6/2                     42: 8/4 6/4
  2)  Doubles => 2               Drops
      Wins 1 point
";

pub fn coach(command: CoachCommand) -> Command {
    Command::Coach { command }
}

pub fn inputs(list: &[(u8, u8)]) -> Vec<StepInput> {
    list.iter().map(|&(from, die)| StepInput { from, die }).collect()
}

pub fn play(list: &[(u8, u8)]) -> Choice {
    Choice::Play { steps: inputs(list) }
}

pub fn import(bytes: impl AsRef<[u8]>) -> CoachCommand {
    CoachCommand::Import { bytes: BASE64_STANDARD.encode(bytes) }
}

impl Driver {
    /// Two people with real dice, of whom White has won the opening throw with a 3-1.
    pub fn opened() -> Driver {
        let mut driver = Driver::playing(options(Variant::Standard, |options| options.real_dice = true));
        driver.ok(Command::EnterDice { dice: [3, 1] });
        driver
    }

    /// As [`Driver::opened`], after which White has played 6/2 and the match has been abandoned.
    pub fn blundered() -> Driver {
        let mut driver = Driver::opened();
        for command in [steps(&[(6, 3), (3, 1)]), Command::Confirm, Command::Abandon] {
            driver.ok(command);
        }
        driver
    }

    #[track_caller]
    pub fn ask(&mut self, command: CoachCommand) -> Report {
        self.ok(coach(command)).report.unwrap()
    }

    #[track_caller]
    pub fn review(&mut self, command: CoachCommand) -> ReviewView {
        let Report::Review { review } = self.ask(command) else { panic!("no review") };
        *review
    }

    pub fn review_fully(&mut self, id: u32) -> ReviewView {
        loop {
            let review = self.review(CoachCommand::ReviewMore { id });
            if !review.pending {
                return review;
            }
        }
    }

    /// The whole library, newest first.
    pub fn library(&mut self) -> Vec<Summary> {
        let (mut all, mut before) = (Vec::new(), None);
        loop {
            let Report::Library { matches, more } = self.ask(CoachCommand::List { before }) else { panic!() };
            all.extend(matches);
            before = more;
            if before.is_none() {
                return all;
            }
        }
    }

    pub fn edit(&mut self, edit: Edit) -> Result<PositionView, Error> {
        match self.send(coach(CoachCommand::Edit { edit: Some(edit) }))?.report {
            Some(Report::Position { position }) => Ok(*position),
            other => panic!("{other:?}"),
        }
    }

    pub fn puzzles_due(&mut self) -> usize {
        let Report::Puzzle { due, .. } = self.ask(CoachCommand::Practice) else { panic!() };
        due
    }

    pub fn rated(&mut self, variant: Variant) -> Vec<u32> {
        let Report::Progress { matches, .. } = self.ask(CoachCommand::Progress { variant }) else { panic!() };
        matches.iter().map(|rated| rated.id).collect()
    }
}
