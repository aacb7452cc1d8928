//! The design on the board, with what the engine has found and the stroke that is under way.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use sparkdoku_draw::{BoardShape, BoardView, DigitSource, HintStage, StepView};
use sparkdoku_engine::{CellSet, Form, Symbols};
use sparkdoku_model::setting::{Bench, Tool};

use super::{
    SCREEN,
    analysis::{Analysis, Shown},
    is_open,
};
use crate::{
    app::{schedule::Phase, settings::Settings},
    ui::{
        board::paint_board,
        canvas::{Canvas, Layer},
        layout::{ShownBoard, Zoom},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, make_room.in_set(Phase::Track).run_if(is_open)).add_systems(
        EguiPrimaryContextPass,
        show_behind_dialog.in_set(Layer::Dialogs).run_if(is_open.and_then(not(in_state(SCREEN)))),
    );
}

fn make_room(
    bench: Res<Bench>,
    mut cursor: Local<usize>,
    mut board: ResMut<ShownBoard>,
    mut zoom: ResMut<Zoom>,
) {
    let (design, mut shape) = (bench.design(), BoardShape::from(bench.rules()));
    let is_begun = !design.unfinished_regions().is_empty();
    let is_blank = design.regions.is_empty() && bench.tool.form() == Some(Form::Regions);
    shape.has_boxes &= !is_begun && !is_blank;
    if board.shape.size != shape.size {
        *zoom = default();
    }
    board.set_if_neq(ShownBoard { shape, ..shape.size.into() });
    if std::mem::replace(&mut *cursor, bench.cursor.index()) != bench.cursor.index() {
        zoom.reveal(bench.cursor.into(), shape.size);
    }
}

fn show_behind_dialog(
    mut canvas: Canvas,
    (bench, settings): (Res<Bench>, Res<Settings>),
) -> Result {
    // With no findings, since whoever scans Share's code would read the solution behind it.
    let nothing = Analysis::default();
    let view = view(&bench, &nothing, settings.one_key_symbols(bench.design().size()));
    canvas.panel("workbench", |widgets, layout| {
        paint_board(widgets.ui.painter(), layout, widgets.palette, &view, true)
    })
}

pub(super) fn view<'a>(
    bench: &'a Bench,
    analysis: &'a Analysis,
    symbols: Symbols,
) -> BoardView<'a> {
    let (design, study) = (bench.design(), &analysis.study);
    let (givens, all) = (&design.givens, CellSet::from_iter(design.givens.cells()));
    let solution = match analysis.shown {
        Shown::Solution(at) => study.solutions().and_then(|solutions| solutions.get(at)),
        _ => None,
    };
    let mut view = BoardView::of_digits(givens, solution.unwrap_or(givens));
    (view.rules, view.regions, view.symbols) = (bench.rules(), &design.regions, symbols);
    // The setter sees through the fog, and a tint says where it lies.
    view.lit = Some(all);
    view.highlights.houses = design.fog.as_ref().map(|fog| all - fog.lit).unwrap_or_default();
    if let Some((hint, earlier)) = analysis.step() {
        for (cell, digit) in earlier.iter().flat_map(|it| it.step().placements()) {
            (view[cell].digit, view[cell].source) = (Some(digit), DigitSource::Implied);
        }
        all.iter().for_each(|cell| view[cell].corner_notes = hint.candidates(cell));
        view.step = Some(StepView { hint, stage: HintStage::Why, link: None });
        return view;
    }
    for (cell, &digits) in all.iter().zip(study.candidates.iter().flat_map(|it| &it.digits)) {
        // Every note in every cell would bury the drawing.
        if digits != design.size().shape().digits() {
            view[cell].corner_notes = digits;
        }
    }
    study.conflicting().iter().for_each(|cell| view[cell].wrong = true);
    if solution.is_some() {
        study.differing().iter().for_each(|cell| view[cell].marked = true);
    }
    view.extra_figures.extend(bench.preview().iter().flat_map(|it| it.figures(design.size())));
    selection(bench).iter().for_each(|cell| view[cell].selected = true);
    if bench.tool == Tool::Digit && design.fog.is_none() {
        view.highlights.houses = bench.symmetry.twin(design.size().shape(), bench.cursor).into();
    }
    view
}

fn selection(bench: &Bench) -> CellSet {
    let entered = bench.entry.iter().filter(|it| bench.picked.is_empty() || it.awaits_copy());
    let entered = entered.flat_map(|entry| &entry.cells);
    entered.chain(&bench.picked).chain([&bench.cursor]).copied().collect()
}
