//! A variant's rules, title and setter: in a dialog, and under the controls where there is room.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{Division, Rules};

use crate::{
    app::screens::{Screen, game_is_in_sight},
    features::practice::{Lesson, OpenLesson},
    game::play::{Game, GameKind, Stage},
    platform::translate,
    ui::{
        canvas::{Canvas, CanvasApp, Card, Layer},
        icons::Icon,
        labels,
        layout::ShownBoard,
        menus::{Menu, MenusApp, Shortcut},
        offers,
        panel_state::PanelState,
        style::font,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show.run_if(resource_exists::<Game>))
        .add_menu_entry(Menu::Variant, Icon::Help, tr!("rules"), SCREEN)
        .add_shortcut(Shortcut::Letter('R'), SCREEN)
        .add_systems(
            EguiPrimaryContextPass,
            show_card
                .after(Layer::Controls)
                .before(Layer::Offers)
                .run_if(game_is_in_sight.and_then(in_state(Stage::Playing))),
        );
}

pub const SCREEN: Screen = Screen::dialog("rules");
const PADDING: f32 = 14.0;

fn show(mut canvas: Canvas, game: Res<Game>, mut lessons: MessageWriter<OpenLesson>) -> Result {
    let rules = game.rules();
    let lesson =
        if let GameKind::Variant(it) = game.kind { Some(Lesson::Variant(it)) } else { None };
    let answers = [&**tr!("lesson"), tr!("close")];
    let answers = &answers[usize::from(lesson.is_none())..];
    let given = canvas.dialog_with(Card::Small, tr!("rules"), answers, |widgets| {
        widgets.scroll_by_keys();
        widgets.ui.label(egui::RichText::new(name(&game)).font(font(17.0, Weight::SemiBold)));
        if let Some(setter) = rules.author() {
            widgets.remark(&tr!("set-by", setter = setter));
        }
        let has_boxes = if rules.shape().division() == Division::Boxes { "yes" } else { "no" };
        widgets.paragraph(&tr!("base-rule", boxes = has_boxes));
        sentences(rules).for_each(|sentence| drop(widgets.paragraph(&sentence)));
    })?;
    let asked = lesson.filter(|_| given == Some(0));
    lessons.write_batch(asked.map(|lesson| OpenLesson(lesson, Screen::BOARD)));
    Ok(())
}

/// Only if all the rules fit. A puzzle with cages has their card in this place.
fn show_card(
    mut canvas: Canvas,
    (game, board): (Res<Game>, Res<ShownBoard>),
    mut panels: ResMut<PanelState>,
) -> Result {
    if game.kind.is_classic() || board.needs_strip {
        return Ok(());
    }
    canvas.panel("rules", |widgets, layout| {
        let (text, palette) = (Vec::from_iter(sentences(game.rules())).join(" "), widgets.palette);
        let (width, ink) = (layout.spare_area().width() - 2.0 * PADDING, palette.soft_ink.into());
        let lines =
            widgets.ui.painter().layout(text.clone(), font(14.0, Weight::Regular), ink, width);
        let height = lines.size().y + 24.0 + 2.0 * PADDING;
        let fits = panels.spare_taken + height <= offers::room_for_card(layout);
        let Some(area) = fits.then(|| offers::take_card(layout, &mut panels, height)).flatten()
        else {
            return;
        };
        widgets.card_ground(area);
        let corner = area.shrink(PADDING).min;
        let style = (16.0, Weight::SemiBold);
        widgets.line_within(corner + egui::vec2(0.0, 9.0), width, &name(&game), style, palette.ink);
        widgets.ui.painter().galley(corner + egui::vec2(0.0, 24.0), lines, ink);
        widgets.speak(area, "rules", &text);
    })
}

fn name(game: &Game) -> String {
    game.rules().title().map_or_else(|| labels::kind(game.kind), String::from)
}

fn sentences(rules: &Rules) -> impl Iterator<Item = String> {
    rules.descriptions().into_iter().map(|sentence| translate(&sentence))
}
