//! The browser: an address, `localStorage` and a worker.

mod address;
mod clipboard_and_files;
mod host;
mod jobs;
mod language;
mod picture;
mod plugins;
mod present;
mod short_link;
mod store;

use std::{io, time::Duration};

pub use address::own_address;
use bevy::prelude::*;
pub use clipboard_and_files::{
    REPORTS_PASTES, can_share, copy, on_brought, open_file, paste, read_file, save_file, share,
};
use jiff::civil::Date;
pub use jobs::{convert, serve};
pub use language::{catalogue, download_catalogue, download_wide_fonts, show_language};
pub use picture::{Picture, has_camera, scan, take_photo};
pub use plugins::bevy_plugins;
pub use short_link::download_puzzle;
use sparkdoku_locales::Language;
pub use store::Store;
use wasm_bindgen::prelude::*;
use web_sys::js_sys;

use crate::platform::{Launch, failure, set_language};

/// Reads the address. What is wrong with it becomes a complaint, and the game opens as usual.
pub fn start() -> (Launch, Store) {
    // The page has chosen as the game will, and a complaint must be in that language.
    let language = Language::first_of([&host::page_language()]);
    catalogue(language).inspect(|catalogue| set_language(language, catalogue.source));
    let launch = address::take_parameters().unwrap_or_default();
    (Launch { system_languages: host::browser_languages(), ..launch }, Store)
}

/// The page has the icon, and the browser decides the size.
pub fn window_plugin(_: &mut App) {}

pub fn is_maximised(_: Entity) -> bool {
    false
}

pub fn window(_: UVec2) -> Window {
    Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The usual size times a phone's pixel ratio would pass WebGL2's texture limit.
        resolution: (320, 320).into(),
        // The page chooses which keys to keep from the browser, so that F5 and the like still work.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub async fn sleep(time: Duration) {
    gloo_timers::future::sleep(time).await;
}

/// The date where the player is.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8)
        .unwrap_or_default()
}

/// They are downloaded when some text needs them.
pub const WIDE_FONTS: Option<[&[u8]; 3]> = None;

pub const HAS_SOUND: bool = true;

pub fn play(samples: Vec<f32>, rate: u32) {
    host::play(&samples, rate);
}

/// What the player has done on the preview since the last call, as JSON.
pub fn take_preview_progress() -> Option<String> {
    host::take_preview_progress()
}

/// Tells the page to take its preview and its loading screen away.
pub fn announce_ready() {
    host::ready();
}

/// Resolves to whether the browser has promised to keep what is stored.
pub async fn persist_storage() -> bool {
    host::persist_storage().await.is_truthy()
}

pub fn can_install() -> bool {
    host::can_install()
}

pub fn install() {
    host::install();
}

/// The page starts the game again, or says that it has stopped.
pub fn report_render_failure(cause: &str) {
    host::render_failed(cause);
}

/// A canvas says nothing to a screen reader, so the page mirrors it in elements.
pub const IS_WEB: bool = true;

pub fn mirror(view: &str) {
    host::mirror(view);
}

/// What the browser prints in place of the canvas.
pub fn set_printout(heading: &str, svg: &str, paragraphs: Vec<String>) {
    host::set_printout(heading, svg, paragraphs);
}

/// Reports what is done to the mirror.
pub fn on_command(obey: impl Fn(String) + 'static) {
    let listener = Closure::new(obey);
    host::on_command(&listener);
    listener.forget();
}

fn refusal(error: JsValue) -> io::Error {
    let error: js_sys::Error = error.unchecked_into();
    // What is thrown need not be an `Error`, and then has neither a name nor a message.
    let [name, message] = [error.name(), error.message()].map(|text| text.as_string());
    let message = message.unwrap_or_default();
    match name.as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::StorageFull.into(),
        Some("NotAllowedError" | "SecurityError") => failure(tr!("browser-refused")),
        // The page's own, from `words.js`.
        Some("WordedError") => failure(message),
        _ => io::Error::other(message),
    }
}
