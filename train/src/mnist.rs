//! MNIST's handwritten digits.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

pub const SIDE: usize = 28;
/// A digit is scaled to this many pixels, in the middle of its image.
pub const DIGIT_HEIGHT: f32 = 20.0;

/// The images of each digit, with 255 for ink.
pub type Mnist = [Vec<[u8; SIDE * SIDE]>; 10];

pub fn load(folder: &Path) -> Result<Mnist> {
    let read = |name: &str, header: usize| {
        let path = folder.join(name);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        anyhow::Ok(bytes.get(header..).unwrap_or_default().to_vec())
    };
    let (images, labels) =
        (read("train-images-idx3-ubyte", 16)?, read("train-labels-idx1-ubyte", 8)?);
    let fit = images.len() == labels.len() * SIDE * SIDE && labels.iter().all(|&label| label < 10);
    ensure!(
        fit && !labels.is_empty(),
        "the files in {} are not MNIST's, unpacked",
        folder.display()
    );
    let mut digits = Mnist::default();
    for (image, label) in images.as_chunks().0.iter().zip(labels) {
        digits[usize::from(label)].push(*image);
    }
    Ok(digits)
}
