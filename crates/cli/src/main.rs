//! Tawla's rules and engine on the command line. `docs/cli.md` is the manual.

mod engine;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Engine(engine::Options),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Engine(options) => engine::run(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tawla-cli: {error:#}");
            ExitCode::FAILURE
        }
    }
}
