//! Writes the page's TypeScript types, and fails when the committed ones are out of date.

use std::{collections::BTreeMap, env, fs, path::Path};

use serde::Serialize;
use tawla_engine::Strength;
use tawla_rules::{Player, Variant};
use ts_rs::{TS, TypeVisitor};

use super::{Error, Reply, Request};

const HEADER: &str = "// Generated from crates/app/src/contract, whose doc comments say more. Do not edit: run\n\
    // UPDATE_BINDINGS=1 cargo test -p tawla-app --lib bindings\n";

/// One value for each player.
#[derive(TS)]
#[expect(dead_code, reason = "it stands in for the rules' type, which knows nothing of TypeScript")]
pub(super) struct ByPlayer<T> {
    white: T,
    black: T,
}

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl Declarations {
    fn add_union<T: Serialize>(&mut self, name: &str, values: &[T]) {
        let values: Vec<_> = values.iter().map(|value| serde_json::to_string(value).unwrap()).collect();
        self.0.insert(name.to_owned(), format!("export type {name} = {};", values.join(" | ")));
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_some() && !self.0.contains_key(&T::ident()) {
            self.0.insert(T::ident(), format!("{}export {}", T::docs().unwrap_or_default(), T::decl()));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_committed_bindings_are_current() {
    let mut declarations = Declarations::default();
    declarations.add_union("Player", &Player::BOTH);
    declarations.add_union("Variant", Variant::ALL);
    declarations.add_union("Strength", &Strength::ALL);
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    declarations.visit::<Error>();
    let text = declarations.0.values().fold(HEADER.to_owned(), |text, next| text + "\n" + next + "\n");
    // Only a line's last `*/` may close a comment: a hit is written `24/18*/13`.
    let tidy = |line: &str| match line.trim_end() {
        closing if closing.ends_with("*/") => format!("{closing}\n"),
        line => line.replace("*/", "*\\/") + "\n",
    };
    let text: String = text.lines().map(tidy).collect();

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/bindings/index.ts");
    if env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(committed == text, "the bindings are stale: run this test with UPDATE_BINDINGS=1");
}
