//! How plays are written.

use tawla_rules::{
    Position,
    Variant::{Mahbousa, Standard},
};

use crate::boards::{position, steps};

#[test]
fn plays_read_as_players_write_them() {
    let start = Position::start(Standard);
    let blots = position(Standard, "25 24x2 6x2 2", "7 4 21");
    let cases: [(_, &[_], _); _] = [
        (start, &[(6, 1), (8, 3)], "8/5 6/5"),
        (start, &[(24, 6), (18, 5)], "24/13"),
        (start, &[(8, 3), (6, 3), (8, 3), (6, 3)], "8/5(2) 6/3(2)"),
        (blots, &[(25, 4), (24, 6)], "bar/21* 24/18*"),
        (blots, &[(25, 2), (6, 2), (6, 2), (4, 2)], "bar/23 6/4*/2 6/4"),
        (position(Standard, "6x2 2", "6"), &[(6, 6), (2, 2)], "6/off 2/off"),
        (position(Mahbousa, "24x15", "24x14 7"), &[(24, 6), (24, 1)], "24/23 24/18*"),
        (start, &[], ""),
    ];
    for (position, played, text) in cases {
        assert_eq!(position.notation(steps(played)), text);
    }
}

#[test]
fn points_count_from_the_movers_side() {
    let black = position(Standard, "6", "24").flipped();
    assert_eq!(black.notation(steps(&[(24, 2), (22, 1)])), "24/21");
}
