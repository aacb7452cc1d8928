//! A board's marks as planes of one byte a cell. Most planes are empty and compress to
//! nothing, so a 16×16 with every note fits a QR code.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use sparkdoku_engine::{Cell, Digit, DigitSet, Size};

use crate::game::{Marks, NoteColours, Notes, Paint, PenMarks, TakenOut};

const CELLS: usize = 256;
/// How many planes each version of a link has, from version 1. Version 2 added one for the digits shown
/// by giving up and one for the colour of each digit's note, version 3 the notes taken out, and version 4
/// eight for a cell's colours after its first and one for each mark of the pen.
const PLANES: [usize; 4] = [8, 25, 28, 54];

/// The earliest version whose planes hold these marks.
pub(super) fn version_of(marks: &[(Cell, Marks)]) -> u8 {
    let of_cell = |(_, marks): &(Cell, Marks)| match marks {
        _ if !marks.pen.is_empty() || marks.paints.iter().count() > 1 => 4,
        _ if marks.paints.iter().any(Paint::needs_version_4) => 4,
        _ if marks.note_colours.0.into_iter().flatten().any(Paint::needs_version_4) => 4,
        _ if !marks.taken_out.is_empty() => 3,
        _ if marks.shown || !marks.note_colours.is_empty() => 2,
        _ => 1,
    };
    marks.iter().map(of_cell).max().unwrap_or(1)
}

pub(super) fn serialize<S: Serializer>(
    marks: &[(Cell, Marks)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let bits = |digits: DigitSet| {
        digits.iter().fold(0u16, |bits, digit| bits | 1 << digit.index()).to_le_bytes()
    };
    let number = |paint: Option<Paint>| paint.map_or(0, |paint| paint as u8 + 1);
    let count = PLANES[usize::from(version_of(marks)) - 1];
    let mut planes = vec![0; count * CELLS];
    for &(cell, marks) in marks {
        let Marks { value, notes, paints, ruled_out, taken_out, note_colours, pen, shown } = marks;
        let paint = |nth| number(paints.iter().nth(nth));
        let first = [value.map_or(0, Digit::get), paint(0)];
        let basic = [first, bits(notes.corner), bits(notes.centre), bits(ruled_out)];
        let bytes = (basic.into_iter().flatten())
            .chain([shown.into()])
            .chain(note_colours.0.map(number))
            .chain(bits(taken_out.digits))
            .chain([taken_out.was_filled.into()])
            .chain((1..9).map(paint))
            .chain(pen.0.map(number));
        for (plane, byte) in bytes.take(count).enumerate() {
            planes[plane * CELLS + cell.index()] = byte;
        }
    }
    planes.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(Cell, Marks)>, D::Error> {
    let planes = Vec::<u8>::deserialize(deserializer)?;
    if !PLANES.map(|count| count * CELLS).contains(&planes.len()) {
        return Err(D::Error::custom("wrong length"));
    }
    let shape = Size::Sixteen.shape();
    let marks = |cell: Cell| {
        let byte = |plane: usize| planes.get(plane * CELLS + cell.index()).copied().unwrap_or(0);
        let paint = |plane| Paint::ALL.into_iter().find(|&paint| paint as u8 + 1 == byte(plane));
        let digits = |plane| {
            let bits = u16::from_le_bytes([byte(plane), byte(plane + 1)]);
            shape.digits().iter().filter(|digit| bits >> digit.index() & 1 == 1).collect()
        };
        Marks {
            value: Digit::new(byte(0)),
            paints: [1].into_iter().chain(28..36).filter_map(paint).collect(),
            pen: PenMarks(std::array::from_fn(|mark| paint(36 + mark))),
            notes: Notes { corner: digits(2), centre: digits(4) },
            ruled_out: digits(6),
            taken_out: TakenOut { digits: digits(25), was_filled: byte(27) == 1 },
            shown: byte(8) == 1,
            note_colours: NoteColours(std::array::from_fn(|digit| paint(9 + digit))),
        }
    };
    Ok(shape
        .cells()
        .map(|cell| (cell, marks(cell)))
        .filter(|(_, marks)| *marks != Marks::default())
        .collect())
}
