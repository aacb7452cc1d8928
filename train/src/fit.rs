//! Gradient descent, with Candle.

use std::{collections::HashMap, path::Path};

use candle_core::{CpuStorage, CustomOp1, DType, Device::Cpu, Layout, Result, Shape, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW, ops::log_softmax};
use sparkdoku_scan::network::Layer;

use crate::{
    dice::Dice,
    sample::{Sample, Sources, Task},
};

const BATCH: usize = 64;
const PEAK_RATE: f64 = 2e-3;
const WARM_UP_STEPS: f64 = 300.0;
const REPORT_STEPS: usize = 500;

/// Every sample is new, so the reported loss is that on unseen ones.
pub fn fit(
    task: Task,
    steps: usize,
    sources: &Sources,
    dice: &mut Dice,
    file: &Path,
) -> Result<()> {
    let (network, mut recent_loss) = (task.network(), 0.0);
    let layers = network.layers();
    let matrices = layers.iter().map(|&layer| initial(layer, dice)).collect::<Result<Vec<_>>>()?;
    let settings = ParamsAdamW { weight_decay: 0.05, beta2: 0.99, ..ParamsAdamW::default() };
    let mut optimiser = AdamW::new(matrices.clone(), settings)?;
    for step in 1..=steps {
        let samples = Vec::from_iter((0..BATCH).map(|_| task.sample(sources, dice)));
        let pixels = samples.iter().flat_map(|sample| &sample.patch.0).copied();
        let mut values = Tensor::from_iter(pixels, &Cpu)?;
        for (&layer, matrix) in layers.iter().zip(&matrices) {
            values = values.apply_op1(Unfold(layer))?.matmul(matrix)?;
        }
        let loss = cross_entropy(&values, network.heads, &samples)?;
        let share = (step as f64 / WARM_UP_STEPS).min(1.0 - step as f64 / steps as f64);
        optimiser.set_learning_rate(PEAK_RATE * share);
        optimiser.backward_step(&loss)?;
        recent_loss += loss.to_scalar::<f32>()? / REPORT_STEPS as f32;
        if step % REPORT_STEPS == 0 {
            println!("{}: step {step} of {steps}, loss {recent_loss:.4}", network.name);
            recent_loss = 0.0;
        }
    }
    let named =
        |(index, matrix): (usize, &Var)| Ok((index.to_string(), matrix.to_dtype(DType::F16)?));
    let tensors = matrices.iter().enumerate().map(named).collect::<Result<HashMap<_, _>>>()?;
    candle_core::safetensors::save(&tensors, file)
}

/// He's initialisation. Candle's own cannot be seeded on a CPU.
fn initial(layer: Layer, dice: &mut Dice) -> Result<Var> {
    let (rows, columns) = (layer.inputs(), layer.outputs);
    let bound = (6.0 / rows as f32).sqrt();
    let mut values = Vec::from_iter((0..(rows - 1) * columns).map(|_| dice.within(-bound..bound)));
    values.resize(rows * columns, 0.0);
    Var::from_vec(values, (rows, columns), &Cpu)
}

fn cross_entropy(scores: &Tensor, heads: &[usize], samples: &[Sample]) -> Result<Tensor> {
    let (mut terms, mut start) = (Vec::new(), 0);
    for (head, &classes) in heads.iter().enumerate() {
        let one_hot = samples.iter().flat_map(|sample| {
            (0..classes).map(move |class| f32::from(sample.labels[head] == Some(class)))
        });
        let wanted = Tensor::from_iter(one_hot, &Cpu)?.reshape((samples.len(), classes))?;
        terms.push((log_softmax(&scores.narrow(1, start, classes)?, 1)? * wanted)?);
        start += classes;
    }
    Tensor::cat(&terms, 1)?.sum_all()? / -(samples.len() as f64)
}

/// The reader's own unfolding, so that both run the same network.
struct Unfold(Layer);

impl CustomOp1 for Unfold {
    fn name(&self) -> &'static str {
        "unfold"
    }

    fn cpu_fwd(&self, input: &CpuStorage, _: &Layout) -> Result<(CpuStorage, Shape)> {
        let unfolded = self.0.unfold(input.as_slice()?);
        let shape = Shape::from(unfolded.dim());
        Ok((CpuStorage::F32(unfolded.into_raw_vec_and_offset().0), shape))
    }

    fn bwd(&self, input: &Tensor, _: &Tensor, gradient: &Tensor) -> Result<Option<Tensor>> {
        let values = input.flatten_all()?.to_vec1::<f32>()?;
        let gradient = gradient.flatten_all()?.to_vec1::<f32>()?;
        let mut folded = vec![0.0; values.len()];
        self.0.for_each_run(values.len(), |from, to, length| {
            let run = folded[from..from + length].iter_mut();
            run.zip(&gradient[to..]).for_each(|(sum, part)| *sum += part);
        });
        if self.0.is_rectified {
            folded.iter_mut().zip(values).for_each(|(sum, value)| *sum *= f32::from(value > 0.0));
        }
        Tensor::from_vec(folded, input.shape(), &Cpu).map(Some)
    }
}
