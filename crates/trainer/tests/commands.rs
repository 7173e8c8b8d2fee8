//! The trainer as its users run it, on a small net that learns in seconds.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

fn trainer(arguments: &str, paths: &[&Path]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tawla-trainer")).args(arguments.split(' ')).args(paths).output().unwrap()
}

fn fresh(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

fn train(folder: &Path, options: &str) -> PathBuf {
    let output = trainer(&format!("train standard --hidden 32,16 --rate 0.01 {options} --out"), &[folder]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder.join("latest.net")
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
    let weights = |name, options| fs::read(train(&fresh(name), options)).unwrap();
    let one = weights("one", "--millions 0.02 --warm-up 0.001 --threads 1");
    assert!(one == weights("two", "--millions 0.02 --warm-up 0.001 --threads 2"));
    assert!(one != weights("other", "--millions 0.02 --warm-up 0.001 --seed 2"));
}

#[test]
fn a_linear_net_can_be_trained_too() {
    let folder = fresh("linear");
    assert!(trainer("train nardy --hidden --millions 0.001 --out", &[&folder]).status.success());
    let nets = tawla_engine::lab::Nets::from_bytes(&fs::read(folder.join("latest.net")).unwrap()).unwrap();
    assert!(nets.main.shape().hidden.is_empty() && nets.positions >= 1000);
}

#[test]
fn a_resumed_run_goes_on_to_beat_its_earlier_self() {
    let folder = fresh("resumed");
    let early = folder.join("early.net");
    fs::copy(train(&folder, "--millions 0.001"), &early).unwrap();
    let late = train(&folder, "--millions 0.15");
    assert!(fs::read_to_string(folder.join("curve.csv")).unwrap().lines().count() >= 3);

    let tables = ["duel --games 400", "duel --games 400 --set-starts"]
        .map(|duel| String::from_utf8(trainer(duel, &[&late, &early]).stdout).unwrap());
    assert_ne!(tables[0], tables[1]);
    for table in tables {
        let figures: Vec<f64> =
            table.trim().rsplit(',').take(2).map(|figure| figure.parse().unwrap()).collect();
        assert!(figures[1] > 4.0 * figures[0], "{table}");
    }
}

#[test]
fn the_judge_keeps_its_labels_and_rates_a_trained_net_above_a_new_one() {
    let folder = fresh("judge");
    let (new, cases) = (train(&folder, "--millions 0.001"), folder.join("cases.jsonl"));
    let trained = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/weights/standard.net");
    let rating = |weights: &Path| -> f64 {
        let output = trainer("judge --positions 12 --trials 36 --turns 3 --levels 0ply", &[weights, &cases]);
        String::from_utf8(output.stdout).unwrap().trim().rsplit(',').nth(1).unwrap().parse().unwrap()
    };
    assert!(2.0 * rating(&trained) < rating(&new));
    assert_eq!(fs::read_to_string(&cases).unwrap().lines().count(), 12);
}

#[test]
fn the_judge_rates_the_opponents_in_ordinary_wins() {
    let cases = fresh("opponents");
    fs::create_dir(&cases).unwrap();
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/weights/tawla31.net");
    let options = "judge --positions 60 --trials 1 --turns 2 --levels 0ply --opponents";
    let table = String::from_utf8(trainer(options, &[&weights, &cases.join("cases.jsonl")]).stdout).unwrap();
    let rating = |name| -> f64 {
        table.lines().find(|row| row.starts_with(name)).unwrap().split(',').nth(2).unwrap().parse().unwrap()
    };
    assert!(rating("expert") < rating("beginner"), "{table}");
    assert!((8.0..60.0).contains(&rating("beginner")), "{table}");
}

#[test]
fn a_net_that_cannot_be_run_is_refused_with_the_reason() {
    let output = trainer("train standard --hidden 100 --out", &[&fresh("refused")]);
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("multiple of 16"));
}
