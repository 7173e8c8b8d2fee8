//! Single decisions, in positions whose answers are beyond doubt.

use tawla_coach::{Advice, Coach, CubeAdvice, CubeChoice, Decision, Explainer, Judgement, Reason, Size};
use tawla_engine::{Control, Engine, Level};
use tawla_rules::{
    Action, Match, MatchRules, MatchStart, Player, Position,
    Variant::{self, Standard},
};

use crate::boards::{dice, position, steps};

fn at(player: Player, board: Position, roll: Option<u8>) -> Match {
    let start = MatchStart { board: Some((player, board)), dice: roll.map(dice), ..MatchStart::default() };
    Match::starting_at(MatchRules::new(board.variant(), None), start).unwrap()
}

fn coach(variant: Variant) -> Coach<'static> {
    Coach::new(Engine::embedded(variant), Level::Ply2, Control::default())
}

fn judge(state: &Match, action: Action) -> Judgement {
    coach(state.rules().variant).judge(state, action).unwrap().unwrap()
}

/// The reasons for one play over another, whichever the engine prefers.
fn reasons(board: Position, roll: u8, better: &str, worse: &str) -> Vec<Reason> {
    let state = at(Player::White, board, Some(roll));
    let Some(Advice::Plays { plays }) = coach(board.variant()).advise(&state).unwrap() else {
        panic!("no plays")
    };
    let option = |notation| {
        let mut option = plays.iter().find(|play| play.notation == notation).unwrap().clone();
        option.odds = plays[0].odds;
        option
    };
    Explainer::new(&state, &plays).explain(&option(better), &option(worse))
}

#[test]
fn sizes_begin_at_their_thresholds() {
    let sizes = [0.0199, 0.02, 0.04, 0.0799, 0.08].map(Size::of);
    assert_eq!(
        sizes,
        [None, Some(Size::Inaccuracy), Some(Size::Mistake), Some(Size::Mistake), Some(Size::Blunder)]
    );
}

#[test]
fn in_31_the_runner_comes_home_with_the_die_that_lets_another_checker_out() {
    let why = reasons(position(Variant::Tawla31, "24x14 8", "24x14 15"), 32, "24/21 8/6", "8/3");
    assert!(why.contains(&Reason::Runner { better: 13, worse: 14 }), "{why:?}");
}

#[test]
fn splitting_the_back_checkers_is_not_blamed_for_its_shots() {
    let why = reasons(Position::start(Standard), 31, "8/5 6/5", "24/23 13/10");
    assert_eq!(why, [Reason::MakesPoint { point: 5 }]);
}

#[test]
fn a_blunder_comes_with_the_better_play_and_why() {
    for player in Player::BOTH {
        // Taking both checkers off wins; anything else loses to the last checker.
        let state = at(player, position(Standard, "6 2", "1"), Some(62));
        let judged = judge(&state, Action::Play(steps(&[(6, 2), (4, 6)])));
        assert_eq!((judged.player, judged.size, judged.counts), (player, Some(Size::Blunder), true));
        assert!((judged.loss - 2.0).abs() < 0.01);
        let Decision::Play { better, reasons, .. } = judged.decision else { panic!("not a play") };
        assert_eq!(better.unwrap().notation, "6/off 2/off");
        assert_eq!(reasons[0], Reason::BearsOff { better: 2, worse: 1 });
    }
}

#[test]
fn a_play_is_judged_by_the_matchs_house_rules() {
    // The mars is lost whatever is played. Only 22/17 gets out of the first quarter.
    let board = Some((Player::White, position(Variant::Nardy, "22 11x2 9x2 6x10", "1")));
    let start = MatchStart { board, dice: Some(dice(41)), ..MatchStart::default() };
    for (koks, loss) in [(false, 0.0), (true, 1.0)] {
        let rules = MatchRules { koks, cube: false, ..MatchRules::new(Variant::Nardy, None) };
        let state = Match::starting_at(rules, start).unwrap();
        let judged = judge(&state, Action::Play(steps(&[(11, 4), (7, 1)])));
        assert!((judged.loss - loss).abs() < 0.01, "{judged:?}");
    }
}

