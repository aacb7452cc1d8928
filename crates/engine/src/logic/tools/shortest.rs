//! How short a useful chain from each node can be. It follows 64 starts at once, one in each bit, so that
//! only the few that lead somewhere are walked.

use smallvec::{SmallVec, smallvec};

use super::graph::{Graph, NODES};
use crate::board::ones;

/// For each start, a number of links below which no chain of up to `longest` rules anything out.
pub(in crate::logic) fn from_each_start(
    graph: &Graph,
    is_loop: bool,
    longest: usize,
) -> SmallVec<[Option<u16>; NODES]> {
    let count = graph.nodes.len();
    let mut shortest: SmallVec<[Option<u16>; NODES]> = smallvec![None; count];
    let mut lower = |start: usize, length: u16| {
        shortest[start] = Some(shortest[start].map_or(length, |it: u16| it.min(length)));
    };
    // Each word is a set of the starts that are being followed.
    let mut words = SmallVec::<[u64; 5 * NODES + 729]>::new();
    for first in (0..count).step_by(64) {
        words.clear();
        words.resize(5 * count + graph.candidates(), 0);
        let (useful, rest) = words.split_at_mut(count);
        let (newly_false, rest) = rest.split_at_mut(count);
        let (newly_true, rest) = rest.split_at_mut(count);
        let (made_false, rest) = rest.split_at_mut(count);
        let (made_true, by_candidate) = rest.split_at_mut(count);
        find_useful_ends(graph, first, is_loop, by_candidate, useful);
        let mut open = useful.iter().fold(0, |all, starts| all | starts);
        ones(open).for_each(|bit| newly_false[first + bit] = 1 << bit);
        for length in (1..=longest).step_by(2) {
            for from in (0..count).step_by(64) {
                for node in news(newly_false, made_false, from, open) {
                    let starts = std::mem::take(&mut newly_false[node]);
                    let strong = graph.strong[node].iter();
                    strong.for_each(|&next| newly_true[usize::from(next)] |= starts);
                }
            }
            let (mut any, mut ended) = (0, 0);
            for from in (0..count).step_by(64) {
                for node in news(newly_true, made_true, from, open) {
                    let starts = std::mem::take(&mut newly_true[node]);
                    (any, ended) = (any | starts, ended | starts & useful[node]);
                    let weak = graph.weak.of(node).iter();
                    weak.for_each(|&next| newly_false[usize::from(next)] |= starts);
                }
            }
            if is_loop && ended != 0 {
                // A loop may be walked from any of its nodes, and not only from its useful link.
                let reached = (0..count).filter(|&node| made_false[node] & ended != 0);
                reached.for_each(|node| lower(node, length as u16));
            } else if length > 1 {
                ones(ended).for_each(|bit| lower(first + bit, length as u16));
                open &= !ended;
            }
            if any & open == 0 {
                break;
            }
        }
    }
    shortest
}

/// Of the 64 nodes from `first`, those that an open start has reached for the first time. Only those starts
/// stay in `newly`.
fn news(
    newly: &mut [u64],
    made: &mut [u64],
    first: usize,
    open: u64,
) -> impl Iterator<Item = usize> + use<> {
    let mut nodes = 0;
    for (bit, (newly, made)) in
        newly[first..].iter_mut().zip(&mut made[first..]).take(64).enumerate()
    {
        *newly &= !*made & open;
        *made |= *newly;
        nodes |= u64::from(*newly != 0) << bit;
    }
    ones(nodes).map(move |bit| first + bit)
}

/// For each node, those of the 64 starts from `first` that rule out a candidate in common with it.
fn find_useful_ends(
    graph: &Graph,
    first: usize,
    is_loop: bool,
    by_candidate: &mut [u64],
    ends: &mut [u64],
) {
    for (bit, start) in graph.starts().skip(first).take(64).enumerate() {
        graph.ruled_out.of(start).iter().for_each(|&it| by_candidate[usize::from(it)] |= 1 << bit);
    }
    let in_common = |node| {
        graph.ruled_out.of(node).iter().fold(0, |all, &it| all | by_candidate[usize::from(it)])
    };
    let closing = |node| {
        let bits = graph.weak.of(node).iter().map(|&start| usize::from(start).wrapping_sub(first));
        bits.fold(0, |all, bit| all | u64::from(bit < 64) << (bit % 64))
    };
    // A chain back to its own start places it, whatever that rules out.
    let itself = |node: usize| u64::from(node / 64 == first / 64) << (node % 64);
    let useful = |node| match is_loop {
        true => in_common(node) & closing(node),
        false => in_common(node) | itself(node),
    };
    graph.starts().zip(ends).for_each(|(node, starts)| *starts = useful(node));
}
