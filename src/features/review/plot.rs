//! Progress against time, which is also the replay's scrubber.

use bevy_egui::egui::{
    self, Align2, CursorIcon, Pos2, Sense, Shape, StrokeKind, lerp, pos2, remap_clamp,
};
use sparkdoku_draw::Weight;

use super::{Review, findings::FindingKind};
use crate::ui::{labels, widgets::Widgets};

/// Returns the moment that is being pointed at, while pressed.
pub(super) fn show(widgets: &mut Widgets, area: egui::Rect, review: &Review) -> Option<usize> {
    let (timeline, palette, painter) = (&review.timeline, widgets.palette, widgets.ui.painter());
    painter.rect(area, 10, palette.cell, (1.0, palette.thin_line), StrokeKind::Inside);
    let is_roomy = area.height() > 100.0;
    let mut inside = area.shrink2(egui::vec2(12.0, 8.0));
    let end = &timeline.moments[timeline.last()];
    if is_roomy {
        let (style, ink) = ((12.0, Weight::Regular), palette.soft_ink);
        widgets.text(inside.left_top(), Align2::LEFT_TOP, tr!("plot"), style, ink);
        widgets.text(inside.left_bottom(), Align2::LEFT_BOTTOM, &labels::clock_ms(0), style, ink);
        widgets.text(
            inside.right_bottom(),
            Align2::RIGHT_BOTTOM,
            &labels::clock_ms(end.at_ms),
            style,
            ink,
        );
        inside = inside.shrink2(egui::vec2(0.0, 22.0));
    }
    let x = |ms: u64| lerp(inside.x_range(), ms as f32 / end.at_ms.max(1) as f32);
    let point = |moment: usize| {
        let moment = &timeline.moments[moment];
        pos2(
            x(moment.at_ms),
            lerp(inside.bottom_up_range(), moment.right as f32 / end.right.max(1) as f32),
        )
    };
    for finding in &review.findings {
        if let FindingKind::Stall { began_ms, lasted_ms, .. } = finding.kind {
            let band = egui::Rect::from_x_y_ranges(
                x(began_ms) + 0.5..=x(began_ms + lasted_ms) - 0.5,
                inside.y_range(),
            );
            painter.rect_filled(band, 0, palette.hint_cell);
        }
    }
    let stair = |moment: usize| -> [Pos2; 2] {
        [pos2(point(moment).x, point(moment - 1).y), point(moment)]
    };
    let mut stairs: Vec<Pos2> =
        [point(0)].into_iter().chain((1..=timeline.last()).flat_map(stair)).collect();
    stairs.dedup();
    painter.extend(
        stairs
            .windows(2)
            .map(|ends| Shape::line_segment([ends[0], ends[1]], (1.5, palette.accent))),
    );
    for finding in &review.findings {
        match finding.kind {
            FindingKind::Mistake(..) => {
                _ = painter.circle_filled(point(finding.moment + 1), 3.5, palette.wrong)
            }
            FindingKind::BeyondSingles(..) => {
                _ = painter.circle(point(finding.moment + 1), 3.0, palette.cell, (1.5, palette.ink))
            }
            FindingKind::Stall { .. } => {}
        }
    }
    let now = point(review.moment_shown());
    painter.vline(now.x, inside.y_range().expand(4.0), (1.5, palette.ink));
    painter.circle(now, 5.0, palette.accent, (1.5, palette.cell));

    let response =
        widgets.ui.interact(area, widgets.ui.id().with("scrubber"), Sense::CLICK | Sense::DRAG);
    let pointer = response.on_hover_cursor(CursorIcon::ResizeHorizontal).interact_pointer_pos()?;
    let share = remap_clamp(pointer.x, inside.x_range(), 0.0..=1.0);
    Some(timeline.moment_at((f64::from(share) * end.at_ms as f64) as u64))
}
