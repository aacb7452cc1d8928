//! The board as SVG, and the places of the controls, exactly where the game will draw them.

use bevy_math::{Rect, vec2};
use serde::{Deserialize, Serialize};
use sparkdoku_draw::BoardView;
use sparkdoku_model::{
    game::{EarlyMove, Mode},
    layout::{Layout, ShownBoard},
    settings::{NoteStyle, Settings},
};

use super::board::Board;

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
    pub fn layout(&self, board: &Board, settings: &Settings) -> Layout {
        Layout::new(
            self.size.into(),
            self.pixel_ratio,
            ShownBoard::of_game(board.puzzle.rules()),
            settings,
        )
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
    does: EarlyMove,
}

impl Picture {
    pub fn of(board: &Board, settings: &Settings, window: &Window) -> Self {
        let (layout, palette) =
            (window.layout(board, settings), settings.palette(window.dark, window.high_contrast));
        let shapes = view(board, settings).shapes(&layout.board, &palette);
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
            buttons: buttons(board, settings, &layout),
            scale: layout.ui_scale,
            colours: colours.map(|(name, colour)| (name, colour.to_string())),
        }
    }
}

fn place(points: Rect, layout: &Layout) -> Place {
    [points.min.x, points.min.y, points.width(), points.height()].map(|it| it * layout.ui_scale)
}

fn view<'a>(board: &'a Board, settings: &Settings) -> BoardView<'a> {
    let (clues, digits) = (board.puzzle.clues(), board.position().board());
    let mut view = settings.board_view(board.puzzle.rules());
    let clashes = board.puzzle.rules().clashes(&digits);
    for cell in clues.shape().cells() {
        view[cell] = board.position().marks(cell).view(clues[cell].is_some());
        if let Some(digit) = digits[cell] {
            view[cell].wrong =
                settings.shows_mistakes() && board.puzzle.solution()[cell] != Some(digit);
            view[cell].clashing = settings.shows_clashes() && clashes.contains(cell);
        }
    }
    board.selected.iter().for_each(|cell| view[cell].selected = true);
    view.highlights = settings.highlights(&view, board.held);
    view
}

fn buttons(board: &Board, settings: &Settings, layout: &Layout) -> Vec<Button> {
    let (modes, size) = (Mode::offered(settings.note_style), layout.board.size);
    let width = layout.modes.width() / modes.len() as f32;
    let modes = modes.iter().enumerate().map(|(at, &mode)| {
        let min = layout.modes.min + vec2(at as f32 * width, 0.0);
        let label = match mode {
            Mode::Digit => "digit",
            Mode::Note if settings.note_style == NoteStyle::Grid => "notes",
            Mode::Note => "corner",
            Mode::Centre => "centre",
            Mode::Colour => "colour",
        };
        let area = Rect { min, max: min + vec2(width, layout.modes.height()) };
        Button {
            label,
            kind: "mode",
            is_chosen: mode == board.mode,
            place: place(area, layout),
            does: EarlyMove::SetMode(mode),
        }
    });
    // The colours wait for the game.
    let digits = size.shape().digits().iter().filter(|_| board.mode != Mode::Colour);
    let keys = digits.map(|digit| Button {
        label: settings.symbols_for(size).text(digit),
        kind: if board.mode == Mode::Digit { "digit" } else { "note" },
        is_chosen: board.held == Some(digit),
        place: place(layout.keypad.key(digit), layout),
        does: EarlyMove::Write(digit, None),
    });
    modes.chain(keys).collect()
}
