//! Draws frames only when they are needed: after input, while something moves, and for an alarm.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    ecs::schedule::SingleThreadedExecutor,
    platform::time::Instant,
    prelude::*,
    tasks::{IoTaskPool, Task},
    time::{TimeSystems, TimeUpdateStrategy},
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    app::{schedule::Phase, task_results::TaskResults},
    platform,
};

pub(super) fn plugin(app: &mut App) {
    // A wake-up asks the window for a frame by itself. Reacting to it too would draw two.
    let idle = UpdateMode::Reactive {
        wait: LONGEST_IDLE,
        react_to_window_events: true,
        react_to_user_events: false,
        react_to_device_events: false,
    };
    app.insert_resource(WinitSettings { focused_mode: idle, unfocused_mode: idle })
        .add_systems(Startup, run_on_one_thread)
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(Last, set_alarm.after(Phase::Redraw));
}

const LONGEST_IDLE: Duration = Duration::from_secs(60);
/// A screen reader's requests don't wake the window, so it has to look for them this often.
const SCREEN_READER_POLL: Duration = Duration::from_millis(200);

pub trait RedrawApp {
    /// Asks for another frame at the end of each one in which the condition holds.
    fn redraw_while<M>(&mut self, condition: impl SystemCondition<M>) -> &mut Self;

    /// Adds a message that a panel may write. Panels run late, so it needs one more frame to be read.
    fn add_request<M: Message>(&mut self) -> &mut Self;
}

impl RedrawApp for App {
    fn redraw_while<M>(&mut self, condition: impl SystemCondition<M>) -> &mut Self {
        let redraw = |mut redraw: MessageWriter<RequestRedraw>| _ = redraw.write(RequestRedraw);
        self.add_systems(Last, redraw.run_if(condition).in_set(Phase::Redraw))
    }

    fn add_request<M: Message>(&mut self) -> &mut Self {
        self.add_message::<M>().redraw_while(on_message::<M>)
    }
}

/// When to draw the next frame, if nothing asks for one sooner. It holds for one frame.
#[derive(Resource, Default)]
pub struct Alarm(Option<Duration>);

impl Alarm {
    pub fn wake_within(&mut self, wait: Duration) {
        self.0 = Some(self.0.map_or(wait, |sooner| sooner.min(wait)));
    }
}

/// Each frame's alarm cancels the one before.
fn set_alarm(
    screen_reader: Res<AccessibilityRequested>,
    tasks: Res<TaskResults>,
    mut alarm: ResMut<Alarm>,
    mut sleeper: Local<Option<Task<()>>>,
) {
    if screen_reader.get() {
        alarm.wake_within(SCREEN_READER_POLL);
    }
    *sleeper = alarm.0.take().map(|wait| {
        let tasks = tasks.clone();
        IoTaskPool::get().spawn(async move {
            platform::sleep(wait).await;
            tasks.wake();
        })
    });
}

/// Most systems here take less time than waking a thread for them would.
fn run_on_one_thread(mut schedules: ResMut<Schedules>) {
    for (_, schedule) in schedules.iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Bevy would date a frame by the end of the last one's drawing, which after an idle spell is long ago.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
