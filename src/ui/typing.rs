//! Gives a desktop's text field its keys, the input method and the clipboard.
//!
//! bevy_egui would give every key of a frame the modifiers that were held at its end, and has no
//! clipboard without a second copy of the library.

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use bevy_egui::{
    EguiInput, EguiOutput, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{Event, ImeEvent, Key, Modifiers, OutputCommand},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use crate::{
    app::{notices::Notices, schedule::Phase, task_results::TaskResults},
    platform,
    ui::panel_state::PanelState,
};

pub(super) fn plugin(app: &mut App) {
    if !platform::IS_WEB {
        app.add_systems(
            PreUpdate,
            drop_own_input
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, forward.in_set(Phase::Present))
        .add_systems(Last, copy);
    }
}

/// What the input module has found to be for the text field that has the focus.
#[derive(Message)]
pub enum Typed {
    Key(KeyboardInput, Modifiers),
    Composed(Ime),
    Pasted(String),
}

fn drop_own_input(
    panels: Res<PanelState>,
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
) {
    input.events.retain(|event| match event {
        Event::Text(_) | Event::Ime(_) => false,
        Event::Key { pressed: true, .. } => !panels.is_typing,
        _ => true,
    });
}

fn forward(
    mut typed: MessageReader<Typed>,
    tasks: Res<TaskResults>,
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
) {
    for typed in typed.read() {
        match typed {
            Typed::Key(key, modifiers) => input.events.extend(press(key, *modifiers, &tasks)),
            Typed::Composed(ime) => input.events.extend(composition(ime).map(Event::Ime)),
            Typed::Pasted(text) => input.events.push(Event::Paste(text.clone())),
        }
    }
}

fn press(input: &KeyboardInput, modifiers: Modifiers, tasks: &TaskResults) -> Vec<Event> {
    // A non-Latin layout has its shortcuts where the US one does.
    let physical_key = bevy_to_egui_physical_key(&input.key_code);
    let key = bevy_to_egui_key(&input.logical_key).or(physical_key);
    // Windows reports AltGr as Ctrl and Alt.
    let is_shortcut = (modifiers.command || modifiers.ctrl) && !modifiers.alt;
    let text = input.text.as_deref().filter(|text| !text.contains(char::is_control));
    match (key, text) {
        (Some(Key::C), _) if is_shortcut => vec![Event::Copy],
        (Some(Key::X), _) if is_shortcut => vec![Event::Cut],
        (Some(Key::V), _) if is_shortcut => paste(tasks),
        (Some(Key::Insert), _) if modifiers.shift => paste(tasks),
        (_, Some(text)) if !is_shortcut => vec![Event::Text(text.into())],
        (Some(key), _) => [true, false]
            .map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
            .into(),
        (None, _) => Vec::new(),
    }
}

/// The text comes in a later frame. As in any other program, an empty clipboard pastes nothing.
fn paste(tasks: &TaskResults) -> Vec<Event> {
    tasks.run(platform::paste(), |world, text| {
        world.write_message_batch(text.and_then(platform::Brought::into_text).map(Typed::Pasted));
    });
    Vec::new()
}

fn composition(ime: &Ime) -> Option<ImeEvent> {
    match ime {
        Ime::Preedit { value, cursor, .. } => {
            let characters = |bytes| value.char_indices().take_while(|it| it.0 < bytes).count();
            let active_range_chars = cursor.map(|(start, end)| characters(start)..characters(end));
            Some(ImeEvent::Preedit { text: value.clone(), active_range_chars })
        }
        Ime::Commit { value, .. } => Some(ImeEvent::Commit(value.clone())),
        Ime::Enabled { .. } | Ime::Disabled { .. } => None,
    }
}

fn copy(output: Single<&EguiOutput, With<PrimaryEguiContext>>, tasks: Res<TaskResults>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            tasks.run(platform::copy(text.clone()), |world, copied| {
                if let Err(cause) = copied {
                    Notices::show_now(world, tr!("not-copied", cause = platform::cause_of(&cause)));
                }
            });
        }
    }
}
