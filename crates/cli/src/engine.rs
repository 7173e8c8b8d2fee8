//! `tawla-cli engine`: one JSON request on each line in, one JSON answer on each line out.

mod answer;
mod request;

use std::{
    fs,
    io::{self, BufRead, Read, Write},
    num::NonZero,
    path::PathBuf,
    thread,
};

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use tawla_engine::Engine;

use self::answer::Answerer;

/// A longer request is refused without being kept in memory.
const LONGEST_LINE: u64 = 64 * 1024;

/// Answers requests for legal plays, evaluations and cube decisions, one JSON object to a line
#[derive(clap::Args)]
pub struct Options {
    /// The most threads to think with [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// A weights file to use for its game instead of the built-in one; may be repeated
    #[arg(long, value_name = "FILE")]
    weights: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let load = |path| Ok::<_, anyhow::Error>(Engine::from_weights(&fs::read(path)?)?);
    let engines = options.weights.iter().map(|path| load(path).with_context(|| path.display().to_string()));
    let answerer = Answerer {
        engines: engines.collect::<Result<_>>()?,
        threads: options.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get),
    };

    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line)? > 0 {
        let answer = if line.len() as u64 > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(anyhow!("a request may have at most {LONGEST_LINE} bytes"))
        } else {
            request::parse(&line).and_then(|request| answerer.answer(&request))
        };
        let text = answer.unwrap_or_else(|error| json!({ "error": format!("{error:#}") })).to_string() + "\n";
        match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
        line.clear();
    }
    Ok(())
}
