//! What the page does for the game. `web/page/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = sparkdokuHost)]
extern "C" {
    pub fn ready();
    #[wasm_bindgen(js_name = previewSeed)]
    pub fn preview_seed() -> Option<u32>;
    #[wasm_bindgen(js_name = takePreviewProgress)]
    pub fn take_preview_progress() -> Option<String>;
    #[wasm_bindgen(js_name = renderFailed)]
    pub fn render_failed(cause: &str);
    #[wasm_bindgen(js_name = persistStorage)]
    pub async fn persist_storage() -> JsValue;
    #[wasm_bindgen(js_name = canInstall)]
    pub fn can_install() -> bool;
    pub fn install();
    pub fn play(samples: &[f32], rate: u32);

    #[wasm_bindgen(js_name = browserLanguages)]
    pub fn browser_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = pageLanguage)]
    pub fn page_language() -> String;
    #[wasm_bindgen(catch, js_name = downloadLanguage)]
    pub async fn download_language(tag: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = downloadFonts)]
    pub async fn download_fonts(tag: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = languageSource)]
    pub fn language_source(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = languageFont)]
    pub fn language_font(tag: &str, weight: usize) -> Vec<u8>;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(tag: &str);

    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn paste() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(catch)]
    pub async fn share(link: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);
    /// Resolves to a text, a picture, `null` for a text of over `most` bytes, or `undefined` for no file.
    #[wasm_bindgen(catch, js_name = openFile)]
    pub async fn open_file(most: u32) -> Result<JsValue, JsValue>;
    /// Reports whatever is pasted, dropped or linked to, in the same way.
    #[wasm_bindgen(js_name = onBrought)]
    pub fn on_brought(most: u32, receive: &Closure<dyn Fn(JsValue)>);

    #[wasm_bindgen(js_name = hasCamera)]
    pub fn has_camera() -> bool;
    /// Resolves to a picture, or to `undefined` for none.
    #[wasm_bindgen(catch, js_name = takePhoto)]
    pub async fn take_photo() -> Result<JsValue, JsValue>;
    /// Resolves to a [`ScanReply`].
    #[wasm_bindgen(catch)]
    pub async fn scan(
        picture: JsValue,
        most_bytes: u32,
        most_pixels: u32,
        side: u32,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(request: &str, progress: &Closure<dyn Fn(String)>) -> u32;
    #[wasm_bindgen(js_name = awaitJob)]
    pub async fn await_job(id: u32) -> JsValue;
    #[wasm_bindgen(js_name = endJob)]
    pub fn end_job(id: u32);
    #[wasm_bindgen(catch)]
    pub async fn convert(request: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = startDownload)]
    pub fn start_download() -> u32;
    /// Resolves to a `Result<String, DownloadError>` as JSON.
    #[wasm_bindgen(js_name = downloadPuzzle)]
    pub async fn download_puzzle(id: u32, address: &str, most: u32, seconds: u32) -> JsValue;
    #[wasm_bindgen(js_name = endDownload)]
    pub fn end_download(id: u32);

    #[wasm_bindgen(js_name = setPrintout)]
    pub fn set_printout(heading: &str, svg: &str, paragraphs: Vec<String>);

    pub fn mirror(view: &str);
    #[wasm_bindgen(js_name = onCommand)]
    pub fn on_command(obey: &Closure<dyn Fn(String)>);
}

#[wasm_bindgen]
extern "C" {
    pub type ScanReply;
    /// A `Result<Scanned, ScanError>` as JSON.
    #[wasm_bindgen(method, getter)]
    pub fn result(this: &ScanReply) -> String;
    /// Only a reading has one.
    #[wasm_bindgen(method, getter)]
    pub fn photo(this: &ScanReply) -> Vec<u8>;
}
