//! The list of drafts, and starting another.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::Size;
use sparkdoku_model::setting::{Bench, StoredDesign};

use super::{BenchRequest, DRAFTS, details, drafts::Drafts, text};
use crate::ui::{
    canvas::Canvas,
    icons::Icon,
    layout::{GAP, ROW},
    widgets::{ButtonStyle, Widgets, take_from_right},
};

pub(super) fn show(
    mut canvas: Canvas,
    (bench, drafts): (Res<Bench>, Res<Drafts>),
    (mut size, mut removing): (Local<Option<Size>>, Local<Option<String>>),
    mut requests: MessageWriter<BenchRequest>,
) -> Result {
    let size = size.get_or_insert(bench.design().size());
    let mut chosen = None;
    details::dialog(&mut canvas, DRAFTS, |widgets| {
        widgets.sizes(Size::ALL, size);
        let row = widgets.row(ROW);
        let is_new = widgets.button(row, tr!("bench-new"), ButtonStyle::Primary).clicked();
        chosen = is_new.then_some(BenchRequest::New(*size));
        for draft in &drafts.listed {
            let request = match removing.as_ref() == Some(&draft.id) {
                true => confirm_removal(widgets, draft, &mut removing),
                false => entry(widgets, draft, drafts.is_open(&draft.id), &mut removing),
            };
            chosen = chosen.take().or(request);
        }
        widgets.remark(tr!("bench-about-drafts"));
    })?;
    if matches!(chosen, Some(BenchRequest::New(_) | BenchRequest::OpenDraft(_))) {
        canvas.screens.close();
    }
    requests.write_batch(chosen);
    Ok(())
}

const ENTRY_HEIGHT: f32 = 56.0;

fn entry(
    widgets: &mut Widgets,
    draft: &StoredDesign,
    is_open: bool,
    removing: &mut Option<String>,
) -> Option<BenchRequest> {
    let (mut row, palette) = (widgets.row(ENTRY_HEIGHT), widgets.palette);
    let (title, facts) = (text::title(&draft.design), text::facts(&draft.design));
    let bin = take_from_right(&mut row, ROW);
    let look = if is_open { ButtonStyle::Current } else { ButtonStyle::Plain };
    let name = tr!("list-comma", first = title.as_str(), next = facts.as_str());
    let is_pressed = widgets.blank_button(row, ("draft", &draft.id), &name, look).clicked();
    let (start, width) = (row.left_center() + vec2(14.0, 0.0), row.width() - 28.0);
    widgets.line_within(start - vec2(0.0, 9.0), width, &title, (15.0, Weight::Medium), palette.ink);
    widgets.line_within(
        start + vec2(0.0, 10.0),
        width,
        &facts,
        (13.0, Weight::Regular),
        palette.soft_ink,
    );
    let name = tr!("choice-option", option = title, choice = tr!("remove"));
    if widgets.icon_button(bin, ("remove", &draft.id), (Icon::Close, &name), ButtonStyle::Quiet) {
        *removing = Some(draft.id.clone());
    }
    is_pressed.then(|| BenchRequest::OpenDraft(draft.clone().into()))
}

/// Keep takes the place of the button that asked, so that a double press removes nothing.
fn confirm_removal(
    widgets: &mut Widgets,
    draft: &StoredDesign,
    removing: &mut Option<String>,
) -> Option<BenchRequest> {
    let mut row = widgets.row(ENTRY_HEIGHT).shrink2(vec2(0.0, 6.0));
    let keep = take_from_right(&mut row, 84.0);
    row.max.x -= GAP;
    let remove = take_from_right(&mut row, 84.0);
    let (question, ink) = (tr!("bench-remove-question"), widgets.palette.ink);
    widgets.label_in(row.shrink(2.0), Align2::LEFT_CENTER, question, (15.0, Weight::Medium), ink);
    widgets.announce(&widgets.speak(row, "question", question));
    let is_removed = widgets.button(remove, tr!("remove"), ButtonStyle::Plain).clicked();
    if widgets.button(keep, tr!("keep"), ButtonStyle::Plain).clicked() || is_removed {
        *removing = None;
    }
    is_removed.then(|| BenchRequest::RemoveDraft(draft.id.clone()))
}
