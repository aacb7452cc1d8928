//! The board as SVG, and the places of the controls, exactly where the game will draw them.

use bevy_math::Rect;
use serde::{Deserialize, Serialize};
use sparkdoku_draw::BoardView;
use sparkdoku_model::{
    controller::Move,
    game::Mode,
    layout::{Layout, ShownBoard},
    plain_game::PlainGame,
    settings::NoteStyle,
};

/// What the browser says of the window.
#[derive(Deserialize)]
pub struct Window {
    /// In physical pixels.
    size: [u32; 2],
    pixel_ratio: f32,
    dark: bool,
    high_contrast: bool,
}

impl Window {
    pub fn layout(&self, game: &PlainGame) -> Layout {
        let board = ShownBoard::of_game(game.position().puzzle.rules());
        Layout::new(self.size.into(), self.pixel_ratio, board, &game.settings)
    }
}

/// Left, top, width and height, in CSS pixels.
type Place = [f32; 4];

#[derive(Serialize)]
pub struct Picture {
    svg: String,
    board: Place,
    header: Option<Place>,
    status: Place,
    buttons: Vec<Button>,
    /// CSS pixels to a point.
    scale: f32,
    /// The page's CSS variables.
    colours: [(&'static str, String); 7],
}

#[derive(Serialize)]
struct Button {
    /// A digit's symbol, or the page's name for a mode.
    label: &'static str,
    kind: &'static str,
    is_chosen: bool,
    place: Place,
}

impl Picture {
    pub fn of(game: &PlainGame, window: &Window) -> Self {
        let (layout, palette) =
            (window.layout(game), game.settings.palette(window.dark, window.high_contrast));
        let shapes = view(game).shapes(&layout.board, &palette);
        let colours = [
            ("--page", palette.page),
            ("--button", palette.button),
            ("--ink", palette.ink),
            ("--soft-ink", palette.soft_ink),
            ("--line", palette.thin_line),
            ("--accent", palette.accent),
            ("--on-accent", palette.on_accent),
        ];
        Self {
            svg: sparkdoku_draw::svg(&shapes, (*layout.board).bounds()),
            board: place(layout.board_area(), &layout),
            header: layout.header.map(|area| place(area, &layout)),
            status: place(layout.status, &layout),
            buttons: buttons(game, &layout),
            scale: layout.ui_scale,
            colours: colours.map(|(name, colour)| (name, colour.to_string())),
        }
    }
}

fn place(points: Rect, layout: &Layout) -> Place {
    [points.min.x, points.min.y, points.width(), points.height()].map(|it| it * layout.ui_scale)
}

fn view(game: &PlainGame) -> BoardView<'_> {
    let (position, settings, controller) =
        (game.position(), &game.settings, &game.progress.controller);
    let (puzzle, digits) = (position.puzzle, position.board());
    let mut view = settings.board_view(puzzle.rules());
    view.lit = Some(puzzle.lit(&digits));
    let clashes = position.rules().clashes(&digits);
    for cell in puzzle.rules().shape().cells().filter(|_| !controller.paused) {
        let is_given = position.is_given(cell);
        view[cell] = position.marks(cell).view(is_given);
        view[cell].selected = controller.selected.contains(cell);
        view[cell].pending = controller.is_typing_number() && view[cell].selected && !is_given;
        if let Some(digit) = digits[cell] {
            view[cell].wrong = settings.shows_mistakes() && puzzle.is_wrong(cell, digit);
            view[cell].clashing = settings.shows_clashes() && clashes.contains(cell);
        }
    }
    controller.show_trace(&mut view);
    view.highlights = settings.highlights(&view, controller.held);
    view
}

fn buttons(game: &PlainGame, layout: &Layout) -> Vec<Button> {
    let (settings, controller) = (&game.settings, &game.progress.controller);
    let mode_name = |mode| match mode {
        Mode::Digit => "digit",
        Mode::Note if settings.note_style == NoteStyle::Grid => "notes",
        Mode::Note => "corner",
        Mode::Centre => "centre",
        Mode::Colour => "colour",
        Mode::Pen => "pen",
    };
    let button = |(area, request)| {
        let (label, kind, is_chosen) = match request {
            Move::SetMode(mode) => (mode_name(mode), "mode", mode == controller.mode),
            Move::Write(digit, _) => (
                settings.symbols_for(layout.board.size).text(digit),
                if controller.mode == Mode::Digit { "digit" } else { "note" },
                controller.held == Some(digit),
            ),
            _ => return None,
        };
        Some(Button { label, kind, is_chosen, place: place(area, layout) })
    };
    game.buttons(layout).into_iter().filter_map(button).collect()
}
