//! The puzzles that come with the page, so that a first visit has a board before it has the engine.

use anyhow::{Context, Result};
use sparkdoku_engine::{Level, Recipe, Size};

use super::Files;

/// Each adds about 20 bytes to the page's download.
const COUNT: u64 = 100;
const PLACE: &str = r#"["ready puzzles"]"#;

pub fn fill_in(files: &mut Files) -> Result<()> {
    let line =
        |seed| Ok(Recipe::new(Size::Nine, Level::Easy, seed).generate()?.clues().to_string());
    let lines: Vec<String> = (0..COUNT).map(line).collect::<Result<_>>()?;
    let page = files.get_mut("index.html").context("the page is missing")?;
    *page = str::from_utf8(page)?.replace(PLACE, &serde_json::to_string(&lines)?).into();
    Ok(())
}
