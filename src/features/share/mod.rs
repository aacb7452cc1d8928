//! Sending the game out: as a link, as text, or on paper.

mod as_text;
mod link;
mod picture;
mod print;
mod publish;
mod result;
mod send;

use bevy::prelude::*;
use sparkdoku_engine::{BaseUrl, Code};
use sparkdoku_formats::PlayedGrid;

use crate::{
    app::{screens::Screen, settings::Settings},
    game::{
        autosave::CurrentSave,
        hand_off::HandOff,
        play::{Cells, Controller, Game, Log, PuzzleChoice},
    },
    platform::{self, Launch, Text},
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        menus::{Menu, MenusApp},
    },
};
use as_text::TextPage;
use link::LinkPage;
use print::{PrintOrder, PrintPage};
pub use publish::{PUBLISH, Publication};
pub use send::ShareRequest;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show.run_if(resource_exists::<Game>))
        .add_menu_entry(Menu::Main, Icon::Share, tr!("share"), SCREEN)
        .init_resource::<Pages>()
        .add_plugins((send::plugin, print::plugin, publish::plugin, result::plugin))
        .add_systems(OnExit(SCREEN), |mut pages: ResMut<Pages>| pages.links = None);
}

pub const SCREEN: Screen = Screen::dialog("share");

const PAGES: [&Text; 4] =
    [tr!("share-link"), tr!("share-hand-off"), tr!("share-text"), tr!("share-print")];

#[derive(Resource, Default)]
struct Pages {
    shown: usize,
    /// The puzzle's and the game's. They take some milliseconds to make.
    links: Option<[LinkPage; 2]>,
    text: TextPage,
    print: PrintPage,
}

fn base_url(launch: &Launch, settings: &Settings) -> Option<BaseUrl> {
    platform::own_address()
        .or_else(|| launch.base_url.clone())
        .or_else(|| settings.base_url.parse().ok())
}

fn show(
    mut canvas: Canvas,
    launch: Res<Launch>,
    (game, log, controller, current): (Res<Game>, Res<Log>, Res<Controller>, Res<CurrentSave>),
    cells: Query<Cells>,
    mut settings: ResMut<Settings>,
    mut pages: ResMut<Pages>,
    mut shares: MessageWriter<ShareRequest>,
    mut prints: MessageWriter<PrintOrder>,
) -> Result {
    let base = base_url(&launch, &settings);
    let clues = game.puzzle.clues();
    pages.links.take_if(|_| game.is_changed());
    let Pages { shown, links, text, print } = &mut *pages;
    let [puzzle, hand_off] = links.get_or_insert_with(|| {
        let whole = HandOff {
            setup: game.puzzle.setup(),
            log: log.clone(),
            elapsed_ms: controller.elapsed_ms(),
            daily: current.daily,
            id: Some(current.id.clone()),
            lineage: current.lineage.clone(),
            repeat: current.repeat,
        };
        [
            LinkPage::of_puzzle(Code::new(&whole.setup, &[]).link(base.as_ref()), base.is_some()),
            LinkPage::of_game(&whole, game.puzzle.solution(), base.as_ref()),
        ]
    });
    let position = || {
        let mut position = PlayedGrid::new(clues.clone());
        cells.iter().for_each(|cell| position.write(cell.at.0, cell.value.0, cell.notes.all()));
        position
    };
    let mut chosen = settings.clone();
    canvas.dialog(Card::Large, tr!("share"), [], |widgets| {
        widgets.tabs(tr!("share"), &[0, 1, 2, 3], shown, |page| PAGES[page]);
        shares.write_batch(match *shown {
            0 => puzzle.show(widgets),
            1 => hand_off.show(widgets),
            2 if game.kind.is_classic() && game.rules().published().is_none() => {
                text.show(widgets, game.size(), position)
            }
            2 => as_text::show_for_variant(widgets, &game.puzzle),
            _ => {
                let can_make_more =
                    PuzzleChoice::for_paper_like(game.rules(), game.level).is_some();
                prints.write_batch(print.show(widgets, &mut chosen, base, can_make_more));
                None
            }
        });
    })?;
    settings.set_if_neq(chosen);
    Ok(())
}
