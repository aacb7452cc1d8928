//! What marks on edges and on corners can mean.

use sparkdoku_engine::{Rule, RuleKind::*};

use super::{
    group::{Group, Look, Mark},
    reading::{Context, Reading},
    tint::Tint,
};

const DOT: &[Look] = &[Look::Dot];
const CORNER: &[Look] = &[Look::Corner];
/// Each points at one of a corner's cells.
const POINTERS: [&str; 4] = ["↖", "↗", "↙", "↘"];

#[rustfmt::skip]
pub(super) const READINGS: &[Reading] = &[
    Reading::new(DOT, "consecutive|differ|difference|apart; !not|at least|or more|at most|or greater|sum|diagonal*|parity",
        differences).usual_in("white"),
    Reading::new(DOT, "ratio|double|twice|half|time; !not|sum|at least", ratios).usual_in("black"),
    Reading::new(DOT, "kropki; rule; !consecutive|differ*|ratio|double|twice", |group, context| {
        if group.tint == Tint::White { differences(group, context) } else { ratios(group, context) }
    }),
    Reading::new(DOT, "differ*; at least|or more; !not|sum", |group, context| {
        let gap = context.words.number_after("at least|differ by|difference of")?;
        group.each(|mark| Some([mark.rule(Whisper, Some(gap))]))
    }),
    Reading::new(DOT, "sum; !not|or|less|greater|product|odd|even|prime|multiple|least|most", |group, context| {
        let stated = context.words.number_after("sum to|sum of");
        group.each(|mark| Some([mark.rule(Cage, Some(mark.number().or(stated)?))]))
    }),
    Reading::new(DOT, "product; !not|or|less|greater|sum|10", |group, _| {
        group.each(|mark| Some([Rule::product_cage(mark.cells.clone(), mark.number()?.into())]))
    }),
    Reading::new(DOT, "1 odd and 1 even|1 even and 1 odd|different parity|opposite parity|1 is odd; !not",
        |group, _| group.all(ParityLine)),
    Reading::new(DOT, "in 1 of; contained|appear|placed; !not", |group, context| {
        group.each(|mark| Some(context.confine(&[mark.number()?], mark.cell_set())))
    }),
    Reading::new(&[Look::Numeral], "sum|total|xv rule|xv sudoku; !not sum|less|greater|product|xsum|first x|multiple", numerals).usual_in("any"),
    Reading::new(&[Look::Sign], "inequality|greater|less; !sum|region|box|not|by at least|by exactly",
        |group, _| group.each(|mark| Some([Rule::inequality(mark.cells[0], mark.cells[1])]))).usual_in("any"),
    Reading::new(CORNER, "appear*|placed|contained|present|found|quadruple rule; !not appear|not placed|largest|smallest|sum|diagonal*|exactly 1|only 1",
        |group, context| group.each(|mark| Some([quadruple(mark, mark.digits(context.size())?)]))).usual_in("any"),
    Reading::new(CORNER, "not appear|not placed; !must appear", |group, context| group.each(|mark| {
        let digits = mark.digits(context.size())?;
        Some(Vec::from_iter(mark.cells.iter().map(|&cell| context.limit(cell, |it| !digits.contains(&it)))))
    })),
    Reading::new(CORNER, "largest|highest|greatest; !sum|smallest|difference|second", largest),
    Reading::new(CORNER, "sum; 4 cell|4 digit|4 surrounding; !diagonal*|pair|product|not sum", |group, context| {
        group.each(|mark| {
            let sum = mark.number()?;
            Some(context.are_peers(mark.cell_set()).then(|| mark.rule(Cage, Some(sum))))
        })
    }),
    Reading::new(CORNER, "diagonal*; consecutive; both; !not", |group, _| {
        group.each(|mark| Some([[0, 3], [1, 2]].map(|pair| Rule::new(Renban, pair.map(|at| mark.cells[at]), []))))
    }),
];

fn differences(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    let stated = context.words.number_after("difference of|differ by|difference is|exactly");
    group.each(|mark| Some([mark.rule(WhiteDot, mark.number().or(stated).or(Some(1)))]))
}

fn ratios(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    let words = context.words;
    let terms = Vec::from_iter(words.numbers_after("ratio of|ratio|in|have|is|be").take(2));
    let stated = match terms[..] {
        [1, ratio] | [ratio, 1] => ratio,
        [ratio] if ratio > 1 => ratio,
        [_, _] => return None,
        _ if words.say("triple") => 3,
        _ => 2,
    };
    group.each(|mark| Some([mark.rule(BlackDot, mark.number().or(Some(stated)))]))
}

/// Prose that gives any sum must give each numeral's own.
fn numerals(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    let gives_sums = context.words.numbers().any(|number| number > 2);
    group.each(|mark| {
        let sum =
            mark.number().filter(|sum| !gives_sums || context.prose.says(&sum.to_string()))?;
        Some([mark.rule(if [5, 10].contains(&sum) { Xv } else { Cage }, Some(sum))])
    })
}

fn quadruple(mark: &Mark, digits: Vec<u16>) -> Rule {
    Rule::new(Quadruple, mark.cells.clone(), digits)
}

/// A number is the largest of the four digits, and an arrow points at the only largest.
fn largest(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    group.each(|mark| {
        let cells = mark.cells.iter().copied();
        if let Some(most) = mark.number() {
            let limits = cells.map(|cell| context.limit(cell, |digit| digit <= most));
            return Some(Vec::from_iter(limits.chain([quadruple(mark, vec![most])])));
        }
        let top = mark.cells[POINTERS.iter().position(|&it| it == mark.label)?];
        let below =
            cells.filter(|&cell| cell != top).map(|cell| Rule::new(Thermometer, [cell, top], []));
        context.prose.says("largest|highest|greatest; unique*|only once").then(|| below.collect())
    })
}
