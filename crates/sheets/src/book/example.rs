//! A worked example: a few steps that use a kind's rule, and the solution.

use sparkdoku_draw::CageSums;
use sparkdoku_engine::{Cell, Digit, Grid, Hint, Puzzle, Symbols};

use crate::{
    Printer,
    flow::Flow,
    layout::{GUTTER, PageArea, Square},
    pen::{Align, Pen},
};

/// An example shows how this many digits are found, or fewer if they take more steps than the next.
const DIGITS: usize = 3;
const MOST_STEPS: usize = 6;
/// The share of a page's width for the solution, if its cells then have at least so many points.
const SOLUTION_SHARE: f32 = 0.35;
const SMALLEST_CELL: f32 = 12.0;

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
            .any(|house| shape.cells_in(house).all(|other| other == cell || !fits(other, digit)))
}

impl Printer {
    /// `own_rules` are the example's, if those under the heading do not cover it.
    pub(super) fn example<'a>(
        &self,
        mut flow: Flow<'a>,
        puzzle: &Puzzle,
        own_rules: Option<String>,
    ) -> Vec<Pen<'a>> {
        let (sheets, page, excerpt) =
            (flow.pen.sheets, flow.pen.above_footer(), Excerpt::of(puzzle));
        let mut view = flow.pen.view(puzzle, &excerpt.before);
        for (cell, digit) in excerpt.placements() {
            view[cell].digit = Some(digit);
        }
        let small = page.width * SOLUTION_SHARE;
        let is_paired = !sheets.large_print && small >= SMALLEST_CELL * view.size.side() as f32;
        let side = if is_paired { page.width - small - GUTTER } else { page.width };
        let side = side.min(page.height * 0.7);

        let height = flow.room_for_board(side);
        let place = flow.headed_place("book-example", page.left, side);
        flow.pen.board(place, &view, flow.pen.palette(), true);
        if is_paired {
            let place = flow.headed_place("book-example-solution", page.right() - small, small);
            flow.pen.solved_board(place, puzzle, CageSums::Hidden);
        }
        flow.skip(height);
        let body = flow.pen.regular(10.0);
        for paragraph in
            own_rules.into_iter().chain(self.example_text(&excerpt, puzzle, sheets.symbols))
        {
            flow.paragraph(&paragraph, body);
            flow.skip(body.points * 0.5);
        }
        if !is_paired {
            let side = side * 0.7;
            flow.room_for_board(side);
            let place = flow.headed_place("book-example-solution", page.left, side);
            flow.pen.solved_board(place, puzzle, CageSums::Hidden);
        }
        flow.pages()
    }

    fn example_text(&self, excerpt: &Excerpt, puzzle: &Puzzle, symbols: Symbols) -> Vec<String> {
        let language = &self.language;
        let earlier = (excerpt.before != *puzzle.clues()).then_some("book-example-earlier");
        let key = ["book-example-key"].into_iter().chain(earlier).map(|id| language.text(id, []));
        let steps = excerpt.hints.iter().zip(1..).map(|(hint, number)| {
            let reason = language.message(&hint.unmarked_reason_message(symbols));
            let reason = with_whole_sums(self.with_links(reason, hint.step(), symbols));
            language.text("worked-step", [("number", number.into()), ("title", reason.into())])
        });
        [language.join("sheet-sentences", key)].into_iter().chain(steps).collect()
    }
}

/// Keeps a line from breaking at a minus or an equals sign.
fn with_whole_sums(text: String) -> String {
    text.replace(" − ", "\u{A0}−\u{A0}").replace(" = ", "\u{A0}=\u{A0}")
}

impl Flow<'_> {
    /// Turns the page if a board and its heading do not fit. Returns their height.
    fn room_for_board(&mut self, side: f32) -> f32 {
        let height = side + 1.7 * self.pen.bold(12.0).line_height();
        self.need(height);
        height
    }

    /// Writes the heading, and returns the place under it.
    fn headed_place(&mut self, heading_id: &str, left: f32, side: f32) -> Square {
        let (heading, style) =
            (self.pen.printer.language.text(heading_id, []), self.pen.bold(12.0));
        self.pen.line(PageArea { left, width: side, ..self.area }, &heading, style, Align::LEFT);
        Square { left, top: self.area.top - style.line_height() - 2.0, side }
    }
}

#[cfg(test)]
#[test]
fn an_example_begins_where_the_rule_is_needed_and_gives_right_digits() {
    use sparkdoku_engine::{Level, Recipe, Size, Variant};
    let puzzle =
        Recipe::new(Size::Six, Level::Easy, 1).with_variant(Variant::Killer).generate().unwrap();
    let excerpt = Excerpt::of(&puzzle);
    assert!(!is_classic_single(&excerpt.before, excerpt.placements().next().unwrap()));
    for (cell, digit) in excerpt.placements() {
        assert_eq!([excerpt.before[cell], puzzle.solution()[cell]], [None, Some(digit)]);
    }
}
