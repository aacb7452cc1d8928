//! Labelled patches for each network.

use clap::ValueEnum;
use glam::IVec2;
use image::{GrayImage, Luma};
use sparkdoku_scan::{
    network::{self, NO_SUM, Network, TURNED},
    patch::{Patch, SIDE, View},
};

use crate::{camera, dice::Dice, fonts::Font, mnist::Mnist, scene::Scene};

/// A digit stays readable under a blur of up to this share of its height.
const MOST_BLUR: f32 = 0.125;
const CELL: IVec2 = IVec2::ZERO;

pub struct Sources {
    pub fonts: Vec<Font>,
    pub mnist: Mnist,
}

pub struct Sample {
    pub patch: Patch,
    /// The class for each head, if it has one.
    pub labels: Labels,
}

type Labels = [Option<usize>; 2];

#[derive(Clone, Copy, ValueEnum)]
pub enum Task {
    Digit,
    Sum,
    Wall,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::Digit, Self::Sum, Self::Wall];

    pub fn network(self) -> &'static Network {
        match self {
            Self::Digit => &network::DIGIT,
            Self::Sum => &network::SUM,
            Self::Wall => &network::WALL,
        }
    }

    pub fn steps(self) -> usize {
        match self {
            Self::Digit => 30_000,
            Self::Sum => 10_000,
            Self::Wall => 4_000,
        }
    }

    pub fn sample(self, sources: &Sources, dice: &mut Dice) -> Sample {
        let view = match self {
            Self::Digit => View::Cell,
            Self::Sum => View::Corner,
            Self::Wall => *dice.pick(&[View::RightEdge, View::BottomEdge]),
        };
        let (digit, sum) = (dice.whole(1..10), dice.whole(1..46));
        // Most sums are below 25.
        let sum = if dice.chance(0.3) { sum / 2 + 1 } else { sum };
        let mut scene = Scene::new(camera::misplaced(view.frame(), dice), sources, dice);
        scene.clutter();
        scene.grid_lines();
        let mut labels = match view {
            View::Cell => cell(&mut scene, digit, sum),
            View::Corner => corner(&mut scene, sum),
            View::RightEdge => edge(&mut scene, IVec2::X, sum),
            View::BottomEdge => edge(&mut scene, IVec2::Y, sum),
        };
        let pixels_per_cell = SIDE as f32 / view.frame().x_axis.length();
        let most_blur = scene.detail * MOST_BLUR * pixels_per_cell;
        let mut patch = camera::photograph(scene.canvas.patch(), most_blur, dice);
        if view == View::Cell && dice.chance(0.12) {
            (0..dice.whole(1..4)).for_each(|_| patch = patch.turned());
            labels = [Some(if labels[0] == Some(0) { 0 } else { TURNED }), None];
        }
        Sample { patch, labels }
    }
}

fn cell(scene: &mut Scene, digit: usize, sum: usize) -> Labels {
    if scene.chance(0.15) {
        let has_sum = scene.chance(0.5);
        scene.cages(has_sum);
        if has_sum {
            scene.sum(CELL, sum);
        }
    }
    if scene.chance(0.08) {
        scene.scribble();
    }
    if scene.chance(0.17) {
        if scene.chance(0.35) {
            scene.printed_notes(CELL, 0.0);
        } else if scene.chance(0.45) {
            scene.written_notes(CELL);
        }
        return [Some(0), None];
    }
    let is_written = scene.chance(0.58);
    if is_written {
        if scene.chance(0.12) {
            scene.written_notes(CELL);
        }
        scene.written_digit(CELL, digit);
    } else {
        scene.printed_digit(CELL, digit);
    }
    [Some(digit), Some(is_written.into())]
}

fn corner(scene: &mut Scene, sum: usize) -> Labels {
    let has_sum = scene.chance(0.85);
    if scene.chance(0.85) {
        scene.cages(has_sum);
    }
    scene.any_contents(CELL, 0.25);
    if !has_sum {
        return [None, Some(NO_SUM)];
    }
    scene.sum(CELL, sum);
    [Some(sum / 10), Some(sum % 10)]
}

fn edge(scene: &mut Scene, neighbour: IVec2, sum: usize) -> Labels {
    if scene.chance(0.75) {
        let starts_here = scene.chance(0.3);
        scene.cages(starts_here);
        if scene.has_wall(neighbour) && scene.chance(0.5) {
            scene.sum(neighbour, sum);
        }
    }
    for cell in [CELL, neighbour] {
        scene.any_contents(cell, 0.0);
        if scene.chance(0.1) {
            scene.written_notes(cell);
        }
    }
    [Some(scene.has_wall(neighbour).into()), None]
}

/// Samples side by side, to look at.
pub fn sheet(task: Task, sources: &Sources, dice: &mut Dice) -> GrayImage {
    const ACROSS: usize = 20;
    let samples = Vec::from_iter((0..ACROSS * ACROSS).map(|_| task.sample(sources, dice)));
    let side = (ACROSS * SIDE) as u32;
    GrayImage::from_fn(side, side, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let ink = samples[y / SIDE * ACROSS + x / SIDE].patch.0[y % SIDE * SIDE + x % SIDE];
        Luma([(200.0 - ink * 190.0) as u8])
    })
}
