//! Boxes or a jigsaw's regions, from the thickness of lines or the colours of cells.

use glam::{UVec2, uvec2};
use sparkdoku_engine::{Cell, CellSet, Rule, Shape, tall_boxes};

use super::{
    best,
    partition::{Edge, Partition, sorted_edges},
    quantile,
    straight::{CELL, Straight},
};

/// One way to divide the board.
pub struct Layout {
    /// `None` for the usual boxes.
    pub rule: Option<Rule>,
    /// The cells beside lines that look otherwise.
    pub doubtful: CellSet,
}

/// The likeliest first, and then the boxes if it is not certain.
pub fn read(straight: &Straight) -> Vec<Layout> {
    let (shape, size) = (straight.shape, straight.shape.size());
    let by_line = sorted_edges(shape, shape.edges().map(|cells| thickness(straight, cells)));
    let colour_change = |[a, b]: [Cell; 2]| straight.paper(a).distance(straight.paper(b));
    let by_colour = sorted_edges(shape, shape.edges().map(colour_change));
    let same_box =
        |edge: &Edge, _| shape.region_of(edge.cells[0]) == shape.region_of(edge.cells[1]);
    let boxes = Partition::joined(shape, &by_line, same_box);
    let boxes_fit = fit(&boxes, &by_line).max(fit(&boxes, &by_colour));

    let found = [&by_line, &by_colour]
        .into_iter()
        .filter_map(|edges| Some((regions(shape, edges)?, edges)));
    let found = best(found, |(regions, edges)| fit(regions, edges));
    let mut layouts = Vec::new();
    if let Some((regions, edges)) =
        found.filter(|(it, edges)| fit(it, edges) > boxes_fit.max(0.88) + 0.02)
    {
        layouts.push(Layout {
            rule: Rule::jigsaw(size, &regions.0),
            doubtful: misfits(&regions, edges),
        });
        if fit(&regions, edges) > 0.98 {
            return layouts;
        }
    }
    layouts.push(Layout { rule: None, doubtful: CellSet::default() });
    if boxes_fit < 0.9 {
        layouts.extend(
            tall_boxes(size).map(|rule| Layout { rule: Some(rule), doubtful: CellSet::default() }),
        );
    }
    layouts
}

/// How much of the paper's light the line takes, added up across it.
fn thickness(straight: &Straight, [first, second]: [Cell; 2]) -> f32 {
    const REACH: u32 = CELL / 6;
    let across = (straight.origin(second) - straight.origin(first)) / CELL;
    let (along, start) = (uvec2(across.y, across.x), straight.origin(second) - across * REACH);
    let light = |pixel: UVec2| {
        let shade = f32::from(straight.grey[(pixel.x, pixel.y)].0[0]);
        10.0 + if straight.has_light_lines { 255.0 - shade } else { shade }
    };
    // The median leaves out digits and notes.
    let light_at = |step| {
        let spots = (CELL / 6..CELL - CELL / 6).step_by(2);
        quantile(spots.map(|spot| light(start + across * step + along * spot)), 0.6)
    };
    let profile = Vec::from_iter((0..2 * REACH).map(light_at));
    let (before, after) = profile.split_at(REACH as usize);
    let paper = |half: &[f32]| half.iter().copied().fold(0.0, f32::max);
    let paper = paper(before).min(paper(after));
    profile.iter().map(|light| (1.0 - light / paper).max(0.0)).sum()
}

/// Parts with as many cells as a row. If joining gives none, it is tried without one of its last edges.
fn regions(shape: &Shape, edges: &[Edge]) -> Option<Partition> {
    let side = shape.size().side();
    let without = |left_out: Option<[Cell; 2]>| {
        let mut used = Vec::new();
        let partition = Partition::joined(shape, edges, |edge, [a, b]| {
            let is_joined = a.len() + b.len() <= side && Some(edge.cells) != left_out;
            used.extend(is_joined.then_some(edge.cells));
            is_joined
        });
        (Some(partition).filter(|it| it.parts().count() == side), used)
    };
    let (whole, used) = without(None);
    whole.or_else(|| {
        let others = used.into_iter().rev().take(3 * side).filter_map(|edge| without(Some(edge)).0);
        best(others, |partition| fit(partition, edges))
    })
}

/// The chance that a wall is heavier than an edge within a part.
fn fit(partition: &Partition, edges: &[Edge]) -> f32 {
    let (walls, inner): (Vec<Edge>, Vec<Edge>) =
        edges.iter().partition(|edge| partition.divides(edge));
    let lighter = |wall: &Edge| inner.partition_point(|edge| edge.weight < wall.weight);
    walls.iter().map(lighter).sum::<usize>() as f32 / (walls.len() * inner.len()) as f32
}

/// The cells beside an edge that is nearer to the usual weight of the other kind than to that of its own.
fn misfits(partition: &Partition, edges: &[Edge]) -> CellSet {
    let usual = |is_wall| {
        quantile(
            edges.iter().filter(|it| partition.divides(it) == is_wall).map(|it| it.weight),
            0.5,
        )
    };
    let (inner, wall) = (usual(false), usual(true));
    let is_misfit = |edge: &&Edge| {
        let share = (edge.weight - inner) / (wall - inner);
        if partition.divides(edge) { share < 0.25 } else { share > 0.75 }
    };
    edges.iter().filter(is_misfit).flat_map(|edge| edge.cells).collect()
}
