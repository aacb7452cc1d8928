//! Worked solutions as one web page that needs no other file.

use std::io::{self, Write};

use sparkdoku_draw::{Geometry, Palette, SvgSeries, line_numbers, numbers_come_after};

use super::{Panel, Walkthrough};
use crate::Printer;

/// In pixels. The page scales a picture down to fit.
const CELL_SIDE: i32 = 48;
const LABEL_SIZE: f32 = 13.0;

const STYLE: &str = "\
body { font: 17px/1.5 Inter, system-ui, sans-serif; color: #1b2130; background: #fff; max-width: 64em; margin: auto; padding: 1em }
section { display: flex; flex-wrap: wrap; gap: 0 2em; padding: 1.5em 0; border-top: 1px solid #d5d9e2; break-inside: avoid; content-visibility: auto; contain-intrinsic-height: auto 470px }
section > div { flex: 1 1 16em }
svg { max-width: 100%; height: auto; align-self: start }
h2 { font-size: 1.15em }";

impl Printer {
    /// Writes worked solutions as an HTML page, one step at a time, with the pictures in it as SVG.
    pub fn worked_html(
        &self,
        walkthroughs: &[Walkthrough],
        page: &mut dyn Write,
    ) -> io::Result<()> {
        let (tag, title) = (self.language.tag(), escape(&self.language.text("worked-title", [])));
        write!(
            page,
            "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE}\n</style>\n<h1>{title}</h1>\n"
        )?;
        let mut pictures = SvgSeries::default();
        for (walkthrough, number) in walkthroughs.iter().zip(1..) {
            for panel in self.panels(walkthrough, number) {
                page.write_all(section(&panel, &mut pictures).as_bytes())?;
            }
            pictures.forget();
        }
        page.write_all(b"</html>\n")
    }
}

fn section(Panel { heading, text, view }: &Panel, pictures: &mut SvgSeries) -> String {
    let geometry =
        Geometry::for_screen(view.rules, [0, 0], CELL_SIDE * view.size.side() as i32, 1.0);
    let (mut area, palette) = (geometry.bounds().expand(3.0), Palette::LIGHT);
    let mut shapes = view.shapes(&geometry, &palette);
    shapes.extend(line_numbers(&geometry, area, LABEL_SIZE, &palette));
    let room = 1.5 * LABEL_SIZE;
    area.min -= [room; 2].into();
    let shift = numbers_come_after(geometry.outside).map(|it| if it { room } else { 0.0 });
    area = area.translate(shift.into());
    // The words say all that the picture does, and its loose numerals would only confuse a screen reader.
    let picture =
        pictures.picture(&shapes, &geometry, area).replacen("<svg", "<svg aria-hidden=\"true\"", 1);
    let paragraphs: String = text.lines().map(|line| format!("<p>{}</p>", escape(line))).collect();
    format!("<section>{picture}<div><h2>{}</h2>{paragraphs}</div></section>\n", escape(heading))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
