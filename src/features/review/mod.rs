//! Looks back at a finished game: its replay, and what there is to learn from it.

mod findings;
mod page;
mod plot;
mod text;
mod timeline;

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use jiff::civil::Date;
use sparkdoku_engine::{Level, Size};

use crate::{
    app::{
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        storage::Storage,
    },
    features::practice::Trouble,
    game::{
        autosave::CurrentSave,
        input::{Command, KeyCommand},
        play::{GameKind, Move, Won},
        saved::StoredGame,
        screen::ChosenGame,
    },
    ui::{
        canvas::CanvasApp,
        icons::Icon,
        layout::{ShownBoard, Zoom},
        menus::{Menu, MenusApp},
    },
};
use findings::Finding;
pub use findings::{FindingKind, StallCause};
use timeline::Timeline;

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(SCREEN).and_then(resource_exists::<Review>);
    app.add_request::<ReviewInput>()
        .add_screen(SCREEN, page::show.run_if(resource_exists::<Review>))
        .add_menu_entry(Menu::SolvedGame, Icon::Chart, tr!("review"), SCREEN)
        .redraw_while(
            is_open()
                .and_then(|review: Res<Review>| review.is_examining() || review.playing.is_some()),
        )
        .add_systems(OnEnter(SCREEN), open)
        .add_systems(Update, read_keys.in_set(Phase::Request))
        .add_systems(
            Update,
            (
                (browse, play, follow_board).chain().run_if(is_open()),
                receive.run_if(resource_exists::<Review>),
            )
                .in_set(Phase::Track),
        )
        .add_systems(Last, examine_the_win.after(Phase::Save).run_if(on_message::<Won>));
}

pub const SCREEN: Screen = Screen::page("review");

/// A stall this long says something about what the player should practise.
const LONG_STALL_MS: u64 = 30_000;
const MOVE_TIME: Duration = Duration::from_millis(400);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ReviewInput {
    Scrub(usize),
    /// Goes by moves, forward or back.
    Step(isize),
    /// Goes to the next finding, or with `false` to the one before.
    Finding(bool),
    TogglePlay,
}

/// Absent until a game has been won or chosen.
#[derive(Resource)]
pub struct Review {
    id: String,
    /// What `descriptions::kind_of_game` names it by.
    pub kind: (GameKind, Size, Option<Level>, Option<Date>),
    pub mistakes: usize,
    pub timeline: Arc<Timeline>,
    pub findings: Vec<Finding>,
    pub moment: usize,
    /// Which of the findings is shown.
    pub shown: Option<usize>,
    /// While the replay runs, the time since its last move.
    pub playing: Option<Duration>,
    examining: Option<Task<Vec<Finding>>>,
    /// A game's stalls count toward practice once, when it is won.
    is_fresh: bool,
}

impl Review {
    fn of(id: &str, is_fresh: bool, storage: &mut Storage) -> Option<Self> {
        let game =
            storage.load::<StoredGame>(&StoredGame::name_for(id)).filter(|game| game.solved)?;
        let timeline = Arc::new(Timeline::of(&game));
        Some(Self {
            kind: (game.kind(), game.setup.size(), game.level, game.daily),
            id: game.id,
            mistakes: game.mistakes,
            examining: Some(AsyncComputeTaskPool::get().spawn(findings::examine(timeline.clone()))),
            timeline,
            findings: Vec::new(),
            moment: 0,
            shown: None,
            playing: None,
            is_fresh,
        })
    }

    pub fn is_examining(&self) -> bool {
        self.examining.is_some()
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.findings.get(self.shown?)
    }

    /// The moment of what is on the board, where a finding adds its entry to the position before it.
    pub fn moment_shown(&self) -> usize {
        self.moment
            + usize::from(self.finding().is_some_and(|finding| finding.kind.entry().is_some()))
    }

    fn go_to(&mut self, moment: usize) {
        (self.moment, self.shown, self.playing) = (moment.min(self.timeline.last()), None, None);
    }

