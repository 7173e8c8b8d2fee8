//! The training loop: play a round of games while learning from the rounds before.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rand::RngExt;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tawla_engine::lab::{Evaluator, Nets, Shape};
use tawla_rules::Variant;

use crate::{
    contest::Contest,
    learner::Learner,
    model::Model,
    pair::Pair,
    pass::Lesson,
    random::{Random, stream},
    selfplay::{Backup, Lessons, SelfPlay},
    starts::Starts,
    weights,
};

const GAMES_IN_A_ROUND: u64 = 256;
/// How many of the latest pairs are learnt from: about a sixteenth of all so far, within these limits.
/// Older ones hold the values of an older net, and would slow the spread of what the new one knows.
const WINDOW: (usize, usize) = (60_000, 4_000_000);
/// The scout's width, how many of the latest contests it learns from, and its first and last rates.
const SCOUT_UNITS: usize = 256;
const SCOUT_WINDOW: usize = 100_000;
const SCOUT_RATES: (f32, f32) = (6e-3, 1e-3);
/// How coarsely the nets are rounded for their file. The main net's is for each unit of its equity error: noisier
/// targets make steeper gradients, which would otherwise pass for weights that matter more.
const MAIN_GRAIN: f32 = 4e-6;
const SCOUT_GRAIN: f32 = 1e-5;
const CHECKPOINT_EVERY: Duration = Duration::from_secs(90);

/// Trains one game's nets. Run it again with the same folder to go on from the last checkpoint.
#[derive(clap::Args)]
pub struct Options {
    /// standard, nardy, mahbousa or tawla31
    variant: Variant,
    /// The folder for the weights, the checkpoint and the learning curve [default: runs/VARIANT]
    #[arg(long)]
    out: Option<PathBuf>,
    /// Stop when the nets have seen this many million positions in all
    #[arg(long, default_value_t = 40.0)]
    millions: f64,
    /// Start from these weights instead of from nothing; wider layers are grown from theirs
    #[arg(long)]
    from: Option<PathBuf>,
    /// The main net's hidden layers; give the flag no value for a linear net [default: 512,256,64, or as in --from]
    #[arg(long, value_delimiter = ',', num_args = 0..=1)]
    hidden: Option<Vec<usize>>,
    /// The learning rate at the start of the run
    #[arg(long, default_value_t = 6e-3)]
    rate: f32,
    /// The learning rate at the end, reached in a straight line
    #[arg(long, default_value_t = 2e-4)]
    final_rate: f32,
    /// How many times each position is learnt from, on average
    #[arg(long, default_value_t = 5.0)]
    reuse: f32,
    /// The share of the net's error on the next turn that goes into a position's target; a long game needs more at first
    #[arg(long, default_value_t = 0.75)]
    lambda: f32,
    /// The first million positions that are valued by one roll instead of all 21
    #[arg(long, default_value_t = 2.0)]
    warm_up: f64,
    /// The share of games, after the warm-up, that begin from a built or a misjudged position
    #[arg(long, default_value_t = 0.25, value_parser = share)]
    set_starts: f64,
    /// How many units of the first layers may be awake in a position; fewer make a faster and weaker net
    #[arg(long, value_delimiter = ',', default_value = "64,40")]
    active: Vec<f32>,
    /// Seeds the first weights, the dice and the batches
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn share(text: &str) -> Result<f64> {
    let share = text.parse()?;
    ensure!((0.0..=1.0).contains(&share), "a share is between 0 and 1");
    Ok(share)
}

/// All that a run needs to go on, but for its recent samples.
#[derive(Serialize, Deserialize)]
struct Checkpoint {
    variant: Variant,
    main: Learner<Pair>,
    scout: Learner<Contest>,
    rounds: u64,
    first_position: u64,
    positions: u64,
}

impl Checkpoint {
    fn new(options: &Options) -> Result<Checkpoint> {
        let (variant, mut random) = (options.variant, stream(options.seed, u64::MAX));
        let from = options.from.as_deref().map(weights::read).transpose()?;
        let inherited = from.as_ref().map(|nets| nets.main.shape().hidden.clone());
        let hidden = options.hidden.clone().or(inherited).unwrap_or_else(|| vec![512, 256, 64]);
        let (main, scout) = (Shape::full(variant, &hidden), Shape::bare(variant, &[SCOUT_UNITS]));
        ensure!(main.is_valid(), "a net has up to 8 hidden layers, each a multiple of 16 up to 1952");

        let (main, scout, positions) = match from {
            None => (Model::random(&main, &mut random), Model::random(&scout, &mut random), 0),
            Some(nets) => {
                ensure!(nets.variant() == variant, "--from has weights for {}", nets.variant());
                let old = &nets.main.shape().hidden;
                let grows = old.len() == main.hidden.len()
                    && old.iter().zip(&main.hidden).all(|(old, new)| old <= new);
                ensure!(grows, "a net with layers {old:?} can grow wider, but not narrower or deeper");
                let scout = Model::grown_from(&nets.scout, nets.scout.shape(), &mut random);
                (Model::grown_from(&nets.main, &main, &mut random), scout, nets.positions)
            }
        };
        let (main, scout) = (Learner::new(main), Learner::new(scout));
        Ok(Checkpoint { variant, main, scout, rounds: 0, first_position: positions, positions })
    }

