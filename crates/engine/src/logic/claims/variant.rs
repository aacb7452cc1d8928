//! What the messages of `variant-steps.ftl` claim.

use super::{
    classic::changed,
    reading::{Candidate, Named, Reading},
};
use crate::{Cell, CellSet, Digit, DigitSet, rules::RuleKind};

/// `None` for a message of another file.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, step, shape) = (it.position, it.step, it.shape());
    let side = shape.size().side() as i32;
    let is_kind = |kind| it.rules("rule").iter().all(|(rule, _)| rule.kind == kind);
    let shaded =
        || crate::windoku_windows(shape.size()).flat_map(CellSet::iter).collect::<CellSet>();
    Some(match it.id() {
        "step-nudge-rule" => it.area("rule").is_empty() || it.area("rule").overlaps(step.cells()),
        "step-nudge-rule-at-cell" => step.cells().contains(it.cell("cell")),

        "step-seen-by-rules" => it.rules("rules").into_iter().all(|rule| {
            (step.cells() | changed(it))
                .pairs()
                .any(|(a, b)| it.keeps_apart(rule, a, b) && !it.share_house(a, b))
        }),
        "step-hidden-window" => {
            let (lines, windows) = (it.area("lines"), crate::windoku_windows(shape.size()));
            let is_told = |&(rule, cells): &Named| {
                rule.kind != RuleKind::Windoku || cells.is_within(shaded() | lines)
            };
            windows.filter(|window| window.is_within(lines)).count() + 1 == it.houses("lines").len()
                && solved(it, lines - shaded()) == shape.digits()
                && it.all_rules().iter().all(is_told)
        }
        "step-hidden-windows" => position.rules().has(RuleKind::Windoku),
        "step-common-peer" => {
            let (places, targets) = (it.cells("places"), it.cells("targets"));
            let shares = |a| targets.iter().all(|b| it.share_house(a, b));
            it.fits_only(it.area("house"), it.digit("digit"), places)
                && if it.says("shares") {
                    places.iter().all(shares)
                } else {
                    it.all_see(places, targets)
                }
                && !(shape.is_jigsaw() && it.says("box"))
        }
        "step-link-variant" => it.cells("from").iter().all(|from| {
            let (from, digit) = ((from, it.digit("from-digit")), it.digit("to-digit"));
            it.cells("to").iter().all(|to| {
                it.rules("rule").into_iter().any(|rule| excludes(it, rule, from, (to, digit)))
            })
        }),

        "step-tie" => it.cells("partners").iter().all(|partner| {
            let (source, value) = (it.cell("source"), it.number("value"));
            let holds = |a: i32, b: i32| match it.text("relation") {
                "equal" => a == b,
                "greater" => b > a,
                "smaller" => b < a,
                "apart" => (a - b).abs() >= value,
                "ratio" => a * value == b || b * value == a,
                "sum" => a + b == value,
                "difference" => (a - b).abs() == value,
                "not-difference" => (a - b).abs() != value,
                "not-ratio" => a * value != b && b * value != a,
                "not-sum" => a + b != value,
                other => panic!("{other}"),
            };
            let mut pairs =
                shape.digits().iter().flat_map(|a| shape.digits().iter().map(move |b| (a, b)));
            let rules = it.rules("rule");
            pairs.all(|(a, b)| {
                holds(a.get().into(), b.get().into())
                    || rules.iter().any(|(rule, _)| it.breaks(rule, &[(source, a), (partner, b)]))
            })
        }),
        "step-partner" => {
            position.options(it.cell("source")) == it.digits("digits") && follows(it, step.cells())
        }
        "step-partner-chain" => {
            it.any_see(it.cells("ends"), it.cells("ends")) && follows(it, step.cells())
        }
        "step-no-place-left" => {
            let (digit, places, rules) = (it.digit("digit"), it.cells("places"), it.rules("rule"));
            it.fits_only(it.area("house"), digit, places)
                && it.each_removed(|gone| {
                    places.iter().all(|place| {
                        place == gone.0
                            || rules.iter().any(|&rule| excludes(it, rule, gone, (place, digit)))
                    })
                })
        }
        "step-high-and-low" => {
            let low = DigitSet::between(1, it.number("low"));
            let high = DigitSet::between(it.number("high"), side);
            let (line, source) = (&it.rules("rule")[0].0.cells, it.cell("source"));
            let [own, other] = if it.text("half") == "low" { [low, high] } else { [high, low] };
            let is_even = |cell| line.iter().position(|&it| it == cell).unwrap() % 2 == 0;
            let half = |cell| if is_even(cell) == is_even(source) { own } else { other };
            (position.options(source) - own).is_empty()
                && line.iter().all(|&cell| half(cell).contains(it.solution[cell].unwrap()))
                && it.each_removed(|(cell, digit)| !half(cell).contains(digit))
        }
        "step-thermometer-up" | "step-thermometer-down" => {
            let line = &it.rules("rule")[0].0.cells;
            is_kind(RuleKind::Thermometer)
                && it.each_removed(|gone| {
                    let at = line.iter().position(|&cell| cell == gone.0).unwrap();
                    let part = if it.id().ends_with("up") { &line[..=at] } else { &line[at..] };
                    let value = |chosen: &[Candidate], cell| {
                        chosen.iter().find(|it| it.0 == cell).map(|it| it.1)
                    };
                    !it.can_fill(part.iter().copied().collect(), Some(gone), &|chosen| {
                        part.iter().filter_map(|&cell| value(chosen, cell)).is_sorted()
                    })
                })
        }
        "step-between-line" => is_kind(RuleKind::Between) && follows(it, it.area("rule")),
        "step-quadruple" => is_kind(RuleKind::Quadruple) && follows(it, it.area("rule")),
        "step-rule-check" => follows(it, it.area("rule")),
        "step-sandwich-ends" | "step-sandwich-filling" | "step-sandwich-cases" => {
            let ends = shape.digits() - DigitSet::between(2, side - 1);
            is_kind(RuleKind::Sandwich) && it.digits("ends") == ends && follows(it, it.area("rule"))
        }

        "step-balance" => {
            let [plus, minus] = ["plus", "minus"].map(|name| it.cells(name));
            it.blanks(plus | minus) == plus | minus
                && total(it, plus) - total(it, minus) == it.number("total")
        }
        "step-sum-demand" => terms(&it.find("step-balance")?).is_within(it.area("rule")),
        "step-sum-demand-of-pill" => {
            is_kind(RuleKind::Arrow) && it.rules("rule")[0].0.value() > Some(1)
        }
        "step-last-of-sum" => it.blanks(it.area("rule")) == it.cells("cell"),
        "step-last-of-two-parts" => {
            (is_kind(RuleKind::RegionSum) || is_kind(RuleKind::Zipper))
                && it.blanks(step.cells()) == it.cells("cell")
                && step.cells().is_within(it.area("rule"))
        }
        "step-sum-bounds" => {
            let weight = |cell| {
                it.find("step-balance")
                    .map(|sum| if sum.cells("plus").contains(cell) { 1 } else { -1 })
            };
            let small = it
                .cells("small")
                .iter()
                .map(|cell| Some(weight(cell)? * position.digits(cell).least()));
            let large = it
                .cells("large")
                .iter()
                .map(|cell| Some(weight(cell)? * position.digits(cell).greatest()));
            let extreme = small.chain(large).sum::<Option<i32>>().zip(it.find("step-balance"));
            extreme.is_none_or(|(extreme, sum)| {
                (sum.number("total") - extreme).abs() == it.number("spare")
            }) && follows(it, step.cells())
        }
        "step-sum-combinations" => follows(it, step.cells()),

        "step-cage-options" | "step-renban-options" => {
            let (cells, sets) = (it.cells("cells"), it.sets("sets"));
            let makes_total = |set: &DigitSet| {
                it.id() == "step-renban-options" || set.sum() == it.number("total")
            };
            let is_listed = sets.is_empty() || sets.contains(&solved(it, cells));
            it.blanks(it.area("rule")) == cells
                && is_listed
                && makes_total(&solved(it, cells))
                && sets.iter().all(makes_total)
        }
        "step-cage-combinations" => follows(it, it.blanks(step.cells()) | options(it).area("rule")),
        "step-cage-needs-digit" => {
            let (cage, digit) = (it.area("rule"), it.digit("digit"));
            !it.can_fill(cage, None, &|chosen| {
                keeps_rules(it, chosen) && chosen.iter().all(|it| it.1 != digit)
            }) && it.all_see(it.places(cage, digit), it.cells("targets"))
        }
        "step-digit-confined-to-cage" => {
            let places = it.places(it.area("house"), it.digit("digit"));
            !places.is_empty()
                && places.is_within(it.area("rule"))
                && options(it).sets("sets").iter().all(|set| set.contains(it.digit("digit")))
        }
        "step-blocked-combination" => it.all_see(it.cells("victims"), it.blanks(it.area("rule"))),

        "step-rule-of-45" => {
            let (area, balance) = (it.area("houses"), it.find("step-balance")?);
            let cells = terms(&balance);
            total(it, area) == it.number("sum")
                && match it.text("side") {
                    "inside" => {
                        cells.is_within(area) && total(it, area - cells) == it.number("known")
                    }
                    "outside" => {
                        !cells.overlaps(area) && total(it, area | cells) == it.number("known")
                    }
                    _ => cells.overlaps(area) && !cells.is_within(area),
                }
        }
        "step-split-cage" => {
            let (cage, before) = (it.blanks(it.area("rule")), terms(&it.find("step-balance")?));
            terms(&last_balance(it)) == (cage | before) - (cage & before)
        }
        "step-rule-of-45-places" => terms(&last_balance(it)) == it.cells("cell"),
        "step-rule-of-45-removes" => {
            let balance = last_balance(it);
            let (cells, plus, wanted) =
                (terms(&balance), balance.cells("plus"), balance.number("total"));
            let signed = |&(cell, digit): &Candidate| {
                i32::from(digit.get()) * if plus.contains(cell) { 1 } else { -1 }
            };
            it.each_removed(|gone| {
                !it.can_fill(cells, Some(gone), &|chosen| {
                    chosen.len() < cells.len() || chosen.iter().map(signed).sum::<i32>() == wanted
                })
            })
        }
        "step-leftovers" => {
            let (lines, inside, outside) =
                (it.area("lines"), it.cells("inside"), it.cells("outside"));
            let regions = (lines - inside) | outside;
            let is_whole = |cell: Cell| {
                shape.cells().all(|other| {
                    shape.region_of(other) != shape.region_of(cell) || regions.contains(other)
                })
            };
            inside.is_within(lines)
                && !outside.overlaps(lines)
                && inside.len() == outside.len()
                && regions.iter().all(is_whole)
        }
        "step-leftovers-places" => {
            let (from, digit) = (it.cells("from"), it.digit("digit"));
            it.placed(from).contains(digit)
                && it.places(step.cells() - from, digit) == it.cells("cell")
        }
        "step-leftovers-removes" => it.each_removed(|(cell, digit)| {
            !it.cells("from").contains(cell)
                && it.cells("from").iter().all(|from| !position.options(from).contains(digit))
        }),
        _ => return None,
    })
}

