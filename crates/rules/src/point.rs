use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Die;

/// A number that names no place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is 0 (off), 1 to 24, or 25 (the bar), not {0}")]
pub struct InvalidPoint(pub u8);

/// A place for a checker, in its own side's numbers: 1 to 24, [`Point::BAR`] or [`Point::OFF`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Point(pub(crate) u8);

impl Point {
    /// Borne off.
    pub const OFF: Point = Point(0);
    /// Point 24, the farthest from home.
    pub const HEAD: Point = Point(24);
    /// The bar.
    pub const BAR: Point = Point(25);

    /// The point's number, which is also its distance from being borne off.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Where a checker on this point lands with `die`.
    #[inline]
    pub const fn after(self, die: Die) -> Point {
        Point(self.0.saturating_sub(die.get()))
    }
}

impl TryFrom<u8> for Point {
    type Error = InvalidPoint;

    fn try_from(number: u8) -> Result<Self, InvalidPoint> {
        if number <= 25 { Ok(Point(number)) } else { Err(InvalidPoint(number)) }
    }
}

impl From<Point> for u8 {
    fn from(point: Point) -> u8 {
        point.0
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Point::OFF => f.write_str("off"),
            Point::BAR => f.write_str("bar"),
            Point(number) => number.fmt(f),
        }
    }
}

/// A set of [`Point`]s. It iterates from the highest down, the way checkers travel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u32);

impl PointSet {
    /// Points 1 to 24.
    pub const BOARD: PointSet = PointSet(0x01ff_fffe);
    /// Points 1 to 6.
    pub const HOME: PointSet = PointSet(0x7e);

    /// The points 1 to 24 of a bitboard; other bits are ignored.
    #[inline]
    pub const fn on_board(bits: u32) -> PointSet {
        PointSet(bits & PointSet::BOARD.0)
    }

    /// The set as a bitboard: bit `n` stands for point `n`.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Whether `point` is in the set.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 != 0
    }

    /// Whether the set has no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The point farthest from home.
    #[inline]
    pub fn highest(self) -> Option<Point> {
        self.0.checked_ilog2().map(|number| Point(number as u8))
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        Points(self)
    }
}

/// The points of a [`PointSet`], from the highest down.
#[derive(Clone, Debug)]
pub struct Points(PointSet);

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.0.highest()?;
        self.0.0 ^= 1 << point.0;
        Some(point)
    }
}
