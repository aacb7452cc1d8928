//! What the messages of `sum-steps.ftl` claim.

use std::collections::BTreeSet;

use super::{
    bounds,
    linear::Linear,
    reading::{Candidate, Reading},
    supposition::Supposition,
};
use crate::{Cell, CellSet, Digit, Division, Rule, RuleKind, Size, rules::Relation};

/// `None` for a message of another file.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, shape) = (it.position, it.shape());
    let stated = || Linear::equation(it, it.text("equation"));
    let sum = || Linear::equation(it, last_equation(it));
    let is_odd = || it.text("parity") == "odd";
    Some(match it.id() {
        "step-sum-demand" => is_sum_of_rule(it, &stated()?),
        "step-last-of-sum" => {
            it.number("working") == it.digit("digit").get().into()
                && is_sum_of_rule(it, &Linear::new([(it.cell("cell"), 1)], it.number("working")))
        }
        "step-sum-of-houses" => {
            it.number("total") == it.houses("houses").len() as i32 * shape.digits().sum()
        }
        "step-ring" => {
            let digits = |cells: [CellSet; 4]| {
                let mut digits = Vec::from_iter(union(cells).iter().map(|cell| it.solution[cell]));
                digits.sort_unstable();
                digits
            };
            let [ring, squares] = ring_and_squares(it);
            (shape.size(), shape.division()) == (Size::Nine, Division::Boxes)
                && digits(ring) == digits(squares)
        }
        "step-sums-taken" => {
            let cells = |cells: CellSet| Linear::new(cells.iter().map(|cell| (cell, 1)), 0);
            let whole = match it.find("step-sum-of-houses") {
                Some(said) => {
                    let total = Linear::new([], said.number("total"));
                    let houses = said.houses("houses").into_iter();
                    houses.fold(total, |all, house| all.plus(&cells(house), 1))
                }
                None => {
                    let [ring, squares] = ring_and_squares(&it.find("step-ring")?).map(union);
                    cells(ring).plus(&cells(squares), -1)
                }
            };
            combine(&stated()?, &[vec![with_named_digits(it, &whole)], parts(it)?].concat())
        }
        "step-sums-added" => combine(&stated()?, &parts(it)?),
        "step-sums-shared" => {
            let (parts, stated) = (parts(it)?, stated()?);
            let is_shared = |cell| {
                parts.iter().all(|part| part.weights.contains_key(&cell))
                    && !stated.weights.contains_key(&cell)
            };
            parts.len() == 2 && it.cells("cells").iter().all(is_shared) && combine(&stated, &parts)
        }
        "step-sum-placed" => !it.cells("placed").is_empty(),

        "step-sum-solved" => {
            let digit = |cell| (cell == it.cell("cell")).then(|| it.digit("digit"));
            sum()?.given(digit) == Linear::default()
        }
        "step-sum-bound" | "step-sum-limit" | "step-sum-spare" => {
            bounds::claim(it, last_equation(it)).unwrap_or(false)
        }
        "step-sum-combinations" => {
            let (sum, equation) = (sum()?, last_equation(it));
            let cells = Vec::from_iter(sum.weights.keys().copied());
            let makes_sum = |way: &[Candidate]| {
                let terms = way.iter().map(|(cell, it)| sum.weights[cell] * i64::from(it.get()));
                way.len() < cells.len() || terms.sum::<i64>() + sum.number == 0
            };
            let ways = Supposition::none(it).ways(&cells, &[], &makes_sum);
            let listed = it.text("ways").replace(" or ", ", ");
            let listed = listed.split(", ").map(|way| written(it, way, &[]));
            let sides = equation.split(" = ").filter(|side| side.contains('r'));
            let sides = Vec::from_iter(sides).join(" = ");
            let all = ways.iter().map(|way| written(it, &sides, way));
            it.each_removed(|gone| {
                cells.contains(&gone.0) && ways.iter().all(|way| !way.contains(&gone))
            }) && (it.text("ways").is_empty()
                || BTreeSet::from_iter(listed) == BTreeSet::from_iter(all))
        }
        "step-parity-known" => known_terms(it)?.weights.iter().all(|(&cell, weight)| {
            let mut values = position.digits(cell).iter().map(|it| weight * i64::from(it.get()));
            values.all(|value| (value % 2 == 1) == is_odd())
        }),
        "step-parity-pair" => {
            let [a, b] = Vec::from(it.cells("cells")).try_into().ok()?;
            let (rules, digits) = (it.rules("rule"), shape.digits().iter());
            let pairs = digits.clone().flat_map(|x| digits.clone().map(move |y| (x, y)));
            let mut alike = pairs.filter(|(x, y)| x.get() % 2 == y.get() % 2);
            alike.all(|(x, y)| rules.iter().any(|(rule, _)| it.breaks(rule, &[(a, x), (b, y)])))
        }
        "step-parity" => {
            let (mut rest, open) = (sum()?, it.cell("open"));
            let mut take = |cell| rest.weights.remove(&cell).map(i64::abs);
            let (mut odd_terms, mut is_told) = (0, take(open).is_some_and(|it| it % 2 == 1));
            for said in it.earlier() {
                if said.id() == "step-parity-known" {
                    for (cell, weight) in known_terms(&said)?.weights {
                        is_told &= take(cell) == Some(weight);
                        odd_terms += i64::from(said.text("parity") == "odd");
                    }
                } else if said.id() == "step-parity-pair" {
                    is_told &= said.cells("cells").iter().all(|it| take(it).unwrap_or(0) % 2 == 1);
                    odd_terms += 1;
                }
            }
            is_told
                && rest.weights.is_empty()
                && ((rest.number + odd_terms) % 2 != 0) == is_odd()
                && it.each_removed(|(cell, digit)| {
                    cell == open && (digit.get() % 2 == 1) != is_odd()
                })
        }
        "step-ring-count" => {
            let (digit, [mut from, mut to]) = (it.digit("sought"), ring_and_squares(it));
            if it.text("placed") != "ring" {
                (from, to) = (to, from);
            }
            let holders = position.placed_in(union(from)).filter(|&placed| placed == digit);
            let open = to.map(|part| it.places(part, digit));
            let can_hold = |&at: &usize| !open[at].is_empty() || it.placed(to[at]).contains(digit);
            let count = it.number("count") as usize;
            holders.count() == count
                && (0..4).filter(can_hold).count() == count
                && it.each_removed(|(cell, removed)| {
                    let is_seen =
                        |&places: &CellSet| !places.is_empty() && it.all_see(places, cell.into());
                    removed == digit && (union(from).contains(cell) || open.iter().any(is_seen))
                })
        }
        _ => return None,
    })
}

