//! Progress and Cancel, for a puzzle that takes a while.

use std::time::Duration;

use bevy::prelude::*;

use crate::{game::generator::Generator, ui::canvas::Canvas};

/// Most puzzles come sooner, and a dialog for those would only flicker.
const PATIENCE: Duration = Duration::from_millis(300);

pub(super) fn show(mut canvas: Canvas, mut generator: ResMut<Generator>) -> Result {
    let Some((progress, taken)) = generator.progress().filter(|&(_, taken)| taken > PATIENCE)
    else {
        return Ok(());
    };
    let cancel = canvas.progress_dialog(tr!("working"), |widgets| {
        widgets.paragraph(&tr!("attempts", count = progress.attempts));
        // No one knows which grid will be the one, so the bar shows activity and the words count.
        widgets.activity_bar(taken.as_secs_f32());
    })?;
    if cancel {
        generator.cancel();
    }
    Ok(())
}
