//! XGIDs and GNU Backgammon IDs.

use tawla_formats::{IdError, gnubg_id, read_id, xgid};
use tawla_rules::{Dice, Match, MatchRules, Phase, Player, Position, Variant};

use crate::samples::{standard_match, states};

const XGID: &str = "XGID=-aa---EBB---dDa--c-e----B-:0:0:1:16:0:0:3:0:8";

#[test]
fn a_known_xgid_is_its_position_id_with_its_dice() {
    let state = read_id(XGID).unwrap().state;
    assert_eq!(state.phase(), Phase::ToMove(Player::White, Dice::new(1, 6).unwrap()));
    assert!(state.rules().jacoby && gnubg_id(&state).unwrap().starts_with("4HPkASjg2+ABMA:"));
}

#[test]
fn ids_are_found_in_pasted_text() {
    let state = read_id(XGID).unwrap().state;
    let both = gnubg_id(&state).unwrap();
    let (position, details) = both.split_once(':').unwrap();
    let pasted = [
        format!("What now?\n\u{200e}{XGID}\n\nX:Player 1"),
        XGID.replace("XGID=", " "),
        format!("GNUBGID {both}"),
        format!("GNU Backgammon  Position ID: {position}\n                Match ID   : {details}\n"),
    ];
    for text in pasted {
        assert_eq!(read_id(&text).unwrap().state, state, "{text}");
    }
    assert_eq!(
        read_id("4HPwATDgc/ABMA").unwrap().state.position(Player::White),
        Position::start(Variant::Standard)
    );
}

/// Everything that an ID holds.
fn essence(state: &Match) -> impl PartialEq + std::fmt::Debug {
    (
        state.position(Player::White),
        state.phase(),
        state.cube(),
        state.score(),
        state.is_crawford(),
        *state.rules(),
    )
}

#[test]
fn every_moment_of_a_match_survives_both_ids() {
    for state in (0..14).flat_map(|seed| states(&standard_match(seed))) {
        if matches!(state.phase(), Phase::ToRoll(_) | Phase::ToMove(..) | Phase::Doubled(_)) {
            for id in [xgid(&state).unwrap(), gnubg_id(&state).unwrap()] {
                assert_eq!(essence(&read_id(&id).unwrap().state), essence(&state), "{id}");
            }
        }
    }
}

#[test]
fn bad_ids_say_what_is_wrong() {
    let error = |from, to| read_id(&XGID.replace(from, to)).unwrap_err();
    assert_eq!(read_id("hello"), Err(IdError::NotAnId));
    assert_eq!(read_id("4HPwATDgc/ABMA:cAkAAAAAAAA"), Err(IdError::Malformed { field: "Match ID" }));
    assert_eq!(error("-aa", "aa"), IdError::Malformed { field: "board" });
    assert_eq!(error("B-:0", "B-:40"), IdError::Malformed { field: "cube" });
    assert_eq!(error(":16:", ":17:"), IdError::Malformed { field: "dice" });
    assert_eq!(error(":3:0:8", ""), IdError::Malformed { field: "Crawford or Jacoby flag" });
    assert_eq!(error(":16:", ":B:"), IdError::Beaver);
    assert!(matches!(error("EBB", "FBB"), IdError::Impossible { reason } if reason.contains("16 checkers")));
    assert_eq!(xgid(&Match::new(MatchRules::new(Variant::Nardy, None)).unwrap()), Err(IdError::CannotHold));
}