/// The sum that the reason arrives at.
fn last_equation<'a>(it: &Reading<'a>) -> &'a str {
    it.each().rfind(|said| said.has("equation")).unwrap().text("equation")
}

fn sums_of(it: &Reading, rule: &Rule) -> Vec<Linear> {
    let (list, model) = (it.position.rules().list(), it.position.rules().model().unwrap());
    let whole = |total| Linear::new(rule.cells.iter().map(|&cell| (cell, 1)), total);
    if let (RuleKind::Cage, Some(total)) = (rule.kind, rule.value()) {
        return vec![whole(total.into())];
    }
    let lines = model.sums.iter().filter(|sum| list[sum.rule] == *rule);
    let pairs = model.pairs.iter().filter_map(|pair| match pair.relation {
        Relation::Sum(total) if list[pair.rule] == *rule => Some(whole(total.into())),
        _ => None,
    });
    lines.map(|sum| Linear::new(sum.terms.iter().copied(), sum.total)).chain(pairs).collect()
}

/// Whether `$rule` gives the equation, with the digits of `$placed` and no others.
fn is_sum_of_rule(it: &Reading, equation: &Linear) -> bool {
    let placed = it.cells("placed");
    let digit = |cell| it.position.grid()[cell].filter(|_| placed.contains(cell));
    it.rules("rule").iter().flat_map(|(rule, _)| sums_of(it, rule)).any(|sum| {
        placed.iter().all(|cell| sum.weights.contains_key(&cell)) && sum.given(digit).says(equation)
    })
}

