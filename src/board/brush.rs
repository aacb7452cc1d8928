//! Makes sprites and text from rectangles of physical pixels, so that nothing is ever resampled.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::update_text2d_layout,
    text::{FontAtlasSet, LineHeight, TextBounds, TextLayoutInfo},
};

use super::depth;
use crate::{
    flow::Phase,
    layout::Layout,
    theme::{Rgb, Weight},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>()
        .init_resource::<Stencils>()
        .add_systems(
            Update,
            (cut_stencils, drop_old_glyphs)
                .in_set(Phase::Present)
                .run_if(resource_changed::<Layout>),
        )
        .add_systems(PostUpdate, snap_glyphs.after(update_text2d_layout));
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
    pub ring: Handle<Image>,
    pub flag: Handle<Image>,
}

#[derive(SystemParam)]
pub(super) struct Brush<'w> {
    pub layout: Res<'w, Layout>,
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

    pub fn ring_area(&self) -> IRect {
        self.cell().inflate(self.layout.board.thin)
    }

    pub fn flag_area(&self) -> IRect {
        IRect::from_corners(IVec2::ZERO, IVec2::splat(flag_side(&self.layout)))
    }
}

fn flag_side(layout: &Layout) -> i32 {
    (layout.board.cell / 4).max(5)
}

pub(super) fn cut_stencils(
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
    mut stencils: ResMut<Stencils>,
) {
    let board = layout.board;
    let side = board.cell + 2 * board.thin;
    let stroke = (board.cell as f32 / 16.0)
        .round()
        .clamp(board.thick as f32, (board.thick + board.thin) as f32);
    let (half, radius) = (side as f32 / 2.0, stroke * 1.6);
    stencils.ring = images.add(stencil(side, |point| {
        let beyond = (point - half).abs() - (half - radius);
        let from_edge = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
        (from_edge + stroke / 2.0).abs() - stroke / 2.0
    }));
    let flag = flag_side(&layout);
    stencils.flag =
        images.add(stencil(flag, |point| (point.element_sum() - flag as f32) / 2f32.sqrt()));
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
/// change of layout, so none of them is needed.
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
