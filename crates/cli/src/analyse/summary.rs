//! A review laid out for a terminal.

use std::{fmt::Write, path::Path};

use anyhow::Result;
use tawla_coach::{Errors, Review, Size};
use tawla_formats::Record;
use tawla_rules::{Action, ByPlayer, Player};

use super::wording;

pub fn summary(path: &Path, record: &Record, review: &Review) -> Result<String> {
    // A name from a file must not be able to steer the terminal.
    let names = ByPlayer::from_fn(|player| record.names[player].replace(char::is_control, " "));
    let score = record.score()?;
    let length =
        record.rules.length.map_or("money play".to_owned(), |length| format!("{length}-point match"));
    let mut text = format!(
        "{}: {} {}-{} {} ({}, {length}, at {})\n\n",
        path.display(),
        names.white,
        score.white,
        score.black,
        names.black,
        record.rules.variant,
        review.level,
    );

    writeln!(text, "     PR  checkers    cube  decisions  mistakes  blunders    luck")?;
    for player in Player::BOTH {
        let done = review.performance(player);
        let pr = |errors: Errors| errors.pr.map_or("-".to_owned(), |pr| format!("{pr:.1}"));
        let Errors { decisions, mistakes, blunders, .. } = done.overall;
        let (overall, checkers, cube) = (pr(done.overall), pr(done.checkers), pr(done.cube));
        writeln!(
            text,
            "{overall:>7}{checkers:>10}{cube:>8}{decisions:>11}{mistakes:>10}{blunders:>10}{:>+8.2}  {}",
            done.luck, names[player]
        )?;
    }
    writeln!(text, "\nEquity lost\n opening  middle game    race    cube")?;
    for player in Player::BOTH {
        let done = review.performance(player);
        let [opening, middle, race, cube] =
            [done.opening, done.middle_game, done.race, done.cube].map(|part| part.lost);
        writeln!(text, "{opening:>8.3}{middle:>13.3}{race:>8.3}{cube:>8.3}  {}", names[player])?;
    }

    let mut title = "\nBlunders\n";
    for moment in &review.moments {
        let Some(judged) = moment.judgement.as_ref().filter(|judged| judged.size == Some(Size::Blunder))
        else {
            continue;
        };
        let this_game =
            record.actions[..moment.action].iter().rev().take_while(|&&action| action != Action::NextGame);
        let turn = 1 + this_game.clone().filter(|action| matches!(action, Action::Play(_))).count();
        let dice = this_game.into_iter().find_map(|action| match *action {
            Action::Open(dice) | Action::Roll(dice) => Some(dice),
            _ => None,
        });
        let what = wording::decision(&judged.decision, dice.or(record.start.dice));
        let (title, game, name) = (std::mem::take(&mut title), moment.game, &names[moment.player]);
        writeln!(text, "{title}  {:.3}  game {game}, turn {turn}, {name}: {what}", judged.loss)?;
    }
    Ok(text)
}
