//! The `book` command.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
    io,
    path::Path,
};

use sparkdoku_engine::{Level, Puzzle, Rating, Size};
use sparkdoku_formats::Record;
use sparkdoku_sheets::{BookOptions, Length, PackedPuzzle, Paper, Printer, Section, Sheets};

use crate::{
    arguments::{BookOrder, Input},
    generate::nth_seed,
    output_file::Contents,
    pages,
    progress::ProgressMeter,
    puzzles,
    section::{MOST_PUZZLES, NewPuzzles, SectionContent, SectionOrder},
    status::{self, Status},
    timeout::Subject,
    workers::Workers,
};

/// How many full 4×4 grids there are.
const SMALLEST_SOLUTIONS: usize = 288;
/// Keeps the seeds of one section far from those of the next.
const SEEDS_PER_SECTION: u64 = 1 << 32;
/// The same for its levels. Its example has the seeds after theirs.
const SEEDS_PER_LEVEL: u64 = 1 << 28;
/// With the margin, it is the 0.75 inches that a glued book of several hundred pages needs.
const USUAL_GUTTER: Length = Length::inches(0.25);

struct Rated {
    puzzle: PackedPuzzle,
    level: Option<Level>,
    rating: Rating,
    clue_count: usize,
    solution: String,
}

impl Rated {
    fn new(puzzle: Puzzle) -> Self {
        Self::with_grades(&puzzle, puzzle.level(), puzzle.rating())
    }

    fn with_grades(puzzle: &Puzzle, level: Option<Level>, rating: Rating) -> Self {
        Self {
            puzzle: PackedPuzzle::new(puzzle, level),
            level,
            rating,
            clue_count: puzzle.clues().filled().count(),
            solution: puzzle.solution().to_string(),
        }
    }

    /// Of two puzzles with one level and rating, the one with fewer clues counts as harder.
    fn difficulty(&self) -> impl Ord + use<> {
        (
            self.level.is_none(),
            self.level,
            self.rating,
            self.puzzle.size(),
            Reverse(self.clue_count),
        )
    }
}

pub fn run(order: &BookOrder, workers: &Workers, status: &mut Status) {
    if let Err(fault) = write(order, workers, status) {
        status.refuse(fault);
    }
}

fn sheets(order: &BookOrder, printer: &Printer) -> Result<Sheets, String> {
    let files = order.sections.iter().filter_map(|section| match &section.content {
        SectionContent::File(path) => Some(path.clone()),
        SectionContent::New(_) => None,
    });
    let mut sheets =
        order.pages.sheets(printer, &Vec::from_iter(files.chain(order.text.files())))?;
    sheets.solutions = !order.no_answers && order.pages.answers.is_none();
    sheets.symbols = order.symbols.unwrap_or_default();
    sheets.book = BookOptions {
        per_page: order.per_page,
        bare_codes: order.qr,
        ..order.text.options(printer)?
    };
    if matches!(sheets.paper, Paper::Trim { .. }) && !sheets.booklet {
        sheets.gutter = order.pages.gutter.unwrap_or(USUAL_GUTTER);
    }
    order.per_page.map_or(Ok(()), |per_page| pages::check_per_page(&sheets, per_page))?;
    Ok(sheets)
}

