use std::fmt;

use serde::{Deserialize, Serialize};

/// A number that no die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a die shows 1 to 6, not {0}")]
pub struct InvalidDie(pub u8);

/// The face of one die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Die(u8);

impl Die {
    /// The six faces, in rising order.
    pub const ALL: [Die; 6] = [Die(1), Die(2), Die(3), Die(4), Die(5), Die(6)];

    /// The face's number.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Die {
    type Error = InvalidDie;

    fn try_from(face: u8) -> Result<Self, InvalidDie> {
        if (1..=6).contains(&face) { Ok(Die(face)) } else { Err(InvalidDie(face)) }
    }
}

impl From<Die> for u8 {
    fn from(die: Die) -> u8 {
        die.0
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A roll of two dice, in the order thrown. The order never changes what may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dice(pub Die, pub Die);

impl Dice {
    /// The 21 different rolls, larger die first. [`Dice::ways`] gives each one's weight.
    pub const ALL: [Dice; 21] = {
        let mut all = [Dice(Die(1), Die(1)); 21];
        let (mut high, mut low, mut index) = (1, 1, 0);
        while index < 21 {
            all[index] = Dice(Die(high), Die(low));
            (high, low) = if low == high { (high + 1, 1) } else { (high, low + 1) };
            index += 1;
        }
        all
    };

    /// The roll that shows these two numbers.
    pub fn new(first: u8, second: u8) -> Result<Self, InvalidDie> {
        Ok(Dice(first.try_into()?, second.try_into()?))
    }

    /// Whether both dice show the same number.
    #[inline]
    pub fn is_double(self) -> bool {
        self.0 == self.1
    }

    /// The larger die.
    #[inline]
    pub fn high(self) -> Die {
        self.0.max(self.1)
    }

    /// The smaller die.
    #[inline]
    pub fn low(self) -> Die {
        self.0.min(self.1)
    }

    /// In how many of the 36 throws this roll comes up.
    #[inline]
    pub fn ways(self) -> u8 {
        if self.is_double() { 1 } else { 2 }
    }

    /// This roll's place in [`Dice::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        let (high, low) = (usize::from(self.high().0), usize::from(self.low().0));
        high * (high - 1) / 2 + low - 1
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_21_rolls_cover_the_36_throws() {
        let mut seen = [0; 21];
        for first in Die::ALL {
            for second in Die::ALL {
                let index = Dice(first, second).index();
                assert_eq!(Dice::ALL[index], Dice(first.max(second), first.min(second)));
                seen[index] += 1;
            }
        }
        assert_eq!(seen, Dice::ALL.map(Dice::ways));
    }
}
