//! Looks back at a finished game: its replay, and what there is to learn from it.

mod findings;
mod timeline;

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

pub use findings::{Finding, Remark};
pub use timeline::Timeline;

use crate::{
    flow::{Dialog, Phase},
    library::{Shelf, StoredGame},
    practice::Trouble,
    rules::Won,
    save::{self, Slot},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Browse>()
        .add_systems(
            Update,
            (open, (browse, play, receive).chain().run_if(resource_exists::<Review>))
                .chain()
                .in_set(Phase::Track),
        )
        .add_systems(Last, examine_the_win.after(save::save).run_if(on_message::<Won>));
}

/// A stall this long says something about what the player should practise.
const TELLING_STALL_MS: u64 = 30_000;
const MOVE_TIME: Duration = Duration::from_millis(400);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Browse {
    /// Opens the review of the finished game with this id.
    Open(String),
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
    pub name: String,
    pub mistakes: usize,
    pub timeline: Arc<Timeline>,
    pub findings: Vec<Finding>,
    pub moment: usize,
    /// Which of the findings is on show.
    pub shown: Option<usize>,
    /// While the replay runs, the time since its last move.
    pub playing: Option<Duration>,
    examining: Option<Task<Vec<Finding>>>,
    /// A game's stalls count toward practice once, when it is won.
    is_fresh: bool,
}

impl Review {
    fn of(id: &str, is_fresh: bool, shelf: &mut Shelf) -> Option<Self> {
        let game =
            shelf.load::<StoredGame>(&StoredGame::name_for(id)).filter(|game| game.solved)?;
        let timeline = Arc::new(Timeline::of(&game));
        Some(Self {
            name: words::kind_of_game(game.puzzle.size(), game.level, game.daily),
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
            + usize::from(self.finding().is_some_and(|finding| finding.remark.entry().is_some()))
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

fn examine_the_win(slot: Res<Slot>, mut shelf: Shelf, mut commands: Commands) {
    if let Some(review) = Review::of(&slot.id, true, &mut shelf) {
        commands.insert_resource(review);
    }
}

fn open(
    mut requests: MessageReader<Browse>,
    review: Option<Res<Review>>,
    mut shelf: Shelf,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let Browse::Open(id) = request else { continue };
        *dialog = Dialog::Review;
        if review.as_ref().is_none_or(|review| review.id != *id) {
            match Review::of(id, false, &mut shelf) {
                Some(review) => commands.insert_resource(review),
                None => {
                    shelf.notices.post(words::NO_REVIEW.into());
                    *dialog = Dialog::None;
                }
            }
        }
    }
}

fn browse(mut requests: MessageReader<Browse>, mut review: ResMut<Review>) {
    for request in requests.read() {
        let (moment, is_playing) = (review.moment, review.playing.is_some());
        match *request {
            Browse::Open(_) => review.go_to(0),
            Browse::Scrub(moment) => review.go_to(moment),
            Browse::Step(by) => review.go_to(moment.saturating_add_signed(by)),
            Browse::Finding(is_forward) => review.turn(is_forward),
            Browse::TogglePlay => {
                let is_over = moment == review.timeline.last();
                review.go_to(if is_over { 0 } else { moment });
                review.playing = (!is_playing).then_some(Duration::ZERO);
            }
        }
    }
}

fn play(time: Res<Time>, dialog: Res<Dialog>, mut review: ResMut<Review>) {
    let Some(waited) = review.playing else { return };
    let is_due = waited + time.delta() >= MOVE_TIME;
    review.moment = review.timeline.last().min(review.moment + usize::from(is_due));
    let goes_on = *dialog == Dialog::Review && review.moment < review.timeline.last();
    review.playing = goes_on.then_some(if is_due { Duration::ZERO } else { waited + time.delta() });
}

fn receive(mut review: ResMut<Review>, mut troubles: MessageWriter<Trouble>) {
    let Some(findings) = review.examining.as_mut().and_then(check_ready) else { return };
    for finding in findings.iter().filter(|_| review.is_fresh) {
        if let Remark::Stall { lasted_ms: TELLING_STALL_MS.., easiest } = &finding.remark {
            troubles.write(Trouble::Stall(easiest.step().technique()));
        }
    }
    (review.findings, review.examining) = (findings, None);
}
