//! How to play with keys and a mouse.

use crate::{platform::Text, ui::widgets::Widgets};

/// A caption, and each action with its keys.
type Group = (&'static Text, &'static [(&'static Text, &'static Text)]);

const HALVES: [[Group; 2]; 2] = [
    [
        (
            tr!("help-selecting"),
            &[
                (tr!("help-move"), tr!("help-move-keys")),
                (tr!("help-select-several"), tr!("help-select-several-keys")),
                (tr!("help-select-equal"), tr!("help-select-equal-keys")),
                (tr!("help-close"), tr!("help-close-keys")),
            ],
        ),
        (
            tr!("help-writing"),
            &[
                (tr!("help-digit"), tr!("help-digit-keys")),
                (tr!("help-only-note"), tr!("help-select-equal-keys")),
                (tr!("help-note"), tr!("help-note-keys")),
                (tr!("help-centre-note"), tr!("help-centre-note-keys")),
                (tr!("help-colour"), tr!("help-colour-keys")),
                (tr!("help-colour-note"), tr!("help-colour-note-keys")),
                (tr!("help-mode"), tr!("help-mode-keys")),
                (tr!("help-erase"), tr!("help-erase-keys")),
                (tr!("help-undo"), tr!("help-undo-keys")),
            ],
        ),
    ],
    [
        (
            tr!("help-game"),
            &[
                (tr!("help-hint"), tr!("help-hint-keys")),
                (tr!("help-zoom"), tr!("help-zoom-keys")),
                (tr!("help-pan"), tr!("help-pan-keys")),
                (tr!("help-rules"), tr!("help-rules-keys")),
                (tr!("help-pause"), tr!("help-pause-keys")),
                (tr!("help-paste"), tr!("help-paste-keys")),
                (tr!("help-mac"), tr!("help-mac-keys")),
                (tr!("help-buttons"), tr!("help-buttons-keys")),
            ],
        ),
        (
            tr!("mode-pen"),
            &[
                (tr!("help-pen"), tr!("help-pen-keys")),
                (tr!("help-pen-line"), tr!("help-pen-line-keys")),
                (tr!("help-pen-diagonal"), tr!("help-pen-diagonal-keys")),
                (tr!("help-pen-edge"), tr!("help-pen-edge-keys")),
                (tr!("help-pen-circle"), tr!("help-pen-circle-keys")),
                (tr!("help-pen-edge-cross"), tr!("help-pen-edge-cross-keys")),
            ],
        ),
    ],
];

pub(super) fn show_half(widgets: &mut Widgets, half: usize) {
    for (caption, shortcuts) in HALVES[half] {
        widgets.caption(caption);
        shortcuts.iter().for_each(|(action, keys)| widgets.shortcut(action, keys));
    }
}
