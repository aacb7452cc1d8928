//! The editor, for typing in a puzzle from paper or correcting one from a photo, with a check for slips.

mod board;
mod draft;
mod draft_rules;
mod edit;
mod from_photo;
mod page;
mod photo;
mod replaced;
mod slips;
mod stored;
mod sum_keys;
pub mod text;

use bevy::{input::keyboard::Key, prelude::*};
use sparkdoku_draw::BoardShape;
use sparkdoku_engine::Grid;

use crate::{
    app::{
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        storage::{Storage, should_reload},
    },
    game::{
        hand_off::HandOff,
        input::{Command, KeyCommand},
        load::{LoadGame, NotAPuzzleLoaded},
        play::{Mode, Move},
    },
    ui::{
        canvas::CanvasApp,
        layout::{ShownBoard, Zoom},
    },
};
pub use draft::Draft;
pub use draft_rules::DraftRules;
pub use edit::{Edit, Tool};
pub use from_photo::{DigitKind, FromPhoto};
use replaced::ReplacedDrafts;
pub use stored::StoredDraft;

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(SCREEN);
    app.add_request::<Edit>()
        .init_resource::<Draft>()
        .add_screen(SCREEN, page::show)
        .redraw_while(is_open().and_then(|draft: Res<Draft>| draft.is_examining()))
        .add_systems(PreStartup, load)
        .add_systems(OnExit(SCREEN), |mut notices: ResMut<Notices>| withdraw_notices(&mut notices))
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
    if let Some(typed) = StoredDraft::load(&mut storage) {
        *draft = Draft::of(typed);
    }
    draft.replaced = ReplacedDrafts::load(&mut storage);
}

/// They say what Undo does next, which any other edit makes untrue.
fn withdraw_notices(notices: &mut Notices) {
    notices.withdraw(tr!("draft-replaced"));
    notices.withdraw(tr!("draft-brought-back"));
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
            Command::Play(Move::Erase) | Command::Blank => Edit::Type(None),
            Command::Play(Move::NextMode) => Edit::Space,
            Command::Numeral(value, _) => Edit::Numeral(value),
            Command::Play(Move::SetMode(Mode::Digit)) => Edit::Use(Tool::Digits),
            Command::Play(Move::SetMode(Mode::Note)) => Edit::Use(Tool::Cages),
            Command::Play(Move::SetMode(Mode::Centre)) => Edit::Use(Tool::Regions),
            Command::Play(Move::SetMode(Mode::Colour)) => Edit::ToggleDiagonals,
            Command::Play(Move::Step { by, extend: true }) => Edit::ExtendBy(by),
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
    let classic = refused.read().filter(|refused| refused.0.setup.is_bare());
    edits.write_batch(classic.map(|refused| Edit::Paste(refused.0.setup.clues.clone().into())));
}

fn edit(
    mut edits: MessageReader<Edit>,
    mut draft: ResMut<Draft>,
    mut screens: Screens,
    mut loads: MessageWriter<LoadGame>,
    mut storage: Storage,
) {
    let (before, replaced_before) = (draft.typed.clone(), draft.replaced.clone());
    for edit in edits.read() {
        withdraw_notices(&mut storage.notices);
        match edit {
            Edit::Paste(grid)
                if !draft.typed.is_empty() && draft.typed != Grid::clone(grid).into() =>
            {
                // A warning about the pasted puzzle must stay.
                storage.notices.warn(tr!("draft-replaced").into())
            }
            // It must not cover Play, and a second try at a photo needs no word.
            Edit::LoadReading(_) if !draft.typed.is_empty() && draft.reading.is_none() => {
                storage.notices.confirm(tr!("draft-replaced").into())
            }
            Edit::Import(theirs) if !draft.typed.is_empty() && **theirs != draft.typed => {
                storage.notices.add_to_result(tr!("draft-not-imported"))
            }
            Edit::Undo if draft.undo_changes_drafts() && !draft.typed.is_empty() => {
                storage.notices.warn(tr!("draft-brought-back").into())
            }
            _ => {}
        }
        draft.apply(edit);
        match edit {
            Edit::Load(_) | Edit::Paste(_) | Edit::LoadReading(_) => screens.open(SCREEN),
            Edit::Play if let Some(puzzle) = draft.puzzle() => {
                let marks = draft.typed.from_photo.as_ref().map(FromPhoto::marks);
                loads.write(match marks.filter(|marks| !marks.is_empty()) {
                    Some(marks) => LoadGame::Import(HandOff::begun(puzzle.setup(), marks).into()),
                    None => LoadGame::Setup(puzzle.setup().into()),
                });
                screens.close();
            }
            _ => {}
        }
    }
    if draft.replaced != replaced_before {
        draft.replaced.store(&mut storage);
    }
    if draft.typed != before {
        draft.typed.store(&mut storage);
    }
}

fn follow_draft(
    mut edits: MessageReader<Edit>,
    mut draft: ResMut<Draft>,
    mut board: ResMut<ShownBoard>,
    mut zoom: ResMut<Zoom>,
) {
    draft.examine();
    if board.shape.size != draft.size() {
        *zoom = default();
    }
    let has_boxes = draft.size().has_boxes()
        && draft.typed.rules.regions.is_empty()
        && draft.tool != Tool::Regions;
    board.set_if_neq(ShownBoard {
        shape: BoardShape { has_boxes, ..draft.size().into() },
        needs_strip: true,
        has_prose: false,
        has_undrawn_rules: false,
        has_photo: draft.reading.is_some(),
    });
    if edits.read().count() > 0 {
        zoom.reveal(draft.cursor.into(), draft.size());
    }
}
