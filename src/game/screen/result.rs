//! The result of a solved game, in the place of the controls and in front of the fireworks.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, ScrollArea},
};
use sparkdoku_draw::{Accent, Palette, Rgb, Weight};

use super::{Badge, Streak, won_game::WonGame};
use crate::{
    app::{
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        settings::Settings,
    },
    game::{
        input::{Command, KeyCommand},
        load::LoadGame,
        play::{PuzzleChoice, Won},
    },
    platform::Text,
    ui::{
        canvas::{Canvas, CanvasApp, Dimming, Layer},
        focus,
        icons::Icon,
        labels,
        layout::{GAP, Layout, ROW},
        menus::{Menu, MenuEntry, Menus},
        panel_state::{Controls, PanelState},
        style::font,
        theme::Colours,
        widgets::{ButtonStyle, Widgets, column},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultExtras>()
        .init_resource::<ChosenGame>()
        .init_resource::<Settling>()
        .redraw_while(|settling: Res<Settling>| settling.0 > 0.0)
        .add_systems(OnEnter(RESULT), |mut settling: ResMut<Settling>| {
            settling.0 = SETTLING_SECONDS
        })
        .add_systems(Update, settle.in_set(Phase::Present))
        .add_screen(RESULT, show)
        .add_systems(
            EguiPrimaryContextPass,
            hide_controls.in_set(Layer::Card).run_if(in_state(RESULT)),
        )
        .add_systems(Update, open.in_set(Phase::Track).run_if(on_message::<Won>))
        .add_systems(OnExit(RESULT), |mut extras: ResMut<ResultExtras>| *extras = default());
}

pub const RESULT: Screen = Screen::dialog("result").with_shortcuts();

/// With less room than this, in points, the text is smaller and the buttons share one row.
const ROOMY_HEIGHT: f32 = 340.0;
const ROOMY_GAP: f32 = 12.0;
const GOLD: Rgb = Rgb(0xFFD166);
/// Longer than the gap between the two presses of a doubled key.
const SETTLING_SECONDS: f32 = 0.8;

/// The seconds until Enter may press a button. The key that wins the game or skips the fireworks is
/// often pressed twice.
#[derive(Resource, Default)]
struct Settling(f32);

/// What features add to the result, in `OnEnter(RESULT)`.
#[derive(Resource, Default)]
pub struct ResultExtras {
    pub streak: Option<Streak>,
    /// Where the next puzzle is, if it is not just a new one of the same kind.
    pub next: Option<MenuEntry>,
    /// The label of a button that gives [`Command::Copy`].
    pub copy: Option<&'static Text>,
}

/// The id of the game that a screen of [`Menu::SolvedGame`] is being opened for. The screen takes it.
#[derive(Resource, Default)]
pub struct ChosenGame(pub Option<String>);

#[derive(Clone, Copy)]
enum Pressed {
    Open(Screen),
    NewPuzzle,
    Copy,
}

fn open(mut screens: Screens) {
    screens.open(RESULT);
}

fn settle(time: Res<Time>, dimming: Res<Dimming>, mut settling: ResMut<Settling>) {
    // The first frame after a rest stands for all of the rest.
    let passed = time.delta_secs().min(SETTLING_SECONDS / 4.0);
    settling.0 = if dimming.is_on { SETTLING_SECONDS } else { (settling.0 - passed).max(0.0) };
}

fn hide_controls(layout: Res<Layout>, mut panels: ResMut<PanelState>) {
    let Rect { min, max } = area(&layout);
    (panels.controls, panels.hides_status) = (Controls::None, min.y <= layout.status.min.y);
    panels.undimmed = Some(Rect { min: min * layout.ui_scale, max: max * layout.ui_scale });
}

/// Beside the board, it takes the status row too, unless that holds the menu.
fn area(layout: &Layout) -> Rect {
    let is_beside =
        layout.header.is_some() && layout.status.min.y > layout.board_area().min.y - GAP;
    if is_beside { layout.controls_area().union(layout.status) } else { layout.controls_area() }
}

fn show(
    mut canvas: Canvas,
    won: WonGame,
    (menus, settling): (Res<Menus>, Res<Settling>),
    (colours, settings): (Res<Colours>, Res<Settings>),
    mut chosen: ResMut<ChosenGame>,
    mut loads: MessageWriter<LoadGame>,
    mut commands: MessageWriter<KeyCommand>,
) -> Result {
    let extras = &won.extras;
    let opens = |entry: MenuEntry| (entry.label, Pressed::Open(entry.screen));
    let choice = PuzzleChoice::like(won.game.rules(), won.game.level)
        .filter(|choice| Some(choice.level) == won.game.level);
    let same_kind = choice.as_ref().map(|_| (tr!("next-puzzle"), Pressed::NewPuzzle));
    let next =
        extras.next.map(opens).or(same_kind).or(menus.entries(Menu::NextGame).next().map(opens));
    let copy = extras.copy.map(|label| (label, Pressed::Copy));
    let reviews = menus.entries(Menu::SolvedGame).filter(|_| !won.current.is_test_play());
    let others = Vec::from_iter(reviews.map(opens).chain(copy));

    let area = area(&canvas.layout);
    let is_roomy = area.height() >= ROOMY_HEIGHT;
    let palette = night(&colours, settings.accent);
    let place = (area, if is_roomy { 22.0 } else { 10.0 });
    let pressed = canvas.dialog_in(place, &palette, tr!("solved"), |widgets| {
        widgets.ui.spacing_mut().item_spacing.y = if is_roomy { ROOMY_GAP } else { GAP / 2.0 };
        let closed = heading(widgets, &won, is_roomy).then_some(Pressed::Open(Screen::BOARD));
        let below = if is_roomy { 3.0 * (ROW + ROOMY_GAP) } else { 2.0 * (ROW + GAP / 2.0) };
        let lines = won.about_puzzle().chain(won.reservations()).chain(won.comparison());
        text(widgets, lines.collect(), below, is_roomy);
        let (row, figures) = (widgets.row(ROW), won.figures());
        widgets.figures(row, &Vec::from_iter(figures.iter().map(|(name, it)| (&***name, &**it))));
        buttons(widgets, next, &others, is_roomy, settling.0 == 0.0).or(closed)
    })?;
    match pressed {
        Some(Pressed::Open(screen)) => {
            chosen.0 = Some(won.current.id.clone());
            canvas.open(screen);
        }
        Some(Pressed::NewPuzzle) => {
            loads.write_batch(choice.map(|choice| LoadGame::New(choice, None)));
            canvas.open(Screen::BOARD);
        }
        Some(Pressed::Copy) => {
            _ = commands.write(KeyCommand { command: Command::Copy, screen: RESULT, key: None })
        }
        None => {}
    }
    Ok(())
}

/// The card is dark in either theme, as the sky of the fireworks is.
fn night(palette: &Palette, accent: Accent) -> Palette {
    match (palette.is_dark, palette.is_high_contrast) {
        (true, _) => palette.clone(),
        (false, true) => Palette::HIGH_CONTRAST_DARK.with_accent(accent),
        (false, false) => Palette::DARK.with_accent(accent),
    }
}

/// What was solved, the time and the badge. Returns whether Close was pressed.
fn heading(widgets: &mut Widgets, won: &WonGame, is_roomy: bool) -> bool {
    let (points, small) = if is_roomy { (56.0, 15.0) } else { (36.0, 13.0) };
    let badge = won.badge();
    let under = if is_roomy && badge.is_some() { 28.0 } else { 0.0 };
    let (area, palette) = (widgets.row(small + 5.0 + points + 4.0 + under), widgets.palette);
    let (top, rest) = area.split_top_bottom_at_y(area.top() + small + 5.0);
    let (middle, bottom) = rest.split_top_bottom_at_y(area.bottom() - under);

    let caption = labels::dotted([Some(tr!("solved").into()), Some(won.kind())]);
    let room = top.with_max_x(top.right() - 30.0);
    widgets.label_in(
        room,
        Align2::LEFT_CENTER,
        &caption,
        (small, Weight::Regular),
        palette.soft_ink,
    );
    widgets.announce(&widgets.speak(room, "caption", &caption));
    let (time, style) = (won.time(), (points, Weight::SemiBold));
    let clock = widgets.text(middle.left_center(), Align2::LEFT_CENTER, &time, style, palette.ink);
    let name = tr!("time");
    widgets.speak(clock, "time", &tr!("figure", name = name, value = time));
    if let Some(badge) = badge {
        let place = if is_roomy { bottom } else { middle.with_min_x(clock.right() + 14.0) };
        show_badge(widgets, place, badge, small + 1.0);
    }
    let close = egui::Rect::from_center_size(
        top.right_center() - egui::vec2(10.0, -2.0),
        egui::Vec2::splat(ROW),
    );
    widgets.icon_button(close, "close", (Icon::Close, tr!("close")), ButtonStyle::Quiet)
}

fn show_badge(widgets: &mut Widgets, area: egui::Rect, badge: Badge, points: f32) {
    let (icon, text) = badge.icon_and_text();
    widgets.icon(area.left_center() + egui::vec2(10.0, 0.0), icon, 20.0, GOLD);
    let room = area.with_min_x(area.left() + 28.0);
    widgets.label_in(room, Align2::LEFT_CENTER, &text, (points, Weight::SemiBold), GOLD);
    widgets.announce(&widgets.speak(room, "badge", &text));
}

/// It scrolls if it must, to leave a height of `below` for the rest.
fn text(widgets: &mut Widgets, lines: Vec<String>, below: f32, is_roomy: bool) {
    if lines.is_empty() {
        return;
    }
    let (palette, font) =
        (widgets.palette, font(if is_roomy { 15.0 } else { 13.0 }, Weight::Regular));
    let scroller = ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .max_height(widgets.ui.available_height() - below);
    scroller.show(widgets.ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in lines {
            let label = ui.label(RichText::new(line).font(font.clone()).color(palette.soft_ink));
            Widgets::new(ui, palette).announce(&label);
        }
    });
}

fn buttons(
    widgets: &mut Widgets,
    next: Option<(&Text, Pressed)>,
    others: &[(&Text, Pressed)],
    is_roomy: bool,
    takes_focus: bool,
) -> Option<Pressed> {
    let first_row = widgets.row(ROW);
    let (row, count) =
        if is_roomy { (widgets.row(ROW), others.len()) } else { (first_row, others.len() + 1) };
    let place = |at| column(row, at, count, if is_roomy { GAP } else { GAP / 2.0 });
    let mut pressed = None;
    if let Some((label, meaning)) = next {
        let response = widgets.button(
            if is_roomy { first_row } else { place(count - 1) },
            label,
            ButtonStyle::Primary,
        );
        if takes_focus {
            focus::serve_as_default(&response);
        }
        pressed = response.clicked().then_some(meaning);
    }
    for (at, &(label, meaning)) in others.iter().enumerate() {
        // By its place, so that it keeps the focus as its label changes.
        if widgets.blank_button(place(at), at, label, ButtonStyle::Plain).clicked() {
            pressed = Some(meaning);
        }
        widgets.label_button(place(at), label, ButtonStyle::Plain);
    }
    pressed
}
