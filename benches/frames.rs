//! Measures the real window: a frame's systems, a key's delay, the frames of an idle board and of
//! a win, and memory over many games and window sizes. Needs a display.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeSystems,
    window::{RequestRedraw, WindowEvent},
};
use bevy_egui::{EguiRenderOutput, egui::epaint::Primitive};
use sparkdoku::{
    app::schedule::Phase,
    game::{
        load::LoadGame,
        play::{Move, Stage},
    },
    platform::{Launch, Store},
    ui::cameras::BackCamera,
};
use sparkdoku_engine::{Level, Size};

const WARM_UP: usize = 30;
const FRAMES: usize = 100;
const WINDOW_SIZES: usize = 900;
const IDLE: Duration = Duration::from_secs(10);
/// Long enough for a software renderer to finish the last frame and leave the cores alone.
const PAUSE: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Part {
    #[default]
    WarmUp,
    Still,
    Arrows,
    Digits,
    /// The fireworks' shaders are compiled in the first lull.
    Lull,
    Idle,
    Win,
    Games,
    Sizes,
}

#[derive(Resource, Default)]
struct Run {
    part: Part,
    /// Counted within the part.
    frame: usize,
    part_began: Option<Instant>,
    frame_began: Option<Instant>,
    cpu_at_start: Option<Duration>,
    /// Up to the save, and with it.
    times: [Vec<Duration>; 2],
    /// Of the board, before any digit is entered.
    vertices: usize,
    keys_shown: usize,
    /// From the start of a frame to that of the next, so with drawing.
    longest_frame: Duration,
}

fn main() -> Result {
    let folder = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    let launch =
        Launch { size: Some(Size::Sixteen), level: Some(Level::Hard), seed: Some(1), ..default() };
    sparkdoku::windowed(launch, Store::in_folder(folder.path().into()))
        .init_resource::<Run>()
        .add_systems(First, act.before(TimeSystems).run_if(not(in_state(Stage::Generating))))
        .add_systems(
            Last,
            (time_systems.before(Phase::Save), observe.after(Phase::Save), go_on)
                .chain()
                .run_if(not(in_state(Stage::Generating))),
        )
        .run();
    Ok(())
}

fn act(
    mut run: ResMut<Run>,
    mut window: Single<&mut Window>,
    mut moves: MessageWriter<Move>,
    mut events: MessageWriter<WindowEvent>,
    mut loads: MessageWriter<LoadGame>,
) {
    let (part, frame) = (run.part, run.frame);
    let mut press = |key_code, logical_key| {
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        events.write(
            KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }
                .into(),
        );
    };
    match part {
        // The state changes after `First`, so this never sees frame 0.
        Part::WarmUp if frame == 1 => _ = moves.write(Move::FillNotes),
        Part::Arrows if frame % 2 == 0 => press(KeyCode::ArrowRight, Key::ArrowRight),
        Part::Arrows => press(KeyCode::ArrowLeft, Key::ArrowLeft),
        // The digit goes in, in place of the notes, and out again.
        Part::Digits => press(KeyCode::Digit1, Key::Character("1".into())),
        Part::Win if frame == 0 => _ = loads.write(LoadGame::to_new(Size::Nine, Level::Easy)),
        Part::Win if frame == WARM_UP => _ = moves.write(Move::Finish),
        Part::Games if frame % 4 == 0 => {
            _ = loads.write(LoadGame::to_new(
                Size::GENERATED[frame / 4 % Size::GENERATED.len()],
                Level::Easy,
            ))
        }
        Part::Games if frame % 4 == 3 => _ = moves.write(Move::FillNotes),
        Part::Sizes if frame % 3 == 0 => {
            let step = (frame / 3 * 37 % WINDOW_SIZES) as f32;
            window.resolution.set(400.0 + step, 400.0 + step / 2.0);
        }
        _ => {}
    }
    if matches!(part, Part::Still | Part::Arrows | Part::Digits) {
        thread::sleep(PAUSE);
    }
    run.frame_began = Some(Instant::now());
}

fn time_systems(mut run: ResMut<Run>) {
    let taken = run.frame_began.map(|began| began.elapsed());
    run.times[0].extend(taken);
}

