//! The commands and their flags.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    path::PathBuf,
    str::FromStr,
};

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use clap_complete::Shell;
use sparkdoku_engine::{BaseUrl, Level, Size, Symbols, Symmetry, Technique, Variant};
use sparkdoku_formats::{Format, VariantFormat};
use sparkdoku_sheets::{Length, Paper, PerPage};

use crate::{
    book_text::BookText, examples, generate::FilterFlags, language::LanguageFlag, pages,
    picture::PictureFlags, section::SectionOrder, timeout::Timeout,
};

/// Solves, counts and generates Sudoku puzzles from 4×4 to 16×16.
#[derive(Parser)]
#[command(
    version,
    after_help = examples::OVERVIEW
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    pub threads: Option<NonZeroUsize>,

    /// Give up on a puzzle after this long, and go on to the next; 0 is never [default: 60, and 0 for new puzzles]
    #[arg(long, global = true, value_name = "SECONDS")]
    pub timeout: Option<Timeout>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, written as the puzzle was
    #[command(after_help = examples::SOLVE)]
    Solve {
        #[command(flatten)]
        input: Input,
    },
    /// Print how many solutions each puzzle has, up to a limit
    #[command(after_help = examples::COUNT)]
    Count {
        #[command(flatten)]
        input: Input,

        /// Stop counting at this many
        #[arg(long, default_value = "2", value_name = "N", value_parser = positive::<NonZeroU64>)]
        limit: NonZeroU64,
    },
    /// Print each puzzle with its rating, level and hardest technique
    #[command(after_help = examples::RATE)]
    Rate {
        #[command(flatten)]
        input: Input,

        /// Print CSV: the input's own columns, then level, rating, hardest technique and solution
        #[arg(long)]
        csv: bool,
    },
    /// Print every step of each puzzle's solution in words, or as far as logic goes
    #[command(after_help = examples::EXPLAIN)]
    Explain(Explaining),
    /// Print the digits that some solution has in each cell
    #[command(after_help = examples::CANDIDATES)]
    Candidates {
        #[command(flatten)]
        input: Input,

        /// Print one JSON object for each puzzle
        #[arg(long)]
        json: bool,
    },
    /// Print a setter's report: the solutions, what breaks the puzzle or is redundant, and how far logic goes
    #[command(after_help = examples::CHECK)]
    Check {
        #[command(flatten)]
        input: Input,

        /// Print one JSON object for each puzzle
        #[arg(long)]
        json: bool,
    },
    /// Print new puzzles, one a line
    #[command(after_help = examples::GENERATE)]
    Generate(Order),
    /// Print the puzzles in another format
    #[command(after_help = examples::CONVERT)]
    Convert(Conversion),
    /// Write a PDF of the puzzles, to solve on paper
    #[command(after_help = examples::PRINT)]
    Print(PrintOptions),
    /// Write a PDF book, with a cover, contents, sections and answers
    #[command(after_help = examples::BOOK)]
    Book(BookOrder),
    /// Print the puzzles without those that are shuffled copies of an earlier one
    #[command(after_help = examples::DEDUPE)]
    Dedupe {
        #[command(flatten)]
        input: Input,

        /// Print each classic puzzle's canonical (minlex) form in its place
        #[arg(long)]
        canonical: bool,
    },
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: Shell },
}

#[derive(Args, Clone)]
pub struct Input {
    /// Files of puzzles in any format, or links; `-` is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The size of every puzzle, from 4 to 16 [default: as each one looks]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,

    /// The symbols of every puzzle: 1-G, 0-F, A-P or 1-16 [default: as each one looks]
    #[arg(long)]
    pub symbols: Option<Symbols>,

    /// Fetch the puzzle of each short SudokuPad link from sudokupad.app
    #[arg(long)]
    pub download: bool,

    /// Whether records keep their lines and their CSV columns.
    #[arg(skip)]
    pub keeps_source: bool,
}

