//! The parts that the pages of sheets and books share.

use std::mem;

use sparkdoku_draw::{BoardView, CageSums, DigitSource, Palette, prose, visible_rules};
use sparkdoku_engine::{Code, Grid, Known, Level, Puzzle, Rules};

use crate::{
    PackedPuzzle, Printer, Qr, Sheets,
    layout::{PageArea, Slot, Square, is_right_hand},
    pen::{Align, Pen, Style},
};

/// The share of a board's place that its rules may take before their type gets smaller.
const MOST_TEXT: f32 = 0.25;
/// The same for a setter's rules. If they need smaller type than this, they go on a page of their own.
const MOST_PROSE: f32 = 0.35;
const SMALLEST_PROSE: f32 = 6.5;
/// The room that a page's number takes, at the usual size of type.
const FOOTER: f32 = 26.0;

impl Printer {
    pub(crate) fn title(&self, sheets: &Sheets) -> String {
        match sheets.title.trim() {
            "" => self.language.text("sheet-title", []),
            title => title.into(),
        }
    }

    /// The sentences of a variant's rules, as one paragraph, or else its setter's words.
    pub(crate) fn rules(&self, rules: &Rules, is_greyscale: bool) -> String {
        if let Some(prose) = prose(rules) {
            return prose.into();
        }
        let sentences = visible_rules(rules, None).into_iter().map(|it| match is_greyscale {
            true => self.language.colourless(&it),
            false => self.language.message(&it),
        });
        self.language.join("sheet-sentences", sentences)
    }

    /// The lines under a puzzle's number.
    fn caption(&self, sheets: &Sheets, puzzle: &Puzzle, level: Option<Level>) -> Vec<String> {
        let (language, side) = (&self.language, puzzle.clues().size().side());
        if puzzle.known() != Known::Rules {
            return vec![language.text("sheet-unrated", [("side", side.into())])];
        }
        if puzzle.clues() == puzzle.solution() {
            return vec![language.text("sheet-already-solved", [("side", side.into())])];
        }
        let level = language.level(level);
        let level = match self.kind(puzzle).filter(|_| !puzzle.rules().is_classic()) {
            Some(kind) => self.kind_at_level(kind, level),
            None => language.text("sheet-level", [("side", side.into()), ("level", level.into())]),
        };
        // With no page to open, a phone shows only the code's text.
        let can_scan = sheets.base_url.is_some() && !sheets.without_codes;
        [level].into_iter().chain(can_scan.then(|| language.text("sheet-scan", []))).collect()
    }
}

/// A puzzle's title and setter.
pub(crate) fn credit(rules: &Rules) -> String {
    Vec::from_iter([rules.title(), rules.author()].into_iter().flatten()).join(" · ")
}

