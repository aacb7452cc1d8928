//! Words a step about a sum, with its arithmetic.

use super::{
    arithmetic::{addition, equation, number},
    open_sum::{OpenSum, Term},
    proof::{Ending, Origin, Proof, SumProof},
    roles::Mark,
    tools::bounds::{Bound, Clique},
    wording::Wording,
};
use crate::{
    Cell, CellSet, Digit, DigitSet, Shape,
    message::{Argument, Message},
};

const MOST_LISTED_WAYS: usize = 6;

fn join(items: impl IntoIterator<Item = Argument>, sign: &'static str) -> Argument {
    Argument::list(items, sign, sign)
}

fn add(items: impl IntoIterator<Item = Argument>) -> Argument {
    join(items, "step-list-add")
}

fn equal(sides: impl IntoIterator<Item = Argument>) -> Argument {
    sides.into_iter().reduce(equation).expect("an equation has a side")
}

fn times(weight: i32, item: Argument) -> Argument {
    if weight.abs() == 1 { item } else { join([number(weight), item], "step-list-times") }
}

/// One side of an equation, on which everything is added.
struct Side {
    terms: Vec<Term>,
    numbers: Vec<i32>,
}

impl Side {
    /// The left is that of sign 1. If it has all the blanks, the right has all the numbers.
    fn of(sum: &OpenSum, sign: i32) -> Self {
        let is_plain = sum.terms.iter().all(|term| term.weight > 0);
        let numbers =
            sum.numbers.iter().filter(|&it| !is_plain && it * sign < 0).map(|it| it.abs());
        let terms = sum.terms.iter().filter(|term| term.weight * sign > 0).copied();
        Self { terms: terms.collect(), numbers: numbers.collect() }
    }

    fn with(&self, items: impl IntoIterator<Item = Argument>) -> Argument {
        add(items.into_iter().chain(self.numbers.iter().map(|&it| number(it))))
    }

    fn text(&self, step: &Wording) -> Argument {
        self.with(self.terms.iter().map(|term| times(term.weight, step.cell(term.cell))))
    }

    /// Says how small or large the side can be, and returns that too.
    fn bound(
        &self,
        step: &Wording,
        message: Message,
        whole: &Bound,
        is_least: bool,
    ) -> (Message, i32) {
        let is_own = |clique: &&Clique| self.terms.iter().any(|it| clique.cells.contains(it.cell));
        let cliques = Vec::from_iter(whole.cliques.iter().filter(is_own));
        let total = cliques.iter().map(|it| it.weight.abs() * it.digits.sum()).sum::<i32>()
            + self.numbers.iter().sum::<i32>();
        let is_one_part = cliques.len() + self.numbers.len() == 1;
        let working = self.with(cliques.iter().map(|clique| {
            let digits = add(clique.digits.iter().map(|digit| number(digit.get().into())));
            let needs_brackets =
                clique.digits.len() > 1 && (!is_one_part || clique.weight.abs() > 1);
            let bracketed = || Message::new("step-list-brackets").with("items", digits.clone());
            times(
                clique.weight,
                if needs_brackets { Argument::Message(bracketed()) } else { digits.clone() },
            )
        }));
        let is_bare = is_one_part && self.terms.len() == 1 && self.terms[0].weight.abs() == 1;
        let has_peers = cliques.iter().any(|clique| clique.cells.len() > 1);
        let message = message
            .with("side", self.text(step))
            .with("bound", Argument::Literal(if is_least { "least" } else { "most" }))
            .with("peers", Argument::Literal(if has_peers { "some" } else { "none" }))
            .with("working", if is_bare { working } else { equal([working, number(total)]) });
        (message, total)
    }
}

fn written(step: &Wording, sum: &OpenSum) -> Argument {
    let [left, right] = [1, -1].map(|sign| Side::of(sum, sign));
    equal([
        left.text(step),
        if right.terms.is_empty() {
            addition(sum.numbers.iter().copied())
        } else {
            right.text(step)
        },
    ])
}

pub(super) fn explain(step: &Wording) -> Message {
    let Proof::Sum(proof) = step.proof() else { unreachable!() };
    let SumProof { sum, ending, .. } = proof;
    if let (Origin::Rule, Ending::LastCell, 1) = (proof.origin, ending, sum.terms[0].weight) {
        let message = step.placing("step-last-of-sum").with("rule", step.mark(step.marks[0]));
        let message = message.with("placed", step.placed_digits(sum.placed));
        return message.with("working", addition(sum.numbers.iter().copied()));
    }
    let mut sentences = origin(step, proof);
    match ending {
        Ending::LastCell => sentences.push(step.placing("step-sum-solved")),
        Ending::Bounds { sign } => sentences.extend(bounds(step, sum, *sign)),
        Ending::Combinations => sentences.push(combinations(step, sum)),
        Ending::Parity { open, pairs } => sentences.extend(parity(step, sum, *open, pairs)),
    }
    step.sentences(sentences)
}

