//! A section's heading, rules and pages.

use std::io;

use sparkdoku_engine::{Division, Size, Symbols};

use super::summary::Summary;
use crate::{
    PackedPuzzle, Printer, Sheets,
    document::AddPage,
    flow::Flow,
    layout::Arrangement,
    pen::{Align, Pen},
};

/// Under the heading, boards may be this much smaller than they should be. Otherwise they begin overleaf.
const LEAST_SHRUNK: f32 = 0.72;
/// A board that is this share of another passes for the same size.
const ALIKE: f32 = 0.85;

/// Puzzles under one heading.
#[derive(Clone, Debug)]
pub struct Section {
    heading: String,
    puzzles: Vec<PackedPuzzle>,
    example: Option<PackedPuzzle>,
}

impl Section {
    /// An empty heading is replaced by the puzzles' kind and level.
    pub fn new(heading: &str, puzzles: Vec<PackedPuzzle>) -> Self {
        Self { heading: heading.trim().into(), puzzles, example: None }
    }

    /// Opens the section with another puzzle of its kind, some steps of that, and its solution.
    pub fn set_example(&mut self, puzzle: PackedPuzzle) {
        self.example = Some(puzzle);
    }

    /// The puzzles, in their order.
    pub fn puzzles(&self) -> &[PackedPuzzle] {
        &self.puzzles
    }
}

impl Printer {
    pub(super) fn section_heading(&self, section: &Section, summary: &Summary) -> String {
        if !section.heading.is_empty() {
            return section.heading.clone();
        }
        let language = &self.language;
        let Some(kind) = summary.kind.clone() else {
            return language.text("book-assorted", []);
        };
        let mut levels = Vec::from_iter(section.puzzles.iter().map(|it| it.level));
        levels.sort_by_key(|&level| (level.is_none(), level));
        levels.dedup();
        let levels = match levels[..] {
            [first, .., last] => language.text(
                "book-levels",
                [("first", language.level(first).into()), ("last", language.level(last).into())],
            ),
            _ => language.level(levels.pop().flatten()),
        };
        self.kind_at_level(kind, levels)
    }

    /// The pages have room for a footer. `first` is the first puzzle's number.
    pub(super) fn section_pages(
        &self,
        sheets: &Sheets,
        section: &Section,
        summary: &Summary,
        first: usize,
        add: AddPage,
    ) -> io::Result<()> {
        let new_page = || {
            let mut pen = Pen::new(self, sheets);
            let area = pen.name_line(pen.above_footer());
            (pen, area)
        };
        // Rules that differ from puzzle to puzzle stand under each board instead.
        let shared_rules = &summary.rules;
        let rules = self.basic_rules(section, summary.division, sheets.symbols);
        let rules = rules.into_iter().chain(shared_rules.clone());
        let rules = self.language.join("sheet-sentences", rules.filter(|text| !text.is_empty()));

        let (mut pen, whole) = new_page();
        let area = pen.heading(whole, &self.section_heading(section, summary));
        let style = pen.fitted(&rules, pen.regular(10.0), area);
        let under_rules = pen.paragraph(area, &rules, style, Align::LEFT).below(8.0);

        let (wanted, for_sums) = (summary.least_side, summary.side_for_sums);
        let later = match sheets.book.per_page {
            Some(per_page) => Arrangement::of(sheets, per_page),
            None => Arrangement::fitting(sheets, whole, wanted),
        };
        let later_side = later.side(whole);
        let least = (LEAST_SHRUNK * later_side.min(wanted)).max(for_sums.min(later_side));
        // Smaller boards under the heading are better than fewer, down to a point.
        let opening = match later.side(under_rules) >= least.max(ALIKE * later_side.min(wanted)) {
            true => later,
            false => Arrangement::fitting(sheets, under_rules, later_side.min(wanted).max(least)),
        };
        let opening = if opening.count() > later.count() { later } else { opening };
        let opening_side = opening.side(under_rules).min(later_side);
        // Alike boards look best, but not at the price of much smaller ones.
        let is_alike = opening_side >= wanted.max(ALIKE * later_side) && section.example.is_none();
        let side = if is_alike { opening_side } else { later_side };

        let mut puzzles = (first..).zip(&section.puzzles).peekable();
        let with_rules = shared_rules.is_none();
        let opening_pages = if let Some(example) = &section.example {
            let example = &example.unpack();
            let own_rules = Some(self.rules(example.rules(), sheets.greyscale));
            let own_rules = own_rules.filter(|rules| shared_rules.as_ref() != Some(rules));
            self.example(Flow::new(pen, under_rules), example, own_rules)
        } else {
            let slots = opening.slots(under_rules, opening_side).filter(|_| opening_side >= least);
            for (slot, (number, puzzle)) in slots.zip(&mut puzzles) {
                pen.puzzle(&slot, number, puzzle, with_rules);
            }
            pen.with_long_rules()
        };
        opening_pages.into_iter().try_for_each(&mut *add)?;
        while puzzles.peek().is_some() {
            let (mut pen, _) = new_page();
            for (slot, (number, puzzle)) in later.slots(whole, side).zip(&mut puzzles) {
                pen.puzzle(&slot, number, puzzle, with_rules);
            }
            pen.with_long_rules().into_iter().try_for_each(&mut *add)?;
        }
        Ok(())
    }

    /// The rule of rows, columns and boxes, and the symbols of each large board.
    fn basic_rules(
        &self,
        section: &Section,
        division: Option<Division>,
        symbols: Symbols,
    ) -> Vec<String> {
        let has = |size: &&Size| section.puzzles.iter().any(|puzzle| puzzle.size() == **size);
        let sizes = Vec::from_iter(Size::ALL.iter().filter(has));
        let boxes = ("boxes", if division == Some(Division::Boxes) { "yes" } else { "no" }.into());
        let rule = match sizes[..] {
            [&size] if size <= Size::Nine && division.is_some() => {
                self.language.text("book-rule", [boxes, ("side", size.side().into())])
            }
            _ if division == Some(Division::Undivided) => {
                self.language.text("book-rule-of-symbols", [("boxes", "none".into())])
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
