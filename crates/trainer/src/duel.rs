//! Cubeless games between two nets at 0-ply, each set of dice played twice with the seats swapped.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tawla_engine::lab::{Aim, Evaluator, Nets, Odds, Shortlist};
use tawla_rules::{Dice, Outcome, Point, PointSet, Position};

use crate::{
    estimate::mean_and_error,
    random::{roll, stream},
    selfplay::LONGEST_GAME,
    starts::Starts,
    weights,
};

/// Plays one net against others, and prints its points per game against each with the standard error.
///
/// Give a run's `at-*.net` files as the rivals to draw its learning curve.
#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    #[arg(required = true)]
    rivals: Vec<PathBuf>,
    /// Games against each rival
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(4..))]
    games: u64,
    /// Begin each pair of games from a position built at random, and not from the opening
    #[arg(long)]
    set_starts: bool,
    /// A plan that the rivals follow wherever their nets find it nearly as good
    #[arg(long)]
    style: Option<Style>,
    /// How much the style's aim is worth to them, in points for each step towards it
    #[arg(long, default_value_t = 0.05)]
    zeal: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Plans that might exploit a net which has only ever met itself.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    /// Rush to hold a row of points in the other side's path
    Block,
    /// Keep checkers on the head
    Hoard,
    /// Run checkers home
    Race,
}

impl Style {
    fn progress(self, after: &Position) -> f32 {
        let me = after.me();
        match self {
            Style::Block => after.prime().length.min(6).into(),
            Style::Hoard => me.count(Point::HEAD).into(),
            Style::Race => {
                (me.off() + PointSet::HOME.into_iter().map(|point| me.count(point)).sum::<u8>()).into()
            }
        }
    }
}

struct Player<'a> {
    evaluator: Evaluator<'a>,
    aim: Aim,
    style: Option<(Style, f32)>,
}

impl Player<'_> {
    /// The position that the other side then faces.
    fn play(&mut self, position: &Position, dice: Dice) -> Position {
        let points = Odds::points(position.variant());
        let Some((style, zeal)) = self.style else {
            let shortlist = Shortlist { plays: 8, within: 6.0 };
            return self
                .evaluator
                .reply(position, dice, (&self.aim, shortlist), |next| next.odds.equity(points))
                .0;
        };
        let plays = position.plays(dice);
        let scored = plays.iter().map(|play| {
            let next = play.position().flipped();
            (
                next,
                zeal * style.progress(play.position()) - self.evaluator.estimate(&next).odds.equity(points),
            )
        });
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(position.flipped(), |best| best.0)
    }
}

/// The points won by the first player, when the one at `starter` moves first.
fn game(players: &mut [Player; 2], start: Position, starter: usize, dice: impl Iterator<Item = Dice>) -> f64 {
    let mut position = start;
    for (turn, dice) in (starter..LONGEST_GAME).zip(dice) {
        position = players[turn % 2].play(&position, dice);
        let to_first = if turn % 2 == 0 { 1.0 } else { -1.0 };
        match position.outcome() {
            Some(Outcome::Loss(points)) => return to_first * f64::from(points),
            Some(Outcome::Win(points)) => return -to_first * f64::from(points),
            Some(Outcome::Draw) => break,
            None => {}
        }
    }
    0.0
}

/// The mean points per game of `nets` against `rival`, and its standard error.
fn duel(nets: &Nets, rival: &Nets, options: &Options) -> (f64, f64) {
    let style = options.style.map(|style| (style, options.zeal));
    let seat = || {
        [(nets, None), (rival, style)].map(|(nets, style)| {
            let evaluator = Evaluator::new(nets);
            Player { aim: evaluator.aim(Odds::points(nets.variant())), evaluator, style }
        })
    };
    let bar = ProgressBar::new(options.games / 2);
    let pairs = (0..options.games / 2).into_par_iter().map_init(seat, |players, pair| {
        bar.inc(1);
        let mut random = stream(!options.seed, pair);
        let start = if options.set_starts {
            Starts::default().draw(nets.variant(), &mut random)
        } else {
            Position::start(nets.variant())
        };
        let seated = [0, 1].map(|starter| {
            let mut random = random.clone();
            game(players, start, starter, std::iter::repeat_with(|| roll(&mut random)))
        });
        (seated[0] + seated[1]) / 2.0
    });
    let pairs: Vec<f64> = pairs.collect();
    bar.finish_and_clear();
    mean_and_error(&pairs)
}

pub fn run(options: &Options) -> Result<()> {
    let nets = weights::read(&options.weights)?;
    println!("rival,rival_positions,points_per_game,standard_error");
    for path in &options.rivals {
        let rival = weights::read(path)?;
        ensure!(
            rival.variant() == nets.variant(),
            "{} plays {}, not {}",
            path.display(),
            rival.variant(),
            nets.variant()
        );
        let (mean, error) = duel(&nets, &rival, options);
        println!("{},{},{mean:.4},{error:.4}", path.display(), rival.positions);
    }
    Ok(())
}
