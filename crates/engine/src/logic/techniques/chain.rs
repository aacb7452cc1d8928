//! A chain of candidates, joined by strong and weak links in turn and strong at both ends, proves
//! that one of its ends is true. Whatever either end would rule out is false.
//!
//! ```text
//! A═══B───C═══D      If A is false then B is true, so C is false, so D is true.
//! ```
//!
//! An X-Chain keeps to one digit, and an XY-Chain's strong links are within cells. A grouped chain
//! may take a digit's places where a box and a line cross as one node. If the ends rule each other
//! out, the chain is a loop, and one end of every weak link is true.

use super::prelude::*;
use crate::logic::tools::{
    graph::{Graph, Links},
    shortest,
};

pub(in crate::logic) fn find_x(position: &Candidates, found: &mut Found) -> Flow {
    if found.scope.digits.is_empty() {
        return GO_ON;
    }
    let mut graph = Graph::new(position);
    graph.link(Links::OneDigit(found.scope.digits), false);
    find(&graph, |_| true, false, found)
}

/// An X-Chain of at most `N` strong links, which is how the rating's scale counts them.
pub(in crate::logic) fn find_strong_links<const N: usize, const GROUPED: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    if found.scope.digits.is_empty() {
        return GO_ON;
    }
    let mut graph = Graph::new(position);
    graph.link(Links::OneDigit(found.scope.digits), GROUPED);
    found.max_size = 2 * N - 1;
    find(&graph, |_| true, false, found)?;
    found.max_size = 2 * N;
    find(&graph, |[first, last]| graph.exclude_each_other(first, last), true, found)
}

pub(in crate::logic) fn find_xy(position: &Candidates, found: &mut Found) -> Flow {
    let mut graph = Graph::new(position);
    graph.link(Links::BivalueCells, false);
    find(&graph, |[first, last]| first.digit == last.digit, false, found)
}

pub(in crate::logic) fn find_xy_loop(position: &Candidates, found: &mut Found) -> Flow {
    let mut graph = Graph::new(position);
    graph.link(Links::BivalueCells, false);
    find(
        &graph,
        |[first, last]| first.digit == last.digit && graph.exclude_each_other(first, last),
        true,
        found,
    )
}

pub(in crate::logic) fn find_open<const GROUPED: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let mut graph = Graph::new(position);
    graph.link(Links::Any, GROUPED);
    find(&graph, |[first, last]| !graph.exclude_each_other(first, last), false, found)
}

pub(in crate::logic) fn find_loop<const GROUPED: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let mut graph = Graph::new(position);
    graph.link(Links::Any, GROUPED);
    find(&graph, |[first, last]| graph.exclude_each_other(first, last), true, found)
}

fn find(
    graph: &Graph,
    accepts: impl Fn([Node; 2]) -> bool,
    is_loop: bool,
    found: &mut Found,
) -> Flow {
    let shortest = shortest::from_each_start(graph, is_loop, found.max_size);
    if shortest.iter().all(Option::is_none) {
        return GO_ON;
    }
    let mut walk = graph.walk();
    for (start, shortest) in shortest.iter().enumerate() {
        let Some(shortest) = shortest.map(usize::from).filter(|&it| it <= found.max_size) else {
            continue;
        };
        walk.begin(start);
        while let Some((ends, length)) = walk.next_end(found.max_size) {
            if length < shortest.max(3) || !accepts(ends) {
                continue;
            }
            let is_useful = |ends| graph.eliminated_by(ends).next().is_some();
            let has_useful_link =
                || walk.path()[1..].chunks_exact(2).any(|it| is_useful([it[0], it[1]]));
            if !(is_useful(ends) || is_loop && has_useful_link()) {
                continue;
            }
            let mut links = ChainLink::alternating(walk.path());
            if is_loop {
                links.push(ChainLink::new(ends[1], ends[0], false));
            }
            let weak = links
                .iter()
                .filter(|link| is_loop && !link.strong)
                .map(|link| [link.start(), link.end()]);
            let eliminated: SmallVec<[_; 32]> =
                weak.chain([ends]).flat_map(|ends| graph.eliminated_by(ends)).collect();
            let mut step = Deduction::of_links(links);
            match ends[0].cells.first() {
                Some(cell) if ends[0] == ends[1] && ends[0].cells.len() == 1 => {
                    step.placement = Some((cell, ends[0].digit))
                }
                _ => {
                    step = eliminated.into_iter().fold(step, |step, (cells, digits)| {
                        step.removing(graph.position, digits, cells)
                    })
                }
            }
            found.offer(step)?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let last = step.links[step.links.len() - 1];
    let (from, to) = (step.links[0].start(), last.end());
    if !last.strong {
        step.removing_various("step-loop").with("from", step.all_cells(from.cells))
    } else if step.placement.is_some() {
        step.placing("step-chain-to-own-cell")
    } else if from == to {
        step.removing("step-chain-to-own-group")
            .with("group", step.all_cells(from.cells))
            .with("digit", step.digit(from.digit))
    } else {
        step.with_ends(step.removing_various("step-chain"), from, to)
    }
}
