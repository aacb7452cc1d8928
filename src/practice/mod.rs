//! Lessons and exercises, and the record from which the next lesson is suggested.

mod class;
mod learning;
mod lesson;

use bevy::prelude::*;
use sparkdoku_engine::Technique;

pub use class::{Class, Page, Study};
pub use learning::{Learning, Tally};
pub use lesson::Lesson;

use crate::{
    flow::{Dialog, Origin, Phase},
    library::Shelf,
    sound::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Learn>().add_message::<Study>().add_message::<Trouble>().add_systems(
        Update,
        (
            (begin, study.run_if(resource_exists::<Class>)).chain().in_set(Phase::Apply),
            count_troubles.after(Phase::Track).before(Phase::Present),
        ),
    );
}

/// Opens a lesson.
#[derive(Message, Clone, Copy, Debug)]
pub struct Learn(pub Lesson, pub Origin);

/// The player did not see a step by themselves, or not for a long time.
#[derive(Message, Clone, Copy, Debug)]
pub enum Trouble {
    Stall(Technique),
    Hint(Technique),
}

fn begin(mut requests: MessageReader<Learn>, mut dialog: ResMut<Dialog>, mut commands: Commands) {
    if let Some(&Learn(lesson, origin)) = requests.read().last() {
        commands.insert_resource(Class::new(lesson, Page::Idea));
        *dialog = Dialog::Lesson(origin);
    }
}

fn study(
    mut requests: MessageReader<Study>,
    mut class: ResMut<Class>,
    mut shelf: Shelf,
    mut cues: MessageWriter<Cue>,
) {
    class.receive();
    for &request in requests.read() {
        let Some(is_right) = class.follow(request) else { continue };
        cues.write(if is_right { Cue::House } else { Cue::Mistake });
        if is_right {
            Learning::count(class.lesson, &mut shelf, |tally| {
                tally.solved = tally.solved.saturating_add(1)
            });
        }
    }
}

fn count_troubles(mut troubles: MessageReader<Trouble>, mut shelf: Shelf) {
    for &trouble in troubles.read() {
        let (Trouble::Stall(technique) | Trouble::Hint(technique)) = trouble;
        let Some(lesson) = Lesson::about(technique) else { continue };
        Learning::count(lesson, &mut shelf, |tally| {
            // Trouble that practice has made up for does not come back.
            if tally.trouble() == 0 {
                (tally.stalls, tally.hints) = (0, 0);
            }
            let count = if matches!(trouble, Trouble::Stall(_)) {
                &mut tally.stalls
            } else {
                &mut tally.hints
            };
            (*count, tally.solved_at_trouble) = (count.saturating_add(1), tally.solved);
        });
    }
}
