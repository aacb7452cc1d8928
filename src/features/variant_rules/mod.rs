//! A puzzle's rules, title and setter: in a dialog, and under the controls where there is room.

mod undrawn;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use sparkdoku_draw::{Weight, visible_rules};
use sparkdoku_engine::{Division, Known, Rules, Variant};

use crate::{
    app::screens::{Screen, game_is_in_sight},
    features::practice::{Lesson, OpenLesson},
    game::{
        descriptions,
        play::{Game, GameKind, Sight, Stage},
    },
    platform::{Text, translate},
    ui::{
        canvas::{Canvas, CanvasApp, Card, Layer, to_egui},
        icons::Icon,
        layout::{Layout, ROW, ShownBoard},
        menus::{Menu, MenusApp, Shortcut},
        offers,
        panel_state::{Controls, PanelState},
        style::font,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show.run_if(resource_exists::<Game>))
        .add_menu_entry(Menu::Variant, Icon::Help, tr!("rules"), SCREEN)
        .add_shortcut(Shortcut::Letter('R'), SCREEN)
        .add_systems(
            EguiPrimaryContextPass,
            (show_card, show_prose)
                .after(Layer::Sums)
                .before(Layer::Offers)
                .run_if(game_is_in_sight.and_then(in_state(Stage::Playing))),
        );
}

pub const SCREEN: Screen = Screen::dialog("rules");
const PADDING: f32 = 14.0;
const SHORTEST_PROSE: f32 = 110.0;

fn show(
    mut canvas: Canvas,
    (game, sight): (Res<Game>, Res<Sight>),
    mut lessons: MessageWriter<OpenLesson>,
) -> Result {
    let rules = game.rules();
    let lesson = match game.kind {
        GameKind::Variant(variant) => Some(Lesson::Variant(variant)),
        GameKind::Fog => Some(Lesson::Variant(Variant::Fog)),
        _ => None,
    };
    let mut asked = None;
    canvas.dialog(Card::Small, tr!("rules"), [], |widgets| {
        widgets.scroll_by_keys();
        widgets.ui.label(egui::RichText::new(name(&game)).font(font(17.0, Weight::SemiBold)));
        if let Some(setter) = rules.author() {
            widgets.remark(&tr!("set-by", setter = setter));
        }
        if prose(rules).is_none() {
            let has_boxes = if rules.shape().division() == Division::Boxes { "yes" } else { "no" };
            widgets.paragraph(&tr!("base-rule", boxes = has_boxes));
        }
        paragraphs(rules, &sight).iter().for_each(|paragraph| drop(widgets.paragraph(paragraph)));
        what_is_known(&game).into_iter().for_each(|remark| drop(widgets.remark(remark)));
        asked = lesson.filter(|_| {
            let row = widgets.row(ROW);
            widgets.button(row, tr!("lesson"), ButtonStyle::Plain).clicked()
        });
    })?;
    lessons.write_batch(asked.map(|lesson| OpenLesson(lesson, Screen::BOARD)));
    Ok(())
}

/// The card of a sum takes this place. Without their card, the rules that are not drawn are still stated.
fn show_card(
    mut canvas: Canvas,
    (game, sight, board): (Res<Game>, Res<Sight>, Res<ShownBoard>),
    mut panels: ResMut<PanelState>,
) -> Result {
    let shows_sum = board.needs_strip && panels.spare_taken > 0.0;
    let wants_card = !(game.kind.is_classic() || shows_sum || board.has_prose);
    canvas.panel("rules", |widgets, layout| {
        if wants_card && card(widgets, layout, &mut panels, &game, &sight)
            || !board.has_undrawn_rules
        {
            return;
        }
        let is_free = panels.controls == Controls::All && !panels.strip_is_taken;
        let place = match layout.strip.filter(|_| is_free) {
            Some(strip) => Some(to_egui(strip)),
            None if board.has_prose => None,
            None => offers::take_line(layout, &mut panels),
        };
        if let Some(area) = place {
            undrawn::show(widgets, area, game.rules());
        }
    })
}

