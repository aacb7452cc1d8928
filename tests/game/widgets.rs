//! Runs the panels and dialogs with no GPU, and finds their widgets as a screen reader does.

use std::collections::HashMap;

use bevy::{
    a11y::{AccessibilityPlugin, ActionRequest},
    camera::RenderTargetInfo,
    input::InputPlugin,
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiOutput, PrimaryEguiContext,
    egui::accesskit::{Role, Toggled},
};
use sparkdoku::{features::practice::Welcome, platform::Launch, ui::layout::Layout};

use crate::player::TestGame;

pub const PHONE: UVec2 = uvec2(360, 640);
pub const DESKTOP: UVec2 = uvec2(1200, 780);

pub struct Widget {
    pub name: String,
    /// In logical pixels.
    pub area: Rect,
    /// What a text field holds.
    pub text: Option<String>,
    pub is_chosen: bool,
    pub is_pressable: bool,
    /// A screen reader says it when it appears.
    pub is_live: bool,
}

impl TestGame {
    /// Without the offer that a first visit brings.
    pub fn with_panels(launch: Launch, window: UVec2) -> Self {
        let mut game = Self::first_visit(launch, window);
        game.app.world_mut().remove_resource::<Welcome>();
        game.settle();
        game
    }

    pub fn first_visit(launch: Launch, window: UVec2) -> Self {
        let mut game = Self::launch_extended(launch, |app| {
            app.add_plugins((AssetPlugin::default(), InputPlugin, AccessibilityPlugin))
                .add_message::<ActionRequest>()
                .init_asset::<Image>()
                .init_asset::<Shader>()
                .add_plugins((sparkdoku::ui::egui_plugin, crate::painted_text::plugin))
                .add_systems(PostStartup, move |world: &mut World| set_window_size(world, window))
                .add_systems(
                    Update,
                    |mut egui: Single<&mut EguiContext, With<PrimaryEguiContext>>| {
                        egui.get_mut().enable_accesskit()
                    },
                );
        });
        game.settle();
        game
    }

    pub fn resize(&mut self, size: UVec2) {
        set_window_size(self.app.world_mut(), size);
        self.settle();
    }

    pub fn widgets(&mut self) -> Vec<Widget> {
        // A dialog takes a frame to open, and egui takes one more to measure it.
        self.settle();
        self.settle();
        let (zoom, world) = (self.get::<Layout>().ui_scale, self.app.world_mut());
        let output =
            world.query_filtered::<&EguiOutput, With<PrimaryEguiContext>>().single(world).unwrap();
        let update = output.platform_output.accesskit_update.as_ref().unwrap();
        let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (id, node)).collect();
        // A dialog's widgets are the only ones that can be used.
        let dialog = nodes.values().find(|node| node.role() == Role::Dialog);
        let mut unvisited = vec![*dialog.unwrap_or(&nodes[&update.tree.as_ref().unwrap().root])];
        let mut widgets = Vec::new();
        while let Some(node) = unvisited.pop() {
            unvisited.extend(node.children().iter().rev().map(|child| nodes[child]));
            let Some((name, bounds)) = node.label().or(node.value()).zip(node.bounds()) else {
                continue;
            };
            let [left, top, right, bottom] =
                [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|points| points as f32 * zoom);
            widgets.push(Widget {
                name: name.into(),
                area: Rect::new(left, top, right, bottom),
                text: node
                    .value()
                    .filter(|_| matches!(node.role(), Role::TextInput | Role::MultilineTextInput))
                    .map(String::from),
                is_pressable: matches!(
                    node.role(),
                    Role::Button | Role::RadioButton | Role::CheckBox
                ),
                is_live: node.live().is_some(),
                is_chosen: node.toggled() == Some(Toggled::True),
            });
        }
        widgets
    }

    pub fn names(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|widget| widget.name).collect()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.names().iter().any(|name| name.contains(text))
    }

    /// The widget with the shortest name that begins so.
    pub fn widget(&mut self, name: &str) -> Widget {
        let found = self.widgets().into_iter().filter(|widget| widget.name.starts_with(name));
        found
            .min_by_key(|widget| widget.name.len())
            .unwrap_or_else(|| panic!("no {name:?} in {:?}", self.names()))
    }

    /// One tap, long enough after the last to be no double tap.
    pub fn press(&mut self, name: &str) {
        self.jump_ms(500);
        let at = self.widget(name).area.center();
        self.tap(at);
        self.settle();
    }

    /// The middle of a digit's key, in logical pixels.
    pub fn key_at(&self, value: u8) -> Vec2 {
        let layout = self.get::<Layout>();
        layout.keypad.key(crate::player::digit(value)).center() * layout.ui_scale
    }
}

/// The renderer would tell the camera.
fn set_window_size(world: &mut World, size: UVec2) {
    let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
    window.resolution.set_physical_resolution(size.x, size.y);
    for mut camera in world.query::<&mut Camera>().iter_mut(world) {
        camera.computed.target_info =
            Some(RenderTargetInfo { physical_size: size, scale_factor: 1.0 });
    }
}
