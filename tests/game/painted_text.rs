//! Where each piece of text was painted, to find any that overlaps another or leaves its place.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use sparkdoku::ui::{canvas::Layer, layout::Layout};

use crate::player::TestGame;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        record.after(Layer::Menu).run_if(resource_exists::<Painted>),
    );
}

/// The text of the frontmost layer, each with its ink's bounds and the area that clips it, and then
/// all its shapes.
#[derive(Resource, Default)]
pub struct Painted(Vec<(String, egui::Rect, egui::Rect)>, Vec<egui::Shape>);

fn record(mut contexts: EguiContexts, mut painted: ResMut<Painted>) -> Result {
    let context = contexts.ctx_mut()?;
    let layer =
        context.memory(|memory| memory.top_modal_layer()).unwrap_or(egui::LayerId::background());
    painted.0 = context.graphics(|layers| {
        let shapes = layers.get(layer).into_iter().flat_map(|list| list.all_entries());
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => {
                Some((text.galley.text().into(), text.visual_bounding_rect(), clipped.clip_rect))
            }
            _ => None,
        });
        texts.collect()
    });
    painted.1 = context.graphics(|layers| {
        let shapes = layers.get(layer).into_iter().flat_map(|list| list.all_entries());
        shapes.map(|clipped| clipped.shape.clone()).collect()
    });
    Ok(())
}

impl TestGame {
    /// The text that is painted in an area, in logical pixels.
    pub fn texts_in(&mut self, area: Rect) -> Vec<String> {
        self.app.init_resource::<Painted>();
        self.settle();
        let zoom = self.get::<Layout>().ui_scale;
        let texts = self.get::<Painted>().0.iter();
        let inside =
            texts.filter(|(_, ink, _)| area.contains(vec2(ink.center().x, ink.center().y) * zoom));
        inside.map(|(text, ..)| text.clone()).collect()
    }

    /// What the frontmost layer is painted with, in points, once any dialog has faded in.
    pub fn shapes(&mut self) -> Vec<egui::Shape> {
        self.app.init_resource::<Painted>();
        self.widgets();
        self.jump_ms(500);
        self.widgets();
        self.get::<Painted>().1.clone()
    }

    /// Text that is cut off, is wider than its button, or runs into other text.
    pub fn misfits(&mut self) -> Vec<String> {
        self.app.init_resource::<Painted>();
        let (widgets, zoom) = (self.widgets(), self.get::<Layout>().ui_scale);
        let (mut texts, mut misfits) = (self.get::<Painted>().0.clone(), Vec::new());
        texts.retain(|(text, ..)| text.chars().any(char::is_alphabetic));
        assert!(!texts.is_empty(), "{:?} has no text", self.screen());
        for (at, (text, ink, clip)) in texts.iter().enumerate() {
            let sticks_out_of =
                |left: f32, right: f32| ink.left() < left - 1.5 || ink.right() > right + 1.5;
            let centre = vec2(ink.center().x, ink.center().y) * zoom;
            let is_shown = clip.contains(ink.center());
            let buttons =
                widgets.iter().filter(|it| is_shown && it.is_pressable && it.area.contains(centre));
            let too_narrow =
                buttons.map(|it| sticks_out_of(it.area.min.x / zoom, it.area.max.x / zoom));
            if sticks_out_of(clip.left(), clip.right())
                || too_narrow.reduce(|a, b| a && b) == Some(true)
            {
                misfits.push(format!("{:?}: {text:?} is too wide", self.screen().name()));
            }
            // Text that scrolls is cut at one end only.
            if ink.top() < clip.top() && ink.bottom() > clip.bottom() {
                misfits.push(format!("{:?}: {text:?} is too tall", self.screen().name()));
            }
            for (other, other_ink, other_clip) in &texts[..at] {
                let shared = ink.intersect(*clip).intersect(other_ink.intersect(*other_clip));
                if shared.width() > 1.5 && shared.height() > 2.5 {
                    misfits
                        .push(format!("{:?}: {text:?} overlaps {other:?}", self.screen().name()));
                }
            }
        }
        misfits
    }
}
