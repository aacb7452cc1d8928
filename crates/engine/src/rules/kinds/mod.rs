//! One file for each rule, or for each family of rules. A file says what the rule adds to the model,
//! whether a grid breaks it, what to draw, and for a generated variant how to propose its marks.

pub(super) mod arrow;
pub(crate) mod between;
pub(super) mod chess;
pub(super) mod clone;
pub(super) mod diagonal;
pub(super) mod disjoint_groups;
pub(super) mod even_odd;
pub(super) mod extra_region;
pub(super) mod extremes;
pub(super) mod given_candidates;
pub(super) mod jigsaw;
pub(super) mod killer;
pub(super) mod kropki;
pub(super) mod little_killer;
pub(super) mod no_boxes;
pub(super) mod non_consecutive;
pub(super) mod palindrome;
pub(crate) mod quadruple;
pub(super) mod region_sum;
pub(super) mod renban;
#[cfg(test)]
mod samples;
pub(super) mod sandwich;
pub(super) mod thermo;
pub(super) mod whispers;
pub(super) mod windoku;
pub(super) mod xv;

/// The imports that the rules share.
mod prelude {
    pub(in crate::rules) use crate::{
        Cell, CellSet, Digit, DigitSet, Shape, Size,
        rules::{
            CellSign, EdgeSign, Figure, Form, LineStyle, Options, Proposal, Relation, Rule,
            RuleKind,
            proposal::Fit,
            rule::{Definition, unmarked_edges},
        },
    };

    /// The rule's value, if its picture has to show it.
    pub(in crate::rules) fn label(rule: &Rule, size: Size) -> Option<u16> {
        rule.value().filter(|_| rule.value() != rule.kind.usual_value(size))
    }

    pub(in crate::rules) fn line(rule: &Rule, size: Size, style: LineStyle) -> Vec<Figure> {
        vec![Figure::Line(rule.cells.to_vec(), style, label(rule, size))]
    }

    pub(in crate::rules) fn no_figure(_: &Rule, _: Size, _: usize) -> Vec<Figure> {
        Vec::new()
    }
}
