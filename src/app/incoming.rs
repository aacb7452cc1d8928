//! Receives the text or the picture that is pasted, opened or dropped, for a feature to read.

use std::{io, path::PathBuf};

use bevy::prelude::*;

use crate::{
    app::{notices::Notices, schedule::Phase, task_results::TaskResults},
    platform::{self, Brought, Picture},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IncomingText>()
        .init_resource::<IncomingPicture>()
        .add_systems(Startup, listen)
        .add_systems(Update, take_drops.in_set(Phase::Input));
}

/// A feature that knows the text as its own takes it in [`Phase::Input`]. What is left is read as
/// puzzles in [`Phase::Request`].
#[derive(Resource, Default)]
pub struct IncomingText(pub Option<String>);

#[derive(Resource, Default)]
pub struct IncomingPicture(pub Option<Picture>);

pub fn paste(tasks: &TaskResults) {
    tasks.run(platform::paste(), |world, brought| receive(world, brought.map(Some)));
}

pub fn open_file(tasks: &TaskResults) {
    tasks.run(platform::open_file(), receive);
}

pub fn read_file(tasks: &TaskResults, path: PathBuf) {
    tasks.run(async move { platform::read_file(&path).map(Some) }, receive);
}

pub fn take_photo(tasks: &TaskResults) {
    tasks.run(platform::take_photo(), |world, photo| {
        receive(world, photo.map(|photo| photo.map(Brought::Picture)))
    });
}

fn listen(tasks: Res<TaskResults>) {
    let tasks = tasks.clone();
    platform::on_brought(move |brought| tasks.send(|world| receive(world, brought.map(Some))));
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, tasks: Res<TaskResults>) {
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            read_file(&tasks, path_buf.clone());
        }
    }
}

/// `None` if the player chose no file.
fn receive(world: &mut World, brought: io::Result<Option<Brought>>) {
    match brought {
        Ok(Some(Brought::Text(text))) => world.insert_resource(IncomingText(Some(text))),
        Ok(Some(Brought::Picture(it))) => world.insert_resource(IncomingPicture(Some(it))),
        Ok(None) => {}
        Err(cause) => {
            Notices::show_now(world, tr!("not-opened", cause = platform::cause_of(&cause)))
        }
    }
}
