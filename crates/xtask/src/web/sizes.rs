//! What a visitor downloads.

use std::{io::Write, thread};

use flate2::{Compression, write::GzEncoder};
use sparkdoku_locales::LANGUAGES;

use super::{
    Files,
    text::{PREFIX, WIDE},
};

const RENDERERS: [&str; 2] = ["webgl2", "webgpu"];

/// A table of sizes. Compressing is of no use for an unoptimised site.
pub fn report(files: &Files, compress: bool) -> String {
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
    let mut report = String::new();
    let mut line = |name: &str, plain: usize, packed: usize| {
        let packed = if compress {
            format!("{:>8.3} MB with gzip", packed as f64 / 1e6)
        } else {
            String::new()
        };
        report += &format!("{name:<46}{:>8.3} MB{packed}\n", plain as f64 / 1e6);
    };
    sizes
        .iter()
        .filter(|&&(name, plain, _)| plain > 50_000 && !name.starts_with(PREFIX))
        .for_each(|&(name, plain, packed)| line(name, plain, packed));
    for tag in LANGUAGES[1..].iter().map(|language| language.tag).chain([WIDE]) {
        let own = || sizes.iter().filter(|(name, ..)| name.starts_with(&format!("{PREFIX}{tag}_")));
        let packed = own().map(|size| size.2).sum();
        let name =
            if tag == WIDE { "The wide fonts".into() } else { format!("The language {tag}") };
        line(&name, own().map(|size| size.1).sum(), packed);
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
    }
    report
}

/// At the default level, which is what GitHub Pages serves.
fn gzip(bytes: &[u8]) -> usize {
    let mut writer = GzEncoder::new(Vec::new(), Compression::default());
    writer.write_all(bytes).and_then(|()| writer.finish()).map_or(0, |packed| packed.len())
}

#[cfg(test)]
#[test]
fn a_large_site_is_measured_like_any_other() {
    // Noise, which gzip cannot shrink.
    let step = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1));
    let noise = |bytes| {
        Vec::from_iter(std::iter::successors(Some(1), step).map(|it| (it >> 56) as u8).take(bytes))
    };
    let files = Files::from([
        ("sparkdoku-webgl2_bg.wasm".into(), noise(4_600_000)),
        ("language-ja_0.ttf".into(), noise(500_000)),
    ]);
    let words = Vec::from_iter(report(&files, true).split_whitespace()).join(" ");
    assert!(words.contains("The site in English, with webgl2 4.600 MB 4.60"), "{words}");
    assert!(words.contains("The language ja 0.500 MB 0.50"), "{words}");
}
