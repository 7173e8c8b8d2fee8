//! Trains Tawla's nets by self-play, and measures them. `docs/training.md` is the manual.

mod activity;
mod blend;
mod contest;
mod dense;
mod duel;
mod estimate;
mod gates;
mod judge;
mod learner;
mod model;
mod pair;
mod pass;
mod random;
mod rounding;
mod sample;
mod selfplay;
mod soap;
mod sparse;
mod starts;
mod train;
mod weights;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// How many threads to use; the results are the same with any number [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<usize>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Train(train::Options),
    Blend(blend::Options),
    Duel(duel::Options),
    Judge(judge::Options),
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0)).build()?;
    pool.install(|| match &arguments.command {
        Command::Train(options) => train::run(options),
        Command::Blend(options) => blend::run(options),
        Command::Duel(options) => duel::run(options),
        Command::Judge(options) => judge::run(options),
    })
}
