//! The rules and the keys.

mod about;

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use sparkdoku_draw::Weight;

use crate::{
    app::screens::Screen,
    features::practice::{self, Lesson, OpenLesson},
    platform::Text,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        layout::{GAP, ROW},
        menus::{Menu, MenusApp, Shortcut},
        widgets::{ButtonStyle, columns},
    },
};
pub use about::ABOUT;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show)
        .add_menu_entry(Menu::Main, Icon::Help, tr!("help"), SCREEN)
        .add_shortcut(Shortcut::F1, SCREEN)
        .add_plugins(about::plugin);
}

pub const SCREEN: Screen = Screen::dialog("help");

/// Each action, and its keys.
const KEYS: [(&Text, &Text); 26] = [
    (tr!("help-move"), tr!("help-move-keys")),
    (tr!("help-select-several"), tr!("help-select-several-keys")),
    (tr!("help-select-equal"), tr!("help-select-equal-keys")),
    (tr!("help-digit"), tr!("help-digit-keys")),
    (tr!("help-only-note"), tr!("help-select-equal-keys")),
    (tr!("help-note"), tr!("help-note-keys")),
    (tr!("help-centre-note"), tr!("help-centre-note-keys")),
    (tr!("help-colour"), tr!("help-colour-keys")),
    (tr!("help-colour-note"), tr!("help-colour-note-keys")),
    (tr!("help-mode"), tr!("help-mode-keys")),
    (tr!("help-pen"), tr!("help-pen-keys")),
    (tr!("help-pen-line"), tr!("help-pen-line-keys")),
    (tr!("help-pen-diagonal"), tr!("help-pen-diagonal-keys")),
    (tr!("help-pen-edge"), tr!("help-pen-edge-keys")),
    (tr!("help-pen-circle"), tr!("help-pen-circle-keys")),
    (tr!("help-pen-edge-cross"), tr!("help-pen-edge-cross-keys")),
    (tr!("help-erase"), tr!("help-erase-keys")),
    (tr!("help-undo"), tr!("help-undo-keys")),
    (tr!("help-hint"), tr!("help-hint-keys")),
    (tr!("help-zoom"), tr!("help-zoom-keys")),
    (tr!("help-rules"), tr!("help-rules-keys")),
    (tr!("help-pause"), tr!("help-pause-keys")),
    (tr!("help-paste"), tr!("help-paste-keys")),
    (tr!("help-mac"), tr!("help-mac-keys")),
    (tr!("help-buttons"), tr!("help-buttons-keys")),
    (tr!("help-close"), tr!("help-close-keys")),
];

fn show(mut canvas: Canvas, mut lessons: MessageWriter<OpenLesson>) -> Result {
    let mut about = false;
    canvas.dialog(Card::Large, tr!("help"), [], |widgets| {
        widgets.scroll_by_keys();
        for rule in [tr!("rule-fill"), tr!("rule-no-repeat"), tr!("rule-one-solution")] {
            widgets.paragraph(rule);
        }
        let [left, right] = columns(widgets.row(ROW), GAP);
        let learn = widgets.button(left, tr!("learn-the-rules"), ButtonStyle::Plain).clicked();
        lessons.write_batch(learn.then_some(OpenLesson(Lesson::Rules, practice::SCREEN)));
        about = widgets.button(right, tr!("about"), ButtonStyle::Plain).clicked();
        widgets.ui.add_space(GAP);
        for (action, keys) in KEYS {
            let (styles, palette) =
                ([(14.0, Weight::Regular), (14.0, Weight::Medium)], widgets.palette);
            let width = widgets.width_of(action, styles[0]) + widgets.width_of(keys, styles[1]);
            // If both do not fit side by side, the keys go on a second line.
            let is_tall = width + 2.0 * GAP > widgets.ui.available_width();
            let row = widgets.row(if is_tall { 36.0 } else { 18.0 });
            let row = row.with_max_x(row.right() - GAP);
            widgets.label_in(
                row.with_max_y(row.top() + 18.0),
                Align2::LEFT_CENTER,
                action,
                styles[0],
                palette.soft_ink,
            );
            widgets.label_in(
                row.with_min_y(row.bottom() - 18.0),
                Align2::RIGHT_CENTER,
                keys,
                styles[1],
                palette.ink,
            );
            widgets.speak(row, action.0, &tr!("help-row", action = action, keys = keys));
        }
    })?;
    canvas.open(about.then_some(ABOUT));
    Ok(())
}
