//! The desktop: flags, a data folder and threads.

mod clipboard;
mod files;
mod flags;
mod jobs;
mod store;

use std::{panic, process, time::Duration};

use bevy::{
    app::PluginGroupBuilder, log::LogPlugin, prelude::*, tasks::futures_lite::future,
    window::WindowResizeConstraints,
};
pub use clipboard::{REPORTS_PASTES, can_share, copy, on_text, paste, share};
pub use files::{open_file, read_text, save_file};
use jiff::{Zoned, civil::Date};
pub use jobs::serve;
use sparkdoku_engine::format::BaseUrl;
pub use store::Store;

use crate::{launch::Launch, words};

/// Reads the flags, and ends the process with the reason if they cannot be followed.
pub fn start() -> (Launch, Store) {
    explain_missing_hardware();
    let (launch, data_dir) = flags::read();
    (launch, data_dir.map_or_else(Store::in_data_folder, Store::in_folder))
}

pub fn bevy_plugins(log: LogPlugin) -> PluginGroupBuilder {
    DefaultPlugins.set(log)
}

pub fn window() -> Window {
    Window {
        resolution: (1200, 780).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 280.0,
            min_height: 280.0,
            ..default()
        },
        ..default()
    }
}

/// The task pool has its own threads, so this only gives cancelling and other tasks their turn.
pub async fn let_a_frame_draw() {
    future::yield_now().await;
}

pub async fn sleep(time: Duration) {
    async_io::Timer::after(time).await;
}

/// The game is not on a page that links could lead to.
pub fn own_address() -> Option<BaseUrl> {
    None
}

/// The date where the player is.
pub fn today() -> Date {
    Zoned::now().date()
}

/// A desktop has no loading screen to take away.
pub fn announce_ready() {}

/// AccessKit serves a desktop's screen readers, with no page to mirror the game in.
pub const HAS_PAGE: bool = false;

pub fn mirror(_: &str) {}

pub fn on_command(_: impl Fn(String)) {}

/// Bevy and winit report these only by panicking.
fn explain_missing_hardware() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        let known = [
            ("Failed to build event loop", words::NO_DISPLAY),
            ("libxkbcommon", words::NO_KEYBOARD_LIBRARY),
            ("Unable to find a GPU", words::NO_GPU),
            ("Failed to create wgpu surface", words::NO_GPU),
            ("RequestDeviceError", words::NO_GPU),
        ];
        match known.iter().find(|(symptom, _)| cause.contains(symptom)) {
            Some((_, sentence)) => {
                eprintln!("{sentence}");
                process::exit(1);
            }
            None => usual(panic),
        }
    }));
}
