//! Copying the puzzle or the position as text.

use sparkdoku_converter::Conversion;
use sparkdoku_engine::{Puzzle, Size};
use sparkdoku_formats::{Format, PlayedGrid, VariantFormat};

use super::send::ShareRequest;
use crate::{
    platform::Text,
    ui::{
        layout::ROW,
        widgets::{ButtonStyle, Widgets},
    },
};

const FOR_PUZZLE: [Format; 3] = [Format::Line, Format::Rows, Format::Grid];
const FOR_POSITION: [Format; 2] = [Format::Sdk, Format::PencilMarks];

pub(super) struct TextPage {
    puzzle: Format,
    position: Format,
}

impl Default for TextPage {
    fn default() -> Self {
        Self { puzzle: FOR_PUZZLE[0], position: FOR_POSITION[0] }
    }
}

impl TextPage {
    pub fn show(
        &mut self,
        widgets: &mut Widgets,
        size: Size,
        position: impl FnOnce() -> PlayedGrid,
    ) -> Option<ShareRequest> {
        let mut chosen = None;
        let for_position = Vec::from_iter(FOR_POSITION.into_iter().filter(|it| it.holds(size)));
        if !self.position.holds(size) {
            self.position = FOR_POSITION[0];
        }
        for ([caption, label], formats, format) in [
            ([tr!("clues-alone"), tr!("copy-puzzle")], &FOR_PUZZLE[..], &mut self.puzzle),
            ([tr!("with-your-marks"), tr!("copy-position")], &for_position, &mut self.position),
        ] {
            widgets.setting(caption, formats, format, format_name);
            let row = widgets.row(ROW);
            chosen = chosen
                .or(widgets.button(row, label, ButtonStyle::Plain).clicked().then_some(*format));
        }
        chosen.map(|format| ShareRequest::CopyWritten(Conversion::Write(format, position().into())))
    }
}

/// The classic formats would lose the rules.
pub(super) fn show_for_variant(widgets: &mut Widgets, puzzle: &Puzzle) -> Option<ShareRequest> {
    let format = variant_formats(widgets)?;
    Some(ShareRequest::CopyWritten(Conversion::WriteVariant(format, puzzle.clone().into())))
}

/// Returns the one that was pressed.
pub(super) fn variant_formats(widgets: &mut Widgets) -> Option<VariantFormat> {
    let formats = [
        (VariantFormat::SudokuPad, tr!("copy-sudokupad"), tr!("copy-sudokupad-effect")),
        (VariantFormat::FPuzzlesLink, tr!("copy-fpuzzles"), tr!("copy-fpuzzles-effect")),
        (VariantFormat::FPuzzles, tr!("copy-json"), tr!("copy-json-effect")),
    ];
    let pressed =
        formats.into_iter().filter(|(_, name, effect)| widgets.explained_button(name, effect));
    Some(pressed.last()?.0)
}

fn format_name(format: Format) -> &'static Text {
    match format {
        Format::Line => tr!("format-line"),
        Format::Rows => tr!("format-rows"),
        Format::Grid => tr!("format-grid"),
        Format::PencilMarks => tr!("format-pencil-marks"),
        _ => tr!("format-sdk"),
    }
}
