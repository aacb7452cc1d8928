//! Where everything goes: one pure function of the window's size, the board's and the settings.

mod board;
mod keypad;
mod photo;
mod zoom;

use bevy_math::{IRect, Rect, UVec2, Vec2, Vec2Swizzles, vec2};
use sparkdoku_draw::{BoardShape, undrawn_rules};
use sparkdoku_engine::{Cell, Rules, Size};

use crate::{game::Sum, settings::Settings};
pub use board::BoardLayout;
pub use keypad::KeypadLayout;
pub use zoom::Zoom;

/// The height of a row of buttons, and the least that a finger needs.
pub const ROW: f32 = 44.0;
pub const GAP: f32 = 8.0;
const MARGIN: f32 = 12.0;
/// With room for the numbers of the columns under the buttons.
const HEADER: f32 = 66.0;
/// The height that a card needs to go under the controls, and the most that it takes.
const CARD_HEIGHT: f32 = 220.0;
const TALLEST_CARD: f32 = 290.0;
/// The space between the controls and a card under them.
const CARD_GAP: f32 = 14.0;
const STRIP: f32 = 34.0;
const PANEL_WIDTH: f32 = 340.0;
/// Panels keep their size up to this window, and grow with a larger one.
const ROOMY: Vec2 = Vec2::new(1440.0, 900.0);
/// Below this, in either orientation, panels shrink to fit.
const SMALLEST: Vec2 = Vec2::new(360.0, 620.0);
/// Panels follow the window's size in sixteenths, because egui keeps its glyphs at every scale.
const SCALE_STEPS: f32 = 16.0;

/// What the layout has to make room for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
pub struct ShownBoard {
    pub shape: BoardShape,
    /// It needs one more row of controls, such as a sum's combinations.
    pub needs_strip: bool,
    /// The setter's words need room under the controls.
    pub has_prose: bool,
    /// The strip states them, unless a card or the setter's words do.
    pub has_undrawn_rules: bool,
    /// A photo of the board stands beside it or above it.
    pub has_photo: bool,
}

impl From<Size> for ShownBoard {
    fn from(size: Size) -> Self {
        Self {
            shape: size.into(),
            needs_strip: false,
            has_prose: false,
            has_undrawn_rules: false,
            has_photo: false,
        }
    }
}

/// For a page, which lists no combinations.
impl From<&Rules> for ShownBoard {
    fn from(rules: &Rules) -> Self {
        Self {
            shape: rules.into(),
            needs_strip: false,
            has_prose: false,
            has_undrawn_rules: false,
            has_photo: false,
        }
    }
}

impl ShownBoard {
    pub fn of_game(rules: &Rules) -> Self {
        let has_prose = rules.published().is_some_and(|it| !it.prose.is_empty());
        let has_undrawn_rules = !undrawn_rules(rules).is_empty();
        Self {
            shape: rules.into(),
            needs_strip: !Sum::all(rules).is_empty(),
            has_prose,
            has_undrawn_rules,
            has_photo: false,
        }
    }
}

/// Panels are placed in points, from the window's top left corner. The board is placed in physical
/// pixels, so that its lines are sharp.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
pub struct Layout {
    /// Physical pixels to a logical pixel.
    pub scale_factor: f32,
    /// Logical pixels to a point.
    pub ui_scale: f32,
    pub window: Rect,
    /// The title and the menu. In a small window the menu joins the status row instead.
    pub header: Option<Rect>,
    pub status: Rect,
    /// A low row above the other controls, if the board needs one and there is no room for a card.
    pub strip: Option<Rect>,
    pub modes: Rect,
    pub keypad: KeypadLayout,
    pub actions: Rect,
    /// The part of the window that shows the board, which is larger than this when zoomed.
    pub frame: IRect,
    pub board: BoardLayout,
    pub photo: Option<Rect>,
}

impl Layout {
    /// The interface scale is followed as far as the window has room.
    pub fn new(
        pixels: UVec2,
        scale_factor: f32,
        board: impl Into<ShownBoard>,
        settings: &Settings,
    ) -> Self {
        let ShownBoard { shape, needs_strip, has_prose, has_undrawn_rules, has_photo } =
            board.into();
        let logical = pixels.max(UVec2::ONE).as_vec2() / scale_factor;
        let is_wide = logical.x > logical.y * if logical.y < SMALLEST.y { 1.0 } else { 1.1 };
        let upright = if is_wide { logical.yx() } else { logical };
        let fitting =
            |panels: Vec2| ((upright / panels).min_element() * SCALE_STEPS).floor() / SCALE_STEPS;
        let wanted = fitting(ROOMY.yx()).max(1.0) * settings.scale();
        let ui_scale = wanted.min(fitting(SMALLEST).max(0.25));
        let room = Room {
            window: logical / ui_scale,
            pixels_per_point: scale_factor * ui_scale,
            shape,
            needs_strip: needs_strip || has_undrawn_rules && !(is_wide && has_prose),
            has_prose,
            settings,
        };
        let Placed { header, status, strip, modes, keypad, actions, board, photo } =
            match (is_wide, has_photo) {
                (true, false) => room.side_by_side(),
                (false, false) => room.stacked(),
                (true, true) => room.side_by_side_with_photo(),
                (false, true) => room.stacked_with_photo(),
            };
        let window = Rect::from_corners(Vec2::ZERO, room.window);
        Self {
            scale_factor,
            ui_scale,
            window,
            header,
            status,
            strip,
            modes,
            keypad,
            actions,
            frame: board.bounds(),
            board,
            photo,
        }
    }

