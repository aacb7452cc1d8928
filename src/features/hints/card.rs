//! The card that tells a hint.

use bevy::prelude::*;
use sparkdoku_draw::HintStage;
use sparkdoku_engine::Technique;

use super::{ExplainTechnique, HintRequest, Hints, ShownHint, text};
use crate::{
    app::settings::Settings,
    ui::{
        canvas::{Canvas, to_egui},
        panel_state::PanelState,
    },
};

enum Pressed {
    Request(HintRequest),
    Lesson(Technique),
}

pub(super) fn show(
    mut canvas: Canvas,
    hints: Res<Hints>,
    settings: Res<Settings>,
    mut panels: ResMut<PanelState>,
    mut hint_requests: MessageWriter<HintRequest>,
    mut lessons: MessageWriter<ExplainTechnique>,
) -> Result {
    if !hints.is_open() {
        return Ok(());
    }
    panels.make_room_for_card(&canvas.layout);
    let (size, shown) = (canvas.layout.board.size, hints.shown.as_ref());
    let symbols = settings.symbols_for(size);
    let next = shown.and_then(|shown| text::next(shown, symbols));
    let said = match shown {
        Some(shown) => text::card(shown, size, symbols),
        None => [tr!("hint").into(), tr!("searching").into(), String::new()],
    };
    // Trial and error has no level, and no lesson.
    let lesson = shown.and_then(ShownHint::technique).filter(|technique| technique.has_exercises());
    let is_told = shown.is_some_and(|shown| shown.stage == HintStage::Why);
    let (label, go_on) = if is_told {
        (tr!("apply"), HintRequest::Apply)
    } else {
        (tr!("tell-more"), HintRequest::More)
    };
    let pressed = canvas.panel("hint", |widgets, layout| {
        let aside = next.as_deref().map(|next| [&**tr!("hint-next-caption"), next]);
        let mut row = widgets.card_with_aside(to_egui(layout.card_area()), &said, aside);
        if shown.is_some_and(|shown| !shown.links().is_empty()) {
            hint_requests.write_batch(
                widgets
                    .arrows(&mut row, [tr!("previous-link"), tr!("next-link")])
                    .map(HintRequest::Link),
            );
        }
        widgets.options(
            row,
            [
                Some((tr!("close"), Pressed::Request(HintRequest::Close))),
                lesson.map(|lesson| (tr!("lesson"), Pressed::Lesson(lesson))),
                Some((label, Pressed::Request(go_on))),
            ],
        )
    })?;
    match pressed {
        // Apply takes the place of Tell me more, and must not be pressed before it is seen.
        Some(Pressed::Request(HintRequest::Apply)) if panels.is_double_click => {}
        Some(Pressed::Request(request)) => _ = hint_requests.write(request),
        Some(Pressed::Lesson(lesson)) => _ = lessons.write(ExplainTechnique(lesson)),
        None => {}
    }
    Ok(())
}
