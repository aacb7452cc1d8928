//! Choosing the next game.

use bevy::prelude::*;
use sparkdoku_engine::{Level, Recipe, Size};

use crate::{
    flow::{Dialog, Stage},
    generator::Generator,
    panels::canvas::{Backdrop, Canvas},
    rules::Log,
    settings::Settings,
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    stage: Res<State<Stage>>,
    log: Res<Log>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
    mut generator: ResMut<Generator>,
) -> Result {
    let mut chosen = settings.clone();
    let [mut cancel, mut start] = [false; 2];
    let dismissed = canvas.dialog(words::NEW_GAME, Backdrop::Dimmed, |kit| {
        kit.setting(words::SIZE, Size::ALL, &mut chosen.size, words::size);
        kit.setting(words::LEVEL, Level::ALL, &mut chosen.level, |level| words::level(Some(level)));
        kit.paragraph(words::about_level(chosen.size, chosen.level));
        [cancel, start] = kit.answers([words::CANCEL, words::START]);
    })?;
    settings.set_if_neq(chosen);
    if start && *stage.get() != Stage::Solved && !log.0.is_empty() {
        *dialog = Dialog::Replace;
    } else if start {
        begin(&settings, &mut dialog, &mut generator);
    } else if cancel || dismissed {
        *dialog = Dialog::None;
    }
    Ok(())
}

pub(super) fn confirm(
    mut canvas: Canvas,
    settings: Res<Settings>,
    mut dialog: ResMut<Dialog>,
    mut generator: ResMut<Generator>,
) -> Result {
    let [mut keep, mut replace] = [false; 2];
    let dismissed = canvas.dialog(words::REPLACE_TITLE, Backdrop::Dimmed, |kit| {
        kit.paragraph(words::REPLACE_BODY);
        [keep, replace] = kit.answers([words::KEEP_PLAYING, words::NEW_GAME]);
    })?;
    if replace {
        begin(&settings, &mut dialog, &mut generator);
    } else if keep || dismissed {
        *dialog = Dialog::None;
    }
    Ok(())
}

fn begin(settings: &Settings, dialog: &mut Dialog, generator: &mut Generator) {
    generator.generate(Recipe::new(settings.size, settings.level, rand::random()));
    *dialog = Dialog::None;
}
