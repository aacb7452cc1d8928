//! Carries out clicks and touches, one at a time: as moves on the board, or by passing them to the
//! panels.

use std::time::Duration;

use bevy_math::{IRect, Rect, Vec2};
use serde::Deserialize;
use sparkdoku_draw::PenMark;
use sparkdoku_engine::{Cell, CellSet};

use super::{
    key_press::Modifiers,
    moves::Move,
    presses::{Gesture, Pinch, Pointer, Press, Presses},
    stroke::Stroke,
    trace::{self, Trace},
};
use crate::layout::{BoardLayout, Layout};

/// From the frame that shows what the first tap did, to the landing of the second.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(400);
/// In logical pixels.
const DOUBLE_TAP_DISTANCE: f32 = 32.0;

/// A finger, or the mouse with its left button. Places are in logical pixels.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum PointerEvent {
    Land(Pointer, [f32; 2], Modifiers),
    Move(Pointer, [f32; 2]),
    Lift(Pointer),
    Cancel(Pointer),
    /// The mouse has left the window.
    Leave,
    /// The window has lost the focus or changed its size.
    Interrupt,
}

/// What presses are aimed at.
pub struct Scene<'a> {
    pub layout: &'a Layout,
    /// A press is dropped if this changes before it is carried out.
    pub id: u64,
    /// The game, with nothing in front of it.
    pub is_game: bool,
    pub is_playing: bool,
    /// The part of the window that a notice covers.
    pub covered: Option<Rect>,
    /// The only part that takes presses, if the rest is hidden.
    pub only: Option<Rect>,
}

pub enum Effect {
    Play(Move),
    Panels(PanelPointer),
    Pinch(Pinch),
}

/// The one pointer that the panels see.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::message::Message))]
pub enum PanelPointer {
    Move(Vec2),
    Press {
        at: Vec2,
        is_touch: bool,
    },
    Release(Vec2),
    /// Ends a press without a click.
    Cancel,
    Leave,
    /// The board was pressed, and takes the keyboard back.
    Unfocus,
}

/// The scene, a notice and the zoom.
type Background = (u64, IRect, Option<Rect>, BoardLayout);

impl Scene<'_> {
    fn background(&self) -> Background {
        (self.id, self.layout.frame, self.covered, self.layout.board)
    }
}

#[derive(Clone)]
struct Tap {
    at: Vec2,
    cell: Option<Cell>,
    background: Background,
    /// The start of the frame after it.
    shown: Option<Duration>,
}

/// The press whose turn it is, once it has begun to take effect.
#[derive(Clone)]
struct Turn {
    is_double: bool,
    /// `None` for a press on the panels.
    stroke: Option<Stroke>,
    /// For a press with the pen, in place of the stroke.
    trace: Option<Trace>,
}

#[derive(Clone, Default)]
pub(super) struct Gestures {
    pub presses: Presses,
    turn: Option<Turn>,
    last_tap: Option<Tap>,
    scene: Option<(u64, IRect)>,
    /// The panels or the layout must run before the next event is handled.
    pub is_frame_over: bool,
    pub is_double_click: bool,
    pub last_key: Option<Move>,
}

impl Gestures {
    pub fn begin_frame(&mut self, now: Duration) {
        (self.is_frame_over, self.is_double_click) = (false, false);
        if let Some(tap) = &mut self.last_tap {
            tap.shown.get_or_insert(now);
        }
    }

    pub fn interrupt(&mut self) {
        self.presses.ignore_all();
    }

    /// What the pen has gone over in the drag that is under way.
    pub fn traced(&self) -> Option<&[(Cell, PenMark)]> {
        Some(&self.turn.as_ref()?.trace.as_ref()?.marks)
    }

    pub fn take(
        &mut self,
        event: PointerEvent,
        scene: &Scene,
        has_pen: bool,
        now: Duration,
    ) -> Option<Effect> {
        let hover = |pointer| self.turn.is_none().then_some(Effect::Panels(pointer));
        match event {
            PointerEvent::Land(pointer, at, modifiers) => {
                let at = Vec2::from(at);
                let is_covered = scene.covered.is_some_and(|area| area.contains(at));
                let is_open = scene.is_game && scene.is_playing && !is_covered;
                let has_pen = has_pen && !modifiers.shift && !modifiers.command();
                let cell = match has_pen {
                    true => trace::cell_near(at, scene.layout),
                    false => scene.layout.cell_at(at),
                };
                let mut press = Press::new(pointer, at, cell.filter(|_| is_open), modifiers, now);
                press.has_pen = has_pen;
                if scene.only.is_some_and(|area| !area.contains(at)) {
                    press.gesture = Gesture::Ignored;
                }
                self.presses.land(press);
            }
            PointerEvent::Move(pointer, at) => {
                let pinch = self.presses.move_to(pointer, at.into()).map(Effect::Pinch);
                return pinch.or(hover(PanelPointer::Move(at.into())).filter(|_| pointer == Pointer::Mouse));
            }
            PointerEvent::Lift(pointer) => self.presses.lift(pointer),
            PointerEvent::Cancel(pointer) => self.presses.cancel(pointer),
            PointerEvent::Leave => return hover(PanelPointer::Leave),
            PointerEvent::Interrupt => self.interrupt(),
        }
        None
    }

