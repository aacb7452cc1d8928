//! A section's heading, rules and pages.

use sparkdoku_draw::prose;
use sparkdoku_engine::{Level, Puzzle, Size, Symbols};

use crate::{
    Printer, Sheets,
    layout::{Arrangement, PageArea},
    pen::{Align, Pen},
};

/// Under the heading, boards may be this much smaller than they should be. Otherwise they begin overleaf.
const LEAST_SHRUNK: f32 = 0.72;

/// Puzzles under one heading.
#[derive(Clone, Debug)]
pub struct Section {
    heading: String,
    pub(super) puzzles: Vec<(Puzzle, Option<Level>)>,
}

impl Section {
    /// Each puzzle comes with its level. An empty heading is replaced by the puzzles' kind and level.
    pub fn new(heading: &str, puzzles: Vec<(Puzzle, Option<Level>)>) -> Self {
        Self { heading: heading.trim().into(), puzzles }
    }

    /// The puzzles, in their order.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().map(|(puzzle, _)| puzzle)
    }
}

impl Printer {
    pub(super) fn section_heading(&self, section: &Section) -> String {
        let language = &self.language;
        // A published puzzle may have rules that we do not know, or that fog hides.
        let kind = |puzzle: &Puzzle| {
            let is_ours = !puzzle.rules().published().is_some_and(|it| it.may_hold_rules());
            Some((puzzle.clues().size(), puzzle.rules().variants().filter(|_| is_ours)?))
        };
        let shared_kind = shared(section.puzzles().map(kind)).flatten();
        let Some((size, variants)) = shared_kind.filter(|_| section.heading.is_empty()) else {
            let assorted = || language.text("book-assorted", []);
            return if section.heading.is_empty() { assorted() } else { section.heading.clone() };
        };
        let names = variants
            .iter()
            .map(|it| language.text("book-variant", [("variant", it.to_string().into())]));
        let name = if variants.is_empty() {
            language.text("sheet-title", [])
        } else {
            language.join("book-mix", names)
        };
        let kind =
            language.text("book-kind", [("side", size.side().into()), ("name", name.into())]);
        match shared(section.puzzles.iter().map(|&(_, level)| level)) {
            Some(level) => language.text(
                "book-section",
                [("kind", kind.into()), ("level", language.level(level).into())],
            ),
            None => kind,
        }
    }

    /// The pages have room for a footer. `first` is the first puzzle's number.
    pub(super) fn section_pages<'a>(
        &'a self,
        sheets: &'a Sheets,
        section: &Section,
        heading: &str,
        first: usize,
    ) -> Vec<Pen<'a>> {
        let new_page = || {
            let mut pen = Pen::new(self, sheets);
            let area = pen.name_line(pen.above_footer());
            (pen, area)
        };
        // Rules that differ from puzzle to puzzle stand under each board instead.
        let has_prose = section.puzzles().any(|puzzle| prose(puzzle.rules()).is_some());
        let shared_rules = shared(section.puzzles().map(|puzzle| self.rules(puzzle.rules())))
            .filter(|_| !has_prose);
        let rules =
            self.basic_rules(section, sheets.symbols).into_iter().chain(shared_rules.clone());
        let rules = self.language.join("sheet-sentences", rules.filter(|text| !text.is_empty()));

        let (mut pen, whole) = new_page();
        let area = pen.heading(whole, heading);
        let style = pen.fitted(&rules, pen.regular(10.0), area);
        let under_rules = pen.paragraph(area, &rules, style, Align::LEFT).below(8.0);

        let wanted = section.puzzles().map(|it| least_side(it, sheets)).fold(0.0, f32::max);
        let arranged = |area: PageArea| (Arrangement::fitting(sheets, area, wanted), area);
        let [opening, later] = [under_rules, whole].map(arranged);
        let [opening_side, later_side] = [opening, later].map(|(it, area)| it.side(area));
        let opens_with_puzzles = opening_side >= LEAST_SHRUNK * later_side.min(wanted);

        let mut puzzles = (first..).zip(&section.puzzles).peekable();
        let with_rules = shared_rules.is_none();
        // Alike boards look best, but a page's only board should not be smaller than it must.
        let side = if opening_side >= wanted { opening_side.min(later_side) } else { later_side };
        let slots =
            opening.0.slots(opening.1, side.min(opening_side)).filter(|_| opens_with_puzzles);
        for (slot, (number, puzzle)) in slots.zip(&mut puzzles) {
            pen.puzzle(&slot, number, puzzle, with_rules);
        }
        let mut pages = pen.with_long_rules();
        while puzzles.peek().is_some() {
            let (mut pen, _) = new_page();
            for (slot, (number, puzzle)) in later.0.slots(later.1, side).zip(&mut puzzles) {
                pen.puzzle(&slot, number, puzzle, with_rules);
            }
            pages.extend(pen.with_long_rules());
        }
        pages
    }

    /// The rule of rows, columns and boxes, and the symbols of each large board.
    fn basic_rules(&self, section: &Section, symbols: Symbols) -> Vec<String> {
        let has = |size: &&Size| section.puzzles().any(|puzzle| puzzle.clues().size() == **size);
        let sizes = Vec::from_iter(Size::ALL.iter().filter(has));
        let is_jigsaw = shared(section.puzzles().map(|it| it.rules().shape().is_jigsaw()));
        let boxes = ("boxes", if is_jigsaw == Some(false) { "yes" } else { "no" }.into());
        let rule = match sizes[..] {
            [&size] if size <= Size::Nine && is_jigsaw.is_some() => {
                self.language.text("book-rule", [boxes, ("side", size.side().into())])
            }
            _ => self.language.text("book-rule-of-symbols", [boxes]),
        };
        let list_of = |size: &Size| {
            let list = size.shape().digits().iter().map(|digit| symbols.text(digit).into());
            let list = self.language.join("sheet-list", list);
            self.language
                .text("book-symbols", [("side", size.side().into()), ("symbols", list.into())])
        };
        [rule]
            .into_iter()
            .chain(sizes.into_iter().filter(|&&it| it > Size::Nine).map(list_of))
            .collect()
    }
}

/// The one value that all the items have.
fn shared<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

/// In points, for cells with room to write in. A variant's need room for notes beside its marks.
fn least_side(puzzle: &Puzzle, sheets: &Sheets) -> f32 {
    let classic = match puzzle.clues().size() {
        Size::Four => 130.0,
        Size::Six => 170.0,
        Size::Nine => 200.0,
        Size::Twelve => 280.0,
        _ => 420.0,
    };
    let for_variant: f32 = if puzzle.rules().is_classic() { 1.0 } else { 1.35 };
    classic * for_variant.max(if sheets.large_print { 1.8 } else { 1.0 })
}
