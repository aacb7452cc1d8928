//! Everything that differs between the desktop and the browser. Both modules offer the same items,
//! so no feature needs a `cfg`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
mod current;

pub use current::{
    Store, announce_ready, let_a_frame_draw, open_file, save_file, sleep, start, today, window,
};

const MAX_FILE_BYTES: u64 = 16 << 20;
