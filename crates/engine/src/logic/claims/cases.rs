//! What the messages of `case-steps.ftl` about ways and cases claim. Each sentence of a case holds after
//! the supposition and the sentences before it.

use super::{
    reading::{Candidate, Reading},
    supposition::Supposition,
};
use crate::{Cell, CellSet, Digit, DigitSet, RuleKind};

/// `None` for a message of another file.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, step) = (it.position, it.step);
    let always = |test: &dyn Fn(&Supposition) -> bool| replay(it).iter().all(test);
    let is_house = || it.area("house").len() == it.shape().size().side();
    let opening = || it.find("step-ways").or(it.find("step-ways-unlisted")).unwrap();
    Some(match it.id() {
        "step-dots" | "step-signs" => {
            let is_dot = |kind| [RuleKind::WhiteDot, RuleKind::BlackDot].contains(&kind);
            let edges = it.tinted_edges();
            edges.len() > 1 && (it.says("signs") || edges.iter().all(|rule| is_dot(rule.kind)))
        }
        "step-unmarked-rules" => {
            let rules = it.rules("rules");
            !rules.is_empty() && rules.iter().all(|(rule, _)| rule.cells.is_empty())
        }
        "step-quadruple-digit" => {
            let (digit, places, (rule, cells)) =
                (it.digit("sought"), it.cells("places"), it.rules("rule")[0]);
            let wanted = rule.values.iter().filter(|&&value| value == digit.get().into()).count();
            rule.kind == RuleKind::Quadruple
                && position.placed_in(cells).filter(|&placed| placed == digit).count() < wanted
                && it.places(cells, digit) == places
                && it.each_removed(|gone| gone.1 == digit && it.all_see(places, gone.0.into()))
        }

        "step-ways" => always(&|so_far| {
            let listed = listed(it, "ways");
            ways(it, so_far).into_iter().all(|mut way| {
                way.sort_unstable();
                let mut digits = Vec::from_iter(way.into_iter().map(|(_, digit)| digit));
                if it.text("order") != "given" {
                    digits.sort_unstable();
                }
                listed.contains(&digits)
            })
        }),
        "step-ways-unlisted" => {
            let is_solved = |way: &Vec<Candidate>| {
                way.iter().all(|&(cell, digit)| it.solution[cell] == Some(digit))
            };
            ways(it, &Supposition::none(it)).iter().any(is_solved)
        }
        "step-ways-inside" => {
            let (ways, cells) =
                (ways(&opening(), &Supposition::none(it)), opening().cells("cells"));
            !ways.is_empty()
                && it.each_removed(|gone| {
                    cells.contains(gone.0) && ways.iter().all(|way| !way.contains(&gone))
                })
        }
        "step-ways-outside" => {
            let after = after_each_way(&opening(), &Supposition::none(it));
            !after.is_empty()
                && it.digits("digits") == step.eliminations().map(|gone| gone.1).collect()
                && it.each_removed(|(cell, digit)| {
                    after.iter().all(|after| !after.options(cell).contains(digit))
                })
        }
        "step-ways-one" => listed(&opening(), "ways").contains(&listed(it, "way")[0]),

        "step-case-suppose" | "step-case-limit" => {
            let digits = it.digits("digits");
            !digits.is_empty() && (digits - position.digits(it.cell("place"))).is_empty()
        }
        "step-case-only-digit" => {
            always(&|so_far| (so_far.options(it.cell("place")) - it.digits("digits")).is_empty())
        }
        "step-case-only-places" => {
            let (house, places) = (it.area("house"), it.cells("places"));
            is_house()
                && places.is_within(house)
                && always(&|so_far| so_far.places(house, it.digit("sought")).is_within(places))
        }
        "step-case-needs" => always(&|so_far| {
            let (digit, places) = (it.digit("sought"), it.cells("places"));
            can_only(it, so_far, places, &|way| {
                way.iter().any(|own| own.1 == digit && places.contains(own.0))
            })
        }),
        "step-case-narrowed" => always(&|so_far| {
            limits(it).into_iter().all(|(cell, digits)| {
                can_only(it, so_far, cell.into(), &|way| digits.contains(way[0].1))
            })
        }),
        "step-case-no-digit" => always(&|so_far| so_far.options(it.cell("place")).is_empty()),
        "step-case-no-place" => {
            is_house()
                && always(&|so_far| so_far.places(it.area("house"), it.digit("sought")).is_empty())
        }
        "step-case-no-filling" => always(&|so_far| ways(it, so_far).is_empty()),
        "step-case-fails" => {
            let supposed = it.find("step-case-suppose")?;
            let count = |start| it.earlier().filter(|said| said.id().starts_with(start)).count();
            let taken = it.earlier().filter(|said| said.id() == "step-ways-one");
            let taken = Vec::from_iter(taken.flat_map(|said| listed(&said, "way")));
            count("step-case-no-") == taken.len().max(1)
                && (taken.is_empty()
                    || opening().text("order") == "given"
                        && listed(&opening(), "ways").iter().all(|way| taken.contains(way)))
                && it.each_removed(|(cell, digit)| {
                    cell == supposed.cell("place") && supposed.digits("digits").contains(digit)
                })
        }
        _ => return None,
    })
}

