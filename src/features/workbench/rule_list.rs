//! The dialog of every rule that the engine has.

use bevy::prelude::*;
use sparkdoku_engine::RuleKind;
use sparkdoku_model::setting::{Bench, Edit, Tool};

use super::{BenchRequest, text, tools};
use crate::ui::{
    canvas::{Canvas, Card},
    layout::{GAP, ROW},
    widgets::{Widgets, column},
};

/// In points.
const NARROWEST_BUTTON: f32 = 126.0;

pub(super) fn show(
    mut canvas: Canvas,
    bench: Res<Bench>,
    mut requests: MessageWriter<BenchRequest>,
) -> Result {
    let drawn = Tool::all().skip(1).map(|it| (text::tool(it), it == bench.tool, Edit::Use(it)));
    let switch = |&kind: &RuleKind| {
        let is_on = bench.design().rules.iter().any(|rule| rule.kind == kind);
        Tool::is_switch(kind).then(|| (text::tool(Tool::Rule(kind)), is_on, Edit::Toggle(kind)))
    };
    let mut chosen = None;
    canvas.dialog(Card::Wide, tr!("rules"), [], |widgets| {
        widgets.ui.spacing_mut().item_spacing.y = GAP / 2.0;
        widgets.caption(tr!("bench-drawn-rules"));
        let tool = buttons(widgets, drawn.collect());
        widgets.caption(tr!("bench-whole-board"));
        chosen = buttons(widgets, RuleKind::ALL.iter().filter_map(switch).collect()).or(tool);
    })?;
    if let Some(edit) = chosen {
        requests.write(BenchRequest::Edit(edit));
        canvas.screens.close();
    }
    Ok(())
}

/// Each has a name, whether it is on, and its edit. Returns the edit of the one that was pressed.
fn buttons(widgets: &mut Widgets, all: Vec<(String, bool, Edit)>) -> Option<Edit> {
    let across = ((widgets.ui.available_width() / NARROWEST_BUTTON) as usize).max(2);
    let mut chosen = None;
    for buttons in all.chunks(across) {
        let row = widgets.row(ROW - 4.0);
        for (at, (name, is_on, edit)) in buttons.iter().enumerate() {
            if tools::button(widgets, column(row, at, across, GAP / 2.0), name, *is_on) {
                chosen = Some(edit.clone());
            }
        }
    }
    chosen
}
