//! The editor, for typing in a puzzle from paper, with a check for slips.

mod board;
mod draft;
mod page;
pub mod text;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    app::{
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        storage::{Storage, should_reload},
    },
    game::{
        input::{Command, KeyCommand},
        load::{LoadGame, NotAPuzzleLoaded},
        rules::Move,
    },
    ui::{
        canvas::CanvasApp,
        layout::{BoardSize, Zoom},
    },
};
pub use draft::{Draft, Edit};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(SCREEN);
    app.add_request::<Edit>()
        .init_resource::<Draft>()
        .add_screen(SCREEN, page::show)
        .redraw_while(is_open().and_then(|draft: Res<Draft>| draft.is_examining()))
        .add_systems(PreStartup, load)
        .add_systems(OnExit(SCREEN), |mut notices: ResMut<Notices>| {
            notices.withdraw(tr!("draft-replaced"))
        })
        .add_systems(Update, read_keys.in_set(Phase::Request))
        .add_systems(
            Update,
            (
                take_refused_clues,
                reload.run_if(should_reload.or_eager(on_message::<Edit>)),
                edit,
                follow_draft.run_if(is_open()),
            )
                .chain()
                .in_set(Phase::Apply),
        );
}

pub const SCREEN: Screen = Screen::page("editor").with_notices();

fn load(mut storage: Storage, mut draft: ResMut<Draft>) {
    if let Some(grid) = Draft::stored(&mut storage) {
        *draft = Draft::of(grid);
    }
}

fn reload(mut storage: Storage, mut draft: ResMut<Draft>) {
    draft.reload(&mut storage);
}

/// Each cell takes one key, and the cursor moves on.
fn read_keys(mut keys: MessageReader<KeyCommand>, mut edits: MessageWriter<Edit>) {
    for KeyCommand { command, key, .. } in keys.read().filter(|key| key.screen == SCREEN) {
        edits.write(match *command {
            Command::Play(Move::Write(digit, _)) => Edit::Type(Some(digit)),
            Command::Play(Move::Erase) if *key == Some(Key::Backspace) => Edit::Backspace,
            Command::Play(Move::Erase) if *key == Some(Key::Delete) => Edit::Delete,
            Command::Play(Move::Erase | Move::NextMode) | Command::Blank => Edit::Type(None),
            Command::Zoom(_) if *key == Some(Key::Character("-".into())) => Edit::Type(None),
            Command::Play(Move::Step { by, .. }) => Edit::Step(by),
            Command::Play(Move::Undo) => Edit::Undo,
            Command::Play(Move::Confirm) => Edit::Play,
            _ => continue,
        });
    }
}

fn take_refused_clues(
    mut refused: MessageReader<NotAPuzzleLoaded>,
    mut edits: MessageWriter<Edit>,
) {
    edits.write_batch(refused.read().map(|refused| Edit::Paste(refused.0.clone())));
}

fn edit(
    mut edits: MessageReader<Edit>,
    mut draft: ResMut<Draft>,
    mut screens: Screens,
    mut loads: MessageWriter<LoadGame>,
    mut storage: Storage,
) {
    let before = draft.grid.clone();
    for edit in edits.read() {
        // That notice says that Undo brings the old draft back, which any other edit makes untrue.
        storage.notices.withdraw(tr!("draft-replaced"));
        match edit {
            Edit::Paste(grid) if !draft.is_empty() && **grid != draft.grid => {
                storage.notices.post(tr!("draft-replaced").into())
            }
            Edit::Import(grid) if !draft.is_empty() && **grid != draft.grid => {
                storage.notices.add_to_result(tr!("draft-not-imported"))
            }
            _ => {}
        }
        draft.apply(edit);
        match edit {
            Edit::Load(_) | Edit::Paste(_) => screens.open(SCREEN),
            Edit::Play if draft.puzzle().is_some() => {
                loads.write(LoadGame::Clues(draft.grid.clone().into()));
                screens.close();
            }
            _ => {}
        }
    }
    if draft.grid != before {
        draft.store(&mut storage);
    }
}

fn follow_draft(
    mut edits: MessageReader<Edit>,
    mut draft: ResMut<Draft>,
    mut size: ResMut<BoardSize>,
    mut zoom: ResMut<Zoom>,
) {
    draft.examine();
    if size.set_if_neq(BoardSize(draft.grid.size())) {
        *zoom = default();
    }
    if edits.read().count() > 0 {
        zoom.reveal(draft.cursor.into(), size.0);
    }
}
