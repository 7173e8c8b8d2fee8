//! Each way for a position to be impossible.

use tawla_rules::{
    Point, Position, SetupError,
    Variant::{self, Mahbousa, Nardy, Standard, Tawla31},
};

use crate::boards::setup;

fn error(variant: Variant, me: &str, opp: &str) -> SetupError {
    Position::try_from(setup(variant, me, opp)).unwrap_err()
}

fn point(number: u8) -> Point {
    number.try_into().unwrap()
}

#[test]
fn a_side_has_fifteen_checkers() {
    assert_eq!(error(Standard, "6x16", "6"), SetupError::CheckerCount { mine: true, count: 16 });
    let mut crowded = setup(Standard, "6", "6");
    crowded.opp = [255; 26];
    assert_eq!(Position::try_from(crowded), Err(SetupError::CheckerCount { mine: false, count: 6630 }));
}

#[test]
fn only_standard_has_a_bar() {
    for variant in [Nardy, Mahbousa, Tawla31] {
        assert_eq!(error(variant, "6", "25"), SetupError::NoBar { mine: false });
    }
}

#[test]
fn two_colours_share_no_point_without_a_pin() {
    assert_eq!(error(Standard, "6", "19"), SetupError::SharedPoint { point: point(6) });
    assert_eq!(error(Nardy, "6", "18"), SetupError::SharedPoint { point: point(6) });
    assert_eq!(error(Mahbousa, "6", "19"), SetupError::SharedPoint { point: point(6) });
}

#[test]
fn a_pin_is_a_lone_checker_under_the_other_sides() {
    let impossible = SetupError::ImpossiblePin { mine: true, point: point(6) };
    assert_eq!(error(Mahbousa, "6p", "3"), impossible);
    assert_eq!(error(Mahbousa, "6x2p", "19"), impossible);
    assert_eq!(error(Mahbousa, "6p", "19p"), impossible);
    assert_eq!(error(Standard, "6p", "19"), impossible);
}

#[test]
fn nardy_holds_no_full_block() {
    assert_eq!(error(Nardy, "24x15", "24x10 23 22 21 20 19"), SetupError::FullBlock { mine: false });
}

#[test]
fn in_31_no_second_checker_runs_before_the_first_is_home() {
    assert_eq!(error(Tawla31, "24x13 10 9", "24x15"), SetupError::SecondRunner { mine: true });
}

#[test]
fn only_one_side_finishes() {
    assert_eq!(error(Standard, "", ""), SetupError::BothFinished);
}
