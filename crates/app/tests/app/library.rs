//! The library: listing, deleting, reviews and match files.

use tawla_app::{CoachCommand, Command, Error, Handled, Origin, Report};
use tawla_coach::Size;
use tawla_formats::{Cause, Format};
use tawla_rules::{Player, Variant};

use crate::{
    coaching::{MATCH_FILE, coach, import},
    device::Device,
    driver::{Driver, is_over, options},
};

fn with_imports(count: usize) -> Driver {
    let mut driver = Driver::open(Device::new(1));
    (0..count).for_each(|_| drop(driver.ask(import(MATCH_FILE))));
    driver
}

fn ids(driver: &mut Driver) -> Vec<u32> {
    driver.library().iter().map(|summary| summary.id).collect()
}

#[test]
fn the_list_is_whole_and_in_order_and_reads_only_its_own_pages() {
    let mut driver = with_imports(235);
    driver.device.disk().traffic.clear();
    driver.ask(CoachCommand::List { before: None });
    assert!(driver.device.disk().traffic.iter().all(|(key, _)| key.starts_with("index-2-")));
    assert_eq!(ids(&mut driver), Vec::from_iter((1..=235).rev()));

    driver.device.disk().files.insert("index-1-a".into(), "{".into());
    assert_eq!(ids(&mut driver).len(), 235);
}

#[test]
fn a_deleted_match_leaves_nothing_and_does_not_come_back() {
    let mut driver = Driver::blundered();
    driver.review_fully(1);
    assert_eq!((driver.puzzles_due(), driver.rated(Variant::Standard)), (1, vec![1]));
    driver.ok(coach(CoachCommand::Delete { id: 1 }));

    let mut driver = driver.relaunched();
    driver.ok(Command::RetrySave);
    assert_eq!(
        (ids(&mut driver), driver.puzzles_due(), driver.rated(Variant::Standard)),
        (vec![], 0, vec![])
    );
    assert!(driver.device.disk().files.keys().all(|key| !key.ends_with("-1")));
    assert_eq!(driver.refused(coach(CoachCommand::ReviewMore { id: 1 })), Error::NoMatch);
    assert_eq!(Driver::opened().refused(coach(CoachCommand::Delete { id: 1 })), Error::MatchInProgress);
}

#[test]
fn a_review_is_kept_step_by_step_and_every_frame_can_be_shown_in_every_game() {
    for &variant in Variant::ALL {
        let mut driver = Driver::playing(options(variant, |_| ()));
        driver.play_until(|game| game.moves.len() == 24 || is_over(game));
        driver.ok(Command::Abandon);
        let begun = driver.review(CoachCommand::ReviewMore { id: 1 });
        assert!(begun.pending && begun.done > 0.0 && begun.done < 1.0);

        let mut driver = driver.relaunched();
        assert_eq!(driver.review(CoachCommand::Review { id: 1 }), begun);
        let review = driver.review_fully(1);
        assert_eq!(review.summary.pr, review.performance.white.overall.pr);
        assert!(review.summary.pr.is_some() && review.frames.iter().any(|frame| frame.size.is_some()));
        // The state on disk still holds the match, and files it again.
        let mut driver = driver.relaunched();
        driver.ok(Command::RetrySave);
        assert_eq!(driver.library(), [review.summary]);

        for frame in review.frames {
            let look = CoachCommand::Look { id: 1, action: frame.action };
            let Report::Moment { game, position, judged, .. } = driver.ask(look) else { panic!() };
            assert_eq!((game.to_act, position.fault), (Some(frame.player), None));
            assert_eq!(judged.and_then(|judged| judged.judgement.size), frame.size);
            assert!(frame.white_chances.is_some());
        }
    }
}

