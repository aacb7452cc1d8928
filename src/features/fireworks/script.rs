//! The fireworks as data: which rockets and volleys of confetti go off, where and when.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::SliceRandom};
use sparkdoku_draw::Rgb;

use crate::ui::theme::to_bevy;

pub const TOTAL_SECONDS: f32 = 8.5;
/// Every emitter has this many particles, and a particle's index gives it its part to play.
pub const PARTICLES_PER_EMITTER: u32 = 256;
pub const MAX_EMITTERS: usize = 40;

/// Bursts that are not together are this far apart, to stay under three flashes a second.
const BEAT_SECONDS: f32 = 0.42;
const RISE_SECONDS: f32 = 0.85;
const COLOURS: [u32; 5] = [0xFF6B6B, 0xFFD166, 0x5BE3A5, 0x6FB1FF, 0xDA8CFF];
const GOLD: u32 = 0xFFC46B;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Show {
    Usual,
    /// For a best time or a streak's milestone. It is as long, with more of everything.
    Grand,
}

impl Show {
    /// How many rockets burst on each beat: an opening, a run, a breath and a finale.
    fn beats(self) -> [usize; 13] {
        match self {
            Self::Usual => [2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 0, 0, 5],
            Self::Grand => [4, 2, 2, 3, 2, 2, 4, 2, 2, 3, 0, 0, 8],
        }
    }

    /// When the cannons fire, each time with a shower to follow.
    fn volleys(self) -> &'static [f32] {
        if self == Self::Grand { &[0.1, 3.0] } else { &[0.1] }
    }
}

/// The numbers are the shader's too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParticleKind {
    /// A ball of stars.
    Peony = 0,
    /// A tilted ring around a small heart.
    Ring = 1,
    /// Long trails that droop.
    Willow = 2,
    /// Confetti shot from `from` toward `to`.
    Cannon = 3,
    /// Confetti let fall all along the line from `from` to `to`.
    Shower = 4,
}

/// One rocket with its burst, or one volley of confetti, in world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Emitter {
    pub kind: ParticleKind,
    pub start: f32,
    pub from: Vec2,
    pub to: Vec2,
    /// Of the burst, or of the confetti's scatter.
    pub radius: f32,
    pub colour: LinearRgba,
    /// The size of sparks and paper, which grows with the window.
    pub scale: f32,
    pub seed: u16,
}

impl Emitter {
    /// When a rocket bursts. Confetti never does.
    pub(super) fn bursts_at(&self) -> Option<f32> {
        (!matches!(self.kind, ParticleKind::Cannon | ParticleKind::Shower))
            .then_some(self.start + RISE_SECONDS)
    }

    /// The shader's `Emitter`: path, form and tint.
    pub(super) fn packed(&self) -> [Vec4; 3] {
        [
            vec4(self.from.x, self.from.y, self.to.x, self.to.y),
            vec4(f32::from(self.kind as u8), self.radius, RISE_SECONDS, f32::from(self.seed)),
            self.colour.to_vec3().extend(self.scale),
        ]
    }
}

/// Emitters that fill a window of this logical size, in the order that they start.
pub fn compose(show: Show, window: Vec2, seed: u64) -> Vec<Emitter> {
    let mut sky = Sky { window, random: SmallRng::seed_from_u64(seed), emitters: Vec::new() };
    for &start in show.volleys() {
        sky.confetti(ParticleKind::Cannon, start, vec2(-0.02, 1.0), vec2(0.36, 0.12));
        sky.confetti(ParticleKind::Cannon, start, vec2(1.02, 1.0), vec2(0.64, 0.12));
        sky.confetti(ParticleKind::Shower, start + 2.1, vec2(0.0, -0.03), vec2(1.0, -0.03));
    }
    sky.rockets(show);
    sky.emitters.sort_by(|a, b| a.start.total_cmp(&b.start));
    sky.emitters
}

struct Sky {
    window: Vec2,
    random: SmallRng,
    emitters: Vec<Emitter>,
}

impl Sky {
    fn rockets(&mut self, show: Show) {
        let mut colours = COLOURS;
        colours.shuffle(&mut self.random);
        let mut nth = 0;
        for (beat, count) in show.beats().into_iter().enumerate() {
            for _ in 0..count {
                // The extra step keeps each spot from getting the same colour every time.
                let next_colour = colours[(nth + nth / 5 * 2) % colours.len()];
                let (kind, colour) = match nth % 7 {
                    3 => (ParticleKind::Ring, next_colour),
                    2 if beat > 2 => (ParticleKind::Willow, GOLD),
                    _ => (ParticleKind::Peony, next_colour),
                };
                let to = self.spot(nth);
                let from = vec2(to.x.lerp(0.5, 0.3), 1.02);
                let size =
                    self.random.random_range(0.17..0.25) * if count > 2 { 1.15 } else { 1.0 };
                self.add(kind, beat as f32 * BEAT_SECONDS, [from, to], size, colour);
                nth += 1;
            }
        }
    }

    /// Keeps clear of the result, which is beside the board in a wide window and under it in a tall one.
    fn spot(&mut self, nth: usize) -> Vec2 {
        const WIDE: [[f32; 2]; 5] =
            [[0.18, 0.30], [0.82, 0.72], [0.50, 0.22], [0.20, 0.70], [0.50, 0.66]];
        const TALL: [[f32; 2]; 5] =
            [[0.28, 0.17], [0.72, 0.46], [0.73, 0.20], [0.27, 0.44], [0.50, 0.13]];
        let spots = if self.window.x > self.window.y { WIDE } else { TALL };
        let jitter =
            vec2(self.random.random_range(-0.06..0.06), self.random.random_range(-0.04..0.04));
        Vec2::from(spots[nth % spots.len()]) + jitter
    }

    fn confetti(&mut self, kind: ParticleKind, start: f32, from: Vec2, to: Vec2) {
        self.add(kind, start, [from, to], 0.4, GOLD);
    }

    /// Takes places as shares of the window from its top left, and a size as a share of its side.
    fn add(&mut self, kind: ParticleKind, start: f32, path: [Vec2; 2], size: f32, colour: u32) {
        let side = self.window.element_product().sqrt().min(self.window.min_element() * 1.5);
        let [from, to] = path.map(|share| share * self.window * vec2(1.0, -1.0));
        self.emitters.push(Emitter {
            kind,
            start,
            from,
            to,
            radius: size * side,
            colour: to_bevy(Rgb(colour)).into(),
            scale: (side / 960.0).max(0.75),
            seed: self.random.random(),
        });
    }
}
