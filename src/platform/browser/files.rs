//! Downloads, and files that the player picks.

use std::io;

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, HtmlAnchorElement, HtmlInputElement, Url,
    js_sys::{Array, Promise},
};

use super::refusal;
use crate::{platform::MAX_FILE_BYTES, words};

/// Downloads the text. The browser does not say whether the player kept it.
pub async fn save_file(name: String, text: String) -> io::Result<bool> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&JsValue::from(text))).map_err(refusal)?;
    let address = Url::create_object_url_with_blob(&blob).map_err(refusal)?;
    let link: HtmlAnchorElement = element("a")?;
    link.set_href(&address);
    link.set_download(&name);
    link.click();
    // The download must have begun before its address goes.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(true)
}

/// Asks for a file. Resolves to its text, if the player chose one.
pub async fn open_file() -> io::Result<Option<String>> {
    let input: HtmlInputElement = element("input")?;
    input.set_type("file");
    let answered = Promise::new(&mut |resolve, _| {
        input.set_onchange(Some(&resolve));
        input.set_oncancel(Some(&resolve));
    });
    input.click();
    JsFuture::from(answered).await.map_err(refusal)?;
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return Ok(None) };
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(io::Error::other(words::FILE_TOO_LARGE));
    }
    Ok(JsFuture::from(file.text()).await.map_err(refusal)?.as_string())
}

fn element<T: JsCast>(tag: &str) -> io::Result<T> {
    let document =
        web_sys::window().and_then(|window| window.document()).ok_or(io::ErrorKind::Unsupported)?;
    Ok(document.create_element(tag).map_err(refusal)?.unchecked_into())
}
