//! Tells the controller of clicks and touches, and passes on what it makes of them.

use std::hash::BuildHasher;

use bevy::{
    ecs::system::SystemParam, input::touch::TouchPhase, platform::hash::FixedHasher, prelude::*,
    window::WindowEvent,
};
use sparkdoku_model::controller::{
    Effect, Modifiers, PanelPointer, Pinch, Pointer, PointerEvent, Scene,
};

use crate::{
    app::screens::{Screen, Screens},
    game::play::{Controller, Move, Stage},
    ui::{canvas::Dimming, layout::Layout, panel_state::PanelState},
};

#[derive(SystemParam)]
pub(super) struct Pointers<'w, 's> {
    mouse: Local<'s, Vec2>,
    scene: SceneParts<'w>,
    moves: MessageWriter<'w, Move>,
    to_panels: MessageWriter<'w, PanelPointer>,
}

#[derive(SystemParam)]
struct SceneParts<'w> {
    layout: Res<'w, Layout>,
    screens: Screens<'w>,
    stage: Res<'w, State<Stage>>,
    panels: Res<'w, PanelState>,
    dimming: Res<'w, Dimming>,
}

impl SceneParts<'_> {
    fn get(&self) -> Scene<'_> {
        let (screen, stage) = (self.screens.current(), *self.stage.get());
        Scene {
            layout: &self.layout,
            id: FixedHasher.hash_one((screen, stage, self.panels.controls as u8)),
            is_game: screen == Screen::BOARD,
            is_playing: stage == Stage::Playing,
            covered: self.panels.covered,
            // The fireworks hide every button but the result's, so a press elsewhere only skips them.
            only: self.dimming.is_on.then(|| self.panels.undimmed.unwrap_or(Rect::EMPTY)),
        }
    }
}

impl Pointers<'_, '_> {
    pub fn handle(
        &mut self,
        event: &WindowEvent,
        modifiers: Modifiers,
        controller: &mut Controller,
    ) -> Option<Pinch> {
        let event = match event {
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                match click.state.is_pressed() {
                    true => PointerEvent::Land(Pointer::Mouse, (*self.mouse).into(), modifiers),
                    false => PointerEvent::Lift(Pointer::Mouse),
                }
            }
            WindowEvent::CursorMoved(moved) => {
                *self.mouse = moved.position;
                PointerEvent::Move(Pointer::Mouse, moved.position.into())
            }
            WindowEvent::CursorLeft(_) => PointerEvent::Leave,
            WindowEvent::TouchInput(touch) => {
                let (finger, at) = (Pointer::Finger(touch.id), touch.position.into());
                match touch.phase {
                    TouchPhase::Started => PointerEvent::Land(finger, at, modifiers),
                    TouchPhase::Moved => PointerEvent::Move(finger, at),
                    TouchPhase::Ended => PointerEvent::Lift(finger),
                    TouchPhase::Canceled => PointerEvent::Cancel(finger),
                }
            }
            WindowEvent::MouseWheel(_) | WindowEvent::PinchGesture(_) => {
                PointerEvent::Cancel(Pointer::Mouse)
            }
            WindowEvent::WindowFocused(change) if !change.focused => PointerEvent::Interrupt,
            WindowEvent::WindowResized(_) => PointerEvent::Interrupt,
            _ => return None,
        };
        let effects = controller.point(event, &self.scene.get());
        self.pass_on(effects)
    }

    /// Returns whether the next event may be handled in this frame.
    pub fn carry_out_presses(&mut self, controller: &mut Controller) -> bool {
        let effects = controller.carry_out_presses(&self.scene.get());
        self.pass_on(effects);
        !controller.is_waiting_for_panels()
    }

    fn pass_on(&mut self, effects: Vec<Effect>) -> Option<Pinch> {
        for effect in effects {
            match effect {
                Effect::Play(request) => _ = self.moves.write(request),
                Effect::Panels(pointer) => _ = self.to_panels.write(pointer),
                Effect::Pinch(pinch) => return Some(pinch),
            }
        }
        None
    }
}
