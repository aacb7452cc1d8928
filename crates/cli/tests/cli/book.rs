//! Books. The ignored tests need Poppler's tools and `zbarimg`.

use std::{collections::HashSet, fs};

use tempfile::TempDir;

use crate::{SMALL, printing::output_of, run};

/// `@` in a flag stands for the folder. Returns the exit status and the messages.
fn book(folder: &TempDir, flags: &str) -> (i32, String) {
    let flags =
        format!("book|--output|@/book.pdf|{flags}").replace('@', folder.path().to_str().unwrap());
    let (status, _, said) = run(&Vec::from_iter(flags.split('|')), "");
    (status, said)
}

fn pages(folder: &TempDir, name: &str) -> Vec<String> {
    let text =
        output_of("pdftotext", &["-layout", folder.path().join(name).to_str().unwrap(), "-"]);
    let words = |page: &str| Vec::from_iter(page.split_whitespace()).join(" ");
    text.split_terminator('\u{c}').map(words).collect()
}

#[test]
fn a_bad_section_or_title_is_refused_by_name_and_nothing_is_written() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("bad.txt"), [SMALL, "1...............\n"].concat()).unwrap();
    fs::write(folder.path().join("emoji.txt"), "Hello\r\n🎉").unwrap();
    fs::write(folder.path().join("latin.txt"), b"R\xE4tsel").unwrap();
    for (flags, said) in [
        ("--section|17x17:easy:3", "'17x17' is not a size"),
        ("--section|7x7:easy:3", "new puzzles come in the sizes 4, 6, 8, 9, 10, 12 and 16"),
        ("--section|killr:easy:3", "'killr' is not a kind"),
        ("--section|thermo,fog:easy:3", "fog cannot lift on paper"),
        ("--section|9x9:simple:3", "'simple' is not a level"),
        ("--section|9x9:easy:0", "a count from 1 to 2000"),
        ("--section|6x6:easy", "a count from 1 to 2000"),
        ("--section|4x4:expert:1", "4×4 board is hard"),
        ("--section|16x16:killer:easy:1", "not made on a 16×16"),
        ("--section|absent.txt", "no such file"),
        (
            "--section|4x4:easy:200|--section|4x4:hard:89",
            "section '4x4:hard:89': a 4×4 has only 288",
        ),
        (
            "--section|easy:2000",
            "section 'easy:2000': with it, there are more than the limit of 2,000",
        ),
        ("--section|@/bad.txt", "bad.txt: line 2: multiple solutions"),
        ("--title|数独", "--title has '数' (U+6570)"),
        ("--section|🎉=easy:1", "its heading has '🎉'"),
        ("--section|6:anti-knight,anti-king:easy:1", "section '6:anti-knight,anti-king:easy:1': "),
        ("--section|hard-easy:3", "its levels must rise, as in easy-hard"),
        ("--section|4x4:easy-expert:4", "4×4 board is hard"),
        ("--paper|150x230", "for millimetres, end with mm"),
        ("--bleed|3", "a number with no unit is in inches"),
        ("--paper|6x9|--per-page|6", "--per-page can be 4 at most"),
        ("--font|@/bad.txt", "bad.txt: it is not a TrueType or OpenType font"),
        ("--author|数", "--author has '数'"),
        ("--copyright|@/absent.txt", "--copyright "),
        ("--introduction|@/emoji.txt", "emoji.txt: line 2 has '🎉'"),
        ("--introduction|@/latin.txt", "latin.txt: it is not plain text in UTF-8"),
        ("--answers|@/bad.txt", "does not end in .pdf"),
        ("--answers|@/book.pdf", "name the same file"),
    ] {
        // This first section would take minutes.
        let (status, message) = book(&folder, &format!("--section|16x16:extreme:1500|{flags}"));
        assert!(status == 2 && message.contains(said), "{flags}: {message}");
        assert!(!folder.path().join("book.pdf").exists());
    }
}

