//! A game as the bytes of a link: a version, then [`Wire`] and [`Identity`] in postcard's
//! format, deflated. The first links end after `Wire`, and their readers stop there.
//!
//! Postcard numbers variants and fields by their order, so links depend on the order of everything
//! here and of the types within. Add only at the ends of enums.

use jiff::civil::Date;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Setup};

use super::{BadLink, HandOff};
use crate::game::{Action, Entry, Lineage, Log, Marks, Paint, PenChange, Place, Start, TICK_MS};

/// Version 2 added the actions after `Begin`, version 4 those after `Strike` and three colours, and
/// each version more of `Begin`'s marks. A link is written in the earliest version that holds it, so
/// that a device with an earlier release can open it.
const VERSION: u8 = 4;
const MOST_BYTES: usize = 128 << 10;
const MOST_MOVES: usize = 10_000;

#[derive(Serialize, Deserialize)]
struct Wire {
    elapsed_ticks: u32,
    daily: Option<(i16, i8, i8)>,
    /// From each move to the next. Apart from the moves, both compress better.
    ticks: Vec<u32>,
    moves: Vec<Move>,
}

#[derive(Default, Serialize, Deserialize)]
struct Identity {
    id: Option<String>,
    lineage: Lineage,
    repeat: bool,
}

#[derive(Serialize, Deserialize)]
struct Move(#[serde(with = "Untagged")] Action);

/// [`Action`] without the names that its JSON has.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Action")]
enum Untagged {
    Enter { cells: CellSet, digit: Digit, ruled_out: CellSet },
    Erase { cells: CellSet },
    AddNote { cells: CellSet, digit: Digit, place: Place },
    RemoveNotes { cells: CellSet, digits: DigitSet, place: Option<Place> },
    FillNotes { notes: Vec<(Cell, DigitSet)>, place: Option<Place> },
    Paint { cells: CellSet, paint: Option<Paint> },
    Restart,
    Undo,
    Redo,
    Rewind { undos: usize },
    Check,
    Hint,
    RuleOut { candidates: Vec<(Cell, DigitSet)>, notes: Vec<(Cell, DigitSet)> },
    Unrank,
    Begin(#[serde(with = "UntaggedStart")] Start),
    PaintNote { cells: CellSet, digit: Digit, paint: Option<Paint> },
    UpdateNotes { added: Vec<(Cell, DigitSet)>, removed: Vec<(Cell, DigitSet)> },
    Finish { digits: Vec<(Cell, Digit)>, helped: bool },
    GiveUp { digits: Vec<(Cell, Digit)> },
    Bookmark,
    ReturnToBookmark,
    Strike { cage: Cell, digits: DigitSet },
    AddPaint { cells: CellSet, paint: Paint },
    RemovePaint { cells: CellSet, paint: Paint },
    Draw { changes: Vec<PenChange> },
    Uncover { digits: Vec<(Cell, Digit)> },
    StrikeOnLine { line: CellSet, digits: Vec<Digit> },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Start")]
struct UntaggedStart {
    #[serde(with = "super::planes")]
    marks: Vec<(Cell, Marks)>,
    mistakes: u16,
    hints: u16,
    helped: bool,
}

/// `None` if the game is more than [`decode`] accepts.
pub(super) fn encode(game: &HandOff) -> Option<Vec<u8>> {
    let log = &game.log;
    let ticks = |ms: u64| u32::try_from(ms / TICK_MS).unwrap_or(u32::MAX);
    let since = |last: &mut u32, entry: &Entry| {
        let now = ticks(entry.at_ms).max(*last);
        Some(now - std::mem::replace(last, now))
    };
    let wire = Wire {
        elapsed_ticks: ticks(game.elapsed_ms),
        daily: game.daily.map(|day| (day.year(), day.month(), day.day())),
        ticks: log.0.iter().scan(0, since).collect(),
        moves: log.0.iter().map(|entry| Move(entry.action.clone())).collect(),
    };
    let identity =
        Identity { id: game.id.clone(), lineage: game.lineage.clone(), repeat: game.repeat };
    let bytes = postcard::to_allocvec(&(wire, identity)).ok()?;
    let version = log.0.iter().map(|entry| version_of(&entry.action)).max().unwrap_or(1);
    (bytes.len() <= MOST_BYTES && log.0.len() <= MOST_MOVES)
        .then(|| [vec![version], compress_to_vec(&bytes, 9)].concat())
}

fn version_of(action: &Action) -> u8 {
    match action {
        Action::Begin(start) => super::planes::version_of(&start.marks),
        Action::AddPaint { .. } | Action::RemovePaint { .. } | Action::Draw { .. } => 4,
        Action::Paint { paint, .. } | Action::PaintNote { paint, .. }
            if paint.is_some_and(Paint::needs_version_4) =>
        {
            4
        }
        Action::PaintNote { .. }
        | Action::UpdateNotes { .. }
        | Action::Finish { .. }
        | Action::GiveUp { .. }
        | Action::Bookmark
        | Action::Strike { .. }
        | Action::ReturnToBookmark => 2,
        Action::Uncover { .. } | Action::StrikeOnLine { .. } => 4,
        _ => 1,
    }
}

pub(super) fn decode(setup: Setup, bytes: &[u8]) -> Result<HandOff, BadLink> {
    let [1..=VERSION, packed @ ..] = bytes else { return Err(BadLink::Newer) };
    let (Wire { elapsed_ticks, daily, ticks, moves }, Identity { id, lineage, repeat }) =
        decompress_to_vec_with_limit(packed, MOST_BYTES)
            .ok()
            .and_then(|bytes| unpack(&bytes).ok())
            .filter(|(wire, ..)| {
                wire.moves.len() == wire.ticks.len() && wire.moves.len() <= MOST_MOVES
            })
            .ok_or(BadLink::Damaged)?;
    let entry = |at_ms: &mut u64, (Move(action), ticks)| {
        *at_ms += u64::from(ticks) * TICK_MS;
        Some(Entry { at_ms: *at_ms, action })
    };
    Ok(HandOff {
        setup,
        log: Log(moves.into_iter().zip(ticks).scan(0, entry).collect()),
        elapsed_ms: u64::from(elapsed_ticks) * TICK_MS,
        daily: daily.and_then(|(year, month, day)| Date::new(year, month, day).ok()),
        id,
        lineage,
        repeat,
    })
}

fn unpack(bytes: &[u8]) -> postcard::Result<(Wire, Identity)> {
    let (wire, rest) = postcard::take_from_bytes(bytes)?;
    Ok((wire, if rest.is_empty() { Identity::default() } else { postcard::from_bytes(rest)? }))
}
