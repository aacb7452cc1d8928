//! What each cell holds, and which way up the grid is.

use std::iter;

use super::{
    best, cages,
    network::{DIGIT, TURNED},
    patch::View,
    relative,
    straight::Straight,
};

/// What the network makes of a cell. A cost is minus the logarithm of a probability.
#[derive(Clone)]
pub struct CellGuess {
    /// Of each digit that the board has, after that of no digit. The least is 0.
    pub costs: Vec<f32>,
    /// The logarithm of the odds that the digit is an entry, as one written by hand is.
    pub entry_odds: f32,
}

impl CellGuess {
    /// 0 for none.
    pub fn digit(&self) -> usize {
        best(0..self.costs.len(), |&digit| -self.costs[digit]).unwrap_or(0)
    }

    /// Takes this much off the cost of no digit.
    pub fn favour_empty(&mut self, cost: f32) {
        self.costs[0] -= cost;
        self.costs = relative(&self.costs);
    }
}

/// Turns the grid so that its digits and sums look most upright, and reads its cells. `None` if it has
/// digits that are too large for it, as a part of a 9×9 has.
pub fn read_upright(straight: Straight, has_cages: bool) -> Option<(Straight, Vec<CellGuess>)> {
    let side = straight.shape.size().side();
    let mut tried = Vec::new();
    for straight in iter::successors(Some(straight), |it| Some(it.turned())).take(4) {
        let answers = DIGIT.costs(&straight.patches(View::Cell));
        let chance = |heads: &Vec<Vec<f32>>, class: usize| (-heads[0][class]).exp();
        let turned: f32 = answers.iter().map(|heads| chance(heads, TURNED)).sum();
        let filled: f32 = answers.iter().map(|heads| 1.0 - chance(heads, 0)).sum();
        let upright = filled - turned + if has_cages { cages::count_sums(&straight) } else { 0.0 };
        tried.push((upright - turned, straight, answers));
        // Upside down, about half of all digits still look like digits.
        if upright >= 12.0 && turned < 0.1 * upright {
            break;
        }
    }
    let (_, straight, answers) = best(tried, |it| it.0).expect("one way was tried");
    let is_too_large =
        |heads: &&Vec<Vec<f32>>| heads[0][side + 1..TURNED].iter().any(|&it| it < 0.05);
    let too_large = answers.iter().filter(is_too_large).count();
    let guess = |heads: Vec<Vec<f32>>| CellGuess {
        costs: relative(&heads[0][..=side]),
        entry_odds: heads[1][0] - heads[1][1],
    };
    (too_large < 2).then(|| (straight, answers.into_iter().map(guess).collect()))
}
