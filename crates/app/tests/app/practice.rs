//! Puzzles, and when they come back.

use tawla_app::{CoachCommand, Error, Puzzle, Report};

use crate::{
    coaching::{coach, inputs, play},
    driver::Driver,
};

const RIGHT: &[(u8, u8)] = &[(8, 3), (6, 1)];
const WRONG: &[(u8, u8)] = &[(6, 3), (3, 1)];
const DAY: u64 = 86_400;

fn with_puzzle() -> (Driver, Puzzle) {
    let mut driver = Driver::blundered();
    driver.review_fully(1);
    let Report::Puzzle { puzzle: Some(puzzle), .. } = driver.ask(CoachCommand::Practice) else { panic!() };
    (driver, *puzzle)
}

#[test]
fn a_blunder_comes_back_at_growing_intervals_until_it_is_learnt() {
    let (mut driver, puzzle) = with_puzzle();
    let answers = [(RIGHT, DAY), (WRONG, 600), (RIGHT, DAY), (RIGHT, 4 * DAY), (RIGHT, 14 * DAY)];
    let solve = |steps| CoachCommand::Solve { puzzle: puzzle.source, choice: play(steps) };
    for (steps, expected) in answers {
        let Report::Graded { right, wait, .. } = driver.ask(solve(steps)) else { panic!() };
        assert_eq!((right, wait), (steps == RIGHT, Some(expected)));
        driver = driver.relaunched();
        driver.device.disk().elapsed += expected - 1;
        assert_eq!(driver.puzzles_due(), 0);
        assert!(
            matches!(driver.ask(solve(RIGHT)), Report::Graded { wait: Some(1), .. }),
            "too early to count"
        );
        driver.device.disk().elapsed += 1;
        assert_eq!(driver.puzzles_due(), 1);
    }
    assert!(matches!(driver.ask(solve(RIGHT)), Report::Graded { right: true, wait: None, .. }));
    driver.review_fully(1);
    assert_eq!(driver.ask(CoachCommand::Practice), Report::Puzzle { puzzle: None, due: 0, wait: None });
    assert_eq!(driver.refused(coach(solve(RIGHT))), Error::NoPuzzle);
}

#[test]
fn a_puzzle_is_played_step_by_step_by_the_rules() {
    let (mut driver, Puzzle { source, situation, .. }) = with_puzzle();
    let attempt =
        |steps, swapped| CoachCommand::Try { situation: situation.clone(), steps: inputs(steps), swapped };
    for (made, complete) in [(0, false), (1, false), (2, true)] {
        let Report::Moment { game, .. } = driver.ask(attempt(&RIGHT[..made], true)) else { panic!() };
        assert_eq!((game.can.confirm, game.turn.unwrap().dice[0].face), (complete, 1));
    }
    assert!(matches!(driver.refused(coach(attempt(&[(13, 1)], false))), Error::IllegalMove { .. }));
    let half = CoachCommand::Solve { puzzle: source, choice: play(&RIGHT[..1]) };
    assert_eq!(driver.refused(coach(half)), Error::UnfinishedTurn);
}
