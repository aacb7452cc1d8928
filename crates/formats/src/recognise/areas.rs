//! What cages, coloured cells, and shapes in cells can mean.

use sparkdoku_engine::{Cell, Rule, RuleKind, RuleKind::*};

use super::{
    group::{Group, Look, Mark},
    reading::{Context, Reading},
};

const CAGE: &[Look] = &[Look::Cage];
const AREA: &[Look] = &[Look::Shading, Look::Cage];
const CELL: &[Look] = &[Look::Shading, Look::Circle, Look::Square];
const CIRCLE: &[Look] = &[Look::Circle, Look::Square, Look::Shading];
const SQUARE: &[Look] = &[Look::Square, Look::Circle, Look::Shading];
const REPEATS: &str = "may repeat|must repeat|at least repeated|least 1 repeat*";

#[rustfmt::skip]
pub(super) const READINGS: &[Reading] = &[
    Reading::new(CAGE, "sum|total|killer rule|killer sudoku|killer cage rule; !product|multipl*|odd|even|greater|less|all but|different sum|same sum|not sum|round*|difference|average|remainder|mod",
        sums).usual_in("any"),
    Reading::new(CAGE, "product|multipl*; !2 digit number|multiple of", products),
    Reading::new(CAGE, "not repeat|distinct|all different|exactly once|once each|1 time each; !may repeat|exactly 2|exactly 3|exactly 4",
        |group, _| group.each(|mark| Some([Rule::cage(mark.cells.clone(), None)]))),
    Reading::new(CAGE, "not contain|no 2|not consecutive; consecutive; duplicat*|repeat*; !adjacent|may repeat",
        |group, _| group.all(Nabner)),
    Reading::new(CAGE, "increas*; left to right; top to bottom", increasing),
    Reading::new(CAGE, "1 off|1 more or 1 less; !sum|total", |group, context| group.each(|mark| {
        let (&[cell], number) = (&mark.cells[..], mark.number()?) else { return None };
        Some([context.limit(cell, |digit| digit.abs_diff(number) == 1)])
    })),
    Reading::new(CAGE, "appear; clue; !sum|not|twice|time", |group, context| {
        group.each(|mark| Some(context.confine(&mark.digits(context.size())?, mark.cell_set())))
    }),
    Reading::new(&[Look::Shading], "not repeat|exactly once|once each|1 9|1 to 9|1 through 9|extra region|windoku; !may repeat|sum|exactly 4|antiwindoku",
        regions).usual_in("any"),
    Reading::new(AREA, "clone|same arrangement|same digit in same; !sum|consecutive|rotat*|reflect*|any order|not",
        |group, context| twins(group, context, |a, b| vec![Rule::new(RuleKind::Clone, [a, b].concat(), [])])),
    Reading::new(AREA, "same relative position|corresponding; be consecutive|are consecutive; !not", |group, context| {
        twins(group, context, |a, b| a.iter().zip(b).map(|(&a, &b)| Rule::new(Renban, [a, b], [])).collect())
    }),
    Reading::new(CELL, "greater|maximum|fortress; adjacent|neighbo*|surround*|orthogonal*|maximum; !how many|sum|line|less|diagonal*|at least|number of|exactly",
        |group, _| in_cells(group, Maximum)),
    Reading::new(CELL, "less|minimum; adjacent|neighbo*|surround*|orthogonal*|minimum; !how many|sum|line|greater|diagonal*|at least|number of|exactly",
        |group, _| in_cells(group, Minimum)),
    Reading::new(CIRCLE, "odd; !sum|number of|how many|adjacent|neighbo*|if|not|same|count*",
        |group, context| parity(group, context, Odd)).usual_in("grey"),
    Reading::new(SQUARE, "even; !sum|number of|how many|adjacent|neighbo*|if|not|same|count*",
        |group, context| parity(group, context, Even)).usual_in("grey"),
    Reading::new(CELL, "1 2 and 3|1 2 or 3|1 2 3|123; marked with|contain|must be; !4|456|not|sum",
        |group, context| limited(group, context, |_, digit| digit <= 3)),
    Reading::new(CELL, "4 5 and 6|4 5 or 6|4 5 6|456; marked with|contain|must be; !3|123|7|not|sum",
        |group, context| limited(group, context, |_, digit| (4..=6).contains(&digit))),
    Reading::new(CELL, "7 8 and 9|7 8 or 9|7 8 9|789; marked with|contain|must be; !6|456|not|sum",
        |group, context| limited(group, context, |_, digit| (7..=9).contains(&digit))),
    Reading::new(CELL, "friendly; row; column; box; !not", |group, context| limited(group, context, |cell, digit| {
        let (row, column) = context.shape.position(cell);
        [row, column, context.shape.region_of(cell)].contains(&(usize::from(digit) - 1))
    })),
    Reading::new(AREA, "column index*|indicate column|which column|in that row|within that row; index*|position|location|indicate; !row index*|row column|box",
        |group, _| in_cells(group, ColumnIndexer)),
    Reading::new(AREA, "row index*|indicate row|which row|in that column|within that column; index*|position|location|indicate; !column index*|box",
        |group, _| in_cells(group, RowIndexer)),
];

