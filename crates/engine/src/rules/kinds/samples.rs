//! Rules of every kind at random, with a grid that keeps them, for tests.

use super::{jigsaw, prelude::*};
use crate::{Grid, Rules, random::Random, rules::DIAGONALS, search::Search};

impl Rules {
    /// Has `count` marks of each kind, or the kind's one rule for the whole board.
    pub(crate) fn sample(
        size: Size,
        kinds: &[RuleKind],
        count: usize,
        random: &mut Random,
    ) -> (Self, Grid) {
        let is_global = |kind: &RuleKind| {
            let form = kind.definition().form;
            matches!(form, Form::Global | Form::Negative | Form::Windows | Form::Regions)
        };
        let (global, marks): (Vec<RuleKind>, Vec<RuleKind>) =
            kinds.iter().copied().partition(is_global);
        let (rules, solution) = loop {
            let rule = |&kind| match kind {
                RuleKind::Jigsaw => jigsaw::propose(size, crate::Symmetry::None, random),
                _ => Rule::global(kind),
            };
            let rules = Self::of(size, global.iter().map(rule).collect());
            let mut search = Search::random_with_rules(&rules, &Grid::empty(size), random.fork());
            // Some jigsaws have no solution, which is slow to prove.
            if let Some(Some(grid)) = (0..200).find_map(|_| Some(search.advance()?.first.clone())) {
                break (rules, grid);
            }
        };
        let mut list = rules.list().to_vec();
        for kind in marks.repeat(count) {
            let tries = (0..20_000).filter_map(|_| mark(kind, size, random));
            // Two marks of a kind that start in one cell could have one name.
            let is_new =
                |rule: &Rule| list.iter().all(|it| it.kind != kind || it.cells[0] != rule.cells[0]);
            let fitting = tries.filter(is_new).find(|rule| !rules.is_broken(rule, &solution));
            list.extend(fitting);
        }
        (Self::of(size, list), solution)
    }
}

fn mark(kind: RuleKind, size: Size, random: &mut Random) -> Option<Rule> {
    let (shape, side) = (size.shape(), size.side());
    let mut line = vec![Cell::from_index(random.below(size.area()))];
    let (start, length) = (line[0], 3 + random.below(3));
    while line.len() < length {
        let by = [0; 2].map(|_| random.below(3) as isize - 1);
        line.push(shape.offset(*line.last()?, by).filter(|cell| !line.contains(cell))?);
    }
    use RuleKind::*;
    let can_loop = matches!(kind, EntropicLine | ModularLine | ParityLine | TenLine | DoubleArrow);
    if can_loop && random.below(3) == 0 {
        line.push(start);
    }
    let [digit, other] = [0; 2].map(|_| 1 + random.below(side) as u16);
    let (sum, coin) = (random.below(4 * side) as u16, random.below(2));
    let across =
        |by| Vec::from_iter(std::iter::successors(Some(start), |&it| shape.offset(it, by)));
    let usual = kind.usual_value(size).unwrap_or_default() + u16::from(digit == 1);
    let (cells, values) = match kind.definition().form {
        Form::Cell => (vec![start], vec![]),
        Form::Candidates => (vec![start], vec![digit, other]),
        Form::Cage => (line[coin..].to_vec(), vec![sum]),
        Form::Edge if kind == Xv => (line[..2].to_vec(), vec![[5, 10][coin]]),
        Form::Edge => (line[..2].to_vec(), vec![usual]),
        Form::Sign => (line[..2].to_vec(), vec![]),
        Form::Product => (line[coin..].to_vec(), vec![digit * other * sum.max(1), 0]),
        Form::ValuedLine => (line, vec![usual]),
        Form::Arrow if length == 5 => ([&line[..2], &line[1..]].concat(), vec![2]),
        Form::Arrow => ([&line[..1], &line[..]].concat(), vec![1]),
        Form::Diagonal => {
            let cells = across(DIAGONALS[usize::from(digit % 4)]);
            (Some(cells).filter(|it| it.len() <= 5)?, vec![sum, digit % 4])
        }
        Form::RowOrColumn => (across([[0, 1], [1, 0]][coin]), vec![sum]),
        Form::Corner => {
            let square = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|by| shape.offset(start, by));
            (square.into_iter().flatten().collect(), vec![digit, other])
        }
        Form::Copy => (vec![start, line[length - 1]], vec![]),
        _ => (line, vec![]),
    };
    let rule = Rule::new(kind, cells, values);
    crate::rules::form::check(&rule, size).is_ok().then_some(rule)
}
