//! Marks on a phone that is 360 pixels wide.

use sparkdoku_draw::{
    BoardView, DrawnShape, Geometry, Palette, Pos2, Rect, line_numbers, undrawn_rules,
};
use sparkdoku_engine::{Cell, Grid, Rule, RuleKind, Rules, Setup, Size};

/// The height of Inter's numerals, as a share of the font's size.
const NUMERAL_HEIGHT: f32 = 0.7275;

fn cell(at: usize) -> Cell {
    Size::Nine.shape().cells().nth(at).unwrap()
}

fn rules(list: Vec<Rule>) -> Rules {
    Setup::new(Grid::empty(Size::Nine), list).prepare().unwrap()
}

fn thermometer() -> Rules {
    rules(vec![Rule::new(RuleKind::Thermometer, [1, 2, 3].map(cell), [])])
}

fn view(rules: &Rules) -> BoardView<'_> {
    let mut view = BoardView::empty(Size::Nine);
    view.rules = rules;
    view
}

/// As a killer has it at 360×640, above its strip of combinations.
fn geometry(rules: &Rules) -> Geometry {
    Geometry::for_screen(rules, [0, 0], 322, 1.0)
}

fn shapes(view: &BoardView) -> Vec<DrawnShape> {
    view.shapes(&geometry(view.rules), &Palette::LIGHT)
}

/// Each text, with the place that its glyphs take.
fn texts(shapes: &[DrawnShape]) -> Vec<(String, Rect)> {
    let text = |shape: &DrawnShape| match shape {
        DrawnShape::Text { text, centre, size, .. } => {
            let extent = [0.6 * text.len() as f32 * size, NUMERAL_HEIGHT * size];
            Some((text.to_string(), Rect::from_center_size(*centre, extent.into())))
        }
        _ => None,
    };
    shapes.iter().filter_map(text).collect()
}

#[test]
fn a_killers_notes_are_8_pixels_high_and_clear_of_each_other_and_the_sum() {
    let rules = rules(vec![Rule::cage([0, 1].map(cell), Some(15))]);
    for (at, count) in [0, 1].into_iter().flat_map(|at| (1..=9).map(move |count| (at, count))) {
        let mut view = view(&rules);
        view[cell(at)].corner_notes = Size::Nine.shape().digits().iter().take(count).collect();
        let (texts, inside) = (texts(&shapes(&view)), geometry(&rules).cell_rect(cell(at)));
        assert_eq!(texts.len(), 1 + count);
        for (nth, (_, note)) in texts.iter().enumerate().skip(1) {
            assert!(note.height() >= 8.0 && inside.shrink(3.0).contains_rect(*note), "{note}");
            assert!(texts[..nth].iter().all(|(_, other)| !other.intersects(*note)), "{texts:?}");
        }
    }
}

