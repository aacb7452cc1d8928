//! The desktop's window: its icon, and a size that is remembered.

use std::{io::Cursor, time::Duration};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{ExitSystems, WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use serde::{Deserialize, Serialize};
use winit::window::Icon;

use super::Store;
use crate::library::{Document, Shelf};

pub fn window_plugin(app: &mut App) {
    let is_due = on_real_timer(Duration::from_secs(1)).or_eager(on_message::<AppExit>);
    app.insert_resource(Extent::stored(app.world().resource()))
        .add_systems(Update, (set_icon, measure))
        .add_systems(Last, remember.after(ExitSystems).run_if(is_due));
}

const NAME: &str = "window.json";
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
const LEAST_SIDE: u32 = 280;
/// At a pixel ratio of 2, this is the widest picture that every GPU can draw.
const MOST_SIDE: u32 = 4096;

/// In logical pixels.
#[derive(Resource, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Extent {
    width: u32,
    height: u32,
}

impl Document for Extent {
    const VERSION: u32 = 1;
}

impl Extent {
    fn stored(store: &Store) -> Self {
        let stored = store.read(NAME).ok().flatten().and_then(|bytes| Self::from_json(&bytes).ok());
        let Self { width, height } = stored.unwrap_or(Self { width: 1200, height: 780 });
        Self {
            width: width.clamp(LEAST_SIDE, MOST_SIDE),
            height: height.clamp(LEAST_SIDE, MOST_SIDE),
        }
    }
}

pub fn window(store: &Store) -> Window {
    let (Extent { width, height }, least) = (Extent::stored(store), LEAST_SIDE as f32);
    Window {
        // What a desktop matches with the entry in its menu.
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: (width, height).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: least,
            min_height: least,
            ..default()
        },
        ..default()
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) -> Result {
    for created in created.read() {
        let mut picture = png::Decoder::new(Cursor::new(ICON)).read_info()?;
        let mut pixels = vec![0; picture.output_buffer_size().unwrap_or_default()];
        let frame = picture.next_frame(&mut pixels)?;
        let icon = Icon::from_rgba(pixels, frame.width, frame.height)?;
        WINIT_WINDOWS.with_borrow(|all| {
            all.get_window(created.window).map(|window| window.set_window_icon(Some(icon)))
        });
    }
    Ok(())
}

fn measure(
    window: Single<(Entity, &Window), Changed<Window>>,
    mut extent: ResMut<Extent>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    let size = window.size().round().as_uvec2();
    let is_maximised = || {
        WINIT_WINDOWS.with_borrow(|all| all.get_window(entity).is_some_and(|it| it.is_maximized()))
    };
    // A minimised window may have no size.
    if size.min_element() >= LEAST_SIDE
        && size != uvec2(extent.width, extent.height)
        && !is_maximised()
    {
        *extent = Extent { width: size.x, height: size.y };
    }
}

fn remember(
    extent: Res<Extent>,
    store: Res<Store>,
    mut stored: Local<Option<Extent>>,
    mut shelf: Shelf,
) {
    if stored.replace(*extent).unwrap_or_else(|| Extent::stored(&store)) != *extent {
        shelf.keep(NAME, &*extent);
    }
}
