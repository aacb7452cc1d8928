//! The small picture of a lesson: its example's pattern, with no digits.

use bevy_egui::egui::{Painter, Pos2, Rect, Vec2, vec2};
use sparkdoku_draw::Palette;

use super::lesson::Lesson;
use crate::ui::kind_picture;

/// Made by `cargo xtask diagrams`. A line has a technique, a letter for each cell of a 9×9, and a
/// chain's links or a variant's line as pairs of cells. `o` is the pattern, `x` a cell that loses a
/// candidate, `*` both, `#` a placed digit that matters, and `-` the rest of the houses. Tabs separate
/// the fields.
const DIAGRAMS: &str = include_str!("../../../assets/diagrams.tsv");
/// A row, a column and a box.
const RULES: &str = concat!(
    "ooooooooo",
    "o........",
    "o........",
    "o..ooo...",
    "o..ooo...",
    "o..ooo...",
    "o........",
    "o........",
    "o........"
);
const SIDE: usize = 9;

/// Its cells and its links. `None` for a lesson that shows the picture of its variant.
pub fn of(lesson: Lesson) -> Option<(&'static str, &'static str)> {
    let name = match lesson {
        Lesson::Rules => return Some((RULES, "")),
        Lesson::Variant(_) => return None,
        Lesson::Of(technique) => format!("{technique}\t"),
    };
    let line = DIAGRAMS.lines().find_map(|line| line.strip_prefix(&name))?;
    Some(line.split_once('\t').unwrap_or((line, "")))
}

/// `area` is a square.
pub(super) fn paint(painter: &Painter, palette: &Palette, area: Rect, lesson: Lesson) {
    if !painter.clip_rect().intersects(area) {
        return;
    }
    if let Lesson::Variant(variant) = lesson {
        return kind_picture::paint(painter, palette, area, Some(variant));
    }
    let Some((letters, links)) = of(lesson) else { return };
    // In whole pixels, so that all the squares are alike. Boxes have a line in a wider gap.
    let scale = painter.pixels_per_point();
    let (gap, box_gap) = (scale.round().max(1.0), (2.0 * scale).round());
    let pitch = ((area.width() * scale + gap - 2.0 * box_gap) / SIDE as f32).floor();
    let whole = SIDE as f32 * pitch - gap + 2.0 * box_gap;
    let corner = (area.center() * scale - Vec2::splat(whole / 2.0)).round();
    let square = |at: usize| {
        let offset = |line: usize| line as f32 * pitch + (line / 3) as f32 * box_gap;
        let start = corner + vec2(offset(at % SIDE), offset(at / SIDE));
        Rect::from_min_size(start, Vec2::splat(pitch - gap)) / scale
    };
    let ground = palette.button.toward(palette.soft_ink, 0.1);
    let (all, wall) =
        (square(0).union(square(SIDE * SIDE - 1)), palette.button.toward(palette.soft_ink, 0.45));
    for line in [3, 6] {
        let between = square(line * (SIDE + 1)).min - Vec2::splat((gap + box_gap) / 2.0 / scale);
        painter.vline(between.x, all.y_range(), (gap / scale, wall));
        painter.hline(all.x_range(), between.y, (gap / scale, wall));
    }
    for (at, letter) in letters.chars().enumerate() {
        let fill = match letter {
            'o' | '*' => palette.accent,
            'x' => palette.wrong_cell,
            '#' => palette.soft_ink,
            '-' => palette.selected,
            _ => ground,
        };
        painter.rect_filled(square(at), 2, fill);
    }
    let centres = |link: &str| -> Option<[Pos2; 2]> {
        let (from, to) = link.split_once('-')?;
        Some([square(from.parse().ok()?).center(), square(to.parse().ok()?).center()])
    };
    for ends in links.split(' ').filter_map(centres) {
        painter.line_segment(ends, (1.2, palette.accent));
    }
    for (at, letter) in letters.chars().enumerate().filter(|it| matches!(it.1, 'x' | '*')) {
        let cross = square(at).shrink(square(at).width() * 0.22);
        let stroke = (1.5, if letter == 'x' { palette.wrong } else { palette.on_accent });
        painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
        painter.line_segment([cross.right_top(), cross.left_bottom()], stroke);
    }
}
