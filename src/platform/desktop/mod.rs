//! The desktop: flags, a data folder and threads.

mod clipboard;
#[cfg(target_os = "linux")]
mod file_dialog;
mod files;
mod flags;
mod jobs;
mod locale;
mod missing_hardware;
mod picture;
mod short_link;
#[cfg_attr(not(any(feature = "alsa", windows, target_os = "macos")), path = "silence.rs")]
mod speaker;
mod store;
mod window;

use std::{io, time::Duration};

use bevy::{app::PluginGroupBuilder, log::LogPlugin, prelude::*};
pub use clipboard::{REPORTS_PASTES, can_share, copy, on_brought, paste, share};
pub use files::{open_file, read_file, save_file};
use jiff::{Zoned, civil::Date};
pub use jobs::{convert, serve};
pub use picture::{Picture, has_camera, scan, take_photo};
pub use short_link::download_puzzle;
use sparkdoku_draw::{REGULAR_FONT, SEMIBOLD_FONT};
use sparkdoku_engine::BaseUrl;
use sparkdoku_locales::{Catalogue, Language};
pub use speaker::{HAS_SOUND, play};
pub use store::Store;
pub use window::{is_maximised, window, window_plugin};

use crate::platform::{Launch, set_language};

/// egui allocates every shape of every frame.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Reads the flags, and ends the process with the reason if they cannot be followed.
pub fn start() -> (Launch, Store) {
    #[cfg(windows)]
    attach_to_terminal();
    // The settings are not read yet, and there may be something to say before they are.
    let system_languages = locale::languages();
    let language = Language::first_of(&system_languages);
    set_language(language, catalogue(language).unwrap_or_default().source);
    missing_hardware::explain_panics();
    let (launch, data_dir) = flags::read();
    (
        Launch { system_languages, date_locale: locale::for_dates(), ..launch },
        data_dir.map_or_else(Store::in_data_folder, Store::in_folder),
    )
}

/// Every language is in the program.
pub fn catalogue(language: &Language) -> Option<Catalogue> {
    language.catalogue
}

pub async fn download_catalogue(_: &Language) -> io::Result<()> {
    Ok(())
}

static MEDIUM_FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Medium-wide.ttf");
pub static WIDE_FONTS: Option<[&[u8]; 3]> = Some([REGULAR_FONT, MEDIUM_FONT, SEMIBOLD_FONT]);

pub async fn download_wide_fonts() -> io::Result<[&'static [u8]; 3]> {
    Ok(WIDE_FONTS.unwrap_or_default())
}

/// There is no page around the game to tell.
pub fn show_language(_: &Language) {}

/// No entity has a place other than the origin, and propagating transforms wakes a thread each frame.
pub fn bevy_plugins(log: LogPlugin) -> PluginGroupBuilder {
    DefaultPlugins.set(log).disable::<TransformPlugin>()
}

/// The task pool has its own threads, so this only gives cancelling and other tasks their turn.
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

/// A desktop has no preview to play on.
pub fn take_preview_progress() -> Option<String> {
    None
}

/// A desktop has no loading screen to take away.
pub fn announce_ready() {}

/// Nothing but the player deletes a desktop's files.
pub async fn persist_storage() -> bool {
    true
}

pub fn can_install() -> bool {
    false
}

pub fn install() {}

/// In a message box too, for a player who has no terminal.
pub fn report_render_failure(cause: &str) {
    let sentence = tr!("render-failed").to_string();
    eprintln!("{sentence}\n{cause}");
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(tr!("name").to_string()).set_description(sentence).show();
}

/// AccessKit serves a desktop's screen readers, with no page to mirror the game in.
pub const IS_WEB: bool = false;

pub fn mirror(_: &str) {}

pub fn set_printout(_: &str, _: &str, _: Vec<String>) {}

pub fn on_command(_: impl Fn(String)) {}

/// A program with no console of its own must ask for its parent's, or `--help` would print nothing.
#[cfg(windows)]
#[expect(unsafe_code, reason = "declares a system call that takes and returns only numbers")]
fn attach_to_terminal() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
}
