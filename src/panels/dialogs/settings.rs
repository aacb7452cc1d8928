//! The settings.

use bevy::prelude::*;

use crate::{
    flow::Dialog,
    panels::canvas::{Backdrop, Canvas},
    settings::{Settings, Theme},
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
) -> Result {
    let mut chosen = settings.clone();
    let mut close = false;
    let dismissed = canvas.dialog(words::SETTINGS, Backdrop::Dimmed, |kit| {
        kit.setting(
            words::THEME,
            &[Theme::System, Theme::Light, Theme::Dark],
            &mut chosen.theme,
            words::theme,
        );
        [close] = kit.answers([words::CLOSE]);
    })?;
    settings.set_if_neq(chosen);
    if close || dismissed {
        *dialog = Dialog::None;
    }
    Ok(())
}
