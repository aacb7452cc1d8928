//! Choosing the next game.

use bevy::prelude::*;
use sparkdoku_engine::{Level, Size};

use crate::{
    app::{screens::Screen, settings::Settings},
    game::{
        load::LoadGame,
        rules::{Log, Stage},
    },
    platform::Text,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        labels,
        menus::{Menu, MenusApp, Shortcut},
    },
};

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
struct Choice {
    size: Size,
    level: Level,
}

fn open(settings: Res<Settings>, mut commands: Commands) {
    commands.insert_resource(Choice { size: settings.size, level: settings.level });
}

fn show(
    mut canvas: Canvas,
    stage: Res<State<Stage>>,
    log: Res<Log>,
    mut chosen: ResMut<Choice>,
    mut settings: ResMut<Settings>,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let [_, start] =
        canvas.dialog(Card::Small, tr!("new-game"), [tr!("cancel"), tr!("start")], |widgets| {
            widgets.setting(tr!("size"), Size::ALL, &mut chosen.size, labels::size);
            let offered: Vec<_> = Level::offered(chosen.size).iter().copied().map(Some).collect();
            let mut level = Some(chosen.level).min(offered[offered.len() - 1]);
            widgets.caption(tr!("level"));
            widgets.levels(&offered, &mut level);
            chosen.level = level.unwrap_or(chosen.level);
            widgets.paragraph(about_level(chosen.size, chosen.level));
            if *stage.get() != Stage::Solved && log.has_moves() {
                widgets.paragraph(tr!("game-is-kept"));
            }
        })?;
    if start {
        (settings.size, settings.level) = (chosen.size, chosen.level);
        loads.write(LoadGame::to_new(chosen.size, chosen.level));
    }
    Ok(())
}

fn about_level(size: Size, level: Level) -> &'static Text {
    match (size, level) {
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
