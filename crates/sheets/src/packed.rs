//! A puzzle that waits for its page in little memory.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use sparkdoku_engine::{Known, Level, Puzzle, Size};

/// A puzzle to print, with its level. A killer takes some hundreds of bytes this way, and tens of
/// kilobytes as a [`Puzzle`], whose rules are compiled.
#[derive(Clone, Debug)]
pub struct PackedPuzzle {
    deflated_json: Box<[u8]>,
    pub(crate) level: Option<Level>,
    pub(crate) is_classic: bool,
    size: Size,
    known: Known,
}

impl PackedPuzzle {
    /// The level is `None` if the puzzle is beyond them all.
    pub fn new(puzzle: &Puzzle, level: Option<Level>) -> Self {
        let json = serde_json::to_vec(puzzle).expect("a puzzle is plain data");
        Self {
            deflated_json: compress_to_vec(&json, 1).as_slice().into(),
            level,
            is_classic: puzzle.rules().is_classic(),
            size: puzzle.clues().size(),
            known: puzzle.known(),
        }
    }

    /// The puzzle again. Its rules are compiled anew, and it is not solved.
    pub fn unpack(&self) -> Puzzle {
        let json = decompress_to_vec(&self.deflated_json).expect("`new` deflated it");
        serde_json::from_slice(&json).expect("`new` wrote it from a puzzle")
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a solution is known.
    pub fn has_answer(&self) -> bool {
        self.known != Known::Nothing
    }
}

#[cfg(test)]
#[test]
fn a_killer_is_packed_small_and_comes_back_the_same() {
    use sparkdoku_engine::{Recipe, Variant};
    let recipe = Recipe::new(Size::Nine, Level::Easy, 1).with_variant(Variant::Killer);
    let puzzle = recipe.generate().unwrap();
    let packed = PackedPuzzle::new(&puzzle, Some(Level::Easy));
    assert_eq!(packed.unpack(), puzzle);
    assert!(packed.deflated_json.len() < 1000);
}
