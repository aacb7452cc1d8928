//! Compares and cuts what egui has tessellated. All of it is meshes, since the game has no paint callbacks.

use bevy_egui::egui::{
    ClippedPrimitive, Color32, Mesh, Rect, TextureId,
    epaint::{Primitive, Vertex},
};

#[derive(PartialEq)]
struct Triangle {
    corners: [Vertex; 3],
    texture: TextureId,
    clip: Rect,
}

impl Triangle {
    fn bounds(&self) -> Rect {
        Rect::from_points(&self.corners.map(|corner| corner.pos)).intersect(self.clip)
    }
}

/// The place outside which the two pictures are the same. It is [`Rect::NOTHING`] if they are alike.
pub fn damage(old: &[ClippedPrimitive], new: &[ClippedPrimitive]) -> Rect {
    let [old, new] = middles(Vec::from_iter(meshes(old)), Vec::from_iter(meshes(new)));
    let [old, new] =
        [old, new].map(|meshes| Vec::from_iter(meshes.into_iter().flat_map(triangles)));
    let changed = middles(old, new).into_iter().flatten().map(|triangle| triangle.bounds());
    changed.filter(Rect::is_positive).fold(Rect::NOTHING, Rect::union)
}

/// The triangles that touch the area, clipped to it.
pub fn within(jobs: &[ClippedPrimitive], area: Rect) -> impl Iterator<Item = ClippedPrimitive> {
    meshes(jobs).filter_map(move |(clip, mesh)| {
        let clip_rect = Some(clip.intersect(area)).filter(Rect::is_positive)?;
        let touching = triangles((clip, mesh)).filter(|it| it.bounds().intersects(area));
        let vertices = Vec::from_iter(touching.flat_map(|triangle| triangle.corners));
        let indices = (0..vertices.len() as u32).collect();
        let cut = Mesh { indices, vertices, texture_id: mesh.texture_id };
        (!cut.is_empty()).then_some(ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(cut) })
    })
}

/// Fills the area, if it is not empty.
pub fn patch(area: Rect, colour: Color32) -> Option<ClippedPrimitive> {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(area, colour);
    let primitive = Primitive::Mesh(mesh);
    area.is_positive().then_some(ClippedPrimitive { clip_rect: area, primitive })
}

/// Both lists, without the start and the end that they share.
fn middles<T: PartialEq>(mut old: Vec<T>, mut new: Vec<T>) -> [Vec<T>; 2] {
    while old.last().is_some_and(|last| Some(last) == new.last()) {
        old.pop();
        new.pop();
    }
    let shared = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    [old.split_off(shared), new.split_off(shared)]
}

fn meshes(jobs: &[ClippedPrimitive]) -> impl Iterator<Item = (Rect, &Mesh)> {
    jobs.iter().filter_map(|job| match &job.primitive {
        Primitive::Mesh(mesh) => Some((job.clip_rect, mesh)),
        Primitive::Callback(_) => None,
    })
}

fn triangles((clip, mesh): (Rect, &Mesh)) -> impl Iterator<Item = Triangle> {
    mesh.triangles().map(move |indices| Triangle {
        corners: indices.map(|index| mesh.vertices[index as usize]),
        texture: mesh.texture_id,
        clip,
    })
}
