//! How strongly a picture shows a line at or near a given place.

use std::array;

use glam::Vec2;

use crate::reader::{
    best, mean,
    picture::{Picture, sample},
};

/// Offsets from the expected place are counted in this part of a cell.
const STEP: f32 = 1.0 / 32.0;
/// The largest offset that is looked at, either way.
const REACH: usize = 8;
const OFFSETS: usize = 2 * REACH + 1;
/// A line is compared with the paper up to this many steps from it.
const FLANK: usize = 5;
const SAMPLES: usize = OFFSETS + 2 * FLANK;

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub picture: &'a Picture,
    pub are_light: bool,
}

/// The contrast of a line at each offset, in levels of grey.
pub struct Profile([f32; OFFSETS]);

impl Profile {
    /// The strength and the offset of the best line within a tenth of a cell.
    pub fn nearest(&self) -> (f32, f32) {
        let at = best(REACH - 3..=REACH + 3, |&at| self.score(at)).unwrap_or(REACH);
        (self.0[at], offset(at))
    }

    /// The root lets a faint line that goes on outweigh the dark outline of a cage beside part of it.
    fn score(&self, at: usize) -> f32 {
        let root = |at: usize| self.0[at.min(OFFSETS - 1)].sqrt();
        let smooth = root(at.saturating_sub(1)) + root(at) + root(at + 1);
        smooth * (1.0 - 0.4 * (offset(at) / offset(0)).powi(2))
    }
}

fn offset(at: usize) -> f32 {
    (at as f32 - REACH as f32) * STEP
}

impl Lines<'_> {
    /// For the side of a cell. `across` is the step to the next such side.
    pub fn profile(self, [from, to]: [Vec2; 2], across: Vec2) -> Profile {
        let level = self.picture.level(across.length(), 24.0);
        let (from, to, step) = (from * level.scale, to * level.scale, across * level.scale * STEP);
        let sign = if self.are_light { -1.0 } else { 1.0 };
        let quarters: [_; 4] = array::from_fn(|quarter| {
            // The brightest of three places, so that the gaps between notes count and their ink does not.
            let mut brightness = [f32::MIN; SAMPLES];
            for third in 0..3 {
                let middle = from.lerp(to, 0.11 + 0.071 * (quarter * 3 + third) as f32);
                for (at, brightest) in brightness.iter_mut().enumerate() {
                    let [value] =
                        sample(&level.grey, middle + step * (at as f32 - (SAMPLES / 2) as f32));
                    *brightest = brightest.max(value * sign);
                }
            }
            contrasts(&brightness)
        });
        // A line runs the whole way, and a digit's stroke does not.
        Profile(array::from_fn(|at| {
            let [a, b, c, d] = quarters.map(|quarter| quarter[at]);
            let (first, second) = (a.min(b), c.min(d));
            (first.min(second) + first.max(second).min(a.max(b)).min(c.max(d))) / 2.0
        }))
    }

    /// Moves a row of corners onto the line that is near it, and returns the strength of each side between them.
    pub fn snap(self, corners: &mut [Vec2], across: &[Vec2]) -> Vec<f32> {
        let side = |at: usize| {
            self.profile([corners[at], corners[at + 1]], across[at].midpoint(across[at + 1]))
        };
        let profiles = Vec::from_iter((0..corners.len() - 1).map(side));
        let path = smoothest_path(&profiles);
        for (at, corner) in corners.iter_mut().enumerate() {
            let (before, after) = (path[at.saturating_sub(1)], path[at.min(path.len() - 1)]);
            *corner += across[at] * (offset(before) + offset(after)) / 2.0;
        }
        profiles.iter().zip(path).map(|(profile, at)| profile.0[at]).collect()
    }
}

/// How much darker each place is than both of its flanks. The edge between two shades counts a little too,
/// since a screenshot may end at its border, or show tiles with no lines.
fn contrasts(brightness: &[f32; SAMPLES]) -> [f32; OFFSETS] {
    array::from_fn(|at| {
        let (left, right) = (&brightness[at..at + FLANK], &brightness[at + FLANK + 1..][..FLANK]);
        let brightest = |flank: &[f32]| flank.iter().copied().fold(f32::MIN, f32::max);
        let (before, after) = (left[FLANK - 1], right[0]);
        let middle = (before + 2.0 * brightness[at + FLANK] + after) / 4.0;
        (brightest(left).min(brightest(right)) - middle).max((before - after).abs() * 0.2)
    })
}

/// The offsets with the best scores that change little from one side to the next, by Viterbi's algorithm.
fn smoothest_path(profiles: &[Profile]) -> Vec<usize> {
    let typical = mean(profiles.iter().map(|it| it.0.iter().copied().fold(0.0, f32::max).sqrt()));
    let step_to = |totals: &[f32; OFFSETS], at: usize| {
        let total = |from: usize| totals[from] - 0.3 * typical * (from.abs_diff(at) as f32).powi(2);
        let from =
            best(at.saturating_sub(3)..OFFSETS.min(at + 4), |&from| total(from)).unwrap_or(at);
        (from, total(from))
    };
    let mut totals = vec![[0.0; OFFSETS]];
    for profile in profiles {
        let last = totals[totals.len() - 1];
        totals.push(array::from_fn(|at| step_to(&last, at).1 + profile.score(at)));
    }
    let mut at = best(0..OFFSETS, |&at| totals[profiles.len()][at]).unwrap_or(REACH);
    let mut path = vec![0; profiles.len()];
    for index in (0..profiles.len()).rev() {
        path[index] = at;
        at = step_to(&totals[index], at).0;
    }
    path
}
