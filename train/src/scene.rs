//! A cell and its neighbours, as some newspaper or app might draw them. The cell is the unit square.

use glam::{Affine2, IVec2, Mat2, Vec2, ivec2, vec2};

use crate::{canvas::Canvas, dice::Dice, fonts::Font, sample::Sources, strokes};

const MIDDLE: Vec2 = Vec2::splat(0.5);

pub struct Scene<'a> {
    pub canvas: Canvas,
    sources: &'a Sources,
    dice: &'a mut Dice,
    /// The shade of each of the three by three cells.
    grounds: [f32; 9],
    /// The cage of each, with 0 for none.
    cages: [usize; 9],
    /// The height of the smallest thing that must stay readable.
    pub detail: f32,
}

fn index(cell: IVec2) -> Option<usize> {
    (cell.abs().max_element() <= 1).then(|| ((cell.y + 1) * 3 + cell.x + 1) as usize)
}

fn cells() -> impl Iterator<Item = IVec2> {
    (0..9).map(|at| ivec2(at % 3 - 1, at / 3 - 1))
}

impl<'a> Scene<'a> {
    /// Paper, with some cells shaded.
    pub fn new(frame: Affine2, sources: &'a Sources, dice: &'a mut Dice) -> Self {
        let (mut canvas, mut grounds) = (Canvas::new(frame, 1.0), [1.0; 9]);
        if dice.chance(0.35) {
            for (cell, ground) in cells().zip(&mut grounds) {
                if dice.chance(0.5) {
                    *ground = dice.within(0.55..1.0);
                    canvas.rectangles([[cell.as_vec2(), cell.as_vec2() + 1.0]], *ground);
                }
            }
        }
        Self { canvas, sources, dice, grounds, cages: [0; 9], detail: 0.45 }
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.dice.chance(probability)
    }

    fn ground(&self, cell: IVec2) -> f32 {
        index(cell).map_or(1.0, |at| self.grounds[at])
    }

    /// A shade that shows on the cell's ground.
    fn ink(&mut self, cell: IVec2) -> f32 {
        self.ground(cell) * self.dice.within(0.0..0.8).powi(2)
    }

