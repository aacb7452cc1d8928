//! What clues outside the grid can mean.

use sparkdoku_engine::{Cell, DIAGONALS, Rule, RuleKind::*};

use super::{
    group::{Group, Look, Mark},
    reading::{Context, Reading},
};

const OUTSIDE: &[Look] = &[Look::Outside];
/// Each arrow's text, and its step down and right.
const ARROWS: [(&str, [isize; 2]); 4] =
    [("↑⇧⬆", [-1, 0]), ("↓⇩⬇", [1, 0]), ("←⇦⬅", [0, -1]), ("→⇨➡", [0, 1])];

#[rustfmt::skip]
pub(super) const READINGS: &[Reading] = &[
    Reading::new(OUTSIDE, "sandwich*|between; sum|sandwich rule|sandwich sudoku; !even|odd|product", sandwiches).usual_in("any"),
    Reading::new(OUTSIDE, "xsum|first x|first n|how many cell; xsum|sum; !may or|maybe|determined|smallest|product|skyscraper|not include|exclud*",
        |group, _| group.numbered(XSum)).usual_in("any"),
    Reading::new(OUTSIDE, "skyscraper|building; !sum|product", |group, _| group.numbered(Skyscraper)).usual_in("any"),
    Reading::new(OUTSIDE, "numbered room|first cell|first digit; room|where to place|nth|xth; !sum",
        |group, _| group.numbered(NumberedRoom)).usual_in("any"),
    Reading::new(&[Look::Diagonal], "sum|total|littlekiller rule; !product|distinct|different|first|odd|even", little_killers).usual_in("any"),
    Reading::new(OUTSIDE, "sum; first 3|3 digit|3 cell|nearest 3; !greater|either|largest|smallest|highest|lowest|middle|first x|how many|2", |group, context| {
        frames(group, context, |cells, sum| Rule::cage(cells.to_vec(), Some(sum)))
    }),
    Reading::new(OUTSIDE, "product; first 3|3 digit|3 cell|nearest 3; !greater|either|2", |group, context| {
        frames(group, context, |cells, product| Rule::product_cage(cells.to_vec(), product.into()))
    }),
    Reading::new(OUTSIDE, "appear; first 3 cell|nearest 3 cell; !not|sum|symmetric|last|arrow|diagonal*", |group, context| group.each(|mark| {
        let cells = mark.cells.get(..3)?.iter().copied().collect();
        Some(context.confine(&mark.digits(context.size())?, cells))
    })),
    Reading::new(OUTSIDE, "arrow; 3; increas*; direction", rising),
];

/// Our sandwich lies between the least and the greatest digit.
fn sandwiches(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    let crusts = Vec::from_iter(context.words.numbers_after("between|between digit").take(2));
    let are_ours = crusts.is_empty() || crusts == [1, context.size().side() as u16];
    group.numbered(Sandwich).filter(|_| are_ours)
}

fn little_killers(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    if !group.declared.is_empty() {
        return Some(group.declared.clone()).filter(|rules| rules[0].kind == LittleKiller);
    }
    group.each(|mark| {
        // Both ways along a diagonal of one cell are the same, and one of them is the clue's.
        let (row, column) = context.shape.position(mark.cells[0]);
        let step = step(mark, context).unwrap_or([1, if row == column { -1 } else { 1 }]);
        let direction = DIAGONALS.iter().position(|&it| it == step)?;
        Some([Rule::new(LittleKiller, mark.cells.clone(), [mark.number()?, direction as u16])])
    })
}

/// A rule on the three nearest cells. A passage may speak only of rows, or only of columns.
fn frames(group: &Group, context: &Context, rule: fn(&[Cell], u16) -> Rule) -> Option<Vec<Rule>> {
    group.each(|mark| {
        let only_others =
            if step(mark, context)?[0] == 0 { "column; !row" } else { "row; !column" };
        let rule = rule(mark.cells.get(..3)?, mark.number()?);
        Some((!context.words.say(only_others)).then_some(rule))
    })
}

/// The three nearest digits rise the way that the arrow points.
fn rising(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    group.each(|mark| {
        let arrow = mark.label.chars().next()?;
        let (_, way) = ARROWS.iter().find(|(texts, _)| texts.contains(arrow))?;
        let mut cells = mark.cells.get(..3)?.to_vec();
        if Some(*way) != step(mark, context) {
            cells.reverse();
        }
        Some([Rule::new(Thermometer, cells, [])])
    })
}

/// Down and right, from the mark's first cell to its second.
fn step(mark: &Mark, context: &Context) -> Option<[isize; 2]> {
    let [from, to] =
        [mark.cells.first()?, mark.cells.get(1)?].map(|&it| context.shape.position(it));
    Some([to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize])
}
