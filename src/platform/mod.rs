//! Everything that differs between the desktop and the browser. Both modules offer the same items,
//! so no feature needs a `cfg`.

#[macro_use]
mod localisation;

mod brought;
mod failures;
mod launch;

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod current;

pub use current::{
    HAS_SOUND, IS_WEB, Picture, REPORTS_PASTES, Store, WIDE_FONTS, announce_ready, bevy_plugins,
    can_install, can_share, catalogue, convert, copy, download_catalogue, download_puzzle,
    download_wide_fonts, has_camera, install, is_maximised, mirror, on_brought, on_command,
    open_file, own_address, paste, persist_storage, play, read_file, report_render_failure,
    save_file, scan, serve, set_printout, share, show_language, sleep, start, take_photo,
    take_preview_progress, today, window, window_plugin,
};

pub use brought::Brought;
pub use failures::{cause_of, failure};
pub use launch::Launch;
pub use localisation::{Text, message, set_language, translate, translate_as_is};

/// Room for an export of some 16,000 unfinished games with notes.
pub const MAX_FILE_BYTES: u64 = 256 << 20;
