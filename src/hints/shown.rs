//! A hint as far as it has been told, which the board, the card and lessons all draw from.

use sparkdoku_engine::{Cell, CellSet, Digit, Hint, Link, Technique};

use crate::rules::Remedy;

pub struct Shown {
    pub advice: Advice,
    pub telling: Telling,
    /// The link being looked at, when stepping through a chain.
    pub link: Option<usize>,
}

pub enum Advice {
    Wrong(CellSet),
    /// The player had this note, the true digit, and took it out.
    LostNote(Cell, Digit),
    Step(Box<Hint>),
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Telling {
    Where,
    What,
    Why,
}

impl Telling {
    pub fn next(self) -> Self {
        if self == Self::Where { Self::What } else { Self::Why }
    }
}

impl Shown {
    pub fn step(hint: Hint, telling: Telling) -> Self {
        Self { advice: Advice::Step(hint.into()), telling, link: None }
    }

    /// The cells of the pattern, once that is told.
    pub fn cells(&self) -> CellSet {
        match &self.advice {
            _ if self.telling == Telling::Where => CellSet::default(),
            Advice::Wrong(cells) => *cells,
            Advice::LostNote(cell, _) => (*cell).into(),
            Advice::Step(hint) => hint.step().cells(),
        }
    }

    /// The cells in which the hint shows the step's own candidates, in place of the player's notes.
    pub fn annotated(&self) -> CellSet {
        match &self.advice {
            Advice::Step(hint) if self.telling == Telling::Why => {
                self.cells() | hint.step().eliminations().map(|(cell, _)| cell).collect()
            }
            Advice::Step(hint)
                if hint.step().placements().count() == 0 || !hint.step().links().is_empty() =>
            {
                self.cells()
            }
            _ => CellSet::default(),
        }
    }

    pub fn links(&self) -> &[Link] {
        match &self.advice {
            Advice::Step(hint) if self.telling == Telling::Why => hint.step().links(),
            _ => &[],
        }
    }

    /// The whole reasoning stands before the first link and after the last.
    pub fn step_link(&mut self, by: isize) {
        let stops = self.links().len() as isize + 1;
        let at = (self.link.map_or(0, |at| at as isize + 1) + by).rem_euclid(stops);
        self.link = (at as usize).checked_sub(1);
    }

    /// The technique, once that is told.
    pub fn technique(&self) -> Option<Technique> {
        match &self.advice {
            Advice::Step(hint) if self.telling > Telling::Where => Some(hint.step().technique()),
            _ => None,
        }
    }

    pub(super) fn remedy(&self) -> Remedy {
        match &self.advice {
            &Advice::Wrong(cells) => Remedy::Erase(cells),
            &Advice::LostNote(cell, digit) => Remedy::Restore(cell, digit),
            Advice::Step(hint) => match hint.step().placements().next() {
                Some((cell, digit)) => Remedy::Place(cell, digit),
                None => {
                    let cells: CellSet = hint.step().eliminations().map(|(cell, _)| cell).collect();
                    let struck = |cell| {
                        hint.step()
                            .eliminations()
                            .filter(|&(at, _)| at == cell)
                            .map(|(_, digit)| digit)
                            .collect()
                    };
                    Remedy::RuleOut(
                        cells
                            .iter()
                            .map(|cell| (cell, struck(cell), hint.candidates(cell) - struck(cell)))
                            .collect(),
                    )
                }
            },
        }
    }
}
