//! The rules, and how to play on the device that is in use.

mod about;
mod keys;
mod touch;

use bevy::{prelude::*, window::WindowEvent};

use crate::{
    app::{schedule::Phase, screens::Screen, settings::Settings},
    features::practice::{self, Lesson, OpenLesson},
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        layout::{GAP, Layout, ROW},
        menus::{Menu, MenusApp, Shortcut},
        widgets::{ButtonStyle, Widgets, columns},
    },
};
pub use about::ABOUT;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastUsed>()
        .init_resource::<Device>()
        .add_screen(SCREEN, show)
        .add_menu_entry(Menu::Main, Icon::Help, tr!("help"), SCREEN)
        .add_shortcut(Shortcut::F1, SCREEN)
        .add_systems(Update, note_device.in_set(Phase::Input))
        .add_systems(OnEnter(SCREEN), choose_device)
        .add_plugins(about::plugin);
}

pub const SCREEN: Screen = Screen::dialog("help");
/// A window whose shorter side is under this many points is taken for a phone's.
const PHONE_SIDE: f32 = 480.0;
/// From this width, the lists have two columns.
const WIDE: f32 = 560.0;

/// The one that Help explains.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Device {
    Touch,
    #[default]
    Keyboard,
}

/// `None` until the first press. A browser's screen reader opens Help without one.
#[derive(Resource, Default)]
struct LastUsed(Option<Device>);

fn note_device(mut events: MessageReader<WindowEvent>, mut last: ResMut<LastUsed>) {
    let device = |event: &WindowEvent| match event {
        WindowEvent::TouchInput(_) => Some(Device::Touch),
        WindowEvent::KeyboardInput(_) | WindowEvent::MouseButtonInput(_) => Some(Device::Keyboard),
        _ => None,
    };
    last.0 = events.read().filter_map(device).last().or(last.0);
}

fn choose_device(last: Res<LastUsed>, layout: Res<Layout>, mut device: ResMut<Device>) {
    let is_phone = layout.window.size().min_element() < PHONE_SIDE;
    *device = last.0.unwrap_or(if is_phone { Device::Touch } else { Device::Keyboard });
}

fn show(
    mut canvas: Canvas,
    mut device: ResMut<Device>,
    settings: Res<Settings>,
    mut lessons: MessageWriter<OpenLesson>,
) -> Result {
    let (mut learn, mut about) = (false, false);
    canvas.dialog(Card::Wide, tr!("help"), [], |widgets| {
        widgets.scroll_by_keys();
        let rules = [tr!("rule-fill"), tr!("rule-no-repeat"), tr!("rule-one-solution")];
        widgets.paragraph(&rules.map(String::from).join(" "));
        let is_wide = widgets.ui.available_width() >= WIDE;
        widgets.ui.add_space(GAP / 2.0);
        let [buttons, tabs] = match is_wide {
            true => columns(widgets.row(ROW), 4.0 * GAP),
            false => [widgets.row(ROW), widgets.row(ROW)],
        };
        let [left, right] = columns(buttons, GAP);
        learn = widgets.button(left, tr!("learn-the-rules"), ButtonStyle::Plain).clicked();
        about = widgets.button(right, tr!("about"), ButtonStyle::Plain).clicked();
        let options = (&[Device::Touch, Device::Keyboard][..], *device);
        let picked = widgets.choice(tabs, tr!("help-device"), options, |device| match device {
            Device::Touch => tr!("help-touch"),
            Device::Keyboard => tr!("help-keyboard"),
        });
        *device = picked.unwrap_or(*device);
        widgets.ui.add_space(GAP);
        let show_half = |widgets: &mut Widgets, half| match *device {
            Device::Touch => touch::show_half(widgets, half, settings.entry_order),
            Device::Keyboard => keys::show_half(widgets, half),
        };
        match is_wide {
            true => widgets.two_columns(show_half),
            false => (0..2).for_each(|half| show_half(widgets, half)),
        }
    })?;
    lessons.write_batch(learn.then_some(OpenLesson(Lesson::Rules, practice::SCREEN)));
    canvas.open(about.then_some(ABOUT));
    Ok(())
}
