//! The languages that the page has downloaded. `web/page/language.js` is the other side.

use std::{cell::RefCell, collections::BTreeMap, io};

use sparkdoku_locales::{Catalogue, Language};

use super::{host, refusal};

thread_local! {
    /// Each is copied from the page once, and then kept for good.
    static COPIED: RefCell<BTreeMap<&'static str, Catalogue>> = RefCell::default();
}

/// `None` until it has been downloaded.
pub fn catalogue(language: &Language) -> Option<Catalogue> {
    let tag = language.tag;
    language.catalogue.or_else(|| COPIED.with_borrow(|all| all.get(tag).copied())).or_else(|| {
        let source = host::language_source(tag)?.leak();
        let fonts = [0, 1, 2].map(|weight| &*host::language_font(tag, weight).leak());
        COPIED.with_borrow_mut(|all| all.insert(tag, Catalogue { source, fonts }));
        Some(Catalogue { source, fonts })
    })
}

pub async fn download_catalogue(language: &Language) -> io::Result<()> {
    host::download_language(language.tag).await.map_err(refusal)
}

/// The site keeps them as the fonts of a language of this name.
const WIDE: &str = "wide";

pub async fn download_wide_fonts() -> io::Result<[&'static [u8]; 3]> {
    host::download_fonts(WIDE).await.map_err(refusal)?;
    Ok([0, 1, 2].map(|weight| &*host::language_font(WIDE, weight).leak()))
}

/// Has the page change its own words and its `lang`.
pub fn show_language(language: &Language) {
    host::show_language(language.tag);
}
