//! What every panel draws with.

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Color32, Id, LayerId, Modal, ScrollArea, Ui, UiBuilder, accesskit::Role},
};
use sparkdoku_draw::Palette;

use crate::{
    app::screens::{Screen, Screens, game_is_in_sight},
    ui::{
        layout::{GAP, Layout, ROW},
        theme::Colours,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn plugin(app: &mut App) {
    let layers = (
        Layer::Header,
        Layer::Board,
        Layer::Card,
        Layer::Controls,
        Layer::Sums,
        Layer::Offers,
        Layer::Notice,
    )
        .chain();
    app.init_resource::<Dimming>().init_resource::<MenuOverPage>().configure_sets(
        EguiPrimaryContextPass,
        (layers.run_if(game_is_in_sight), Layer::Dialogs, Layer::Menu).chain(),
    );
}

/// The order in which the panels are drawn, and in which Tab visits their buttons.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Header,
    Board,
    /// A card beside the board, such as a hint.
    Card,
    Controls,
    /// The help with sums, which has the first claim on the room under the controls.
    Sums,
    Offers,
    Notice,
    Dialogs,
    Menu,
}

pub trait CanvasApp {
    /// Runs `draw` on every frame while `screen` is in front.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl CanvasApp for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            draw.run_if(in_state(screen)).in_set(Layer::Dialogs),
        )
    }
}

/// The window is darkened for something that any key ends, such as the fireworks.
#[derive(Resource, Default, PartialEq)]
pub struct Dimming {
    pub is_on: bool,
    /// From 0 to 1.
    pub darkness: f32,
}

impl Dimming {
    /// The colours of the board and of the page behind it.
    pub fn apply_to(&self, palette: &Palette) -> Palette {
        palette.toward(&Palette::NIGHT, self.darkness)
    }
}

/// The menu is open over a page, which stays the screen so that it stays in sight as it is.
#[derive(Resource, Default, PartialEq)]
pub struct MenuOverPage(pub bool);

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    palette: Res<'w, Colours>,
    dimming: Res<'w, Dimming>,
    state: Res<'w, State<Screen>>,
    pub layout: Res<'w, Layout>,
    pub screens: Screens<'w>,
    pub menu_over_page: ResMut<'w, MenuOverPage>,
}

/// The kind of card that a dialog is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Card {
    /// As tall as its content.
    Small,
    /// A small one whose answer cannot be taken back, so that Enter alone does not give it.
    Confirmation,
    /// Wider, and with a steady top, for content that changes while it is open.
    Large,
    /// As wide as a row of pictures.
    Wide,
    /// As wide as that, and as tall as its content.
    Tiles,
}

/// The button that ended a dialog.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Answer(usize),
    Close,
}

const TITLE_HEIGHT: f32 = 32.0;

pub fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
}

impl Canvas<'_, '_> {
    /// Opens another screen, if one is named.
    pub fn open(&mut self, screen: impl Into<Option<Screen>>) {
        if let Some(screen) = screen.into() {
            self.screens.open(screen);
        }
    }

    /// Draws straight on the page, with no backdrop. Panels fade as the window is darkened.
    pub fn panel<R>(
        &mut self,
        name: &str,
        content: impl FnOnce(&mut Widgets, &Layout) -> R,
    ) -> Result<R> {
        let builder =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(to_egui(self.layout.window));
        let mut ui = Ui::new(self.contexts.ctx_mut()?.clone(), Id::new(name), builder);
        ui.set_opacity((1.0 - self.dimming.darkness).powi(3));
        Ok(content(&mut Widgets::new(&mut ui, &self.palette), &self.layout))
    }

    /// A card in the middle of the window: a title with ×, a body that scrolls if it must, and any
    /// answers. The last of them is what the dialog is for, and has the accent. Any answer closes it.
    /// Returns which was given.
    pub fn dialog<const N: usize>(
        &mut self,
        card: Card,
        title: &str,
        answers: [&str; N],
        body: impl FnOnce(&mut Widgets),
    ) -> Result<[bool; N]> {
        let given = self.dialog_with(card, title, &answers, body)?;
        Ok(std::array::from_fn(|at| given == Some(at)))
    }

    /// The same with any number of answers. Returns the index of the one that was given.
    pub fn dialog_with(
        &mut self,
        card: Card,
        title: &str,
        answers: &[&str],
        body: impl FnOnce(&mut Widgets),
    ) -> Result<Option<usize>> {
        Ok(match self.show_dialog(card, title, answers, Box::new(body))? {
            Some(Ending::Answer(at)) => Some(at),
            Some(Ending::Close) | None => None,
        })
    }

    /// A dialog for work that takes a while. Returns whether it was cancelled, which closes it.
    pub fn progress_dialog(
        &mut self,
        title: &str,
        body: impl FnOnce(&mut Widgets),
    ) -> Result<bool> {
        let mut is_cancelled = false;
        let with_cancel = |widgets: &mut Widgets| {
            body(widgets);
            widgets.ui.add_space(GAP);
            let row = widgets.row(ROW);
            is_cancelled = widgets.button(row, tr!("cancel"), ButtonStyle::Plain).clicked();
        };
        let ending = self.show_dialog(Card::Small, title, &[], Box::new(with_cancel))?;
        if is_cancelled {
            self.screens.close();
        }
        Ok(is_cancelled || ending.is_some())
    }

