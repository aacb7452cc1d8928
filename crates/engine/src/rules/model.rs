//! The constraints that a puzzle's rules become. Each remembers the index of its rule, for wording.

use std::{borrow::Cow, collections::BTreeMap, sync::OnceLock};

use super::{Area, Relation, Rims, Rule, RuleKind, areas, with_sum};
use crate::{Cell, CellSet, Digit, DigitSet, Division, Shape, Size, board::MAX_SIDE};

pub(crate) struct Model {
    pub shape: Shape,
    /// What each cell may hold on an empty board.
    pub candidates: Vec<DigitSet>,
    pub groups: Vec<Group>,
    pub pairs: Vec<Pair>,
    /// For each cell, the indices of its pairs, each with the cell's side. Empty if there are none.
    pairs_by_cell: Vec<Vec<(usize, usize)>>,
    /// Lines whose digits rise.
    pub thermometers: Vec<(usize, Vec<Cell>)>,
    pub cages: Vec<Cage>,
    pub sums: Vec<Sum>,
    /// The rules that narrow candidates in their own way.
    pub others: Vec<usize>,
    /// For those of them whose cells hold one of a short list of sets, that list. The search tries it
    /// as it does a cage's, but the techniques do not take it for one.
    pub listed_sets: BTreeMap<usize, Vec<DigitSet>>,
    areas: OnceLock<Vec<Area>>,
    rims: OnceLock<Rims>,
    /// While the model is built: the index of the rule in hand, and all the rules.
    rule: usize,
    rules: Vec<Rule>,
}

/// Cells that all differ. With as many cells as a row, it is an extra house.
pub(crate) struct Group {
    pub rule: usize,
    pub cells: CellSet,
}

pub(crate) struct Pair {
    pub rule: usize,
    pub cells: [Cell; 2],
    pub relation: Relation,
    /// For each digit of either cell, what the other cell can then be.
    pub partners: [[DigitSet; MAX_SIDE]; 2],
}

/// Cells that all differ, and together hold one of a list of sets: a killer cage or a renban.
pub(crate) struct Cage {
    pub rule: usize,
    pub cells: CellSet,
    pub sum: Option<i32>,
    pub sets: Cow<'static, [DigitSet]>,
}

/// Digits, each times a weight that may be negative, that make a total. No cell is in it twice.
pub(crate) struct Sum {
    pub rule: usize,
    pub cells: CellSet,
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Model {
    /// The rules at the `muted` indices ask nothing.
    pub(super) fn new(size: Size, rules: &[Rule], muted: &[usize]) -> Self {
        let shape = match rules.iter().find(|rule| rule.is_layout()) {
            Some(rule) if rule.kind == RuleKind::NoBoxes => Shape::without_boxes(size),
            Some(jigsaw) => Shape::jigsaw(size, |cell| jigsaw.values[cell.index()].into()),
            None => size.shape().clone(),
        };
        let mut model = Self {
            candidates: vec![shape.digits(); size.area()],
            shape,
            groups: Vec::new(),
            pairs: Vec::new(),
            pairs_by_cell: Vec::new(),
            thermometers: Vec::new(),
            cages: Vec::new(),
            sums: Vec::new(),
            others: Vec::new(),
            listed_sets: BTreeMap::new(),
            areas: OnceLock::new(),
            rims: OnceLock::new(),
            rule: 0,
            rules: rules.into(),
        };
        for (index, rule) in rules.iter().enumerate().filter(|(at, _)| !muted.contains(at)) {
            let definition = rule.kind.definition();
            model.rule = index;
            // A rule for the whole board says nothing new the second time.
            if !rule.cells.is_empty()
                || !(0..index).any(|at| rules[at] == *rule && !muted.contains(&at))
            {
                (definition.add)(rule, &mut model);
            }
            model.others.extend(definition.narrow.map(|_| index));
        }
        model.rules = Vec::new();
        model.list_partners();
        model
    }

    pub fn size(&self) -> Size {
        self.shape.size()
    }

    /// The groups that hold every digit.
    pub fn extra_houses(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.cells.len() == self.size().side())
    }

