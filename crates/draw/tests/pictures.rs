//! After a change of look, run with `UPDATE_SNAPSHOTS=1` and look at the new files.

use std::{env, fs};

use sparkdoku_draw::{
    BoardView, CellView, Direction, DrawnShape, Geometry, HintStage, Palette, PenMark, Rect, Side,
    StepView, svg,
};
use sparkdoku_engine::{Exercise, Fog, Grid, Puzzle, Setup, Size, Symbols, Technique};

fn assert_snapshot(name: &str, view: &BoardView, palette: &Palette) {
    let geometry = Geometry::for_screen(view.size, [0, 0], 360, 1.0);
    let picture =
        svg(&view.shapes(&geometry, palette), geometry.outline()).replace("><", ">\n<") + "\n";
    let path = format!("{}/tests/snapshots/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    assert!(fs::read_to_string(&path).unwrap().lines().eq(picture.lines()), "{name} has changed");
}

#[test]
fn a_game_with_every_kind_of_mark() {
    let clues: Grid = "...3..4114..3...".parse().unwrap();
    let mut view = BoardView::of_digits(&clues, &"4..3..4114..3...".parse().unwrap());
    let (shape, cell) = (clues.size().shape(), |at| clues.cells().nth(at).unwrap());
    view[cell(1)] =
        CellView { digit: clues[cell(3)], wrong: true, clashing: true, ..view[cell(1)] };
    view[cell(3)] = CellView { clashing: true, rank: Some(1), ..view[cell(3)] };
    view[cell(4)] = CellView { selected: true, corner_notes: shape.digits(), ..view[cell(4)] };
    view[cell(10)] = CellView {
        colours: std::array::from_fn(|at| at == 2),
        centre_notes: sparkdoku_engine::Rules::classic(clues.size())
            .candidates_in(&clues, cell(10)),
        ..view[cell(10)]
    };
    (view.highlights.houses, view.highlights.note) = (shape.peers(cell(4)), clues[cell(3)]);
    assert_snapshot("marks", &view, &Palette::LIGHT);
    view.splits_notes = true;
    assert_snapshot("marks-split-dark", &view, &Palette::DARK);
}

#[test]
fn a_hint_shows_more_at_each_stage() {
    let puzzle = Puzzle::new("...3..4114..3...".parse().unwrap()).unwrap();
    let hint = puzzle.hint(puzzle.clues(), &[]).unwrap();
    for (stage, name) in [(HintStage::Where, "hint-where"), (HintStage::Why, "hint-why")] {
        let mut view = BoardView::of_clues(puzzle.clues());
        view.step = Some(StepView { hint: &hint, stage, link: None });
        assert_snapshot(name, &view, &Palette::LIGHT);
    }
}

#[test]
fn a_hints_reason_rings_the_digits_that_it_names_and_no_others() {
    for (technique, name, palette) in [
        (Technique::HiddenSingle, "hint-hidden-single", &Palette::LIGHT),
        (Technique::NakedSingle, "hint-naked-single-dark", &Palette::DARK),
    ] {
        let exercise = Exercise::new(Size::Nine, technique, 0).unwrap();
        let (hint, mut view) = (exercise.example(), BoardView::of_clues(exercise.board()));
        let geometry = Geometry::for_screen(view.size, [0, 0], 360, 1.0);
        let named = Vec::from_iter(hint.blockers().into_iter().map(|(cell, _)| cell));
        assert!(!named.is_empty());
        for (stage, expected) in [(HintStage::What, Vec::new()), (HintStage::Why, named)] {
            view.step = Some(StepView { hint: &hint, stage, link: None });
            let marked =
                view.shapes(&geometry, palette).into_iter().filter_map(|shape| match shape {
                    DrawnShape::Circle { centre, fill, .. } if fill == palette.same_digit => {
                        geometry.cell_at(centre)
                    }
                    DrawnShape::Rect { area, fill, .. } if fill == palette.same_digit => {
                        geometry.cell_at(area.center())
                    }
                    _ => None,
                });
            assert_eq!(Vec::from_iter(marked), expected);
        }
        assert_snapshot(name, &view, palette);
    }
}

#[test]
fn the_pen_and_several_colours_show_over_fog() {
    let mut setup = Setup::classic(Grid::empty(Size::Four));
    let cells = Vec::from_iter(Size::Four.shape().cells());
    setup.published_mut().fog =
        Some(Fog { lit: cells[..4].iter().copied().collect(), ..Fog::default() });
    let rules = setup.prepare().unwrap();
    let mut view = BoardView::empty(Size::Four);
    view.rules = &rules;
    for (at, colours) in [(0, &[0, 7, 8][..]), (8, &[0, 7, 8]), (12, &[6]), (13, &[1, 6])] {
        view[cells[at]].colours = std::array::from_fn(|colour| colours.contains(&colour));
    }
    for (at, mark, colour) in [
        (1, PenMark::Line(Direction::DownRight), 2),
        (10, PenMark::Circle, 3),
        (11, PenMark::Cross, 6),
        (15, PenMark::Edge(Side::Bottom), 4),
        (14, PenMark::EdgeCross(Side::Right), 8),
    ] {
        view[cells[at]].pen[mark.index()] = Some(colour);
    }
    assert_snapshot("pen-over-fog", &view, &Palette::LIGHT);
    assert_snapshot("pen-over-fog-dark", &view, &Palette::DARK);
}

#[test]
fn a_reason_that_names_no_digit_marks_none() {
    let mut exercises =
        (0..).map(|seed| Exercise::new(Size::Nine, Technique::Pointing, seed).unwrap());
    let exercise = exercises.find(|it| it.example().blockers().is_empty()).unwrap();
    let (hint, mut view) = (exercise.example(), BoardView::of_clues(exercise.board()));
    view.step = Some(StepView { hint: &hint, stage: HintStage::Why, link: None });
    let geometry = Geometry::for_screen(view.size, [0, 0], 360, 1.0);
    let picture = svg(&view.shapes(&geometry, &Palette::LIGHT), geometry.outline());
    assert!(!picture.contains(&Palette::LIGHT.same_digit.to_string()));
}

#[test]
fn lines_are_on_whole_pixels_and_every_note_is_inside_its_cell() {
    for (&size, side, scale) in
        Size::ALL.iter().flat_map(|size| [(size, 331, 1.0), (size, 987, 2.625)])
    {
        let geometry = Geometry::for_screen(size, [7, 13], side, scale);
        assert!(geometry.outline().size().max_elem() <= side as f32);
        for (splits_notes, symbols) in [(false, Symbols::FromOne), (true, Symbols::Numbers)] {
            let (mut view, cell) = (BoardView::empty(size), size.shape().cells().last().unwrap());
            (view.splits_notes, view.symbols) = (splits_notes, symbols);
            (view[cell].corner_notes, view[cell].centre_notes) =
                (size.shape().digits(), size.shape().digits());
            let mut notes = 0;
            for shape in view.shapes(&geometry, &Palette::LIGHT) {
                match shape {
                    DrawnShape::Rect { area, .. } => {
                        assert_eq!(area, Rect::from_min_max(area.min.round(), area.max.round()))
                    }
                    DrawnShape::Text { centre, .. } => {
                        notes += usize::from(geometry.cell_at(centre) == Some(cell))
                    }
                    other => panic!("{other:?}"),
                }
            }
            assert_eq!(notes, size.side() * (1 + usize::from(splits_notes)));
        }
    }
}
