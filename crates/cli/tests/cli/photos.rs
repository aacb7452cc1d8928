//! Pictures as input. They are the tool's own PNGs, changed as a camera would change them.

use std::{
    env, fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use resvg::{
    tiny_skia::{Color, Pixmap},
    usvg,
};
use sparkdoku_draw::{BoardView, Geometry, Palette, REGULAR_FONT, SEMIBOLD_FONT};
use sparkdoku_engine::{Grid, Rule, Setup, Size};
use sparkdoku_formats::read_one;
use sparkdoku_scan::{Reading, ScanError, Scanned, scan_file, scan_pixels};

use crate::run;

const WHITE: Rgb<u8> = Rgb([255; 3]);

fn generate(flags: &str) -> String {
    run(&Vec::from_iter(format!("generate --seed 5 {flags}").split_whitespace()), "").1
}

fn drawn(puzzle: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.png");
    let words = ["convert", "--to", "png", "--width", "5in", "--dpi", "120", "-o"];
    assert_eq!(run(&[&words[..], &[path.to_str().unwrap()]].concat(), puzzle).0, 0);
    image::open(path).unwrap().into_rgb8()
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Askew, out of focus and half in shadow.
fn photographed(page: &RgbImage) -> RgbImage {
    let (width, height) = (page.width() as f32, page.height() as f32);
    let from = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    let to = [(150.0, 60.0), (720.0, 110.0), (760.0, 740.0), (50.0, 700.0)];
    let (projection, mut photo) =
        (Projection::from_control_points(from, to), RgbImage::new(800, 800));
    warp_into(
        page,
        projection.unwrap(),
        Interpolation::Bilinear,
        Border::Constant(WHITE),
        &mut photo,
    );
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let light = ((x + y / 2) as f32 / 200.0 - 2.0).clamp(0.5, 0.85);
        pixel.0 = pixel.0.map(|value| (f32::from(value) * light) as u8);
    }
    imageproc::filter::gaussian_blur_f32(&photo, 0.8)
}

/// The clues and rules of a puzzle, in an order that does not depend on their source.
fn parts(mut setup: Setup) -> (Grid, Vec<Rule>) {
    setup.rules.iter_mut().for_each(|rule| rule.cells.sort());
    setup.rules.sort_by_key(|rule| rule.cells.first().copied());
    (setup.clues, setup.rules)
}

fn read(image: &RgbImage) -> Result<Scanned, ScanError> {
    let rgba = DynamicImage::from(image.clone()).into_rgba8();
    scan_pixels(image.width(), image.height(), rgba.into_raw())
}

#[track_caller]
fn assert_reads(image: &RgbImage, puzzle: &str) {
    let Ok(Scanned::Grid(reading)) = read(image) else { panic!("no grid for {puzzle}") };
    assert_eq!(parts(reading.setup), parts(read_one(puzzle).unwrap().setup().clone()));
    assert_eq!(reading.entries.filled().count(), 0);
}

#[test]
fn every_kind_is_read_from_a_screenshot_a_dark_theme_and_a_photo() {
    for kind in [
        "",
        "--size 6",
        "--variant jigsaw",
        "--variant killer --level hard",
        "--size 6 --variant killer",
    ] {
        let puzzle = generate(kind);
        let mut image = drawn(&puzzle);
        assert_reads(&image, &puzzle);
        assert_reads(&photographed(&image), &puzzle);
        imageops::invert(&mut image);
        assert_reads(&image, &puzzle);
    }
}

#[test]
fn a_grid_is_read_whichever_way_up_it_is() {
    for kind in ["", "--variant killer --level hard"] {
        let puzzle = generate(kind);
        let mut image = drawn(&puzzle);
        for _ in 0..3 {
            image = imageops::rotate90(&image);
            assert_reads(&image, &puzzle);
        }
    }
}

#[test]
fn a_second_grid_at_the_edge_is_passed_over() {
    let (puzzle, mut page) = (generate(""), RgbImage::from_pixel(900, 700, WHITE));
    imageops::overlay(&mut page, &drawn(&puzzle), 40, 50);
    imageops::overlay(&mut page, &drawn(&generate("--level hard")), 650, 50);
    assert_reads(&page, &puzzle);
}

#[test]
fn entries_and_notes_are_not_taken_for_clues() {
    let puzzle = generate("--level hard");
    let solution = run(&["solve"], &*puzzle).1;
    let mut position = read_one(&puzzle).unwrap().position();
    let (clues, solution): (_, Grid) = (position.clues().clone(), solution.trim().parse().unwrap());
    let mut entries = Grid::empty(Size::Nine);
    for (at, cell) in clues.cells().filter(|&cell| clues[cell].is_none()).enumerate() {
        entries.set(cell, solution[cell].filter(|_| at % 3 == 0));
        let notes = Size::Nine.shape().digits().iter().skip(at % 5).step_by(2 + at % 7).collect();
        position.write(cell, entries[cell], notes);
    }
    let image = drawn(&sparkdoku_formats::Format::Sdk.write(&position));
    let Ok(Scanned::Grid(reading)) = read(&image) else { panic!("no grid") };
    assert_eq!((reading.setup.clues, reading.entries), (clues, entries));
}

/// The board as the game shows it.
fn screenshot(view: &BoardView) -> Reading {
    let geometry = Geometry::for_screen(view.size, [0, 0], 620, 1.0);
    let svg = sparkdoku_draw::svg(&view.shapes(&geometry, &Palette::LIGHT), geometry.outline());
    let mut options = usvg::Options::default();
    for font in [REGULAR_FONT, SEMIBOLD_FONT] {
        options.fontdb_mut().load_font_data(font.into());
    }
    let (tree, mut pixels) = (usvg::Tree::from_str(&svg, &options), Pixmap::new(640, 640).unwrap());
    pixels.fill(Color::WHITE);
    resvg::render(
        &tree.unwrap(),
        usvg::Transform::from_translate(10.0, 10.0),
        &mut pixels.as_mut(),
    );
    let Ok(Scanned::Grid(reading)) = scan_file(&pixels.encode_png().unwrap()) else {
        panic!("no grid")
    };
    *reading
}

#[test]
fn columns_of_notes_are_not_taken_for_lines() {
    let killer = read_one(&generate("--variant killer --level hard")).unwrap();
    let mut view = BoardView::of_clues(killer.grid());
    view.rules = killer.rules();
    killer.grid().cells().for_each(|cell| view[cell].corner_notes = Size::Nine.shape().digits());
    assert_eq!(parts(screenshot(&view).setup), parts(killer.setup().clone()));
}

#[test]
fn a_clue_that_is_red_from_a_clash_stays_a_clue() {
    let puzzle = read_one(&generate("--minimal")).unwrap().setup().check().unwrap();
    let (clues, mut board) = (puzzle.clues(), puzzle.clues().clone());
    clues.cells().skip(40).step_by(3).for_each(|cell| board.set(cell, puzzle.solution()[cell]));
    let (clue, digit) = clues.filled().next().unwrap();
    let wrong = Size::Nine.shape().peers(clue).iter().find(|&it| board[it].is_none()).unwrap();
    board.set(wrong, Some(digit));
    let mut view = BoardView::of_digits(clues, &board);
    (view[clue].clashing, view[wrong].clashing) = (true, true);
    let reading = screenshot(&view);
    assert_eq!((&reading.setup.clues, reading.entries[wrong]), (clues, Some(digit)));
    assert!(reading.doubtful.contains(&clue));
}

#[test]
fn commands_read_a_png_or_a_jpeg_from_a_file_or_a_pipe() {
    let (puzzle, folder) = (generate(""), tempfile::tempdir().unwrap());
    let (image, path) = (drawn(&puzzle), folder.path().join("photo.JPG"));
    fs::write(&path, encoded(&photographed(&image), ImageFormat::Jpeg)).unwrap();
    assert_eq!(run(&["solve", path.to_str().unwrap()], ""), run(&["solve"], &*puzzle));
    assert_eq!(run(&["rate"], encoded(&image, ImageFormat::Png)), run(&["rate"], &*puzzle));
}

#[test]
fn a_clash_in_a_picture_is_named_and_not_mended() {
    let puzzle = format!("5.5{}", ".".repeat(78));
    let mut image = drawn(&puzzle.replacen("5.5", "5..", 1));
    let step = image.width() / 9;
    let five =
        imageops::crop_imm(&image, step / 4, step / 6, step * 2 / 3, step * 3 / 4).to_image();
    imageops::replace(&mut image, &five, (2 * step + step / 4).into(), (step / 6).into());
    let (status, output, errors) = run(&["solve"], encoded(&image, ImageFormat::Png));
    assert_eq!((status, &*output), (2, ""));
    assert!(errors.contains("r1c3 is doubtful, and was read as the clue 5"), "{errors}");
}

fn with_code(mut page: RgbImage, puzzle: &str) -> (RgbImage, String) {
    let link = run(&["convert", "--to", "link"], puzzle).1.trim().to_owned();
    for (row, columns) in sparkdoku_sheets::Qr::new(&link).unwrap().bars() {
        let bar = RgbImage::new(4 * columns.len() as u32, 4);
        imageops::replace(&mut page, &bar, 40 + 4 * columns.start as i64, 700 + 4 * row as i64);
    }
    (page, link)
}

#[test]
fn our_qr_code_opens_its_puzzle_unless_the_grid_is_another() {
    let (thermo, classic) = (generate("--variant thermo"), generate("--level hard"));
    let mut page = RgbImage::from_pixel(700, 1000, WHITE);
    let (image, link) = with_code(page.clone(), &thermo);
    assert_eq!(read(&image), Ok(Scanned::Link(link.clone())));
    imageops::overlay(&mut page, &drawn(&thermo), 40, 20);
    assert_eq!(read(&with_code(page.clone(), &thermo).0), Ok(Scanned::Link(link)));
    imageops::overlay(&mut page, &drawn(&classic), 40, 20);
    assert_reads(&with_code(page, &thermo).0, &classic);
}

#[test]
fn a_killers_code_does_not_stand_for_another_grid() {
    let [killer, other] =
        ["hard", "expert"].map(|it| generate(&format!("--variant killer --level {it}")));
    let mut page = RgbImage::from_pixel(700, 1100, WHITE);
    imageops::overlay(&mut page, &drawn(&killer), 40, 20);
    let (image, link) = with_code(page.clone(), &killer);
    assert_eq!(read(&image), Ok(Scanned::Link(link)));
    assert_reads(&with_code(page.clone(), &other).0, &killer);
    imageops::overlay(&mut page, &drawn(&generate("")), 40, 20);
    assert_reads(&with_code(page, &other).0, &generate(""));
}

#[test]
fn what_cannot_be_read_says_why() {
    let png = |image: &RgbImage| encoded(image, ImageFormat::Png);
    let noise =
        RgbImage::from_fn(500, 400, |x, y| Rgb([((x * x * 31 + y * y * x) % 251) as u8; 3]));
    let mut huge = encoded(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = huge.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    let cut_off = imageops::crop_imm(&drawn(&generate("")), 0, 0, 600, 470).to_image();
    let corner = imageops::crop_imm(&cut_off, 0, 0, 405, 405).to_image();
    for (bytes, message) in [
        (png(&corner), "must be in view"),
        (png(&noise), "no Sudoku grid"),
        (png(&RgbImage::new(1, 1)), "no Sudoku grid"),
        (png(&drawn(&generate("--size 12"))), "12 rows and 12 columns"),
        (png(&cut_off), "7 rows and 9 columns"),
        (png(&noise)[..200].to_vec(), "damaged"),
        (huge, "limit of 65 megapixels"),
    ] {
        let (status, output, errors) = run(&["solve"], bytes);
        assert!(
            status == 2 && output.is_empty() && errors.contains(message),
            "{message}: {errors}"
        );
    }
}

#[test]
fn lines_on_a_transparent_ground_are_read() {
    let puzzle = generate("");
    let image = drawn(&puzzle);
    for ink in [0, 255] {
        let clear = RgbaImage::from_fn(image.width(), image.height(), |x, y| {
            [ink, ink, ink, 255 - image[(x, y)][1]].into()
        });
        let read = scan_pixels(clear.width(), clear.height(), clear.into_raw());
        assert!(matches!(read, Ok(Scanned::Grid(it)) if it.setup.clues.to_line() == puzzle.trim()));
    }
}

/// Whether the picture is read as its label says: clues, entries, regions and cages.
fn is_read_exactly(set: &str, picture: &Path) -> bool {
    let label = fs::read_to_string(picture.with_extension("want")).unwrap();
    let (clues, rest) = label.trim().split_once('\n').unwrap_or((label.trim(), ""));
    let clues: Grid = clues.parse().unwrap();
    let mut entries = Grid::empty(Size::Nine);
    let rules = match set {
        "jigsaw" => Vec::from_iter(Rule::jigsaw(Size::Nine, rest.as_bytes())),
        "killer" => {
            let text = format!("size 9\ncage {}", rest.replace('\n', "\ncage "));
            read_one(&text).unwrap().setup().rules.clone()
        }
        _ => {
            let written = rest.parse().unwrap_or(entries.clone());
            let written = written.filled().filter(|&(cell, _)| clues[cell].is_none());
            written.for_each(|(cell, digit)| entries.set(cell, Some(digit)));
            Vec::new()
        }
    };
    let Ok(Scanned::Grid(reading)) = scan_file(&fs::read(picture).unwrap()) else { return false };
    parts(reading.setup) == parts(Setup::new(clues, rules)) && reading.entries == entries
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn public_data_photos_are_read_exactly() {
    let folder = PathBuf::from(env::var_os("SPARKDOKU_DATA").unwrap()).join("photos");
    for (set, percent) in [("newspaper", 99), ("filled-in", 90), ("jigsaw", 90), ("killer", 95)] {
        let files = fs::read_dir(folder.join(set)).unwrap().map(|entry| entry.unwrap().path());
        let pictures = Vec::from_iter(files.filter(|path| path.extension().unwrap() != "want"));
        let missed = Vec::from_iter(pictures.iter().filter(|it| !is_read_exactly(set, it)));
        let (all, exact) = (pictures.len(), pictures.len() - missed.len());
        println!("{set}: {exact} of {all}; missed {missed:?}");
        assert!(all > 0 && exact * 100 >= all * percent);
    }
}
