use tawla_rules::{ByPlayer, Phase as RulesPhase, Player, Point, PointSet, Position, Turn};

use super::{
    Table, moves,
    story::{resign_option, result_view},
};
use crate::{Board, CubeView, DiceSeal, GameView, Phase, PointView, Settings, SideView, TurnView};

impl Table {
    pub fn view(&self, settings: &Settings) -> GameView {
        let state = &self.state;
        let turn = self.turn();
        let cube = CubeView { value: state.cube().value.get(), owner: state.cube().owner };
        let seal = self.record.seals.last();
        GameView {
            id: self.record.id,
            options: self.record.options.clone(),
            game_number: self.game_number(),
            score: state.score(),
            crawford: state.is_crawford(),
            cube: state.rules().has_cube().then_some(cube),
            board: board(&match turn {
                Some((Player::White, turn)) => *turn.position(),
                Some((Player::Black, turn)) => turn.position().flipped(),
                None => state.position(Player::White),
            }),
            phase: self.phase(),
            to_act: state.to_act().filter(|_| !self.is_over()),
            turn: turn.filter(|_| !self.is_over()).map(|(player, turn)| self.turn_view(player, &turn)),
            last_play: self.story.last_play.clone(),
            can: self.controls(),
            auto: self.auto(settings).map(|(auto, _)| auto),
            moves: self.story.moves.clone(),
            seal: seal
                .map(|seal| DiceSeal { commitment: seal.commitment.clone(), phrase: seal.phrase.clone() }),
        }
    }

    fn phase(&self) -> Phase {
        let state = &self.state;
        match state.phase() {
            _ if self.is_over() && state.winner().is_none() => Phase::Abandoned,
            RulesPhase::Opening => Phase::Opening { tie: self.story.tie },
            RulesPhase::ToRoll(_) => Phase::ToRoll,
            RulesPhase::ToMove(..) => Phase::ToMove,
            RulesPhase::Doubled(_) => Phase::Doubled {
                value: state.cube().value.get() * 2,
                drop_points: state.rules().points(1, state.cube()),
            },
            RulesPhase::Resigning(_, result) => Phase::Resigning { offer: resign_option(state, result) },
            RulesPhase::GameOver(result) => {
                Phase::GameOver { result: result_view(state, result), match_winner: state.winner() }
            }
        }
    }

    fn turn_view(&self, player: Player, turn: &Turn) -> TurnView {
        let swapped = self.unconfirmed.swapped;
        TurnView {
            player,
            dice: moves::dice(turn, swapped),
            opening: self.story.opening,
            played: moves::hops(Turn::new(&self.state.position(player), turn.dice()), &turn.steps()),
            sources: if self.own_turn().is_ok() { moves::sources(turn, swapped) } else { Vec::new() },
        }
    }
}

/// `position` is seen from White's side.
pub(crate) fn board(position: &Position) -> Board {
    let sides = ByPlayer { white: position.me(), black: position.opp() };
    let course = position.variant().description().course;
    let point = |white| {
        let place = ByPlayer { white, black: course.across(white) };
        let pinned = |player: Player| sides[player].pinned().contains(place[player]);
        let count = |player: Player| sides[player].count(place[player]);
        let owner = Player::BOTH.into_iter().find(|&player| count(player) > 0 && !pinned(player));
        PointView {
            number: ByPlayer::from_fn(|player| place[player].get()),
            owner,
            count: owner.map_or(0, count),
            pinned: Player::BOTH.into_iter().any(pinned),
        }
    };
    let mut points: Vec<_> = PointSet::BOARD.into_iter().map(point).collect();
    points.reverse();
    let side = |player: Player| {
        let side = sides[player];
        SideView { bar: side.count(Point::BAR), off: side.off(), pips: side.pips() }
    };
    Board { points, sides: ByPlayer::from_fn(side) }
}
