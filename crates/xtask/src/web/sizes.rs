//! What a visitor downloads.

use std::{io::Write, thread};

use flate2::{Compression, write::GzEncoder};
use sparkdoku_locales::LANGUAGES;

use super::{
    Files,
    bundle::{CONVERTER, ENGINE, SCAN},
    pack,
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
    // A first visit takes a module's packed copy in its place.
    let stem = |name: &str| name.split('.').next().map(String::from);
    let packed = Vec::from_iter(sizes.iter().filter(|it| it.0.ends_with(pack::SUFFIX)));
    let unpacked = sizes.iter().filter(|it| !it.0.ends_with(pack::SUFFIX));
    let sizes = Vec::from_iter(unpacked.map(|&(name, plain, sent)| {
        let copy = packed.iter().find(|it| stem(it.0) == stem(name));
        (name, plain, copy.map_or(sent, |it| it.1))
    }));
    let mut report = String::new();
    let mut line = |name: &str, has: &dyn Fn(&str) -> bool| {
        let files = || sizes.iter().filter(|(file, ..)| has(file));
        let plain = files().map(|size| size.1).sum::<usize>() as f64 / 1e6;
        let packed = files().map(|size| size.2).sum::<usize>() as f64 / 1e6;
        let packed = if compress { format!("{packed:>8.3} MB to download") } else { String::new() };
        report += &format!("{name:<50}{plain:>8.3} MB{packed}\n");
    };
    let is_converter =
        |file: &str| file.starts_with(CONVERTER) || file.starts_with("converter-worker");
    let is_scan = |file: &str| file.starts_with(SCAN);
    let is_engine = |file: &str| file.starts_with(ENGINE) || file.starts_with("worker.");
    let is_early = |file: &str| {
        !(is_engine(file) || is_converter(file) || is_scan(file) || file.starts_with(PREFIX))
    };
    for (name, ..) in sizes.iter().filter(|&&(name, plain, _)| plain > 50_000 && is_early(name)) {
        line(name, &|file| file == *name);
    }
    for renderer in
        RENDERERS.into_iter().filter(|renderer| files.keys().any(|name| name.contains(renderer)))
    {
        let is_needed =
            |file: &str| RENDERERS.iter().all(|&other| other == renderer || !file.contains(other));
        let name = format!("Before the game takes over, with {renderer}");
        line(&name, &|file| is_early(file) && is_needed(file));
    }
    line("While it starts, the engine", &is_engine);
    line("Afterwards, the converter", &is_converter);
    line("If needed, the reader of pictures", &is_scan);
    let is_of = |file: &str, tag: &str| file.starts_with(&format!("{PREFIX}{tag}_"));
    line("If needed, the wide fonts", &|file| is_of(file, WIDE));
    for language in &LANGUAGES[1..] {
        line(&format!("If chosen, the language {}", language.tag), &|file| {
            is_of(file, language.tag)
        });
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
        ("sparkdoku-converter_bg.wasm".into(), noise(300_000)),
        ("sparkdoku-scan_bg.wasm".into(), noise(200_000)),
        ("sparkdoku-engine_bg.wasm".into(), noise(900_000)),
        ("sparkdoku-engine_bg.wasm.packed".into(), noise(400_000)),
        ("language-ja_0.ttf".into(), noise(500_000)),
    ]);
    let words = Vec::from_iter(report(&files, true).split_whitespace()).join(" ");
    assert!(words.contains("takes over, with webgl2 4.600 MB 4.60"), "{words}");
    assert!(words.contains("the engine 0.900 MB 0.400"), "{words}");
    assert!(words.contains("the converter 0.300 MB 0.30"), "{words}");
    assert!(words.contains("the reader of pictures 0.200 MB 0.20"), "{words}");
    assert!(words.contains("the language ja 0.500 MB 0.50"), "{words}");
}
