//! What a visitor downloads.

use std::{io::Write, thread};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use sparkdoku_locales::LANGUAGES;

use super::{Files, text::PREFIX};

const RENDERERS: [&str; 2] = ["webgl2", "webgpu"];
/// With gzip. It takes four seconds on 4G.
const MOST_WEBGL2_BYTES: usize = 4_500_000;

/// With gzip, for the text and the fonts of one language.
const MOST_LANGUAGE_BYTES: usize = 400_000;

/// Compressing is of no use for an unoptimised site.
/// Fails if the WebGL2 site or a language is over its limit.
pub fn print(files: &Files, compress: bool) -> Result<()> {
    let sizes: Vec<(&String, usize, usize)> = thread::scope(|scope| {
        let measures: Vec<_> = files
            .values()
            .map(|bytes| scope.spawn(move || if compress { gzip(bytes) } else { 0 }))
            .collect();
        files
            .iter()
            .zip(measures)
            .map(|((name, bytes), packed)| (name, bytes.len(), packed.join().unwrap_or_default()))
            .collect()
    });
    let line = |name: &str, plain: usize, packed: usize| {
        let packed = if compress {
            format!("{:>8.3} MB with gzip", packed as f64 / 1e6)
        } else {
            String::new()
        };
        println!("{name:<46}{:>8.3} MB{packed}", plain as f64 / 1e6);
    };
    sizes
        .iter()
        .filter(|&&(name, plain, _)| plain > 50_000 && !name.starts_with(PREFIX))
        .for_each(|&(name, plain, packed)| line(name, plain, packed));
    for tag in LANGUAGES[1..].iter().map(|language| language.tag) {
        let own = || sizes.iter().filter(|(name, ..)| name.starts_with(&format!("{PREFIX}{tag}_")));
        let packed = own().map(|size| size.2).sum();
        line(&format!("The language {tag}"), own().map(|size| size.1).sum(), packed);
        ensure!(
            packed <= MOST_LANGUAGE_BYTES,
            "{tag} is over its limit of {MOST_LANGUAGE_BYTES} bytes with gzip"
        );
    }
    for renderer in
        RENDERERS.into_iter().filter(|renderer| files.keys().any(|name| name.contains(renderer)))
    {
        let is_needed =
            |name: &str| RENDERERS.iter().all(|&other| other == renderer || !name.contains(other));
        let needed =
            || sizes.iter().filter(|(name, ..)| is_needed(name) && !name.starts_with(PREFIX));
        let packed = needed().map(|size| size.2).sum();
        line(
            &format!("The site in English, with {renderer}"),
            needed().map(|size| size.1).sum(),
            packed,
        );
        ensure!(
            renderer != "webgl2" || packed <= MOST_WEBGL2_BYTES,
            "the site is over its limit of {MOST_WEBGL2_BYTES} bytes with gzip"
        );
    }
    Ok(())
}

/// At the default level, which is what GitHub Pages serves.
fn gzip(bytes: &[u8]) -> usize {
    let mut writer = GzEncoder::new(Vec::new(), Compression::default());
    writer.write_all(bytes).and_then(|()| writer.finish()).map_or(0, |packed| packed.len())
}
