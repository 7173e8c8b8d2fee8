use serde::{Deserialize, Serialize};

use crate::Player;

/// A number that the cube never shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the cube shows a power of two from 1 to 1024, not {0}")]
pub struct InvalidCubeValue(pub u32);

/// What the doubling cube shows: a power of two from 1 to 1024.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct CubeValue(u16);

impl CubeValue {
    /// The value that a game starts with.
    pub const ONE: CubeValue = CubeValue(1);
    /// Where the cube stops.
    pub const MAX: CubeValue = CubeValue(1024);

    /// The number shown.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// Twice this value, unless the cube has stopped.
    pub fn doubled(self) -> Option<CubeValue> {
        (self < CubeValue::MAX).then(|| CubeValue(self.0 * 2))
    }
}

impl TryFrom<u32> for CubeValue {
    type Error = InvalidCubeValue;

    fn try_from(value: u32) -> Result<Self, InvalidCubeValue> {
        let valid = value.is_power_of_two() && value <= CubeValue::MAX.get();
        if valid { Ok(CubeValue(value as u16)) } else { Err(InvalidCubeValue(value)) }
    }
}

impl From<CubeValue> for u32 {
    fn from(value: CubeValue) -> u32 {
        value.get()
    }
}

/// The doubling cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cube {
    /// What the game's result is multiplied by.
    pub value: CubeValue,
    /// The only player who may double next, or `None` while the cube is in the centre.
    pub owner: Option<Player>,
}

impl Cube {
    /// The cube as a game starts.
    pub const CENTRED: Cube = Cube { value: CubeValue::ONE, owner: None };
}
