//! The dialog for a short link. Nothing is fetched until its Download button is pressed.

use std::io;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use sparkdoku_converter::{Conversion, Converted};
use sparkdoku_formats::{DownloadError, ShortLink};

use crate::{
    app::{redraw::RedrawApp, screens::Screen},
    platform::{self, translate},
    ui::canvas::{Canvas, CanvasApp, Card},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Download>()
        .redraw_while(|download: Res<Download>| download.is_running())
        .add_screen(DOWNLOAD, show)
        .add_systems(OnExit(DOWNLOAD), |mut download: ResMut<Download>| download.task = None);
}

pub const DOWNLOAD: Screen = Screen::dialog("download");

/// The short link that was opened last.
#[derive(Resource, Default)]
pub struct Download {
    link: Option<ShortLink>,
    /// Dropping it cancels the download.
    task: Option<Task<Result<io::Result<Converted>, DownloadError>>>,
    failure: Option<DownloadError>,
    /// The port of a test's own server on loopback, which is then asked in place of the site.
    pub test_port: Option<u16>,
}

impl Download {
    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn offer(&mut self, link: ShortLink) {
        *self = Self { link: Some(link), test_port: self.test_port, ..default() };
    }

    /// What the reply held, once it has come. A failure stays in the dialog.
    pub(super) fn poll(&mut self) -> Option<io::Result<Converted>> {
        let result = self.task.as_mut().and_then(check_ready)?;
        self.task = None;
        result.inspect_err(|&error| self.failure = Some(error)).ok()
    }

    fn start(&mut self, link: ShortLink) {
        let test_port = self.test_port;
        self.task = Some(IoTaskPool::get().spawn(async move {
            let reply = platform::download_puzzle(link, test_port).await?;
            Ok(platform::convert(Conversion::ReadReply(reply)).await)
        }));
    }
}

fn show(mut canvas: Canvas, mut download: ResMut<Download>, time: Res<Time<Real>>) -> Result {
    let Some(link) = download.link.clone() else { return Ok(()) };
    let site = ShortLink::SITE;
    if download.is_running() {
        canvas.progress_dialog(tr!("short-link"), |widgets| {
            let words = widgets.paragraph(&tr!("downloading", site = site));
            widgets.announce(&words);
            widgets.activity_bar(time.elapsed_secs_wrapped());
        })?;
        return Ok(());
    }
    let answer = tr!("download", site = site);
    let [is_pressed] = canvas.dialog(Card::Small, tr!("short-link"), [&answer], |widgets| {
        if let Some(error) = download.failure {
            let cause = translate(&link.explain(error));
            let words = widgets.paragraph(&tr!("not-opened", cause = cause));
            widgets.announce(&words);
        } else {
            widgets.paragraph(tr!("about-short-link"));
        }
    })?;
    if is_pressed {
        // The dialog stays open, to show the progress.
        canvas.open(DOWNLOAD);
        download.start(link);
    }
    Ok(())
}
