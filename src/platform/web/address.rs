//! The parameters in the page's address.

use std::{fmt::Display, str::FromStr};

use sparkdoku_engine::format::BaseUrl;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::host;
use crate::platform::Launch;

/// Removes the parameters from the address too, so that reloading resumes instead of starting anew.
pub(super) fn take_parameters() -> Option<Launch> {
    let window = web_sys::window()?;
    let url = Url::new(&window.location().href().ok()?).ok()?;
    let mut parameters = Parameters { all: url.search_params(), complaints: Vec::new() };
    let launch = Launch {
        size: parameters.take("size"),
        level: parameters.take("level"),
        // The page may be showing a new puzzle already.
        seed: parameters.take("seed").or(host::preview_seed().map(u64::from)),
        puzzle: parameters.take("puzzle"),
        text: Some(url.hash()).filter(|fragment| fragment.starts_with("#sparkdoku")),
        base_url: None,
        complaints: parameters.complaints,
    };
    launch.text.as_ref().inspect(|_| url.set_hash(""));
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
    fn take<T: FromStr<Err: Display>>(&mut self, name: &str) -> Option<T> {
        let text = self.all.get(name)?;
        self.all.delete(name);
        text.parse()
            .map_err(|cause: T::Err| {
                self.complaints.push(tr!("bad-parameter", name = name, cause = cause.to_string()))
            })
            .ok()
    }
}
