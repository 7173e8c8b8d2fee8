//! The weights file: one game's two nets. `docs/training.md` gives the layout.

mod table;

use serde::{Deserialize, Serialize};
use tawla_rules::Variant;

use self::table::StoredTable;
use super::{Net, Shape};

const MAGIC: &[u8; 8] = b"TAWLANN4";

/// Why bytes are not a weights file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum WeightsError {
    #[error("this is not a weights file of this version of Tawla")]
    NotWeights,
    #[error("the weights describe a net that cannot be run")]
    BadShape,
    #[error("the weights file is cut short or damaged")]
    Damaged,
}

/// One game's nets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nets {
    /// Gives every value that the engine reports.
    pub main: Net,
    /// Picks out the plays worth showing to `main`. It has one hidden layer and sees only the board.
    pub scout: Net,
    /// How many positions they were trained on.
    pub positions: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredNet {
    shape: Shape,
    tables: Vec<StoredTable>,
}

impl Nets {
    /// The game that they play.
    pub fn variant(&self) -> Variant {
        self.main.shape.variant
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Nets, WeightsError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
        let Ok(((positions, [main, scout]), [])) = postcard::take_from_bytes::<(u64, [StoredNet; 2])>(body)
        else {
            return Err(WeightsError::Damaged);
        };
        if scout.shape.hidden.len() != 1 || scout.shape.features || scout.shape.variant != main.shape.variant
        {
            return Err(WeightsError::BadShape);
        }
        Ok(Nets { main: main.unpacked()?, scout: scout.unpacked()?, positions })
    }

    /// Writes a weights file.
    #[cfg(any(test, feature = "lab"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = (self.positions, [&self.main, &self.scout].map(StoredNet::of));
        postcard::to_extend(&body, MAGIC.to_vec()).expect("a Vec takes any length")
    }
}

impl StoredNet {
    #[cfg(any(test, feature = "lab"))]
    fn of(net: &Net) -> StoredNet {
        let tables = net
            .shape
            .tables()
            .into_iter()
            .map(|table| StoredTable::of(&net.weights(table.role).collect::<Vec<_>>(), table.width));
        StoredNet { shape: net.shape.clone(), tables: tables.collect() }
    }

    fn unpacked(self) -> Result<Net, WeightsError> {
        if !self.shape.is_valid() {
            return Err(WeightsError::BadShape);
        }
        let tables = self.shape.tables();
        if tables.len() != self.tables.len() {
            return Err(WeightsError::Damaged);
        }
        let unpacked =
            tables.iter().zip(&self.tables).map(|(table, stored)| stored.weights(table.rows, table.width));
        let weights = unpacked.collect::<Option<Vec<_>>>().ok_or(WeightsError::Damaged)?;
        Ok(Net::from_fn(self.shape, |table, row, column| weights[table][row][column]))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng};

    use super::*;
    use crate::net::tests::random_net;

    fn nets() -> Nets {
        let mut rng = SmallRng::seed_from_u64(2);
        let [main, scout] =
            [&[32, 16][..], &[16]].map(|hidden| random_net(Variant::Standard, hidden, &mut rng));
        Nets { main, scout, positions: 77 }
    }

    #[test]
    fn it_reads_back_whole_or_not_at_all() {
        let bytes = nets().to_bytes();
        assert_eq!(Nets::from_bytes(&bytes), Ok(nets()));
        for length in (8..60).chain([bytes.len() - 1]) {
            assert_eq!(Nets::from_bytes(&bytes[..length]), Err(WeightsError::Damaged));
        }
        assert_eq!(Nets::from_bytes(&[&bytes[..], &[0]].concat()), Err(WeightsError::Damaged));
        assert_eq!(Nets::from_bytes(&bytes[1..]), Err(WeightsError::NotWeights));
    }

    #[test]
    fn a_shape_that_its_tables_or_its_job_do_not_fit_is_refused() {
        let with_layers = |hidden: &[usize]| {
            let mut stored = [&nets().main, &nets().scout].map(StoredNet::of);
            stored[0].shape.hidden = hidden.to_vec();
            Nets::from_bytes(&postcard::to_extend(&(0u64, stored), MAGIC.to_vec()).unwrap())
        };
        assert_eq!(with_layers(&[48, 16]), Err(WeightsError::Damaged));
        assert_eq!(with_layers(&[33, 16]), Err(WeightsError::BadShape));
        assert_eq!(with_layers(&[32]), Err(WeightsError::BadShape), "the gates need a second layer");
        let deep_scout = Nets { scout: nets().main, ..nets() };
        assert_eq!(Nets::from_bytes(&deep_scout.to_bytes()), Err(WeightsError::BadShape));
    }
}
