//! The version, and the licences of everything in the program.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use crate::{
    app::screens::Screen,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        layout::ROW,
        widgets::ButtonStyle,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ABOUT, show).add_systems(OnEnter(ABOUT), |mut commands: Commands| {
        commands.insert_resource(OpenSection::default())
    });
}

pub const ABOUT: Screen = Screen::dialog("about");

/// Made by `cargo xtask licences`. Each section starts with a line of its name after `== `.
const LICENCES: &str = include_str!("../../../assets/third-party.txt");

/// Which licence is being read.
#[derive(Resource, Default, Deref, DerefMut)]
struct OpenSection(Option<usize>);

fn show(mut canvas: Canvas, mut open: ResMut<OpenSection>) -> Result {
    let mut sections =
        LICENCES.split("\n== ").skip(1).filter_map(|section| section.split_once('\n'));
    if let Some((name, text)) = open.and_then(|at| sections.nth(at)) {
        canvas.dialog(Card::Large, name, [], |widgets| {
            let (row, back) = (widgets.row(ROW), tr!("back"));
            let place = row.with_max_x(row.left() + widgets.width_of_row_button(back));
            if widgets.row_button(place, "back", (Icon::Left, back), ButtonStyle::Plain) {
                **open = None;
            }
            widgets.scroll_by_keys();
            for paragraph in text.split("\n\n") {
                widgets.ui.label(RichText::new(paragraph.trim()).size(13.0));
            }
        })?;
        return Ok(());
    }
    canvas.dialog(Card::Large, tr!("about"), [], |widgets| {
        widgets.paragraph(&tr!("about-version", version = env!("CARGO_PKG_VERSION")));
        widgets.paragraph(tr!("about-licence"));
        widgets.paragraph(tr!("about-translations"));
        widgets.caption(tr!("third-party"));
        for (at, (name, _)) in sections.enumerate() {
            let row = widgets.row(ROW);
            let pressed = widgets.blank_button(row, at, name, ButtonStyle::Plain).clicked();
            widgets.label_button(row, name, ButtonStyle::Plain);
            if pressed {
                **open = Some(at);
            }
        }
    })?;
    Ok(())
}