/// A placed digit counts only if the reason names it.
fn with_named_digits(it: &Reading, sum: &Linear) -> Linear {
    let named = it.each().filter(|said| said.id() == "step-placed-digit");
    let named = CellSet::from_iter(named.map(|said| said.cell("cell")));
    sum.given(|cell| it.position.grid()[cell].filter(|_| named.contains(cell)))
}

/// The sums of `$rules`: those that an earlier sentence gives, and those that a name gives.
fn parts(it: &Reading) -> Option<Vec<Linear>> {
    let (rules, mut parts) = (it.rules("rules"), Vec::new());
    for said in it.earlier().filter(|said| said.id() == "step-sum-demand") {
        let is_listed = said.rules("rule").iter().any(|rule| rules.contains(rule));
        parts.push(Linear::equation(it, said.text("equation")).filter(|_| is_listed)?);
    }
    for (rule, _) in rules {
        if [RuleKind::Cage, RuleKind::LittleKiller].contains(&rule.kind) {
            parts.extend(sums_of(it, rule).iter().map(|sum| with_named_digits(it, sum)));
        }
    }
    Some(parts)
}

/// Whether adding or subtracting each of the parts gives the equation.
fn combine(equation: &Linear, parts: &[Linear]) -> bool {
    let Some((first, rest)) = parts.split_first() else { return *equation == Linear::default() };
    equation.weights.keys().all(|cell| parts.iter().any(|part| part.weights.contains_key(cell)))
        && [1, -1].into_iter().any(|sign| combine(&equation.plus(first, sign), rest))
}

/// The terms of each side, in no order, with these digits for their cells.
fn written(it: &Reading, equation: &str, way: &[Candidate]) -> Vec<Vec<String>> {
    let factor = |word: &str| {
        let digit = way.iter().find(|own| Some(own.0) == it.cell_named(word)).map(|own| own.1);
        digit.map(Digit::get).map_or(word.to_string(), |value| value.to_string())
    };
    let side = |side: &str| {
        let terms = side.split(" + ").map(|term| Vec::from_iter(term.split('×').map(factor)));
        let mut terms = Vec::from_iter(terms.map(|factors| factors.join("×")));
        terms.sort_unstable();
        terms
    };
    equation.split(" = ").map(side).collect()
}

fn known_terms(it: &Reading) -> Option<Linear> {
    Linear::read(it, &it.text("terms").replace(", ", " + ").replace(" and ", " + "))
}

fn union(parts: [CellSet; 4]) -> CellSet {
    parts.into_iter().flat_map(CellSet::iter).collect()
}

/// The ring's sides, with its corners in the top and the bottom, and the four squares.
fn ring_and_squares(it: &Reading) -> [[CellSet; 4]; 2] {
    let part = |is_in: &dyn Fn(i32, i32) -> bool| {
        let has = |&cell: &Cell| {
            let (row, column) = it.shape().position(cell);
            is_in(row as i32 - 4, column as i32 - 4)
        };
        it.shape().cells().filter(has).collect()
    };
    let across = |row| part(&|down, right| down == row && right.abs() <= 2);
    let upright = |column| part(&|down, right| right == column && down.abs() < 2);
    let square = |(y, x): (i32, i32)| part(&|down, right| down * y > 2 && right * x > 2);
    [
        [across(-2), across(2), upright(-2), upright(2)],
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(square),
    ]
}
