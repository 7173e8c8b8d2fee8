//! One table of weights in a file: small whole numbers, in a Rice code.
//!
//! A weight is its number times its row's step, doubled as often as its column says. The trainer makes both as coarse
//! as the net can bear, so a weight takes under five bits. A general compressor cannot see those scales, and needs more.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredTable {
    /// For each column.
    doublings: Vec<u8>,
    rows: Vec<StoredRow>,
}

#[derive(Serialize, Deserialize)]
struct StoredRow {
    step: i16,
    /// How many low bits of each number follow its high part, which is in unary. Each doubling saves one.
    low_bits: u8,
    /// The multiples 0, −1, 1, −2 and so on are the numbers 0, 1, 2, 3.
    code: Vec<u8>,
}

impl StoredTable {
    /// Finds the steps and the doublings in `weights`, which lie one row after another.
    #[cfg(any(test, feature = "lab"))]
    pub fn of(weights: &[i16], width: usize) -> StoredTable {
        let step = |row: &[i16]| {
            let common = row.iter().fold(0, |common, &weight| num_integer::gcd(common, i32::from(weight)));
            i16::try_from(common).unwrap_or(1).max(1)
        };
        let rows: Vec<_> = weights.chunks(width).map(|row| (row, step(row))).collect();
        let doublings = (0..width).map(|column| {
            let bits = rows.iter().fold(i16::MIN, |bits, (row, step)| bits | (row[column] / step));
            bits.trailing_zeros() as u8
        });
        let doublings: Vec<_> = doublings.collect();
        let rows = rows.into_iter().map(|(row, step)| StoredRow::of(row, step, &doublings)).collect();
        StoredTable { doublings, rows }
    }

    /// Its rows, unless it is damaged or of another size.
    pub fn weights(&self, rows: usize, width: usize) -> Option<Vec<Vec<i16>>> {
        if (self.rows.len(), self.doublings.len()) != (rows, width) {
            return None;
        }
        self.rows.iter().map(|row| row.weights(&self.doublings).ok()).collect()
    }
}

impl StoredRow {
    #[cfg(any(test, feature = "lab"))]
    fn of(weights: &[i16], step: i16, doublings: &[u8]) -> StoredRow {
        use bitstream_io::{BitWrite, BitWriter};

        let numbers = |low_bits: u8| {
            weights.iter().zip(doublings).map(move |(weight, &doublings)| {
                let multiple = i32::from(weight / step) >> doublings;
                ((multiple << 1 ^ multiple >> 31) as u32, u32::from(low_bits.saturating_sub(doublings)))
            })
        };
        let length = |&bits: &u8| numbers(bits).map(|(number, bits)| (number >> bits) + bits).sum::<u32>();
        let low_bits = (0..16).min_by_key(length).unwrap_or(0);
        let mut writer = BitWriter::endian(Vec::new(), BigEndian);
        let written = numbers(low_bits).try_for_each(|(number, bits)| {
            writer.write_unary::<1>(number >> bits)?;
            writer.write_var(bits, number % (1 << bits))
        });
        written.and_then(|()| writer.byte_align()).expect("a Vec takes any length");
        StoredRow { step, low_bits, code: writer.into_writer() }
    }

    fn weights(&self, doublings: &[u8]) -> io::Result<Vec<i16>> {
        let mut reader = BitReader::endian(&self.code[..], BigEndian);
        let mut weights = Vec::with_capacity(doublings.len());
        for &doublings in doublings {
            let low_bits = self.low_bits.saturating_sub(doublings).into();
            let (high, low) = (reader.read_unary::<1>()?, reader.read_var::<u16>(low_bits)?);
            let number = (high << low_bits) as u16 | low;
            let multiple = (number >> 1) as i16 ^ -((number & 1) as i16);
            weights.push(multiple.wrapping_shl(doublings.into()).wrapping_mul(self.step));
        }
        Ok(weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits_per_weight(weight: impl Fn(i16, i16) -> i16) -> f32 {
        let weights: Vec<i16> = (0..8 * 256).map(|at| weight(at % 15 - 7, at % 256)).collect();
        let table = StoredTable::of(&weights, 256);
        assert_eq!(table.weights(8, 256).unwrap().concat(), weights);
        table.rows.iter().map(|row| row.code.len()).sum::<usize>() as f32 / 256.0
    }

    #[test]
    fn any_weights_read_back() {
        let rows =
            [[0; 4], [i16::MIN, i16::MAX, -1, 0], [i16::MIN, 0, 0, 0], [0, -6, 9000, 3], [8, 3, -12, 40]];
        for weights in rows.iter().flat_map(|first| rows.map(|second| [*first, second])) {
            assert_eq!(StoredTable::of(weights.as_flattened(), 4).weights(2, 4).unwrap(), weights);
        }
    }

    #[test]
    fn small_multiples_of_a_large_step_take_a_few_bits_each() {
        assert!(bits_per_weight(|multiple, _| multiple * 300) < 5.0);
    }

    #[test]
    fn a_column_of_even_multiples_saves_a_bit_for_each_doubling() {
        let fine = bits_per_weight(|multiple, _| multiple * 8 + 1);
        let coarse = bits_per_weight(|multiple, column| multiple * 8 + i16::from(column % 2 == 0));
        assert!((1.3..1.7).contains(&(fine - coarse)), "{fine}, {coarse}");
    }

    #[test]
    fn a_table_of_another_size_or_with_a_damaged_row_is_refused() {
        let mut table = StoredTable::of(&[5, -3, 100], 3);
        assert_eq!((table.weights(1, 16), table.weights(2, 3)), (None, None));
        table.rows[0].code.pop();
        assert_eq!(table.weights(1, 3), None);
        table.rows[0] = StoredRow { step: 1, low_bits: 200, code: vec![0xff; 99] };
        assert_eq!(table.weights(1, 3), None);
    }
}
