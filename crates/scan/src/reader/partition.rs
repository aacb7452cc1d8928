//! Cells joined into regions or cages, across their weakest edges first.

use sparkdoku_engine::{Cell, CellSet, Shape};

/// The side between two cells, and how much it looks like a wall.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cells: [Cell; 2],
    pub weight: f32,
}

/// Every edge of the board, lightest first.
pub fn sorted_edges(shape: &Shape, weights: impl IntoIterator<Item = f32>) -> Vec<Edge> {
    let mut edges =
        Vec::from_iter(shape.edges().zip(weights).map(|(cells, weight)| Edge { cells, weight }));
    edges.sort_by(|a, b| a.weight.total_cmp(&b.weight));
    edges
}

/// The part that each cell is in.
#[derive(PartialEq)]
pub struct Partition(pub Vec<CellSet>);

impl Partition {
    /// `should_join` is asked about each edge that lies between two parts.
    pub fn joined(
        shape: &Shape,
        edges: &[Edge],
        mut should_join: impl FnMut(&Edge, [CellSet; 2]) -> bool,
    ) -> Self {
        let mut parts = Vec::from_iter(shape.cells().map(CellSet::from));
        for edge in edges {
            let [a, b] = edge.cells.map(|cell| parts[cell.index()]);
            if a != b && should_join(edge, [a, b]) {
                (a | b).iter().for_each(|cell| parts[cell.index()] = a | b);
            }
        }
        Self(parts)
    }

    /// In the order of their first cells.
    pub fn parts(&self) -> impl Iterator<Item = CellSet> {
        let starts_here =
            |(at, part): &(usize, &CellSet)| part.first().is_some_and(|it| it.index() == *at);
        self.0.iter().enumerate().filter(starts_here).map(|(_, &part)| part)
    }

    pub fn divides(&self, edge: &Edge) -> bool {
        self.0[edge.cells[0].index()] != self.0[edge.cells[1].index()]
    }
}
