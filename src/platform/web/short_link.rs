//! Downloading the puzzle behind a short link.

use sparkdoku_formats::{DownloadError, ShortLink};

use super::host;

/// Dropping it cancels the download.
struct Started(u32);

impl Drop for Started {
    fn drop(&mut self) {
        host::end_download(self.0);
    }
}

/// A browser's tests answer for the site themselves, and need no port.
pub async fn download_puzzle(link: ShortLink, _: Option<u16>) -> Result<String, DownloadError> {
    let started = Started(host::start_download());
    let (most, seconds) = (ShortLink::MAX_REPLY_BYTES as u32, ShortLink::TIMEOUT_SECONDS);
    let reply = host::download_puzzle(started.0, &link.address(), most, seconds).await;
    let reply = reply.as_string().and_then(|reply| serde_json::from_str(&reply).ok());
    reply.unwrap_or(Err(DownloadError::Unreachable))
}