    fn font(&mut self) -> &'a Font {
        self.dice.pick::<Font>(&self.sources.fonts)
    }

    /// What is printed on the back of the page, and marks of other variants.
    pub fn clutter(&mut self) {
        let ground = self.ground(IVec2::ZERO);
        if self.chance(0.15) {
            let (font, height) = (self.font(), self.dice.within(0.2..0.8));
            let digits = [0; 3].map(|_| self.dice.whole(0..10));
            let corner = vec2(1.0, 0.3) + self.dice.shift(0.5);
            let mirrored =
                Affine2::from_scale_angle_translation(vec2(-height, height), 0.0, corner);
            let shade = ground * self.dice.within(0.9..0.98);
            self.canvas.text(font, &digits[..self.dice.whole(1..4)], mirrored, shade);
        }
        if self.chance(0.08) {
            let (font, height) = (self.font(), self.dice.within(0.45..0.75));
            let (digit, shade) = (self.dice.whole(1..10), ground * self.dice.within(0.85..0.96));
            let corner = MIDDLE + vec2(0.35, -0.5) * height + self.dice.shift(0.25);
            let mirrored =
                Affine2::from_scale_angle_translation(vec2(-height, height), 0.0, corner);
            self.canvas.text(font, &[digit], mirrored, shade);
        }
        // Creases and stains.
        for _ in 0..if self.chance(0.12) { self.dice.whole(1..5) } else { 0 } {
            let ends = [0; 2].map(|_| MIDDLE + self.dice.shift(0.9));
            let shade = ground * self.dice.within(0.75..0.98);
            self.canvas.line(ends, self.dice.within(0.1..0.55).powi(2), shade);
        }
        if self.chance(0.05) {
            let shade = ground * self.dice.within(0.65..0.95);
            self.canvas.disc(MIDDLE, self.dice.within(0.33..0.5), shade);
            if self.chance(0.3) {
                self.canvas.disc(MIDDLE, 0.32, ground);
            }
        }
        if self.chance(0.04) {
            let way = *self.dice.pick(&[Vec2::X, Vec2::Y, Vec2::ONE, vec2(1.0, -1.0)]);
            let (width, shade) =
                (self.dice.within(0.02..0.3), ground * self.dice.within(0.65..0.9));
            self.canvas.line([MIDDLE - way, MIDDLE + way], width, shade);
        }
        if self.chance(0.1) {
            let (centre, shade) = (MIDDLE + self.dice.shift(0.6), self.dice.within(0.2..0.8));
            self.canvas.disc(centre, self.dice.within(0.01..0.04), shade);
        }
    }

    pub fn grid_lines(&mut self) {
        let thin = (self.dice.within(0.008..0.045), self.dice.within(0.0..0.9));
        let thick = (self.dice.within(0.03..0.11), self.dice.within(0.0..thin.1 * 0.7 + 0.01));
        for (across, along) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            for place in [0.0, 1.0] {
                let (width, shade) = if self.chance(0.35) { thick } else { thin };
                let centre = across * (place + self.dice.jitter(0.02)) + along * 0.5;
                let half = across * width / 2.0 + along * 1.5;
                if self.chance(0.97) {
                    self.canvas.rectangles([[centre - half, centre + half]], shade);
                }
            }
        }
    }

    fn cage(&self, cell: IVec2) -> usize {
        index(cell).map_or(0, |at| self.cages[at])
    }

    /// Whether a cage's outline runs between the cell and this neighbour.
    pub fn has_wall(&self, neighbour: IVec2) -> bool {
        self.cage(IVec2::ZERO) != self.cage(neighbour)
    }

    /// Outlines random cages. If `starts_here`, the cell is the first of one.
    pub fn cages(&mut self, starts_here: bool) {
        let has_gaps = self.chance(0.15);
        for (at, cell) in cells().enumerate() {
            let way = *self.dice.pick(&[IVec2::X, IVec2::Y]);
            let joined = self.cage(cell - way);
            self.cages[at] = match () {
                () if starts_here && cell == IVec2::ZERO => at + 1,
                () if has_gaps && self.chance(0.4) => 0,
                () if joined > 0 && self.chance(0.8) => joined,
                () => at + 1,
            };
        }
        let (inset, width) = (self.dice.within(0.045..0.14), self.dice.within(0.012..0.035));
        let dash = self.dice.within(0.02..0.14);
        let gap = if self.chance(0.15) { 0.0 } else { self.dice.within(0.025..0.09) };
        let mut dashes = Vec::new();
        for cell in cells().filter(|&cell| cell.length_squared() <= 1 && self.cage(cell) > 0) {
            let is_inside =
                |step: IVec2| self.cages[index(cell + step).unwrap_or(4)] == self.cage(cell);
            for out in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                if is_inside(out) || index(cell + out).is_none() {
                    continue;
                }
                let reach = |way: IVec2| match (is_inside(way), is_inside(way + out)) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                let (along, end) = (out.perp().as_vec2(), reach(out.perp()));
                let middle = cell.as_vec2() + 0.5 + out.as_vec2() * (0.5 - inset);
                let (half, mut from) = (out.as_vec2() * width / 2.0, -reach(-out.perp()));
                while from < end {
                    let to = if gap > 0.0 { end.min(from + dash) } else { end };
                    dashes.push([middle + along * from - half, middle + along * to + half]);
                    from = to + gap;
                }
            }
        }
        self.canvas.rectangles(dashes, self.dice.within(0.0..0.75).powi(2));
        self.detail = self.detail.min(inset * 2.5);
    }

    pub fn sum(&mut self, cell: IVec2, sum: usize) {
        let digits = if sum < 10 { vec![sum] } else { vec![sum / 10, sum % 10] };
        let (font, height) = (self.font(), self.dice.within(0.12..0.27));
        let scale = vec2(self.dice.within(0.85..1.1), 1.0) * height;
        let corner =
            cell.as_vec2() + vec2(self.dice.within(0.0..0.14), self.dice.within(0.02..0.16));
        if self.chance(0.85) {
            let width = digits.iter().map(|&digit| font[digit].advance).sum();
            let far = corner + scale * vec2(width, 1.0) + self.dice.within(0.0..0.06);
            self.canvas
                .rectangles([[(corner - 0.05).max(cell.as_vec2() + 0.03), far]], self.ground(cell));
        }
        let shade = self.ink(cell);
        self.canvas.text(
            font,
            &digits,
            Affine2::from_scale_angle_translation(scale, 0.0, corner),
            shade,
        );
        self.detail = self.detail.min(height);
    }

    fn print(&mut self, font: &Font, digits: &[usize], centre: Vec2, height: f32, shade: f32) {
        let width: f32 = digits.iter().map(|&digit| font[digit].advance).sum();
        let scale = vec2(self.dice.within(0.85..1.12), 1.0) * height;
        let corner = centre - scale * vec2(width, 1.0) / 2.0;
        self.canvas.text(
            font,
            digits,
            Affine2::from_scale_angle_translation(scale, 0.0, corner),
            shade,
        );
    }

    fn write(&mut self, digit: usize, centre: Vec2, height: f32, shade: f32) {
        let slant = Mat2::from_cols(
            vec2(self.dice.within(0.75..1.2), 0.0),
            vec2(self.dice.jitter(0.3), 1.0),
        );
        let turn = Mat2::from_angle(self.dice.jitter(0.25));
        let place = Affine2::from_mat2_translation(turn * slant * height, centre);
        if self.chance(0.76) {
            let image = self.dice.pick(&self.sources.mnist[digit]);
            self.canvas.mnist(image, place, self.dice.within(-0.7..1.5).exp(), shade);
        } else if let Some(path) = strokes::digit(digit, self.dice) {
            let slanted = place * Affine2::from_mat2(Mat2::from_cols(Vec2::X, vec2(-0.1, 1.0)));
            self.canvas.stroke(&path, slanted, self.dice.within(0.04..0.13), shade);
        }
    }

    pub fn printed_digit(&mut self, cell: IVec2, digit: usize) {
        let (font, height, mut shade) = (self.font(), self.dice.within(0.29..0.76), self.ink(cell));
        // Apps show the selected digit light on dark.
        if self.chance(0.03) {
            self.canvas.disc(cell.as_vec2() + 0.5, self.dice.within(0.44..0.6), shade);
            shade = 1.0;
        }
        let centre = cell.as_vec2() + 0.5 + self.dice.shift(0.05) * vec2(1.0, 2.0);
        self.print(font, &[digit], centre, height, shade);
        self.detail = self.detail.min(height);
    }

    pub fn written_digit(&mut self, cell: IVec2, digit: usize) {
        let (height, shade) = (self.dice.within(0.36..0.85), self.ink(cell));
        let centre = cell.as_vec2() + 0.5 + self.dice.shift(0.2);
        self.write(digit, centre, height, shade);
        self.detail = self.detail.min(height * 0.75);
    }

    /// Pencil notes along the cell's top or bottom, or in its corners.
    pub fn written_notes(&mut self, cell: IVec2) {
        let shade = self.ground(cell) * self.dice.within(0.1..0.75);
        let places = [(2, 2), (5, 2), (8, 2), (2, 8), (8, 8), (5, 8), (2, 5), (8, 5)];
        let first = if self.chance(0.6) { 0 } else { self.dice.whole(0..6) };
        for &(x, y) in places.iter().skip(first).take(self.dice.whole(1..5)) {
            let centre = cell.as_vec2() + ivec2(x, y).as_vec2() / 10.0 + self.dice.shift(0.07);
            let (digit, height) = (self.dice.whole(1..10), self.dice.within(0.15..0.31));
            self.write(digit, centre, height, shade);
        }
    }

    /// Two to four notes side by side, which are often nearly as tall as a digit.
    pub fn written_row_of_notes(&mut self, cell: IVec2) {
        let (count, shade) = (self.dice.whole(2..5), self.ink(cell));
        let height = self.dice.within(0.24..0.52 - 0.04 * count as f32);
        let pitch = (height * self.dice.within(0.6..0.9)).min(0.9 / count as f32);
        let middle =
            cell.as_vec2() + vec2(0.5 + self.dice.jitter(0.15), self.dice.within(0.25..0.55));
        for at in 0..count {
            let centre = middle + Vec2::X * pitch * (at as f32 - (count - 1) as f32 / 2.0);
            let (digit, shift) = (self.dice.whole(1..10), self.dice.shift(0.04));
            self.write(digit, centre + shift, height, shade);
        }
    }

    /// An app's notes, in a block or in a row, in the square from `corner` to the cell's bottom right.
    pub fn printed_notes(&mut self, cell: IVec2, corner: f32) {
        let (font, shade, room) = (self.font(), self.ink(cell), 1.0 - corner);
        let (height, share) = (self.dice.within(0.13..0.25) * room, self.dice.within(0.1..0.8));
        let mut digits = Vec::from_iter((1..10).filter(|_| self.dice.chance(share.into())));
        let middle = cell.as_vec2() + corner + room / 2.0;
        if self.chance(0.3) {
            digits.truncate(self.dice.whole(1..6));
            return self.print(font, &digits, middle, height, shade);
        }
        let (pitch, is_in_order) = (self.dice.within(0.25..0.33) * room, self.chance(0.75));
        for (count, digit) in digits.into_iter().enumerate() {
            let slot = if is_in_order { digit - 1 } else { [0, 2, 6, 8, 1, 7, 3, 5, 4][count] };
            let centre = middle + (vec2((slot % 3) as f32, (slot / 3) as f32) - 1.0) * pitch;
            self.print(font, &[digit], centre, height, shade);
        }
    }

    /// A small stray mark of the pen, or the end of a neighbour's digit.
    pub fn scribble(&mut self) {
        let centre =
            MIDDLE + Vec2::from_angle(self.dice.within(0.0..6.3)) * self.dice.within(0.3..0.65);
        let place = Affine2::from_scale_angle_translation(Vec2::splat(0.25), 0.0, centre);
        if let Some(path) = strokes::scribble(self.dice) {
            self.canvas.stroke(
                &path,
                place,
                self.dice.within(0.06..0.2),
                self.dice.within(0.1..0.8),
            );
        }
    }

    /// Anything that a cell may hold, where it does not matter what.
    pub fn any_contents(&mut self, cell: IVec2, notes_corner: f32) {
        let digit = self.dice.whole(1..10);
        match self.dice.whole(0..10) {
            0 | 1 => self.printed_digit(cell, digit),
            2 => self.written_digit(cell, digit),
            3 | 4 => self.printed_notes(cell, notes_corner),
            _ => {}
        }
    }
}
