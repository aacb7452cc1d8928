//! The board for screen readers: the selected cell, and in a browser every cell.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, WidgetInfo, WidgetType, accesskit::Role};

use crate::{
    app::{schedule::Phase, settings::Settings},
    game::{
        descriptions,
        generator::Generator,
        play::{
            Cells, Controller, Feedback, Game, Move, NoteColours, Notes, Paints, PenMarks, Sight,
            Stage, Value,
        },
    },
    platform,
    ui::{
        canvas::{Canvas, to_egui},
        focus,
        layout::Layout,
        web_mirror::{BoardCommand, MirroredBoard, SpokenBoard},
    },
};

pub(super) fn plugin(app: &mut App) {
    if platform::IS_WEB {
        app.add_systems(
            Update,
            (
                obey.in_set(Phase::Input),
                describe.in_set(Phase::Present).run_if(resource_exists::<Game>),
            ),
        );
    }
}

fn obey(
    mut commands: MessageReader<BoardCommand>,
    game: Option<Res<Game>>,
    mut generator: ResMut<Generator>,
    mut moves: MessageWriter<Move>,
) {
    for command in commands.read() {
        match *command {
            BoardCommand::Select(at) => {
                moves.write_batch(
                    game.as_ref().and_then(|game| game.shape().cells().nth(at)).map(Move::Select),
                );
            }
            BoardCommand::Cancel => generator.cancel(),
        }
    }
}

/// Wording every cell takes a while, so it is done only for those that have changed.
fn describe(
    (game, stage, controller): (Res<Game>, Res<State<Stage>>, Res<Controller>),
    (layout, settings, sight): (Res<Layout>, Res<Settings>, Res<Sight>),
    cells: Query<Cells>,
    changed: Query<
        (),
        Or<(
            Changed<Value>,
            Changed<Notes>,
            Changed<NoteColours>,
            Changed<Paints>,
            Changed<PenMarks>,
            Changed<Feedback>,
        )>,
    >,
    mut mirrored: ResMut<MirroredBoard>,
) {
    let earlier = mirrored.0.take().filter(|_| !sight.is_changed() && !settings.is_changed());
    let mut earlier = earlier.into_iter().flat_map(|board| board.cells);
    let spoken = |cell| {
        let (entity, kept) = (game.entity(cell), earlier.next());
        let fresh = || Some(descriptions::cell(&cells.get(entity).ok()?, &sight, &settings, 1));
        kept.filter(|_| !changed.contains(entity)).or_else(fresh).unwrap_or_default()
    };
    let area = layout.in_points(layout.board.outline());
    mirrored.0 = (*stage.get() != Stage::Paused).then(|| SpokenBoard {
        name: descriptions::game(&game, None),
        side: game.size().side(),
        cells: game.shape().cells().map(spoken).collect(),
        cursor: controller.cursor.map(|cell| cell.index()),
        place: [area.min.x, area.min.y, area.width(), area.height()]
            .map(|points| (points * layout.ui_scale) as i32),
    });
}

pub(super) fn show(
    mut canvas: Canvas,
    (game, sight): (Res<Game>, Res<Sight>),
    controller: Res<Controller>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    cells: Query<Cells>,
) -> Result {
    let selected = cells.iter().filter(|cell| cell.selected.0).count();
    let spoken = match controller.cursor.and_then(|cell| cells.get(game.entity(cell)).ok()) {
        _ if *stage.get() == Stage::Paused => tr!("paused").into(),
        Some(cell) if selected > 0 => descriptions::cell(&cell, &sight, &settings, selected),
        _ => tr!("nothing-selected").into(),
    };
    canvas.panel("board", |widgets, layout| {
        let response = widgets.ui.interact(
            to_egui(layout.board_area()),
            focus::selected_cell(),
            Sense::focusable_noninteractive(),
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, &spoken));
        widgets
            .ui
            .ctx()
            .accesskit_node_builder(focus::selected_cell(), |node| node.set_role(Role::Cell));
        widgets.announce(&response);
        widgets.ui.memory_mut(|memory| {
            // Not in the frame in which Tab takes the focus on to the next widget.
            if memory.focused().is_none()
                && memory.top_modal_layer().is_none()
                && !memory.had_focus_last_frame(focus::selected_cell())
            {
                memory.request_focus(focus::selected_cell());
            }
            memory.set_focus_lock_filter(focus::selected_cell(), focus::BOARD_KEYS);
        });
    })
}
