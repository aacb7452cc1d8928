//! Reads the arithmetic in a sentence, such as `r1c1 + 2×(1 + 3) = 15 − 4`.

use std::{collections::BTreeMap, iter::Peekable, str::SplitWhitespace};

use super::reading::Reading;
use crate::{Cell, Digit};

/// Cells, each times a weight, and a number. As an equation it says that they add up to 0.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Linear {
    pub weights: BTreeMap<Cell, i64>,
    pub number: i64,
}

type Tokens<'a> = Peekable<SplitWhitespace<'a>>;

impl Linear {
    /// The equation that the terms add up to the total.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let weights = terms.into_iter().map(|(cell, weight)| (cell, weight.into())).collect();
        Self { weights, number: (-total).into() }
    }

    /// One side of an equation. `None` if it is no arithmetic, or a division leaves a remainder.
    pub fn read(it: &Reading, text: &str) -> Option<Self> {
        let signs = ["(", ")", "×"].into_iter();
        let text = signs.fold(text.to_string(), |text, it| text.replace(it, &format!(" {it} ")));
        let mut tokens = text.split_whitespace().peekable();
        Self::sum(it, &mut tokens).filter(|_| tokens.next().is_none())
    }

    /// The first side, less the last.
    pub fn equation(it: &Reading, text: &str) -> Option<Self> {
        let mut sides = text.split(" = ").map(|side| Self::read(it, side));
        Some(sides.next()??.plus(&sides.last()??, -1))
    }

    fn sum(it: &Reading, tokens: &mut Tokens) -> Option<Self> {
        let mut sum = Self::product(it, tokens)?;
        while let Some(sign) = tokens.next_if(|token| ["+", "−"].contains(token)) {
            sum = sum.plus(&Self::product(it, tokens)?, if sign == "+" { 1 } else { -1 });
        }
        Some(sum)
    }

    fn product(it: &Reading, tokens: &mut Tokens) -> Option<Self> {
        let mut product = Self::factor(it, tokens)?;
        while let Some(sign) = tokens.next_if(|token| ["×", "÷"].contains(token)) {
            let next = Self::factor(it, tokens).filter(|_| product.weights.is_empty())?;
            match sign {
                "×" => product = Self::default().plus(&next, product.number),
                _ if product.number % next.number == 0 => product.number /= next.number,
                _ => return None,
            }
        }
        Some(product)
    }

    fn factor(it: &Reading, tokens: &mut Tokens) -> Option<Self> {
        match tokens.next()? {
            "(" => Self::sum(it, tokens).filter(|_| tokens.next() == Some(")")),
            word => match it.cell_named(word) {
                Some(cell) => Some(Self::new([(cell, 1)], 0)),
                None => Some(Self { number: word.parse().ok()?, ..Self::default() }),
            },
        }
    }

    pub fn plus(&self, other: &Self, times: i64) -> Self {
        let mut sum = Self { number: self.number + times * other.number, ..self.clone() };
        for (&cell, weight) in &other.weights {
            *sum.weights.entry(cell).or_default() += times * weight;
        }
        sum.weights.retain(|_, weight| *weight != 0);
        sum
    }

    /// With numbers in place of the cells that have one.
    pub fn given(&self, value: impl Fn(Cell) -> Option<Digit>) -> Self {
        let mut rest = self.clone();
        rest.weights.retain(|&cell, weight| {
            value(cell).inspect(|it| rest.number += *weight * i64::from(it.get())).is_none()
        });
        rest
    }

    /// Whether the two equations are the same, perhaps with their sides swapped.
    pub fn says(&self, other: &Self) -> bool {
        [1, -1].into_iter().any(|sign| self.plus(other, sign) == Self::default())
    }
}