fn observe(mut run: ResMut<Run>, board: Single<&EguiRenderOutput, With<BackCamera>>) {
    let taken = run.frame_began.take().map(|began| began.elapsed());
    run.times[1].extend(taken);
    let count = |primitive: &Primitive| {
        if let Primitive::Mesh(mesh) = primitive { mesh.vertices.len() } else { 0 }
    };
    let vertices = board.paint_jobs.iter().map(|job| count(&job.primitive)).sum();
    if run.part != Part::Digits {
        run.vertices = vertices;
    }
    // A key that showed a frame late would have the digit in on the odd frames.
    let is_shown = (vertices != run.vertices) == run.frame.is_multiple_of(2);
    run.keys_shown += usize::from(run.part == Part::Digits && is_shown);
}

fn go_on(
    mut run: ResMut<Run>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut exit: MessageWriter<AppExit>,
) {
    run.frame += 1;
    let (part, frame, taken) =
        (run.part, run.frame, run.part_began.get_or_insert_with(Instant::now).elapsed());
    if frame > WARM_UP {
        run.longest_frame = run.longest_frame.max(time.delta());
    }
    let megabytes = || memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem >> 20);
    match part {
        Part::Games if frame % 200 == 0 => {
            println!("after {} games: {} MB", frame / 4, megabytes())
        }
        Part::Sizes if frame % 300 == 0 => {
            println!("after {} window sizes: {} MB", frame / 3, megabytes())
        }
        _ => {}
    }
    let next = match part {
        Part::WarmUp if frame == WARM_UP => Some(Part::Still),
        Part::Still if frame == FRAMES => Some(Part::Arrows),
        Part::Arrows if frame == FRAMES => Some(Part::Digits),
        Part::Digits if frame == FRAMES => Some(Part::Lull),
        Part::Lull if taken >= IDLE / 2 => Some(Part::Idle),
        Part::Idle if taken >= IDLE => Some(Part::Win),
        Part::Win if frame == WARM_UP + FRAMES => Some(Part::Games),
        Part::Games if frame == 200 * 4 => Some(Part::Sizes),
        _ => None,
    };
    if let Some(next) = next {
        report(&mut run, taken);
        *run = Run { part: next, vertices: run.vertices, cpu_at_start: cpu_time(), ..default() };
    }
    if !matches!(run.part, Part::Lull | Part::Idle) {
        redraw.write(RequestRedraw);
    }
    exit.write_batch(
        (part == Part::Sizes && frame == WINDOW_SIZES * 3).then_some(AppExit::Success),
    );
}

/// That of all the process's threads, a software renderer's included. Only Linux tells it.
fn cpu_time() -> Option<Duration> {
    let of_thread = |entry: std::fs::DirEntry| {
        let counts = std::fs::read_to_string(entry.path().join("schedstat")).ok()?;
        Some(Duration::from_nanos(counts.split(' ').next()?.parse().ok()?))
    };
    Some(std::fs::read_dir("/proc/self/task").ok()?.flatten().filter_map(of_thread).sum())
}

fn report(run: &mut Run, taken: Duration) {
    run.times.iter_mut().for_each(|times| times.sort());
    if matches!(run.part, Part::Still | Part::Arrows | Part::Digits) {
        let [systems, saved] = run
            .times
            .each_ref()
            .map(|times| [50, 95].map(|share| times[times.len() * share / 100]));
        println!(
            "{:?}, median and 95th percentile: {systems:.2?}; with the save {saved:.2?}",
            run.part
        );
    }
    match run.part {
        Part::WarmUp => println!("{} vertices on the board", run.vertices),
        Part::Digits => {
            println!("{} of {FRAMES} keys were drawn in their own frame", run.keys_shown)
        }
        Part::Idle => {
            println!("Idle: {} frames in {taken:.1?}", run.frame);
            if let Some((now, start)) = cpu_time().zip(run.cpu_at_start) {
                println!("Idle: {:.2}% of a core", 100.0 * (now - start).div_duration_f64(taken));
            }
        }
        Part::Win => println!("The longest frame after a win: {:.0?}", run.longest_frame),
        _ => {}
    }
}
