//! The three convolutional networks. `cargo xtask train` makes their weights.
//!
//! A layer unfolds its input into one row for each window, and multiplies that by a matrix.

use std::sync::OnceLock;

use half::f16;
use ndarray::Array2;
use safetensors::SafeTensors;

use super::patch::{self, Patch};

/// The first head is the digit, with 0 for none and [`TURNED`] for one that is not upright. The second is 1 for handwriting.
pub static DIGIT: Network = Network::new(
    "digit",
    &[(5, 2, 24), (3, 2, 40), (3, 1, 48), (3, 2, 64), (3, 1, 64), (4, 4, 96)],
    &[11, 2],
    include_bytes!("../../weights/digit.safetensors"),
);
/// The class of a digit that is on its side or upside down.
pub const TURNED: usize = 10;

/// The heads are the tens and the units of a cage's sum. The units are [`NO_SUM`] if the corner has none.
pub static SUM: Network = Network::new(
    "sum",
    &[(5, 2, 16), (3, 2, 32), (3, 1, 32), (3, 2, 48), (3, 1, 48), (4, 4, 64)],
    &[5, 11],
    include_bytes!("../../weights/sum.safetensors"),
);
/// The class of a corner without a sum.
pub const NO_SUM: usize = 10;

/// The one head is 1 if a cage's outline runs along the edge.
pub static WALL: Network = Network::new(
    "wall",
    &[(5, 2, 12), (3, 2, 16), (3, 2, 24), (4, 4, 24)],
    &[2],
    include_bytes!("../../weights/wall.safetensors"),
);

/// A classifier of patches.
pub struct Network {
    /// The name of its file of weights.
    pub name: &'static str,
    /// The window, the stride and the output channels of each layer but the last.
    hidden: &'static [(usize, usize, usize)],
    /// How many classes each of its answers has.
    pub heads: &'static [usize],
    file: &'static [u8],
    matrices: OnceLock<Vec<Array2<f32>>>,
}

/// A convolution, on values that are stored by patch, row, column and channel.
#[derive(Clone, Copy)]
pub struct Layer {
    side: usize,
    channels: usize,
    window: usize,
    stride: usize,
    /// Whether negative inputs count as 0, which holds after the first layer.
    pub is_rectified: bool,
    /// The columns of its matrix.
    pub outputs: usize,
}

impl Layer {
    /// The rows of its matrix. The last is the bias.
    pub fn inputs(self) -> usize {
        self.window * self.window * self.channels + 1
    }

    /// Calls `visit` with the place in the input, the place in the unfolded rows and the length of each
    /// run of values that unfolding copies.
    pub fn for_each_run(self, input_length: usize, mut visit: impl FnMut(usize, usize, usize)) {
        let Self { side, channels, window, stride, .. } = self;
        let padding = if window == side { 0 } else { window / 2 };
        let within =
            |centre: usize| centre.saturating_sub(padding)..(centre + window - padding).min(side);
        let mut row = 0;
        for start in (0..input_length).step_by(side * side * channels) {
            for top in (0..side).step_by(stride) {
                for left in (0..side).step_by(stride) {
                    let xs = within(left);
                    for y in within(top) {
                        let place = (y + padding - top) * window + xs.start + padding - left;
                        let from = start + (y * side + xs.start) * channels;
                        visit(from, row + place * channels, xs.len() * channels);
                    }
                    row += self.inputs();
                }
            }
        }
    }

    /// One row for each window of the input, which ends in a 1 for the bias.
    pub fn unfold(self, input: &[f32]) -> Array2<f32> {
        let rows = input.len() / self.channels / self.stride.pow(2);
        let mut values = vec![0.0; rows * self.inputs()];
        let least = if self.is_rectified { 0.0 } else { f32::MIN };
        self.for_each_run(input.len(), |from, to, length| {
            for (to, &from) in values[to..to + length].iter_mut().zip(&input[from..]) {
                *to = if from > least { from } else { least };
            }
        });
        let mut unfolded =
            Array2::from_shape_vec((rows, self.inputs()), values).expect("whole rows");
        unfolded.column_mut(self.inputs() - 1).fill(1.0);
        unfolded
    }
}

impl Network {
    const fn new(
        name: &'static str,
        hidden: &'static [(usize, usize, usize)],
        heads: &'static [usize],
        file: &'static [u8],
    ) -> Self {
        Self { name, hidden, heads, file, matrices: OnceLock::new() }
    }

    /// From the patch to the heads. In the file, each one's matrix is named by its index.
    pub fn layers(&self) -> Vec<Layer> {
        let (mut side, mut channels) = (patch::SIDE, 1);
        let sizes = self.hidden.iter().copied().chain([(1, 1, self.heads.iter().sum())]);
        let layer = |(index, (window, stride, outputs))| {
            let layer = Layer { side, channels, window, stride, outputs, is_rectified: index > 0 };
            (side, channels) = (side / stride, outputs);
            layer
        };
        sizes.enumerate().map(layer).collect()
    }

    fn load(&self) -> Vec<Array2<f32>> {
        let file = SafeTensors::deserialize(self.file).expect("the weights are compiled in");
        let matrix = |(index, layer): (usize, Layer)| {
            let tensor = file.tensor(&index.to_string()).ok()?;
            let values =
                tensor.data().as_chunks().0.iter().map(|&it| f16::from_le_bytes(it).to_f32());
            Array2::from_shape_vec((layer.inputs(), layer.outputs), values.collect()).ok()
        };
        let matrices = self.layers().into_iter().enumerate().map(matrix);
        matrices.collect::<Option<_>>().expect("the weights fit the layers")
    }

    /// For each patch and head, the cost of each class, which is minus the logarithm of its probability.
    pub(super) fn costs(&self, patches: &[Patch]) -> Vec<Vec<Vec<f32>>> {
        let (layers, matrices) = (self.layers(), self.matrices.get_or_init(|| self.load()));
        let mut costs = Vec::new();
        // A few at a time, so that the unfolded rows stay in the cache.
        for batch in patches.chunks(8) {
            let mut values = Vec::from_iter(batch.iter().flat_map(|patch| &patch.0).copied());
            for (layer, matrix) in layers.iter().zip(matrices) {
                values = layer.unfold(&values).dot(matrix).into_raw_vec_and_offset().0;
            }
            let mut rest = &values[..];
            costs.extend(batch.iter().map(|_| {
                let head = |&classes| softmax_costs(rest.split_off(..classes).unwrap_or_default());
                self.heads.iter().map(head).collect()
            }));
        }
        costs
    }
}

fn softmax_costs(scores: &[f32]) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = best + scores.iter().map(|score| (score - best).exp()).sum::<f32>().ln();
    scores.iter().map(|score| total - score).collect()
}
