//! Makes sprites and text from rectangles of physical pixels, so that nothing is ever resampled.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::update_text2d_layout,
    text::{FontAtlasSet, LineHeight, TextBounds, TextLayoutInfo},
};

use sparkdoku_engine::Size;

use super::depth;
use crate::{
    flow::Phase,
    layout::{BoardLayout, Layout},
    theme::{Rgb, Weight},
};

pub(super) fn plugin(app: &mut App) {
    let metrics = Metrics::of(app.world().resource());
    app.init_resource::<Fonts>()
        .init_resource::<Stencils>()
        .insert_resource(metrics)
        .add_systems(
            Update,
            (measure, (cut_stencils, drop_old_glyphs).run_if(resource_changed::<Metrics>))
                .chain()
                .in_set(Phase::Present),
        )
        .add_systems(PostUpdate, snap_glyphs.after(update_text2d_layout));
}

/// As much of the layout as a cell's contents depend on. Panning changes none of it.
#[derive(Resource, PartialEq)]
pub(super) struct Metrics {
    pub size: Size,
    pub scale_factor: f32,
    pub cell: i32,
    pub thin: i32,
    thick: i32,
}

impl Metrics {
    fn of(layout: &Layout) -> Self {
        let BoardLayout { size, cell, thin, thick, .. } = layout.board;
        Self { size, scale_factor: layout.scale_factor, cell, thin, thick }
    }

    pub fn flag(&self) -> IRect {
        IRect::from_corners(IVec2::ZERO, IVec2::splat((self.cell / 4).max(5)))
    }
}

#[derive(Resource)]
struct Fonts([Handle<Font>; 3]);

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        Self(
            Weight::ALL
                .map(|weight| world.add_asset(Font::from_bytes(weight.font_file().to_vec()))),
        )
    }
}

/// White shapes at the present cell size, to be tinted.
#[derive(Resource, Default)]
pub(super) struct Stencils {
    ring: Handle<Image>,
    pub badge: Handle<Image>,
    pub flag: Handle<Image>,
}

#[derive(SystemParam)]
pub(super) struct Brush<'w> {
    pub layout: Res<'w, Layout>,
    pub metrics: Res<'w, Metrics>,
    pub stencils: Res<'w, Stencils>,
    fonts: Res<'w, Fonts>,
}

impl Brush<'_> {
    /// Centres an entity on `area`, which is measured down and to the right from `origin`.
    pub fn place(&self, area: IRect, origin: Vec2, z: f32) -> Transform {
        let centre = (area.as_rect().center() - origin) / self.layout.scale_factor;
        Transform::from_xyz(centre.x, -centre.y, z)
    }

    pub fn logical_size(&self, area: IRect) -> Vec2 {
        area.size().as_vec2() / self.layout.scale_factor
    }

    pub fn block(&self, area: IRect, colour: Rgb, z: f32) -> impl Bundle + use<> {
        (Sprite::from_color(colour, self.logical_size(area)), self.place(area, Vec2::ZERO, z))
    }

    /// A cell's own area, in which its children are measured.
    pub fn cell(&self) -> IRect {
        IRect::from_corners(IVec2::ZERO, IVec2::splat(self.layout.board.cell))
    }

    /// A child of a cell. The default image is a plain rectangle.
    pub fn shape(&self, image: Handle<Image>, area: IRect, colour: Rgb) -> impl Bundle + use<> {
        let sprite = Sprite { image, ..Sprite::from_color(colour, self.logical_size(area)) };
        (sprite, self.place(area, self.cell().as_rect().center(), depth::SHAPES))
    }

    /// A child of a cell: text centred in `area`. Whole-pixel sizes keep the glyph atlases few.
    pub fn text(
        &self,
        text: &str,
        area: IRect,
        pixels: f32,
        weight: Weight,
        colour: Rgb,
    ) -> impl Bundle + use<> {
        let size = self.logical_size(area);
        let font_size = FontSize::Px(pixels.round().max(1.0) / self.layout.scale_factor);
        (
            Text2d::new(text),
            TextFont { font: self.fonts.0[weight as usize].clone().into(), font_size, ..default() },
            TextColor(colour.into()),
            TextLayout { justify: Justify::Center, linebreak: LineBreak::WordBoundary },
            TextBounds::from(size),
            LineHeight::Px(size.y),
            self.place(area, self.cell().as_rect().center(), depth::TEXT),
        )
    }

    /// A child of a cell: the ring that shows it selected.
    pub fn ring(&self, colour: Rgb) -> impl Bundle + use<> {
        let area = self.cell().inflate(self.metrics.thin);
        let sprite = Sprite {
            image: self.stencils.ring.clone(),
            ..Sprite::from_color(colour, self.logical_size(area))
        };
        (sprite, self.place(area, self.cell().as_rect().center(), depth::RING))
    }
}

fn measure(layout: Res<Layout>, mut metrics: ResMut<Metrics>) {
    metrics.set_if_neq(Metrics::of(&layout));
}

pub(super) fn cut_stencils(
    metrics: Res<Metrics>,
    mut images: ResMut<Assets<Image>>,
    mut stencils: ResMut<Stencils>,
) {
    let Metrics { cell, thin, thick, .. } = *metrics;
    let stroke = (cell / 16).clamp(thick, thick + thin) as f32;
    let (ring, badge, flag) = (cell + 2 * thin, (cell / 3).max(4), metrics.flag().width());
    *stencils = Stencils {
        ring: images.add(stencil(ring, |point| {
            (rounded_square(point, ring, stroke * 1.6) + stroke / 2.0).abs() - stroke / 2.0
        })),
        badge: images.add(stencil(badge, |point| rounded_square(point, badge, badge as f32 / 4.0))),
        flag: images.add(stencil(flag, |point| (point.element_sum() - flag as f32) / 2f32.sqrt())),
    };
}

/// The signed distance from the edge of a square with rounded corners.
fn rounded_square(point: Vec2, side: i32, radius: f32) -> f32 {
    let half = side as f32 / 2.0;
    let beyond = (point - half).abs() - (half - radius);
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

/// A square image of the points whose signed distance from a shape is negative.
fn stencil(side: i32, distance: impl Fn(Vec2) -> f32) -> Image {
    let centres = (0..side * side).map(|at| ivec2(at % side, at / side).as_vec2() + 0.5);
    let pixels = centres.flat_map(|point| [255, 255, 255, ((0.5 - distance(point)) * 255.0) as u8]);
    Image::new(
        Extent3d { width: side as u32, height: side as u32, depth_or_array_layers: 1 },
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Bevy keeps an atlas for every font size that it has ever drawn. All text is made anew after a
/// change of metrics, so none of them is needed.
fn drop_old_glyphs(mut atlases: ResMut<FontAtlasSet>) {
    atlases.clear();
}

/// Centring leaves glyphs between pixels, which blurs them.
fn snap_glyphs(mut texts: Query<&mut TextLayoutInfo, Changed<TextLayoutInfo>>) {
    for mut text in &mut texts {
        for glyph in &mut text.bypass_change_detection().glyphs {
            let half = glyph.atlas_info.rect.half_size();
            glyph.position = (glyph.position - half).round() + half;
        }
    }
}