    pub fn seen_through(self, zoom: Zoom) -> Self {
        Self { board: self.board.magnified(zoom), ..self }
    }

    /// The place of the modes, the keys and the actions, and on down to the window's edge.
    pub fn controls_area(&self) -> Rect {
        Rect { min: self.controls().min, max: vec2(self.modes.max.x, self.window.max.y - GAP) }
    }

    /// The space under the controls, down to the bottom of the window.
    pub fn spare_area(&self) -> Rect {
        let area = self.controls_area();
        let top = (self.controls().max.y + CARD_GAP).min(area.max.y);
        Rect { min: vec2(area.min.x, top), ..area }
    }

    /// Whether a card fits under the controls. Otherwise it and a smaller keypad take their place.
    pub fn has_room_for_card(&self) -> bool {
        self.spare_area().height() >= CARD_HEIGHT
    }

    /// The place of a card that leaves the digit keys in use.
    pub fn card_area(&self) -> Rect {
        let mut area = self.spare_area();
        if !self.has_room_for_card() {
            area = self.controls_area();
            area.max.y = self.compact_keypad().area().min.y - GAP;
        }
        area.max.y = area.max.y.min(area.min.y + TALLEST_CARD);
        area
    }

    /// The keys that go under a card which has taken the place of the controls.
    pub fn compact_keypad(&self) -> KeypadLayout {
        let area = self.controls_area();
        let keypad = KeypadLayout::compact(self.board.size, area.size() - vec2(0.0, CARD_HEIGHT));
        let top = (area.max.y - keypad.height()).min(area.min.y + TALLEST_CARD + GAP);
        keypad.placed(vec2(area.min.x, top))
    }

    fn controls(&self) -> Rect {
        self.strip
            .unwrap_or(self.modes)
            .union(self.modes)
            .union(self.actions)
            .union(self.keypad.area())
    }

    /// The cell that shows at a logical pixel.
    pub fn cell_at(&self, position: Vec2) -> Option<Cell> {
        let pixel = position * self.scale_factor;
        self.board.cell_at(pixel.to_array().into()).filter(|_| self.frame.as_rect().contains(pixel))
    }

    /// The board's place in points.
    pub fn board_area(&self) -> Rect {
        self.in_points(self.frame)
    }

    pub fn in_points(&self, pixels: IRect) -> Rect {
        let Rect { min, max } = pixels.as_rect();
        Rect {
            min: min / (self.scale_factor * self.ui_scale),
            max: max / (self.scale_factor * self.ui_scale),
        }
    }
}

struct Room<'a> {
    window: Vec2,
    pixels_per_point: f32,
    shape: BoardShape,
    needs_strip: bool,
    has_prose: bool,
    settings: &'a Settings,
}

struct Placed {
    header: Option<Rect>,
    status: Rect,
    strip: Option<Rect>,
    modes: Rect,
    keypad: KeypadLayout,
    actions: Rect,
    board: BoardLayout,
    photo: Option<Rect>,
}

/// What the header and the margins leave of a wide window.
struct WideSpace {
    header: Option<Rect>,
    top: f32,
    /// Between the board and the controls.
    gutter: f32,
    /// Between the rows of controls.
    gap: f32,
    free: Vec2,
}

