//! Triangles for an area of any shape, with smooth edges. egui fills only convex ones.

use std::{
    collections::HashSet,
    hash::{Hash, Hasher},
    sync::Arc,
};

use bevy_egui::egui::{
    Color32, Context, Mesh, Pos2, Rect, Vec2,
    cache::{ComputerMut, FrameCache},
    pos2,
};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math::point,
};

/// On average. A dashed line across the board has about 150.
const MOST_EDGES_ABREAST: f32 = 500.0;

/// In physical pixels.
#[derive(Clone, Copy)]
pub(super) struct Area<'a> {
    pub rings: &'a [Vec<Pos2>],
    pub is_even_odd: bool,
    pub colour: Color32,
    pub pixels_per_point: f32,
}

impl Area<'_> {
    /// In points. It is kept for as long as each frame asks for it.
    pub fn mesh(self, context: &Context) -> Arc<Mesh> {
        context.memory_mut(|memory| {
            memory.caches.cache::<FrameCache<Arc<Mesh>, Tessellator>>().get(self).clone()
        })
    }
}

impl Hash for Area<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.is_even_odd, self.colour, self.pixels_per_point.to_bits()).hash(state);
        for ring in self.rings {
            ring.len().hash(state);
            ring.iter().for_each(|it| (it.x.to_bits(), it.y.to_bits()).hash(state));
        }
    }
}

#[derive(Default)]
struct Tessellator;

impl ComputerMut<Area<'_>, Arc<Mesh>> for Tessellator {
    fn compute(&mut self, area: Area) -> Arc<Mesh> {
        let filled = (!is_tangled(area.rings)).then(|| triangles(area.rings, area.is_even_odd));
        Arc::new(filled.flatten().map_or_else(|| outlines(area), |it| smoothed(it, area)))
    }
}

/// Filling takes time for each pair of edges that are side by side.
fn is_tangled(rings: &[Vec<Pos2>]) -> bool {
    let edges = rings.iter().flat_map(|ring| ring.windows(2));
    let travel: f32 = edges.map(|ends| (ends[1].y - ends[0].y).abs()).sum();
    let bounds = rings.iter().map(|ring| Rect::from_points(ring)).fold(Rect::NOTHING, Rect::union);
    travel > bounds.height() * MOST_EDGES_ABREAST
}

/// For a scribble that would take too long to fill: its edges, one pixel wide.
fn outlines(area: Area) -> Mesh {
    let mut mesh = Mesh::default();
    for ends in area.rings.iter().flat_map(|ring| ring.windows(2)) {
        let (side, first) = ((ends[1] - ends[0]).normalized().rot90() / 2.0, mesh.vertices.len());
        for corner in [ends[0] + side, ends[1] + side, ends[1] - side, ends[0] - side] {
            mesh.colored_vertex(corner / area.pixels_per_point, area.colour);
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|nth| (first + nth) as u32));
    }
    mesh
}

/// The narrow indices bound the work: it stops at 65,536 corners.
fn triangles(rings: &[Vec<Pos2>], is_even_odd: bool) -> Option<VertexBuffers<Pos2, u16>> {
    let options = if is_even_odd { FillOptions::even_odd() } else { FillOptions::non_zero() };
    let (mut buffers, mut tessellator) = (VertexBuffers::new(), FillTessellator::new());
    let mut output = BuffersBuilder::new(&mut buffers, |vertex: FillVertex| {
        pos2(vertex.position().x, vertex.position().y)
    });
    let mut builder = tessellator.builder(&options, &mut output);
    for (first, rest) in rings.iter().filter_map(|ring| ring.split_first()) {
        builder.begin(point(first.x, first.y));
        rest.iter().for_each(|it| _ = builder.line_to(point(it.x, it.y)));
        builder.end(true);
    }
    builder.build().ok()?;
    Some(buffers)
}

/// Each outer edge becomes a strip, one pixel wide, in which the colour fades out.
fn smoothed(VertexBuffers { vertices, indices }: VertexBuffers<Pos2, u16>, area: Area) -> Mesh {
    let place = |index: u16| vertices[usize::from(index)];
    let triangles = indices.as_chunks::<3>().0;
    let edges = || triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
    let all: HashSet<_> = edges().collect();
    let outer = Vec::from_iter(edges().filter(|&(from, to)| !all.contains(&(to, from))));
    // All the triangles turn the same way, and a sliver does not tell which.
    let turn = |&[a, b, c]: &[u16; 3]| (place(b) - place(a)).rot90().dot(place(a) - place(c));
    let sign = triangles.iter().map(turn).sum::<f32>().signum();
    let mut normals = vec![(Vec2::ZERO, 0.0); vertices.len()];
    for &(from, to) in &outer {
        let normal = (place(to) - place(from)).normalized().rot90() * sign;
        for end in [from, to] {
            let (sum, count) = &mut normals[usize::from(end)];
            (*sum, *count) = (*sum + normal, *count + 1.0);
        }
    }
    let mut mesh = Mesh::default();
    for (&vertex, (sum, count)) in vertices.iter().zip(normals) {
        let mean = sum / f32::max(count, 1.0);
        let out = mean / mean.length_sq().max(0.5) / 2.0;
        mesh.colored_vertex((vertex - out) / area.pixels_per_point, area.colour);
        mesh.colored_vertex((vertex + out) / area.pixels_per_point, Color32::TRANSPARENT);
    }
    mesh.indices.extend(indices.iter().map(|&index| 2 * u32::from(index)));
    for (from, to) in outer {
        let [from, to] = [from, to].map(|index| 2 * u32::from(index));
        mesh.indices.extend([from, to, to + 1, from, to + 1, from + 1]);
    }
    mesh
}
