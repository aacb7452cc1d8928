//! Unpacks the large modules as they arrive. `crates/xtask/src/web/pack.rs` packs them.

use lzma_rust2::{Action, LzmaStream};
use wasm_bindgen::prelude::*;

const BUFFER_BYTES: usize = 1 << 16;

#[wasm_bindgen]
pub struct Unpacker(LzmaStream);

#[wasm_bindgen]
impl Unpacker {
    /// `dictionary` is this module's own file.
    #[wasm_bindgen(constructor)]
    pub fn new(dictionary: &[u8]) -> Self {
        Self(LzmaStream::new_mem_limit(u32::MAX, Some(dictionary)))
    }

    /// Takes the next bytes of the file, or none at its end. Fails if it is cut short.
    pub fn unpack(&mut self, mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let action = if packed.is_empty() { Action::Finish } else { Action::Run };
        let (mut unpacked, mut buffer) = (Vec::new(), vec![0; BUFFER_BYTES]);
        while !self.0.is_finished() {
            let step = self.0.process(packed, &mut buffer, action)?;
            if step.bytes_consumed + step.bytes_produced == 0 {
                break;
            }
            packed = &packed[step.bytes_consumed..];
            unpacked.extend_from_slice(&buffer[..step.bytes_produced]);
        }
        Ok(unpacked)
    }
}
