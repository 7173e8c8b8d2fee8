//! Backing up, and restoring on another device.

use tawla_app::{CoachCommand, Command, Error, Report};
use tawla_rules::Variant;

use crate::{
    coaching::{MATCH_FILE, coach, import},
    device::Device,
    driver::{Driver, options},
};

/// A reviewed match, an imported one, a finished game, and a half-played turn of nardy.
fn lived_in() -> Driver {
    let mut driver = Driver::blundered();
    driver.review_fully(1);
    driver.ask(import(MATCH_FILE));
    driver.set(|settings| settings.point_numbers = true);
    driver.ok(Command::NewMatch { options: options(Variant::Nardy, |_| ()), abandon: false });
    driver.resign_game(1);
    driver.play_until(|game| game.game_number == 2 && game.moves.len() == 3 && game.can.undo);
    driver
}

fn back_up(driver: &mut Driver) -> String {
    let Report::Backup { text, left_out: 0, .. } = driver.ask(CoachCommand::BackUp) else { panic!() };
    text
}

fn restore(text: &str) -> CoachCommand {
    CoachCommand::Restore { text: text.to_owned() }
}

#[test]
fn another_device_gets_everything_but_the_live_seed() {
    let mut old = lived_in();
    let text = back_up(&mut old);
    let state = old.device.document(old.device.slots()[0]);
    assert!(!text.contains(state["data"]["tables"]["nardy"]["record"]["seals"][0]["seed"].as_str().unwrap()));

    let mut new = Driver::open(Device::new(2));
    assert_eq!(new.ask(restore(&text)), Report::Restored { added: 2 });
    let mut new = new.relaunched();
    let (before, after) = (old.view(), new.view());
    assert_eq!(
        (&after.settings, &after.stats, &after.games),
        (&before.settings, &before.stats, &before.games)
    );
    assert_eq!(new.library(), old.library());
    for command in [
        CoachCommand::Review { id: 1 },
        CoachCommand::Practice,
        CoachCommand::Progress { variant: Variant::Standard },
    ] {
        assert_eq!(new.ask(command.clone()), old.ask(command));
    }
    let (before, after) = (old.game(), new.game());
    assert_eq!((&after.board, &after.turn, after.score), (&before.board, &before.turn, before.score));
    assert_ne!(after.seal.unwrap().commitment, before.seal.unwrap().commitment);

    new.play_until(|game| game.moves.len() == 8);
    new.ok(Command::Abandon);
    let verified: Vec<_> = new.check_dice(after.id).seals.iter().map(|seal| seal.verified).collect();
    assert_eq!(verified, [None, Some(true)]);
}

#[test]
fn a_restore_loses_no_match_and_doubles_none() {
    let text = back_up(&mut lived_in());
    let mut driver = Driver::playing(options(Variant::Nardy, |_| ()));
    driver.play_until(|game| game.moves.len() == 2);
    assert_eq!(driver.ask(restore(&text)), Report::Restored { added: 2 });
    let library = driver.library();
    assert_eq!(library.len(), 3, "the match that was in progress here is kept too");
    assert_eq!(driver.rated(Variant::Standard), [2]);

    assert_eq!(driver.ask(restore(&text)), Report::Restored { added: 0 });
    assert_eq!((driver.library(), driver.puzzles_due()), (library, 1));
}

#[test]
fn a_restore_that_is_cut_short_at_any_write_can_be_made_again() {
    let text = back_up(&mut lived_in());
    for writes in 0..14 {
        let mut driver = Driver::open(Device::new(2));
        driver.device.disk().writes_left = Some(writes);
        let _ = driver.send(coach(restore(&text)));
        driver.device.disk().writes_left = None;
        let mut driver = driver.relaunched();
        driver.ask(restore(&text));
        let found = (driver.library().len(), driver.puzzles_due(), driver.game().game_number);
        assert_eq!(found, (2, 1, 2), "after {writes} writes");
    }
}

#[test]
fn a_damaged_foreign_or_newer_file_changes_nothing() {
    let text = back_up(&mut lived_in());
    let mut driver = Driver::blundered();
    let a_save = driver.device.disk().files["state-a"].clone();
    for bad in
        ["", MATCH_FILE, &a_save, &text[..text.len() - 9], &text.replace("\"streak\":0", "\"streak\":1")]
    {
        assert_eq!(driver.refused(coach(restore(bad))), Error::BadBackup { newer: false });
    }
    let newer = text.replacen("\"version\":1", "\"version\":2", 1);
    assert_eq!(driver.refused(coach(restore(&newer))), Error::BadBackup { newer: true });
}
