//! The games of one kind, size and level, whose times can be compared.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetInfo, WidgetType, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{Level, Size};

use crate::{
    game::{
        descriptions,
        play::{Assistance, GameKind},
        saved::{Outcome, Statistics},
    },
    ui::{
        labels,
        widgets::{ButtonStyle, Widgets},
    },
};

/// In points.
pub(super) const TILE_HEIGHT: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) struct Group {
    kind: GameKind,
    size: Size,
    level: Option<Level>,
}

impl Group {
    pub fn of(game: &Outcome) -> Self {
        Self { kind: game.kind, size: game.size, level: game.level }
    }

    /// Classic comes first, and in each kind 9×9, and in each size the easiest.
    pub fn all_of<'a>(games: impl Iterator<Item = &'a Outcome>) -> Vec<Self> {
        let mut groups = Vec::from_iter(games.map(Self::of));
        groups.sort_by_key(|it| {
            (it.kind, it.size != Size::Nine, it.size, it.level.is_none(), it.level)
        });
        groups.dedup();
        groups
    }

    pub fn name(self) -> String {
        descriptions::kind_of_game(self.kind, self.size, self.level, None)
    }

    pub fn statistics(self, outcomes: &[Outcome]) -> Statistics<'_> {
        Statistics::of(outcomes, self.kind, self.size, self.level)
    }

    /// Returns whether it was pressed.
    pub fn tile(
        self,
        widgets: &mut Widgets,
        area: Rect,
        outcomes: &[Outcome],
        assistance: Assistance,
        is_chosen: bool,
    ) -> bool {
        let (name, statistics, palette) = (self.name(), self.statistics(outcomes), widgets.palette);
        let summary = labels::dotted([
            Some(tr!("group-solved", count = statistics.solved.len())),
            statistics.times(assistance).map(|it| tr!("group-best", time = labels::clock(it.best))),
        ]);
        widgets.tile(area);
        let look = if is_chosen { ButtonStyle::Current } else { ButtonStyle::Quiet };
        let response = widgets.surface(area, self, Sense::click(), look);
        let spoken = labels::list([name.clone(), summary.clone()]);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &spoken)
        });
        let padding = if area.width() >= 200.0 { 16.0 } else { 10.0 };
        let (top, bottom) = area.shrink2(vec2(padding, 2.0)).split_top_bottom_at_fraction(0.5);
        widgets.label_in(
            top,
            Align2::LEFT_BOTTOM,
            &name,
            (15.0, Weight::SemiBold),
            widgets.ink_on(look),
        );
        let bottom = bottom.with_min_y(bottom.top() + 2.0);
        widgets.label_in(
            bottom,
            Align2::LEFT_TOP,
            &summary,
            (13.0, Weight::Regular),
            palette.soft_ink,
        );
        response.clicked()
    }
}
