//! Finding the grid. It grows from any one cell, a row or a column at a time, so it follows bent paper and
//! does not mind what touches the grid.

mod grow;
mod lines;
mod mesh;
mod seeds;

use sparkdoku_engine::Size;

pub use self::mesh::Mesh;
use self::{grow::Lattice, lines::Lines};
use super::picture::Picture;
use crate::ScanError;

pub struct Found {
    pub mesh: Mesh,
    pub size: Size,
    pub has_light_lines: bool,
    pub other_grids: usize,
}

/// The seeds are looked for at the first of these sizes of the picture, and at the next if that gives no grid.
const SEED_SIDES: [f32; 3] = [560.0, 1120.0, 280.0];

/// The grids in the picture, the most prominent first. One of another size is an error.
pub fn locate(picture: &Picture) -> Vec<Result<Found, ScanError>> {
    let (mut lattices, mut tried) = (Vec::<Lattice>::new(), Vec::new());
    for side in SEED_SIDES {
        let level = picture.level(picture.size().max_element(), side);
        if tried.contains(&level.scale) {
            continue;
        }
        tried.push(level.scale);
        for are_light in [false, true] {
            let lines = Lines { picture, are_light };
            for seed in seeds::seeds(level, are_light) {
                if !lattices.iter().any(|it| it.accounts_for(&seed, are_light)) {
                    lattices.extend(grow::grow(lines, seed));
                }
            }
        }
        if lattices.iter().any(|it| it.size().is_some()) {
            break;
        }
    }
    ranked(picture, lattices)
}

/// A picture is taken for a grid that is large and near the middle.
fn ranked(picture: &Picture, mut lattices: Vec<Lattice>) -> Vec<Result<Found, ScanError>> {
    lattices.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    let mut distinct = Vec::<Lattice>::new();
    for lattice in lattices {
        if !distinct.iter().any(|it| it.mesh.overlaps(&lattice.mesh)) {
            distinct.push(lattice);
        }
    }
    distinct.retain(|it| !it.is_by_chance());
    let whole_grids = distinct.iter().filter(|it| it.size().is_some()).count();
    // A crossword beside the puzzle is passed over. A Sudoku that is cut off is not, since the small whole
    // grid beside it would be another puzzle.
    distinct.retain(|it| whole_grids == 0 || it.size().is_some() || it.may_be_cut_off());
    let prominence = |it: &Lattice| {
        let off_centre = (it.mesh.middle() / picture.size() - 0.5).length();
        it.mesh.area() * (1.0 - off_centre) * if it.size().is_some() { 1.0 } else { 0.5 }
    };
    distinct.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    let found = |lattice: Lattice| {
        let (rows, columns) = (lattice.mesh.rows(), lattice.mesh.columns());
        let size = lattice.size().ok_or(ScanError::OtherSize { rows, columns })?;
        let Lattice { mesh, has_light_lines, .. } = lattice;
        Ok(Found { mesh, size, has_light_lines, other_grids: whole_grids - 1 })
    };
    distinct.into_iter().map(found).collect()
}
