//! What lines and arrows can mean.

use sparkdoku_engine::{CellSet, Rule, RuleKind, RuleKind::*};

use super::{
    group::{Group, Look},
    reading::{Context, Reading},
};

const ANY: &[Look] = &[Look::Line, Look::Bulb, Look::Circles, Look::Diamonds];
const BULB: &[Look] = &[Look::Bulb];
const CIRCLES: &[Look] = &[Look::Circles];
const ARROW: &[Look] = &[Look::Arrow];

#[rustfmt::skip]
pub(super) const READINGS: &[Reading] = &[
    Reading::new(BULB, "increas*|ascend*|greater|rise|thermo rule|thermometer rule; !slow|decreas*|stay*|remain*|or equal|not increas*|from tip|not fall",
        |group, _| group.all(Thermometer)).usual_in("any"),
    Reading::new(BULB, "slow|not decreas*|non decreas*|stay same|remain same|or equal|not fall",
        |group, _| group.all(SlowThermometer)).usual_in("any"),
    Reading::new(BULB, "increase consecutively|increase by 1|increase by exactly 1; !not",
        |group, _| group.all(Renban)),
    Reading::new(ARROW, "sum|total|arrow rule; !product|multipl*|average|difference|greater|less|unique|distinct|odd|even|twice|half|not sum",
        |group, _| group.numbered(Arrow)).usual_in("any"),
    Reading::new(ARROW, "increas*; from tip", |group, _| group.each(|mark| {
        let line = mark.cells.get(mark.number()?.into()..)?;
        Some([Rule::new(Thermometer, line.iter().rev().copied(), [])])
    })),
    Reading::new(CIRCLES, "between; circle|circled|between line; !sum|not between|not lie|not fall|outside|lockout|difference",
        |group, _| group.all(Between)).usual_in("any"),
    Reading::new(CIRCLES, "sum; circle|circled|double arrow; !product|difference|region|box|10",
        |group, _| group.all(DoubleArrow)).usual_in("any"),
    Reading::new(&[Look::Diamonds, Look::Circles], "lockout|not between|outside|not lie between|not fall between; lockout|differ*",
        |group, context| valued(group, Lockout, context.words.number_after("at least"), context)).usual_in("any"),
    Reading::new(ANY, "differ*|apart; at least|or more|or greater|minimum; !diamond|lockout|at most|sum|not differ|not have",
        whispers).usual_in("green"),
    Reading::new(ANY, "whisper; !differ*|apart|chinese", whispers).usual_in("green"),
    Reading::new(ANY, "dutch; !differ*|apart", |group, context| {
        valued(group, Whisper, Some(dutch_gap(context)?), context)
    }).usual_in("orange"),
    Reading::new(ANY, "renban|consecutive; renban|set|any order|run|sequence|be consecutive; !not consecutive|no 2|no digit|nabner|not contain|not form|adjacent digit|neighbo*|increas*|of 3|sum",
        |group, _| sets(group, Renban)).usual_in("purple pink"),
    Reading::new(ANY, "consecutive; every group of 3|each group of 3|every set of 3|each set of 3|any 3; !low|high|not consecutive",
        |group, _| group.each(|mark| Some(mark.runs(Renban, 3)))),
    Reading::new(ANY, "consecutive; adjacent digit|neighbo*; !not|no|set|nabner|or",
        |group, _| group.each(|mark| Some(mark.runs(Renban, 2)))),
    Reading::new(&[Look::Line], "consecutive; in order; increas*; !not",
        |group, _| group.each(|mark| Some([vec![mark.rule(Renban, None)], mark.runs(Renban, 2)].concat()))),
    Reading::new(&[Look::Line], "increas*; decreas*; or; !alternat*|bulb|not|consecutive",
        |group, _| group.each(|mark| Some(mark.runs(Between, 3)))),
    Reading::new(ANY, "nabner|no 2 digit|not contain; nabner|consecutive; nabner|repeat*|anywhere|regardless|duplicat*",
        |group, _| sets(group, Nabner)).usual_in("yellow"),
    Reading::new(ANY, "palindrom*|read same; !sum|parity|roll*|not palindrom*|anti*",
        |group, _| group.all(Palindrome)).usual_in("grey"),
    Reading::new(ANY, "region|box|boxe; region sum|same sum|equal sum|same total|same value|is equal|is same|sum to same; !not equal|different sum in",
        |group, _| group.all(RegionSum)).usual_in("blue"),
    Reading::new(ANY, "entropic|entropy|low; entropic|entropy|medium|middle|mid; !not entropic|all low|same entrop*",
        |group, _| group.all(EntropicLine)).usual_in("peach"),
    Reading::new(ANY, "modular|147|1 4 7|remainder; !same remainder|unimodular|by 2|by 4|by 5|mod 4|mod 5",
        |group, _| group.all(ModularLine)).usual_in("teal"),
    Reading::new(ANY, "alternat*|1 odd and 1 even|1 even and 1 odd|different parity|opposite parity|parity line; parity|odd; !all odd|all even|same parity|are odd",
        |group, _| group.all(ParityLine)).usual_in("red"),
    Reading::new(ANY, "zipper|equal distance|equidistant|same distance|equally far|other 2 digit; zipper|sum; zipper|center|centre|middle|central",
        |group, _| group.all(Zipper)).usual_in("lavender"),
    Reading::new(ANY, "same difference|constant difference|same amount|arithmetic; !mean",
        |group, _| group.all(SameDifference)),
    Reading::new(ANY, "sum; group|segment|string|run|10 line|section; 10; !region|box|boxe|least|multiple",
        |group, context| valued(group, TenLine, Some(10), context)),
    Reading::new(&[Look::Line], "not repeat|exactly once|once each|all different; !consecutive|renban|sum|of 3|only|twice|thermo*|may repeat",
        |group, _| group.each(|mark| Some([Rule::cage(mark.cell_set().iter(), None)]))),
];

fn whispers(group: &Group, context: &Context) -> Option<Vec<Rule>> {
    let stated = context.words.number_after("at least|differ by|difference of|difference is");
    let dutch = dutch_gap(context).filter(|_| context.words.say("dutch; !german"));
    valued(group, Whisper, stated.or(dutch), context)
}

fn dutch_gap(context: &Context) -> Option<u16> {
    Some(Whisper.usual_value(context.size())? - 1)
}

/// A line's own number comes before the prose's, and that before the usual one.
fn valued(
    group: &Group,
    kind: RuleKind,
    stated: Option<u16>,
    context: &Context,
) -> Option<Vec<Rule>> {
    let value = stated.or(kind.usual_value(context.size()));
    group.each(|mark| Some([mark.rule(kind, mark.number().or(value))]))
}

/// For a rule in which order does not matter. A drawn line that ends on another is a branch of it.
fn sets(group: &Group, kind: RuleKind) -> Option<Vec<Rule>> {
    if !group.declared.is_empty() || group.look != Look::Line {
        return group.all(kind);
    }
    let mut sets: Vec<[CellSet; 2]> = Vec::new();
    for mark in &group.marks {
        let mut cells = mark.cell_set();
        let mut ends = CellSet::from_iter([*mark.cells.first()?, *mark.cells.last()?]);
        sets.retain(|&[other_cells, other_ends]| {
            let is_joined = other_cells.overlaps(ends) || other_ends.overlaps(cells);
            if is_joined {
                (cells, ends) = (cells | other_cells, ends | other_ends);
            }
            !is_joined
        });
        sets.push([cells, ends]);
    }
    Some(sets.iter().map(|[cells, _]| Rule::new(kind, cells.iter(), [])).collect())
}
