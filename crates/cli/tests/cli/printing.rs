//! PDFs. The ignored test needs Poppler's tools and `zbarimg`.

use std::{fs, process::Command};

use tempfile::TempDir;

use crate::{SMALL, run};

pub fn output_of(program: &str, arguments: &[&str]) -> String {
    String::from_utf8(Command::new(program).args(arguments).output().unwrap().stdout).unwrap()
}

#[test]
fn what_is_not_a_puzzle_is_left_out_and_reported() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("out.pdf");
    let print = |input: String| run(&["print", "--output", path.to_str().unwrap()], input);
    let several = "1...............\n";
    assert_eq!(print(several.into()).0, 1);
    assert!(!path.exists());
    assert_eq!(
        print([SMALL, several].concat()),
        (1, String::new(), "line 2: multiple solutions, so it is left out\n".into())
    );
    assert!(String::from_utf8_lossy(&fs::read(&path).unwrap()).contains("/Count 1"));
    assert_eq!(
        run(&["print", path.to_str().unwrap(), "--output", path.to_str().unwrap()], "")
            .2
            .matches("cannot be the output")
            .count(),
        1
    );
    assert!(print(SMALL.repeat(10_001)).2.contains("limit of 10,000"));
}

#[test]
fn a_page_in_any_language_embeds_only_the_glyphs_that_it_uses() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("out.pdf");
    for language in sparkdoku_locales::LANGUAGES {
        let flags = ["print", "--language", language.tag, "--output", path.to_str().unwrap()];
        assert_eq!(run(&flags, SMALL).0, 0);
        let size = path.metadata().unwrap().len();
        assert!(size < 15_000, "{}: {size} bytes", language.tag);
    }
}

#[test]
#[ignore = "needs pdftoppm, pdftotext and zbarimg"]
fn every_code_on_every_layout_scans_back_to_its_puzzle() {
    let folder = TempDir::new().unwrap();
    let [pdf, pages] =
        ["out.pdf", "page"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let puzzles = ["4", "6", "9", "12", "16"]
        .map(|size| run(&["generate", "--size", size, "--seed", "1"], "").1);
    for (per_page, paper, count) in
        [("1", "a4", 6), ("2", "letter", 4), ("4", "a4", 3), ("6", "letter", 2)]
    {
        let flags =
            ["--per-page", per_page, "--paper", paper, "--base-url", "https://example.org/play/"];
        assert_eq!(
            run(
                &[&["print", "--solutions", "--output", &pdf][..], &flags].concat(),
                puzzles.concat()
            )
            .0,
            0
        );
        let text = output_of("pdftotext", &[&pdf, "-"]);
        assert!(text.contains("16×16 easy") && text.contains("Solution 5"));
        assert_eq!(text.matches('\u{c}').count(), count);

        output_of("pdftoppm", &["-r", "150", "-gray", &pdf, &pages]);
        let scan = |page| {
            output_of(
                "zbarimg",
                &[
                    "--quiet",
                    "--raw",
                    "--nodbus",
                    "-Sdisable",
                    "-Sqrcode.enable",
                    &format!("{pages}-{page}.pgm"),
                ],
            )
        };
        let links: String = (1..=count).map(scan).collect();
        assert!(links.lines().all(|link| link.starts_with("https://example.org/play/#")));
        let (_, scanned, _) = run(&["convert", "--to", "line"], links);
        let mut scanned: Vec<_> = scanned.split_inclusive('\n').collect();
        scanned.sort_by_key(|line| line.len());
        assert_eq!(scanned, puzzles);
    }
}

#[test]
#[ignore = "needs pdftoppm, pdftotext and zbarimg"]
fn a_printed_variant_has_its_rules_and_a_code_that_scans() {
    let folder = TempDir::new().unwrap();
    let [pdf, page] =
        ["out.pdf", "page"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let flags = ["generate", "--variant", "killer,thermo", "--level", "medium", "--seed", "1"];
    let code = run(&flags, "").1;
    assert_eq!(run(&["print", "--per-page", "6", "--output", &pdf], code.clone()).0, 0);
    let text = output_of("pdftotext", &[&pdf, "-"]);
    assert!(text.contains("cage") && text.contains("thermometer"));
    output_of("pdftoppm", &["-r", "300", "-gray", "-singlefile", &pdf, &page]);
    let flags = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"];
    assert_eq!(output_of("zbarimg", &[&flags[..], &[&format!("{page}.pgm")]].concat()), code);
}
