//! How large a net is, and which tables of weights it has.

use serde::{Deserialize, Serialize};
use tawla_rules::Variant;

use super::{
    OUTPUTS,
    features::{self, facts},
    inputs,
    kernel::{LANES, MAX_INPUTS},
};

/// How large a net is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// The game, which decides the inputs.
    pub variant: Variant,
    /// The hidden layers' widths. With none, the net is linear.
    pub hidden: Vec<usize>,
    /// Whether the counted features join the first hidden layer's units.
    pub features: bool,
    /// Whether the facts join the board's inputs.
    pub facts: bool,
    /// Whether each unit of the first two hidden layers is multiplied by a gate that the board sets.
    pub gates: bool,
}

/// What a table of weights is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// A layer, counted from the one that reads the board. Its last row is the bias.
    Layer(usize),
    /// What the facts add to the first layer.
    Facts,
    /// The gates of a hidden layer. Its rows are those of the first layer.
    Gates(usize),
}

/// One table of weights, with a row for each input.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub role: Role,
    pub rows: usize,
    pub width: usize,
}

impl Shape {
    /// A net of these layers that sees only the board.
    #[cfg(any(test, feature = "lab"))]
    pub fn bare(variant: Variant, hidden: &[usize]) -> Shape {
        Shape { variant, hidden: hidden.to_vec(), features: false, facts: false, gates: false }
    }

    /// A net of these layers with all that the game has and the layers allow.
    #[cfg(any(test, feature = "lab"))]
    pub fn full(variant: Variant, hidden: &[usize]) -> Shape {
        let features = !hidden.is_empty();
        let facts = features && variant.description().contact != tawla_rules::Contact::Block;
        Shape { features, facts, gates: hidden.len() > 1, ..Shape::bare(variant, hidden) }
    }

    /// Whether the kernels can run it: up to 8 layers, each a multiple of 16 wide, up to 1,952.
    pub fn is_valid(&self) -> bool {
        let fits = |&width: &usize| width % LANES == 0 && (1..=MAX_INPUTS - features::COUNT).contains(&width);
        let fewest = if self.gates { 2 } else { usize::from(self.features) };
        (fewest..=8).contains(&self.hidden.len())
            && self.hidden.iter().all(fits)
            && (self.features || !self.facts)
    }

    /// The layers' tables in order, and then the others.
    pub fn tables(&self) -> Vec<Table> {
        let board = inputs::count(self.variant) + 1;
        let extra = |layer| if layer == 0 && self.features { features::COUNT } else { 0 };
        let later = self.hidden.iter().enumerate().map(|(layer, width)| width + extra(layer) + 1);
        let sizes = std::iter::once(board).chain(later).zip(self.hidden.iter().copied().chain([OUTPUTS]));
        let layers =
            sizes.enumerate().map(|(at, (rows, width))| Table { role: Role::Layer(at), rows, width });
        let facts =
            self.facts.then(|| Table { role: Role::Facts, rows: facts::COUNT, width: self.hidden[0] });
        let gated = self.hidden.iter().take(if self.gates { 2 } else { 0 }).enumerate();
        let gates = gated.map(|(layer, &width)| Table { role: Role::Gates(layer), rows: board, width });
        layers.chain(facts).chain(gates).collect()
    }
}
