//! Growing a seed into the whole grid that it is part of.

use glam::Vec2;
use sparkdoku_engine::Size;

use super::{Mesh, lines::Lines};
use crate::reader::{best, mean, quantile};

/// Past any Sudoku's side, so that a larger grid is not taken for a 9×9.
const MOST_CELLS: usize = 20;
/// Fewer rows or columns are a box or a part of some table.
const LEAST_CELLS: usize = 4;
/// In levels of grey. Less is noise.
const LEAST_CONTRAST: f32 = 1.5;

/// Lines that were found by chance, as between columns of notes, give a rougher mesh than this.
const USUAL_ROUGHNESS: f32 = 0.06;

/// Cells of any number, whose lines are in the picture.
pub struct Lattice {
    pub mesh: Mesh,
    pub has_light_lines: bool,
    /// It grows with the number, the strength and the evenness of the lines, and so ranks two accounts of one grid.
    pub evidence: f32,
}

impl Lattice {
    pub fn size(&self) -> Option<Size> {
        match (self.mesh.rows(), self.mesh.columns()) {
            (9, 9) => Some(Size::Nine),
            (6, 6) => Some(Size::Six),
            _ => None,
        }
    }

    /// Whether it is too uneven to tell a player of, as one in a texture is.
    pub fn is_by_chance(&self) -> bool {
        self.size().is_none() && self.mesh.roughness() > USUAL_ROUGHNESS
    }

    pub fn may_be_cut_off(&self) -> bool {
        [self.mesh.rows(), self.mesh.columns()].iter().all(|count| (6..=9).contains(count))
    }

    /// Whether growing the seed would be of no use, as it would give this again or something worse.
    pub fn accounts_for(&self, seed: &Mesh, has_light_lines: bool) -> bool {
        let is_whole =
            self.size() == Some(Size::Nine) || self.mesh.rows().min(self.mesh.columns()) > 9;
        let ratio = seed.cell_side() / self.mesh.cell_side();
        // A grid with much smaller cells is some text, or yesterday's solution.
        if self.size() == Some(Size::Nine) && ratio < 0.55 {
            return true;
        }
        self.has_light_lines == has_light_lines
            && self.mesh.contains(seed.middle())
            && if is_whole {
                seed.area() < 1.2 * self.mesh.area()
            } else {
                (0.9..1.1).contains(&ratio)
            }
    }
}

struct Growing<'a> {
    lines: Lines<'a>,
    mesh: Mesh,
    /// Of the sides of all cells.
    strengths: Vec<f32>,
}

pub fn grow(lines: Lines, seed: Mesh) -> Option<Lattice> {
    let mut growing = Growing { lines, mesh: seed, strengths: Vec::new() };
    growing.snap();
    (growing.share_seen(&growing.strengths) > 0.8 && growing.is_even()).then_some(())?;
    // Each round tries all four sides, and so leaves the mesh the same way up.
    while (0..4).fold(false, |has_grown, _| growing.extend_and_turn() | has_grown) {}
    (growing.mesh.rows().min(growing.mesh.columns()) >= LEAST_CELLS).then_some(())?;
    growing.trim();
    growing.snap();
    let strength: f32 = growing.strengths.iter().map(|it| it.sqrt()).sum();
    let evidence = strength / (1.0 + (growing.mesh.roughness() / USUAL_ROUGHNESS).powi(2));
    let is_grid = growing.share_seen(&growing.strengths) > 0.8 && growing.is_even();
    is_grid.then_some(Lattice { mesh: growing.mesh, has_light_lines: lines.are_light, evidence })
}