    /// Not generic, so that the browser downloads one copy and not one for each dialog.
    fn show_dialog(
        &mut self,
        card: Card,
        title: &str,
        answers: &[&str],
        body: Box<dyn FnOnce(&mut Widgets) + '_>,
    ) -> Result<Option<Ending>> {
        let id = Id::new(("dialog", self.state.name()));
        let window = self.layout.window.size();
        let padding = if window.min_element() < 420.0 { 14.0 } else { 24.0 };
        let room = window - 2.0 * (padding + 9.0);
        let (width, tallest) = match card {
            Card::Small | Card::Confirmation => (312.0, f32::MAX),
            Card::Large => (400.0, 590.0),
            Card::Wide | Card::Tiles => (710.0, 680.0),
        };
        let height = room.y.min(tallest);
        let answers_height = if answers.is_empty() { 0.0 } else { ROW + 2.0 * GAP };
        let body_height = height - TITLE_HEIGHT - GAP - answers_height;
        let shade = Color32::from_black_alpha(150);
        let mut area = Modal::default_area(id);
        if matches!(card, Card::Large | Card::Wide) {
            area =
                area.anchor(egui::Align2::CENTER_TOP, [0.0, (window.y - height) / 2.0 - padding]);
        }
        let modal = Modal::new(id)
            .area(area)
            .frame(card_frame(&self.palette, padding))
            .backdrop_color(shade);
        let shown = modal.show(self.contexts.ctx_mut()?, |ui| {
            ui.set_width(room.x.min(width));
            ui.set_max_height(room.y);
            name_dialog(ui, title);
            let close = Widgets::new(ui, &self.palette).dialog_title(title, TITLE_HEIGHT);
            let scroller =
                ScrollArea::vertical().max_height(body_height).auto_shrink([false, true]);
            scroller.show(ui, |ui| body(&mut Widgets::new(ui, &self.palette)));
            let mut widgets = Widgets::new(ui, &self.palette);
            let is_default = answers.is_empty() || card == Card::Confirmation;
            let is_closed = widgets.close_button(close, ButtonStyle::Quiet, is_default);
            widgets.answers(answers).map(Ending::Answer).or(is_closed.then_some(Ending::Close))
        });
        if shown.inner.is_some() || shown.backdrop_response.clicked() {
            self.screens.close();
        }
        Ok(shown.inner)
    }

    /// A card that hangs from `button`, which shows × meanwhile. The window is not dimmed.
    /// Returns whether the player closed it.
    pub(super) fn drop_down(
        &mut self,
        title: &str,
        button: egui::Rect,
        content: impl FnOnce(&mut Widgets),
    ) -> Result<bool> {
        let id = Id::new("drop-down");
        let corner = button.right_bottom() + egui::vec2(-self.layout.window.max.x, GAP / 2.0);
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(egui::Align2::RIGHT_TOP, corner.to_vec2()))
            .frame(card_frame(&self.palette, 6.0))
            .backdrop_color(Color32::TRANSPARENT);
        let shown = modal.show(self.contexts.ctx_mut()?, |ui| {
            name_dialog(ui, title);
            let mut widgets = Widgets::new(ui, &self.palette);
            content(&mut widgets);
            widgets.close_button(button, ButtonStyle::Current, true)
        });
        Ok(shown.inner || shown.backdrop_response.clicked())
    }

    /// A dialog at the top of `area`, which leaves the rest of the window in sight and in use.
    pub fn dialog_in<R>(
        &mut self,
        (area, padding): (Rect, f32),
        palette: &Palette,
        title: &str,
        content: impl FnOnce(&mut Widgets) -> R,
    ) -> Result<R> {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(to_egui(area));
        let mut ui = Ui::new(self.contexts.ctx_mut()?.clone(), Id::new(self.state.name()), builder);
        let shown = card_frame(palette, padding).show(&mut ui, |ui| {
            ui.set_width(ui.available_width());
            name_dialog(ui, title);
            content(&mut Widgets::new(ui, palette))
        });
        Ok(shown.inner)
    }

    /// A dialog that hides the whole window, and places its own widgets.
    pub fn page<R>(&mut self, title: &str, content: impl FnOnce(&mut Widgets) -> R) -> Result<R> {
        let id = Id::new(("page", self.state.name()));
        let area =
            Modal::default_area(id).anchor(egui::Align2::LEFT_TOP, [0.0, 0.0]).fade_in(false);
        let modal = Modal::new(id)
            .area(area)
            .frame(egui::Frame::NONE)
            .backdrop_color(self.palette.page.into());
        let shown = modal.show(self.contexts.ctx_mut()?, |ui| {
            ui.set_min_size(to_egui(self.layout.window).size());
            // A screen reader is given one dialog at a time.
            if !self.menu_over_page.0 {
                name_dialog(ui, title);
            }
            content(&mut Widgets::new(ui, &self.palette))
        });
        Ok(shown.inner)
    }
}

pub fn card_frame(palette: &Palette, padding: f32) -> egui::Frame {
    egui::Frame::new()
        .fill(palette.cell.into())
        .stroke((1.0, palette.thin_line))
        .corner_radius(14)
        .inner_margin(padding)
        .shadow(egui::Shadow {
            offset: [0, 6],
            blur: 24,
            spread: 0,
            color: Color32::from_black_alpha(50),
        })
}

fn name_dialog(ui: &Ui, title: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_label(title);
    });
}
