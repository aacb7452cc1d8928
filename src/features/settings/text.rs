//! The names of each setting's choices.

use sparkdoku_draw::Accent;
use sparkdoku_engine::Symbols;

use crate::{
    app::settings::{EntryOrder, NoteStyle, ShowMistakes, Theme},
    platform::Text,
};

pub(super) fn show_mistakes(when: ShowMistakes) -> &'static Text {
    match when {
        ShowMistakes::AtOnce => tr!("mistakes-at-once"),
        ShowMistakes::Clashes => tr!("mistakes-only-clashes"),
        ShowMistakes::OnCheck => tr!("mistakes-on-check"),
    }
}

pub(super) fn entry_order(order: EntryOrder) -> &'static Text {
    match order {
        EntryOrder::CellFirst => tr!("cell-first"),
        EntryOrder::DigitFirst => tr!("digit-first"),
    }
}

pub(super) fn note_style(style: NoteStyle) -> &'static Text {
    match style {
        NoteStyle::Grid => tr!("notes-in-grid"),
        NoteStyle::CornerAndCentre => tr!("notes-in-corner-and-centre"),
    }
}

pub(super) fn symbols(symbols: Symbols) -> String {
    symbols.to_string().replace('-', "–")
}

pub(super) fn theme(theme: Theme) -> &'static Text {
    match theme {
        Theme::System => tr!("follow-system"),
        Theme::Light => tr!("theme-light"),
        Theme::Dark => tr!("theme-dark"),
    }
}

pub(super) fn accent(accent: Accent) -> &'static Text {
    match accent {
        Accent::Blue => tr!("accent-blue"),
        Accent::Teal => tr!("accent-teal"),
        Accent::Green => tr!("accent-green"),
        Accent::Plum => tr!("accent-plum"),
    }
}

pub(super) fn system_on_off(choice: Option<bool>) -> &'static Text {
    choice.map_or(tr!("follow-system"), |is_on| if is_on { tr!("on") } else { tr!("off") })
}

pub(super) fn per_cent(share: u16) -> String {
    tr!("per-cent", share = share)
}

pub(super) fn volume(per_cent: u16) -> &'static Text {
    match per_cent {
        0 => tr!("off"),
        1..50 => tr!("volume-low"),
        50..85 => tr!("volume-medium"),
        _ => tr!("volume-high"),
    }
}
