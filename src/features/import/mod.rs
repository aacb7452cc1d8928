//! Bringing puzzles in: by pasting, from a file, from a picture, or from a collection's list.

mod collection;
mod collection_dialog;
mod download;
mod picture;
mod read;

use bevy::prelude::*;

use crate::{
    app::{incoming, schedule::Phase, screens::Screen, task_results::TaskResults},
    features::{
        editor,
        workbench::{self, BenchRequest},
    },
    game::input::{Command, KeyCommand},
    platform,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        menus::{Menu, MenusApp},
    },
};
pub use collection::{COLLECTION, Collection};
pub use download::{DOWNLOAD, Download};
pub use picture::SCANNING;
pub use read::PuzzleReading;
pub use sparkdoku_converter::Listed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((read::plugin, collection::plugin, download::plugin, picture::plugin))
        .add_screen(SCREEN, show)
        .add_screen(COLLECTION, collection_dialog::show)
        .add_menu_entry(Menu::Main, Icon::Folder, tr!("open"), SCREEN)
        .add_systems(Update, read_keys.in_set(Phase::Request));
}

pub const SCREEN: Screen = Screen::dialog("open");

fn read_keys(mut keys: MessageReader<KeyCommand>, tasks: Res<TaskResults>) {
    for key in keys.read() {
        match key.command {
            Command::Paste => incoming::paste(&tasks),
            Command::OpenFile => incoming::open_file(&tasks),
            _ => {}
        }
    }
}

fn show(
    mut canvas: Canvas,
    collection: Option<Res<Collection>>,
    tasks: Res<TaskResults>,
    mut requests: MessageWriter<BenchRequest>,
) -> Result {
    let mut next = None;
    canvas.dialog(Card::Small, tr!("open"), [], |widgets| {
        if widgets.explained_button(tr!("paste"), tr!("paste-effect")) {
            incoming::paste(&tasks);
        }
        if widgets.explained_button(tr!("open-file"), tr!("open-file-effect")) {
            incoming::open_file(&tasks);
        }
        if platform::has_camera()
            && widgets.explained_button(tr!("take-photo"), tr!("take-photo-effect"))
        {
            incoming::take_photo(&tasks);
        }
        next = widgets
            .explained_button(tr!("type-in"), tr!("type-in-effect"))
            .then_some(editor::SCREEN);
        if widgets.explained_button(tr!("workbench"), tr!("workbench-effect")) {
            next = Some(workbench::SCREEN);
        }
        if widgets.explained_button(tr!("edit-puzzle"), tr!("edit-puzzle-effect")) {
            requests.write(BenchRequest::OpenGame);
        }
        if collection.is_some()
            && widgets.explained_button(tr!("collection"), tr!("collection-effect"))
        {
            next = Some(COLLECTION);
        }
        widgets.paragraph(tr!("about-opening"));
    })?;
    canvas.open(next);
    Ok(())
}