fn write(order: &BookOrder, workers: &Workers, status: &mut Status) -> Result<(), String> {
    let printer = order.pages.printer()?;
    let sheets = sheets(order, &printer)?;
    let about =
        |section: &SectionOrder, fault: String| format!("section '{}': {fault}", section.name);

    // Files come first, so that a bad one costs no work and new puzzles avoid their solutions.
    let (mut solutions, mut contents) = (HashSet::new(), Vec::new());
    let (mut total, mut smallest) = (0, 0);
    for section in &order.sections {
        let heading = pages::printable(&section.heading, &printer);
        let heading = heading.map_err(|fault| about(section, format!("its heading {fault}")))?;
        let puzzles = match &section.content {
            SectionContent::File(path) => {
                read(path, order, &mut solutions, workers).map_err(|fault| about(section, fault))?
            }
            SectionContent::New(new) => {
                // Only trying tells whether a mix can be made.
                if new.variants.len() > 1 {
                    let _sign_of_life = ProgressMeter::hidden();
                    let tried = make_one(new, 0, 0, workers);
                    tried.map_err(|error| about(section, error.to_string()))?;
                }
                total += new.count;
                smallest += if new.size == Size::Four { new.count } else { 0 };
                Vec::new()
            }
        };
        total += puzzles.len();
        smallest += puzzles.iter().filter(|it| it.puzzle.size() == Size::Four).count();
        if total > MOST_PUZZLES {
            return Err(about(section, format!("with it, {}", puzzles::too_many(MOST_PUZZLES))));
        }
        if smallest > SMALLEST_SOLUTIONS {
            return Err(about(
                section,
                format!(
                    "a 4×4 has only {SMALLEST_SOLUTIONS} solutions, and no two puzzles may share one"
                ),
            ));
        }
        contents.push((heading, puzzles));
    }

    let (seed, mut progress) =
        (order.seed.unwrap_or_else(rand::random), ProgressMeter::new(Some(total as u64)));
    let mut sections = Vec::new();
    for ((section, (heading, mut puzzles)), nth) in order.sections.iter().zip(contents).zip(0..) {
        if let SectionContent::New(new) = &section.content {
            for (part, at) in new.by_level().iter().zip(0..) {
                let seed = nth_seed(seed, nth * SEEDS_PER_SECTION + at * SEEDS_PER_LEVEL);
                let made = make(part, seed, &mut solutions, &mut progress, workers);
                puzzles.extend(made.map_err(|error| about(section, error.to_string()))?);
            }
        }
        puzzles.sort_by_key(Rated::difficulty);
        sections.push(Section::new(&heading, puzzles.into_iter().map(|it| it.puzzle).collect()));
    }
    drop(progress);
    // Examples come last, so that asking for them changes no puzzle.
    let mut kinds = HashSet::new();
    for ((ordered, section), nth) in order.sections.iter().zip(&mut sections).zip(1..) {
        if let SectionContent::New(new) = &ordered.content
            && order.examples
            && kinds.insert((new.size, BTreeSet::from_iter(&new.variants)))
        {
            let seed = nth_seed(seed, nth * SEEDS_PER_SECTION - SEEDS_PER_LEVEL);
            let made =
                make(&new.example(), seed, &mut solutions, &mut ProgressMeter::hidden(), workers);
            let made = made.map_err(|error| about(ordered, format!("for its example, {error}")))?;
            made.into_iter().for_each(|example| section.set_example(example.puzzle));
        }
    }
    let puzzles = Vec::from_iter(sections.iter().flat_map(Section::puzzles));
    pages::warn_of_losses((&printer, &sheets), &puzzles, true);
    let pdf: Contents = &|file| printer.book(&sheets, &sections, file);
    order.pages.save((&printer, &sheets), pdf, &puzzles, status);
    Ok(())
}

/// Any fault in the file refuses the book, which would otherwise be printed with puzzles missing.
fn read(
    path: &Path,
    order: &BookOrder,
    solutions: &mut HashSet<String>,
    workers: &Workers,
) -> Result<Vec<Rated>, String> {
    let input = Input {
        files: vec![path.into()],
        size: None,
        symbols: order.symbols,
        download: order.download,
        keeps_source: false,
    };
    let (mut status, with_line) =
        (Status::Done, |puzzle, record: &Record| (Rated::new(puzzle), record.line()));
    let mut read =
        puzzles::read(&input, MOST_PUZZLES, puzzles::Needs::Rules, with_line, workers, &mut status)
            .map_err(|error| error.to_string())?;
    if status != Status::Done {
        return Err(format!("it has faults, so {} was not written", order.pages.output.display()));
    }
    read.retain(|(rated, line)| {
        let is_new = solutions.insert(rated.solution.clone());
        if !is_new {
            status::tell(format_args!(
                "{}: line {line}: an earlier puzzle has this solution, so it is left out",
                path.display()
            ));
        }
        is_new
    });
    match read.is_empty() {
        true => Err("it has no puzzle that is not in an earlier section".into()),
        false => Ok(read.into_iter().map(|(rated, _)| rated).collect()),
    }
}

fn make(
    new: &NewPuzzles,
    seed: u64,
    solutions: &mut HashSet<String>,
    progress: &mut ProgressMeter,
    workers: &Workers,
) -> io::Result<Vec<Rated>> {
    let (mut puzzles, mut next, mut repeats_in_a_row) = (Vec::new(), 0, 0);
    let generate = |&nth: &u64| make_one(new, seed, nth, workers);
    // The last of a 4×4's solutions takes hundreds of tries to find, but they are quick.
    let most_repeats = if new.size == Size::Four { 10_000 } else { 200 };
    // Each round makes up for the repeats of the one before.
    while puzzles.len() < new.count {
        let round = next..next + (new.count - puzzles.len()) as u64;
        next = round.end;
        workers.stream(round, generate, |made| {
            for rated in made {
                let rated = rated?;
                repeats_in_a_row += 1;
                if solutions.insert(rated.solution.clone()) {
                    puzzles.push(rated);
                    repeats_in_a_row = 0;
                    progress.bar.set_position(solutions.len() as u64);
                    progress.after(1, || ());
                } else if repeats_in_a_row > most_repeats {
                    let found = puzzles.len();
                    return Err(io::Error::other(format!("found only {found} puzzles of this kind with different solutions; ask for fewer")));
                }
            }
            Ok(())
        })?;
    }
    Ok(puzzles)
}

fn make_one(new: &NewPuzzles, seed: u64, nth: u64, workers: &Workers) -> io::Result<Rated> {
    // It was graded as it was made.
    let rated = |(puzzle, rating)| Rated::with_grades(&puzzle, Some(new.levels[0]), rating);
    let generate = || new.recipe(nth_seed(seed, nth)).generate_rated().map(rated);
    let made = workers.timeout.run(Subject::NewPuzzle(nth + 1), generate);
    made.map_err(io::Error::other)?.map_err(io::Error::other)
}