impl Pen<'_> {
    /// The room on a page that will get a [footer](Self::footer).
    pub fn above_footer(&self) -> PageArea {
        let area = self.sheets.inside_margins();
        PageArea { height: area.height - FOOTER * self.sheets.type_scale(), ..area }
    }

    pub fn footer(&mut self, text: &str, number: usize) {
        self.footer_with(text, number, true);
    }

    /// For facing pages, whose numbers stand away from the spine.
    pub fn outer_footer(&mut self, text: &str, number: usize) {
        self.footer_with(text, number, is_right_hand(number));
    }

    fn footer_with(&mut self, text: &str, number: usize, is_number_right: bool) {
        let style = self.regular(if self.sheets.large_print { 10.0 } else { 9.0 });
        let page = self.sheets.inside_margins();
        // The descenders stay inside the margin too, which printers check.
        let (area, for_number) =
            (page.below(page.height - style.points * 1.15), 4.0 * style.points);
        let (left, of_text, of_number) = match is_number_right {
            true => (area.left, Align::LEFT, Align::RIGHT),
            false => (area.left + for_number, Align::RIGHT, Align::LEFT),
        };
        self.line(PageArea { left, width: area.width - for_number, ..area }, text, style, of_text);
        self.line(area, &number.to_string(), style, of_number);
    }

    /// Returns what is left of the area, as the methods below do.
    pub fn heading(&mut self, area: PageArea, text: &str) -> PageArea {
        let style =
            self.fitted(text, self.bold(18.0), PageArea { height: area.height / 6.0, ..area });
        let rest = self.paragraph(area, text, style, Align::LEFT);
        self.rule([rest.left, rest.right()], rest.top);
        rest.below(10.0)
    }

    /// Only if it is asked for.
    pub fn name_line(&mut self, area: PageArea) -> PageArea {
        if !self.sheets.name_line {
            return area;
        }
        let (style, line) = (self.regular(10.0), area.below(8.0));
        for (id, [from, to]) in [("sheet-name", [0.0, 0.58]), ("sheet-date", [0.62, 1.0])] {
            let [left, right] = [from, to].map(|share| line.left + share * line.width);
            let label = self.printer.language.text(id, []);
            self.line(PageArea { left, ..line }, &label, style, Align::LEFT);
            self.rule([left + self.width(&label, style) + 6.0, right], line.top - style.points);
        }
        line.below(style.line_height() + 14.0)
    }

    /// The board with its caption and its code, and any title. `with_rules` puts a variant's rules there too.
    pub fn puzzle(&mut self, slot: &Slot, number: usize, packed: &PackedPuzzle, with_rules: bool) {
        let puzzle = &packed.unpack();
        let (printer, sheets, rules) = (self.printer, self.sheets, puzzle.rules());
        let mut words = [
            credit(rules),
            if with_rules { printer.rules(rules, sheets.greyscale) } else { String::new() },
        ];
        let share = if prose(rules).is_some() { MOST_PROSE } else { MOST_TEXT };
        let smallest = self.regular(SMALLEST_PROSE);
        if prose(rules).is_some()
            && self.height(&words, smallest, slot.board) > slot.board.side * share
        {
            let note = printer.language.text("sheet-rules-follow", []);
            self.long_rules.push((number, mem::replace(&mut words[1], note)));
        }
        let place = self.words_under(slot.board, &words, share);
        let mut view = self.view(puzzle, puzzle.clues());
        // Large print is bold. Otherwise only a solution has bold digits, to tell its clues.
        for cell in view.size.shape().cells().filter(|_| !sheets.large_print) {
            view[cell].source = DigitSource::Entered;
        }
        self.board(place, &view, self.palette(), sheets.labels);

        let title = printer.language.text("sheet-puzzle", [("number", number.into())]);
        self.caption(slot, &title, &printer.caption(sheets, puzzle, packed.level).join("\n"));
        let link = || Code::new(&puzzle.setup(), &[]).link(sheets.base_url.as_ref());
        if let Some(code) = (!sheets.without_codes).then(link).and_then(|link| Qr::new(&link)) {
            self.qr(slot.code(code.side()), &code);
        }
    }

    fn caption(&mut self, slot: &Slot, title: &str, text: &str) {
        let (area, bold, regular) = (slot.caption, self.bold(11.0), self.regular(10.0));
        if slot.has_one_line {
            let (taken, lower) =
                (self.width(title, bold) + 10.0, (bold.points - regular.points) * 0.9);
            self.line(area, title, bold, Align::LEFT);
            let rest = PageArea { left: area.left + taken, width: area.width - taken, ..area };
            return self.line(rest.below(lower), text, regular, Align::RIGHT);
        }
        let area = PageArea { width: area.width - 6.0, ..area };
        self.line(area, title, bold, Align::LEFT);
        let mut rest = area.below(bold.line_height());
        if self.lines(text, regular, rest.width).len() as f32 * regular.line_height() <= rest.height
        {
            self.paragraph(rest, text, regular, Align::LEFT);
            return;
        }
        for line in text.lines() {
            self.line(rest, line, regular, Align::LEFT);
            rest = rest.below(regular.line_height());
        }
    }

    /// The solution, with its number under it.
    pub fn solution(&mut self, place: Square, number: usize, puzzle: &PackedPuzzle) {
        // An answer has no room for sums in large print, and no need of them.
        let sums = if self.sheets.large_print { CageSums::Hidden } else { CageSums::Usual };
        self.solved_board(place, &puzzle.unpack(), sums);
        let title = self.printer.language.text("sheet-solution", [("number", number.into())]);
        let area = PageArea {
            left: place.left,
            top: place.top - place.side - 6.0,
            width: place.side,
            height: 0.0,
        };
        self.line(area, &title, self.bold(10.0), Align::LEFT);
    }

    pub fn solved_board(&mut self, place: Square, puzzle: &Puzzle, sums: CageSums) {
        let mut view = self.view(puzzle, puzzle.solution());
        (view.lit, view.cage_sums) = (Some(view.size.shape().cells().collect()), sums);
        self.board(place, &view, self.palette(), false);
    }

    pub fn palette(&self) -> &'static Palette {
        if self.sheets.greyscale { &Palette::GREYSCALE } else { &Palette::PRINT }
    }

    pub fn view<'a>(&self, puzzle: &'a Puzzle, digits: &Grid) -> BoardView<'a> {
        let mut view = BoardView::of_digits(puzzle.clues(), digits);
        (view.symbols, view.rules) = (self.sheets.symbols, puzzle.rules());
        view.large_digits = self.sheets.large_print;
        if self.sheets.large_print {
            view.cage_sums = CageSums::Large;
        }
        view
    }

    fn height(&self, paragraphs: &[String], style: Style, place: Square) -> f32 {
        let lines = paragraphs.iter().map(|text| self.lines(text, style, place.side).len());
        lines.sum::<usize>() as f32 * style.line_height()
    }

    /// Writes paragraphs in at most a share of the place, at its foot. Returns what is left for the board.
    fn words_under(&mut self, place: Square, paragraphs: &[String], share: f32) -> Square {
        let height = |style| self.height(paragraphs, style, place);
        let mut style = self.regular((place.side / 28.0).clamp(6.5, 10.0));
        if height(style) == 0.0 {
            return place;
        }
        while height(style) > place.side * share {
            style = style.smaller();
        }
        let (height, gap) = (height(style), style.points / 2.0);
        let side = place.side - height - gap;
        let mut area =
            PageArea { left: place.left, top: place.top - side - gap, width: place.side, height };
        for text in paragraphs {
            area = self.paragraph(area, text, style, Align::LEFT);
        }
        Square { left: place.left + (place.side - side) / 2.0, side, ..place }
    }
}

