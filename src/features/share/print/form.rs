//! The choices for a PDF.

use sparkdoku_engine::BaseUrl;
use sparkdoku_sheets::{Paper, PerPage, Sheets};

use super::PrintOrder;
use crate::{
    app::settings::Settings,
    ui::{
        layout::ROW,
        widgets::{ButtonStyle, Widgets},
    },
};

pub struct PrintPage {
    is_book: bool,
    /// How many puzzles the sheets have, and the book.
    counts: [usize; 2],
    sheets: Sheets,
    book: Sheets,
}

impl Default for PrintPage {
    fn default() -> Self {
        let book = Sheets { solutions: true, ..Sheets::default() };
        Self { is_book: false, counts: [1, 24], sheets: Sheets::default(), book }
    }
}

impl PrintPage {
    pub fn show(
        &mut self,
        widgets: &mut Widgets,
        settings: &mut Settings,
        base: Option<BaseUrl>,
        can_make_more: bool,
    ) -> Option<PrintOrder> {
        self.is_book &= can_make_more;
        if can_make_more {
            widgets.tabs(tr!("share-print"), &[false, true], &mut self.is_book, |is_book| {
                if is_book { tr!("print-book") } else { tr!("print-sheets") }
            });
        }
        let count = &mut self.counts[usize::from(self.is_book)];
        let sheets = if self.is_book { &mut self.book } else { &mut self.sheets };
        if self.is_book {
            widgets.field(tr!("print-title"), tr!("print-no-title"), &mut sheets.title);
            widgets
                .setting(tr!("print-book-puzzles"), &[12, 24, 48, 96], count, |it| it.to_string());
        } else {
            if can_make_more {
                widgets.setting(tr!("puzzles"), &[1, 2, 4, 6, 12], count, |it| it.to_string());
            }
            let layouts = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];
            widgets.setting(tr!("per-page"), &layouts, &mut sheets.per_page, |it| {
                (it as u8).to_string()
            });
        }
        widgets.tabs(tr!("paper"), &[false, true], &mut settings.letter_paper, |is_letter| {
            if is_letter { tr!("paper-letter") } else { tr!("paper-a4") }
        });
        if self.is_book {
            widgets.switch(tr!("large-print"), &mut sheets.large_print);
        } else {
            widgets.switch(tr!("solutions"), &mut sheets.solutions);
        }
        sheets.paper = if settings.letter_paper { Paper::Letter } else { Paper::A4 };
        (sheets.base_url, sheets.symbols) = (base, settings.symbols);
        let row = widgets.row(ROW);
        let is_pressed = widgets.button(row, tr!("save-pdf"), ButtonStyle::Primary).clicked();
        is_pressed.then(|| PrintOrder {
            sheets: sheets.clone(),
            count: *count,
            is_book: self.is_book,
            own_puzzle: None,
        })
    }
}
