//! The real binary, as a script would use it.

mod engine;
mod files;

use std::process::Command;

fn cli() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tawla-cli"))
}
