//! Seeded choices.

use std::ops::Range;

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: Range<f32>) -> f32 {
        self.0.random_range(range)
    }

    pub fn whole(&mut self, range: Range<usize>) -> usize {
        self.0.random_range(range)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random_bool(probability)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.whole(0..items.len())]
    }

    /// Up to `most` either way, and more often little than much.
    pub fn jitter(&mut self, most: f32) -> f32 {
        (self.within(-0.5..0.5) + self.within(-0.5..0.5)) * most
    }

    pub fn shift(&mut self, most: f32) -> Vec2 {
        vec2(self.jitter(most), self.jitter(most))
    }
}