#[cfg(test)]
#[test]
fn a_caption_offers_a_hint_only_if_scanning_gives_one() {
    let [open, full] = ["...3..4114..3...", "4123234114323214"]
        .map(|line| Puzzle::new(line.parse().unwrap()).unwrap());
    let (printer, mut sheets) = (Printer::default(), Sheets::default());
    assert_eq!(printer.caption(&sheets, &open, open.level()), ["4×4 medium"]);
    sheets.base_url = "https://example.org/".parse().ok();
    assert_eq!(printer.caption(&sheets, &open, open.level()), ["4×4 medium", "Scan for a hint"]);
    assert_eq!(printer.caption(&sheets, &full, full.level()), ["4×4 already solved"]);
    sheets.without_codes = true;
    assert_eq!(printer.caption(&sheets, &open, open.level()), ["4×4 medium"]);
}

#[cfg(test)]
#[test]
fn each_level_has_its_own_caption() {
    let puzzle = Puzzle::new("...3..4114..3...".parse().unwrap()).unwrap();
    let caption = |level| Printer::default().caption(&Sheets::default(), &puzzle, level);
    for &level in Level::ALL {
        assert_eq!(caption(Some(level)), [format!("4×4 {level}")]);
    }
    assert_eq!(caption(None), ["4×4 extreme+"]);
}
