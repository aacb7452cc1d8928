//! Unpacks the large modules as they arrive. Lzip makes them a quarter smaller than the gzip of a host does.

use lzma_rust2::{Action, LzipStream};
use wasm_bindgen::prelude::*;

const BUFFER_BYTES: usize = 1 << 16;

#[wasm_bindgen]
pub struct Unpacker(LzipStream);

#[wasm_bindgen]
impl Unpacker {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(LzipStream::new(false))
    }

    /// Takes the next bytes of the file, or none at its end. Fails if it is damaged or cut short.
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
