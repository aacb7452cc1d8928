//! Reads a picture that the player has brought, behind a dialog that shows the progress.

use std::{io, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use sparkdoku_scan::{MOST_BYTES, MOST_PIXELS, ScanError, Scanned};

use crate::{
    app::{
        incoming::{IncomingPicture, IncomingText},
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
    },
    features::editor::Edit,
    platform,
    ui::canvas::{Canvas, CanvasApp},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scanning>()
        .redraw_while(|scanning: Res<Scanning>| scanning.0.is_some())
        .add_screen(SCANNING, show)
        .add_systems(OnExit(SCANNING), |mut scanning: ResMut<Scanning>| scanning.0 = None)
        .add_systems(Update, (finish, begin).chain().in_set(Phase::Input));
}

pub const SCANNING: Screen = Screen::dialog("scanning");

/// Closing the dialog drops the task, and with it the result.
#[derive(Resource, Default)]
struct Scanning(Option<Task<io::Result<Result<Scanned, ScanError>>>>);

/// A new picture takes the place of the one that is being read.
fn begin(
    mut incoming: ResMut<IncomingPicture>,
    mut scanning: ResMut<Scanning>,
    mut screens: Screens,
) {
    let Some(picture) = incoming.0.take() else { return };
    scanning.0 = Some(IoTaskPool::get().spawn(platform::scan(picture)));
    screens.make_way_for_notice();
    screens.open_over(SCANNING, screens.current());
}

fn finish(
    mut scanning: ResMut<Scanning>,
    mut screens: Screens,
    mut incoming: ResMut<IncomingText>,
    mut notices: ResMut<Notices>,
    mut edits: MessageWriter<Edit>,
) {
    let Some(result) = scanning.0.as_mut().and_then(check_ready) else { return };
    scanning.0 = None;
    if screens.current() != SCANNING {
        return;
    }
    screens.close();
    notices.clear_result();
    match result {
        Ok(Ok(Scanned::Link(text))) => incoming.0 = Some(text),
        Ok(Ok(Scanned::Grid(reading))) => _ = edits.write(Edit::LoadReading(Arc::from(reading))),
        Ok(Err(error)) => notices.post(describe(&error)),
        Err(cause) => notices.post(tr!("not-opened", cause = platform::cause_of(&cause))),
    }
}

fn describe(error: &ScanError) -> String {
    match *error {
        ScanError::NoGrid => tr!("picture-no-grid").into(),
        ScanError::OtherSize { rows, columns } => {
            tr!("picture-other-size", rows = rows, columns = columns)
        }
        ScanError::TooLarge => tr!(
            "picture-too-large",
            megapixels = MOST_PIXELS / 1_000_000,
            megabytes = MOST_BYTES / 1_000_000
        ),
        ScanError::Damaged(_) => {
            warn!("{error}");
            tr!("picture-damaged").into()
        }
    }
}

fn show(mut canvas: Canvas, time: Res<Time<Real>>) -> Result {
    canvas.progress_dialog(tr!("photo"), |widgets| {
        let words = widgets.paragraph(tr!("reading-picture"));
        widgets.announce(&words);
        widgets.activity_bar(time.elapsed_secs_wrapped());
    })?;
    Ok(())
}
