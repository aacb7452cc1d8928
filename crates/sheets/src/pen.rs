//! Drawing words, boards and codes on one page.

use pdf_writer::{
    Content, Name, Str,
    types::{LineJoinStyle, TextRenderingMode},
};
use sparkdoku_draw::{
    BASELINE, BoardShape, BoardView, DrawnShape, Geometry, HALO, Palette, Rgb, Weight,
    line_numbers, numbers_come_after, share_before, wrap,
};

use crate::{
    Printer, Qr, Sheets,
    fonts::Face,
    layout::{PageArea, Square},
    paths::{self, Origin, UNITS_PER_POINT},
    resources::{Resources, font_name, opacity_name},
};

/// From one baseline to the next, as a share of the font's size.
const LINE_SPACING: f32 = 1.35;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub points: f32,
    pub face: Face,
}

impl Style {
    fn on_board(size: f32, is_bold: bool) -> Self {
        Self { points: size / UNITS_PER_POINT, face: Face { is_bold, is_on_board: true } }
    }

    pub fn line_height(self) -> f32 {
        self.points * LINE_SPACING
    }

    #[must_use]
    pub fn smaller(self) -> Self {
        Self { points: self.points * 0.92, ..self }
    }
}

/// Which part of a line of text stands at its given place: how much of its width is to the left.
#[derive(Clone, Copy)]
pub(crate) struct Align(f32);

impl Align {
    pub const LEFT: Self = Self(0.0);
    pub const CENTRE: Self = Self(0.5);
    pub const RIGHT: Self = Self(1.0);
}

pub(crate) struct Pen<'a> {
    pub printer: &'a Printer,
    pub sheets: &'a Sheets,
    pub content: Content,
    pub resources: Resources,
    /// The rules that this page has no room for, each with its puzzle's number.
    pub long_rules: Vec<(usize, String)>,
}

impl<'a> Pen<'a> {
    pub fn new(printer: &'a Printer, sheets: &'a Sheets) -> Self {
        Self {
            printer,
            sheets,
            content: Content::new(),
            resources: Resources::default(),
            long_rules: Vec::new(),
        }
    }

    /// `points` is the size outside large print.
    pub fn regular(&self, points: f32) -> Style {
        let face = Face { is_bold: false, is_on_board: false };
        Style { points: points * self.sheets.type_scale(), face }
    }

    pub fn bold(&self, points: f32) -> Style {
        Style { face: Face { is_bold: true, is_on_board: false }, ..self.regular(points) }
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.printer.fonts.width(text, style.face) * style.points
    }

    pub fn lines(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        wrap(text, |line| self.width(line, style) <= width)
    }

    /// The style, made smaller if the text would not fit the area.
    pub fn fitted(&self, text: &str, mut style: Style, area: PageArea) -> Style {
        let height = |it: Style| self.lines(text, it, area.width).len() as f32 * it.line_height();
        while height(style) > area.height && style.points > 1.0 {
            style = style.smaller();
        }
        style
    }

    /// Writes at the top of the area, and returns what is left of it.
    pub fn paragraph(
        &mut self,
        mut area: PageArea,
        text: &str,
        style: Style,
        align: Align,
    ) -> PageArea {
        for line in self.lines(text, style, area.width) {
            self.line(area, &line, style, align);
            area = area.below(style.line_height());
        }
        area
    }

    /// One line at the top of the area, in smaller type if it is too wide.
    pub fn line(&mut self, area: PageArea, text: &str, style: Style, Align(share): Align) {
        let width = self.width(text, style);
        let shrunk = Style { points: style.points * (area.width / width).min(1.0), ..style };
        let left = area.left + (area.width - width).max(0.0) * share;
        self.text((left, area.top - style.points * 0.9), shrunk, text);
    }

    /// A thin horizontal line.
    pub fn rule(&mut self, [left, right]: [f32; 2], height: f32) {
        self.content.save_state().set_line_width(0.5).set_stroke_gray(0.45);
        self.content.move_to(left, height).line_to(right, height).stroke().restore_state();
    }

