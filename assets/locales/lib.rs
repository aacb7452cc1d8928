//! The languages of the game and its printed sheets: one for each folder beside this file.
//!
//! This crate serves Sparkdoku's own crates, and its items may change in any release.

/// English is first.
pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub struct Language {
    /// Its folder's name, such as `de` or `pt-BR`.
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// The glyphs of that name which the game's own font lacks. Empty if there are none.
    pub name_font: &'static [u8],
    /// `None` in a browser, which downloads each language but English when it is chosen.
    pub catalogue: Option<Catalogue>,
}

#[derive(Clone, Copy, Default)]
pub struct Catalogue {
    /// Fluent messages. English has only the game's, since the engine and the sheets bring their own.
    pub source: &'static str,
    /// Regular, medium and semibold, for the characters that the game's own font lacks. Any may be empty.
    pub fonts: [&'static [u8]; 3],
}

impl Language {
    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The language with this tag, or else another form of the same language: `pt_PT.UTF-8` gives `pt-BR`.
    /// `web/page/language.js` has the same rule.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let tag = tag.trim().replace('_', "-");
        let primary = |tag: &str| tag.split(['-', '.']).next().map(str::to_ascii_lowercase);
        let exact = LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(&tag));
        exact.or_else(|| LANGUAGES.iter().find(|language| primary(language.tag) == primary(&tag)))
    }

    /// The first of these that there is, or else English. A reader of Traditional Chinese gets
    /// Simplified only as a last resort. `web/page/language.js` has the same rule.
    pub fn first_of<'a>(tags: impl IntoIterator<Item = &'a String>) -> &'static Self {
        let mut last_resort = None;
        for tag in tags {
            match Self::find(tag) {
                Some(language) if is_traditional_chinese(tag) => last_resort = Some(language),
                // Browsers put a bare `zh` after `zh-TW` unasked.
                Some(_) if last_resort.is_some() && tag.eq_ignore_ascii_case("zh") => {}
                Some(language) => return language,
                None => {}
            }
        }
        last_resort.unwrap_or(Self::english())
    }

    /// `en, de, …`, for a message.
    pub fn all_tags() -> String {
        Vec::from_iter(LANGUAGES.iter().map(|language| language.tag)).join(", ")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

fn is_traditional_chinese(tag: &str) -> bool {
    let tag = tag.to_ascii_lowercase();
    let mut subtags = tag.split(['-', '_', '.']);
    subtags.next() == Some("zh") && matches!(subtags.next(), Some("hant" | "tw" | "hk" | "mo"))
}
