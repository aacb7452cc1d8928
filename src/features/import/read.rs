//! Reads text that the player has brought, and sends it to the board, the editor or a list.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use sparkdoku_formats::{ReadError, Reader, Record};

use super::collection::{
    COLLECTION, Collection, Listed, load_imported, recall_solved, warn_of_drawings,
};
use crate::{
    app::{
        incoming::IncomingText,
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
    },
    features::editor::{self, Edit},
    game::{descriptions, hand_off::HandOff, load::LoadGame},
    platform::{self, translate},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleReading>()
        .redraw_while(|reading: Res<PuzzleReading>| reading.is_reading())
        .add_systems(Update, read_incoming.in_set(Phase::Request));
}

/// An export may be larger.
const MAX_PUZZLE_BYTES: usize = 16 << 20;
/// Longer texts are read off the frame, this much at a time.
const SLICE_BYTES: usize = 64 << 10;
/// A file that is not puzzles at all would give an error for every line.
const MOST_ERRORS: usize = 1000;

#[derive(Resource, Default)]
pub struct PuzzleReading(Option<Task<Read>>);

impl PuzzleReading {
    pub fn is_reading(&self) -> bool {
        self.0.is_some()
    }
}

#[derive(Default)]
struct Read {
    first: Option<Result<Record, ReadError>>,
    listed: Vec<Listed>,
    errors: usize,
}

async fn read(text: String) -> Read {
    let (mut reader, mut read, mut rest) = (Reader::default(), Read::default(), text.as_str());
    loop {
        let slice;
        (slice, rest) = rest.split_at(rest.ceil_char_boundary(SLICE_BYTES));
        read.add(reader.read(slice));
        let has_only_errors = read.errors == read.listed.len() && read.errors > MOST_ERRORS;
        if rest.is_empty() || has_only_errors || reader.has_given_up() {
            break;
        }
        platform::let_a_frame_draw().await;
    }
    read.add(reader.finish());
    read
}

impl Read {
    fn add(&mut self, records: Vec<Result<Record, ReadError>>) {
        for record in records {
            self.errors += usize::from(record.is_err());
            self.listed.push(Listed::from(&record));
            self.first.get_or_insert(record);
        }
    }
}

fn read_incoming(
    mut incoming: ResMut<IncomingText>,
    mut reading: ResMut<PuzzleReading>,
    mut screens: Screens,
    mut notices: ResMut<Notices>,
    mut loads: MessageWriter<LoadGame>,
    mut edits: MessageWriter<Edit>,
    mut commands: Commands,
) {
    let read = match incoming.0.take() {
        Some(text) if text.len() > MAX_PUZZLE_BYTES => {
            screens.make_way_for_notice();
            return notices.post(tr!("not-opened", cause = tr!("text-too-large")));
        }
        Some(text) if text.len() < SLICE_BYTES => check_ready(&mut std::pin::pin!(read(text))),
        Some(text) => {
            return reading.0 = Some(AsyncComputeTaskPool::get().spawn(read(text)));
        }
        None => reading.0.as_mut().and_then(check_ready),
    };
    let Some(Read { first: Some(first), listed, errors }) = read else { return };
    reading.0 = None;
    let was_editing = screens.current() == editor::SCREEN;
    let was_listing = screens.current() == COLLECTION;
    screens.make_way_for_notice();
    match first {
        _ if listed.len() > errors.max(1) => {
            commands.insert_resource(Collection::new(listed));
            // `OnEnter` does this, but it does not run if the list is open already.
            if was_listing {
                commands.run_system_cached(recall_solved);
            }
            screens.open(COLLECTION);
        }
        Ok(record)
            if was_editing
                && record.rules().is_classic()
                && record.attachment().is_empty()
                && !record.position().is_begun() =>
        {
            warn_of_drawings(record.warning().map(|it| translate(&it.message())), &mut notices);
            edits.write(Edit::Paste(record.grid().clone().into()));
        }
        Ok(record) => match HandOff::of_record(&record) {
            Ok(game) => {
                warn_of_drawings(record.warning().map(|it| translate(&it.message())), &mut notices);
                loads.write(load_imported(game));
                screens.open(Screen::BOARD);
            }
            Err(cause) => notices.post(tr!("not-opened", cause = descriptions::bad_link(cause))),
        },
        Err(error) => match error.grid().filter(|_| listed.len() == 1) {
            Some(clashing) => _ = edits.write(Edit::Paste(clashing.clone().into())),
            None => notices.post(tr!("not-opened", cause = translate(&error.message()))),
        },
    }
}
