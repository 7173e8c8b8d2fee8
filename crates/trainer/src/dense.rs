//! A matrix laid out for the products in `sparse.rs`.
//!
//! It is cut into panels of up to 64 columns, and each panel's rows lie side by side. A row of a panel
//! fits in the registers, and a whole panel in the cache.

pub const LINE: usize = 16;

/// One cache line of values.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Line(pub [f32; LINE]);

#[derive(Default)]
pub struct Dense {
    rows: usize,
    /// How many lines make a row of one panel: 1, 2 or 4.
    span: usize,
    lines: Vec<Line>,
}

impl Dense {
    /// Gives it a new size, and leaves any values in it. `width` is a multiple of [`LINE`].
    pub fn reshape(&mut self, rows: usize, width: usize) {
        (self.rows, self.span) = (rows, 1 << (width / LINE).trailing_zeros().min(2));
        self.lines.resize(rows * width / LINE, Line::default());
    }

    pub fn zero(&mut self) {
        self.lines.fill(Line::default());
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn width(&self) -> usize {
        self.lines.len() * LINE / self.rows
    }

    pub fn span(&self) -> usize {
        self.span
    }

    /// The rows of each panel. `N` must be [`Dense::span`].
    #[inline(always)]
    pub fn panels<const N: usize>(&self) -> impl Iterator<Item = &[[Line; N]]> {
        self.lines.as_chunks().0.chunks_exact(self.rows)
    }

    #[inline(always)]
    pub fn panels_mut<const N: usize>(&mut self) -> impl Iterator<Item = &mut [[Line; N]]> {
        self.lines.as_chunks_mut().0.chunks_exact_mut(self.rows)
    }

    #[inline(always)]
    pub fn column_mut(&mut self, column: usize) -> Column<'_> {
        let first = top_of(column / LINE, self.rows, self.span);
        Column { lines: &mut self.lines[first..], span: self.span, lane: column % LINE }
    }

    /// Copies in values that lie one whole row after another.
    pub fn fill_from(&mut self, values: &[f32], width: usize) {
        self.reshape(values.len() / width, width);
        for (at, place) in self.places() {
            self.lines[place].0.copy_from_slice(&values[at * LINE..][..LINE]);
        }
    }

    /// Copies the values out, one whole row after another.
    pub fn copy_to(&self, values: &mut [f32]) {
        for (at, place) in self.places() {
            values[at * LINE..][..LINE].copy_from_slice(&self.lines[place].0);
        }
    }

    /// For each line, its number counting along whole rows, and its place here.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (rows, span, in_a_row) = (self.rows, self.span, self.width() / LINE);
        (0..rows).flat_map(move |row| {
            (0..in_a_row).map(move |line| (row * in_a_row + line, top_of(line, rows, span) + row * span))
        })
    }

    /// All its lines, in the same order as those of any matrix of its size. One that is a line wide has them by rows.
    pub fn lines_mut(&mut self) -> &mut [Line] {
        &mut self.lines
    }
}

/// Where the first row keeps its `line`. Each later row keeps its own `span` further on.
#[inline(always)]
fn top_of(line: usize, rows: usize, span: usize) -> usize {
    (line & !(span - 1)) * rows + (line & (span - 1))
}

/// One column of a [`Dense`].
pub struct Column<'a> {
    lines: &'a mut [Line],
    span: usize,
    lane: usize,
}

impl Column<'_> {
    #[inline(always)]
    pub fn set(&mut self, row: usize, value: f32) {
        self.lines[row * self.span].0[self.lane] = value;
    }
}
