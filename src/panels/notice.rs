//! Shows the oldest notice until it is dismissed.

use bevy::prelude::*;

use super::{canvas::Canvas, kit::Look};
use crate::{input::PanelAttention, layout::ROW, notices::Notices, words};

pub(super) fn show(
    mut canvas: Canvas,
    mut notices: ResMut<Notices>,
    mut attention: ResMut<PanelAttention>,
) -> Result {
    attention.covered = None;
    let Some(text) = notices.first() else { return Ok(()) };
    let mut dismissed = false;
    let area = canvas.banner("notice", |kit| {
        let said = kit.paragraph(text);
        kit.announce(&said);
        let row = kit.row(ROW);
        dismissed = kit
            .button(row.split_left_right_at_x(row.right() - 96.0).1, words::OK, Look::Primary)
            .clicked();
    })? * canvas.layout.zoom;
    attention.covered = Some(Rect::new(area.left(), area.top(), area.right(), area.bottom()));
    if dismissed {
        notices.dismiss();
    }
    Ok(())
}
