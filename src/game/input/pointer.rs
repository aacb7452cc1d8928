//! Carries out clicks and touches, one at a time: as moves on the board, or by passing them to the
//! panels.

use std::{ops::ControlFlow, time::Duration};

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};
use sparkdoku_engine::Cell;

use super::{
    modifiers::Modifiers,
    presses::{Kind, Pinch, Press, Presses, Source},
    stroke::Stroke,
};
use crate::{
    app::{
        redraw::Alarm,
        screens::{Screen, Screens},
    },
    game::rules::{Cells, Game, HeldDigit, Move, Stage},
    ui::{
        canvas::Dimming,
        layout::{BoardLayout, Layout},
        panel_state::{Controls, PanelState},
        pointer::PanelPointer,
    },
};

/// From the frame that shows what the first tap did, to the landing of the second.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(400);
/// In logical pixels.
const DOUBLE_TAP_DISTANCE: f32 = 32.0;

/// What a press is aimed at. It is dropped if that changes before it is carried out.
#[derive(Clone, Copy, PartialEq)]
struct Scene {
    screen: Screen,
    stage: Stage,
    frame: IRect,
    controls: Controls,
}

struct Tap {
    at: Vec2,
    cell: Option<Cell>,
    /// What was under it: the scene, a notice and the zoom.
    under: (Scene, Option<Rect>, BoardLayout),
    /// The start of the frame after it.
    shown: Option<Duration>,
}

/// The press whose turn it is, once it has begun to take effect.
struct Turn {
    is_double: bool,
    /// `None` for a press on the panels.
    stroke: Option<Stroke>,
}

#[derive(Default)]
pub(super) struct PointerState {
    presses: Presses,
    turn: Option<Turn>,
    last_tap: Option<Tap>,
    scene: Option<Scene>,
    mouse: Vec2,
    /// The panels or the layout must run before the next event is handled.
    is_frame_over: bool,
}

#[derive(SystemParam)]
pub(super) struct Pointer<'w, 's> {
    state: Local<'s, PointerState>,
    time: Res<'w, Time<Real>>,
    layout: Res<'w, Layout>,
    screens: Screens<'w>,
    stage: Res<'w, State<Stage>>,
    game: Option<Res<'w, Game>>,
    panels: ResMut<'w, PanelState>,
    dimming: Res<'w, Dimming>,
    alarm: ResMut<'w, Alarm>,
    held: Res<'w, HeldDigit>,
    cells: Query<'w, 's, Cells>,
    moves: MessageWriter<'w, Move>,
    to_panels: MessageWriter<'w, PanelPointer>,
}

impl Pointer<'_, '_> {
    pub fn begin_frame(&mut self) {
        (self.state.is_frame_over, self.panels.is_double_click) = (false, false);
        if let Some(tap) = &mut self.state.last_tap {
            tap.shown.get_or_insert(self.time.elapsed());
        }
        if self.game.as_ref().is_some_and(|game| game.is_changed()) {
            self.state.presses.ignore_all();
        }
    }

    /// After the last of the frame's events.
    pub fn end_frame(&mut self) {
        if let Some(wait) = self.state.presses.mark_resting_fingers(self.time.elapsed()) {
            self.alarm.wake_within(wait);
        }
    }

    pub fn needs_another_frame(&self) -> bool {
        self.state.is_frame_over || self.state.presses.is_waiting()
    }