#[test]
fn a_seed_gives_one_book_on_any_number_of_threads() {
    let folder = TempDir::new().unwrap();
    let made = |flags: &str| {
        assert_eq!(
            book(&folder, &format!("--section|4×4:Easy:30|--section|6:killer:easy:2|{flags}")).0,
            0
        );
        fs::read(folder.path().join("book.pdf")).unwrap()
    };
    assert!(made("--seed|1|--threads|1") == made("--seed|1|--threads|3"));
    assert!(made("--seed|1") != made("--seed|2"));
}

#[test]
#[ignore = "needs pdftotext"]
fn printing_a_book_gives_contents_that_lead_to_its_sections() {
    let folder = TempDir::new().unwrap();
    let sections =
        "--section|4x4:easy:20|--section|Für Große=16x16:easy:2|--section|killer:medium:3";
    let flags = format!("--seed|1|--title|Судоку Σ Łódź|--name-line|{sections}");
    assert_eq!(book(&folder, &flags), (0, String::new()));
    let all = pages(&folder, "book.pdf");
    assert!(all[0].starts_with("Судоку Σ Łódź 25 puzzles"), "{}", all[0]);
    let footer = |number: usize| match number % 2 {
        0 => format!(" {number} Судоку Σ Łódź"),
        _ => format!(" Судоку Σ Łódź {number}"),
    };
    for (heading, said) in [
        ("4×4 Sudoku: easy", "the digits 1 to 4"),
        ("Für Große", "9, A, B, C, D, E, F, G."),
        ("9×9 Killer: medium", "cage"),
        ("Answers", "Solution 1"),
    ] {
        let (_, after) = all[1].split_once(heading).unwrap();
        let number: usize = after.split_whitespace().next().unwrap().parse().unwrap();
        let page = &all[number - 1];
        assert!(
            page.contains(heading) && page.contains(said) && page.ends_with(&footer(number)),
            "{page}"
        );
        assert_eq!(page.starts_with("Name Date"), heading != "Answers");
    }

    assert_eq!(book(&folder, &format!("{flags}|--booklet|--answers|@/key.pdf")).0, 0);
    let sides = pages(&folder, "book.pdf");
    assert!(
        sides.len().is_multiple_of(2)
            && sides[0].contains("25 puzzles")
            && sides[1].contains("Contents")
    );
    assert!(
        !sides.concat().contains("Solution")
            && pages(&folder, "key.pdf").concat().contains("Solution 25")
    );
}

#[test]
#[ignore = "needs pdftoppm and zbarimg"]
fn printing_a_book_gives_different_solutions_and_harder_puzzles_on_later_pages() {
    let folder = TempDir::new().unwrap();
    let flags = "--seed|1|--qr|--no-answers|--section|expert:9|--section|4x4:easy:20|--section|4x4:medium:20";
    assert_eq!(book(&folder, flags).0, 0);
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let scan = |page: usize| {
        let page = page.to_string();
        output_of(
            "pdftoppm",
            &["-r", "200", "-gray", "-singlefile", "-f", &page, &path("book.pdf"), &path("page")],
        );
        output_of(
            "zbarimg",
            &["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", &path("page.pgm")],
        )
    };
    let codes = Vec::from_iter((3..=pages(&folder, "book.pdf").len()).map(scan));
    assert_eq!(HashSet::<&str>::from_iter(run(&["solve"], codes.concat()).1.lines()).len(), 49);
    let ratings = codes[..3].iter().flat_map(|page| {
        let rated = run(&["rate"], page.clone()).1;
        let mut ratings =
            Vec::from_iter(rated.lines().map(|line| line.split('\t').nth(1).unwrap().to_owned()));
        ratings.sort();
        ratings
    });
    let ratings = Vec::from_iter(ratings);
    assert!(ratings.len() == 9 && ratings.is_sorted() && ratings[0] < ratings[8], "{ratings:?}");
}

