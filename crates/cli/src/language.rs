//! The `--language` flag.

use clap::Args;
use sparkdoku_locales::Language;
use sparkdoku_sheets::Printer;

#[derive(Args)]
pub struct LanguageFlag {
    /// The language of the results, such as de or ja; messages stay in English
    #[arg(long, default_value = "en", value_name = "TAG", value_parser = find)]
    language: &'static Language,
}

fn find(tag: &str) -> Result<&'static Language, String> {
    Language::find(tag).ok_or_else(|| format!("expected one of {}", Language::all_tags()))
}

impl LanguageFlag {
    pub fn printer(&self) -> Printer {
        let catalogue = self.language.catalogue.unwrap_or_default();
        Printer::default().in_language(self.language.tag, catalogue.source, self.fonts())
    }

    /// A regular and a bold font, for the characters that ours lacks. Either may be empty.
    pub fn fonts(&self) -> [&'static [u8]; 2] {
        let [regular, _, bold] = self.language.catalogue.unwrap_or_default().fonts;
        [regular, bold]
    }
}
