//! What a technique finds.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    link::Chain,
    proof::{Home, Obstacle, Proof},
    roles::{Mark, Part, Roles},
};
use crate::{Cell, CellSet, Digit, DigitSet, House, Shape, candidates::Candidates};

/// A pattern on the board and what follows from it. A [`Step`](super::Step) adds the technique that found it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deduction {
    pub houses: SmallVec<[House; 8]>,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub roles: Roles,
    /// The cages, lines and dots that the reasoning uses, besides the one in its roles.
    pub marks: SmallVec<[Mark; 4]>,
    pub proof: Option<Box<Proof>>,
    pub links: Chain,
    pub placement: Option<(Cell, Digit)>,
    /// The house in which the eliminations leave the placed digit one place.
    pub last_place_in: Option<House>,
    pub eliminations: SmallVec<[(Cell, Digit); 32]>,
}

/// A cell's last candidate, or with a house, the digit's last place there.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Settled {
    pub cell: Cell,
    pub digit: Digit,
    pub house: Option<House>,
}

impl Deduction {
    pub fn single(cell: Cell, digit: Digit, house: Option<House>) -> Self {
        Self {
            houses: house.into_iter().collect(),
            cells: cell.into(),
            digits: digit.into(),
            placement: Some((cell, digit)),
            ..Self::default()
        }
    }

    /// A pattern with all the cells and digits of these parts.
    pub fn of_parts(parts: &[Part], roles: Roles) -> Self {
        let cells = parts.iter().fold(CellSet::default(), |cells, part| cells | part.cells);
        let digits = parts.iter().fold(DigitSet::default(), |digits, part| digits | part.digits);
        Self { cells, digits, roles, ..Self::default() }
    }

    /// A pattern made of these links.
    pub fn of_links(links: Chain) -> Self {
        let (mut cells, mut digits) = (CellSet::default(), DigitSet::default());
        links.iter().for_each(|link| link.add_ends_to(&mut cells, &mut digits));
        Self { cells, digits, links, ..Self::default() }
    }

    /// Adds the elimination of these digits from those of the cells that have them.
    #[must_use]
    pub fn removing(mut self, position: &Candidates, digits: DigitSet, cells: CellSet) -> Self {
        for cell in cells.iter() {
            for digit in (position.digits(cell) & digits).iter() {
                if !self.eliminations.contains(&(cell, digit)) {
                    self.eliminations.push((cell, digit));
                }
            }
        }
        self
    }

    /// Adds the elimination of every candidate of each cell but the digits that come with it.
    #[must_use]
    pub fn keeping(
        mut self,
        position: &Candidates,
        allowed: impl IntoIterator<Item = (Cell, DigitSet)>,
    ) -> Self {
        for (cell, allowed) in allowed {
            for digit in (position.digits(cell) - allowed).iter() {
                if !self.eliminations.contains(&(cell, digit)) {
                    self.eliminations.push((cell, digit));
                }
            }
        }
        self
    }

    pub fn add_home(&mut self, home: &Home) {
        match home {
            Home::House(house) if self.houses.contains(house) => {}
            Home::House(house) => self.houses.push(*house),
            Home::ExtraHouse(mark) => self.marks.push(*mark),
            Home::Marks(marks) => self.marks.extend(marks.iter().copied()),
        }
    }

    /// Makes what cannot be done a part of the pattern.
    pub fn add_obstacle(&mut self, position: &Candidates, obstacle: &Obstacle) {
        match obstacle {
            Obstacle::EmptyCell(cell) => self.cells.insert(*cell),
            Obstacle::NoPlace(home, digit) => {
                self.add_home(home);
                if let Home::House(house) = *home {
                    self.cells = self.cells | position.cells_in(house, *digit);
                }
            }
            Obstacle::Unfillable(marks, cells) => {
                self.marks.extend(marks.iter().copied());
                self.cells = self.cells | *cells;
            }
        }
    }

    /// Every cage, line and dot that the reasoning uses.
    pub fn marks_used(&self) -> impl Iterator<Item = Mark> {
        let own = self.roles.mark();
        own.into_iter().chain(self.marks.iter().copied().filter(move |&mark| Some(mark) != own))
    }

    /// The first digit that the eliminations give, where the cells had these candidates or digits.
    pub fn settled(&self, shape: &Shape, options: impl Fn(Cell) -> DigitSet) -> Option<Settled> {
        let left = |cell| {
            let lost = self.eliminations.iter().filter(|it| it.0 == cell).map(|it| it.1);
            options(cell) - lost.collect()
        };
        let only_digit =
            |&(cell, _): &_| Some(Settled { cell, digit: left(cell).single()?, house: None });
        let only_place = |&(cell, digit): &(Cell, Digit)| {
            shape.houses_of(cell).find_map(|house| {
                let mut places = shape.cells_in(house).filter(|&it| left(it).contains(digit));
                let cell = places.next().filter(|_| places.next().is_none())?;
                Some(Settled { cell, digit, house: Some(house) })
            })
        };
        let all = || self.eliminations.iter();
        all().find_map(only_digit).or_else(|| all().find_map(only_place))
    }

    /// Places the digit, and keeps only the eliminations that give it.
    pub fn settle(&mut self, shape: &Shape, Settled { cell, digit, house }: Settled) {
        self.eliminations.retain(|&mut (other, lost)| match house {
            Some(house) => lost == digit && shape.members(house).contains(other),
            None => other == cell,
        });
        (self.placement, self.last_place_in) = (Some((cell, digit)), house);
    }

    /// The number of links in a chain, or of cells in any other pattern.
    pub fn size(&self) -> usize {
        if self.links.is_empty() { self.cells.len() } else { self.links.len() }
    }

    /// The candidates that it decides, each with whether it is true.
    pub fn effects(&self) -> impl Iterator<Item = ((Cell, Digit), bool)> {
        let eliminated = self.eliminations.iter().map(|&candidate| (candidate, false));
        self.placement.map(|candidate| (candidate, true)).into_iter().chain(eliminated)
    }

    pub fn apply_to(&self, position: &mut Candidates) {
        for &(cell, digit) in &self.eliminations {
            position.eliminate(cell, digit, &mut |_| ());
        }
        if let Some((cell, digit)) = self.placement {
            position.place(cell, digit, &mut |_| ());
        }
    }
}
