//! A 4×4 board for each kind, which shows what marks to expect.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Painter};
use sparkdoku_draw::{BoardShape, BoardView, DigitSource, Geometry, OUTSIDE_CLUE, Palette};
use sparkdoku_engine::{
    Cell, CellSet, CellSign, ClueSign, Digit, EdgeSign, Figure, Grid, LineStyle, Published, Rules,
    Setup, Size,
    Variant::{self, *},
};

use crate::ui::board::paint_shapes;

const SIZE: Size = Size::Four;
/// The best known come first.
pub const ORDER: [Variant; 27] = [
    Killer,
    Jigsaw,
    Diagonal,
    Thermo,
    Arrow,
    Kropki,
    Xv,
    Whispers,
    Renban,
    Windoku,
    EvenOdd,
    Sandwich,
    LittleKiller,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    Fog,
    FullKropki,
    FullXv,
    RegionSum,
    Zipper,
    Entropic,
    Palindrome,
    Between,
    Quadruple,
    XSum,
    Skyscraper,
];

static IN_FOG: LazyLock<Rules> = LazyLock::new(|| {
    let fog = sparkdoku_engine::Fog { lit: set(&[11, 12, 13, 21, 22, 23]), ..Default::default() };
    let mut setup = Setup::new(Grid::empty(SIZE), Vec::new());
    setup.published = Some(Published { fog: Some(fog), ..Published::default() }.into());
    setup.prepare().expect("the fog stays on its board")
});

/// `None` is Classic.
pub fn paint(painter: &Painter, palette: &Palette, area: egui::Rect, variant: Option<Variant>) {
    if !painter.clip_rect().intersects(area) {
        return;
    }
    let regions = [&[11, 21, 22, 31], &[12, 13, 14, 23], &[24, 33, 34, 44], &[32, 41, 42, 43]]
        .map(|it| set(it));
    let mut view = BoardView::empty(SIZE);
    view.regions = if variant == Some(Jigsaw) { &regions } else { &[] };
    if variant == Some(Fog) {
        view.rules = &IN_FOG;
    }
    view.has_strong_marks = true;
    view.extra_figures = variant.map(figures).unwrap_or_default();
    // The chess rules draw nothing, so the picture lights the cells that one digit rules out.
    let (digits, lit): (&[(u8, u8)], &[u8]) = match variant {
        None => (&[(11, 1), (14, 4), (23, 1), (32, 3), (41, 4), (44, 2)], &[]),
        Some(AntiKnight) => (&[(22, 3)], &[14, 34, 41, 43]),
        Some(AntiKing) => (&[(22, 3)], &[11, 13, 31, 33]),
        Some(NonConsecutive) => (&[(22, 1), (12, 4), (21, 3), (23, 4), (32, 3)], &[]),
        Some(Sandwich) => (&[(21, 1), (24, 4)], &[22, 23]),
        Some(Palindrome) => (&[(21, 2), (34, 2)], &[]),
        Some(Between) => (&[(31, 1), (24, 4)], &[]),
        _ => (&[], &[]),
    };
    for &(place, value) in digits {
        (view[cell(place)].digit, view[cell(place)].source) =
            (Digit::new(value), DigitSource::Given);
    }
    view.highlights.houses = set(lit);
    let palette = Palette { same_house: palette.selected, ..palette.clone() };
    let has_clues_outside = matches!(variant, Some(Sandwich | LittleKiller | XSum | Skyscraper));
    let room = if has_clues_outside { OUTSIDE_CLUE } else { 0.0 };
    let shape = BoardShape {
        size: SIZE,
        has_boxes: view.regions.is_empty(),
        outside: [room, room, 0.0, 0.0],
    };
    let scale = painter.pixels_per_point();
    let side = (area.width() * scale) as i32;
    let spare =
        area.size() * scale - Geometry::for_screen(shape, [0, 0], side, scale).bounds().size();
    let corner = (area.min * scale + spare / 2.0).round();
    let geometry = Geometry::for_screen(shape, [corner.x as i32, corner.y as i32], side, scale);
    paint_shapes(painter, view.shapes(&geometry, &palette));
}