    /// Past either end is the overview.
    fn turn(&mut self, is_forward: bool) {
        let mut moments = self.findings.iter().map(|finding| finding.moment);
        let next = match (self.shown, is_forward) {
            (Some(at), true) => Some(at + 1),
            (Some(at), false) => at.checked_sub(1),
            (None, true) => moments.position(|moment| moment >= self.moment).or(Some(0)),
            (None, false) => moments.rposition(|moment| moment < self.moment || self.moment == 0),
        };
        let next = next.filter(|&at| at < self.findings.len());
        self.go_to(next.map_or(0, |at| self.findings[at].moment));
        self.shown = next;
    }
}

fn examine_the_win(current: Res<CurrentSave>, mut storage: Storage, mut commands: Commands) {
    if let Some(review) = Review::of(&current.id, true, &mut storage) {
        commands.insert_resource(review);
    }
}

/// With no game chosen, the player is back from a lesson, and goes on where they were.
fn open(
    mut chosen: ResMut<ChosenGame>,
    review: Option<ResMut<Review>>,
    mut storage: Storage,
    mut screens: Screens,
    mut commands: Commands,
) {
    match (chosen.0.take(), review) {
        (None, Some(mut review)) => review.playing = None,
        (Some(id), Some(mut review)) if review.id == id => review.go_to(0),
        (id, _) => match id.and_then(|id| Review::of(&id, false, &mut storage)) {
            Some(review) => commands.insert_resource(review),
            None => {
                storage.notices.post(tr!("no-review").into());
                commands.remove_resource::<Review>();
                screens.close();
            }
        },
    }
}

fn read_keys(mut keys: MessageReader<KeyCommand>, mut requests: MessageWriter<ReviewInput>) {
    for key in keys.read().filter(|key| key.screen == SCREEN) {
        requests.write(match key.command {
            Command::Play(Move::Step { by, .. }) if by.y == 0 => ReviewInput::Step(by.x as isize),
            Command::Play(Move::Step { by, .. }) => ReviewInput::Finding(by.y > 0),
            Command::Play(Move::Confirm) => ReviewInput::Finding(true),
            Command::Play(Move::NextMode) => ReviewInput::TogglePlay,
            _ => continue,
        });
    }
}

/// Keeps each move in sight on a zoomed board.
fn follow_board(
    review: Res<Review>,
    mut seen: Local<usize>,
    mut board: ResMut<ShownBoard>,
    mut zoom: ResMut<Zoom>,
) {
    board.set_if_neq((&review.timeline.rules).into());
    if std::mem::replace(&mut *seen, review.moment_shown()) != *seen {
        zoom.reveal(review.timeline.moments[*seen].changed(), board.shape.size);
    }
}

fn browse(mut requests: MessageReader<ReviewInput>, mut review: ResMut<Review>) {
    for request in requests.read() {
        let (moment, is_playing) = (review.moment, review.playing.is_some());
        match *request {
            ReviewInput::Scrub(moment) => review.go_to(moment),
            ReviewInput::Step(by) => review.go_to(moment.saturating_add_signed(by)),
            ReviewInput::Finding(is_forward) => review.turn(is_forward),
            ReviewInput::TogglePlay => {
                let is_over = moment == review.timeline.last();
                review.go_to(if is_over { 0 } else { moment });
                review.playing = (!is_playing).then_some(Duration::ZERO);
            }
        }
    }
}

fn play(time: Res<Time>, mut review: ResMut<Review>) {
    let Some(waited) = review.playing else { return };
    let is_due = waited + time.delta() >= MOVE_TIME;
    review.moment = review.timeline.last().min(review.moment + usize::from(is_due));
    let goes_on = review.moment < review.timeline.last();
    review.playing = goes_on.then_some(if is_due { Duration::ZERO } else { waited + time.delta() });
}

fn receive(mut review: ResMut<Review>, mut troubles: MessageWriter<Trouble>) {
    let Some(findings) = review.examining.as_mut().and_then(check_ready) else { return };
    for finding in findings.iter().filter(|_| review.is_fresh) {
        if let FindingKind::Stall { lasted_ms: LONG_STALL_MS.., .. } = finding.kind {
            troubles.write_batch(finding.kind.technique().map(Trouble::Stall));
        }
    }
    (review.findings, review.examining) = (findings, None);
}
