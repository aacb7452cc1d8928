//! Choosing the next game.

mod gallery;

use bevy::prelude::*;
use sparkdoku_engine::{Level, Size};

use crate::{
    app::{screens::Screen, settings::Settings},
    game::{
        load::LoadGame,
        play::{Log, PuzzleChoice, Stage, offered_levels},
    },
    platform::Text,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        layout::GAP,
        menus::{Menu, MenusApp, Shortcut},
        widgets::Widgets,
    },
};
use gallery::Gallery;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show)
        .add_menu_entry(Menu::Header, Icon::Plus, tr!("new-game"), SCREEN)
        .add_menu_entry(Menu::NextGame, Icon::Plus, tr!("new-game"), SCREEN)
        .add_shortcut(Shortcut::Letter('N'), SCREEN)
        .add_systems(OnEnter(SCREEN), open);
}

pub const SCREEN: Screen = Screen::dialog("new game");

/// In points. A lower window has smaller gaps.
const ROOMY_HEIGHT: f32 = 720.0;

/// It keeps what was picked while the game runs. That reaches the settings with Start.
#[derive(Resource)]
struct Dialog {
    /// The size and the level stay as picked, even while a kind is chosen that lacks them.
    wanted: PuzzleChoice,
    gallery: Gallery,
    /// What the settings had when it was last opened.
    stored: PuzzleChoice,
}

fn open(settings: Res<Settings>, dialog: Option<Res<Dialog>>, mut commands: Commands) {
    let stored = settings.puzzle_choice();
    if dialog.is_none_or(|dialog| dialog.stored != stored) {
        let (gallery, wanted) = (Gallery::new(&stored.variants), stored.clone());
        commands.insert_resource(Dialog { wanted, gallery, stored });
    }
}

fn show(
    mut canvas: Canvas,
    stage: Res<State<Stage>>,
    log: Res<Log>,
    dialog: ResMut<Dialog>,
    mut settings: ResMut<Settings>,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let Dialog { wanted, gallery, .. } = dialog.into_inner();
    let window_height = canvas.layout.window.height();
    let [start] = canvas.dialog(Card::Wide, tr!("new-game"), [tr!("start")], |widgets| {
        let is_roomy = window_height >= ROOMY_HEIGHT;
        widgets.ui.spacing_mut().item_spacing.y = if is_roomy { 1.5 * GAP } else { GAP };
        gallery.show(widgets, &mut wanted.variants, window_height);
        choose_size_and_level(widgets, wanted, window_height < gallery::ROOM_FOR_TWO_ROWS);
        let is_kept = *stage.get() != Stage::Solved && log.has_moves();
        let remarks = [Some(about_level(&nearest(wanted))), is_kept.then_some(tr!("game-is-kept"))];
        widgets.remark(&Vec::from_iter(remarks.into_iter().flatten().map(|it| &**it)).join(" "));
    })?;
    if start {
        let choice = nearest(wanted);
        (settings.size, settings.level) = (choice.size, choice.level);
        settings.variants = choice.variants.clone();
        loads.write(LoadGame::New(choice, None));
    }
    Ok(())
}

/// The choice with a size and a level that its kinds come in.
fn nearest(wanted: &PuzzleChoice) -> PuzzleChoice {
    let levels_of = |size| offered_levels(size, &wanted.variants);
    let size = if levels_of(wanted.size).is_empty() { Size::Nine } else { wanted.size };
    let level = levels_of(size).last().map_or(wanted.level, |&hardest| wanted.level.min(hardest));
    PuzzleChoice { size, level, variants: wanted.variants.clone() }
}

fn choose_size_and_level(widgets: &mut Widgets, wanted: &mut PuzzleChoice, is_low: bool) {
    let shown = nearest(wanted);
    let levels_of = |size| offered_levels(size, &shown.variants);
    let sizes = Vec::from_iter(Size::ALL.iter().copied().filter(|&it| !levels_of(it).is_empty()));
    let (mut size, mut level) = (shown.size, Some(shown.level));
    let levels = Vec::from_iter(levels_of(shown.size).iter().copied().map(Some));
    // A low window shows only one of the two without scrolling, and the level changes more often.
    if is_low {
        widgets.levels(&levels, &mut level);
        widgets.sizes(&sizes, &mut size);
    } else {
        widgets.sizes(&sizes, &mut size);
        widgets.levels(&levels, &mut level);
    }
    if (size, level) != (shown.size, Some(shown.level)) {
        (wanted.size, wanted.level) = (size, level.unwrap_or(shown.level));
    }
}

fn about_level(choice: &PuzzleChoice) -> &'static Text {
    if !choice.variants.is_empty() {
        return match choice.level {
            Level::Easy => tr!("about-easy-variant"),
            Level::Medium => tr!("about-medium-variant"),
            Level::Hard => tr!("about-hard-variant"),
            Level::Expert => tr!("about-expert-variant"),
            _ => tr!("about-master"),
        };
    }
    match (choice.size, choice.level) {
        (Size::Four, Level::Easy) => tr!("about-easy-4x4"),
        (Size::Four, Level::Medium) => tr!("about-medium-4x4"),
        (Size::Four, _) => tr!("about-hard-4x4"),
        (_, Level::Easy) => tr!("about-easy"),
        (_, Level::Medium) => tr!("about-medium"),
        (_, Level::Hard) => tr!("about-hard"),
        (_, Level::Expert) => tr!("about-expert"),
        (_, Level::Master) => tr!("about-master"),
        _ => tr!("about-extreme"),
    }
}
