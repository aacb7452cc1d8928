//! What the messages of `variant-steps.ftl` claim.

use super::{
    arithmetic::{can_make, go_together, last_sum, works_from},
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
    // A proof may use cells of its marks that drop out on the way.
    let used = || match step.deduction.proof {
        Some(_) => step.cells() | step.rule_cells(),
        None => step.cells(),
    };
    Some(match it.id() {
        "step-nudge-rule" => it.area("rule").is_empty() || it.area("rule").overlaps(used()),
        "step-nudge-rule-at-cell" => used().contains(it.cell("cell")),

        "step-seen-by-rules" => it.rules("rules").into_iter().all(|rule| {
            let houses =
                it.each().filter(|said| said.has("house") && step.deduction.proof.is_some());
            houses
                .fold(used() | changed(it), |all, said| all | said.area("house"))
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
        "step-partner" | "step-partner-sum" | "step-partner-digits" => {
            let (source, digits) = (it.cell("source"), it.digits("digits"));
            let goes_with = |&digit: &Digit| {
                (step.cells() - source.into()).iter().any(|partner| {
                    digits.iter().any(|own| go_together(it, (source, own), (partner, digit)))
                })
            };
            let allowed = DigitSet::from_iter(shape.digits().iter().filter(goes_with));
            position.options(source) == digits
                && follows(it, step.cells())
                && (!it.has("allowed") || (allowed - it.digits("allowed")).is_empty())
                && (!it.has("sum")
                    || it.terms("sum").contains(&digits.least())
                        && it.terms("sum").contains(&it.find("step-tie")?.number("value"))
                        && [allowed.least(), allowed.greatest()].contains(&it.number("sum")))
        }
        "step-partner-lacks" => {
            let (source, lacked) = (it.cell("source"), it.digits("lacked"));
            let others = (shape.digits() - lacked).iter();
            (position.options(source) & lacked).is_empty()
                && it.each_removed(|gone| {
                    !others.clone().any(|own| go_together(it, (source, own), gone))
                })
        }
        "step-partner-none" => {
            let source = it.cell("source");
            it.digits("lonely") == step.eliminations().map(|gone| gone.1).collect()
                && it.each_removed(|gone| {
                    !shape.digits().iter().any(|own| go_together(it, (source, own), gone))
                })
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
            position.options(source) == it.digits("digits")
                && (it.digits("digits") - own).is_empty()
                && it.number("gap") == it.rules("rule")[0].0.values[0].into()
                && line.iter().all(|&cell| half(cell).contains(it.solution[cell].unwrap()))
                && it.each_removed(|(cell, digit)| !half(cell).contains(digit))
        }
        "step-thermometer" => {
            let line = &it.rules("rule")[0].0.cells;
            let options = Vec::from_iter(line.iter().map(|&cell| position.options(cell)));
            let (lows, highs) = (it.terms("lows"), it.terms("highs"));
            let is_tight = (0..line.len()).all(|at| {
                let below = at.checked_sub(1).map_or(0, |before| lows[before]);
                let above = highs.get(at + 1).copied().unwrap_or(side + 1);
                let left = options[at] & DigitSet::between(below + 1, above - 1);
                (left.least(), left.greatest()) == (lows[at], highs[at])
            });
            is_kind(RuleKind::Thermometer)
                && is_tight
                && it.each_removed(|(cell, digit)| {
                    let at = line.iter().position(|&it| it == cell).unwrap();
                    !(lows[at]..=highs[at]).contains(&digit.get().into())
                })
        }
        "step-last-place" => {
            let (cell, digit) = (it.cell("cell"), it.digit("digit"));
            let places = it.places(it.area("house"), digit).iter();
            let left = places.filter(|&it| !step.eliminations().any(|gone| gone == (it, digit)));
            left.eq([cell])
        }
        "step-between-line" => {
            let [a, b] = ["first", "last"].map(|name| total(it, it.cells(name)));
            let line = solved(it, it.area("rule") - it.cells("first") - it.cells("last"));
            is_kind(RuleKind::Between)
                && position.options(it.cell("first")) == it.digits("first-digits")
                && position.options(it.cell("last")) == it.digits("last-digits")
                && (it.number("low")..=it.number("below")).contains(&a.min(b))
                && (it.number("above")..=it.number("high")).contains(&a.max(b))
                && it.number("low") < line.least()
                && line.greatest() < it.number("high")
                && follows(it, it.area("rule"))
        }
        "step-quadruple" | "step-quadruple-full" => {
            let (rule, cells) = it.rules("rule")[0];
            let is_counted = |digit: Digit| {
                let value = digit.get();
                let wanted = rule.values.iter().filter(|&&it| it == value.into()).count();
                let placed = position.placed_in(cells).filter(|&it| it == digit).count();
                let said = it.terms("digits").into_iter().filter(|&it| it == value.into());
                said.count() == wanted.saturating_sub(placed)
            };
            is_kind(RuleKind::Quadruple)
                && (!it.id().ends_with("full")
                    || it.terms("digits").len() == it.blanks(cells).len())
                && shape.digits().iter().all(is_counted)
                && follows(it, cells)
        }
        "step-quadruple-places" => it
            .digits("digits")
            .iter()
            .all(|digit| it.places(step.rule_cells(), digit) == it.cells("places")),
        "step-rule-check" | "step-sandwich-cases" => follows(it, step.rule_cells()),
        "step-sandwich-length" => {
            let (rule, _) = it.rules("rule")[0];
            let (inner, sets) = (sandwich(it), it.sets("sets"));
            is_kind(RuleKind::Sandwich)
                && it.digits("ends") == shape.digits() - DigitSet::between(2, side - 1)
                && it.terms("lengths").contains(&(inner.len() as i32))
                && it.terms("lengths").last() == Some(&it.number("longest"))
                && (sets.is_empty() || sets.contains(&solved(it, inner)))
                && sets.iter().all(|set| set.sum() == rule.values[0].into())
        }
        "step-sandwich-ends" => {
            let (line, ends) = (step.rule_cells(), it.digits("ends"));
            let holds_end = |&cell: &Cell| ends.contains(it.solution[cell].unwrap());
            let is_true_pair = |pair: Reading| {
                pair.id() == "step-list-pair"
                    && pair.cells("items") | pair.cells("next")
                        == line.iter().filter(holds_end).collect()
            };
            it.cells("placed") == line - it.blanks(line)
                && it.each().any(is_true_pair)
                && follows(it, line)
        }
        "step-sandwich-filling" => {
            let (inner, sets) = (sandwich(it), it.sets("sets"));
            works_from(it, inner, it.rules("rule")[0].0.values[0].into())
                && (sets.is_empty() || sets.contains(&solved(it, it.blanks(inner))))
                && sets.iter().all(|set| set.sum() == it.number("rest"))
                && follows(it, it.area("rule"))
        }

        "step-cage-demand" => {
            let (rule, cells) = it.rules("rule")[0];
            is_kind(RuleKind::Cage)
                && works_from(it, cells, rule.values[0].into())
                && total(it, it.blanks(cells)) == it.number("rest")
        }
        "step-renban-demand" => {
            let cells = it.area("rule");
            is_kind(RuleKind::Renban)
                && cells.len() == it.number("length") as usize
                && it.cells("placed") == cells - it.blanks(cells)
        }
        "step-cage-options" | "step-renban-options" => {
            let (cells, sets) = (it.blanks(cage(it)), it.sets("sets"));
            let makes_total =
                |set: &DigitSet| it.id() == "step-renban-options" || set.sum() == total(it, cells);
            (sets.is_empty() || sets.contains(&solved(it, cells))) && sets.iter().all(makes_total)
        }
        "step-cage-combinations" => {
            let sets = options(it).sets("sets");
            it.each_removed(|(_, digit)| sets.iter().all(|set| !set.contains(digit)))
                && follows(it, cage(it))
        }
        "step-cage-tried" => follows(it, cage(it)),
        "step-cage-needs-digit" => {
            let (cage, digit) = (cage(it), it.digit("digit"));
            !it.can_fill(cage, None, &|chosen| {
                keeps_rules(it, chosen) && chosen.iter().all(|it| it.1 != digit)
            }) && it.places(cage, digit) == it.cells("places")
                && it.all_see(it.cells("places"), it.cells("targets"))
        }
        "step-digit-confined-to-cage" => {
            it.fits_only(it.area("house"), it.digit("digit"), it.cells("places"))
                && it.cells("places").is_within(cage(it))
                && options(it).sets("sets").iter().all(|set| set.contains(it.digit("digit")))
        }
        "step-blocked-cell" => {
            position.options(it.cell("victims")) == it.digits("digits")
                && it.all_see(it.cells("victims"), it.blanks(cage(it)))
        }
        "step-blocked-cage" => {
            let (victims, theirs) = (it.blanks(it.area("rule")), it.sets("theirs"));
            it.all_see(victims, it.blanks(cage(it)))
                && (theirs.is_empty() || theirs.contains(&solved(it, victims)))
        }
        "step-blocked-combination" => {
            it.sets("blocked").into_iter().all(|set| match it.find("step-blocked-cage") {
                Some(other) => {
                    other.sets("theirs").into_iter().all(|their| !(their & set).is_empty())
                }
                None => (it.find("step-blocked-cell").unwrap().digits("digits") - set).is_empty(),
            })
        }

        "step-rule-of-45" => {
            let cages = counted_cages(it);
            let sums = Vec::from_iter(cages.iter().map(|&cells| total(it, cells)));
            let covered = CellSet::from_iter(cages.iter().flat_map(|cells| cells.iter()));
            total(it, it.area("houses")) == it.number("sum")
                && (sums.is_empty() || sums == it.terms("known"))
                && total(it, covered) == it.number("known")
                && (it.text("naming") == "named" || covered == step.rule_cells())
        }
        "step-rule-of-45-placed" => {
            let totals = it.find("step-rule-of-45")?;
            let area = totals.area("houses");
            let covered =
                CellSet::from_iter(counted_cages(&totals).into_iter().flat_map(CellSet::iter));
            let (cells, name) = match it.text("side") {
                "houses" => (area - covered, "sum"),
                _ => (covered - area, "known"),
            };
            it.cells("placed") == cells - it.blanks(cells)
                && it.number("total") == totals.number(name)
        }
        "step-rule-of-45-rest" | "step-rule-of-45-gap" => {
            let totals = it.find("step-rule-of-45")?;
            let (area, [plus, minus]) =
                (totals.area("houses"), ["cells", "minus"].map(|name| it.cells(name)));
            let [inside, outside] =
                if it.text("side") == "inside" { [plus, minus] } else { [minus, plus] };
            let placed = it.each().filter(|said| said.id() == "step-rule-of-45-placed");
            let mut named = Vec::from_iter(placed.flat_map(|said| said.terms("placed")));
            named.extend(
                ["sum", "known"].map(|name| totals.number(name)).into_iter().filter(|&it| it > 0),
            );
            let mut used = it.terms("rest");
            named.sort_unstable();
            used.sort_unstable();
            inside.is_within(area)
                && !outside.overlaps(area)
                && it.blanks(plus | minus) == plus | minus
                && total(it, plus) - total(it, minus) == it.number("rest")
                && named == used
        }
        "step-split-cage" => {
            let (cage, before) = (it.blanks(cage(it)), it.find("step-rule-of-45-rest")?);
            let mut totals = [before.number("rest"), it.find("step-cage-demand")?.number("rest")];
            totals.sort_by_key(|&total| -total);
            let before = before.cells("cells");
            it.cells("cells") == (cage | before) - (cage & before)
                && it.terms("rest") == totals
                && total(it, it.cells("cells")) == it.number("rest")
        }
        "step-rule-of-45-places" => last_sum(it).plus | last_sum(it).minus == it.cells("cell"),
        "step-rule-of-45-removes" => it.each_removed(|gone| !can_make(it, last_sum(it), gone)),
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
            it.digit("placed") == digit
                && it.cells("placed").is_within(from)
                && it.places(step.cells() - from, digit) == it.cells("cell")
        }
        "step-leftovers-hold" | "step-leftovers-lack" => {
            let (from, said) = (it.cells("from"), it.digits("digits"));
            let lacked = if it.id().ends_with("hold") { shape.digits() - said } else { said };
            from.iter().all(|cell| (position.options(cell) & lacked).is_empty())
                && it.each_removed(|(cell, digit)| !from.contains(cell) && lacked.contains(digit))
        }
        _ => return None,
    })
}

fn solved(it: &Reading, cells: CellSet) -> DigitSet {
    cells.iter().filter_map(|cell| it.solution[cell]).collect()
}

fn total(it: &Reading, cells: CellSet) -> i32 {
    cells.iter().filter_map(|cell| it.solution[cell]).map(Digit::get).map(i32::from).sum()
}

/// The cells of the cage or the renban that the reason is about.
fn cage(it: &Reading) -> CellSet {
    let is_demand =
        |part: &Reading| ["step-cage-demand", "step-renban-demand"].contains(&part.id());
    it.each().find(is_demand).unwrap().area("rule")
}

/// The tinted cages that a `step-rule-of-45` adds up, in its order.
fn counted_cages(it: &Reading) -> Vec<CellSet> {
    let tinted = it.step.deduction.marks_used().take(it.number("cages-count") as usize);
    let cages =
        Vec::from_iter(tinted.map(|mark| &it.position.rules().list()[usize::from(mark.rule)]));
    assert_eq!(CellSet::from_iter(cages.iter().map(|cage| cage.cells[0])), it.cells("cages"));
    cages.into_iter().map(|cage| cage.cell_set()).collect()
}

/// The cells between the ends of the step's sandwich, in the solution.
fn sandwich(it: &Reading) -> CellSet {
    let is_end = |cell: &Cell| it.digits("ends").contains(it.solution[*cell].unwrap());
    let line = it.step.rule_cells().iter();
    line.skip_while(|cell| !is_end(cell)).skip(1).take_while(|cell| !is_end(cell)).collect()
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
