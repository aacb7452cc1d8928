//! A worked example: a few steps that use a kind's rule, and the solution.

use sparkdoku_engine::{Cell, Digit, Grid, Hint, Puzzle};

use crate::{
    Printer,
    flow::Flow,
    layout::{GUTTER, PageArea, Square},
    pen::{Align, Pen},
};

/// An example shows how this many digits are found, or fewer if they take more steps than the next.
const DIGITS: usize = 3;
const MOST_STEPS: usize = 6;
/// In points, for two boards side by side.
const SMALLEST_CELL: f32 = 16.0;

/// Steps that follow each other, and the digits before them.
struct Excerpt {
    before: Grid,
    hints: Vec<Hint>,
}

impl Excerpt {
    /// It begins with the steps to the first digit that a classic single does not give, or else at the start.
    fn of(puzzle: &Puzzle) -> Self {
        let (mut board, mut ways, mut hints) = (puzzle.clues().clone(), Vec::new(), Vec::new());
        for hint in puzzle.explanation() {
            let placed = Vec::from_iter(hint.step().placements());
            hints.push(hint);
            if !placed.is_empty() {
                ways.push(Self { before: board.clone(), hints: std::mem::take(&mut hints) });
                placed.into_iter().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            }
        }
        let shows_rule = |way: &Self| {
            !puzzle.rules().is_classic()
                && way.hints.len() <= MOST_STEPS
                && !way.placements().all(|placed| is_classic_single(&way.before, placed))
        };
        let start = ways.iter().position(shows_rule).unwrap_or(0);
        let mut ways = ways.into_iter().skip(start).take(DIGITS);
        let mut excerpt = ways.next().unwrap_or(Self { before: board, hints });
        for way in ways {
            if excerpt.hints.len() + way.hints.len() > MOST_STEPS {
                break;
            }
            excerpt.hints.extend(way.hints);
        }
        excerpt
    }

    fn placements(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.hints.iter().flat_map(|hint| hint.step().placements())
    }
}

/// Whether the digits in rows, columns and boxes leave the cell no other digit, or the digit no other place.
fn is_classic_single(board: &Grid, (cell, digit): (Cell, Digit)) -> bool {
    let shape = board.size().shape();
    let fits = |cell: Cell, digit: Digit| {
        board[cell].is_none() && shape.peers(cell).iter().all(|peer| board[peer] != Some(digit))
    };
    shape.digits().iter().all(|other| other == digit || !fits(cell, other))
        || shape
            .houses_of(cell)
            .into_iter()
            .any(|house| shape.cells_in(house).all(|other| other == cell || !fits(other, digit)))
}

impl Printer {
    pub(super) fn example<'a>(&self, mut flow: Flow<'a>, puzzle: &Puzzle) -> Vec<Pen<'a>> {
        let (language, sheets, excerpt) = (&self.language, flow.pen.sheets, Excerpt::of(puzzle));
        let (body, heading, label) =
            (flow.pen.regular(10.0), flow.pen.bold(12.0), flow.pen.bold(10.0));
        let mut view = flow.pen.view(puzzle, &excerpt.before);
        for (cell, digit) in excerpt.placements() {
            (view[cell].digit, view[cell].marked) = (Some(digit), true);
        }

        let (page, half) = (flow.pen.above_footer(), (flow.area.width - GUTTER) / 2.0);
        let is_paired = !sheets.large_print && half >= SMALLEST_CELL * view.size.side() as f32;
        let side = if is_paired { half } else { page.width }.min(page.height * 0.7);
        let place = |flow: &mut Flow, id: &str, left: f32| {
            let area = PageArea { left: page.left + left, width: side, ..flow.area };
            flow.pen.line(area, &language.text(id, []), heading, Align::LEFT);
            Square { left: area.left, top: area.top - heading.line_height() - 2.0, side }
        };
        let height = side + heading.line_height() + label.points;
        flow.need(height);
        let first = place(&mut flow, "book-example", 0.0);
        flow.pen.board(first, &view, flow.pen.palette(), true);
        if is_paired {
            let second = place(&mut flow, "book-example-solution", page.width - side);
            flow.pen.solved_board(second, puzzle, true);
        }
        flow.skip(height);

        let is_start = excerpt.before == *puzzle.clues();
        let key =
            ["book-example-key"].into_iter().chain((!is_start).then_some("book-example-earlier"));
        flow.paragraph(
            &language.join("sheet-sentences", key.map(|id| language.text(id, []))),
            body,
        );
        for (hint, number) in excerpt.hints.iter().zip(1..) {
            let reason = language.message(&hint.reason_message(sheets.symbols));
            let reason = self.with_links(reason, hint.step(), sheets.symbols);
            flow.skip(body.points * 0.5);
            flow.paragraph(&format!("{number}. {reason}"), body);
        }
        if !is_paired {
            flow.skip(body.points);
            flow.need(height);
            let second = place(&mut flow, "book-example-solution", 0.0);
            flow.pen.solved_board(second, puzzle, true);
        }
        flow.pages()
    }
}
