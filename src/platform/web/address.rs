//! The parameters in the page's address.

use std::{fmt::Display, str::FromStr};

use sparkdoku_converter::plain_line;
use sparkdoku_engine::{BaseUrl, Level, Size, Variant};
use sparkdoku_locales::Language;
use sparkdoku_model::game::parse_variants;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::host;
use crate::platform::Launch;

/// Removes the parameters from the address too, so that reloading resumes instead of starting anew.
pub(super) fn take_parameters() -> Option<Launch> {
    let window = web_sys::window()?;
    let url = Url::new(&window.location().href().ok()?).ok()?;
    let mut parameters = Parameters { all: url.search_params(), complaints: Vec::new() };
    let puzzle = parameters.take("puzzle", |text| Ok(text.to_owned()));
    let clues = puzzle.as_deref().and_then(plain_line);
    let link = Some(url.hash()).filter(|fragment| fragment.starts_with("#sparkdoku"));
    link.as_ref().inspect(|_| url.set_hash(""));
    let launch = Launch {
        picture: None,
        size: parameters.take("size", |text| one_of(text, Size::ALL)),
        level: parameters.take("level", |text| one_of(text, Level::ALL)),
        variants: parameters
            .take("variant", |text| parse_variants(text).map_err(|_| not_one_of(Variant::ALL)))
            .unwrap_or_default(),
        // The page may be showing a new puzzle already.
        seed: parameters
            .take("seed", |text| text.parse().map_err(|_| tr!("not-a-number").into()))
            .or(host::preview_seed().map(u64::from)),
        language: parameters.take("language", |text| {
            let tag = Language::find(text).map(|language| language.tag.into());
            tag.ok_or_else(|| tr!("not-one-of", names = Language::all_tags()))
        }),
        system_languages: Vec::new(),
        date_locale: None,
        text: link.or(puzzle.filter(|_| clues.is_none())),
        puzzle: clues,
        base_url: None,
        complaints: parameters.complaints,
    };
    if let Ok(history) = window.history() {
        // A sandboxed frame may refuse, which only leaves the address as it was.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()));
    }
    Some(launch)
}

/// Without a query, which may be someone's own.
pub fn own_address() -> Option<BaseUrl> {
    let location = web_sys::window()?.location();
    (location.origin().ok()? + &location.pathname().ok()?).parse().ok()
}

struct Parameters {
    all: UrlSearchParams,
    complaints: Vec<String>,
}

impl Parameters {
    fn take<T>(&mut self, name: &str, parse: fn(&str) -> Result<T, String>) -> Option<T> {
        let text = self.all.get(name)?;
        self.all.delete(name);
        let complain =
            |cause: String| self.complaints.push(tr!("bad-parameter", name = name, cause = cause));
        parse(&text).map_err(complain).ok()
    }
}

fn one_of<T: FromStr + Display>(text: &str, choices: &[T]) -> Result<T, String> {
    text.parse().map_err(|_| not_one_of(choices))
}

fn not_one_of(choices: &[impl Display]) -> String {
    tr!("not-one-of", names = Vec::from_iter(choices.iter().map(ToString::to_string)).join(", "))
}
