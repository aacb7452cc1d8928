//! The rules of ours that a constraint stands for.

use std::collections::BTreeSet;

use sparkdoku_engine::{Cell, DIAGONALS, Form, Grid, Rule, RuleKind, Setup, Size};

use super::{
    board::Board,
    constraint::{Constraint, Mark, Type},
};

/// They ask only that digits differ, so they hold whichever digit stands for 0.
const OF_ANY_DIGITS: [RuleKind; 7] = [
    RuleKind::RisingDiagonal,
    RuleKind::FallingDiagonal,
    RuleKind::AntiKing,
    RuleKind::AntiKnight,
    RuleKind::DisjointGroups,
    RuleKind::ExtraRegion,
    RuleKind::Palindrome,
];

#[derive(Default)]
pub(super) struct Believed {
    pub rules: Vec<Rule>,
    /// Whether each mark became a rule, so that the rules can draw the constraint.
    pub is_whole: bool,
    /// Whether it says something for which we have no kind of rule.
    pub is_lacking: bool,
}

pub(super) fn of(constraint: &Constraint, all: &[Constraint], board: &Board) -> Believed {
    let lacking = Believed { is_lacking: true, ..Believed::default() };
    let kind = match constraint.kind {
        _ if constraint.is_ignored => return Believed::default(),
        Type::Rule(kind) => kind,
        Type::GroupLine => match kind_of_groups(&constraint.numbers("groups"), board.size()) {
            Some(kind) => kind,
            None => return lacking,
        },
        Type::Clones => return Believed { rules: clones(&constraint.marks, board), ..lacking },
        Type::SquareGroups | Type::LookAndSay | Type::Sequence | Type::Custom | Type::Unknown => {
            return lacking;
        }
        _ => return Believed::default(),
    };
    if board.has_zero && !OF_ANY_DIGITS.contains(&kind) {
        return Believed::default();
    }
    if kind.form() == Form::Global {
        let regions = || Vec::from_iter(board.regions().map(|it| board.frame.cells_among(it)));
        // In other regions, the two programs may count a cell's place differently.
        let is_ours = kind != RuleKind::DisjointGroups
            || board.size().has_boxes() && Rule::layout(board.size(), &regions()).is_empty();
        let is_diagonal = matches!(kind, RuleKind::RisingDiagonal | RuleKind::FallingDiagonal);
        let is_whole = is_ours && !(is_diagonal && board.is_padded());
        let rules = Vec::from_iter(is_whole.then(|| Rule::global(kind)));
        return Believed { rules, is_whole, is_lacking: !is_ours };
    }
    let is_by_regions = constraint.fields.set_field("singleRegionTotals").is_some();
    let is_lacking = is_by_regions && constraint.marks.iter().any(|it| comes_back(it, board));
    let marks = constraint.marks.iter().filter(|it| !(is_lacking && comes_back(it, board)));
    let mut rules = Vec::from_iter(marks.filter_map(|mark| rule(kind, mark, board)));
    let is_whole = rules.len() == constraint.marks.len();
    let forbidden = constraint.numbers("negative");
    if forbidden.is_empty() || kind.form() != Form::Edge {
        return Believed { rules, is_whole, is_lacking };
    }
    let (negative, known) = negative(kind, all);
    if known.iter().all(|value| forbidden.contains(value)) {
        rules.push(Rule::global(negative));
    }
    Believed { rules, is_whole, is_lacking: forbidden != known }
}

/// `None` if the mark leaves the board, or does not fit our kind.
fn rule(kind: RuleKind, mark: &Mark, board: &Board) -> Option<Rule> {
    let (size, cells) = (board.size(), board.frame.cells(&mark.places)?);
    let mut values = mark.values.clone();
    match kind.form() {
        Form::ValuedLine if values.is_empty() => values.extend(kind.usual_value(size)),
        Form::Diagonal => values.push(DIAGONALS.iter().position(|&it| it == mark.step)? as u16),
        // These count rows and columns from the corner of the whole grid.
        Form::Cell if board.is_padded() => {
            (!matches!(kind, RuleKind::RowIndexer | RuleKind::ColumnIndexer)).then_some(())?;
        }
        _ => {}
    }
    let rule = Rule::new(kind, cells, values);
    // As a mark it is checked, and not compiled.
    let mut setup = Setup::classic(Grid::empty(size));
    setup.published_mut().marks = Some(vec![rule.clone()]);
    setup.prepare().is_ok().then_some(rule)
}

/// The rule for the edges with no mark of this kind, and the values that it forbids.
fn negative(kind: RuleKind, all: &[Constraint]) -> (RuleKind, Vec<u32>) {
    match kind {
        RuleKind::WhiteDot => (RuleKind::NonConsecutive, vec![1]),
        RuleKind::BlackDot => {
            let dots = all.iter().filter(|it| it.kind == Type::Rule(kind) && !it.is_ignored);
            let values = dots.flat_map(|it| &it.marks).flat_map(|mark| &mark.values);
            let ratios = BTreeSet::from_iter(values.map(|&it| u32::from(it)));
            (
                RuleKind::NegativeRatio,
                if ratios.is_empty() { vec![2] } else { Vec::from_iter(ratios) },
            )
        }
        _ => (RuleKind::NegativeXv, vec![5, 10]),
    }
}

/// `groups` are masks in rising order, with bit d for the digit d.
fn kind_of_groups(groups: &[u32], size: Size) -> Option<RuleKind> {
    let side = size.side();
    let are = |count: usize, group_of: &dyn Fn(usize) -> usize| {
        let mask = |group| (1..=side).filter(|&it| group_of(it) == group).map(|it| 1 << it).sum();
        let masks: BTreeSet<u32> = (0..count).map(mask).collect();
        masks.iter().eq(groups)
    };
    let kinds = [
        (RuleKind::ParityLine, are(2, &|digit| digit % 2)),
        (RuleKind::ModularLine, are(3, &|digit| digit % 3)),
        (RuleKind::EntropicLine, side.is_multiple_of(3) && are(3, &|it| (it - 1) * 3 / side)),
    ];
    kinds.into_iter().find_map(|(kind, fits)| fits.then_some(kind))
}

/// Whether a line enters some region twice.
fn comes_back(line: &Mark, board: &Board) -> bool {
    let region_of = |place| board.regions().position(|region| region.contains(place));
    let mut regions = Vec::from_iter(line.places.iter().map(region_of));
    regions.dedup();
    BTreeSet::from_iter(&regions).len() < regions.len()
}

/// What the groups mean is not documented, so they are believed only as far as the solution has one
/// digit in all of a group's cells.
fn clones(groups: &[Mark], board: &Board) -> Vec<Rule> {
    let is_one_digit = |group: &Mark| {
        let first = board.value(group.places[0]);
        first.is_some() && group.places.iter().all(|&place| board.value(place) == first)
    };
    let rule = |group: &Mark| {
        let cells: Vec<Cell> = board.frame.cells_among(&group.places).into();
        let copies = cells.get(1..).filter(|copies| !copies.is_empty())?;
        Some(Rule::new(RuleKind::Clone, [&cells[..copies.len()], copies].concat(), []))
    };
    let groups = if groups.iter().all(is_one_digit) { groups } else { &[] };
    groups.iter().filter_map(rule).collect()
}
