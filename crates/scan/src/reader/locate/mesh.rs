//! Where the corners of a grid's cells are in a picture.

use glam::{Vec2, vec2};

use crate::reader::mean;

/// Rows of corners. They go clockwise around a cell, so the grid is never mirrored.
#[derive(Clone)]
pub struct Mesh(pub Vec<Vec<Vec2>>);

impl Mesh {
    /// Of cells.
    pub fn rows(&self) -> usize {
        self.0.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.0[0].len() - 1
    }

    /// The point that is so many cells across and down. It may lie outside the grid.
    #[inline]
    pub fn point(&self, place: Vec2) -> Vec2 {
        let column = (place.x as usize).min(self.columns() - 1);
        let row = (place.y as usize).min(self.rows() - 1);
        let part = place - vec2(column as f32, row as f32);
        let across = |corners: &[Vec2]| corners[column].lerp(corners[column + 1], part.x);
        across(&self.0[row]).lerp(across(&self.0[row + 1]), part.y)
    }

    pub fn middle(&self) -> Vec2 {
        self.point(vec2(self.columns() as f32, self.rows() as f32) / 2.0)
    }

    /// The outer corners, clockwise from the first.
    pub fn outline(&self) -> [Vec2; 4] {
        let (rows, columns) = (self.rows(), self.columns());
        [self.0[0][0], self.0[0][columns], self.0[rows][columns], self.0[rows][0]]
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.outline();
        (c - a).perp_dot(d - b) / 2.0
    }

    pub fn cell_side(&self) -> f32 {
        (self.area() / (self.rows() * self.columns()) as f32).sqrt()
    }

    /// How much one step along a line differs from the next on average, in cells.
    pub fn roughness(&self) -> f32 {
        let turned = self.turned();
        let threes = self.0.iter().chain(&turned.0).flat_map(|row| row.windows(3));
        mean(threes.map(|it| (it[0] + it[2] - 2.0 * it[1]).length())) / self.cell_side()
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let corners = self.outline();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).perp_dot(point - corners[at]) > 0.0)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.contains(other.middle()) || other.contains(self.middle())
    }

    /// The same corners, numbered as after a quarter turn.
    pub fn turned(&self) -> Self {
        let row = |column| self.0.iter().rev().map(|row| row[column]).collect();
        Self((0..=self.columns()).map(row).collect())
    }

    /// A square of cells, from its first.
    pub fn window(&self, top: usize, left: usize, side: usize) -> Self {
        Self(self.0[top..=top + side].iter().map(|row| row[left..=left + side].to_vec()).collect())
    }

    /// The step of one cell downwards at a corner.
    pub fn down(&self, row: usize, column: usize) -> Vec2 {
        let (above, below) = (row.saturating_sub(1), (row + 1).min(self.rows()));
        (self.0[below][column] - self.0[above][column]) / (below - above) as f32
    }
}