#[derive(Args)]
pub struct Order {
    /// 4, 6, 8, 9, 10, 12 or 16
    #[arg(long, default_value_t = Size::Nine, value_name = "N")]
    pub size: Size,

    /// easy, medium, hard, expert, master or extreme [default: easy]
    #[arg(long)]
    pub level: Option<Level>,

    /// Leave no clue to spare, whatever the level
    #[arg(long, conflicts_with = "level")]
    pub minimal: bool,

    /// Make the hardest step this technique, such as x-wing
    #[arg(long, conflicts_with_all = ["level", "minimal"], value_name = "T")]
    pub technique: Option<Technique>,

    /// Add a variant's rules, or a mix such as killer,diagonal, and print each puzzle's code
    #[arg(long = "variant", value_name = "KIND", value_delimiter = ',', conflicts_with_all = ["minimal", "technique"], ignore_case = true, value_parser = one_of(Variant::ALL.iter().map(|&it| (it, it))))]
    pub variants: Vec<Variant>,

    /// Complete the layout in this file with as few givens as a search finds; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "minimal", "technique", "variants", "rating", "exclude"])]
    pub from: Option<PathBuf>,

    /// How many different puzzles to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub count: u64,

    /// The same seed gives the same puzzles [default: random]
    #[arg(long)]
    pub seed: Option<u64>,

    /// The pattern of the clues: rotational, mirror, diagonal or none
    #[arg(long, default_value_t)]
    pub symmetry: Symmetry,

    #[command(flatten)]
    pub filters: FilterFlags,
}

#[derive(Args)]
pub struct Explaining {
    #[command(flatten)]
    pub input: Input,

    /// Print one JSON object for each puzzle
    #[arg(long, conflicts_with_all = ["output", "key_steps"])]
    pub json: bool,

    /// Write a PDF or an HTML page instead, with a picture of each step
    #[arg(long, short, value_name = "FILE.pdf|FILE.html")]
    pub output: Option<PathBuf>,

    /// Fold each run of singles into one step, and in a variant all but the hardest steps
    #[arg(long)]
    pub key_steps: bool,

    /// The size of the PDF's pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(PAPERS))]
    pub paper: Paper,

    #[command(flatten)]
    pub language: LanguageFlag,
}

#[derive(Args)]
pub struct Conversion {
    #[command(flatten)]
    pub input: Input,

    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = one_of(targets()), ignore_case = true)]
    pub to: Target,

    /// The address of the page that links open [default: none, for bare codes]
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,

    #[command(flatten)]
    pub picture: PictureFlags,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Text(Format),
    Variant(VariantFormat),
    Link,
    Svg,
    Png,
}

#[derive(Args)]
pub struct PrintOptions {
    #[command(flatten)]
    pub input: Input,

    /// How many puzzles share a page
    #[arg(long, default_value = "1", value_name = "N", value_parser = per_page())]
    pub per_page: PerPage,

    /// Add the solutions at the back
    #[arg(long)]
    pub solutions: bool,

    #[command(flatten)]
    pub pages: Pages,
}

#[derive(Args)]
pub struct BookOrder {
    /// [HEADING=][SIZE:][KIND:]LEVEL:COUNT, such as 6x6:easy:8 or killer:easy-hard:12, or [HEADING=]FILE
    #[arg(long = "section", required = true, value_name = "SECTION")]
    pub sections: Vec<SectionOrder>,

    /// The same seed gives the same book [default: random]
    #[arg(long)]
    pub seed: Option<u64>,

    /// The symbols of large boards: 1-G, 0-F, A-P or 1-16 [default: 1-G]
    #[arg(long)]
    pub symbols: Option<Symbols>,

    /// Fetch the puzzle of each short SudokuPad link from sudokupad.app
    #[arg(long)]
    pub download: bool,

    /// Leave the answers out
    #[arg(long, conflicts_with = "answers")]
    pub no_answers: bool,

    /// How many puzzles share a page [default: as many as suit their size]
    #[arg(long, value_name = "N", value_parser = per_page())]
    pub per_page: Option<PerPage>,

