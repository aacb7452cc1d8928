//! The fireworks and confetti that end a game.
//!
//! [`script`] says what is fired, where and when, and `assets/shaders/particle.wgsl` says how each
//! particle then moves and looks. The two renderers only feed the one to the other.

#[cfg_attr(feature = "hanabi", path = "hanabi.rs")]
#[cfg_attr(not(feature = "hanabi"), path = "mesh.rs")]
mod renderer;
pub mod script;

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    sprite::Anchor,
    window::{RequestRedraw, WindowEvent},
};

use crate::{
    flow::{Dialog, Phase},
    rules::Won,
    sound::Cue,
    theme::Motion,
};
use script::{Emitter, SHOW_SECONDS};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Show>()
        .add_plugins(renderer::plugin)
        .add_systems(Startup, spawn_night)
        .add_systems(
            Update,
            (
                skip,
                advance,
                start.run_if(on_message::<Won>.and_eager(resource_equals(Motion::Full))),
                draw_night,
            )
                .chain()
                .in_set(Phase::Present),
        );
}

const PARTICLE_SHADER: &str = include_str!("../../assets/shaders/particle.wgsl");
const NIGHT_DEPTH: f32 = 10.0;
const PARTICLE_DEPTH: f32 = 11.0;
const DUSK_SECONDS: f32 = 0.5;

#[derive(Resource)]
pub(crate) struct Show {
    /// In the order that they start.
    emitters: Vec<Emitter>,
    seconds: f32,
}

impl Default for Show {
    fn default() -> Self {
        Self { emitters: Vec::new(), seconds: SHOW_SECONDS }
    }
}

impl Show {
    pub fn is_on(&self) -> bool {
        self.seconds < SHOW_SECONDS
    }

    /// How far night has fallen over the board and the panels, from 0 to 1.
    pub fn darkness(&self) -> f32 {
        let from_either_end = self.seconds.min(SHOW_SECONDS - self.seconds);
        EaseFunction::SmoothStep.sample_clamped(from_either_end / DUSK_SECONDS)
    }
}

/// Fireworks need a dark sky, in the light theme too.
#[derive(Component)]
struct Night;

fn spawn_night(mut commands: Commands) {
    commands.spawn((
        Night,
        Sprite::default(),
        Anchor::TOP_LEFT,
        Transform::from_xyz(0.0, 0.0, NIGHT_DEPTH),
    ));
}

fn start(window: Single<&Window>, mut show: ResMut<Show>) {
    *show = Show { emitters: script::compose(window.size(), rand::random()), seconds: 0.0 };
}

/// Any press skips the show, once the presses that ended the game are over.
fn skip(mut events: MessageReader<WindowEvent>, mut show: ResMut<Show>) {
    let presses = events.read().filter(|event| match event {
        WindowEvent::KeyboardInput(key) => key.state.is_pressed() && !key.repeat,
        WindowEvent::MouseButtonInput(click) => click.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    });
    if presses.count() > 0 && show.is_on() && show.seconds > DUSK_SECONDS {
        *show = Show::default();
    }
}

/// The show lasts only while the result is up, so leaving the result skips it.
fn advance(
    time: Res<Time>,
    dialog: Res<Dialog>,
    mut show: ResMut<Show>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut cues: MessageWriter<Cue>,
) {
    if show.is_on() {
        let frame = show.seconds..show.seconds + time.delta_secs();
        let bursts =
            show.emitters.iter().filter_map(Emitter::bursts_at).any(|at| frame.contains(&at));
        cues.write_batch(bursts.then_some(Cue::Burst));
        show.seconds = frame.end;
        if !show.is_on() || *dialog != Dialog::Result {
            *show = Show::default();
        }
        redraw.write(RequestRedraw);
    }
}

fn draw_night(
    show: Res<Show>,
    window: Single<&Window>,
    night: Single<(&mut Sprite, &mut Visibility), With<Night>>,
) {
    let (mut sprite, mut visibility) = night.into_inner();
    visibility.set_if_neq(if show.is_on() { Visibility::Visible } else { Visibility::Hidden });
    // Blending is in linear light, where the last few per cent are most of what the eye sees.
    let alpha = 1.0 - (1.0 - 0.88 * show.darkness()).powf(2.2);
    sprite.color = Color::srgb_u8(0x0A, 0x0D, 0x18).with_alpha(alpha);
    sprite.custom_size = Some(window.size());
}
