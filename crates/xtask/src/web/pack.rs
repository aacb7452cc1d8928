//! Packed copies of the large modules, for a first visit. `crates/preview` unpacks them.

use std::{io::Write, thread};

use anyhow::Result;
use lzma_rust2::{LzipOptions, LzipWriter};

use super::{Files, bundle::ENGINE};

pub const SUFFIX: &str = ".lz";

/// An unoptimised game would take minutes to pack, and is left as it is.
pub fn add_packed(files: &mut Files, is_unoptimised: bool) -> Result<()> {
    let is_game = |name: &str| name.starts_with("sparkdoku-web") && !is_unoptimised;
    let is_large =
        |name: &str| name.ends_with(".wasm") && (name.starts_with(ENGINE) || is_game(name));
    let packed: Result<Files> = thread::scope(|scope| {
        let large = files.iter().filter(|(name, _)| is_large(name));
        let work = large.map(|(name, bytes)| (name.clone() + SUFFIX, scope.spawn(|| pack(bytes))));
        let finish = |(name, thread): (_, thread::ScopedJoinHandle<_>)| {
            Ok((name, thread.join().expect("packing does not panic")?))
        };
        Vec::from_iter(work).into_iter().map(finish).collect()
    });
    files.extend(packed?);
    Ok(())
}

fn pack(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut options = LzipOptions::with_preset(9);
    // The browser sets aside this much to unpack it.
    options.lzma_options.dict_size = 8 << 20;
    options.lzma_options.nice_len = 273;
    let mut writer = LzipWriter::new(Vec::new(), options);
    writer.write_all(bytes)?;
    writer.finish()
}
