//! Keeps the layout in step with the window, the board's size and the zoom.

use bevy::prelude::*;
use sparkdoku_engine::Size;
pub use sparkdoku_model::layout::*;

use crate::app::{redraw::RedrawApp, schedule::Phase, screens::Screen, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(UVec2::new(1200, 780), 1.0, Size::Nine, &default()))
        .insert_resource(ShownBoard::from(Size::Nine))
        .init_resource::<Zoom>()
        .redraw_while(resource_changed::<Layout>)
        .add_systems(
            Update,
            (
                follow_screen.in_set(Phase::Input),
                follow_window.after(Phase::Track).before(Phase::Present),
            ),
        );
}

/// The game sets [`ShownBoard`], or else the page that is in front does.
fn follow_window(
    window: Single<&Window>,
    board: Res<ShownBoard>,
    settings: Res<Settings>,
    zoom: Res<Zoom>,
    mut layout: ResMut<Layout>,
) {
    let whole = Layout::new(window.physical_size(), window.scale_factor(), *board, &settings);
    layout.set_if_neq(whole.seen_through(*zoom));
}

/// Each page starts with its whole board in sight, and the game gets its own zoom back afterwards.
fn follow_screen(
    screen: Res<State<Screen>>,
    mut of_game: Local<Option<Zoom>>,
    mut zoom: ResMut<Zoom>,
) {
    if screen.is_changed() && screen.is_page() {
        *of_game = of_game.or(Some(*zoom));
        *zoom = Zoom::default();
    } else if let Some(earlier) = of_game.take_if(|_| !screen.is_page()) {
        *zoom = earlier;
    }
}