#[test]
fn the_answers_are_not_written_without_their_book() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("book.pdf")).unwrap();
    assert_eq!(book(&folder, "--section|4:easy:1|--answers|@/key.pdf").0, 2);
    assert!(!folder.path().join("key.pdf").exists());
}

#[test]
fn a_book_is_not_replaced_if_its_answers_cannot_be() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("book.pdf"), "old").unwrap();
    fs::create_dir(folder.path().join("key.pdf")).unwrap();
    assert_eq!(book(&folder, "--section|4:easy:1|--answers|@/key.pdf").0, 2);
    assert_eq!(fs::read(folder.path().join("book.pdf")).unwrap(), b"old");
}

#[test]
fn a_trimmed_book_has_bleed_on_the_outer_edges_and_whole_leaves() {
    let folder = TempDir::new().unwrap();
    let flags = "--section|4:easy:1|--no-answers|--paper|6x9|--bleed|0.125in";
    assert_eq!(book(&folder, flags), (0, String::new()));
    let pdf = fs::read(folder.path().join("book.pdf")).unwrap();
    let boxes = ["/MediaBox [0 0 441 666]", "/TrimBox [0 9 432 657]", "/TrimBox [9 9 441 657]"];
    assert_eq!(boxes.map(|it| String::from_utf8_lossy(&pdf).matches(it).count()), [4, 2, 2]);
}

#[test]
fn a_book_has_codes_only_if_they_open_a_page_or_are_asked_for() {
    let folder = TempDir::new().unwrap();
    let made = |flag: &str| {
        assert_eq!(book(&folder, &format!("--seed|1|--section|4:easy:2{flag}")).0, 0);
        fs::read(folder.path().join("book.pdf")).unwrap()
    };
    let without = made("|--no-qr");
    assert!(made("") == without);
    assert!(made("|--qr") != without && made("|--base-url|https://example.org/") != without);
}

#[test]
fn a_font_gives_a_title_its_characters() {
    let folder = TempDir::new().unwrap();
    let font = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/locales/ja/Regular.ttf");
    let flags = format!("--section|4:easy:1|--title|数字|--font|{font}");
    assert_eq!(book(&folder, &flags), (0, String::new()));
    let pdf = fs::read(folder.path().join("book.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("+NotoSans"));
}

#[test]
#[ignore = "needs pdftotext and pdftoppm"]
fn printing_a_greyscale_book_gives_front_matter_examples_and_no_colour() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("intro.txt"), "\u{FEFF}Dear\r\nreader.\r\n\r\n# Tips\r\n")
        .unwrap();
    let flags = "--seed|1|--paper|6x9|--greyscale|--examples|--per-page|2|--author|Ada Quill|--copyright|© Ada\
        |--introduction|@/intro.txt|--section|whispers:easy-medium:2|--section|whispers:easy:1";
    assert_eq!(book(&folder, flags), (0, String::new()));
    let all = pages(&folder, "book.pdf");
    assert!(all[0].ends_with("Ada Quill") && all[1] == "© Ada");
    assert!(all[2].starts_with("Contents Introduction 4 9×9 Whispers: easy to medium 5"));
    assert!(all[3].starts_with("Introduction Dear reader. Tips"));
    assert!(all[4].contains("a wavy line") && all[4].contains("Step 1:"));
    assert!(
        all[5].contains("Puzzle 1 9×9 Whispers: easy")
            && all[5].contains("Puzzle 2 9×9 Whispers: medium")
    );
    assert_eq!(all.concat().matches("Example").count(), 1);

    let [pdf, page] =
        ["book.pdf", "page"].map(|it| folder.path().join(it).to_str().unwrap().to_owned());
    output_of("pdftoppm", &["-r", "50", "-singlefile", "-f", "5", &pdf, &page]);
    let pixels = fs::read(page + ".ppm").unwrap();
    assert!(pixels.rchunks(3).take(300 * 450).all(|it| it[0] == it[1] && it[1] == it[2]));
}