#[test]
fn the_best_play_in_another_order_loses_nothing() {
    let state = at(Player::White, position(Standard, "6 2", "1"), Some(62));
    for order in [[(6, 6), (2, 2)], [(2, 2), (6, 6)]] {
        let judged = judge(&state, Action::Play(steps(&order)));
        assert!(judged.loss == 0.0 && matches!(judged.decision, Decision::Play { better: None, .. }));
    }
}

#[test]
fn forced_plays_and_plays_that_change_nothing_do_not_count() {
    let forced = at(Player::White, position(Standard, "1x4", "1x4"), Some(21));
    assert!(!judge(&forced, Action::Play(steps(&[(1, 2), (1, 1)]))).counts);
    let lost = at(Player::White, position(Standard, "6x5 5x5", "1"), Some(21));
    assert!(!judge(&lost, Action::Play(steps(&[(6, 2), (6, 1)]))).counts);
}

#[test]
fn an_illegal_action_is_not_judged() {
    let state = at(Player::White, Position::start(Standard), Some(31));
    for action in [Action::Play(steps(&[(8, 3)])), Action::Double, Action::Take, Action::Roll(dice(21))] {
        assert_eq!(coach(Standard).judge(&state, action), Ok(None));
    }
}

#[test]
fn a_double_is_compared_with_not_doubling_and_a_take_with_dropping() {
    // Each is the last roll. 26 of 36 take two checkers off the 2-point, and 10 take them off the 5 and 4.
    let cases = [
        ("2x2", false, Action::Roll(dice(21)), CubeChoice::Double, 16.0),
        ("2x2", false, Action::Double, CubeChoice::Double, 0.0),
        ("5 4", false, Action::Double, CubeChoice::NoDouble, 16.0),
        ("2x2", true, Action::Drop, CubeChoice::Take, 4.0),
        ("3 1", true, Action::Take, CubeChoice::Drop, 28.0),
    ];
    for player in Player::BOTH {
        for (mine, doubled, action, right, loss) in cases {
            let mut state = at(player, position(Standard, mine, "1"), None);
            if doubled {
                state.apply(Action::Double).unwrap();
            }
            let judged = judge(&state, action);
            assert!(matches!(judged.decision, Decision::Cube { best, .. } if best == right), "{judged:?}");
            assert!((judged.loss - loss / 36.0).abs() < 0.005 && judged.counts, "{judged:?}");
            assert_eq!(judged.player, if doubled { player.other() } else { player });
        }
    }
}

#[test]
fn not_doubling_counts_only_near_a_double_and_with_a_live_cube() {
    let hopeless = at(Player::White, position(Standard, "6x2", "1"), None);
    assert!(!judge(&hopeless, Action::Roll(dice(21))).counts);
    let cubeless = at(Player::White, Position::start(Variant::Mahbousa), None);
    assert_eq!(coach(Variant::Mahbousa).judge(&cubeless, Action::Roll(dice(21))), Ok(None));
}

#[test]
fn an_obvious_cube_decision_counts_only_if_it_is_got_wrong() {
    let state = at(Player::White, position(Standard, "6 2", "1"), None);
    let Some(Advice::Cube { cube }) = coach(Standard).advise(&state).unwrap() else { panic!("no cube") };
    let counts = |state: &Match, no_double: f32, double_take: f32, action| {
        let (double, take) = (double_take.min(1.0) > no_double, double_take <= 1.0);
        let cube = CubeAdvice { no_double, double_take, double, take, ..cube.clone() };
        Advice::Cube { cube }.judge(state, action).unwrap().counts
    };
    let roll = Action::Roll(dice(21));
    for (no_double, double_take) in [(0.5, 0.29), (1.21, 2.0), (-0.91, -0.95)] {
        assert!(!counts(&state, no_double, double_take, roll));
        assert!(counts(&state, no_double, double_take, Action::Double));
    }
    for (no_double, double_take) in [(0.5, 0.31), (1.19, 2.0), (-0.89, -0.95), (0.9, 1.5)] {
        assert!(counts(&state, no_double, double_take, roll));
    }
    assert!(!counts(&state, 0.4, 0.4005, roll) && !counts(&state, 0.4, 0.4005, Action::Double));
    let mut doubled = state;
    doubled.apply(Action::Double).unwrap();
    assert!(!counts(&doubled, 0.9, 1.0005, Action::Take) && counts(&doubled, 0.9, 1.5, Action::Drop));
}