#[test]
fn only_notes_on_a_line_have_a_halo() {
    let rules = thermometer();
    let mut view = view(&rules);
    for at in [2, 11] {
        view[cell(at)].corner_notes = Size::Nine.shape().digits();
    }
    let halos = shapes(&view).into_iter().filter_map(|shape| match shape {
        DrawnShape::Halo { centre, colour, .. } => Some((geometry(&rules).cell_at(centre), colour)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(halos), [(Some(cell(2)), Palette::LIGHT.cell); 9]);
}

#[test]
fn a_thermometer_lies_over_the_grid() {
    let shapes = shapes(&view(&thermometer()));
    let grid = shapes.iter().rposition(|it| matches!(it, DrawnShape::Rect { .. }));
    let line = shapes.iter().position(|it| matches!(it, DrawnShape::Path { .. }));
    assert!(grid.unwrap() < line.unwrap());
}

#[test]
fn an_arrowhead_is_clear_of_the_digit_and_inside_its_cell() {
    for from in [30, 31, 32, 39, 41, 48, 49, 50] {
        let rules = rules(vec![Rule::new(RuleKind::Arrow, [from, from, 40].map(cell), [1])]);
        let mut view = view(&rules);
        view[cell(40)].digit = Size::Nine.shape().digits().iter().last();
        let (shapes, area) = (shapes(&view), geometry(&rules).cell_rect(cell(40)));
        let barbs = shapes.iter().rev().filter_map(|shape| match shape {
            DrawnShape::Path { points, .. } => Some(Rect::from_points(points)),
            _ => None,
        });
        for barb in barbs.take(2) {
            assert!(area.contains_rect(barb) && !barb.intersects(texts(&shapes)[0].1), "{from}");
        }
    }
}

#[test]
fn the_numbers_of_rows_keep_away_from_clues_or_have_a_letter() {
    let row = |at: [usize; 9], kind| Rule::new(kind, at.map(cell), [12]);
    let sandwich = row([0, 1, 2, 3, 4, 5, 6, 7, 8], RuleKind::Sandwich);
    let from_right = row([8, 7, 6, 5, 4, 3, 2, 1, 0], RuleKind::XSum);
    for (list, expected) in [
        (Vec::new(), ("1", false)),
        (vec![sandwich.clone()], ("1", true)),
        (vec![sandwich, from_right], ("r1", false)),
    ] {
        let geometry = geometry(&rules(list));
        let numbers = texts(&line_numbers(&geometry, geometry.bounds(), 9.0, &Palette::LIGHT));
        let middle = geometry.cell_rect(cell(0)).center();
        let (text, place) = numbers.iter().find(|(_, it)| it.center().y == middle.y).unwrap();
        assert_eq!((&**text, place.left() > middle.x), expected);
    }
}

#[test]
fn a_selection_is_outlined_around_its_cells_and_not_between_them() {
    let rules = rules(Vec::new());
    let (mut view, selected) = (view(&rules), [2, 3, 11]);
    selected.into_iter().for_each(|at| view[cell(at)].selected = true);
    let (shapes, accent) = (shapes(&view), Palette::LIGHT.accent);
    let is_inked = |point: Pos2| {
        shapes.iter().any(|it| matches!(*it, DrawnShape::Rect { area, fill, .. } if fill == accent && area.contains(point)))
    };
    let inked_sides = selected.map(|at| {
        let area = geometry(&rules).cell_rect(cell(at));
        [area.center_top(), area.right_center(), area.center_bottom(), area.left_center()]
            .map(|middle| u8::from(is_inked(middle)))
    });
    assert_eq!(inked_sides, [[1, 0, 0, 1], [1, 1, 1, 0], [0, 1, 1, 1]]);
}

#[test]
fn the_selected_cells_cage_lights_up_with_its_houses() {
    let rules = rules(vec![Rule::cage([0, 1, 10].map(cell), Some(15))]);
    let mut view = view(&rules);
    view[cell(0)].selected = true;
    let tinted = |view: &BoardView| {
        Vec::from_iter(shapes(view).into_iter().filter_map(|shape| match shape {
            DrawnShape::Rect { area, fill, .. } if fill == Palette::LIGHT.same_digit => {
                geometry(&rules).cell_at(area.center())
            }
            _ => None,
        }))
    };
    assert_eq!(tinted(&view), []);
    view.highlights.houses = rules.stated_peers(cell(0));
    assert_eq!(tinted(&view), [1, 10].map(cell));
}

#[test]
fn a_colour_has_dashes_only_on_request_or_in_high_contrast() {
    let rules = rules(Vec::new());
    for (is_asked, palette, dashes) in [
        (false, Palette::LIGHT, 0),
        (false, Palette::DARK, 0),
        (true, Palette::LIGHT, 3),
        (false, Palette::HIGH_CONTRAST_DARK, 3),
        (false, Palette::PRINT, 3),
    ] {
        let mut view = view(&rules);
        view.colour_dashes = is_asked;
        let bare = view.shapes(&geometry(&rules), &palette).len();
        view[cell(0)].colours[2] = true;
        assert_eq!(view.shapes(&geometry(&rules), &palette).len(), bare + 1 + dashes);
    }
}

#[test]
fn only_dark_orange_and_yellow_have_a_bright_edge() {
    let rules = rules(Vec::new());
    for (palette, expected) in [(Palette::LIGHT, &[][..]), (Palette::DARK, &[0, 3])] {
        let has_edge = |&colour: &usize| {
            let mut view = view(&rules);
            view[cell(0)].colours[colour] = true;
            let shapes = view.shapes(&geometry(&rules), &palette);
            shapes.iter().any(
                |it| matches!(it, DrawnShape::Polygon { fill, .. } if fill.channels()[0] > 200),
            )
        };
        assert_eq!(Vec::from_iter((0..9).filter(has_edge)), expected);
    }
}

#[test]
fn the_undrawn_rules_are_those_of_the_whole_board_with_no_figure() {
    let whole_board = RuleKind::ALL.iter().filter_map(|&kind| {
        let setup = Setup::new(Grid::empty(Size::Nine), vec![Rule::new(kind, [], [])]);
        setup.prepare().ok().filter(|it| it.shape().division() == Size::Nine.shape().division())
    });
    let counts = Vec::from_iter(whole_board.map(|rules| {
        assert_eq!(undrawn_rules(&rules).len(), usize::from(rules.figures().is_empty()));
        undrawn_rules(&rules).len()
    }));
    assert_eq!(counts.iter().sum::<usize>(), 6);
    assert!(undrawn_rules(&thermometer()).is_empty());
}
