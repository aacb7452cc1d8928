//! Lets the game rest: with no input and nothing moving, it draws only when the clock ticks.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    asset::AssetEventSystems,
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::{
    flow::{Dialog, Phase, Stage},
    generator::Generator,
    input::PendingOne,
    notices::Notices,
    platform,
    rules::{Move, Open, Timer},
    save,
    settings::Settings,
    switch::Switch,
    transfer::Transfer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        drop_repeated_modifiers
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    // Otherwise a glyph that egui draws for the first time is missing until the next frame.
    .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
    .add_systems(Update, notice_minimising.in_set(Phase::Input))
    .add_systems(
        Last,
        (redraw_while_unsettled.after(save::save), wake_with_the_clock, announce_first_picture),
    );
}

/// Shaders and fonts take a few frames to reach the GPU.
const WARM_UP_FRAMES: u32 = 12;
const TICK: Duration = Duration::from_secs(1);
const LONG_REST: Duration = Duration::from_secs(60);

/// bevy_egui reports the modifier keys on every frame, and egui repaints after any event.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, *now) != *now,
        _ => true,
    });
}

/// Not every system reports a minimised window as occluded.
fn notice_minimising(
    window: Single<(Entity, &Window)>,
    mut timer: ResMut<Timer>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    timer.minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized()) == Some(true);
}

/// The panels run late in the frame and states change early in the next, so whatever they set in
/// motion needs one more frame to be seen.
fn redraw_while_unsettled(
    frames: Res<FrameCount>,
    generator: Res<Generator>,
    next_stage: Res<NextState<Stage>>,
    (dialog, settings, notices): (Res<Dialog>, Res<Settings>, Res<Notices>),
    pending: Res<PendingOne>,
    mut requests: (
        MessageReader<Move>,
        MessageReader<Switch>,
        MessageReader<Open>,
        MessageReader<Transfer>,
    ),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (moves, switches, opens, transfers) = &mut requests;
    let requests = moves.read().count()
        + switches.read().count()
        + opens.read().count()
        + transfers.read().count();
    let unsettled = requests > 0
        || pending.is_waiting()
        || frames.0 < WARM_UP_FRAMES
        || generator.progress().is_some()
        || !matches!(*next_stage, NextState::Unchanged)
        || dialog.is_changed()
        || settings.is_changed()
        || notices.is_changed();
    if unsettled {
        redraw.write(RequestRedraw);
    }
}

/// Wakes just after each of the timer's seconds. A change of wait costs a frame, so the wait is
/// changed only to get back in step, and then left until it has run out.
fn wake_with_the_clock(
    time: Res<Time<Real>>,
    timer: Res<Timer>,
    screen_reader: Res<AccessibilityRequested>,
    mut winit: ResMut<WinitSettings>,
    mut catch_up_ends: Local<Duration>,
) {
    const MARGIN: Duration = Duration::from_millis(50);
    let into_second = Duration::from_millis(timer.elapsed().subsec_millis().into());
    // A screen reader's requests don't wake the window, so it has to look for them.
    let wait = if screen_reader.get() {
        TICK / 5
    } else if !timer.is_running() {
        LONG_REST
    } else if time.elapsed() < *catch_up_ends {
        return;
    } else if into_second < MARGIN * 4 {
        *catch_up_ends = time.elapsed() + TICK - into_second;
        TICK
    } else {
        *catch_up_ends = time.elapsed() + TICK - into_second;
        TICK - into_second + MARGIN
    };
    let mode = UpdateMode::reactive_low_power(wait);
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

fn announce_first_picture(frames: Res<FrameCount>, mut announced: Local<bool>) {
    if frames.0 >= WARM_UP_FRAMES / 2 && !std::mem::replace(&mut *announced, true) {
        platform::announce_ready();
    }
}
