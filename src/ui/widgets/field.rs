//! The text field. On a desktop egui edits it, with the keys from `ui/typing.rs`. In a browser the
//! page lays a real input over it, since nothing else raises a phone's keyboard.

use bevy_egui::egui::{
    Context, Event, Frame, Id, Rect, RichText, Sense, StrokeKind, TextEdit,
    accesskit::{Action, ActionData, NodeId, Role},
};
use sparkdoku_draw::Weight;

use super::{CORNER, Widgets};
use crate::{
    platform::{self, Text},
    ui::{layout::ROW, style::font},
};

pub const MOST_CHARACTERS: usize = 200;
/// In a field of several lines.
pub const MOST_CHARACTERS_IN_AREA: usize = 10_000;
/// In points. A browser's scrolls, and a desktop's grows.
const AREA_HEIGHT: f32 = 150.0;

impl Widgets<'_> {
    /// A dialog's row for a line of text, under a caption.
    pub fn field(&mut self, caption: &Text, if_empty: &str, text: &mut String) {
        self.any_field(caption, if_empty, text, false);
    }

    /// The same for several lines.
    pub fn text_area(&mut self, caption: &Text, text: &mut String) {
        self.any_field(caption, "", text, true);
    }

    fn any_field(&mut self, caption: &Text, if_empty: &str, text: &mut String, is_area: bool) {
        let cleaned = if is_area { lines } else { one_line };
        self.caption(caption);
        let id = self.ui.id().with(caption);
        // From a screen reader, or from the page's input.
        self.ui.input(|input| {
            for request in input.accesskit_action_requests(id, Action::SetValue) {
                if let Some(ActionData::Value(value)) = &request.data {
                    *text = cleaned(value);
                }
            }
        });
        if self.ui.memory(|memory| memory.has_focus(id)) {
            self.ui.input_mut(|input| {
                for event in &mut input.events {
                    if let Event::Paste(pasted) = event {
                        *pasted = cleaned(pasted);
                    }
                }
            });
        }
        if platform::IS_WEB {
            self.ground_for_input(id, if is_area { AREA_HEIGHT } else { ROW });
        } else {
            self.text_edit(id, if_empty, text, is_area);
        }
        self.ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(if is_area { Role::MultilineTextInput } else { Role::TextInput });
            node.set_label(&**caption);
            node.set_value(text.as_str());
            node.set_placeholder(if_empty);
            node.add_action(Action::SetValue);
        });
    }

    fn ground_for_input(&mut self, id: Id, height: f32) {
        let (area, outline) = (self.row(height), (1.0, self.palette.thin_line));
        self.ui.painter().rect(area, CORNER, self.palette.button, outline, StrokeKind::Inside);
        self.ui.interact(area, id, Sense::focusable_noninteractive());
        let clip = self.ui.clip_rect();
        self.ui.data_mut(|data| data.insert_temp(Id::new(id.accesskit_id()), clip));
    }

    fn text_edit(&mut self, id: Id, if_empty: &str, text: &mut String, is_area: bool) {
        let (palette, font) = (self.palette, font(15.0, Weight::Regular));
        let has_focus = self.ui.memory(|memory| memory.has_focus(id));
        let frame = Frame::new()
            .fill(palette.button.into())
            .stroke((1.0, if has_focus { palette.accent } else { palette.thin_line }))
            .corner_radius(CORNER)
            .inner_margin(12);
        let hint = RichText::new(if_empty).font(font.clone()).color(palette.soft_ink);
        let field = match is_area {
            true => TextEdit::multiline(text).char_limit(MOST_CHARACTERS_IN_AREA),
            false => TextEdit::singleline(text).char_limit(MOST_CHARACTERS),
        };
        self.ui
            .add(field.id(id).hint_text(hint).font(font).frame(frame).desired_width(f32::INFINITY));
    }
}

/// In a browser, the area outside which the field has scrolled out of sight.
pub fn field_clip(context: &Context, field: NodeId) -> Option<Rect> {
    context.data(|data| data.get_temp(Id::new(field)))
}

/// With no control character but line breaks.
fn lines(text: &str) -> String {
    text.replace('\t', " ").replace(|it: char| it.is_control() && it != '\n', "")
}

/// As much as a field holds, with a space for any line breaks and tabs inside it.
fn one_line(text: &str) -> String {
    let parts = text.split(char::is_control).filter(|part| !part.is_empty());
    let spaced = parts.flat_map(|part| [' '].into_iter().chain(part.chars()));
    spaced.skip(1).take(MOST_CHARACTERS).collect()
}
