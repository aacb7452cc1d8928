//! Lessons and exercises, and the record from which the next lesson is suggested.

mod active_lesson;
mod board;
pub mod card;
mod celebration;
pub mod diagram;
mod first_puzzle;
mod lesson;
mod overview;
mod page;
mod path;
mod record;
mod steps;
pub mod text;
mod welcome;

use bevy::prelude::*;
use sparkdoku_engine::Technique;

use crate::{
    app::{
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        storage::Storage,
    },
    features::hints::{ExplainTechnique, HintGiven},
    game::{
        input::{Command, KeyCommand},
        play::{Mode, Move},
    },
    ui::{
        canvas::CanvasApp,
        cue::Cue,
        icons::Icon,
        layout::{ShownBoard, Zoom},
        menus::{Menu, MenusApp},
    },
};
pub use active_lesson::{ActiveLesson, LessonInput, LessonPage};
pub use lesson::Lesson;
pub use record::PracticeRecord;
pub use welcome::Welcome;

pub(super) fn plugin(app: &mut App) {
    let in_lesson = || in_state(LESSON).and_then(resource_exists::<ActiveLesson>);
    app.add_plugins(welcome::plugin)
        .add_request::<OpenLesson>()
        .add_request::<LessonInput>()
        .add_message::<Trouble>()
        .add_screen(SCREEN, overview::show)
        .add_screen(LESSON, page::show)
        .add_menu_entry(Menu::Header, Icon::Learn, tr!("practice"), SCREEN)
        .redraw_while(in_lesson().and_then(|active: Res<ActiveLesson>| active.is_waiting()))
        .add_systems(OnEnter(SCREEN), overview::open)
        .add_systems(
            Update,
            (follow_hints, read_keys.run_if(resource_exists::<ActiveLesson>))
                .in_set(Phase::Request),
        )
        .add_systems(
            Update,
            (begin, (study, first_puzzle::play).run_if(in_lesson())).chain().in_set(Phase::Apply),
        )
        .add_systems(Update, count_troubles.in_set(Phase::Present));
}

pub const SCREEN: Screen = Screen::scrolling_page("practice");
pub const LESSON: Screen = Screen::page("lesson");

/// Opens a lesson. Closing it leads to the screen that is named.
#[derive(Message, Clone, Copy, Debug)]
pub struct OpenLesson(pub Lesson, pub Screen);

/// The player did not see a step by themselves, or not for a long time.
#[derive(Message, Clone, Copy, Debug)]
pub enum Trouble {
    Stall(Technique),
    Hint(Technique),
}

fn follow_hints(
    mut given: MessageReader<HintGiven>,
    mut asked: MessageReader<ExplainTechnique>,
    mut troubles: MessageWriter<Trouble>,
    mut lessons: MessageWriter<OpenLesson>,
) {
    troubles.write_batch(given.read().map(|hint| Trouble::Hint(hint.0)));
    lessons.write_batch(asked.read().map(|asked| OpenLesson(Lesson::Of(asked.0), Screen::BOARD)));
}

fn read_keys(
    mut keys: MessageReader<KeyCommand>,
    active: Res<ActiveLesson>,
    mut requests: MessageWriter<LessonInput>,
) {
    for key in keys.read().filter(|key| key.screen == LESSON) {
        requests.write(match key.command {
            Command::Play(Move::Step { by, .. }) if active.takes_answers() => LessonInput::Step(by),
            Command::Play(Move::Step { by, .. }) => LessonInput::Turn(by.x as isize),
            Command::Play(Move::Write(digit, Some(_))) if active.shows_candidates => {
                LessonInput::RuleOut(digit)
            }
            Command::Play(Move::Write(digit, _)) => LessonInput::Answer(digit),
            Command::Play(Move::NextMode) => LessonInput::RulesOut(!active.rules_out),
            Command::Play(Move::SetMode(mode)) => LessonInput::RulesOut(mode != Mode::Digit),
            Command::Play(Move::Confirm) => LessonInput::GoOn,
            Command::Hint => LessonInput::Hint,
            _ => continue,
        });
    }
}

fn begin(
    mut requests: MessageReader<OpenLesson>,
    mut screens: Screens,
    mut storage: Storage,
    mut commands: Commands,
) {
    if let Some(&OpenLesson(lesson, behind)) = requests.read().last() {
        commands.insert_resource(resume(lesson, &mut storage));
        screens.open_over(LESSON, behind);
    }
}

/// Right answers from earlier visits count.
fn resume(lesson: Lesson, storage: &mut Storage) -> ActiveLesson {
    let record = PracticeRecord::load(storage);
    ActiveLesson::new(lesson, record.tally(lesson).progress(), path::lesson_after(lesson, &record))
}

fn study(
    mut requests: MessageReader<LessonInput>,
    mut active: ResMut<ActiveLesson>,
    (mut board, mut zoom): (ResMut<ShownBoard>, ResMut<Zoom>),
    mut storage: Storage,
    mut cues: MessageWriter<Cue>,
) {
    active.receive();
    board.set_if_neq(active.rules().into());
    for &request in requests.read() {
        let was_learnt = active.page == LessonPage::Learnt;
        if let Some(next) = active.next.filter(|_| was_learnt && request == LessonInput::GoOn) {
            *active = resume(next, &mut storage);
            continue;
        }
        let answer = active.follow(request);
        cues.write_batch((active.page == LessonPage::Learnt && !was_learnt).then_some(Cue::Win));
        active.cursor.inspect(|&cell| zoom.reveal(cell.into(), board.shape.size));
        let Some(is_right) = answer else { continue };
        cues.write(if is_right { Cue::House } else { Cue::Mistake });
        if is_right {
            PracticeRecord::count(active.lesson, &mut storage, |tally| {
                tally.solved = tally.solved.saturating_add(1)
            });
        }
    }
}

fn count_troubles(mut troubles: MessageReader<Trouble>, mut storage: Storage) {
    for &trouble in troubles.read() {
        let (Trouble::Stall(technique) | Trouble::Hint(technique)) = trouble;
        let Some(lesson) = Lesson::about(technique) else { continue };
        PracticeRecord::count(lesson, &mut storage, |tally| {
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
