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
    /// Easiest first, and never empty.
    pub levels: Vec<Level>,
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
        let [first, last] = parse_levels(level)?;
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
            levels @ [.., hardest] if !levels.contains(&last) => {
                Err(format!("the hardest level of this kind on a {size}×{size} board is {hardest}"))
            }
            levels @ [easiest, ..] if !levels.contains(&first) => {
                Err(format!("the easiest level of this kind on a {size}×{size} board is {easiest}"))
            }
            levels => {
                let levels = levels.iter().copied().filter(|it| (first..=last).contains(it));
                Ok(Self { size, levels: levels.collect(), variants, count })
            }
        }
    }
}

/// `hard` or `easy-hard`.
fn parse_levels(text: &str) -> Result<[Level; 2], String> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let parse = |name: &str| {
        name.trim().parse::<Level>().map_err(|error| format!("'{name}' is not a level: {error}"))
    };
    match [parse(first)?, parse(last)?] {
        [first, last] if first > last => Err(format!("its levels must rise, as in {last}-{first}")),
        levels => Ok(levels),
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
    /// One part for each level, with even shares of the count. With few puzzles, both ends still get one.
    pub fn by_level(&self) -> Vec<Self> {
        let (levels, count) = (self.levels.len(), self.count);
        let level_of = |nth: usize| match count < levels {
            true => nth * (levels - 1) / (count - 1).max(1),
            false => nth * levels / count,
        };
        let share = |at: usize| (0..count).filter(|&nth| level_of(nth) == at).count();
        let parts = self.levels.iter().enumerate();
        let parts = parts.map(|(at, &level)| Self {
            levels: vec![level],
            count: share(at),
            ..self.clone()
        });
        parts.filter(|part| part.count > 0).collect()
    }

    /// One puzzle of the same kind, at the easiest level that it has.
    pub fn example(&self) -> Self {
        let of_each = self.variants.iter().filter_map(|it| it.levels(self.size).first().copied());
        Self { levels: vec![of_each.max().unwrap_or(Level::Easy)], count: 1, ..self.clone() }
    }

    /// For the first level.
    pub fn recipe(&self, seed: u64) -> Recipe {
        self.variants
            .iter()
            .copied()
            .fold(Recipe::new(self.size, self.levels[0], seed), Recipe::with_variant)
    }
}

#[cfg(test)]
#[test]
fn a_range_of_levels_shares_its_puzzles_evenly() {
    let shares = |text: &str| {
        let parts = text.parse::<NewPuzzles>().unwrap().by_level();
        Vec::from_iter(parts.iter().map(|it| format!("{} {}", it.count, it.levels[0]))).join(", ")
    };
    assert_eq!(shares("killer:easy-hard:12"), "4 easy, 4 medium, 4 hard");
    assert_eq!(shares("Medium - Expert:8"), "3 medium, 3 hard, 2 expert");
    assert_eq!(shares("easy-extreme:2"), "1 easy, 1 extreme");
    assert_eq!(shares("hard:5"), "5 hard");
}