impl Room<'_> {
    fn wide_space(&self) -> WideSpace {
        let has_header = self.window.y >= 560.0;
        let (top, bottom, gutter, gap) =
            if has_header { (HEADER, 18.0, 32.0, 14.0) } else { (GAP, GAP, MARGIN, GAP) };
        let header = has_header.then(|| Rect::new(28.0, 6.0, self.window.x - 16.0, 6.0 + ROW));
        let free = self.window - vec2(2.0 * MARGIN + gutter, top + bottom);
        WideSpace { header, top, gutter, gap, free }
    }

    /// The controls on the side of the player's hand, and the board on the other.
    fn side_by_side(&self) -> Placed {
        let WideSpace { header, top, gutter, gap, free } = self.wide_space();
        let width = (free.x - free.y).clamp(264.0, PANEL_WIDTH);
        let side = self.snapped(free.y.min(free.x - width));
        let left = (self.window.x - side - gutter - width) / 2.0;
        let (board_left, left) = match self.settings.left_handed {
            true => (left + width + gutter, left),
            false => (left, left + side + gutter),
        };
        let mut column = Column { left, width, top, gap };
        let status = column.take(ROW);
        let mut room = vec2(width, free.y - 3.0 * (ROW + gap));
        // Lower keys leave room for a card, so that nothing moves when one opens.
        let over_card =
            self.box_keypad(room - vec2(0.0, CARD_HEIGHT + CARD_GAP)).filter(|_| !self.has_prose);
        let strip = (self.needs_strip && over_card.is_none()).then(|| column.take(STRIP));
        room.y -= strip.map_or(0.0, |_| STRIP + gap);
        if self.has_prose {
            room.y = room.y.min(2.0 * ROW + GAP);
        }
        let modes = column.take(ROW);
        let keypad = over_card
            .or_else(|| self.box_keypad(room))
            .unwrap_or_else(|| KeypadLayout::in_rows(self.shape.size, room));
        Placed {
            header,
            status,
            strip,
            modes,
            keypad: keypad.placed(column.take(keypad.height()).min),
            actions: column.take(ROW),
            board: self.board(vec2(board_left, top), side),
            photo: None,
        }
    }

    /// The board on top, the controls under the thumbs. The board gets its room first, then the
    /// keys, then the title.
    fn stacked(&self) -> Placed {
        let strip_height = if self.needs_strip { STRIP + GAP } else { 0.0 };
        let rows = 3.0 * ROW + 4.0 * GAP + 2.0 * GAP + strip_height;
        let widest = self.window.x - 2.0 * MARGIN;
        // Even a small board, with one row of keys, leaves this much, since a card needs it.
        let least_keypad = 2.0 * ROW + GAP;
        let side = self.snapped(widest.min(self.window.y - rows - least_keypad));
        let width = side.max(widest.min(PANEL_WIDTH));
        let free = self.window.y - rows - side;
        let finger_wide = KeypadLayout::in_rows(self.shape.size, vec2(width, 3.0 * (ROW + GAP)));
        let has_header = free >= finger_wide.least_height().max(least_keypad) + ROW + GAP;
        let free = free - if has_header { ROW + GAP } else { 0.0 };
        let keypad = self
            .box_keypad(vec2(width, free))
            .filter(|_| self.settings.calculator_keypad)
            .unwrap_or_else(|| KeypadLayout::in_rows(self.shape.size, vec2(width, free)));
        let gap = GAP + ((free - keypad.height()) / 8.0).clamp(0.0, 6.0);
        let mut column = Column { left: (self.window.x - width) / 2.0, width, top: GAP, gap };
        let header = has_header.then(|| column.take(ROW));
        let status = column.take(ROW);
        let board = self.board(vec2((self.window.x - side) / 2.0, column.take(side).min.y), side);
        let strip = self.needs_strip.then(|| column.take(STRIP));
        let (actions, modes) = (column.take(ROW), column.take(ROW));
        let keypad = keypad
            .with_room_for_colours(least_keypad.min(self.window.y - GAP - column.top))
            .placed(column.take(keypad.height()).min);
        Placed { header, status, strip, modes, keypad, actions, board, photo: None }
    }

    fn box_keypad(&self, room: Vec2) -> Option<KeypadLayout> {
        KeypadLayout::like_a_box(self.shape.size, room, self.settings.calculator_keypad)
    }

    /// The side of the largest board of whole pixels that fits in `side` points.
    fn snapped(&self, side: f32) -> f32 {
        self.board(Vec2::ZERO, side).bounds().size().max_element() as f32 / self.pixels_per_point
    }

    fn board(&self, corner: Vec2, side: f32) -> BoardLayout {
        let corner = (corner * self.pixels_per_point).round().as_ivec2();
        // The margin of error keeps a snapped side from losing a pixel to rounding.
        BoardLayout::new(
            self.shape,
            corner,
            (side * self.pixels_per_point + 0.01) as i32,
            self.pixels_per_point,
        )
    }
}

/// Hands out rectangles from the top down.
struct Column {
    left: f32,
    width: f32,
    top: f32,
    gap: f32,
}

impl Column {
    fn take(&mut self, height: f32) -> Rect {
        let rect = Rect::new(self.left, self.top, self.left + self.width, self.top + height);
        self.top += height + self.gap;
        rect
    }
}
