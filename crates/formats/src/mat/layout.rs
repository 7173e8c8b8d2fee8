//! Which column a cell stands in when it is alone on its line.

use super::cells::Cell;

/// With spaces, no cell of the left column starts this far in, and none of the right starts earlier.
const RIGHT_COLUMN: usize = 16;

/// How a file spaces its columns.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// False if indents have been trimmed or squeezed, so that a cell's place says nothing.
    spaced: bool,
    /// A tab may stand for any number of spaces, so its width is learnt from the lines with two cells:
    /// this is the gap halfway between the columns. `None` if one tab has replaced every gap alike.
    middle_gap: Option<usize>,
}

impl Layout {
    pub fn of<'a>(rows: impl Iterator<Item = &'a [Cell<'a>]> + Clone) -> Layout {
        let mut leads = rows.clone().flatten().map(|cell| cell.lead);
        let indented = leads.clone().any(|lead| lead.starts_with(char::is_whitespace));
        let has_tab_runs = leads.clone().any(|lead| lead.contains("\t\t"));
        let has_runs =
            leads.any(|lead| lead.split(|c: char| !c.is_whitespace()).any(|run| run.chars().count() > 1));
        let mut middles: Vec<usize> =
            rows.filter_map(|row| Some((gap(row.first()?.lead) + gap(row.get(1)?.lead)) / 2)).collect();
        middles.sort_unstable();
        Layout {
            spaced: indented && has_runs,
            middle_gap: has_tab_runs.then(|| middles.get(middles.len() / 2).copied().unwrap_or(12)),
        }
    }

    /// `None` if the spacing cannot tell.
    pub fn is_right(self, cell: &Cell) -> Option<bool> {
        if cell.lead.contains('\t') {
            self.middle_gap.map(|middle| gap(cell.lead) > middle)
        } else {
            self.spaced.then(|| cell.lead.chars().count() >= RIGHT_COLUMN)
        }
    }
}

/// The blank width of `text`, without the single spaces between words, and with eight for a tab.
fn gap(text: &str) -> usize {
    let width = |run: &str| run.chars().map(|c| if c == '\t' { 8 } else { 1 }).sum::<usize>();
    text.split(|c: char| !c.is_whitespace()).map(width).filter(|&width| width > 1).sum()
}
