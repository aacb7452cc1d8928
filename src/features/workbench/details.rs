//! The dialog for a design's title, its setter's name and its rules in words.

use bevy::prelude::*;
use sparkdoku_model::setting::{Bench, Edit, Words};

use super::{BenchRequest, DETAILS, DRAFTS, SCREEN, text};
use crate::{
    app::screens::Screen,
    ui::{
        canvas::{Canvas, Card},
        layout::ROW,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    bench: Res<Bench>,
    mut requests: MessageWriter<BenchRequest>,
) -> Result {
    let design = bench.design();
    let prose = design.prose.clone().unwrap_or_else(|| text::our_rules(&bench));
    let before = [design.title.clone(), design.author.clone(), prose];
    let (mut typed, mut edits) = (before.clone(), Vec::new());
    dialog(&mut canvas, DETAILS, |widgets| {
        let [title, author, prose] = &mut typed;
        widgets.field(tr!("print-title"), tr!("bench-untitled"), title);
        widgets.field(tr!("bench-author"), "", author);
        widgets.text_area(tr!("rules"), prose);
        for (is_offered, label, edit) in [
            (design.prose.is_some(), tr!("bench-our-words"), Edit::DropProse),
            (!design.original.drawings.is_empty(), tr!("bench-drop-drawings"), Edit::DropDrawings),
        ] {
            if is_offered {
                let row = widgets.row(ROW);
                edits.extend(
                    widgets.button(row, label, ButtonStyle::Plain).clicked().then_some(edit),
                );
            }
        }
        widgets.remark(match design.prose {
            None => tr!("bench-about-our-words"),
            Some(_) => tr!("bench-about-own-words"),
        });
        if !design.original.drawings.is_empty() {
            widgets.remark(tr!("bench-about-drawings"));
        }
    })?;
    let fields = [Words::Title, Words::Author, Words::Prose].into_iter().zip(typed).zip(before);
    let written = fields.filter(|((_, now), before)| now != before);
    let written = written.map(|((words, text), _)| Edit::Write(words, text));
    requests.write_batch(written.chain(edits).map(BenchRequest::Edit));
    Ok(())
}

/// This dialog and the list of drafts are two tabs of one card.
pub(super) fn dialog(canvas: &mut Canvas, tab: Screen, body: impl FnOnce(&mut Widgets)) -> Result {
    let mut chosen = tab;
    canvas.dialog(Card::Large, tr!("workbench"), [], |widgets| {
        widgets.tabs(tr!("bench-show"), &[DETAILS, DRAFTS], &mut chosen, |tab| {
            if tab == DETAILS { tr!("bench-details") } else { tr!("bench-drafts") }
        });
        body(widgets);
    })?;
    if chosen != tab {
        canvas.screens.open_over(chosen, SCREEN);
    }
    Ok(())
}
