//! Downloading the puzzle behind a short link.

use sparkdoku_download::{Downloader, Server};
use sparkdoku_formats::{DownloadError, ShortLink};

/// It waits on a thread of its own, so that a slow server holds up no other task.
pub async fn download_puzzle(
    link: ShortLink,
    test_port: Option<u16>,
) -> Result<String, DownloadError> {
    let server = test_port.map_or_else(Server::from_environment, Server::Loopback);
    blocking::unblock(move || Downloader::new(server).download(&link)).await
}