/// Returns whether all the rules fit, and so are shown.
fn card(
    widgets: &mut Widgets,
    layout: &Layout,
    panels: &mut PanelState,
    game: &Game,
    sight: &Sight,
) -> bool {
    let setter = game.rules().author().map(|setter| tr!("set-by", setter = setter) + "\n");
    let text = setter.unwrap_or_default() + paragraphs(game.rules(), sight).join(" ").as_str();
    let palette = widgets.palette;
    let (width, ink) = (layout.spare_area().width() - 2.0 * PADDING, palette.soft_ink.into());
    let lines = widgets.ui.painter().layout(text.clone(), font(14.0, Weight::Regular), ink, width);
    let height = lines.size().y + 24.0 + 2.0 * PADDING;
    let fits = panels.spare_taken + height <= offers::room_for_card(layout);
    let Some(area) = fits.then(|| offers::take_card(layout, panels, height)).flatten() else {
        return false;
    };
    widgets.card_ground(area);
    let corner = area.shrink(PADDING).min;
    let style = (16.0, Weight::SemiBold);
    widgets.line_within(corner + egui::vec2(0.0, 9.0), width, &name(game), style, palette.ink);
    widgets.ui.painter().galley(corner + egui::vec2(0.0, 24.0), lines, ink);
    widgets.speak(area, "rules", &text);
    true
}

/// The setter's words take all the room under the controls, and scroll if they must.
fn show_prose(
    mut canvas: Canvas,
    (game, sight, board): (Res<Game>, Res<Sight>, Res<ShownBoard>),
    mut panels: ResMut<PanelState>,
) -> Result {
    canvas.panel("prose", |widgets, layout| {
        let area = to_egui(layout.spare_area());
        if !board.has_prose
            || panels.controls != Controls::All
            || panels.spare_taken > 0.0
            || area.height() < SHORTEST_PROSE
        {
            return;
        }
        panels.spare_taken = f32::INFINITY;
        widgets.card_ground(area);
        let palette = widgets.palette;
        let mut inside =
            widgets.ui.new_child(egui::UiBuilder::new().max_rect(area.shrink(PADDING)));
        let scroller = egui::ScrollArea::vertical().id_salt(name(&game)).auto_shrink(false);
        scroller.min_scrolled_height(0.0).show(&mut inside, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            let mut label = |text: &str, (points, weight), colour| {
                ui.label(egui::RichText::new(text).font(font(points, weight)).color(colour));
            };
            label(&name(&game), (16.0, Weight::SemiBold), palette.ink);
            if let Some(setter) = game.rules().author() {
                label(&tr!("set-by", setter = setter), (13.0, Weight::Regular), palette.soft_ink);
            }
            for paragraph in paragraphs(game.rules(), &sight) {
                label(&paragraph, (14.0, Weight::Regular), palette.ink);
            }
            if let Some(remark) = what_is_known(&game) {
                label(remark, (13.0, Weight::Regular), palette.soft_ink);
            }
        });
    })
}

fn name(game: &Game) -> String {
    let kind = || descriptions::kind(game.kind, game.rules().list());
    game.rules().title().map_or_else(kind, String::from)
}

fn prose(rules: &Rules) -> Option<&str> {
    rules.published().map(|it| &*it.prose).filter(|prose| !prose.is_empty())
}

/// The setter's words, or else ours for the marks that are out of the fog.
fn paragraphs(rules: &Rules, sight: &Sight) -> Vec<String> {
    if let Some(prose) = prose(rules) {
        return prose
            .lines()
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect();
    }
    let fog = rules.published().and_then(|it| it.fog.as_ref()).map(|_| tr!("about-fog").into());
    visible_rules(rules, Some(sight.lit)).iter().map(translate).chain(fog).collect()
}

fn what_is_known(game: &Game) -> Option<&'static Text> {
    match game.puzzle.known() {
        Known::Rules if game.rules().published()?.guesses > 0 => Some(tr!("about-recognised")),
        Known::Rules => None,
        Known::Solution => Some(tr!("about-unrated")),
        Known::Nothing => Some(tr!("about-unchecked")),
    }
}
