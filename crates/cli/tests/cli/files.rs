//! `import`, `convert` and `analyse`.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::cli;

const MATCH: &str = include_str!("../../../formats/tests/fixtures/plain.mat");

/// A folder with a good match and one with an illegal move.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good.mat"), MATCH).unwrap();
    fs::write(folder.path().join("bad.mat"), MATCH.replace("8/5 6/5", "8/5 7/6")).unwrap();
    folder
}

/// The exit code, standard output and standard error.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = cli().current_dir(folder).args(arguments.split(' ')).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn import_prints_the_players_and_games() {
    let (code, output, _) = run(folder().path(), "import good.mat");
    let games = json!([
        { "score": [0, 0], "winner": 1, "points": 2, "rolls": 7 },
        { "score": [0, 2], "winner": 0, "points": 1, "rolls": 3 },
        { "score": [1, 2], "winner": null, "points": 0, "rolls": 2 },
    ]);
    let expected = json!({ "players": ["Ann", "Badr"], "variant": "standard", "length": 5, "final_score": [1, 2], "games": games });
    assert_eq!((code, serde_json::from_str::<Value>(&output).unwrap()), (0, expected));
}

#[test]
fn a_failure_names_the_file_the_line_and_the_cause_and_writes_nothing() {
    let folder = folder();
    fs::File::create(folder.path().join("huge.mat")).unwrap().set_len(17 << 20).unwrap();
    let cases = [
        ("import bad.mat", "bad.mat: line 7: illegal move \"31: 8/5 7/6\""),
        ("import absent.mat", "absent.mat: "),
        ("import huge.mat", "larger than 16 MB"),
        ("convert bad.mat out.sgf", "line 7"),
        ("convert good.mat out.pdf", "out.pdf: the name must end in"),
    ];
    for (arguments, message) in cases {
        let (code, output, errors) = run(folder.path(), arguments);
        assert!(code == 1 && output.is_empty() && errors.contains(message), "{arguments}: {errors}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn convert_keeps_the_match_through_every_format() {
    let folder = folder();
    for arguments in ["convert good.mat a.SGF", "convert a.SGF b.tawla", "convert b.tawla c.txt"] {
        assert_eq!(run(folder.path(), arguments).0, 0);
    }
    assert!(fs::read_to_string(folder.path().join("a.SGF")).unwrap().starts_with("(;FF[4]GM[6]"));
    assert_eq!(run(folder.path(), "import c.txt"), run(folder.path(), "import good.mat"));
}

#[test]
fn analyse_goes_on_past_a_bad_file_and_finds_the_early_double() {
    let (code, output, errors) = run(folder().path(), "analyse --level 0ply bad.mat good.mat");
    assert!(code == 1 && errors.contains("bad.mat: line 7"), "{errors}");
    assert!(
        output.contains("Ann 1-2 Badr") && output.contains("game 1, turn 6, Badr: wrong double"),
        "{output}"
    );
}

#[test]
fn analyse_prints_every_decision_as_json() {
    let (code, output, errors) = run(folder().path(), "analyse --json --level 0ply good.mat");
    assert_eq!((code, &*errors), (0, ""));
    let review: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(review["moments"][1]["judgement"]["decision"]["played"]["notation"], "8/5 6/5");
    assert_eq!([&review["performance"][0]["rolls"], &review["performance"][1]["rolls"]], [6, 6]);
}