fn figures(variant: Variant) -> Vec<Figure> {
    let line = |places: &[u8], style| {
        Figure::Line(places.iter().copied().map(cell).collect(), style, None)
    };
    let edge = |pair: [u8; 2], sign| Figure::Edge(pair.map(cell), sign, None);
    let cage = |places: &[u8], sum| Figure::Cage(set(places), Some(sum));
    let clues = |sign, [left, top]: [u16; 2]| {
        vec![Figure::Clue(cell(21), [0, 1], left, sign), Figure::Clue(cell(13), [1, 0], top, sign)]
    };
    match variant {
        Killer | Fog => vec![
            cage(&[11, 12, 21], 6),
            cage(&[13, 14], 5),
            cage(&[23, 33], 4),
            cage(&[31, 41, 42], 9),
            cage(&[34, 44], 7),
        ],
        Diagonal => vec![
            line(&[11, 22, 33, 44], LineStyle::Diagonal),
            line(&[41, 32, 23, 14], LineStyle::Diagonal),
        ],
        Windoku => vec![Figure::Shading(set(&[22, 23, 32, 33]), None)],
        Thermo => vec![line(&[41, 31, 22, 23], LineStyle::Thermometer)],
        Arrow => vec![Figure::Arrow(vec![cell(21)], [21, 32, 33, 24].map(cell).into())],
        Kropki => vec![
            edge([11, 12], EdgeSign::BlackDot),
            edge([13, 23], EdgeSign::WhiteDot),
            edge([31, 32], EdgeSign::WhiteDot),
            edge([33, 34], EdgeSign::BlackDot),
        ],
        Xv => vec![
            edge([13, 14], EdgeSign::X),
            edge([21, 22], EdgeSign::V),
            edge([33, 43], EdgeSign::X),
        ],
        EvenOdd => {
            [(12, CellSign::Odd), (24, CellSign::Even), (31, CellSign::Even), (43, CellSign::Odd)]
                .map(|(place, sign)| Figure::InCell(cell(place), sign))
                .into()
        }
        Whispers => vec![line(&[41, 32, 23, 13, 14], LineStyle::Whisper)],
        Renban => vec![line(&[21, 22, 33, 34], LineStyle::Renban)],
        Sandwich => {
            vec![Figure::Outside(cell(21), [0, 1], 5), Figure::Outside(cell(13), [1, 0], 0)]
        }
        LittleKiller => {
            vec![Figure::Outside(cell(12), [1, 1], 7), Figure::Outside(cell(31), [1, 1], 4)]
        }
        FullKropki => {
            let white = [[12, 13], [13, 23], [21, 31], [32, 33], [34, 44], [41, 42]];
            let black = [[11, 12], [14, 24], [22, 23], [32, 42], [43, 44]];
            let white = white.map(|pair| edge(pair, EdgeSign::WhiteDot));
            white.into_iter().chain(black.map(|pair| edge(pair, EdgeSign::BlackDot))).collect()
        }
        FullXv => {
            let fives = [[11, 12], [23, 24], [31, 41], [42, 43]].map(|it| edge(it, EdgeSign::V));
            let tens = [[13, 14], [22, 32], [34, 44]].map(|it| edge(it, EdgeSign::X));
            fives.into_iter().chain(tens).collect()
        }
        RegionSum => vec![line(&[21, 22, 23, 33, 44], LineStyle::RegionSum)],
        Zipper => vec![line(&[41, 31, 22, 23, 14], LineStyle::Zipper)],
        Entropic => vec![line(&[11, 21, 32, 33, 24, 14], LineStyle::Entropic)],
        Palindrome => vec![line(&[21, 12, 23, 33, 34], LineStyle::Palindrome)],
        Between => vec![line(&[31, 32, 23, 24], LineStyle::Between)],
        Quadruple => [(11, [1, 2, 4]), (33, [2, 3, 4])]
            .map(|(at, digits)| {
                Figure::Corner(cell(at), digits.into_iter().flat_map(Digit::new).collect())
            })
            .into(),
        XSum => clues(ClueSign::XSum, [6, 8]),
        Skyscraper => clues(ClueSign::Skyscraper, [3, 2]),
        _ => Vec::new(),
    }
}

/// 23 is row 2, column 3.
fn cell(place: u8) -> Cell {
    let [row, column] = [place / 10, place % 10].map(|it| usize::from(it - 1));
    SIZE.shape().cell(row, column).expect("the pictures stay on their board")
}

fn set(places: &[u8]) -> CellSet {
    places.iter().copied().map(cell).collect()
}