    /// Open the first section of each kind with a worked example
    #[arg(long)]
    pub examples: bool,

    /// Without --base-url, still print QR codes, which hold a code to paste into the game
    #[arg(long, conflicts_with = "no_qr")]
    pub qr: bool,

    #[command(flatten)]
    pub text: BookText,

    #[command(flatten)]
    pub pages: Pages,
}

/// The flags that `print` and `book` share.
#[derive(Args)]
pub struct Pages {
    /// The file to write
    #[arg(long, short, value_name = "FILE.pdf")]
    pub output: PathBuf,

    /// Write the answers to a file of their own
    #[arg(long, value_name = "FILE.pdf")]
    pub answers: Option<PathBuf>,

    /// In any Latin, Greek or Cyrillic script, or in that of --font
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// a4, letter, a5, or a trim size: 6x9 in inches, or such as 150x230mm
    #[arg(long, default_value = "a4", value_name = "SIZE")]
    pub paper: Paper,

    /// Widen the margin at the spine, by such as 0.25in or 6mm [default: 0.25in for a book with a trim size, else 0]
    #[arg(long, value_name = "LENGTH", value_parser = pages::margin)]
    pub gutter: Option<Length>,

    /// Add paper to be cut off at the top, the bottom and the outer edge, such as 0.125in or 3mm
    #[arg(long, value_name = "LENGTH", value_parser = pages::margin, conflicts_with = "booklet")]
    pub bleed: Option<Length>,

    /// Use only black ink, with a pattern for each kind of line
    #[arg(long, alias = "grayscale")]
    pub greyscale: bool,

    /// A TrueType or OpenType font for the text
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,

    /// The same for headings [default: that of --font]
    #[arg(long, value_name = "FILE", requires = "font")]
    pub bold_font: Option<PathBuf>,

    #[command(flatten)]
    pub language: LanguageFlag,

    /// Use large type and bold digits
    #[arg(long)]
    pub large_print: bool,

    /// Begin each page of puzzles with a line for a name and a date
    #[arg(long)]
    pub name_line: bool,

    /// Number the rows and the columns
    #[arg(long)]
    pub labels: bool,

    /// Leave out the QR codes
    #[arg(long)]
    pub no_qr: bool,

    /// Put two pages on each side of a sheet, in the order for folding
    #[arg(long)]
    pub booklet: bool,

    /// The address of the page that the QR codes open [default: none, for bare codes on sheets and no codes in a book]
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
}

fn per_page() -> impl TypedValueParser<Value = PerPage> {
    one_of([PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six].map(|it| (it as u8, it)))
}

const PAPERS: [(&str, Paper); 3] =
    [("a4", Paper::A4), ("letter", Paper::Letter), ("a5", Paper::A5)];

impl Target {
    pub fn name(self) -> &'static str {
        targets().find(|&(_, target)| target == self).map_or("", |(name, _)| name)
    }
}

fn targets() -> impl Iterator<Item = (&'static str, Target)> {
    let formats = Format::ALL.map(|(format, name)| (name, Target::Text(format)));
    let others = VariantFormat::ALL.map(|(format, name)| (name, Target::Variant(format)));
    formats.into_iter().chain(others).chain([
        ("link", Target::Link),
        ("svg", Target::Svg),
        ("png", Target::Png),
    ])
}

/// Lists the names in `--help` and in completions.
fn one_of<T: Copy + Send + Sync + 'static>(
    named: impl IntoIterator<Item = (impl ToString, T)>,
) -> impl TypedValueParser<Value = T> {
    let named: Vec<(&str, T)> =
        named.into_iter().map(|(name, value)| (&*name.to_string().leak(), value)).collect();
    PossibleValuesParser::new(named.iter().map(|&(name, _)| name)).try_map(move |chosen| {
        named
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&chosen))
            .map(|&(_, value)| value)
            .ok_or("unknown name")
    })
}

fn positive<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1 up")
}
