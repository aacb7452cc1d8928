//! What a `--section` of a book asks for.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use sparkdoku_engine::{GenerateError, Level, Recipe, Size, Variant};

pub const MOST_PUZZLES: usize = 2000;

#[derive(Clone)]
pub struct SectionOrder {
    /// As it was typed, for messages.
    pub name: String,
    /// Empty if none was given.
    pub heading: String,
    pub content: SectionContent,
}

#[derive(Clone)]
pub enum SectionContent {
    File(PathBuf),
    New(NewPuzzles),
}

#[derive(Clone)]
pub struct NewPuzzles {
    pub size: Size,
    pub level: Level,
    pub variants: Vec<Variant>,
    pub count: usize,
}

impl FromStr for SectionOrder {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_file = |text: &str| text == "-" || Path::new(text).exists();
        let (heading, rest) =
            text.rsplit_once('=').filter(|_| !is_file(text)).unwrap_or(("", text));
        let content = match rest.trim() {
            rest if is_file(rest) => SectionContent::File(rest.into()),
            rest if rest.contains(':') => SectionContent::New(rest.parse()?),
            _ => return Err("there is no such file, and it is not of the form 6x6:easy:8".into()),
        };
        Ok(Self { name: text.into(), heading: heading.into(), content })
    }
}

impl FromStr for NewPuzzles {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = Vec::from_iter(text.split(':').map(str::trim));
        let [kind @ .., level, count] = &parts[..] else { return Err("it has no count".into()) };
        let count = count.parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count));
        let count = count.ok_or(format!(
            "it must end in a count from 1 to {MOST_PUZZLES}, as 6x6:easy:8 does"
        ))?;
        let level = level.parse().map_err(|error| format!("'{level}' is not a level: {error}"))?;
        let (mut size, mut variants) = (None, Vec::<Variant>::new());
        for name in kind.iter().flat_map(|part| part.split([',', '+'])).map(str::trim) {
            if name.starts_with(|first: char| first.is_ascii_digit()) {
                if size.replace(parse_size(name)?).is_some() {
                    return Err("it has two sizes".into());
                }
            } else if !name.eq_ignore_ascii_case("classic") {
                variants.push(
                    name.parse().map_err(|error| format!("'{name}' is not a kind: {error}"))?,
                );
            }
        }
        if variants.contains(&Variant::Fog) {
            return Err("fog cannot lift on paper, so a book cannot have it".into());
        }
        let size = size.unwrap_or(Size::Nine);
        let of_each = variants.iter().map(|variant| variant.levels(size));
        match of_each.min_by_key(|levels| levels.len()).unwrap_or(Level::offered(size)) {
            _ if !Size::GENERATED.contains(&size) => Err(GenerateError::SizeNotOffered.to_string()),
            [] => Err(format!("this kind is not made on a {size}×{size} board")),
            levels @ [.., hardest] if !levels.contains(&level) => {
                Err(format!("the hardest level of this kind on a {size}×{size} board is {hardest}"))
            }
            _ => Ok(Self { size, level, variants, count }),
        }
    }
}

/// `6`, `6x6` or `6×6`.
fn parse_size(text: &str) -> Result<Size, String> {
    let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = across.trim().parse().ok().filter(|_| across.trim() == down.trim());
    size.ok_or(format!(
        "'{text}' is not a size: expected one of 4x4, 6x6, 8x8, 9x9, 10x10, 12x12, 16x16"
    ))
}

impl NewPuzzles {
    pub fn recipe(&self, seed: u64) -> Recipe {
        self.variants
            .iter()
            .copied()
            .fold(Recipe::new(self.size, self.level, seed), Recipe::with_variant)
    }
}
