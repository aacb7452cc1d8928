//! Keeps the triangles of a picture that seldom changes, so that most frames only copy them.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Mesh, Painter, Rect, epaint::Primitive};

#[derive(Default)]
pub struct KeptPicture {
    /// egui lays this out anew when it has replaced the texture of glyphs that the meshes point into.
    sample: Option<Arc<Galley>>,
    /// Each with its clip.
    meshes: Vec<(Rect, Arc<Mesh>)>,
}

impl KeptPicture {
    /// Calls `paint` only if the picture has changed. Nothing else may paint in the painter's context.
    pub fn show(&mut self, painter: &Painter, has_changed: bool, paint: impl FnOnce()) {
        let sample = painter.layout_no_wrap("1".into(), FontId::default(), Color32::BLACK);
        let earlier = self.sample.replace(sample.clone());
        if has_changed || !earlier.is_some_and(|earlier| Arc::ptr_eq(&earlier, &sample)) {
            paint();
            let context = painter.ctx();
            let layer = context.graphics_mut(|all| std::mem::take(all.entry(painter.layer_id())));
            let shapes = layer.all_entries().cloned().collect();
            let jobs = context.tessellate(shapes, painter.pixels_per_point()).into_iter();
            self.meshes = Vec::from_iter(jobs.filter_map(|job| match job.primitive {
                Primitive::Mesh(mesh) => Some((job.clip_rect, mesh.into())),
                Primitive::Callback(_) => None,
            }));
        }
        for (clip, mesh) in &self.meshes {
            painter.with_clip_rect(*clip).add(mesh.clone());
        }
    }
}
