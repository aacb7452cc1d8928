//! How to play with fingers.

use crate::{
    app::settings::EntryOrder,
    ui::{icons::Icon, widgets::Widgets},
};

/// Playing comes in the first half, and the rest in the second.
pub(super) fn show_half(widgets: &mut Widgets, half: usize, order: EntryOrder) {
    let entering = match order {
        EntryOrder::CellFirst => tr!("help-digit-touch"),
        EntryOrder::DigitFirst => tr!("help-digit-first-touch"),
    };
    let halves = [
        [
            (Icon::Tap, tr!("help-digit"), entering),
            (Icon::Pencil, tr!("help-marks"), tr!("help-marks-touch")),
            (Icon::Select, tr!("help-select-several"), tr!("help-select-several-touch")),
            (Icon::DoubleTap, tr!("help-double-tap"), tr!("help-double-tap-touch")),
        ],
        [
            (Icon::Zoom, tr!("help-zoom"), tr!("help-zoom-touch")),
            (Icon::Pan, tr!("help-pan"), tr!("help-pan-touch")),
            (Icon::Hand, tr!("help-long-press"), tr!("help-long-press-touch")),
            (Icon::Pen, tr!("help-pen"), tr!("help-pen-touch")),
        ],
    ];
    for (icon, name, how) in halves[half] {
        widgets.gesture(icon, name, how);
    }
}
