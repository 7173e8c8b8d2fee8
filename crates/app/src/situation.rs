//! Between a [`Situation`], which may be impossible, and a [`Match`], which cannot be.

use tawla_rules::{
    Action, ByPlayer, CHECKERS, Course, Cube, Dice, InvalidMatch, Match, MatchStart, Phase, Player, Point,
    Position, Setup, SetupError, Variant,
};

use crate::{Error, Fault, MatchOptions, PositionView, Situation, dice::faces};

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::Impossible { fault }
    }
}

impl Situation {
    /// A game's starting position, with White to roll for money.
    pub fn new(variant: Variant) -> Situation {
        let options = MatchOptions::new(variant);
        let start = Position::start(variant).me().counts();
        Situation {
            variant,
            length: options.length.filter(|_| variant.description().always_cafe),
            cafe: false,
            jacoby: false,
            passing_block: false,
            score: ByPlayer::default(),
            crawford: false,
            cube: 1,
            cube_owner: None,
            mover: Player::White,
            dice: None,
            doubled: false,
            checkers: ByPlayer::from_fn(|_| start),
            pinned: ByPlayer::default(),
        }
    }

    /// `None` if nobody is on turn.
    pub(crate) fn of(state: &Match) -> Option<Situation> {
        let (mover, dice, doubled) = match state.phase_of_play() {
            Phase::ToRoll(player) => (player, None, false),
            Phase::ToMove(player, dice) => (player, Some(faces(dice)), false),
            Phase::Doubled(player) => (player, None, true),
            _ => return None,
        };
        let (rules, side) = (state.rules(), |player| state.position(player).me());
        Some(Situation {
            variant: rules.variant,
            length: rules.length,
            cafe: rules.cafe,
            jacoby: rules.jacoby,
            passing_block: rules.passing_block,
            score: state.score(),
            crawford: state.is_crawford(),
            cube: state.cube().value.get(),
            cube_owner: state.cube().owner,
            mover,
            dice,
            doubled,
            checkers: ByPlayer::from_fn(|player| side(player).counts()),
            pinned: ByPlayer::from_fn(|player| side(player).pinned().into_iter().map(Point::get).collect()),
        })
    }

    /// Its rules, for two people.
    pub(crate) fn options(&self) -> MatchOptions {
        let &Situation { length, cafe, jacoby, passing_block, .. } = self;
        MatchOptions {
            computer: None,
            length,
            cafe,
            jacoby,
            passing_block,
            ..MatchOptions::new(self.variant)
        }
    }

    /// The board from the mover's side.
    pub(crate) fn position(&self) -> Result<Position, Fault> {
        let (me, opp) = (self.mover, self.mover.other());
        let pins = |player: Player| -> Result<Vec<Point>, Fault> {
            self.pinned[player].iter().map(|&point| point.try_into().map_err(|_| Fault::Misplaced)).collect()
        };
        let mut setup = Setup::new(self.variant, self.checkers[me], self.checkers[opp]);
        (setup.me_pinned, setup.opp_pinned) = (pins(me)?, pins(opp)?);
        let whose = |mine| if mine { me } else { opp };
        Position::try_from(setup).map_err(|error| match error {
            SetupError::NoBar { .. } => Fault::NoBar,
            SetupError::FullBlock { mine } => Fault::FullBlock { player: whose(mine) },
            SetupError::SecondRunner { mine } => Fault::SecondRunner { player: whose(mine) },
            SetupError::BothFinished => Fault::NoCheckers { player: me },
            _ => Fault::Misplaced,
        })
    }

    /// Where a match would begin, and the actions that lead from there to this moment.
    pub(crate) fn start(&self) -> Result<(MatchStart, Vec<Action>), Fault> {
        let mut start = MatchStart::default();
        start.board = Some((self.mover, self.position()?));
        (start.score, start.crawford) = (self.score, self.crawford);
        start.cube = Cube { value: self.cube.try_into().map_err(|_| Fault::Cube)?, owner: self.cube_owner };
        start.dice = self.dice.map(|[a, b]| Dice::new(a, b)).transpose().map_err(|_| Fault::Dice)?;
        Ok((start, Vec::from_iter(self.doubled.then_some(Action::Double))))
    }

    /// The match at this moment, or why there can be none.
    pub(crate) fn state(&self) -> Result<Match, Fault> {
        let (start, actions) = self.start()?;
        let finished = Player::BOTH.into_iter().find(|&player| self.checkers[player][0] == CHECKERS);
        let mut state = Match::starting_at(self.options().rules(), start).map_err(|error| match error {
            InvalidMatch::Length { .. } => Fault::Length,
            InvalidMatch::AlreadyWon => Fault::AlreadyWon,
            InvalidMatch::NotCrawfordScore => Fault::NotCrawfordScore,
            InvalidMatch::CubeTurned => Fault::Cube,
            _ => finished.map_or(Fault::GameOver, |player| Fault::NoCheckers { player }),
        })?;
        actions.into_iter().try_for_each(|action| state.apply(action)).map_err(|_| Fault::CannotDouble)?;
        Ok(state)
    }

    pub(crate) fn view(self) -> PositionView {
        let state = self.state();
        let pips = |player: Player| {
            self.checkers[player].iter().zip(0..).map(|(&count, point)| u32::from(count) * point).sum()
        };
        PositionView {
            parallel: self.variant.description().course == Course::Parallel,
            pips: ByPlayer::from_fn(pips),
            has_cube: self.options().rules().has_cube(),
            fault: state.err(),
            xgid: state.ok().and_then(|state| tawla_formats::xgid(&state).ok()),
            gnubg_id: state.ok().and_then(|state| tawla_formats::gnubg_id(&state).ok()),
            situation: self,
        }
    }
}
