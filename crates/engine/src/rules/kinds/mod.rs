//! One file for each rule, or for each family of rules. A file says what the rule adds to the model,
//! whether a grid breaks it, what to draw, and for a generated variant how to propose its marks.

pub(super) mod arrow;
pub(super) mod between;
pub(super) mod chess;
pub(super) mod clone;
pub(crate) mod cycle;
pub(super) mod diagonal;
pub(super) mod disjoint_groups;
pub(super) mod double_arrow;
pub(super) mod even_odd;
pub(super) mod extra_region;
pub(super) mod extremes;
pub(super) mod given_candidates;
pub(crate) mod indexing;
pub(super) mod inequality;
pub(super) mod jigsaw;
pub(super) mod killer;
pub(super) mod kropki;
pub(super) mod little_killer;
pub(super) mod lockout;
pub(crate) mod nabner;
pub(super) mod no_boxes;
pub(super) mod non_consecutive;
pub(super) mod palindrome;
pub(super) mod product;
pub(super) mod quadruple;
pub(super) mod region_sum;
pub(super) mod renban;
pub(super) mod same_difference;
#[cfg(test)]
mod samples;
pub(crate) mod sandwich;
pub(super) mod skyscraper;
pub(super) mod ten_line;
pub(super) mod thermo;
pub(super) mod whispers;
pub(super) mod windoku;
pub(crate) mod x_sum;
pub(super) mod xv;
pub(super) mod zipper;

/// The imports that the rules share.
mod prelude {
    pub(in crate::rules) use crate::{
        Cell, CellSet, Digit, DigitSet, Shape, Size,
        rules::{
            CellSign, ClueSign, EdgeSign, Figure, Form, LineStyle, Options, Proposal, Relation,
            Rule, RuleKind, machine,
            proposal::Marks,
            rule::{Definition, unmarked_edges},
        },
    };

    /// The directions in which a clue for a row or a column can look.
    pub(in crate::rules) const STRAIGHT: [[isize; 2]; 4] = [[0, 1], [0, -1], [1, 0], [-1, 0]];

    /// The rule's value, if its picture has to show it.
    pub(in crate::rules) fn label(rule: &Rule, size: Size) -> Option<u16> {
        rule.value().filter(|_| rule.value() != rule.kind.usual_value(size))
    }

    pub(in crate::rules) fn line(rule: &Rule, size: Size, style: LineStyle) -> Vec<Figure> {
        vec![Figure::Line(rule.cells.to_vec(), style, label(rule, size))]
    }

    /// One step along a clue's row or column, in rows down and columns right.
    pub(in crate::rules) fn inwards(rule: &Rule, size: Size) -> [isize; 2] {
        size.shape().offset_between(rule.cells[0], rule.cells[1])
    }

    pub(in crate::rules) fn clue(rule: &Rule, size: Size, sign: ClueSign) -> Vec<Figure> {
        vec![Figure::Clue(rule.cells[0], inwards(rule, size), rule.values[0], sign)]
    }

    pub(in crate::rules) fn no_figure(_: &Rule, _: Size, _: usize) -> Vec<Figure> {
        Vec::new()
    }
}