impl Growing<'_> {
    /// Thin lines can be many times fainter than thick ones, so a line is compared with the faint ones.
    fn share_seen(&self, strengths: &[f32]) -> f32 {
        let least = (0.35 * quantile(self.strengths.iter().copied(), 0.3)).max(LEAST_CONTRAST);
        mean(strengths.iter().map(|&strength| f32::from(strength > least)))
    }

    /// Moves every line of the mesh onto the picture's.
    fn snap(&mut self) {
        self.strengths.clear();
        for _ in 0..2 {
            for row in 0..=self.mesh.rows() {
                let down =
                    Vec::from_iter((0..=self.mesh.columns()).map(|it| self.mesh.down(row, it)));
                self.strengths.extend(self.lines.snap(&mut self.mesh.0[row], &down));
            }
            self.mesh = self.mesh.turned();
        }
        self.mesh = self.mesh.turned().turned();
    }

    /// Whether neighbouring rows and columns are about as wide, which is not so of lines found by chance.
    fn is_even(&self) -> bool {
        let has_even_rows = |mesh: &Mesh| {
            let height = |pair: &[Vec<Vec2>]| {
                mean(pair[0].iter().zip(&pair[1]).map(|(a, b)| a.distance(*b)))
            };
            let heights = Vec::from_iter(mesh.0.windows(2).map(height));
            heights.windows(2).all(|pair| (0.75..1.33).contains(&(pair[0] / pair[1])))
        };
        self.mesh.area() > 0.0 && has_even_rows(&self.mesh) && has_even_rows(&self.mesh.turned())
    }

    fn extend_and_turn(&mut self) -> bool {
        let has_grown = self.mesh.rows() < MOST_CELLS && self.extend();
        self.mesh = self.mesh.turned();
        has_grown
    }

    /// Adds a row at the bottom, if the columns' lines go on.
    fn extend(&mut self) -> bool {
        let (rows, columns) = (self.mesh.rows(), self.mesh.columns());
        let (last, back) = (&self.mesh.0[rows], rows.min(2));
        let step = |column: usize| (last[column] - self.mesh.0[rows - back][column]) / back as f32;
        let around = |column: usize| column.saturating_sub(1)..(column + 2).min(columns + 1);
        let smooth = |column| around(column).map(step).sum::<Vec2>() / around(column).len() as f32;
        let down = Vec::from_iter((0..=columns).map(smooth));
        let is_in_view =
            |column: usize| self.lines.picture.contains(last[column] + down[column] * 0.6);
        if mean((0..=columns).map(|column| f32::from(is_in_view(column)))) < 0.7 {
            return false;
        }
        let expected = Vec::from_iter(last.iter().zip(&down).map(|(corner, down)| corner + down));
        let (mut row, mut uprights) = (expected.clone(), Vec::new());
        let mut bottoms = self.lines.snap(&mut row, &down);
        let has_bottom = self.share_seen(&bottoms) >= 0.5;
        if !has_bottom {
            (row, bottoms) = (expected, Vec::new());
        }
        for (column, corner) in row.iter_mut().enumerate() {
            let span = around(column);
            let across = (last[span.end - 1] - last[span.start]) / (span.len() - 1) as f32;
            let (strength, offset) = self.lines.profile([last[column], *corner], across).nearest();
            *corner += across * offset;
            uprights.push(strength);
        }
        let needed = match has_bottom {
            // Text beside a grid can look like a few more lines.
            true if rows >= 9 => 0.8,
            true => 0.6,
            // Some grids have no border.
            false if columns >= 3 => 0.8,
            false => return false,
        };
        let goes_on = self.share_seen(&uprights) >= needed;
        if goes_on {
            self.mesh.0.push(row);
            self.strengths.extend(uprights.into_iter().chain(bottoms));
        }
        goes_on
    }

    /// Cuts off rows that belong to a heading, some text or the next grid.
    fn trim(&mut self) {
        let (rows, columns) = (self.mesh.rows(), self.mesh.columns());
        let side = match (rows.min(columns), rows.max(columns)) {
            (9..=12, 10..) => 9,
            (6..=7, 7) => 6,
            _ => return,
        };
        let turned = self.mesh.turned();
        let [level, upright] = [&self.mesh, &turned].map(|mesh| self.roots_by_row(mesh));
        // The lines around boxes are the strongest.
        let weight = |line: usize| if line.is_multiple_of(3) { 2.0 } else { 1.0 };
        let total = |roots: &[Vec<f32>], first_line: usize, first_side: usize| -> f32 {
            let along =
                |line: usize| roots[first_line + line][first_side..][..side].iter().sum::<f32>();
            (0..=side).map(|line| weight(line) * along(line)).sum()
        };
        let score = |&(top, left): &(usize, usize)| {
            total(&level, top, left) + total(&upright, left, rows - side - top)
        };
        let starts =
            (0..=rows - side).flat_map(|top| (0..=columns - side).map(move |left| (top, left)));
        let (top, left) = best(starts, score).unwrap_or_default();
        let is_seen = |line: &Vec<f32>| {
            self.share_seen(&Vec::from_iter(line.iter().map(|root| root * root))) > 0.8
        };
        let is_larger_grid = rows.min(columns) > side && level.iter().chain(&upright).all(is_seen);
        if !is_larger_grid {
            self.mesh = self.mesh.window(top, left, side);
        }
    }

    /// The root of the strength of each side along each row of corners.
    fn roots_by_row(&self, mesh: &Mesh) -> Vec<Vec<f32>> {
        let side = |row: usize, column: usize| {
            let ends = [mesh.0[row][column], mesh.0[row][column + 1]];
            self.lines.profile(ends, mesh.down(row, column)).nearest().0.sqrt()
        };
        (0..=mesh.rows()).map(|row| (0..mesh.columns()).map(|it| side(row, it)).collect()).collect()
    }
}
