//! Asks SudokuPad's server for the puzzle behind a short link. Nothing else in the desktop programs
//! uses the network.

use std::{
    env,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use sparkdoku_formats::{DownloadError, ShortLink};
use ureq::{Agent, Error, tls::TlsConfig};

/// Between one reply and the next request.
const PAUSE: Duration = Duration::from_millis(250);
const TOO_MANY_REQUESTS: u16 = 429;

/// Who is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    /// [`ShortLink::SITE`], over HTTPS.
    SudokuPad,
    /// A test's own server, at this port of 127.0.0.1.
    Loopback(u16),
}

impl Server {
    /// SudokuPad, unless `SPARKDOKU_TEST_PORT` is set. A test with a faulty port must not reach the real
    /// site, so that gives port 0, where nothing listens.
    pub fn from_environment() -> Self {
        env::var_os("SPARKDOKU_TEST_PORT").map_or(Self::SudokuPad, |port| {
            Self::Loopback(port.to_str().and_then(|port| port.parse().ok()).unwrap_or(0))
        })
    }
}

/// Downloads one link at a time, with a pause between them.
pub struct Downloader {
    server: Server,
    agent: Agent,
    last_reply: Option<Instant>,
    /// Whether the server has asked to be left alone.
    is_refused: bool,
}

impl Downloader {
    pub fn new(server: Server) -> Self {
        Self::with_timeout(server, Duration::from_secs(ShortLink::TIMEOUT_SECONDS.into()))
    }

    pub fn with_timeout(server: Server, timeout: Duration) -> Self {
        #[allow(deprecated, reason = "it lacks post-quantum keys, and the puzzles are public")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .user_agent(concat!("Sparkdoku/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(timeout))
            .max_redirects(0)
            .http_status_as_error(false);
        let config = match server {
            Server::SudokuPad => config.https_only(true),
            Server::Loopback(_) => config.proxy(None),
        };
        Self { server, agent: config.build().new_agent(), last_reply: None, is_refused: false }
    }

    /// Holds its thread until the reply has come.
    pub fn download(&mut self, link: &ShortLink) -> Result<String, DownloadError> {
        if self.is_refused {
            return Err(DownloadError::Status(TOO_MANY_REQUESTS));
        }
        if let Some(last_reply) = self.last_reply {
            thread::sleep(PAUSE.saturating_sub(last_reply.elapsed()));
        }
        let reply = self.ask(link);
        self.last_reply = Some(Instant::now());
        self.is_refused = reply == Err(DownloadError::Status(TOO_MANY_REQUESTS));
        reply
    }

    fn ask(&self, link: &ShortLink) -> Result<String, DownloadError> {
        let address = match self.server {
            Server::SudokuPad => link.address(),
            Server::Loopback(port) => format!("http://127.0.0.1:{port}{}", link.path()),
        };
        let mut reply = self.agent.get(address).call().map_err(cause)?;
        if reply.status() != 200 {
            return Err(DownloadError::Status(reply.status().as_u16()));
        }
        let body = reply.body_mut().with_config().limit(ShortLink::MAX_REPLY_BYTES as u64);
        Ok(String::from_utf8_lossy(&body.read_to_vec().map_err(cause)?).into())
    }
}

fn cause(error: Error) -> DownloadError {
    match error {
        Error::Timeout(_) => DownloadError::TimedOut,
        Error::BodyExceedsLimit(_) => DownloadError::TooLarge,
        _ => DownloadError::Unreachable,
    }
}
