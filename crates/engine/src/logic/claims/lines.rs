//! What the messages of `line-steps.ftl` claim.

use std::cell::{LazyCell, RefCell};

use super::{
    arithmetic::works_from,
    reading::{Candidate, Reading},
    variant::follows,
};
use crate::{Cell, CellSet, Digit, DigitSet, Rule, RuleKind};

/// `None` for a message of another file.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, shape) = (it.position, it.shape());
    // Finding the rule by its name is slow, and some claims ask for it with each filling.
    let named = LazyCell::new(|| match it.id() {
        "step-turns" | "step-tie-index" => it.rules("rule")[0].0,
        _ => it.all_rules()[0].0,
    });
    let rule = || *named;
    let group = || it.find("step-group").unwrap().sets("digits")[0];
    let pairs = || shape.digits().iter().flat_map(|a| shape.digits().iter().map(move |b| (a, b)));
    let value = |digit: Digit| i32::from(digit.get());
    Some(match it.id() {
        "step-turns" => {
            let groups = it.sets("groups");
            let group = |at: usize| {
                groups.iter().position(|set| set.contains(it.solution[rule().cells[at]].unwrap()))
            };
            (0..rule().cells.len()).all(|a| {
                (0..a).all(|b| (group(a) == group(b)) == (a - b).is_multiple_of(groups.len()))
            }) && it.says("odd") == (rule().kind == RuleKind::ParityLine)
        }
        "step-group" => {
            let side = shape.size().side() as i32;
            let is_in = |value: i32| match it.text("name") {
                "low" => Some(3 * value <= side),
                "middle" => Some(side < 3 * value && 3 * value <= 2 * side),
                "high" => Some(2 * side < 3 * value),
                "odd" => Some(value % 2 == 1),
                "even" => Some(value % 2 == 0),
                _ => None,
            };
            it.find("step-turns")?.sets("groups").contains(&group())
                && shape.digits().iter().all(|digit| {
                    is_in(value(digit)).is_none_or(|is_in| is_in == group().contains(digit))
                })
        }
        "step-turns-known" => {
            position.options(it.cell("source")) == it.digits("digits")
                && (it.digits("digits") - group()).is_empty()
                && follows_from(it, "source")
        }
        "step-turns-missing" | "step-turns-needed" => {
            it.cells("source").iter().all(|cell| (position.options(cell) & group()).is_empty())
                && follows_from(it, "source")
        }

        "step-tie-order" => it.cells("partners").iter().all(|partner| {
            let is_wrong =
                |&(a, b): &(Digit, Digit)| if it.says("smaller") { b < a } else { b > a };
            pairs()
                .filter(is_wrong)
                .all(|(a, b)| it.breaks(rule(), &[(it.cell("source"), a), (partner, b)]))
        }),
        "step-tie-index" => pairs().all(|(a, b)| {
            (a == it.digit("place")) == (b == it.digit("sought"))
                || it.breaks(rule(), &[(it.cell("pointer"), a), (it.cell("target"), b)])
        }),
        "step-index-points" | "step-index-found" => {
            let known = (it.cell("source"), it.digit("known"));
            position.grid()[known.0] == Some(known.1)
                && shape.digits().iter().all(|digit| {
                    it.breaks(rule(), &[known, (it.cell("cell"), digit)])
                        != (digit == it.digit("digit"))
                })
        }

        "step-nabner-sets" => {
            lists(it, solutions(it, rule()).into_iter().map(sorted)) && follows(it, it.area("rule"))
        }
        "step-same-difference" => {
            let gap = |line: &Vec<i32>| (line[0] - line[1]).abs();
            let source = it.cells("source");
            solutions(it, rule()).iter().all(|line| numbers(it.text("gaps")).contains(&gap(line)))
                && it.blanks(source).is_empty()
                && (source.is_empty()
                    || rule().steps().any(|step| source == step.into_iter().collect()))
                && follows(it, it.area("rule"))
        }
        "step-ten-runs" => {
            let at = rule().cells.iter().position(|&cell| cell == it.cell("targets"))?;
            let total = it.number("total");
            let run = |line: Vec<i32>| {
                let nth = |at: usize| line[..at].iter().sum::<i32>() / total;
                (0..line.len()).filter(|&other| nth(other) == nth(at)).map(|it| line[it]).collect()
            };
            ways(it).iter().all(|way| way.iter().sum::<i32>() == total)
                && (rule().is_loop() || lists(it, solutions(it, rule()).into_iter().map(run)))
                && follows(it, it.area("rule"))
        }
        "step-lockout-range" => {
            let takes_in = |a: i32, b: i32| {
                it.digits("digits")
                    .iter()
                    .all(|digit| (a.min(b)..=a.max(b)).contains(&value(digit)))
            };
            let ends = [rule().cells[0], *rule().cells.last()?];
            let is_true = match it.text("by") {
                "room" => {
                    solutions(it, rule()).iter().all(|line| takes_in(line[0], line[line.len() - 1]))
                }
                _ => fillings(it, &ends).iter().all(|ends| {
                    (ends[0] - ends[1]).abs() < it.number("gap") || takes_in(ends[0], ends[1])
                }),
            };
            is_true
                && it.cells("source") == CellSet::from_iter(ends)
                && it.each_removed(|(_, digit)| it.digits("digits").contains(digit))
        }
        "step-lockout-diamond" => {
            it.cells("source") | it.cells("targets")
                == CellSet::from_iter([rule().cells[0], *rule().cells.last()?])
                && follows(it, it.area("rule"))
        }

        "step-x-sum-length" => {
            let totals = it.digits("removed").iter().flat_map(|first| {
                let sets = (0..=shape.digits().0).map(DigitSet);
                sets.filter(move |set| set.contains(first) && set.len() == first.get().into())
                    .map(DigitSet::sum)
            });
            let (total, sum) = (it.number("total"), i32::from(rule().values[0]));
            let terms = it.terms("total");
            it.cell("targets") == rule().cells[0]
                && terms.len() as i32 == terms[0]
                && it.terms("removed").contains(&terms[0])
                && match it.says("at most") {
                    true => totals.max() == Some(total) && total < sum,
                    false => totals.min() == Some(total) && total > sum,
                }
        }
        "step-x-sum-cases" => follows(it, it.area("rule")),
        "step-x-sum-sets" => {
            let way = |line: &Vec<i32>| {
                [vec![line[0]], sorted(line[1..line[0] as usize].into())].concat()
            };
            let makes_sum = |way: &Vec<i32>| way.iter().sum::<i32>() == rule().values[0].into();
            let mut lines = fillings(it, &rule().cells);
            lines.retain(|line| makes_sum(&way(line)));
            ways(it).iter().all(makes_sum)
                && lists(it, lines.iter().map(way))
                && lack_removed(it, rule(), &lines)
        }
        "step-skyscraper-one" | "step-skyscraper-height" | "step-skyscraper-view" => {
            let seen = |line: &Vec<i32>| {
                (0..line.len()).filter(|&at| line[..at].iter().all(|it| *it < line[at])).count()
                    as i32
            };
            let (right, wrong): (Vec<_>, Vec<_>) = fillings(it, &rule().cells)
                .into_iter()
                .partition(|line| seen(line) == it.number("seen"));
            let is_told = |line: &Vec<i32>| {
                lack_removed(it, rule(), std::slice::from_ref(line))
                    || numbers(it.text("counts")).contains(&seen(line))
            };
            it.number("seen") == rule().values[0].into()
                && lack_removed(it, rule(), &right)
                && right
                    .iter()
                    .all(|line| line.iter().zip(it.number("most")..).all(|(it, most)| *it <= most))
                && (!it.id().ends_with("view") || wrong.iter().all(is_told))
        }

        "step-product-demand" => works_from(it, it.area("rule"), rule().number() as i32),
        "step-product-last"
        | "step-product-factors"
        | "step-product-ways"
        | "step-product-tried" => {
            let cells = it.blanks(rule().cell_set());
            let product = it.find("step-product-demand")?.number("rest");
            let makes_product = |way: &Vec<i32>| way.iter().product::<i32>() == product;
            let solved = cells.iter().filter_map(|cell| it.solution[cell]).map(value).collect();
            makes_product(&solved)
                && match it.id() {
                    "step-product-last" => cells == it.cells("cell"),
                    "step-product-factors" => {
                        it.each_removed(|(_, digit)| it.digits("digits").contains(digit))
                            && it.digits("digits").iter().all(|digit| product % value(digit) != 0)
                    }
                    _ => {
                        let all = fillings(it, &Vec::from(cells)).into_iter();
                        ways(it).iter().all(makes_product)
                            && lists(it, all.filter(makes_product).map(sorted))
                            && follows(it, rule().cell_set())
                    }
                }
        }
        _ => return None,
    })
}

