//! The modifier keys as the system reports them, which follows remapped and sticky keys.

use bevy::{prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
use sparkdoku_model::controller::Modifiers;
use winit::event::WindowEvent as RawEvent;

use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>()
        .add_message::<Modifiers>()
        .add_systems(PreUpdate, report);
}

/// Writes one message for each press of a key or a mouse button, in the same order, since Bevy's own
/// events do not carry their modifiers.
fn report(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<Modifiers>,
    mut presses: MessageWriter<Modifiers>,
) {
    let mut events = events.read().map(|raw| &raw.event).peekable();
    while let Some(event) = events.next() {
        // In a browser, a change that only this key has revealed is reported just after it.
        let is_late = platform::IS_WEB && matches!(event, RawEvent::KeyboardInput { .. });
        let change = events.peek().copied().filter(|_| is_late).unwrap_or(event);
        if let RawEvent::ModifiersChanged(now) = change {
            *held = Modifiers {
                shift: now.state().shift_key(),
                control: now.state().control_key(),
                alt: now.state().alt_key(),
                logo: now.state().super_key(),
            };
        }
        let is_press = match event {
            RawEvent::KeyboardInput { event, is_synthetic: false, .. } => event.state.is_pressed(),
            RawEvent::MouseInput { state, .. } => state.is_pressed(),
            _ => false,
        };
        presses.write_batch(is_press.then_some(*held));
    }
}

/// Gives each press its modifiers, and every other event none.
pub(super) fn pair_up<'a>(
    events: impl Iterator<Item = &'a WindowEvent>,
    mut at_presses: impl Iterator<Item = &'a Modifiers>,
) -> impl Iterator<Item = (WindowEvent, Modifiers)> {
    events.map(move |event| {
        let is_press = match event {
            WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
            WindowEvent::MouseButtonInput(click) => click.state.is_pressed(),
            _ => false,
        };
        let modifiers = is_press.then(|| at_presses.next()).flatten();
        (event.clone(), modifiers.copied().unwrap_or_default())
    })
}
