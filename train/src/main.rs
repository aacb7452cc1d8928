//! Trains the networks of `sparkdoku-scan` on cells that it draws itself.

mod camera;
mod canvas;
mod dice;
mod fit;
mod fonts;
mod mnist;
mod sample;
mod scene;
mod strokes;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;

use crate::{
    dice::Dice,
    sample::{Sources, Task},
};

// Each step frees and takes buffers of megabytes, which the system's allocator would map anew.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(bin_name = "cargo xtask train")]
struct Options {
    /// The networks to train [default: all]
    tasks: Vec<Task>,

    /// The folder with MNIST's train-images-idx3-ubyte and train-labels-idx1-ubyte
    #[arg(long, value_name = "DIR")]
    mnist: PathBuf,

    /// The folder under which the fonts of train/fonts.txt are
    #[arg(long, value_name = "DIR", default_value = "/usr/share/fonts")]
    fonts: PathBuf,

    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Train for this many batches, instead of each network's usual number
    #[arg(long)]
    steps: Option<usize>,

    /// Only write a sheet of samples for each network, as a PNG in this folder
    #[arg(long, value_name = "DIR")]
    sheets: Option<PathBuf>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let sources =
        Sources { fonts: fonts::load(&options.fonts)?, mnist: mnist::load(&options.mnist)? };
    let tasks = if options.tasks.is_empty() { &Task::ALL[..] } else { &options.tasks };
    for &task in tasks {
        let (name, mut dice) = (task.network().name, Dice::new(options.seed));
        if let Some(folder) = &options.sheets {
            sample::sheet(task, &sources, &mut dice)
                .save(folder.join(name).with_extension("png"))?;
            continue;
        }
        let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/scan/weights");
        let steps = options.steps.unwrap_or(task.steps());
        fit::fit(
            task,
            steps,
            &sources,
            &mut dice,
            &weights.join(name).with_extension("safetensors"),
        )?;
    }
    Ok(())
}
