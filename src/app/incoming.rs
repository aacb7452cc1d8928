//! Receives text that is pasted, opened or dropped, for a feature to read.

use std::io;

use bevy::prelude::*;

use crate::{
    app::{notices::Notices, schedule::Phase, task_results::TaskResults},
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IncomingText>()
        .add_systems(Startup, listen)
        .add_systems(Update, take_drops.in_set(Phase::Input));
}

/// A feature that knows the text as its own takes it in [`Phase::Input`]. What is left is read as
/// puzzles in [`Phase::Request`].
#[derive(Resource, Default)]
pub struct IncomingText(pub Option<String>);

impl IncomingText {
    pub fn paste(tasks: &TaskResults) {
        tasks.run(platform::paste(), |world, text| receive(world, text.map(Some)));
    }

    pub fn open_file(tasks: &TaskResults) {
        tasks.run(platform::open_file(), receive);
    }
}

fn listen(tasks: Res<TaskResults>) {
    let tasks = tasks.clone();
    platform::on_text(move |text| tasks.send(|world| receive(world, text.map(Some))));
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, tasks: Res<TaskResults>) {
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            let path = path_buf.clone();
            tasks.run(async move { platform::read_text(&path).map(Some) }, receive);
        }
    }
}

/// `None` if the player chose no file.
fn receive(world: &mut World, text: io::Result<Option<String>>) {
    match text {
        Ok(text) => world.insert_resource(IncomingText(text)),
        Err(cause) => {
            Notices::show_now(world, tr!("not-opened", cause = platform::cause_of(&cause)))
        }
    }
}
