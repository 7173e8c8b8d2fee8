use serde::{Deserialize, Serialize};
use tawla_rules::Player;

use crate::{Event, MatchOptions, ResultKind, StatsRow, Tally};

/// The running totals. They are saved in the same document as the action that changes them, so a
/// game is counted exactly once whenever the app is killed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stats(Vec<StatsRow>);

impl Stats {
    pub fn rows(&self) -> Vec<StatsRow> {
        self.0.clone()
    }

    /// Counts `event`, after which the match has been won by `match_winner`, if by anyone.
    pub fn count(
        &mut self,
        options: &MatchOptions,
        helped: bool,
        event: &Event,
        match_winner: Option<Player>,
    ) {
        match *event {
            Event::Took { player } => self.tally(options, player).takes += 1,
            Event::Dropped { player } => self.tally(options, player).drops += 1,
            Event::GameEnded { result } => {
                let row = self.row(options);
                row.games += 1;
                row.matches += u32::from(match_winner.is_some());
                row.helped_games += u32::from(helped);
                row.helped_matches += u32::from(helped && match_winner.is_some());
                let Some(winner) = result.winner else { return };
                let tally = self.tally(options, winner);
                tally.games += 1;
                tally.matches += u32::from(match_winner.is_some());
                tally.points = tally.points.saturating_add(result.points);
                tally.gammons += u32::from(matches!(result.kind, ResultKind::Gammon | ResultKind::Mars));
                tally.backgammons += u32::from(result.kind == ResultKind::Backgammon);
            }
            _ => {}
        }
    }

    fn tally(&mut self, options: &MatchOptions, player: Player) -> &mut Tally {
        let row = self.row(options);
        if player == options.colour { &mut row.player } else { &mut row.opponent }
    }

    /// Rows are kept in order of game, then level.
    fn row(&mut self, &MatchOptions { variant, computer, .. }: &MatchOptions) -> &mut StatsRow {
        let found = self.0.binary_search_by_key(&(variant, computer), |row| (row.variant, row.computer));
        let index = found.unwrap_or_else(|index| {
            let (games, matches, helped_games, helped_matches, player, opponent) = Default::default();
            let row = StatsRow {
                variant,
                computer,
                games,
                matches,
                helped_games,
                helped_matches,
                player,
                opponent,
            };
            self.0.insert(index, row);
            index
        });
        &mut self.0[index]
    }
}
