//! The look and the parts that every screen is made of, on egui.

mod area_mesh;
pub mod board;
pub mod cameras;
pub mod canvas;
pub mod cue;
pub mod damage;
pub mod drag;
pub mod focus;
pub mod header;
pub mod icons;
pub mod kept_picture;
pub mod kind_picture;
pub mod labels;
pub mod layout;
mod main_menu;
pub mod menus;
pub mod notice;
pub mod offers;
pub mod page;
pub mod panel_state;
pub mod pointer;
mod repaints;
mod screen_reader;
pub mod scrolling_page;
pub mod style;
pub mod theme;
mod toast;
mod translucency;
pub mod typing;
pub mod web_mirror;
mod wide_text;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use crate::{app::redraw::RedrawApp, ui::canvas::Layer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<panel_state::PanelState>()
        .init_resource::<menus::Menus>()
        .init_resource::<web_mirror::MirroredBoard>()
        .add_message::<web_mirror::BoardCommand>()
        .add_message::<pointer::PanelPointer>()
        .add_message::<typing::Typed>()
        .add_request::<cue::Cue>()
        .add_plugins((
            theme::plugin,
            layout::plugin,
            canvas::plugin,
            header::plugin,
            main_menu::plugin,
            offers::plugin,
            notice::plugin,
            toast::plugin,
        ))
        .add_systems(
            EguiPrimaryContextPass,
            (focus::begin_frame.before(Layer::Header), focus::end_frame.after(Layer::Menu)),
        );
}

/// Without this no screen is drawn. It needs no GPU.
pub fn egui_plugin(app: &mut App) {
    // The game has few textures, and a software renderer is slow to pick one from an array.
    let egui = EguiPlugin { bindless_mode_array_size: None };
    app.add_plugins((egui, cameras::plugin, style::plugin, translucency::plugin)).add_plugins((
        damage::plugin,
        repaints::plugin,
        pointer::plugin,
        screen_reader::plugin,
        typing::plugin,
        web_mirror::plugin,
        wide_text::plugin,
    ));
}
