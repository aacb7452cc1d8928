//! Runs the trainer, which is outside the workspace.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::cargo;

pub fn run(root: &Path, arguments: &[String]) -> Result<()> {
    let mut trainer = cargo();
    trainer.args(["run", "--release", "--locked", "--manifest-path"]);
    trainer.arg(root.join("train/Cargo.toml")).arg("--").args(arguments);
    // With more threads, the order of additions and so the weights would depend on the machine.
    ensure!(trainer.env("RAYON_NUM_THREADS", "1").status()?.success(), "training failed");
    Ok(())
}
