//! The parameters in the page's address.

use std::{fmt::Display, str::FromStr};

use sparkdoku_engine::format::{BaseUrl, Reader};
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
    let variant_puzzle = parameters.all.get("puzzle").filter(|text| is_variant(text));
    variant_puzzle.as_ref().inspect(|_| parameters.all.delete("puzzle"));
    let link = Some(url.hash()).filter(|fragment| fragment.starts_with("#sparkdoku"));
    link.as_ref().inspect(|_| url.set_hash(""));
    let launch = Launch {
        size: parameters.take("size"),
        level: parameters.take("level"),
        variants: parameters.take_with("variant", parse_variants).unwrap_or_default(),
        // The page may be showing a new puzzle already.
        seed: parameters.take("seed").or(host::preview_seed().map(u64::from)),
        puzzle: parameters.take("puzzle"),
        text: link.or(variant_puzzle),
        base_url: None,
        complaints: parameters.complaints,
    };
    if let Ok(history) = window.history() {
        // A sandboxed frame may refuse, which only leaves the address as it was.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()));
    }
    Some(launch)
}

fn is_variant(text: &str) -> bool {
    let records = Reader::default().with_variants().read_all(text);
    matches!(&records[..], [Ok(record)] if !record.rules().is_classic())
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
    fn take<T: FromStr<Err: Display>>(&mut self, name: &str) -> Option<T> {
        self.take_with(name, str::parse)
    }

    fn take_with<T, E: Display>(
        &mut self,
        name: &str,
        parse: fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let text = self.all.get(name)?;
        self.all.delete(name);
        parse(&text)
            .map_err(|cause| {
                self.complaints.push(tr!("bad-parameter", name = name, cause = cause.to_string()))
            })
            .ok()
    }
}
