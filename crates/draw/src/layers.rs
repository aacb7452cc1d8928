//! The back of a published puzzle's picture: fog, the setter's layers, and fills that let them show.

use std::ops::RangeFrom;

use sparkdoku_engine::{Drawing, Layer};

use crate::{
    DrawnShape, board::Picture, drawings::Brush, lettering::spelled_out, places::Places, rings,
    sight::Sight,
};

impl Picture<'_> {
    /// What [`Picture::back`] draws for any other puzzle, with the drawings among it.
    pub fn back_with_drawings(&mut self, drawings: &[Drawing]) {
        let (geometry, palette) = (self.geometry, self.palette);
        let places = Places::new(geometry);
        let sight = Sight::new(geometry, &places, self.fogged);
        let mut brush = Brush::new(&places, &sight);
        let mut layer = |picture: &mut Self, layer| {
            for drawing in drawings.iter().filter(|drawing| drawing.layer() == layer) {
                brush.draw(picture, drawing);
            }
        };

        self.shapes.extend(sight.fog.iter().map(|&area| DrawnShape::rect(area, palette.fog())));
        self.within(&sight, |picture| layer(picture, Layer::Underlay));
        let start = self.shapes.len();
        self.fills();
        let highlights = self.wash(start..);
        self.within(&sight, |picture| {
            picture.figures_behind();
            layer(picture, Layer::Lines);
        });
        self.grid(&sight.fog);
        self.within(&sight, |picture| {
            picture.figures_in_front();
            layer(picture, Layer::Overlay);
            picture.emphasis();
        });
        let whole = Sight::new(geometry, &places, Default::default());
        let mut brush = Brush::new(&places, &whole);
        self.within(&whole, |picture| {
            for drawing in drawings.iter().filter(|drawing| drawing.layer() == Layer::AboveFog) {
                brush.draw(picture, drawing);
            }
        });
        self.shapes.extend(highlights);
        self.edges();
    }

    fn within(&mut self, sight: &Sight, draw: impl FnOnce(&mut Self)) {
        let start = self.shapes.len();
        draw(self);
        let drawn = self.shapes.split_off(start);
        self.shapes.extend(
            drawn
                .into_iter()
                .flat_map(|shape| spelled_out(shape, sight))
                .filter_map(|shape| sight.cut(shape)),
        );
    }

    /// Makes these fills translucent. The player's colours stay, and the rest are returned, to go on top.
    fn wash(&mut self, fills: RangeFrom<usize>) -> Vec<DrawnShape> {
        let (palette, mut on_top) = (self.palette, Vec::new());
        let highlights = [
            palette.hint_cell,
            palette.wrong_cell,
            palette.selected,
            palette.same_digit,
            palette.same_house,
        ];
        let mut colours = Vec::new();
        for shape in self.shapes.split_off(fills.start) {
            let (points, fill, is_whole_cell) = match shape {
                DrawnShape::Rect { area, fill, .. } => (rings::rounded(area, 0.0), fill, true),
                DrawnShape::Polygon { points, fill, opacity: 1.0 } => (points, fill, false),
                other => {
                    on_top.push(other);
                    continue;
                }
            };
            let (wash, opacity) = palette.wash(fill);
            if highlights.contains(&fill) {
                on_top.push(DrawnShape::Polygon { points, fill: wash, opacity });
            } else if is_whole_cell {
                colours.push(DrawnShape::Polygon { points, fill: wash, opacity });
            } else {
                // It lies on the cell's first colour, and must not mix with it.
                colours.push(DrawnShape::Polygon { points, fill, opacity: 0.85 });
            }
        }
        self.shapes.extend(colours);
        on_top
    }

    /// A cell's tint may be lost on a setter's colour, and so may the ring of the selection.
    fn edges(&mut self) {
        let (geometry, palette) = (self.geometry, self.palette);
        let width = geometry.thick as f32;
        for cell in self.view.size.shape().cells() {
            let (area, fill) = (geometry.cell_rect(cell), self.fill_of(cell));
            let outline = |width, colour| DrawnShape::Outline { area, radius: 0.0, width, colour };
            // A red digit could not be read on a red cell.
            if self.view[cell].wrong || self.view[cell].clashing {
                let disc = rings::rounded(area.shrink(self.length(0.16)), area.width());
                self.filled(vec![disc], (fill, 0.8), false);
            }
            if fill == palette.wrong_cell || fill == palette.hint_cell {
                let edge =
                    if fill == palette.wrong_cell { palette.wrong } else { palette.wash(fill).0 };
                self.shapes.extend([outline(2.0 * width, fill), outline(width / 2.0, edge)]);
            }
        }
        self.outline_selection(width + 2.0 * geometry.thin as f32, palette.selected);
    }
}