#[test]
fn advice_taken_beforehand_judges_without_thinking() {
    let state = at(Player::White, position(Standard, "6 2", "1"), Some(62));
    let slip = Action::Play(steps(&[(6, 2), (4, 6)]));
    let advice = coach(Standard).advise(&state).unwrap().unwrap();
    let verdict = |judged: Judgement| match judged.decision {
        Decision::Play { better, reasons, .. } => (judged.loss, better.map(|play| play.notation), reasons),
        Decision::Cube { .. } => panic!("not a play"),
    };
    assert_eq!(advice.judge(&state, slip).map(verdict), Some(verdict(judge(&state, slip))));
}

#[test]
fn well_known_differences_are_named() {
    let start = Position::start(Standard);
    assert_eq!(reasons(start, 31, "8/5 6/5", "24/23 24/21")[0], Reason::MakesPoint { point: 5 });
    // With the way clear, 17 rolls hit a blot six away.
    let straggler = position(Standard, "13 6x6", "18 6x14");
    assert_eq!(
        reasons(straggler, 44, "13/5 6/2(2)", "6/2(4)")[..],
        [Reason::Shots { better: 0, worse: 17 }, Reason::BreaksContact { lead: 69 }]
    );
}

#[test]
fn nothing_is_said_when_no_difference_stands_out() {
    assert_eq!(reasons(position(Standard, "12 11 6x5", "12 6x5"), 21, "12/9", "12/10 11/10"), []);
}

/// Each side has one roll left. The doubler bears off with 10 rolls of 36 from `5 4`, and 26 from `2x2`.
#[test]
fn beavers_and_raccoons_are_judged_by_what_the_doubled_game_is_worth() {
    use Action::{Beaver, Double, Drop, Raccoon, Take};
    let rules = MatchRules { beavers: true, raccoons: true, ..MatchRules::new(Standard, None) };
    let cases: [(_, &[Action], _, _, f32); _] = [
        ("5 4", &[], Double, CubeChoice::NoDouble, 48.0),
        ("5 4", &[Double], Beaver, CubeChoice::Beaver, 0.0),
        ("5 4", &[Double], Take, CubeChoice::Beaver, 32.0),
        ("5 4", &[Double, Beaver], Take, CubeChoice::Take, 0.0),
        ("5 4", &[Double, Beaver], Drop, CubeChoice::Take, 4.0),
        ("5 4", &[Double, Beaver], Raccoon, CubeChoice::Take, 32.0),
        ("2x2", &[Double], Beaver, CubeChoice::Take, 96.0),
        ("2x2", &[Double, Beaver], Take, CubeChoice::Raccoon, 32.0),
        ("2x2", &[Double, Beaver, Raccoon], Drop, CubeChoice::Take, 4.0),
    ];
    for player in Player::BOTH {
        for (doubler, before, action, right, loss_in_36) in cases {
            let board = Some((player, position(Standard, doubler, "1")));
            let mut state = Match::starting_at(rules, MatchStart { board, ..MatchStart::default() }).unwrap();
            before.iter().for_each(|&action| state.apply(action).unwrap());
            let judged = judge(&state, action);
            assert!(
                matches!(judged.decision, Decision::Cube { best, .. } if best == right)
                    && (judged.loss - loss_in_36 / 36.0).abs() < 0.005,
                "{doubler}, {before:?}, {action:?}: {judged:?}"
            );
        }
    }
}