/// What the earlier sentences leave: one supposition, or one for each way of a mark.
fn replay<'a>(it: &Reading<'a>) -> Vec<Supposition<'a>> {
    let (mut so_far, mut all) = (Supposition::none(it), None);
    for said in it.earlier() {
        match said.id() {
            "step-case-suppose" | "step-case-only-digit" => {
                so_far.keep(said.cell("place"), said.digits("digits"));
            }
            "step-case-only-places" | "step-case-needs" => {
                so_far.confine(said.digit("sought"), said.cells("places"));
            }
            "step-case-narrowed" => {
                limits(&said).into_iter().for_each(|(cell, digits)| so_far.keep(cell, digits));
            }
            "step-ways" => all = Some(after_each_way(&said, &so_far)),
            "step-ways-one" => {
                let (mut after, cells) =
                    (so_far.clone(), it.find("step-ways").unwrap().cells("cells"));
                after.put(&Vec::from_iter(cells.iter().zip(listed(&said, "way").remove(0))));
                all = Some(vec![after]);
            }
            _ => {}
        }
    }
    all.unwrap_or(vec![so_far])
}

/// The ways to fill `$cells` that fit `$rules`.
fn ways(it: &Reading, so_far: &Supposition) -> Vec<Vec<Candidate>> {
    let mut cells = Vec::from(it.cells("cells"));
    cells.sort_by_key(|&cell| so_far.options(cell).len());
    so_far.ways(&cells, &it.tinted_rules("rules"), &|_| true)
}

fn after_each_way<'a>(it: &Reading, so_far: &Supposition<'a>) -> Vec<Supposition<'a>> {
    let after = |way: Vec<Candidate>| {
        let mut after = so_far.clone();
        after.put(&way);
        after
    };
    ways(it, so_far).into_iter().map(after).collect()
}

/// Whether the cells pass the test in every way to keep `$rules`.
pub(super) fn can_only(
    it: &Reading,
    so_far: &Supposition,
    cells: CellSet,
    test: &dyn Fn(&[Candidate]) -> bool,
) -> bool {
    let rules = it.tinted_rules("rules");
    let fails = |way: &[Candidate]| way.len() != cells.len() || !test(way);
    !so_far.has_way(&so_far.with_tied(cells, &rules), &rules, &fails)
}

/// `1/2/4 or 2/4/8`.
fn listed(it: &Reading, name: &str) -> Vec<Vec<Digit>> {
    let way = |word: &str| word.split('/').map(|it| Digit::new(it.parse().ok()?)).collect();
    it.text(name).split([' ', ',']).filter_map(way).collect()
}

fn limits(it: &Reading) -> Vec<(Cell, DigitSet)> {
    let all = it.earlier().filter(|said| said.id() == "step-case-limit");
    let own = Vec::from_iter(all).into_iter().rev().take(it.number("limits-count") as usize);
    own.map(|said| (said.cell("place"), said.digits("digits"))).collect()
}
