//! The result of a solved game, in the place of the controls and in front of the fireworks.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, ScrollArea},
};
use sparkdoku_draw::Weight;

use super::won_game::WonGame;
use crate::{
    app::{
        schedule::Phase,
        screens::{Screen, Screens},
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
        layout::{GAP, Layout, ROW},
        menus::{Menu, MenuEntry, Menus},
        panel_state::{Controls, PanelState},
        style::font,
        widgets::{ButtonStyle, Widgets, column},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultExtras>()
        .init_resource::<ChosenGame>()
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

/// What features add to the result, in `OnEnter(RESULT)`.
#[derive(Resource, Default)]
pub struct ResultExtras {
    pub lines: Vec<String>,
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
    (extras, menus, dimming): (Res<ResultExtras>, Res<Menus>, Res<Dimming>),
    mut chosen: ResMut<ChosenGame>,
    mut loads: MessageWriter<LoadGame>,
    mut commands: MessageWriter<KeyCommand>,
) -> Result {
    let opens = |entry: MenuEntry| (entry.label, Pressed::Open(entry.screen));
    let choice = PuzzleChoice::like(won.game.rules(), won.game.level)
        .filter(|choice| Some(choice.level) == won.game.level);
    let same_kind = choice.as_ref().map(|_| (tr!("next-puzzle"), Pressed::NewPuzzle));
    let next =
        extras.next.map(opens).or(same_kind).or(menus.entries(Menu::NextGame).next().map(opens));
    let copy = extras.copy.map(|label| (label, Pressed::Copy));
    let others = Vec::from_iter(menus.entries(Menu::SolvedGame).map(opens).chain(copy));

    let area = area(&canvas.layout);
    let is_roomy = area.height() >= ROOMY_HEIGHT;
    let pressed =
        canvas.dialog_in((area, if is_roomy { 22.0 } else { 10.0 }), tr!("solved"), |widgets| {
            widgets.ui.spacing_mut().item_spacing.y = if is_roomy { ROOMY_GAP } else { GAP / 2.0 };
            let closed = heading(widgets, is_roomy).then_some(Pressed::Open(Screen::BOARD));
            let below = if is_roomy { 3.0 * (ROW + ROOMY_GAP) } else { 2.0 * (ROW + GAP / 2.0) };
            let lines = won
                .about_puzzle()
                .chain([won.summary()])
                .chain(won.comparison())
                .chain(extras.lines.clone());
            text(widgets, lines, below, is_roomy);
            let row = widgets.row(ROW);
            widgets.figures(
                row,
                &won.figures().each_ref().map(|(name, value)| (&***name, value.as_str())),
            );
            // The key that skips the fireworks must not also press a button.
            buttons(widgets, next, &others, is_roomy, !dimming.is_on).or(closed)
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

/// Returns whether Close was pressed.
fn heading(widgets: &mut Widgets, is_roomy: bool) -> bool {
    let points = if is_roomy { 28.0 } else { 21.0 };
    let (row, ink) = (widgets.row(points + 4.0), widgets.palette.ink);
    widgets.text(
        row.left_center(),
        Align2::LEFT_CENTER,
        tr!("solved"),
        (points, Weight::SemiBold),
        ink,
    );
    let close = egui::Rect::from_center_size(
        row.right_center() - egui::vec2(13.0, 0.0),
        egui::Vec2::splat(ROW),
    );
    widgets.icon_button(close, "close", (Icon::Close, tr!("close")), ButtonStyle::Quiet)
}

/// It scrolls if it must, to leave a height of `below` for the rest.
fn text(widgets: &mut Widgets, lines: impl Iterator<Item = String>, below: f32, is_roomy: bool) {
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
