//! The promises of docs/saves.md.

use std::{fs, path::Path};

use tawla_app::{Command, Error, Language, Notice, Phase};
use tawla_rules::{Player, Variant::*};

use crate::{
    device::Device,
    driver::{Driver, is_over, options},
};

fn mid_turn() -> Driver {
    let mut driver = Driver::playing(options(Standard, |_| ()));
    driver.play_until(|game| game.moves.len() == 3 && game.can.undo);
    driver
}

/// A one-point match whose last action, `Accept`, is still to come.
fn about_to_end() -> Driver {
    let mut driver = Driver::playing(options(Standard, |options| options.length = Some(1)));
    driver.play_until(|game| game.phase == Phase::ToRoll);
    driver.ok(Command::Resign { result: 1 });
    driver
}

fn indexed(device: &Device, page: u32) -> Vec<u64> {
    let copies = ["a", "b"].map(|slot| device.document(&format!("index-{page}-{slot}")));
    let latest = copies.iter().max_by_key(|copy| copy["sequence"].as_u64()).unwrap();
    latest["data"].as_array().unwrap().iter().map(|line| line["id"].as_u64().unwrap()).collect()
}

#[test]
fn a_damaged_copy_is_kept_and_the_last_good_one_is_used() {
    let mut driver = mid_turn();
    let good = driver.game();
    driver.ok(Command::Undo);
    let key = driver.device.slots()[0];
    let text = driver.device.disk().files[key].clone();
    let damages = [
        String::new(),
        "\0".repeat(text.len()),
        text[..text.len() / 2].into(),
        text.replace(r#""sound":true"#, r#""sound":false"#),
        text.replace(r#""sequence":"#, r#""sequence":9"#),
        "[".repeat(100_000),
        "{}".into(),
    ];
    for damage in damages {
        let device = driver.device.copy();
        device.disk().files.insert(key.into(), damage.clone());
        let mut driver = Driver::open(device);
        let kept = format!("{key}.kept-1");
        assert_eq!(driver.view().notices, [Notice::Recovered { kept: vec![kept.clone()] }]);
        assert_eq!(driver.game(), good);
        driver.ok(Command::DismissNotices);
        assert_eq!((driver.view().notices, driver.relaunched().view().notices), (vec![], vec![]));
        driver.play_until(|game| game.moves.len() == 5);
        assert_eq!(driver.device.disk().files[&kept], damage);
    }
}

#[test]
fn an_illegal_record_under_a_good_checksum_is_damage_too() {
    for place in ["record/actions/1", "unconfirmed/steps"] {
        let device = mid_turn().device;
        device.edit(device.slots()[0], |state| {
            let value =
                if place.starts_with("record") { "take".into() } else { serde_json::json!([[25, 6]]) };
            *state.pointer_mut(&format!("/tables/standard/{place}")).unwrap() = value;
        });
        assert!(matches!(Driver::open(device).view().notices[..], [Notice::Recovered { .. }]));
    }
}

#[test]
fn a_missing_copy_is_noticed_from_the_first_save_on() {
    for key in ["state-a", "state-b"] {
        let mut driver = Driver::playing(options(Standard, |_| ()));
        driver.ok(Command::Roll);
        driver.device.disk().files.remove(key);
        let view = driver.relaunched().view();
        assert_eq!((view.notices, view.game.is_some()), (vec![Notice::Recovered { kept: vec![] }], true));
    }
}

#[test]
fn with_both_copies_gone_it_starts_afresh_and_spares_the_library() {
    let mut driver = about_to_end();
    driver.ok(Command::Accept);
    let filed = driver.device.disk().files["match-1"].clone();
    driver.device.disk().files.extend(["state-a", "state-b"].map(|key| (key.into(), "junk".into())));

    let mut driver = driver.relaunched();
    let kept = vec!["state-a.kept-1".into(), "state-b.kept-1".into()];
    assert_eq!(driver.view().notices, [Notice::Lost { kept }]);
    driver.ok(Command::NewMatch {
        options: options(Nardy, |options| options.length = Some(1)),
        abandon: false,
    });
    driver.resign_game(1);
    assert_eq!(driver.device.disk().files["match-1"], filed);
    assert_eq!(driver.relaunched().view().stats.len(), 1);
}

#[test]
fn a_newer_save_is_left_alone_and_play_is_saved_beside_it() {
    for newer in [&["state-a", "state-b"][..], &["state-a"], &["state-b"]] {
        let device = mid_turn().device;
        for &key in newer {
            device.disk().files.insert(key.into(), r#"{"version":2,"anything":[]}"#.into());
        }
        let before = device.disk().files.clone();
        let mut driver = Driver::open(device);
        assert_eq!(driver.view().notices, [Notice::NewerSave]);
        driver.ok(Command::NewMatch {
            options: options(Nardy, |options| options.length = Some(1)),
            abandon: true,
        });
        driver.resign_game(1);
        assert_eq!(driver.relaunched().view(), driver.view());
        assert!(before.iter().all(|(key, text)| driver.device.disk().files[key] == *text));
    }
}

#[test]
fn a_save_that_cannot_be_read_for_now_is_not_replaced() {
    let driver = mid_turn();
    let device = driver.device.copy();
    device.disk().locked = vec!["state-a".into(), "state-b".into()];
    let mut locked_out = Driver::open(device);
    locked_out.device.disk().locked.clear();
    locked_out.ok(Command::NewMatch { options: options(Nardy, |_| ()), abandon: false });
    assert!(matches!(locked_out.view().notices[..], [Notice::WriteFailed { full: false, .. }]));
    assert_eq!(locked_out.relaunched().view(), driver.view());
}

#[test]
fn on_a_full_disk_play_goes_on_and_the_good_copy_is_spared() {
    let mut driver = mid_turn();
    let saved = driver.game();
    driver.device.disk().writes_left = Some(0);
    driver.resign_game(1);
    driver.ok(Command::Abandon);
    driver.ok(Command::DismissNotices);
    assert!(matches!(driver.view().notices[..], [Notice::WriteFailed { full: true, .. }]));
    assert_eq!(driver.relaunched().game(), saved);

    driver.device.disk().writes_left = None;
    assert_eq!(driver.ok(Command::RetrySave).view.notices, []);
    assert_eq!(driver.relaunched().view(), driver.view());
    assert_eq!(indexed(&driver.device, 0), [1]);
}

#[test]
fn a_match_is_counted_and_filed_once_whichever_write_is_cut_short() {
    for writes in 0..=4 {
        let mut driver = about_to_end();
        driver.device.disk().writes_left = Some(writes);
        assert_eq!(driver.ok(Command::Accept).view.notices.is_empty(), writes == 4);
        driver.device.disk().writes_left = None;

        let mut driver = driver.relaunched();
        driver.play_until(is_over);
        driver.ok(Command::Rematch);
        driver.resign_game(1);
        driver.ok(Command::Rematch);
        let mut driver = driver.relaunched();
        assert_eq!((driver.view().stats[0].games, driver.view().stats[0].matches), (2, 2));
        assert_eq!(indexed(&driver.device, 0), [1, 2]);
        assert_eq!(driver.check_dice(1).seals[0].verified, Some(true));
    }
}

#[test]
fn a_damaged_index_is_made_again_and_a_damaged_match_is_named() {
    let mut driver = about_to_end();
    driver.ok(Command::Accept);
    driver.ok(Command::Rematch);
    driver.device.disk().files.extend(["index-0-a", "index-0-b"].map(|key| (key.into(), "junk".into())));
    driver.resign_game(1);
    driver.ok(Command::Rematch);
    driver.resign_game(1);
    assert_eq!(indexed(&driver.device, 0), [1, 2, 3]);

    driver.device.disk().files.insert("match-1".into(), "junk".into());
    assert!(matches!(driver.refused(Command::CheckDice { id: 1 }), Error::Unreadable { .. }));
    assert_eq!(driver.refused(Command::CheckDice { id: 99 }), Error::NoMatch);
}

#[test]
fn history_adds_nothing_to_a_launch_or_a_save() {
    let mut driver = Driver::playing(options(Standard, |options| options.real_dice = true));
    let mut costs = Vec::new();
    for count in 1..=110 {
        driver.ok(Command::EnterDice { dice: [2, 1] });
        driver.ok(Command::Abandon);
        driver.ok(Command::Rematch);
        if count % 100 == 10 {
            driver.device.disk().traffic.clear();
            let mut driver = driver.relaunched();
            driver.ok(Command::EnterDice { dice: [2, 1] });
            driver.ok(Command::Abandon);
            let traffic = &driver.device.disk().traffic;
            costs.push((traffic.len(), traffic.iter().map(|(_, bytes)| bytes).sum::<usize>()));
        }
    }
    assert_eq!(costs[0].0, costs[1].0);
    assert!(costs[1].1 < costs[0].1 * 11 / 10, "{costs:?}");
    assert_eq!((indexed(&driver.device, 0).len(), indexed(&driver.device, 1).len()), (99, 11));
}

/// The files in `tests/saves/v1` were written by version 1, and are never written again.
#[test]
fn a_version_1_save_opens_whole() {
    let device = Device::new(1);
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/v1")).unwrap() {
        let path = file.unwrap().path();
        let key = path.file_stem().unwrap().to_str().unwrap().to_owned();
        device.disk().files.insert(key, fs::read_to_string(path).unwrap());
    }
    let mut driver = Driver::open(device);
    let view = driver.view();
    assert_eq!((view.notices, view.settings.language), (vec![], Language::En));
    assert_eq!((view.stats[0].games, view.stats[0].matches), (1, 1));
    assert_eq!(driver.check_dice(1).seals[0].verified, Some(true));

    let game = driver.game();
    assert_eq!(
        (game.options.names[Player::White].as_str(), game.phase),
        ("ليلى", Phase::Doubled { value: 2, drop_points: 1 })
    );
    for variant in [Nardy, Mahbousa, Tawla31] {
        driver.ok(Command::Resume { variant });
        assert_eq!((driver.game().moves.len(), driver.game().turn.unwrap().played.len()), (4, 1));
    }
    driver.play_until(is_over);
}
