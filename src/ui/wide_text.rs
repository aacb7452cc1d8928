//! Has a browser download the wide fonts once the screen shows a letter that only they have.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{LayerId, Shape},
};
use skrifa::{FontRef, MetadataProvider, charmap::Charmap};
use sparkdoku_draw::Weight;

use crate::{
    app::{language::ShownLanguage, task_results::TaskResults, wide_fonts::WideFonts},
    platform,
    ui::{canvas::Layer, style::font_files},
};

pub(super) fn plugin(app: &mut App) {
    if platform::IS_WEB {
        let are_missing = |wide: Res<WideFonts>| wide.0.is_none();
        app.add_systems(EguiPrimaryContextPass, watch.after(Layer::Dialogs).run_if(are_missing));
    }
}

/// A title with gaps in it is no reason to stop the game with a notice.
const RETRY_AFTER: Duration = Duration::from_secs(15);

fn watch(
    mut contexts: EguiContexts,
    (shown, tasks, time): (Res<ShownLanguage>, Res<TaskResults>, Res<Time<Real>>),
    mut fonts: Local<Vec<Charmap<'static>>>,
    mut next_try: Local<Duration>,
) -> Result {
    if shown.is_changed() {
        let files = font_files(Weight::Regular, &shown.catalogue, &WideFonts(None)).into_iter();
        *fonts = files.flat_map(FontRef::new).map(|font| font.charmap()).collect();
    }
    let is_lacking =
        |it| WideFonts::may_have(it) && fonts.iter().all(|font| font.map(it).is_none());
    let context = contexts.ctx_mut()?;
    let dialog = context.memory(|memory| memory.top_modal_layer());
    let is_needed = context.graphics(|layers| {
        let lists = dialog.into_iter().chain([LayerId::background()]).flat_map(|id| layers.get(id));
        lists.flat_map(|list| list.all_entries()).any(|clipped| {
            matches!(&clipped.shape, Shape::Text(text) if text.galley.text().contains(is_lacking))
        })
    });
    if is_needed && time.elapsed() >= *next_try {
        *next_try = time.elapsed() + RETRY_AFTER;
        WideFonts::download(&tasks, |_, _| {});
    }
    Ok(())
}
