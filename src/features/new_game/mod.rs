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

/// It reaches the settings only with Start.
#[derive(Resource)]
struct Dialog {
    choice: PuzzleChoice,
    gallery: Gallery,
}

fn open(settings: Res<Settings>, mut commands: Commands) {
    let choice = settings.puzzle_choice();
    commands.insert_resource(Dialog { gallery: Gallery::new(&choice.variants), choice });
}

fn show(
    mut canvas: Canvas,
    stage: Res<State<Stage>>,
    log: Res<Log>,
    dialog: ResMut<Dialog>,
    mut settings: ResMut<Settings>,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let Dialog { choice, gallery } = dialog.into_inner();
    let window_height = canvas.layout.window.height();
    let [_, start] =
        canvas.dialog(Card::Wide, tr!("new-game"), [tr!("cancel"), tr!("start")], |widgets| {
            gallery.show(widgets, &mut choice.variants, window_height);
            choose_size_and_level(widgets, choice);
            let is_kept = *stage.get() != Stage::Solved && log.has_moves();
            let remarks = [Some(about_level(choice)), is_kept.then_some(tr!("game-is-kept"))];
            widgets
                .remark(&Vec::from_iter(remarks.into_iter().flatten().map(|it| &**it)).join(" "));
        })?;
    if start {
        loads.write(LoadGame::New(choice.clone(), None));
        (settings.size, settings.level) = (choice.size, choice.level);
        settings.variants = choice.variants.clone();
    }
    Ok(())
}

fn choose_size_and_level(widgets: &mut Widgets, choice: &mut PuzzleChoice) {
    let levels_of = |size| offered_levels(size, &choice.variants);
    let sizes = Vec::from_iter(Size::ALL.iter().copied().filter(|&it| !levels_of(it).is_empty()));
    if !sizes.contains(&choice.size) {
        choice.size = Size::Nine;
    }
    widgets.sizes(&sizes, &mut choice.size);
    let offered = Vec::from_iter(levels_of(choice.size).iter().copied().map(Some));
    let mut level = Some(choice.level).min(offered[offered.len() - 1]);
    widgets.levels(&offered, &mut level);
    choice.level = level.unwrap_or(choice.level);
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