/// We have no cage whose digits may repeat, but where they cannot, it is a killer cage.
fn sums(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    let may_repeat =
        context.words.say(REPEATS) || context.prose.says(&format!("cage; {REPEATS}; !not repeat"));
    let may_repeat = may_repeat && !context.words.say("not repeat");
    group.each(|mark| {
        let sum = if mark.label.is_empty() { None } else { Some(mark.number()?) };
        let is_killer = !may_repeat || context.are_peers(mark.cell_set());
        Some(is_killer.then(|| Rule::cage(mark.cells.clone(), sum)))
    })
}

/// A label such as `+12` is a sum among the products.
fn products(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    group.each(|mark| {
        let (cells, label) = (mark.cells.clone(), mark.label.trim());
        if label.is_empty() {
            return Some(None);
        }
        let number: u32 = label.trim_matches(['x', 'X', '×', '*', '+']).parse().ok()?;
        if label.contains('+') {
            let sum = u16::try_from(number).ok()?;
            return Some(context.are_peers(mark.cell_set()).then(|| Rule::cage(cells, Some(sum))));
        }
        let is_product = mark.number().is_none() || !context.words.say("sum");
        is_product.then(|| Some(Rule::product_cage(cells, number)))
    })
}

fn increasing(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    group.each(|mark| {
        let cells = mark.cell_set();
        let inside =
            context.shape.edges().filter(move |edge| edge.iter().all(|&it| cells.contains(it)));
        Some(inside.map(|[first, second]| Rule::inequality(first, second)))
    })
}

/// Each patch is a region, or all the cells of the colour are one.
fn regions(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    let side = context.size().side();
    if group.cells().len() == side {
        return Some(vec![Rule::new(ExtraRegion, group.cells().iter(), [])]);
    }
    let is_region = |mark: &Mark| mark.cells.len() == side || !group.declared.is_empty();
    group.each(|mark| is_region(mark).then(|| [mark.rule(ExtraRegion, None)]))
}

/// Relates each area to the first of the same shape. Every area needs a twin.
fn twins(
    group: &Group,
    context: &Context,
    relate: fn(&[Cell], &[Cell]) -> Vec<Rule>,
) -> Option<Vec<Rule>> {
    let outline = |mark: &Mark| {
        let places = Vec::from_iter(mark.cells.iter().map(|&cell| context.shape.position(cell)));
        let from_first = |&(row, column): &(usize, usize)| {
            (row.wrapping_sub(places[0].0), column.wrapping_sub(places[0].1))
        };
        (mark.label.clone(), Vec::from_iter(places.iter().map(from_first)))
    };
    let outlines = Vec::from_iter(group.marks.iter().map(|mark| (outline(mark), mark)));
    group.each(|mark| {
        let own = outline(mark);
        let mut alike = outlines.iter().filter(|it| it.0 == own).map(|it| it.1);
        let (first, _) = (alike.next()?, alike.next()?);
        Some(if first == mark { Vec::new() } else { relate(&first.cells, &mark.cells) })
    })
}

/// One sentence often has both: "circles are odd, and squares are even".
fn parity(group: &Group, context: &Context, kind: RuleKind) -> Option<Vec<Rule>> {
    let usual = if kind == Odd { Look::Circle } else { Look::Square };
    let is_clear = !context.words.say("odd; even")
        || group.look == usual && context.words.say("circle; square");
    in_cells(group, kind).filter(|_| is_clear)
}

fn in_cells(group: &Group, kind: RuleKind) -> Option<Vec<Rule>> {
    Some(group.cells().iter().map(|cell| Rule::new(kind, [cell], [])).collect())
}

fn limited(
    group: &Group,
    context: &Context,
    test: impl Fn(Cell, u16) -> bool,
) -> Option<Vec<Rule>> {
    Some(group.cells().iter().map(|cell| context.limit(cell, |digit| test(cell, digit))).collect())
}
