//! The choices for a PDF.

use sparkdoku_engine::format::BaseUrl;
use sparkdoku_sheets::{Paper, PerPage, Sheets};

use super::send::ShareRequest;
use crate::{
    app::settings::Settings,
    ui::{
        layout::ROW,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) struct PrintPage {
    count: usize,
    sheets: Sheets,
}

impl Default for PrintPage {
    fn default() -> Self {
        Self { count: 1, sheets: Sheets::default() }
    }
}

impl PrintPage {
    pub fn show(
        &mut self,
        widgets: &mut Widgets,
        settings: &mut Settings,
        base: Option<BaseUrl>,
        can_make_more: bool,
    ) -> Option<ShareRequest> {
        let sheets = &mut self.sheets;
        if can_make_more {
            let counts = [1, 2, 4, 6, 12];
            widgets.setting(tr!("puzzles"), &counts, &mut self.count, |count| count.to_string());
        }
        let layouts = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];
        widgets.setting(tr!("per-page"), &layouts, &mut sheets.per_page, |count| {
            (count as u8).to_string()
        });
        widgets.setting(tr!("paper"), &[false, true], &mut settings.letter_paper, |is_letter| {
            if is_letter { tr!("paper-letter") } else { tr!("paper-a4") }
        });
        widgets.switch(tr!("solutions"), &mut sheets.solutions);
        sheets.paper = if settings.letter_paper { Paper::Letter } else { Paper::A4 };
        (sheets.base_url, sheets.symbols) = (base, settings.symbols);
        let row = widgets.row(ROW);
        widgets
            .button(row, tr!("save-pdf"), ButtonStyle::Plain)
            .clicked()
            .then(|| ShareRequest::Print(sheets.clone(), self.count))
    }
}
