//! Dice that anyone can check. `docs/dice.md` gives the method, which never changes.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tawla_rules::{Dice, Die};

use crate::RollCounts;

/// Bytes from here up are skipped, which leaves 42 for each face.
const FAIR_BYTES: u8 = 252;

/// The SHA-256 of `text`, in hex.
pub(crate) fn sha256(text: &str) -> String {
    hex(&Sha256::digest(text))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}

/// The secret behind a run of rolls, as 64 hex digits.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed(String);

impl Seed {
    pub fn new(entropy: [u8; 32]) -> Seed {
        Seed(hex(&entropy))
    }

    /// What is shown in the seed's place until it is revealed.
    pub fn commitment(&self) -> String {
        sha256(&self.0)
    }

    pub fn reveal(&self) -> String {
        self.0.clone()
    }

    /// Roll `n`, counted from 1.
    pub fn roll(&self, phrase: &str, n: usize) -> Dice {
        let mut digest = Sha256::digest(format!("{}:{n}:{phrase}", self.0));
        loop {
            if let Some(dice) = dice_from(&digest) {
                return dice;
            }
            digest = Sha256::digest(digest);
        }
    }
}

fn dice_from(bytes: &[u8]) -> Option<Dice> {
    let mut faces =
        bytes.iter().filter(|&&byte| byte < FAIR_BYTES).map(|byte| Die::ALL[usize::from(byte % 6)]);
    Some(Dice(faces.next()?, faces.next()?))
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}

/// The two faces, in the order thrown.
pub(crate) fn faces(dice: Dice) -> [u8; 2] {
    [dice.0.get(), dice.1.get()]
}

impl RollCounts {
    pub(crate) fn add(&mut self, dice: Dice) {
        self.rolls += 1;
        self.doubles += u32::from(dice.is_double());
        for face in faces(dice) {
            self.faces[usize::from(face) - 1] += 1;
            self.pips += u32::from(face) * if dice.is_double() { 2 } else { 1 };
        }
        let rolls = self.rolls as f32;
        self.expected_face = rolls / 3.0;
        self.expected_doubles = rolls / 6.0;
        self.expected_pips = rolls * 49.0 / 6.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pair_of_bytes_favours_no_roll() {
        let mut counts = RollCounts::default();
        let mut throws = [[0; 6]; 6];
        for dice in (0..=u16::MAX).filter_map(|pair| dice_from(&pair.to_le_bytes())) {
            throws[usize::from(dice.0.get()) - 1][usize::from(dice.1.get()) - 1] += 1;
            counts.add(dice);
        }
        assert_eq!(throws, [[42 * 42; 6]; 6]);
        assert_eq!(counts.faces.map(|count| count as f32), [counts.expected_face; 6]);
        assert_eq!(counts.doubles as f32, counts.expected_doubles);
        assert_eq!(counts.pips as f32, counts.expected_pips);
    }

    #[test]
    fn unfair_bytes_are_skipped() {
        assert_eq!(dice_from(&[255, 251, 252, 6]), Dice::new(6, 1).ok());
    }
}
