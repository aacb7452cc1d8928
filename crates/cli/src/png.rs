//! `convert --to png`.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{Options, Tree},
};
use sparkdoku_draw::{REGULAR_FONT, SEMIBOLD_FONT};
use sparkdoku_formats::Record;
use sparkdoku_sheets::Printer;

use crate::{
    arguments::Conversion, batch, output_file, picture, puzzles, status::Status, workers::Workers,
};

const MOST_PICTURES: usize = 1000;
/// Pixels to a unit of the SVG, so that the picture stays sharp in print.
const SCALE: f32 = 2.0;

pub fn run(
    Conversion { input, output: path, .. }: &Conversion,
    workers: &Workers,
    output: &mut impl Write,
    status: &mut Status,
) -> io::Result<()> {
    if path.is_none() && io::stdout().is_terminal() {
        status.refuse("a PNG is not text; name a file with --output, or redirect it");
        return Ok(());
    }
    let mut records = Vec::new();
    let read =
        batch::each_record(input, Record::clone, workers, &mut io::sink(), status, |record, _| {
            records.push(record);
            match path {
                None if records.len() > 1 => Err(io::Error::other("several puzzles need --output")),
                _ if records.len() > MOST_PICTURES => Err(puzzles::too_many(MOST_PICTURES)),
                _ => Ok(()),
            }
        });
    if let Err(error) = read {
        status.refuse(format_args!("no picture was written: {error}"));
        return Ok(());
    }
    let (printer, mut options) = (Printer::default(), Options::default());
    for font in [REGULAR_FONT, SEMIBOLD_FONT] {
        options.fontdb_mut().load_font_data(font.into());
    }
    for (record, number) in records.iter().zip(1..) {
        let mut svg = picture::svg(&record.position(), record.rules());
        // The renderer would leave a blank. The printer has the same fonts.
        while let Some(missing) = printer.missing_glyph(&svg) {
            svg = svg.replace(missing, "?");
        }
        let png = paint(&svg, &options)?;
        let Some(path) = path else { return output.write_all(&png) };
        let path = if records.len() == 1 { path.clone() } else { numbered(path, number) };
        if let Err(fault) = output_file::check(&path, &input.files) {
            status.refuse(fault);
            break;
        }
        output_file::save(&path, &png, status);
    }
    Ok(())
}

fn paint(svg: &str, options: &Options) -> io::Result<Vec<u8>> {
    let tree = Tree::from_str(svg, options).map_err(io::Error::other)?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|it| (it * SCALE) as u32);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    pixels.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    // tiny-skia's own encoder compresses so lightly that a file is five times as large.
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(pixels.data())?;
    Ok(file)
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.png"));
    path.with_file_name(name)
}