/// The sentences that lead to the sum.
fn origin(step: &Wording, SumProof { origin, demands, sum, ending }: &SumProof) -> Vec<Message> {
    let demand = |mark, sum: &OpenSum| {
        Message::new("step-sum-demand")
            .with("placed", step.placed_digits(sum.placed))
            .with("rule", step.mark(mark))
            .with("equation", written(step, sum))
    };
    let mut sentences = Vec::from_iter(demands.iter().map(|(mark, sum)| demand(*mark, sum)));
    let dots = if let Ending::Parity { pairs, .. } = ending { pairs.len() } else { 0 };
    let result = match *origin {
        Origin::Rule => return vec![demand(step.marks[0], sum)],
        Origin::Added => Message::new("step-sums-added"),
        Origin::Shared(cells) => {
            Message::new("step-sums-shared").with("cells", step.all_cells(cells))
        }
        Origin::Houses => {
            let total = step.shape.size().house_sum() * step.houses.len() as i32;
            let houses =
                Message::new("step-sum-of-houses").with("houses", step.all_houses(&step.houses));
            sentences.insert(0, houses.with("total", number(total)));
            Message::new("step-sums-taken")
        }
        Origin::Ring => {
            sentences.insert(0, Message::new("step-ring"));
            Message::new("step-sums-taken")
        }
    };
    let rules = step.names(&step.marks[..step.marks.len() - dots]);
    sentences.push(result.with("rules", rules).with("equation", written(step, sum)));
    let named = demands.iter().fold(CellSet::default(), |all, (_, sum)| all | sum.placed);
    if !sum.placed.is_within(named) {
        let placed = step.placed_digits(sum.placed);
        sentences.push(Message::new("step-sum-placed").with("placed", placed));
    }
    sentences
}

fn bounds(step: &Wording, sum: &OpenSum, sign: i32) -> Vec<Message> {
    let whole = Bound::new(step.shape, &sum.terms, sign);
    let [low, high] = [sign, -sign].map(|sign| Side::of(sum, sign));
    let target = step.eliminations[0].0;
    if sum.is_alone(target) {
        let is_least = high.terms.iter().any(|term| term.cell == target);
        let other = if is_least { low } else { high };
        return vec![
            other.bound(step, step.removing_various("step-sum-limit"), &whole, is_least).0,
        ];
    }
    let mut sentences = Vec::new();
    let [least, most] = [(low, true), (high, false)].map(|(side, is_least)| {
        if side.terms.is_empty() {
            return sum.total();
        }
        let (sentence, total) = side.bound(step, Message::new("step-sum-bound"), &whole, is_least);
        sentences.push(sentence);
        total
    });
    let spare = step.removing_various("step-sum-spare").with("spare", number(most - least));
    sentences.push(spare.with("working", addition([most, -least])));
    sentences
}

fn combinations(step: &Wording, sum: &OpenSum) -> Message {
    let mut ways = Vec::new();
    extend_ways(step.shape, sum, &mut Vec::new(), &mut ways);
    ways.sort_unstable();
    let sides = [1, -1].map(|sign| Side::of(sum, sign));
    let listed = ways.iter().filter(|_| ways.len() <= MOST_LISTED_WAYS).map(|way| {
        let side = |(side, sign): (&Side, i32)| {
            let own = way.iter().filter(|(weight, _)| weight * sign > 0);
            side.with(own.map(|&(weight, digit)| times(weight, number(digit.get().into()))))
        };
        equal(sides.iter().zip([1, -1]).filter(|it| !it.0.terms.is_empty()).map(side))
    });
    step.removing_various("step-sum-combinations")
        .with("ways", Argument::list(listed, "step-list-or-comma", "step-list-or"))
}

/// Finds the ways to make the sum, each as its weights and digits in rising order.
fn extend_ways(
    shape: &Shape,
    sum: &OpenSum,
    chosen: &mut Vec<(i32, Digit)>,
    ways: &mut Vec<Vec<(i32, Digit)>>,
) {
    let Some(term) = sum.terms.get(chosen.len()) else {
        let total =
            chosen.iter().map(|(weight, digit)| weight * i32::from(digit.get())).sum::<i32>();
        if total == sum.total() {
            let mut way = chosen.clone();
            way.sort_unstable();
            ways.extend((!ways.contains(&way)).then_some(way));
        }
        return;
    };
    let seen =
        sum.terms.iter().zip(&*chosen).filter(|it| shape.peers(term.cell).contains(it.0.cell));
    for digit in (term.digits - DigitSet::from_iter(seen.map(|it| it.1.1))).iter() {
        if ways.len() <= MOST_LISTED_WAYS {
            chosen.push((term.weight, digit));
            extend_ways(shape, sum, chosen, ways);
            chosen.pop();
        }
    }
}

fn parity(step: &Wording, sum: &OpenSum, open: Cell, pairs: &[(Mark, CellSet)]) -> Vec<Message> {
    let name = |is_odd| Argument::Literal(if is_odd { "odd" } else { "even" });
    let known = sum
        .terms
        .iter()
        .filter(|it| it.cell != open && pairs.iter().all(|pair| !pair.1.contains(it.cell)));
    let mut sentences = Vec::new();
    for is_odd in [true, false] {
        let alike = known.clone().filter(|it| (it.weight * it.digits.least() % 2 != 0) == is_odd);
        let terms = Vec::from_iter(alike.map(|term| times(term.weight, step.cell(term.cell))));
        if !terms.is_empty() {
            let terms = Argument::list(terms, "step-list-comma", "step-list-and");
            sentences.push(
                Message::new("step-parity-known").with("terms", terms).with("parity", name(is_odd)),
            );
        }
    }
    sentences.extend(pairs.iter().map(|&(mark, cells)| {
        Message::new("step-parity-pair")
            .with("rule", step.mark(mark))
            .with("cells", step.all_cells(cells))
    }));
    let ending = step.removing_various("step-parity").with("open", step.cell(open));
    sentences.push(ending.with("parity", name(step.removed_digits().least() % 2 == 0)));
    sentences
}
