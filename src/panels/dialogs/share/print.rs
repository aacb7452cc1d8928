//! The choices for a PDF.

use sparkdoku_engine::format::BaseUrl;
use sparkdoku_sheets::{Paper, PerPage, Sheets};

use crate::{
    exchange::Exchange,
    layout::ROW,
    panels::kit::{Kit, Look},
    settings::Settings,
    words,
};

pub(super) struct Page {
    count: usize,
    sheets: Sheets,
}

impl Default for Page {
    fn default() -> Self {
        Self { count: 1, sheets: Sheets::default() }
    }
}

impl Page {
    pub fn show(
        &mut self,
        kit: &mut Kit,
        settings: &mut Settings,
        base: Option<BaseUrl>,
    ) -> Option<Exchange> {
        let sheets = &mut self.sheets;
        kit.setting(words::PUZZLES, &[1, 2, 4, 6, 12], &mut self.count, |count| count.to_string());
        let layouts = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];
        kit.setting(words::PER_PAGE, &layouts, &mut sheets.per_page, |count| {
            (count as u8).to_string()
        });
        kit.setting(words::PAPER, &[false, true], &mut settings.letter_paper, words::paper);
        kit.switch(words::SOLUTIONS, &mut sheets.solutions);
        sheets.paper = if settings.letter_paper { Paper::Letter } else { Paper::A4 };
        (sheets.base_url, sheets.symbols) = (base, settings.symbols);
        let row = kit.row(ROW);
        kit.button(row, words::SAVE_PDF, Look::Plain)
            .clicked()
            .then(|| Exchange::Print(sheets.clone(), self.count))
    }
}