fn solved(it: &Reading, cells: CellSet) -> DigitSet {
    cells.iter().filter_map(|cell| it.solution[cell]).collect()
}

fn total(it: &Reading, cells: CellSet) -> i32 {
    cells.iter().filter_map(|cell| it.solution[cell]).map(Digit::get).map(i32::from).sum()
}

fn terms(balance: &Reading) -> CellSet {
    balance.cells("plus") | balance.cells("minus")
}

fn last_balance<'a>(it: &Reading<'a>) -> Reading<'a> {
    it.each().rfind(|part| part.id() == "step-balance").unwrap()
}

fn options<'a>(it: &Reading<'a>) -> Reading<'a> {
    it.each().find(|part| part.id().ends_with("-options")).unwrap()
}

fn keeps_rules(it: &Reading, chosen: &[Candidate]) -> bool {
    it.all_rules().iter().all(|(rule, _)| !it.breaks(rule, chosen))
}

/// Whether the named rules and the candidates of these cells are enough to show what the step removes.
pub(super) fn follows(it: &Reading, cells: CellSet) -> bool {
    let rules = it.all_rules();
    let keeps_rules = |chosen: &[Candidate]| rules.iter().all(|(rule, _)| !it.breaks(rule, chosen));
    it.each_removed(|gone| !it.can_fill(cells, Some(gone), &keeps_rules))
}

/// Whether the rule keeps the two candidates from both being true.
fn excludes(it: &Reading, named: Named, a: Candidate, b: Candidate) -> bool {
    let (rule, cells) = named;
    let is_cage = [RuleKind::Cage, RuleKind::Renban].contains(&rule.kind)
        && cells.contains(a.0)
        && cells.contains(b.0);
    let agrees = |chosen: &[Candidate]| {
        !it.breaks(rule, chosen) && chosen.iter().all(|&own| own.0 != b.0 || own == b)
    };
    a.1 == b.1 && it.keeps_apart(named, a.0, b.0)
        || it.breaks(rule, &[a, b])
            && (cells.len() <= 1 || cells.contains(a.0) && cells.contains(b.0))
        || is_cage && !it.can_fill(cells, Some(a), &agrees)
}