fn sorted(mut values: Vec<i32>) -> Vec<i32> {
    values.sort_unstable();
    values
}

fn numbers(text: &str) -> Vec<i32> {
    text.split([' ', ',', '+', '×', '/']).filter_map(|word| word.parse().ok()).collect()
}

fn ways(it: &Reading) -> Vec<Vec<i32>> {
    it.text("ways").split(' ').map(numbers).filter(|way| !way.is_empty()).collect()
}

/// Whether the sentence lists all of these, if it lists any.
fn lists(it: &Reading, mut all: impl Iterator<Item = Vec<i32>>) -> bool {
    let ways = ways(it);
    ways.is_empty() || all.all(|way| ways.contains(&way))
}

/// Every way to fill the cells from their candidates, in their order.
fn fillings(it: &Reading, cells: &[Cell]) -> Vec<Vec<i32>> {
    let (all, set) = (RefCell::new(Vec::new()), CellSet::from_iter(cells.iter().copied()));
    it.can_fill(set, None, &|chosen| {
        let value = |cell: &Cell| Some(i32::from(chosen.iter().find(|it| it.0 == *cell)?.1.get()));
        if chosen.len() == set.len() {
            all.borrow_mut().push(cells.iter().filter_map(value).collect());
        }
        chosen.len() < set.len()
    });
    all.into_inner()
}

/// Those that keep the rule.
fn solutions(it: &Reading, rule: &Rule) -> Vec<Vec<i32>> {
    let mut lines = fillings(it, &rule.cells);
    lines.retain(|line| {
        let digits = line.iter().filter_map(|&value| Digit::new(value as u8));
        !it.breaks(rule, &Vec::from_iter(rule.cells.iter().copied().zip(digits)))
    });
    lines
}

/// Whether none of the lines has a candidate that the step removes.
fn lack_removed(it: &Reading, rule: &Rule, lines: &[Vec<i32>]) -> bool {
    it.each_removed(|(cell, digit)| {
        let at = rule.cells.iter().position(|&it| it == cell).unwrap();
        lines.iter().all(|line| line[at] != digit.get().into())
    })
}

/// Whether the rule and the candidates of these cells alone show what the step removes.
fn follows_from(it: &Reading, name: &str) -> bool {
    let rule = it.all_rules()[0].0;
    let keeps_rule = |chosen: &[Candidate]| !it.breaks(rule, chosen);
    it.each_removed(|gone| !it.can_fill(it.cells(name) | gone.0.into(), Some(gone), &keeps_rule))
}