    /// The indices of the cell's pairs, each with the cell's side.
    pub fn pairs_at(&self, cell: Cell) -> &[(usize, usize)] {
        self.pairs_by_cell.get(cell.index()).map_or(&[], |pairs| pairs)
    }

    /// The areas for the rule of 45.
    pub fn areas(&self) -> &[Area] {
        static USUAL: [OnceLock<Vec<Area>>; Size::ALL.len()] = [const { OnceLock::new() }; _];
        let is_usual = self.shape.division() == Division::Boxes;
        let known = if is_usual { &USUAL[self.size().index()] } else { &self.areas };
        known.get_or_init(|| areas::areas(&self.shape))
    }

    /// How the cages lie across those areas.
    pub fn rims(&self) -> &Rims {
        let cages = || self.cages.iter().filter_map(|cage| Some((cage.cells, cage.sum?)));
        self.rims.get_or_init(|| Rims::new(self.size(), self.areas(), cages()))
    }

    pub(super) fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub(super) fn limit(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell.index()] = self.candidates[cell.index()] & digits;
    }

    pub(super) fn all_different(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.shape.add_peers(cell, cells));
        self.groups.push(Group { rule: self.rule, cells });
    }

    pub(super) fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        relation: Relation,
    ) {
        let (rule, partners) = (self.rule, Default::default());
        self.pairs.extend(pairs.into_iter().map(|cells| Pair { rule, cells, relation, partners }));
    }

    pub(super) fn rising(&mut self, cells: &[Cell]) {
        self.all_different(cells.iter().copied().collect());
        self.thermometers.push((self.rule, cells.into()));
    }

    pub(super) fn cage(&mut self, cells: CellSet, sum: i32) {
        let sets = with_sum(self.size(), cells.len(), sum).into();
        self.all_different(cells);
        self.cages.push(Cage { rule: self.rule, cells, sum: Some(sum), sets });
    }

    pub(super) fn one_of(&mut self, cells: CellSet, sets: Vec<DigitSet>) {
        self.all_different(cells);
        self.cages.push(Cage { rule: self.rule, cells, sum: None, sets: sets.into() });
    }

    pub(super) fn list_sets(&mut self, sets: Vec<DigitSet>) {
        self.listed_sets.insert(self.rule, sets);
    }

    pub(super) fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, known)) => *known += weight,
                None => merged.push((cell, weight)),
            }
        }
        merged.retain(|&(_, weight)| weight != 0);
        let cells = merged.iter().map(|&(cell, _)| cell).collect();
        self.sums.push(Sum { rule: self.rule, cells, terms: merged, total });
    }

    /// Comes last, because peers cannot be partners with one digit, and any rule may add peers.
    fn list_partners(&mut self) {
        let (digits, mut known) = (self.shape.digits(), Vec::new());
        for (at, pair) in self.pairs.iter_mut().enumerate() {
            self.pairs_by_cell.resize(self.shape.size().area(), Vec::new());
            (0..2).for_each(|side| self.pairs_by_cell[pair.cells[side].index()].push((at, side)));
            let (relation, are_peers) =
                (pair.relation, self.shape.peers(pair.cells[0]).contains(pair.cells[1]));
            let allows = |a: Digit, b: Digit| {
                relation.allows(a.get().into(), b.get().into()) && !(are_peers && a == b)
            };
            let table = |allows: &dyn Fn(Digit, Digit) -> bool| {
                std::array::from_fn(|at| {
                    digits.iter().filter(|&other| allows(Digit::from_index(at), other)).collect()
                })
            };
            let at = known.iter().position(|(key, _)| *key == (relation, are_peers));
            let at = at.unwrap_or_else(|| {
                known.push(((relation, are_peers), [table(&allows), table(&|a, b| allows(b, a))]));
                known.len() - 1
            });
            pair.partners = known[at].1;
        }
    }
}

impl Pair {
    /// What the other cell can be if the cell on this side is one of the digits.
    #[inline]
    pub fn partners_of(&self, side: usize, digits: DigitSet) -> DigitSet {
        let partners = digits.iter().map(|digit| self.partners[side][digit.index()]);
        partners.fold(DigitSet::default(), |all, some| all | some)
    }
}
