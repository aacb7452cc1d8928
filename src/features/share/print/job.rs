//! Makes the puzzles of a PDF one by one, with progress and Cancel, and then saves it.

use bevy::prelude::*;
use sparkdoku_converter::{self as converter, Lettering, Printing};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{
    Level, Puzzle,
    job::{Reply, Request},
};
use sparkdoku_model::game::offered_levels;
use sparkdoku_sheets::Sheets;

use crate::{
    app::{
        jobs::RunningJob,
        language::ShownLanguage,
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        task_results::TaskResults,
        wide_fonts::WideFonts,
    },
    game::play::{Game, PuzzleChoice},
    platform::{self, translate},
    ui::{
        canvas::{Canvas, CanvasApp},
        style::font_file,
    },
};

pub fn plugin(app: &mut App) {
    app.add_request::<PrintOrder>()
        .add_screen(SCREEN, show.run_if(resource_exists::<PrintJob>))
        .add_systems(
            Update,
            (start.run_if(resource_exists::<Game>), advance.run_if(resource_exists::<PrintJob>))
                .chain()
                .in_set(Phase::Request),
        )
        .add_systems(OnExit(SCREEN), |mut commands: Commands| {
            commands.remove_resource::<PrintJob>()
        })
        .redraw_while(resource_exists::<PrintJob>);
}

const SCREEN: Screen = Screen::dialog("printing");
/// Some small variants have fewer solutions than a book has puzzles.
const MOST_REPEATS: usize = 200;

#[derive(Message, Clone)]
pub struct PrintOrder {
    pub sheets: Sheets,
    pub count: usize,
    /// A book has new puzzles, from easy up to the game's level. Sheets begin with the game's puzzle.
    pub is_book: bool,
    /// A setter's puzzle and its level, in place of the game's.
    pub own_puzzle: Option<(Puzzle, Option<Level>)>,
}

#[derive(Resource)]
struct PrintJob {
    order: PrintOrder,
    made: Vec<(Puzzle, Option<Level>)>,
    /// The next one is last.
    to_make: Vec<PuzzleChoice>,
    running: Option<RunningJob>,
    repeats: usize,
}

/// A browser prints with the game's own fonts if they will do, to spare it the wide ones' download.
fn lettering(
    &ShownLanguage { language, catalogue }: &ShownLanguage,
    wide: &WideFonts,
) -> Lettering {
    let [regular, _, bold] = wide.0.unwrap_or(Weight::ALL.map(font_file));
    let fonts = [regular, bold, catalogue.fonts[0], catalogue.fonts[2]].map(Into::into);
    Lettering { tag: language.tag.into(), source: catalogue.source.into(), fonts }
}

fn start(
    mut orders: MessageReader<PrintOrder>,
    (game, tasks): (Res<Game>, Res<TaskResults>),
    (shown, wide): (Res<ShownLanguage>, Res<WideFonts>),
    mut screens: Screens,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(order) = orders.read().last().cloned() else { return };
    let (puzzle, level) =
        order.own_puzzle.clone().unwrap_or_else(|| (game.puzzle.clone(), game.level));
    let rules = puzzle.rules();
    let printer = lettering(&shown, &wide).printer();
    let prose = sparkdoku_draw::prose(rules);
    let credits = [rules.title(), rules.author(), prose].into_iter().flatten();
    let needs_wide_fonts = |text: &str| {
        text.matches(WideFonts::may_have).any(|letter| printer.missing_glyph(letter).is_some())
    };
    if wide.0.is_none()
        && credits.filter(|_| !order.is_book).chain([&*order.sheets.title]).any(needs_wide_fonts)
    {
        return WideFonts::download(&tasks, |world, have_come| match have_come {
            true => _ = world.write_message(order),
            false => Notices::show_now(world, tr!("not-printed", cause = tr!("print-no-font"))),
        });
    }
    if let Some(character) = printer.missing_glyph(&order.sheets.title) {
        screens.close();
        let before = order.sheets.title.chars().take_while(|&it| it != character).count();
        let cause = tr!("print-no-glyph", number = before + 1);
        return notices.post(tr!("not-printed", cause = cause));
    }
    let made = Vec::from_iter((!order.is_book).then(|| (puzzle.clone(), level)));
    let to_make = PuzzleChoice::for_paper_like(rules, level).map_or(Vec::new(), |like| {
        let mut levels = offered_levels(like.size, &like.variants).to_vec();
        levels.retain(|&level| level == like.level || order.is_book && level < like.level);
        let choice = |nth: usize| PuzzleChoice {
            level: levels[nth * levels.len() / order.count],
            ..like.clone()
        };
        (made.len()..order.count).rev().map(choice).collect()
    });
    match order.own_puzzle {
        Some(_) => screens.open_in_place(SCREEN),
        None => screens.open(SCREEN),
    }
    commands.insert_resource(PrintJob { order, made, to_make, running: None, repeats: 0 });
}

fn advance(
    mut job: ResMut<PrintJob>,
    mut screens: Screens,
    mut notices: ResMut<Notices>,
    (tasks, shown, wide): (Res<TaskResults>, Res<ShownLanguage>, Res<WideFonts>),
    mut commands: Commands,
) {
    // A job for which the screen never came has no Cancel.
    if screens.current() != SCREEN {
        return commands.remove_resource::<PrintJob>();
    }
    match RunningJob::poll(&mut job.running) {
        Some(Reply::Generated(Ok(puzzle))) if job.repeats < MOST_REPEATS => job.take(puzzle),
        Some(reply) => {
            screens.close();
            let cause = match reply {
                Reply::Generated(Err(cause)) => translate(&cause.message()),
                _ => tr!("print-too-few", count = job.made.len()),
            };
            return notices.post(tr!("not-printed", cause = cause));
        }
        None if job.running.is_some() => return,
        None => {}
    }
    if let Some(next) = job.to_make.last() {
        job.running = Some(RunningJob::start(Request::Generate(next.recipe(rand::random()))));
        return;
    }
    screens.close();
    let printing = Printing {
        sheets: job.order.sheets.clone(),
        is_book: job.order.is_book,
        puzzles: std::mem::take(&mut job.made),
        lettering: lettering(&shown, &wide),
    };
    tasks.run(
        async {
            let reply = platform::convert(converter::Conversion::Print(printing.into())).await?;
            let converter::Converted::Printed(pdf) = reply else { return Ok(false) };
            platform::save_file(format!("sudoku-{}.pdf", platform::today()), pdf).await
        },
        |world, saved| {
            world.resource_mut::<Notices>().report(match saved {
                Ok(true) => Ok(tr!("printed").into()),
                Ok(false) => Err(tr!("not-printed", cause = tr!("no-file-chosen"))),
                Err(cause) => Err(tr!("not-printed", cause = platform::cause_of(&cause))),
            });
        },
    );
}

impl PrintJob {
    fn take(&mut self, puzzle: Puzzle) {
        if self.made.iter().any(|(earlier, _)| earlier.solution() == puzzle.solution()) {
            self.repeats += 1;
        } else {
            self.made.push((puzzle, self.to_make.pop().map(|choice| choice.level)));
        }
    }
}

fn show(mut canvas: Canvas, job: Res<PrintJob>) -> Result {
    let (done, count) = (job.order.count - job.to_make.len(), job.order.count);
    canvas.progress_dialog(tr!("working"), |widgets| {
        widgets.paragraph(&tr!("print-progress", done = done, count = count));
        widgets.progress_bar([0.0, done as f32 / count as f32]);
    })?;
    Ok(())
}
