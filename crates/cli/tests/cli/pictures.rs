//! Worked solutions and PNGs.

use std::fs;

use tempfile::TempDir;

use crate::{SMALL, run};

#[test]
fn key_steps_fold_the_singles_and_keep_every_other_line() {
    let puzzle = run(&["generate", "--technique", "x-wing", "--seed", "1"], "").1;
    let (all, key) =
        (run(&["explain"], puzzle.clone()).1, run(&["explain", "--key-steps"], puzzle).1);
    assert!(key.lines().count() * 2 < all.lines().count());
    let is_single = |line: &&str| line.contains("Single") || line.contains("Last Cell");
    assert!(
        all.lines().filter(|line| !is_single(line)).eq(key.lines().filter(|line| !is_single(line)))
    );
}

#[test]
fn a_worked_page_has_a_picture_of_each_step_and_keeps_a_title_as_text() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("steps.HTML");
    let code = run(&["generate", "--variant", "thermo", "--size", "6", "--seed", "1"], "").1;
    let json = run(&["convert", "--to", "fpuzzles"], code).1;
    let mut puzzle: serde_json::Value = serde_json::from_str(&json).unwrap();
    puzzle["title"] = "<script>&".into();
    assert_eq!(run(&["explain", "--output", path.to_str().unwrap()], puzzle.to_string()).0, 0);
    let (page, lines) =
        (fs::read_to_string(&path).unwrap(), run(&["explain"], json).1.lines().count());
    assert_eq!(page.matches("<svg").count(), lines + 1);
    assert!(
        page.contains("&lt;script>&amp;") && !page.contains("<script") && !page.contains("src=")
    );
    assert_eq!(
        run(&["explain", "--output", "steps.txt"], SMALL).2,
        "steps.txt must end in .pdf or .html\n"
    );
}

#[test]
fn a_png_has_ink_in_the_cells_of_its_clues() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("p.png");
    assert_eq!(run(&["convert", "--to", "png"], SMALL.repeat(2)).0, 2);
    assert_eq!(
        run(&["convert", "--to", "png", "-o", path.to_str().unwrap()], SMALL.repeat(2)).0,
        0
    );
    let picture = resvg::tiny_skia::Pixmap::load_png(folder.path().join("p-2.png")).unwrap();
    let step = picture.width() / 4;
    for (at, symbol) in (0..).zip(SMALL.trim().chars()) {
        let middle = |line: u32| line * step + step / 4..line * step + step * 3 / 4;
        let has_ink = middle(at % 4)
            .any(|x| middle(at / 4).any(|y| picture.pixel(x, y).unwrap().red() < 100));
        assert_eq!(has_ink, symbol != '.', "cell {at}");
    }
}
