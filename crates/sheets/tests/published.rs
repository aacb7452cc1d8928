//! Printing a published puzzle: its fog, its setter's words, and its answer.

use sparkdoku_engine::{
    Anchor, Colour, Drawing, Fog, Grid, Known, Layer, Point, Published, Puzzle, Setup, Size,
};
use sparkdoku_sheets::{PackedPuzzle, Printer, Section, Sheets};

const SOLUTION: &str = "4123234114323214";

fn puzzle(change: impl FnOnce(&mut Published)) -> Puzzle {
    let mut setup = Setup::classic(Grid::empty(Size::Four));
    setup.published_mut().prose = "Find the rule.".into();
    change(setup.published_mut());
    setup.check().unwrap()
}

/// A QR code would hold the whole puzzle.
fn sheets(solutions: bool) -> Sheets {
    Sheets { solutions, without_codes: true, ..Sheets::default() }
}

fn print(puzzle: &Puzzle, solutions: bool) -> Vec<u8> {
    let (puzzles, mut pdf) = ([PackedPuzzle::new(puzzle, None)], Vec::new());
    Printer::default().sheets(&sheets(solutions), &puzzles, &mut pdf).unwrap();
    pdf
}

fn pages(pdf: &[u8]) -> usize {
    String::from_utf8_lossy(pdf).matches("/MediaBox").count()
}

#[test]
fn a_text_under_fog_is_only_on_the_answer_page() {
    let [first, second] = ["Q", "Z"].map(|text| {
        puzzle(|published| {
            published.drawings = vec![Drawing::Text {
                layer: Layer::Overlay,
                at: Point::new(1.5, 1.5),
                text: text.into(),
                size: Point::length(0.4),
                angle: 0,
                anchor: Anchor::Middle,
                colour: Colour([0, 0, 0, 255]),
                halo: None,
            }];
            (published.fog, published.solution) = (Some(Fog::default()), SOLUTION.parse().ok());
        })
    });
    assert!(print(&first, false) == print(&second, false));
    assert!(print(&first, true) != print(&second, true));
}

#[test]
fn fog_over_the_whole_board_is_printed() {
    let [clear, fogged] = [None, Some(Fog::default())]
        .map(|fog| puzzle(|it| (it.fog, it.solution) = (fog, SOLUTION.parse().ok())));
    assert!(print(&fogged, false).len() > print(&clear, false).len());
}

#[test]
fn only_a_known_solution_has_an_answer_page() {
    let [known, unknown] =
        [SOLUTION.parse().ok(), None].map(|grid| puzzle(|it| it.solution = grid));
    assert_eq!([known.known(), unknown.known()], [Known::Solution, Known::Nothing]);
    assert_eq!([&known, &unknown].map(|it| pages(&print(it, true))), [2, 1]);
}

#[test]
fn long_rules_go_on_pages_of_their_own() {
    let [short, long] =
        [10, 400].map(|count| puzzle(|it| it.prose = "Digits on a line rise. ".repeat(count)));
    assert_eq!(pages(&print(&short, false)), 1);
    let in_book = |puzzle: &Puzzle| {
        let sections = [Section::new("", vec![PackedPuzzle::new(puzzle, None)])];
        let mut pdf = Vec::new();
        Printer::default().book(&sheets(false), &sections, &mut pdf).unwrap();
        pages(&pdf)
    };
    assert!(pages(&print(&long, false)) >= 3 && in_book(&long) >= in_book(&short) + 2);
}
