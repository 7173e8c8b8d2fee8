//! The cost of the library at two sizes, on storage held in memory: `cargo bench -p tawla-app`.

#[path = "../tests/app/device.rs"]
mod device;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/app/driver.rs"]
mod driver;

use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::Mutex,
};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use device::{Device, Disk};
use divan::Bencher;
use driver::{Driver, options};
use tawla_app::{CoachCommand, Command, Report};
use tawla_formats::Format;
use tawla_rules::Variant;

const SIZES: [u32; 2] = [10, 10_000];

fn main() {
    divan::main();
}

fn ask(driver: &mut Driver, command: CoachCommand) -> Report {
    driver.ok(Command::Coach { command }).report.unwrap()
}

/// A device that holds this many one-point matches, with another match a few turns old.
fn stocked(matches: u32) -> Driver {
    static DISKS: Mutex<BTreeMap<u32, Disk>> = Mutex::new(BTreeMap::new());
    let device = Device::new(1);
    *device.disk() = match DISKS.lock().unwrap().entry(matches) {
        Entry::Occupied(disk) => disk.get().clone(),
        Entry::Vacant(place) => place.insert(fill(matches)).clone(),
    };
    Driver::open(device)
}

fn fill(matches: u32) -> Disk {
    let mut driver = Driver::playing(options(Variant::Standard, |options| options.length = Some(1)));
    driver.play_until(|game| game.can.rematch);
    let Report::File { text, .. } = ask(&mut driver, CoachCommand::Export { id: 1, format: Format::Tawla })
    else {
        panic!("no file")
    };
    for _ in 1..matches {
        ask(&mut driver, CoachCommand::Import { bytes: BASE64_STANDARD.encode(&text) });
    }
    driver.ok(Command::Rematch);
    driver.play_until(|game| game.moves.len() == 6);
    Disk { traffic: Vec::new(), ..driver.device.disk().clone() }
}

#[divan::bench(args = SIZES)]
fn launch(bencher: Bencher, matches: u32) {
    let device = stocked(matches).device;
    bencher.bench_local(|| assert_eq!(Driver::open(device.clone()).game().id, matches + 1));
}

#[divan::bench(args = SIZES)]
fn save(bencher: Bencher, matches: u32) {
    let mut driver = stocked(matches);
    bencher.bench_local(|| assert_eq!(driver.ok(Command::RetrySave).view.notices, []));
}

#[divan::bench(args = SIZES)]
fn list(bencher: Bencher, matches: u32) {
    let mut driver = stocked(matches);
    bencher.bench_local(|| {
        let report = ask(&mut driver, CoachCommand::List { before: None });
        assert!(matches!(report, Report::Library { matches: listed, .. } if listed[0].id == matches));
    });
}

/// A hundred matches, so that every size of index page is met.
#[divan::bench(args = SIZES, sample_count = 100, sample_size = 1)]
fn end_a_match(bencher: Bencher, matches: u32) {
    let driver = std::cell::RefCell::new(stocked(matches));
    let next_match = || {
        let mut driver = driver.borrow_mut();
        if driver.game().can.rematch {
            driver.ok(Command::Rematch);
        }
        driver.play_until(|game| game.moves.len() == 6);
    };
    bencher
        .with_inputs(next_match)
        .bench_local_values(|()| assert_eq!(driver.borrow_mut().ok(Command::Abandon).view.notices, []));
}
