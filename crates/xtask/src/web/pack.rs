//! Packed copies of the large modules, for a first visit. `crates/preview` unpacks them.
//!
//! They are LZMA streams whose dictionary starts with the preview's module, which has much of the same code.

use std::{io, io::Write, thread};

use anyhow::{Context, Result};
use lzma_rust2::{LzmaOptions, LzmaWriter};

use super::{Files, bundle::ENGINE};

pub const SUFFIX: &str = ".packed";

/// An unoptimised game would take minutes to pack, and is left as it is.
pub fn add_packed(files: &mut Files, is_unoptimised: bool) -> Result<()> {
    let preview = files.get("sparkdoku-preview_bg.wasm").context("the preview is missing")?;
    let is_game = |name: &str| name.starts_with("sparkdoku-web") && !is_unoptimised;
    let is_large =
        |name: &str| name.ends_with(".wasm") && (name.starts_with(ENGINE) || is_game(name));
    let packed: io::Result<Files> = thread::scope(|scope| {
        let large = files.iter().filter(|(name, _)| is_large(name));
        let work = large.map(|(name, bytes)| {
            scope.spawn(move || Ok((name.clone() + SUFFIX, pack(bytes, preview)?)))
        });
        Vec::from_iter(work)
            .into_iter()
            .map(|it| it.join().expect("packing has panicked"))
            .collect()
    });
    files.extend(packed?);
    Ok(())
}

fn pack(bytes: &[u8], preview: &[u8]) -> io::Result<Vec<u8>> {
    let options = LzmaOptions {
        // The browser sets aside this much to unpack it.
        dict_size: 16 << 20,
        preset_dict: Some(preview.into()),
        nice_len: LzmaOptions::NICE_LEN_MAX,
        // WebAssembly is not aligned, so a byte's place tells nothing and the byte before it tells more.
        pb: 0,
        lc: 4,
        ..LzmaOptions::with_preset(9)
    };
    // The library writes no header for a stream with a preset dictionary.
    let size = (bytes.len() as u64).to_le_bytes();
    let header = [&[options.get_props()][..], &options.dict_size.to_le_bytes(), &size].concat();
    let mut writer = LzmaWriter::new_no_header(header, &options, false)?;
    writer.write_all(bytes)?;
    writer.finish()
}
