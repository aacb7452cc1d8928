//! One-line offers under the controls, such as today's puzzle.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    app::{redraw::RedrawApp, screens::Screen},
    ui::{
        canvas::{Canvas, Layer, to_egui},
        icons::Icon,
        layout::{GAP, Layout, ROW},
        panel_state::{Controls, PanelState},
        widgets::{ButtonStyle, Widgets, take_from_right},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Suggested>()
        .add_request::<SuggestionTaken>()
        .add_systems(EguiPrimaryContextPass, show_suggestion.in_set(Layer::Offers));
}

const SHORTEST_CARD: f32 = 140.0;

/// What to play next, which is always one press away.
#[derive(Resource, Default, PartialEq)]
pub struct Suggested(pub Option<Suggestion>);

#[derive(PartialEq)]
pub struct Suggestion {
    pub icon: Icon,
    pub text: String,
    /// The screen that it belongs to, if that is to be marked as having something new.
    pub new_in: Option<Screen>,
}

#[derive(Message)]
pub struct SuggestionTaken;

/// The next free line under the controls, if there is room for one.
pub fn take_line(layout: &Layout, panels: &mut PanelState) -> Option<egui::Rect> {
    let spare = to_egui(layout.spare_area());
    let top = spare.top() + panels.spare_taken;
    (panels.controls == Controls::All && top + ROW <= spare.bottom()).then(|| {
        panels.spare_taken += ROW + GAP;
        egui::Rect::from_x_y_ranges(spare.x_range(), top..=top + ROW)
    })
}

/// The height under the controls, less a line for an offer.
pub fn room_for_card(layout: &Layout) -> f32 {
    layout.spare_area().height() - ROW - GAP
}

/// A place for a small card under the controls.
pub fn take_card(layout: &Layout, panels: &mut PanelState, tallest: f32) -> Option<egui::Rect> {
    let spare = to_egui(layout.spare_area());
    let top = spare.top() + panels.spare_taken;
    let height = tallest.min(room_for_card(layout)).min(spare.bottom() - top);
    (panels.controls == Controls::All && height >= tallest.min(SHORTEST_CARD)).then(|| {
        panels.spare_taken += height + GAP;
        egui::Rect::from_x_y_ranges(spare.x_range(), top..=top + height)
    })
}

#[derive(SystemParam)]
pub struct Suggestions<'w> {
    suggested: Res<'w, Suggested>,
    taken: MessageWriter<'w, SuggestionTaken>,
}

impl Suggestions<'_> {
    pub(super) fn is_new_in(&self, screen: Screen) -> bool {
        self.suggested.0.as_ref().is_some_and(|suggestion| suggestion.new_in == Some(screen))
    }

    /// In a window with no room for a line, the suggestion is an icon at the right of this row.
    pub fn show_icon(&mut self, widgets: &mut Widgets, layout: &Layout, row: &mut egui::Rect) {
        let Some(Suggestion { icon, text, new_in }) = &self.suggested.0 else { return };
        if !has_room_for_line(layout) {
            let place = take_from_right(row, ROW);
            if widgets.icon_button(place, "suggestion", (*icon, text), ButtonStyle::Quiet) {
                self.taken.write(SuggestionTaken);
            }
            new_in.inspect(|_| widgets.new_mark(place));
        }
    }
}

/// With room for another offer above it.
fn has_room_for_line(layout: &Layout) -> bool {
    layout.spare_area().height() >= 2.0 * ROW + GAP
}

fn show_suggestion(
    mut canvas: Canvas,
    mut panels: ResMut<PanelState>,
    mut suggestions: Suggestions,
) -> Result {
    canvas.panel("suggestion", |widgets, layout| {
        if let Some(Suggestion { icon, text, .. }) = &suggestions.suggested.0
            && has_room_for_line(layout)
            && let Some(line) = take_line(layout, &mut panels)
            && widgets.row_button(line, "suggestion", (*icon, text), ButtonStyle::Plain)
        {
            suggestions.taken.write(SuggestionTaken);
        }
    })
}
