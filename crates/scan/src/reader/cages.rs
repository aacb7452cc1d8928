//! A killer's cages, from their outlines or their colours, and their sums.

use sparkdoku_engine::{Cell, CellSet};

use super::{
    best,
    network::{NO_SUM, SUM, WALL},
    partition::{Edge, Partition, sorted_edges},
    patch::View,
    straight::Straight,
};

/// A wall whose odds have a smaller logarithm than this gives way to what the sums show.
const CERTAIN: f32 = 6.0;

pub struct CageGuess {
    pub cells: CellSet,
    /// The cell that has the sum.
    pub label: Cell,
    /// The cost of each sum, after that of no sum, which means that the cells are no cage. The least is 0.
    pub costs: Vec<f32>,
    /// The cells beside walls that are unclear.
    pub doubtful: CellSet,
}

impl CageGuess {
    /// 0 for none.
    pub fn sum(&self) -> usize {
        best(0..self.costs.len(), |&sum| -self.costs[sum]).unwrap_or(0)
    }
}

/// A few edges are enough to tell, whichever way up the grid is.
pub fn has_outlines(straight: &Straight) -> bool {
    let odds = wall_odds(straight, straight.shape.edges().step_by(3));
    odds.iter().filter(|&&odds| odds > 2.0).count() >= 3
}

/// About how many cells have a sum in their top left corner.
pub fn count_sums(straight: &Straight) -> f32 {
    // What is not upright may still look like a sum, but like no one sum.
    let clearest =
        |costs: &Vec<f32>| costs[1..].iter().map(|cost| (-cost).exp()).fold(0.0, f32::max);
    sum_costs(straight).iter().map(clearest).filter(|&chance| chance > 0.8).sum()
}

/// Empty unless the grid is a killer.
pub fn read(straight: &Straight, has_outlines: bool) -> Vec<CageGuess> {
    let shape = straight.shape;
    let side = shape.size().side();
    let colour_changes =
        Vec::from_iter(shape.edges().map(|[a, b]| straight.paper(a).distance(straight.paper(b))));
    let has_colours = colour_changes.iter().filter(|&&change| change > 15.0).count() > 4 * side;
    if !has_outlines && !has_colours {
        return Vec::new();
    }
    let sums = sum_costs(straight);
    if has_outlines {
        let cages = cages(straight, wall_odds(straight, shape.edges()), &sums);
        let with_sums = cages.iter().filter(|cage| cage.sum() > 0).count();
        if with_sums >= 2 && 2 * with_sums >= cages.len() {
            return cages;
        }
    }
    // Notes in shaded cells look like sums, but do not add up to the board's total.
    let cages =
        cages(straight, colour_changes.iter().map(|change| (change - 10.0) / 2.0).collect(), &sums);
    let (total, wanted) =
        (cages.iter().map(CageGuess::sum).sum::<usize>(), side * side * (side + 1) / 2);
    if total.abs_diff(wanted) <= wanted / 10 { cages } else { Vec::new() }
}

/// The logarithm of the odds that each edge is a wall.
fn wall_odds(straight: &Straight, edges: impl Iterator<Item = [Cell; 2]>) -> Vec<f32> {
    let patch = |[first, second]: [Cell; 2]| {
        let is_across = second.index() == first.index() + 1;
        straight.patch(first, if is_across { View::RightEdge } else { View::BottomEdge })
    };
    WALL.costs(&Vec::from_iter(edges.map(patch)))
        .iter()
        .map(|heads| heads[0][0] - heads[0][1])
        .collect()
}

/// For each cell, the cost of no sum and of each sum.
fn sum_costs(straight: &Straight) -> Vec<Vec<f32>> {
    let side = straight.shape.size().side();
    let costs = |heads: &Vec<Vec<f32>>| {
        let sums = (1..=side * (side + 1) / 2).map(|sum| heads[0][sum / 10] + heads[1][sum % 10]);
        [heads[1][NO_SUM]].into_iter().chain(sums).collect()
    };
    SUM.costs(&straight.patches(View::Corner)).iter().map(costs).collect()
}

fn cages(straight: &Straight, wall_odds: Vec<f32>, sums: &[Vec<f32>]) -> Vec<CageGuess> {
    let (shape, side) = (straight.shape, straight.shape.size().side());
    let edges = sorted_edges(shape, wall_odds);
    // The sum is in the first cell, or in the first of the leftmost column.
    let label = |cells: CellSet| {
        let leftmost = cells.iter().min_by_key(|&cell| shape.position(cell).1);
        let (first, leftmost) = cells.first().zip(leftmost).expect("a part has cells");
        if sums[first.index()][0] < 0.7 && sums[leftmost.index()][0] > 0.7 {
            leftmost
        } else {
            first
        }
    };
    let has_sum = |cells: CellSet| sums[label(cells).index()][0] > 0.7;
    let partition =
        Partition::joined(shape, &edges, |edge, [a, b]| match (has_sum(a), has_sum(b)) {
            (true, true) => edge.weight < -CERTAIN / 2.0,
            _ => edge.weight < 0.0 || edge.weight < CERTAIN && a.len() + b.len() <= side,
        });
    let is_unclear =
        |edge: &&Edge| if partition.divides(edge) { edge.weight < 0.0 } else { edge.weight > 0.0 };
    let unclear: CellSet = edges.iter().filter(is_unclear).flat_map(|edge| edge.cells).collect();
    let guess = |cells: CellSet| {
        let (label, count) = (label(cells), cells.len());
        let possible = count * (count + 1) / 2..=(0..count).map(|it| side.saturating_sub(it)).sum();
        let mut costs = sums[label.index()].clone();
        for (sum, cost) in costs.iter_mut().enumerate().skip(1) {
            *cost += if count > side {
                f32::INFINITY
            } else if possible.contains(&sum) {
                0.0
            } else {
                CERTAIN
            };
        }
        let least = costs.iter().copied().fold(f32::MAX, f32::min);
        costs.iter_mut().for_each(|cost| *cost -= least);
        CageGuess { cells, label, costs, doubtful: unclear & cells }
    };
    partition.parts().map(guess).collect()
}
