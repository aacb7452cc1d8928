//! Everything that differs between the desktop and the browser. Both modules offer the same items,
//! so no feature needs a `cfg`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
mod current;

pub use current::{Store, announce_ready, let_a_frame_draw, start, window};