    pub fn handle(&mut self, event: &WindowEvent, modifiers: Modifiers) -> Option<Pinch> {
        match event {
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                if click.state.is_pressed() {
                    self.land(Source::Mouse, self.state.mouse, modifiers);
                } else {
                    self.state.presses.lift(Source::Mouse);
                }
            }
            WindowEvent::CursorMoved(moved) => {
                self.state.mouse = moved.position;
                self.state.presses.move_to(Source::Mouse, moved.position);
                if self.state.turn.is_none() {
                    self.to_panels.write(PanelPointer::Move(moved.position));
                }
            }
            WindowEvent::CursorLeft(_) if self.state.turn.is_none() => {
                self.to_panels.write(PanelPointer::Leave);
            }
            WindowEvent::TouchInput(touch) => {
                let finger = Source::Finger(touch.id);
                match touch.phase {
                    TouchPhase::Started => self.land(finger, touch.position, modifiers),
                    TouchPhase::Moved => return self.state.presses.move_to(finger, touch.position),
                    TouchPhase::Ended => self.state.presses.lift(finger),
                    TouchPhase::Canceled => self.state.presses.cancel(finger),
                }
            }
            WindowEvent::MouseWheel(_) | WindowEvent::PinchGesture(_) => {
                self.state.presses.cancel(Source::Mouse);
            }
            WindowEvent::WindowFocused(change) if !change.focused => {
                self.state.presses.ignore_all()
            }
            WindowEvent::WindowResized(_) => self.state.presses.ignore_all(),
            _ => {}
        }
        None
    }

    /// Goes as far as the presses so far allow. Breaks once the panels have a click to act on.
    pub fn carry_out_presses(&mut self) -> ControlFlow<()> {
        let scene = self.scene();
        if self.state.scene.replace(scene) != Some(scene) {
            self.state.presses.ignore_all();
        }
        while !self.state.is_frame_over
            && let Some(&mut press) = self.state.presses.current(self.time.elapsed())
        {
            let mut turn = self.state.turn.take().or_else(|| self.begin(&press));
            match (&mut turn, press.cell) {
                (Some(Turn { stroke: Some(stroke), is_double }), Some(cell)) => {
                    self.press_board(&press, cell, stroke, *is_double)
                }
                (Some(turn), _) => self.press_panels(&press, turn.is_double),
                (None, _) => {}
            }
            if turn.is_some() && press.is_live() && !press.is_lifted {
                self.state.turn = turn;
                break;
            }
            if press.kind == Kind::Tap && turn.is_some() {
                let (at, cell, under) = (press.start, press.cell, self.under_taps());
                self.state.last_tap = Some(Tap { at, cell, under, shown: None });
            }
            self.state.presses.finish_current();
        }
        if self.state.is_frame_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn scene(&self) -> Scene {
        Scene {
            screen: self.screens.current(),
            stage: *self.stage.get(),
            frame: self.layout.frame,
            controls: self.panels.controls,
        }
    }

    fn under_taps(&self) -> (Scene, Option<Rect>, BoardLayout) {
        (self.scene(), self.panels.covered, self.layout.board)
    }

    fn land(&mut self, source: Source, at: Vec2, modifiers: Modifiers) {
        let is_board_open = self.screens.current() == Screen::BOARD
            && *self.stage.get() == Stage::Playing
            && !self.panels.covered.is_some_and(|area| area.contains(at));
        let cell = self.layout.cell_at(at).filter(|_| is_board_open);
        let mut press = Press::new(source, at, cell, modifiers, self.time.elapsed());
        // The fireworks hide every button but the result's, so a press elsewhere only skips them.
        if self.dimming.is_on && !self.panels.undimmed.is_some_and(|area| area.contains(at)) {
            press.kind = Kind::Ignored;
        }
        self.state.presses.land(press);
    }

    /// `None` if the press is to do nothing, as when the first half of a double tap has put
    /// something else under the second.
    fn begin(&mut self, press: &Press) -> Option<Turn> {
        let first_half = self.state.last_tap.as_ref().filter(|tap| {
            tap.at.distance(press.start) <= DOUBLE_TAP_DISTANCE
                && tap.shown.is_none_or(|shown| press.landed <= shown + DOUBLE_TAP_TIME)
        });
        let is_void = !press.is_live() && (press.kind != Kind::Resting || press.cell.is_none());
        if is_void || first_half.is_some_and(|tap| tap.under != self.under_taps()) {
            return None;
        }
        let is_double = first_half.is_some_and(|tap| tap.cell == press.cell);
        let stroke = press.cell.map(|cell| self.stroke(press, cell));
        self.to_panels.write(match stroke {
            Some(_) => PanelPointer::Unfocus,
            None => {
                PanelPointer::Press { at: press.start, is_touch: press.source != Source::Mouse }
            }
        });
        Some(Turn { is_double, stroke })
    }

    fn stroke(&self, press: &Press, cell: Cell) -> Stroke {
        if press.modifiers.command() {
            let is_selected = self.cells.iter().any(|it| it.at.0 == cell && it.selected.0);
            Stroke::including(cell, press.start, !is_selected)
        } else if press.modifiers.shift {
            Stroke::including(cell, press.start, true)
        } else {
            Stroke::selecting(cell, press.start)
        }
    }

    fn press_board(&mut self, press: &Press, cell: Cell, stroke: &mut Stroke, is_double: bool) {
        match press.kind {
            Kind::Tap if press.is_lifted => {
                self.moves.write_batch(stroke.begin());
                // Writing the held digit twice would take it out again.
                let requests = match is_double {
                    true if self.held.0.is_some() => Vec::new(),
                    true => vec![Move::SelectEqual(cell), Move::EnterOnlyNote(cell)],
                    false => vec![Move::Confirm],
                };
                let extends = press.modifiers.shift || press.modifiers.command();
                self.moves
                    .write_batch(requests.into_iter().filter(|_| press.may_write && !extends));
            }
            // A finger selects only once it is known not to be part of a pinch.
            Kind::Tap if press.source != Source::Mouse => {}
            Kind::Tap | Kind::Resting => _ = self.moves.write_batch(stroke.begin()),
            Kind::Drag => _ = self.moves.write_batch(stroke.drag_to(press.latest, &self.layout)),
            Kind::Pinch | Kind::Ignored => {}
        }
    }

    /// The panels see a tap stand still, however it rolled.
    fn press_panels(&mut self, press: &Press, is_double: bool) {
        let at = if press.kind == Kind::Drag { press.latest } else { press.start };
        if press.kind == Kind::Drag {
            self.to_panels.write(PanelPointer::Move(at));
        }
        // In a dialog, a slow finger is still meant as a press.
        let is_grip =
            press.is_lifted && !press.may_write && self.screens.current() == Screen::BOARD;
        if !press.is_live() || is_grip {
            self.to_panels.write(PanelPointer::Cancel);
        } else if press.is_lifted {
            self.to_panels.write(PanelPointer::Release(at));
            self.to_panels
                .write_batch((press.source != Source::Mouse).then_some(PanelPointer::Leave));
            self.panels.is_double_click = is_double;
        } else {
            return;
        }
        self.state.is_frame_over = true;
    }
}
