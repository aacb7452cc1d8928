//! Marks the cage, line or dot that a hint speaks of.

use sparkdoku_engine::{CellSign, Figure};

use crate::{board::Picture, figures::direction};

impl Picture<'_> {
    pub fn emphasise(&mut self, figure: &Figure) {
        let accent = self.palette.accent;
        match *figure {
            Figure::Cage(cells, sum) => self.cage(cells, sum.map(|it| it.to_string()), true),
            Figure::ProductCage(cells, product) => {
                self.cage(cells, Some(format!("×{product}")), true)
            }
            Figure::InCell(cell, CellSign::RowIndexer | CellSign::ColumnIndexer) => {
                self.cage(cell.into(), None, true)
            }
            Figure::Clue(cell, step, ..) => {
                self.circle(self.clue_centre(cell, direction(step)), 0.37, accent)
            }
            Figure::Shading(cells, _) => self.cage(cells, None, true),
            // A stroke along the line itself would run through its candidates.
            Figure::Line(ref line, ..) => self.cage(line.iter().copied().collect(), None, true),
            Figure::Arrow(ref circle, ref line) => {
                self.cage(circle.iter().chain(line).copied().collect(), None, true)
            }
            Figure::Edge([first, second], ..) => {
                self.circle(self.centre(first).lerp(self.centre(second), 0.5), 0.21, accent)
            }
            Figure::Outside(cell, step, _) => {
                self.circle(self.centre(cell) - direction(step) * self.length(0.97), 0.33, accent)
            }
            Figure::Corner(cell, _) => self.circle(self.geometry.cell_rect(cell).max, 0.33, accent),
            _ => {}
        }
    }
}