    pub fn carry_out(
        &mut self,
        scene: &Scene,
        selected: CellSet,
        holds_digit: bool,
        now: Duration,
    ) -> Vec<Effect> {
        let (aim, mut effects) = (Some((scene.id, scene.layout.frame)), Vec::new());
        if std::mem::replace(&mut self.scene, aim) != aim {
            self.interrupt();
        }
        while !self.is_frame_over
            && let Some(&mut press) = self.presses.current(now)
        {
            let begin = || self.begin(&press, scene, selected, &mut effects);
            let mut turn = self.turn.clone().or_else(begin);
            match (&mut turn, press.cell) {
                (Some(Turn { trace: Some(trace), .. }), _) => {
                    effects.extend(draw(&press, trace, scene.layout).into_iter().map(Effect::Play));
                }
                (Some(Turn { stroke: Some(stroke), is_double, .. }), Some(cell)) => {
                    let mut moves = select(&press, stroke, scene.layout);
                    moves.extend(write(&press, cell, *is_double, holds_digit));
                    effects.extend(moves.into_iter().map(Effect::Play));
                }
                (Some(turn), _) => {
                    let pointers = self.press_panels(&press, turn.is_double, scene);
                    effects.extend(pointers.into_iter().map(Effect::Panels));
                }
                (None, _) => {}
            }
            if press.gesture == Gesture::Tap && press.is_lifted && turn.is_some() {
                let (at, cell, background) = (press.start, press.cell, scene.background());
                self.last_tap = Some(Tap { at, cell, background, shown: None });
            }
            self.turn = turn.filter(|_| press.is_live() && !press.is_lifted);
            if self.turn.is_some() {
                break;
            }
            self.presses.finish_current();
        }
        effects
    }

    /// `None` if the press is to do nothing, as when the first half of a double tap has put
    /// something else under the second.
    fn begin(
        &self,
        press: &Press,
        scene: &Scene,
        selected: CellSet,
        effects: &mut Vec<Effect>,
    ) -> Option<Turn> {
        let first_half = self.last_tap.as_ref().filter(|tap| {
            tap.at.distance(press.start) <= DOUBLE_TAP_DISTANCE
                && tap.shown.is_none_or(|shown| press.landed <= shown + DOUBLE_TAP_TIME)
        });
        let is_void =
            !press.is_live() && (press.gesture != Gesture::Resting || press.cell.is_none());
        if is_void || first_half.is_some_and(|tap| tap.background != scene.background()) {
            return None;
        }
        let stroke = press.cell.map(|cell| match press.modifiers {
            it if it.command() => Stroke::including(cell, press.start, !selected.contains(cell)),
            it if it.shift => Stroke::including(cell, press.start, true),
            _ => Stroke::selecting(cell, press.start),
        });
        effects.push(Effect::Panels(match stroke {
            Some(_) => PanelPointer::Unfocus,
            None => {
                PanelPointer::Press { at: press.start, is_touch: press.pointer != Pointer::Mouse }
            }
        }));
        let drawn_on = press.cell.filter(|_| press.has_pen);
        let trace = drawn_on.map(|cell| Trace::new(cell, press.start, scene.layout));
        let is_double = first_half.is_some_and(|tap| tap.cell == press.cell);
        Some(Turn { is_double, stroke, trace })
    }

    /// The panels see a tap stand still, however it rolled.
    fn press_panels(&mut self, press: &Press, is_double: bool, scene: &Scene) -> Vec<PanelPointer> {
        let is_drag = press.gesture == Gesture::Drag;
        let at = if is_drag { press.latest } else { press.start };
        let mut pointers = Vec::from_iter(is_drag.then_some(PanelPointer::Move(at)));
        // In a dialog, a slow finger is still meant as a press.
        let is_grip = press.is_lifted && !press.may_write && scene.is_game;
        if !press.is_live() || is_grip {
            pointers.push(PanelPointer::Cancel);
        } else if press.is_lifted {
            pointers.push(PanelPointer::Release(at));
            pointers.extend((press.pointer != Pointer::Mouse).then_some(PanelPointer::Leave));
            self.is_double_click = is_double;
        }
        self.is_frame_over = press.is_lifted || !press.is_live();
        pointers
    }
}

/// The moves by which a press on the board selects.
fn select(press: &Press, stroke: &mut Stroke, layout: &Layout) -> Vec<Move> {
    match press.gesture {
        // A finger selects only once it is known not to be part of a pinch.
        Gesture::Tap if press.pointer != Pointer::Mouse && !press.is_lifted => Vec::new(),
        Gesture::Tap | Gesture::Resting => Vec::from_iter(stroke.begin()),
        Gesture::Drag => stroke.drag_to(press.latest, layout),
        Gesture::Pinch | Gesture::Ignored => Vec::new(),
    }
}

/// The moves that follow when a tap on the board lifts.
fn write(press: &Press, cell: Cell, is_double: bool, holds_digit: bool) -> Vec<Move> {
    let extends = press.modifiers.shift || press.modifiers.command();
    match is_double {
        _ if press.gesture != Gesture::Tap || !press.is_lifted || !press.may_write || extends => {
            Vec::new()
        }
        // Writing the held digit twice would take it out again.
        true if holds_digit => Vec::new(),
        true => vec![Move::SelectEqual(cell), Move::EnterOnlyNote(cell)],
        false => vec![Move::Confirm],
    }
}

/// The pen makes its move only as it lifts, so a drag is one undo, and a pinch leaves nothing.
fn draw(press: &Press, trace: &mut Trace, layout: &Layout) -> Vec<Move> {
    if press.gesture == Gesture::Drag {
        trace.drag_to(press.latest, layout);
    }
    match press.gesture {
        _ if !press.is_lifted => Vec::new(),
        Gesture::Tap => trace.moves_of_tap(press.may_write, layout.board.size.shape()),
        Gesture::Drag => trace.moves_of_drag(),
        Gesture::Resting | Gesture::Pinch | Gesture::Ignored => Vec::new(),
    }
}
