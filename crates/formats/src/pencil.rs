//! Pencil-mark grids and `.sdx`, where a cell lists its candidates and `u1` is a player's 1.
//!
//! ```text
//! | 379  234  349 | 8  u5  1 | …
//! ```

use sparkdoku_engine::{Cell, Digit, DigitSet, Rules, Size, Symbols};

use crate::{
    PlayedGrid, drawn,
    mark::{self, Mark, Marked},
    played_grid::Content,
    sizes, solution,
};

/// The marks of a row, or a whole 9×9, that has one word for each cell, some of them more than a
/// single symbol.
pub(crate) fn marks(words: &[&str]) -> Option<Vec<Mark>> {
    let size = Size::with_side(words.len()).filter(|size| size.has_boxes());
    let size = size.or((words.len() == 81).then_some(Size::Nine))?;
    let mark = |word: &&str| match word.strip_prefix(['u', 'U']) {
        _ if word.chars().count() == 1 => Mark::from_field(word),
        Some(digit) => mark::notes(digit, size)?.single().map(Mark::Entered),
        None => mark::notes(word, size).map(Mark::Notes),
    };
    words.iter().map(mark).collect()
}

/// The marks of a row where a forum post has marked some cells: `*237`, `48#`, `a19`, `(5)6`,
/// `2-4`. A remark may follow the row's last bar.
pub(crate) fn annotated_marks(line: &str) -> Option<Vec<Mark>> {
    let before_remark = || line.trim().strip_prefix(drawn::is_bar)?.rsplit_once(drawn::is_bar);
    annotated_cells(line).or_else(|| annotated_cells(before_remark()?.0))
}

fn annotated_cells(line: &str) -> Option<Vec<Mark>> {
    let words = line.split(|it: char| it.is_whitespace() || it == ':' || drawn::is_bar(it));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let size = sizes::common_with_side(words.len()).filter(|&size| size <= Size::Nine)?;
    let is_annotation = |it: char| !it.is_ascii_digit() && !matches!(it, '.' | ',' | ';');
    let cell = |word: &&str| {
        let mut symbols: Vec<char> = word.chars().filter(|&it| !is_annotation(it)).collect();
        if symbols.len() < word.len() {
            symbols.sort_unstable();
        }
        Mark::from_candidates(mark::notes(&String::from_iter(symbols), size)?)
    };
    let marks: Vec<Mark> = words.iter().map(cell).collect::<Option<_>>()?;
    // Words of one length are runs of cells, with `*`, `-` or `x` for blanks, or columns' names.
    words.iter().any(|word| word.len() != words[0].len()).then_some(marks)
}

/// Whether the candidates are a player's notes: the grid has their digits, or is laid out exactly as
/// [`write_as_clues`] lays out a game.
pub(crate) fn is_players(rows: &[Marked], position: &PlayedGrid) -> bool {
    let ours = write_as_clues(position);
    let ours = ours.lines().filter(|line| line.starts_with('|'));
    position.board() != position.clues() || ours.eq(rows.iter().map(|row| row.text.trim()))
}

/// Whether a grid's marks show a game in progress. Two digits run together among many blanks are
/// more likely a slip.
pub(crate) fn is_progress(marks: &[Mark]) -> bool {
    let noted = marks.iter().filter(|mark| matches!(mark, Mark::Notes(_))).count();
    marks.iter().any(|mark| matches!(mark, Mark::Entered(_)))
        || noted > marks.iter().filter(|mark| mark.is_blank()).count()
}

/// The player's digit or notes.
pub(crate) fn read(mark: Mark, size: Size) -> Option<Content> {
    match mark {
        Mark::Entered(digit) => Some(Content::Entry(digit)),
        // On a large board, a row such as `12 5 …` looked like numbers.
        Mark::Notes(_) | Mark::Number(_) => {
            mark::notes(&mark.to_string(), size).map(Content::Notes)
        }
        Mark::Char(_) => None,
    }
}

impl PlayedGrid {
    /// Whether the puzzle might get another answer, or none, if the player's digits and lone notes were
    /// taken for clues. It is so unless they agree with the one solution of the clues.
    pub fn changes_answer_as_clues(&self) -> bool {
        let (size, chosen) = (self.clues().size(), |cell| Some((cell, players_digit(self, cell)?)));
        let chosen = Vec::from_iter(size.shape().cells().filter_map(chosen));
        !chosen.is_empty() && {
            let found = solution::search(Rules::classic(size), self.clues(), 2);
            let only = found.filter(|found| found.count == 1).and_then(|found| found.first);
            only.is_none_or(|only| chosen.iter().any(|&(cell, digit)| only[cell] != Some(digit)))
        }
    }
}

fn players_digit(position: &PlayedGrid, cell: Cell) -> Option<Digit> {
    let digit = position.board()[cell].or(position.notes(cell).single());
    digit.filter(|_| position.clues()[cell].is_none())
}

pub(crate) fn write(position: &PlayedGrid) -> String {
    if !position.changes_answer_as_clues() {
        return write_as_clues(position);
    }
    // Nothing that depends on the player stands alone in a cell without its `u`.
    let clues = position.clues();
    drawn::write(clues.size(), |cell| {
        if let Some(digit) = players_digit(position, cell) {
            return format!("u{}", Symbols::FromOne.text(digit));
        }
        let several = [position.notes(cell), position.candidates(cell)];
        let several = several.into_iter().find(|digits| digits.len() > 1);
        mark::spell(
            clues[cell]
                .map(Into::into)
                .or(several)
                .unwrap_or(Rules::classic(clues.size()).candidates_in(clues, cell)),
        )
    })
}

/// A cell with no notes gets all its candidates.
fn write_as_clues(position: &PlayedGrid) -> String {
    let board = position.board();
    drawn::write(board.size(), |cell| {
        let notes = Some(position.notes(cell)).filter(|notes| !notes.is_empty());
        let digits = board[cell].map(DigitSet::from).or(notes);
        mark::spell(digits.unwrap_or_else(|| position.candidates(cell)))
    })
}

/// A pencil-mark grid of these digits, which are each cell's in reading order.
pub fn candidate_grid(size: Size, digits: &[DigitSet], symbols: Symbols) -> String {
    // Numbers of two figures would run together.
    let symbols = if symbols == Symbols::Numbers { Symbols::FromOne } else { symbols };
    drawn::write(size, |cell| {
        let digits = digits.get(cell.index()).copied().unwrap_or_default();
        digits.iter().map(|digit| symbols.text(digit)).collect()
    })
}
