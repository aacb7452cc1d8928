//! The fireworks and confetti that end a game.
//!
//! [`script`] says what is fired, where and when, and `assets/shaders/particle.wgsl` says how each
//! particle then moves and looks. The two renderers only feed the one to the other.

#[cfg_attr(feature = "hanabi", path = "hanabi.rs")]
#[cfg_attr(not(feature = "hanabi"), path = "quads.rs")]
mod renderer;
pub mod script;
mod warm_up;

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    render::RenderPlugin,
    window::{RequestRedraw, WindowEvent},
};

use crate::{
    app::schedule::Phase,
    game::{
        play::Won,
        screen::{Badge, RESULT, WonGame},
    },
    ui::{canvas::Dimming, cue::Cue, theme::Motion},
};
use script::{Emitter, Show, TOTAL_SECONDS};

pub(super) fn plugin(app: &mut App) {
    let is_due = has_just_won.and_eager(resource_equals(Motion::Full));
    app.init_resource::<Fireworks>()
        .add_systems(OnExit(RESULT), |mut fireworks: ResMut<Fireworks>| *fireworks = default())
        .add_systems(
            Update,
            (skip, advance, start.run_if(is_due), darken)
                .chain()
                .after(Phase::Track)
                .before(Phase::Present),
        );
    if app.is_plugin_added::<RenderPlugin>() {
        app.add_plugins((renderer::plugin, warm_up::plugin));
    }
}

const PARTICLE_SHADER: &str = include_str!("../../../assets/shaders/particle.wgsl");
const DUSK_SECONDS: f32 = 0.5;

#[derive(Resource)]
struct Fireworks {
    /// In the order that they start.
    emitters: Vec<Emitter>,
    /// Below zero while the renderer warms up, so that no particle has started.
    seconds: f32,
}

impl Default for Fireworks {
    fn default() -> Self {
        Self { emitters: Vec::new(), seconds: TOTAL_SECONDS }
    }
}

impl Fireworks {
    pub fn is_on(&self) -> bool {
        (0.0..TOTAL_SECONDS).contains(&self.seconds)
    }

    /// How far night has fallen over the board and the panels, from 0 to 1.
    pub fn darkness(&self) -> f32 {
        let from_either_end = self.seconds.min(TOTAL_SECONDS - self.seconds);
        EaseFunction::SmoothStep.sample_clamped(from_either_end / DUSK_SECONDS)
    }
}

/// True in the frame after a win, when the result knows its badge.
fn has_just_won(mut wins: MessageReader<Won>, mut has_won: Local<bool>) -> bool {
    std::mem::replace(&mut has_won, wins.read().count() > 0)
}

fn start(window: Single<&Window>, won: WonGame, mut fireworks: ResMut<Fireworks>) {
    let show = if won.badge().is_some_and(Badge::is_grand) { Show::Grand } else { Show::Usual };
    *fireworks =
        Fireworks { emitters: script::compose(show, window.size(), rand::random()), seconds: 0.0 };
}

/// Any press skips the fireworks, once the presses that ended the game are over.
fn skip(mut events: MessageReader<WindowEvent>, mut fireworks: ResMut<Fireworks>) {
    let presses = events.read().filter(|event| match event {
        WindowEvent::KeyboardInput(key) => key.state.is_pressed() && !key.repeat,
        WindowEvent::MouseButtonInput(click) => click.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    });
    if presses.count() > 0 && fireworks.is_on() && fireworks.seconds > DUSK_SECONDS {
        *fireworks = Fireworks::default();
    }
}

fn advance(
    time: Res<Time>,
    mut fireworks: ResMut<Fireworks>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut cues: MessageWriter<Cue>,
) {
    if fireworks.is_on() {
        let frame = fireworks.seconds..fireworks.seconds + time.delta_secs();
        let bursts =
            fireworks.emitters.iter().filter_map(Emitter::bursts_at).any(|at| frame.contains(&at));
        cues.write_batch(bursts.then_some(Cue::Burst));
        fireworks.seconds = frame.end;
        if !fireworks.is_on() {
            *fireworks = Fireworks::default();
        }
        redraw.write(RequestRedraw);
    }
}

/// Fireworks need a dark sky, in the light theme too.
fn darken(fireworks: Res<Fireworks>, mut dimming: ResMut<Dimming>) {
    dimming.set_if_neq(Dimming { is_on: fireworks.is_on(), darkness: fireworks.darkness() });
}
