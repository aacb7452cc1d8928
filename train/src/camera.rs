//! What a lens, the light and a sensor do to a page.

use glam::{Affine2, Mat2, Vec2, vec2};
use image::{ImageBuffer, Luma};
use imageproc::filter::separable_filter;
use sparkdoku_scan::patch::{Patch, SIDE};

use crate::dice::Dice;

/// The frame, a little off, as it is when a grid is straightened imperfectly.
pub fn misplaced(frame: Affine2, dice: &mut Dice) -> Affine2 {
    let skew = Mat2::from_cols(Vec2::X + dice.shift(0.06), Vec2::Y + dice.shift(0.06));
    let (middle, shift) = (frame.transform_point2(Vec2::splat(0.5)), dice.shift(0.07));
    Affine2::from_mat2_translation(skew, middle + shift)
        * Affine2::from_translation(-middle)
        * frame
}

/// `most_blur` is in pixels.
pub fn photograph(mut patch: Patch, most_blur: f32, dice: &mut Dice) -> Patch {
    let is_screenshot = dice.chance(0.2);
    let blur = dice.within(0.0..if is_screenshot { most_blur.min(0.6) } else { most_blur });
    if !is_screenshot {
        let grain = dice.within(0.0..0.5).powi(2) * blur.min(1.0);
        patch.0.iter_mut().for_each(|value| *value += dice.jitter(grain));
    }
    patch = blurred(&patch, (Vec2::ONE + dice.shift(0.4)) * blur);
    if dice.chance(0.2) {
        let (soft, gain) = (blurred(&patch, Vec2::splat(1.2)), dice.within(0.0..1.2));
        patch.0.iter_mut().zip(soft.0).for_each(|(value, soft)| *value += (*value - soft) * gain);
    }
    if !is_screenshot {
        light(&mut patch, dice);
    }
    if dice.chance(0.03) {
        patch.0.iter_mut().for_each(|value| *value = 1.0 - *value);
    }
    patch.normalised(dice.within(0.15..0.5))
}

/// Uneven light, sometimes the edge of a shadow, and the sensor's noise.
fn light(patch: &mut Patch, dice: &mut Dice) {
    let (slope, noise) = (dice.shift(0.2), dice.within(0.0..0.28).powi(2));
    let depth = if dice.chance(0.1) { dice.within(0.0..0.4) } else { 0.0 };
    let edge = Vec2::from_angle(dice.within(0.0..6.3)) * dice.within(1.0..6.0);
    let through = dice.shift(0.5);
    for (at, value) in patch.0.iter_mut().enumerate() {
        let place = vec2((at % SIDE) as f32, (at / SIDE) as f32) / SIDE as f32 - 0.5;
        let shadow = depth * (edge.dot(place - through) + 0.5).clamp(0.0, 1.0);
        *value = *value * (1.0 + slope.dot(place)) * (1.0 - shadow) + dice.jitter(noise);
    }
}

fn blurred(patch: &Patch, sigma: Vec2) -> Patch {
    if sigma.max_element() < 0.3 {
        return patch.clone();
    }
    let reach = (sigma.max_element() * 2.2).ceil() as i32;
    let kernel = |sigma: f32| {
        let weights =
            Vec::from_iter((-reach..=reach).map(|at| (-0.5 * (at as f32 / sigma).powi(2)).exp()));
        let total: f32 = weights.iter().sum();
        Vec::from_iter(weights.iter().map(|weight| weight / total))
    };
    let image = ImageBuffer::<Luma<f32>, _>::from_raw(SIDE as u32, SIDE as u32, patch.0.clone());
    Patch(
        separable_filter(&image.expect("a whole patch"), &kernel(sigma.x), &kernel(sigma.y))
            .into_raw(),
    )
}