    /// With `labels`, the rows' and the columns' numbers take some of the place.
    pub fn board(&mut self, mut place: Square, view: &BoardView, palette: &Palette, labels: bool) {
        let cell = place.side / view.size.side() as f32;
        let label_points = (cell * 0.3).clamp(6.0, 10.0) * self.sheets.type_scale();
        if labels {
            let room = label_points * 1.5;
            let [left, top] = numbers_come_after(BoardShape::from(view.rules).outside)
                .map(|is_after| if is_after { 0.0 } else { room });
            place =
                Square { left: place.left + left, top: place.top - top, side: place.side - room };
        }
        // The eye has to follow a jigsaw's borders, where it can guess those of boxes.
        let weight = if view.rules.shape().is_jigsaw() { 1.8 } else { 1.0 };
        let lines = [(cell / 60.0).clamp(0.3, 0.6), weight * (place.side / 200.0).clamp(1.1, 2.0)];
        let units = |points: f32| (points * UNITS_PER_POINT) as i32;
        let lines = lines.map(|width| units(width * self.sheets.type_scale()));
        let geometry =
            Geometry::fitting(view.rules, [0, 0], units(place.side), lines, UNITS_PER_POINT);
        let mut shapes = view.shapes(&geometry, palette);
        // The paper is white already.
        let paper = DrawnShape::Rect { area: geometry.outline(), radius: 0.0, fill: palette.cell };
        shapes.retain(|shape| *shape != paper);
        if labels {
            let frame = geometry.bounds().expand(label_points * 0.2 * UNITS_PER_POINT);
            shapes.extend(line_numbers(&geometry, frame, label_points, palette));
        }
        self.content.save_state();
        let origin = Origin { left: place.left, top: place.top };
        shapes.iter().for_each(|shape| self.shape(origin, shape));
        self.content.restore_state();
    }

    fn shape(&mut self, origin: Origin, shape: &DrawnShape) {
        match *shape {
            DrawnShape::Text { ref text, centre, size, weight, colour }
            | DrawnShape::Halo { ref text, centre, size, weight, colour, .. } => {
                let style = Style::on_board(size, weight == Weight::SemiBold);
                let (x, baseline) = origin.point(centre + [0.0, BASELINE * size].into());
                let start = (x - self.width(text, style) / 2.0, baseline);
                if let DrawnShape::Halo { reach, .. } = *shape {
                    return self.halo(start, style, text, colour, reach);
                }
                paths::set_fill(&mut self.content, colour);
                self.text(start, style, text);
            }
            DrawnShape::Label { ref text, at, size, angle, anchor, colour, halo } => {
                let style = Style::on_board(size, false);
                let ((x, y), (sin, cos)) = (origin.point(at), angle.sin_cos());
                let start =
                    (-self.width(text, style) * share_before(anchor), -BASELINE * style.points);
                self.content.save_state().transform([cos, -sin, sin, cos, x, y]);
                if let Some(halo) = halo {
                    self.halo(start, style, text, halo, HALO * size);
                }
                paths::set_fill(&mut self.content, colour);
                self.text(start, style, text);
                self.content.restore_state();
            }
            DrawnShape::Area { opacity, .. }
            | DrawnShape::Polygon { opacity, .. }
            | DrawnShape::Path { opacity, .. }
                if opacity < 1.0 =>
            {
                let percent = (opacity * 100.0).round() as u8;
                self.resources.opacities.insert(percent);
                self.content.save_state().set_parameters(Name(opacity_name(percent).as_bytes()));
                paths::draw(&mut self.content, origin, shape);
                self.content.restore_state();
            }
            _ => paths::draw(&mut self.content, origin, shape),
        }
    }

    pub fn qr(&mut self, place: Square, code: &Qr) {
        let module = place.side / code.side() as f32;
        self.content.save_state().transform([module, 0.0, 0.0, -module, place.left, place.top]);
        for (row, columns) in code.bars() {
            self.content.rect(columns.start as f32, row as f32, columns.len() as f32, 1.0);
        }
        self.content.fill_nonzero().restore_state();
    }

    fn halo(&mut self, start: (f32, f32), style: Style, text: &str, colour: Rgb, reach: f32) {
        self.content.save_state();
        paths::set_stroke(&mut self.content, colour, 2.0 * reach, None);
        self.content.set_line_join(LineJoinStyle::RoundJoin);
        self.content.set_text_rendering_mode(TextRenderingMode::Stroke);
        self.text(start, style, text);
        self.content.restore_state();
    }

    fn text(&mut self, (left, baseline): (f32, f32), style: Style, text: &str) {
        let glyphs = Vec::from_iter(self.printer.fonts.glyphs(text, style.face));
        self.content.begin_text().next_line(left, baseline);
        for run in glyphs.chunk_by(|a, b| a.font == b.font) {
            let used = self.resources.glyphs.entry(run[0].font).or_default();
            used.extend(run.iter().map(|glyph| (glyph.id, glyph.character)));
            let bytes = Vec::from_iter(run.iter().flat_map(|glyph| glyph.id.to_be_bytes()));
            let name = font_name(run[0].font);
            self.content.set_font(Name(name.as_bytes()), style.points).show(Str(&bytes));
        }
        self.content.end_text();
    }
}
