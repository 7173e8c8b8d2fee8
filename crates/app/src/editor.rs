//! The position editor. Its checkers always lie as they could on a real board; what the rules forbid
//! beyond that is allowed while editing, and explained.

use tawla_rules::{ByPlayer, CHECKERS, Contact, Player, Point, PointSet};

use crate::{Edit, Error, Fault, Situation};

impl Situation {
    pub(crate) fn edited(mut self, edit: Edit) -> Result<Situation, Error> {
        match edit {
            Edit::Shift { player, from, to } => self.shift(player, place(from)?, place(to)?)?,
            Edit::Lift { player, point } => self.lift(player, place(point)?)?,
            Edit::Clear => {
                let all_off = std::array::from_fn(|place| if place == 0 { CHECKERS } else { 0 });
                (self.checkers, self.pinned) = (ByPlayer::from_fn(|_| all_off), ByPlayer::default());
            }
            Edit::Start { variant } => self = Situation::new(variant),
            Edit::Set { situation } => self = situation.with_rules_applied(),
            Edit::Paste { text } => {
                let snapshot = tawla_formats::read_id(&text).map_err(|error| Error::BadId { error })?;
                self = Situation::of(&snapshot.state).ok_or(Error::WrongPhase)?;
            }
        }
        self.layout_fault().map_or(Ok(self), |fault| Err(fault.into()))
    }

    /// Why no board could hold these checkers.
    pub(crate) fn layout_fault(&self) -> Option<Fault> {
        self.position().err().filter(|fault| matches!(fault, Fault::Misplaced | Fault::NoBar))
    }

    /// Without the parts that its rules do not have.
    fn with_rules_applied(mut self) -> Situation {
        if !self.options().rules().has_cube() {
            (self.cube, self.cube_owner, self.doubled, self.crawford) = (1, None, false, false);
        }
        self.crawford &= self.length.is_some();
        self
    }

    fn count(&mut self, player: Player, point: Point) -> &mut u8 {
        &mut self.checkers[player][usize::from(point.get())]
    }

    /// The opponent's number for a point of the board.
    fn across(&self, point: Point) -> Option<Point> {
        PointSet::BOARD.contains(point).then(|| self.variant.description().course.across(point))
    }

    fn is_pinned(&self, player: Player, point: Point) -> bool {
        self.pinned[player].contains(&point.get())
    }

    fn unpin(&mut self, player: Player, point: Point) {
        self.pinned[player].retain(|&pin| pin != point.get());
    }

    fn lift(&mut self, player: Player, point: Point) -> Result<(), Fault> {
        let mine_on_top = *self.count(player, point) > 0 && !self.is_pinned(player, point);
        match self.across(point) {
            _ if mine_on_top => self.shift(player, point, Point::OFF),
            Some(theirs) if *self.count(player.other(), theirs) > 0 => {
                self.shift(player.other(), theirs, Point::OFF)
            }
            _ => Ok(()),
        }
    }

    fn shift(&mut self, player: Player, from: Point, to: Point) -> Result<(), Fault> {
        if *self.count(player, from) == 0 {
            return Err(if from == Point::OFF { Fault::NoSpareChecker { player } } else { Fault::Misplaced });
        }
        if from == to {
            return Ok(());
        }
        *self.count(player, from) -= 1;
        if let Some(theirs) = self.across(from).filter(|_| *self.count(player, from) == 0) {
            self.unpin(player, from);
            self.unpin(player.other(), theirs);
        }
        if let Some(theirs) = self.across(to) {
            self.make_room(player, to, theirs);
        }
        *self.count(player, to) += 1;
        Ok(())
    }

    /// Pins or bears off the opposing checkers on the point that `player` calls `mine`.
    fn make_room(&mut self, player: Player, mine: Point, theirs: Point) {
        let other = player.other();
        let pins = self.variant.description().contact == Contact::Pin && !self.is_pinned(player, mine);
        self.unpin(player, mine);
        self.unpin(other, theirs);
        if pins && *self.count(other, theirs) == 1 {
            self.pinned[other].push(theirs.get());
        } else {
            *self.count(other, Point::OFF) += std::mem::take(self.count(other, theirs));
        }
    }
}

fn place(number: u8) -> Result<Point, Fault> {
    number.try_into().map_err(|_| Fault::Misplaced)
}
