//! Sharing a puzzle that its setter has just made, and that is not the game on the board.

use bevy::prelude::*;
use sparkdoku_converter::Conversion;
use sparkdoku_engine::{Code, Level, Puzzle};

use super::{
    as_text, base_url,
    link::LinkPage,
    picture,
    print::{PrintOrder, PrintPage},
    send::ShareRequest,
};
use crate::{
    app::{screens::Screen, settings::Settings},
    platform::{Launch, Text},
    ui::canvas::{Canvas, CanvasApp, Card},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(PUBLISH, show.run_if(resource_exists::<Publication>));
}

/// Insert a [`Publication`] first.
pub const PUBLISH: Screen = Screen::dialog_over_page("publish");

const PAGES: [&Text; 3] = [tr!("share-link"), tr!("share-elsewhere"), tr!("share-print")];

#[derive(Resource)]
pub struct Publication {
    pub puzzle: Puzzle,
    level: Option<Level>,
    /// The rules in words, for the sites that do not write their own.
    pub prose: String,
    /// It takes some milliseconds to make.
    link: Option<LinkPage>,
}

impl Publication {
    pub fn new(puzzle: Puzzle, level: Option<Level>, prose: String) -> Self {
        Self { puzzle, level, prose, link: None }
    }
}

fn show(
    mut canvas: Canvas,
    launch: Res<Launch>,
    (mut publication, mut settings): (ResMut<Publication>, ResMut<Settings>),
    (mut shown, mut print): (Local<usize>, Local<PrintPage>),
    mut shares: MessageWriter<ShareRequest>,
    mut prints: MessageWriter<PrintOrder>,
) -> Result {
    let (base, mut chosen) = (base_url(&launch, &settings), settings.clone());
    let Publication { puzzle, level, prose, link } = &mut *publication;
    let link = link.get_or_insert_with(|| {
        LinkPage::of_puzzle(Code::new(&puzzle.setup(), &[]).link(base.as_ref()), base.is_some())
    });
    canvas.dialog(Card::Large, tr!("share"), [], |widgets| {
        widgets.tabs(tr!("share"), &[0, 1, 2], &mut shown, |page| PAGES[page]);
        shares.write_batch(match *shown {
            0 => link.show(widgets),
            1 => as_text::variant_formats(widgets).map(|format| {
                ShareRequest::CopyWritten(Conversion::WriteWithProse(
                    format,
                    puzzle.clone().into(),
                    prose.clone(),
                ))
            }),
            _ => {
                let order = print.show(widgets, &mut chosen, base, false);
                let own = || Some((puzzle.clone(), *level));
                prints.write_batch(order.map(|order| PrintOrder { own_puzzle: own(), ..order }));
                let is_pressed =
                    widgets.explained_button(tr!("save-picture"), tr!("save-picture-effect"));
                is_pressed.then(|| ShareRequest::SavePicture(picture::svg(puzzle, chosen.symbols)))
            }
        });
    })?;
    settings.set_if_neq(chosen);
    Ok(())
}
