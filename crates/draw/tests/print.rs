//! Greyscale and large print.

use sparkdoku_draw::{BoardView, CageSums, DrawnShape, Geometry, Palette, svg};
use sparkdoku_engine::{Cell, Figure, LineStyle::*, Size};

fn cell(row: usize, column: usize) -> Cell {
    Size::Nine.shape().cell(row, column).unwrap()
}

/// A board of 342 points, as on a page of 6×9 inches.
fn shapes(view: &BoardView) -> (Vec<DrawnShape>, Geometry) {
    let geometry = Geometry::fitting(Size::Nine, [0, 0], 34_200, [60, 200], 100.0);
    (view.shapes(&geometry, &Palette::GREYSCALE), geometry)
}

#[test]
fn in_greyscale_no_two_lines_are_alike_and_none_has_a_colour() {
    let styles = [
        Thermometer,
        SlowThermometer,
        Whisper,
        DutchWhisper,
        Renban,
        Palindrome,
        Between,
        RegionSum,
        Entropic,
        Modular,
        Parity,
        Zipper,
        Nabner,
        SameDifference,
        Ten,
        Lockout,
        DoubleArrow,
    ];
    let mut patterns = Vec::new();
    for style in styles {
        let mut view = BoardView::empty(Size::Nine);
        view.extra_figures =
            vec![Figure::Line(vec![cell(0, 0), cell(0, 1), cell(1, 2)], style, None)];
        let (shapes, geometry) = shapes(&view);
        let picture = svg(&shapes, geometry.outline());
        let mut pattern = String::new();
        for part in picture.split("\"#").skip(1) {
            let (colour, rest) = part.split_at(6);
            assert_eq!(colour, colour[..2].repeat(3), "{style:?}");
            pattern += rest;
        }
        assert!(!patterns.contains(&pattern), "{style:?}");
        patterns.push(pattern);
    }
}

#[test]
fn a_large_sum_has_16_points_and_stays_above_its_cells_digit() {
    let mut view = BoardView::empty(Size::Nine);
    view.extra_figures =
        vec![Figure::Cage([cell(0, 0), cell(0, 1)].into_iter().collect(), Some(17))];
    view[cell(0, 0)].digit = Size::Nine.shape().digits().iter().last();
    (view.cage_sums, view.large_digits) = (CageSums::Large, true);
    let texts = shapes(&view).0.into_iter().filter_map(|shape| match shape {
        DrawnShape::Text { centre, size, .. } => Some((centre.y, size)),
        _ => None,
    });
    let [sum, digit] = Vec::from_iter(texts)[..] else { panic!("a sum and a digit") };
    assert!(sum.1 == 1600.0 && digit.1 > sum.1);
    assert!(sum.0 + sum.1 * 0.36 < digit.0 - digit.1 * 0.36);
}