    fn nets(&self) -> Nets {
        Nets {
            main: self.main.average.rounded(),
            scout: self.scout.average.rounded(),
            positions: self.positions,
        }
    }

    fn learn(&mut self, lessons: Lessons, options: &Options, random: &mut Random) {
        let warming_up = self.positions < millions(options.warm_up);
        let steps =
            lessons.main.len() as f32 * if warming_up { 3.0 } else { options.reuse } / Pair::BATCH as f32;
        let scout_steps = lessons.scout.len().div_ceil(Contest::BATCH * if warming_up { 3 } else { 1 });
        self.positions += lessons.positions() as u64;
        let window = (self.positions as usize / 28).clamp(WINDOW.0, WINDOW.1);
        self.main.remember(lessons.main, window);
        self.scout.remember(lessons.scout, SCOUT_WINDOW);
        // After a restart there is little to draw on, and learning from it over and over would do harm.
        if self.main.remembered() < (window / 8).max(Pair::BATCH) || self.scout.remembered() == 0 {
            return;
        }
        let span = millions(options.millions).saturating_sub(self.first_position).max(1);
        let done = ((self.positions - self.first_position) as f32 / span as f32).min(1.0);
        let rate = |(first, last): (f32, f32)| first + done * (last - first);
        for _ in 0..steps.ceil() as usize {
            self.main.step(rate((options.rate, options.final_rate)), &options.active, random);
        }
        for _ in 0..scout_steps {
            self.scout.step(rate(SCOUT_RATES), &[], random);
        }
    }

    fn save(&self, folder: &Path, error: f64) -> Result<()> {
        let (main, scout) = (self.main.compact(MAIN_GRAIN * error as f32), self.scout.compact(SCOUT_GRAIN));
        let nets = Nets { main, scout, positions: self.positions }.to_bytes();
        weights::replace(&folder.join("checkpoint"), &postcard::to_stdvec(self)?)?;
        weights::replace(&folder.join("latest.net"), &nets)?;
        weights::replace(&folder.join(format!("at-{:012}.net", self.positions)), &nets)?;
        let mut curve = fs::OpenOptions::new().create(true).append(true).open(folder.join("curve.csv"))?;
        if curve.metadata()?.len() == 0 {
            writeln!(curve, "positions,equity_error,active_units")?;
        }
        let active: Vec<_> = self.main.activity.iter().map(|layer| format!("{:.0}", layer.awake())).collect();
        Ok(writeln!(curve, "{},{error:.5},{}", self.positions, active.join(" "))?)
    }
}

fn millions(count: f64) -> u64 {
    (count * 1e6) as u64
}

fn play_round(nets: &Nets, starts: &Starts, backup: Backup, options: &Options, seed: u64) -> Lessons {
    let player = || SelfPlay::new(Evaluator::new(nets), nets.variant());
    let game = |player: &mut SelfPlay, game| {
        let random = &mut stream(seed, game);
        let is_set = backup == Backup::Exact && random.random_bool(options.set_starts);
        player.game(is_set.then(|| starts.draw(nets.variant(), random)), backup, options.lambda, random)
    };
    let games: Vec<_> = (0..GAMES_IN_A_ROUND).into_par_iter().map_init(player, game).collect();
    games.into_iter().fold(Lessons::default(), Lessons::join)
}

pub fn run(options: &Options) -> Result<()> {
    let folder = options.out.clone().unwrap_or_else(|| Path::new("runs").join(options.variant.to_string()));
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let path = folder.join("checkpoint");
    let mut state: Checkpoint = if path.exists() {
        postcard::from_bytes(&fs::read(&path)?).with_context(|| format!("{} is damaged", path.display()))?
    } else {
        Checkpoint::new(options)?
    };
    ensure!(state.variant == options.variant, "{} holds a run of {}", folder.display(), state.variant);

    let goal = millions(options.millions);
    let style = ProgressStyle::with_template("{bar:30} {human_pos}/{human_len} positions, {eta} left {msg}")?;
    let bar = ProgressBar::new(goal).with_style(style).with_position(state.positions);
    bar.reset_eta();
    let (mut lessons, mut saved) = (Lessons::default(), Instant::now());
    let (mut squared_error, mut measured) = (0.0, 0);
    let mut starts = Starts::default();
    while state.positions < goal {
        let nets = state.nets();
        let backup =
            if state.positions < millions(options.warm_up) { Backup::Sampled } else { Backup::Exact };
        let mut random = stream(options.seed, state.first_position + state.rounds);
        let seed = random.random();
        (lessons, ()) = rayon::join(
            || play_round(&nets, &starts, backup, options, seed),
            || state.learn(lessons, options, &mut random),
        );
        state.rounds += 1;
        starts.remember(lessons.misjudged.drain(..));
        squared_error += lessons.squared_error;
        measured += lessons.main.len();

        bar.set_position(state.positions);
        if saved.elapsed() >= CHECKPOINT_EVERY || state.positions >= goal {
            let error = (squared_error / measured as f64).sqrt();
            state.save(&folder, error).with_context(|| format!("cannot save to {}", folder.display()))?;
            bar.set_message(format!("(equity error {error:.4})"));
            (saved, squared_error, measured) = (Instant::now(), 0.0, 0);
        }
    }
    bar.finish();
    println!("{}", folder.join("latest.net").display());
    Ok(())
}