#[test]
fn a_review_goes_on_through_a_move_and_counts_a_repeated_answer_once() {
    let mut driver = Driver::blundered();
    let Ok(Handled::Think(job)) = driver.handle(coach(CoachCommand::ReviewMore { id: 1 })) else { panic!() };
    driver.ok(Command::Rematch);
    assert_eq!(driver.think(&job).unwrap().report, driver.think(&job).unwrap().report);
    assert_eq!(driver.review_fully(1).performance.white.overall.decisions, 1);
}

#[test]
fn a_match_in_progress_is_reviewed_so_far_and_rated_only_at_its_end() {
    let mut driver = Driver::playing(options(Variant::Standard, |_| ()));
    driver.resign_game(1);
    driver.review_fully(1);
    assert_eq!((ids(&mut driver), driver.rated(Variant::Standard)), (vec![], vec![]));
    driver.ok(Command::NextGame);
    driver.play_until(|game| game.moves.len() == 4);
    driver.ok(Command::Abandon);
    assert_eq!(driver.review_fully(1).frames.last().unwrap().game, 2);
    assert_eq!(driver.rated(Variant::Standard), [1]);
}

#[test]
fn an_import_is_reviewed_like_our_own_and_counts_for_the_side_that_is_claimed() {
    let mut driver = Driver::open(Device::new(1));
    let utf16: Vec<u8> = format!("\u{feff}{MATCH_FILE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let summary = driver.review(import(utf16)).summary;
    assert_eq!((summary.origin, summary.score.white), (Origin::Imported, 1));
    assert_eq!((summary.options.names.white.as_str(), summary.date.as_deref()), ("سلمى", Some("2025-03-14")));

    let review = driver.review_fully(1);
    assert_eq!(review.frames[0].size, Some(Size::Blunder));
    assert_eq!((review.summary.pr, driver.puzzles_due()), (None, 0));
    for (side, due) in [(Some(Player::Black), 1), (None, 0)] {
        driver.ask(CoachCommand::Claim { id: 1, side });
        assert_eq!((driver.puzzles_due(), driver.rated(Variant::Standard).len()), (due, due));
    }
    assert_eq!(driver.view().stats, []);
}

#[test]
fn a_bad_file_gives_its_line_and_cause_and_changes_nothing() {
    let error = with_imports(1).refused(coach(import(MATCH_FILE.replace("8/4 6/4", "8/4 6/3"))));
    let Error::BadFile { error } = error else { panic!("{error}") };
    assert_eq!(error.line, Some(5));
    assert!(matches!(error.cause, Cause::IllegalMove { .. }), "{error}");
}

#[test]
fn an_import_onto_a_full_disk_says_so() {
    let mut driver = with_imports(1);
    driver.device.disk().writes_left = Some(1);
    assert!(matches!(driver.send(coach(import(MATCH_FILE))), Err(Error::NotSaved { full: true, .. })));
    driver.device.disk().writes_left = None;
    assert_eq!(ids(&mut driver.relaunched()), [1]);
}

#[test]
fn every_game_is_exported_and_read_back_with_its_score_and_no_seed() {
    for &variant in Variant::ALL {
        let mut driver = Driver::playing(options(variant, |_| ()));
        driver.play_until(is_over);
        let seed =
            driver.device.document(driver.device.slots()[0])["data"]["tables"][variant.to_string()]["record"]
                ["seals"][0]["seed"]
                .clone();
        let formats = driver.review(CoachCommand::Review { id: 1 }).formats;
        assert_eq!(formats.len(), if variant == Variant::Standard { 3 } else { 1 });
        for &format in Format::ALL {
            let export = CoachCommand::Export { id: 1, format };
            if !formats.contains(&format) {
                assert_eq!(driver.refused(coach(export)), Error::CannotExport);
                continue;
            }
            let Report::File { name, text } = driver.ask(export) else { panic!() };
            assert_eq!(name, format!("2027-01-15 White - Black.{}", format.extension()));
            assert!(!text.contains(seed.as_str().unwrap()));
            assert_eq!(driver.review(import(text)).summary.score, driver.game().score);
        }
    }
}
