//! Janowski's model of the cube: a real cube is worth some share, its efficiency, of the way from a
//! dead cube to one that can always be turned at exactly the opponent's take point.

use crate::odds::Odds;

/// The efficiency of a cube in an ordinary position.
pub const USUAL_EFFICIENCY: f32 = 0.68;

/// A game reduced to one number, the chance of winning, with each side's share of gammons held fixed.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// The mean worth of a win.
    pub win: f32,
    /// The mean worth of a loss, which is below that of a win.
    pub loss: f32,
}

/// A chance of winning at which a side cashes, and what I get when it does.
pub type Cash = (f32, f32);

impl Line {
    /// The line for `odds` when the endings are worth `worth`.
    #[inline]
    pub fn new(odds: Odds, worth: Odds) -> Line {
        let odds = odds.never_certain();
        let ((wins, losses), (won, lost)) = (odds.halves(), odds.weighted(worth).halves());
        Line { win: won / wins, loss: lost / losses }
    }

    /// The equity at `chance` when nobody can double.
    #[inline]
    pub fn dead(self, chance: f32) -> f32 {
        self.loss + chance * (self.win - self.loss)
    }

    /// The equity at `chance` with a perfect cube, given where each side that may double cashes.
    #[inline]
    pub fn live(self, chance: f32, theirs: Option<Cash>, mine: Option<Cash>) -> f32 {
        let (bottom, top) = ((0.0, self.loss), (1.0, self.win));
        let (low, high) = (theirs.unwrap_or(bottom), mine.unwrap_or(top));
        let (from, to) = if chance < low.0 {
            (bottom, low)
        } else if chance > high.0 {
            (high, top)
        } else {
            (low, high)
        };
        from.1 + (to.1 - from.1) * (chance - from.0) / (to.0 - from.0).max(1e-9)
    }

    /// Where the opponent cashes for money, and where I do, with the cube at 1.
    #[inline]
    pub fn money_cash_points(self) -> (Cash, Cash) {
        let span = self.win - self.loss + 0.5;
        (((-self.loss - 0.5) / span, -1.0), ((1.0 - self.loss) / span, 1.0))
    }
}

/// `efficiency` of the way from `dead` to `live`.
#[inline]
pub fn blend(dead: f32, live: f32, efficiency: f32) -> f32 {
    dead + efficiency * (live - dead)
}
