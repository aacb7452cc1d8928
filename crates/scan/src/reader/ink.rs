//! The colour, the size and the place of each digit.

use glam::{UVec2, Vec2, Vec3, vec2};
use sparkdoku_engine::Cell;

use super::{
    digits::CellGuess,
    mean, quantile,
    straight::{CELL, Straight},
};

/// Ink with less than this share of the usual strength may be the back of the page, or rubbed out.
const FAINT: f32 = 0.3;

pub struct Ink {
    pub cell: Cell,
    /// How much more red and blue it leaves of the paper than grey ink would.
    pub hue: Vec2,
    /// How far it is from grey, which is not changed by a coloured cell or by coloured light.
    pub colourfulness: f32,
    pub is_red: bool,
    /// How much of the paper's light it takes, from 0 to 1.
    pub strength: f32,
    /// Its own level of grey, and that of its cell.
    pub shade: f32,
    pub ground: f32,
    /// In cells.
    pub height: f32,
    pub middle: Vec2,
}

/// The ink of each digit. A cell whose digit is very faint becomes likelier to be empty.
pub fn measure(straight: &Straight, cells: &mut [CellGuess]) -> Vec<Ink> {
    let filled = straight.shape.cells().filter(|cell| cells[cell.index()].digit() > 0);
    let mut inks = Vec::from_iter(filled.map(|cell| Ink::of(straight, cell)));
    let usual = quantile(inks.iter().map(|ink| ink.strength), 0.5);
    for ink in &inks {
        let faintness = (1.0 - ink.strength / usual / FAINT).max(0.0);
        cells[ink.cell.index()].favour_empty(16.0 * faintness);
    }
    inks.retain(|ink| cells[ink.cell.index()].digit() > 0);
    inks
}

impl Ink {
    fn of(straight: &Straight, cell: Cell) -> Self {
        let shade_at = |pixel: UVec2| f32::from(straight.grey[(pixel.x, pixel.y)].0[0]);
        let inside = || straight.inside(cell, 1);
        let [shade, dark, ground] =
            [0.005, 0.03, 0.5].map(|it| quantile(inside().map(shade_at), it));
        let below = |limit: f32| inside().filter(move |&pixel| shade_at(pixel) <= limit);
        let colours = below(dark).map(|pixel| straight.colour_at(pixel));
        let (colour, paper) =
            (colours.sum::<Vec3>() / below(dark).count() as f32, straight.paper(cell));
        let taken = match straight.is_negative {
            false => (paper - colour) / (paper + 10.0),
            true => (colour - paper) / (265.0 - paper),
        };
        let strength = (taken.element_sum() / 3.0).max(0.02);
        let hue = (taken.y - vec2(taken.x, taken.z)) / strength;
        let own_hue = (colour.y - vec2(colour.x, colour.z)) / (ground - dark).max(20.0);

        let place = |pixel: UVec2| (pixel - straight.origin(cell)).as_vec2() / CELL as f32;
        let places = Vec::from_iter(below(shade.midpoint(ground)).map(place));
        let [top, bottom] = [0.03, 0.97].map(|share| quantile(places.iter().map(|it| it.y), share));
        let middle = vec2(mean(places.iter().map(|it| it.x)), top.midpoint(bottom));
        let colourfulness = hue.length().min(own_hue.length());
        let is_red = colour.x > colour.y.max(colour.z) + 30.0;
        Self {
            cell,
            hue,
            colourfulness,
            is_red,
            strength,
            shade,
            ground,
            height: bottom - top,
            middle,
        }
    }
}
