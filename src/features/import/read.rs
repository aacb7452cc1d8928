//! Reads text that the player has brought, and sends it to the board, the editor, the workbench or a list.

use std::io;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use sparkdoku_converter::{Conversion, Converted, Fault, Listed, read_plain};

use super::collection::{
    COLLECTION, Collection, describe_fault, load_imported, recall_solved, warn_of_drawings,
};
use super::download::{DOWNLOAD, Download};
use crate::{
    app::{
        incoming::IncomingText,
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
    },
    features::{
        editor::{self, Edit},
        workbench::{self, BenchRequest},
    },
    game::{load::LoadGame, play::Game},
    platform,
};

pub(super) fn plugin(app: &mut App) {
    let is_reading = |reading: Res<PuzzleReading>| reading.is_reading();
    app.init_resource::<PuzzleReading>()
        .redraw_while(is_reading)
        // The first board waits for the text that the game was started with.
        .configure_sets(
            Update,
            Phase::Open.run_if(resource_exists::<Game>.or_else(not(is_reading))),
        )
        .add_systems(Update, read_incoming.in_set(Phase::Request));
}

/// An export may be larger.
const MAX_PUZZLE_BYTES: usize = 16 << 20;

#[derive(Resource, Default)]
pub struct PuzzleReading(Option<Task<io::Result<Converted>>>);

impl PuzzleReading {
    pub fn is_reading(&self) -> bool {
        self.0.is_some()
    }

    /// A new text takes the place of the one that is being read.
    fn poll(&mut self, text: Option<String>) -> Option<io::Result<Converted>> {
        let reply = match text {
            None => self.0.as_mut().and_then(check_ready)?,
            Some(text) if text.len() > MAX_PUZZLE_BYTES => {
                Err(platform::failure(tr!("text-too-large")))
            }
            Some(text) if let Some(listed) = read_plain(&text) => Ok(Converted::Read(vec![listed])),
            Some(text) => {
                self.0 = Some(IoTaskPool::get().spawn(platform::convert(Conversion::Read(text))));
                return None;
            }
        };
        self.0 = None;
        Some(reply)
    }
}

fn read_incoming(
    mut incoming: ResMut<IncomingText>,
    mut reading: ResMut<PuzzleReading>,
    mut download: ResMut<Download>,
    mut screens: Screens,
    mut notices: ResMut<Notices>,
    mut loads: MessageWriter<LoadGame>,
    (mut edits, mut to_bench): (MessageWriter<Edit>, MessageWriter<BenchRequest>),
    mut commands: Commands,
) {
    let Some(reply) = reading.poll(incoming.0.take()).or_else(|| download.poll()) else { return };
    let was_editing = screens.current() == editor::SCREEN;
    let was_listing = screens.current() == COLLECTION;
    screens.make_way_for_notice();
    let listed = match reply {
        Ok(Converted::Read(listed)) => listed,
        Ok(_) => return,
        Err(cause) => return notices.post(tr!("not-opened", cause = platform::cause_of(&cause))),
    };
    let is_read = |listed: &Listed| {
        !matches!(listed, Listed::Unreadable(Fault::Text(..) | Fault::ShortLink(..)))
    };
    match &listed[..] {
        [_, _, ..] if listed.iter().any(is_read) => {
            commands.insert_resource(Collection::new(listed));
            // `OnEnter` does this, but it does not run if the list is open already.
            if was_listing {
                commands.run_system_cached(recall_solved);
            }
            screens.open(COLLECTION);
        }
        [Listed::Unreadable(Fault::Text(_, Some(clashing)))] => {
            edits.write(Edit::Paste(clashing.clone()));
        }
        [Listed::Unreadable(Fault::ShortLink(_, link))] => {
            download.offer(link.clone());
            screens.open(DOWNLOAD);
        }
        [Listed::Unreadable(fault), ..] => {
            notices.post(tr!("not-opened", cause = describe_fault(fault)))
        }
        [only @ Listed::Puzzle { kind: (kind, _), game: more, .. }]
            if let Some(game) = only.game() =>
        {
            warn_of_drawings(only, &mut notices);
            if screens.current() == workbench::SCREEN {
                to_bench.write(BenchRequest::OpenSetup(game.setup.into()));
            } else if was_editing && kind.is_classic() && more.is_none() {
                edits.write(Edit::Paste(game.setup.clues.into()));
            } else {
                loads.write(load_imported(game));
                screens.open(Screen::BOARD);
            }
        }
        _ => {}
    }
}
