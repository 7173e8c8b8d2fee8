//! One row of weights in a file: multiples of a step, in a Rice code.
//!
//! The trainer rounds each row as coarsely as it can bear, so a weight takes about five bits. A general
//! compressor needs a fifth more, since every row has a scale of its own.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredRow {
    step: i16,
    /// How many low bits of each number follow its high part, which is in unary.
    low_bits: u8,
    /// The multiples 0, −1, 1, −2 and so on are the numbers 0, 1, 2, 3.
    code: Vec<u8>,
}

impl StoredRow {
    #[cfg(any(test, feature = "lab"))]
    pub fn of(weights: &[i16]) -> StoredRow {
        use bitstream_io::{BitWrite, BitWriter};

        let common = weights.iter().fold(0, |common, &weight| num_integer::gcd(common, i32::from(weight)));
        let step = i16::try_from(common).unwrap_or(1).max(1);
        let multiples = weights.iter().map(|weight| i32::from(weight / step));
        let numbers: Vec<u32> = multiples.map(|multiple| (multiple << 1 ^ multiple >> 31) as u32).collect();
        let length = |&bits: &u32| numbers.iter().map(|number| (number >> bits) + bits).sum::<u32>();
        let low_bits = (0..16).min_by_key(length).unwrap_or(0);
        let mut writer = BitWriter::endian(Vec::new(), BigEndian);
        let written = numbers.iter().try_for_each(|number| {
            writer.write_unary::<1>(number >> low_bits)?;
            writer.write_var(low_bits, number % (1 << low_bits))
        });
        written.and_then(|()| writer.byte_align()).expect("a Vec takes any length");
        StoredRow { step, low_bits: low_bits as u8, code: writer.into_writer() }
    }

    /// Its first `width` weights, or an error if it has fewer.
    pub fn weights(&self, width: usize) -> io::Result<Vec<i16>> {
        let (mut reader, low_bits) = (BitReader::endian(&self.code[..], BigEndian), self.low_bits.into());
        let mut weights = Vec::with_capacity(width);
        for _ in 0..width {
            let (high, low) = (reader.read_unary::<1>()?, reader.read_var::<u16>(low_bits)?);
            let number = (high << low_bits) as u16 | low;
            weights.push(((number >> 1) as i16 ^ -((number & 1) as i16)).wrapping_mul(self.step));
        }
        Ok(weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_weights_read_back() {
        for weights in
            [&[0; 16][..], &[i16::MIN, i16::MAX, -1, 0, 1], &[i16::MIN, 0], &[0, 0, 0, -6, 9000, 3]]
        {
            assert_eq!(StoredRow::of(weights).weights(weights.len()).unwrap(), weights);
        }
    }

    #[test]
    fn small_multiples_of_a_large_step_take_a_few_bits_each() {
        let weights: Vec<i16> = (0..256).map(|at| (at % 15 - 7) * 300).collect();
        assert!(StoredRow::of(&weights).code.len() * 8 < 256 * 5);
    }

    #[test]
    fn a_row_that_is_too_short_or_has_too_many_low_bits_is_an_error() {
        let row = StoredRow::of(&[5, -3, 100]);
        assert!(row.weights(16).is_err());
        assert!(StoredRow { low_bits: 200, code: vec![0xff; 99], ..row }.weights(1).is_err());
    }
}
