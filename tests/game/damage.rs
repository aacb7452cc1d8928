//! Finding the part of the window that has changed.

use bevy_egui::egui::{ClippedPrimitive, Color32, Mesh, Rect, epaint::Primitive, pos2, vec2};
use sparkdoku::ui::damage::triangles::{damage, within};

fn square(nth: u8) -> Rect {
    Rect::from_min_size(pos2(20.0 * f32::from(nth), 0.0), vec2(10.0, 10.0))
}

fn picture(squares: &[u8]) -> [ClippedPrimitive; 1] {
    let mut mesh = Mesh::default();
    squares.iter().for_each(|&nth| mesh.add_colored_rect(square(nth), Color32::RED));
    [ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive: Primitive::Mesh(mesh) }]
}

#[test]
fn damage_covers_what_came_and_what_went_and_no_more() {
    let old = picture(&[0, 1, 2, 5]);
    assert_eq!(damage(&old, &picture(&[0, 1, 2, 5])), Rect::NOTHING);
    assert_eq!(damage(&old, &picture(&[0, 2, 5])), square(1));
    assert_eq!(damage(&old, &picture(&[0, 1, 2, 2, 5])), square(2));
    assert_eq!(damage(&old, &picture(&[0, 1, 4, 5])), square(2).union(square(4)));
    assert_eq!(damage(&old, &[]), square(0).union(square(5)));
}

#[test]
fn a_new_clip_is_damage_where_it_cuts_a_triangle() {
    let (old, mut new) = (picture(&[0, 1]), picture(&[0, 1]));
    new[0].clip_rect = square(0);
    assert!(damage(&old, &new).contains_rect(square(1)));
}

#[test]
fn only_the_triangles_that_touch_the_damage_are_drawn() {
    let area = square(1).expand(1.0);
    let drawn = Vec::from_iter(within(&picture(&[0, 1, 2]), area));
    let [ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }] = &drawn[..] else {
        panic!("{drawn:?}")
    };
    assert_eq!((*clip_rect, mesh.calc_bounds(), mesh.indices.len()), (area, square(1), 6));
    assert_eq!(within(&picture(&[0, 1]), Rect::NOTHING).count(), 0);
}
