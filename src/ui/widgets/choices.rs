//! Choosing one of a few things, and turning things on and off.

use bevy_egui::egui::{
    Align2, EventFilter, FocusDirection, Key, Rect, Response, Sense, StrokeKind, WidgetInfo,
    WidgetType, pos2, vec2,
};

use sparkdoku_draw::Weight;
use sparkdoku_engine::{Level, Size};

use super::{CORNER, Widgets, buttons::ButtonStyle, column};
use crate::{
    platform::Text,
    ui::{
        focus, labels,
        layout::{GAP, ROW},
    },
};

/// The room that `16×16` needs as an option.
const SIZE_WIDTH: f32 = 54.0;

impl Widgets<'_> {
    /// Options side by side. Tab stops at the chosen one, and Left and Right choose another.
    /// Returns the one that was picked.
    pub fn choice<T: Copy + PartialEq, L: AsRef<str>>(
        &mut self,
        area: Rect,
        name: &Text,
        options: (&[T], T),
        label: impl Fn(T) -> L,
    ) -> Option<T> {
        self.choice_spoken_as(area, name, options, &label, &label)
    }

    /// A choice of size. Where `16×16` would be cramped, each shows only its side.
    pub fn size_choice(
        &mut self,
        area: Rect,
        name: &Text,
        (sizes, chosen): (&[Size], Size),
    ) -> Option<Size> {
        let is_cramped = area.width() < SIZE_WIDTH * sizes.len() as f32;
        let label = |size: Size| if is_cramped { size.to_string() } else { labels::size(size) };
        self.choice_spoken_as(area, name, (sizes, chosen), label, labels::size)
    }

    fn choice_spoken_as<T: Copy + PartialEq, L: AsRef<str>>(
        &mut self,
        area: Rect,
        name: &Text,
        (options, chosen): (&[T], T),
        label: impl Fn(T) -> L,
        spoken: impl Fn(T) -> L,
    ) -> Option<T> {
        let outline = (1.0, self.palette.thin_line);
        self.ui.painter().rect(area, CORNER, self.palette.button, outline, StrokeKind::Inside);
        let tab_stop = options.iter().position(|&option| option == chosen).unwrap_or(0);
        // The options look best in one size of type.
        let room = area.width() / options.len() as f32 - GAP;
        let widths =
            options.iter().map(|&it| self.width_of(label(it).as_ref(), (15.0, Weight::Medium)));
        let points = (15.0 * room / widths.fold(1.0, f32::max)).floor().clamp(13.0, 15.0);
        let mut picked = None;
        for (at, &option) in options.iter().enumerate() {
            let (label, place) = (label(option), column(area, at, options.len(), 0.0));
            let look = if option == chosen { ButtonStyle::Primary } else { ButtonStyle::Quiet };
            // The stop keeps one id as the choice moves, so it keeps the focus too.
            let (id, sense) =
                if at == tab_stop { (None, Sense::click()) } else { (Some(at), Sense::CLICK) };
            let response = self.surface(place, (name, id), sense, look);
            self.label_button_at_most(points, place, label.as_ref(), look);
            let spoken = spoken(option);
            let spoken = tr!("choice-option", choice = name, option = spoken.as_ref());
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::RadioButton, true, option == chosen, &spoken)
            });
            let stepped = self
                .arrow_step(&response)
                .map(|by| (at + options.len()).wrapping_add_signed(by) % options.len());
            picked =
                picked.or(stepped.map(|at| options[at])).or(response.clicked().then_some(option));
        }
        picked
    }

    fn arrow_step(&self, response: &Response) -> Option<isize> {
        response.has_focus().then_some(())?;
        focus::pass_enter_to_default(response);
        let keeps_arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        self.ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
        let presses = |key| self.ui.input(|input| input.num_presses(key)) as isize;
        if presses(Key::ArrowRight) + presses(Key::ArrowLeft) > 0 {
            self.ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        // The arrow that brought the focus here is not also a step.
        Some(presses(Key::ArrowRight) - presses(Key::ArrowLeft))
            .filter(|&by| by != 0 && !response.gained_focus())
    }

    /// A dialog's row for a choice with no caption.
    pub fn tabs<T: Copy + PartialEq, L: AsRef<str>>(
        &mut self,
        name: &Text,
        options: &[T],
        value: &mut T,
        label: impl Fn(T) -> L,
    ) {
        let area = self.row(ROW);
        *value = self.choice(area, name, (options, *value), label).unwrap_or(*value);
    }

    /// A dialog's row for a choice of too many kinds to stand side by side.
    pub fn kind_stepper<T: Copy + PartialEq>(
        &mut self,
        options: &[T],
        value: &mut T,
        label: impl Fn(T) -> String,
    ) {
        let mut row = self.row(ROW);
        if let Some(by) = self.arrows(&mut row, [tr!("previous-kind"), tr!("next-kind")]) {
            let at = options.iter().position(|option| option == value).unwrap_or(0);
            *value = options[(at + options.len()).wrapping_add_signed(by) % options.len()];
        }
        let (room, name) = (row.shrink2(vec2(6.0, 0.0)), label(*value));
        self.label_in(room, Align2::LEFT_CENTER, &name, (17.0, Weight::SemiBold), self.palette.ink);
        let spoken = tr!("choice-option", option = name, choice = tr!("kind"));
        self.announce(&self.speak(row, "kind", &spoken));
    }

    /// A button that stays pressed. Returns whether it was pressed just now.
    pub fn toggle(&mut self, area: Rect, label: &Text, is_on: bool) -> bool {
        let look = if is_on { ButtonStyle::Primary } else { ButtonStyle::Plain };
        let response = self.surface(area, label, Sense::click(), look);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, &**label));
        self.label_button(area, label, look);
        response.clicked()
    }

    /// A dialog's row for a choice of size, and a second for any sizes that are only played.
    pub fn sizes(&mut self, sizes: &[Size], value: &mut Size) {
        let (generated, others): (Vec<Size>, Vec<Size>) =
            sizes.iter().partition(|size| Size::GENERATED.contains(size));
        for (row, name) in [(generated, tr!("size")), (others, tr!("other-size"))] {
            if !row.is_empty() {
                let area = self.row(ROW);
                *value = self.size_choice(area, name, (&row, *value)).unwrap_or(*value);
            }
        }
    }

    /// A choice of level, on two rows if one is too narrow.
    pub fn levels(&mut self, offered: &[Option<Level>], value: &mut Option<Level>) {
        let is_narrow = self.ui.available_width() < 500.0 && offered.len() > 5;
        for (row, name) in offered
            .chunks(offered.len().div_ceil(if is_narrow { 2 } else { 1 }))
            .zip([tr!("level"), tr!("higher-level")])
        {
            self.tabs(name, row, value, labels::level);
        }
    }

    /// A dialog's row for one setting: a caption over a choice.
    pub fn setting<T: Copy + PartialEq, L: AsRef<str>>(
        &mut self,
        caption: &Text,
        options: &[T],
        value: &mut T,
        label: impl Fn(T) -> L,
    ) {
        self.caption(caption);
        self.tabs(caption, options, value, label);
    }

    /// A dialog's row for something that is on or off.
    pub fn switch(&mut self, label: &Text, is_on: &mut bool) {
        let area = self.row(ROW - 4.0);
        let response = self.surface(area, label, Sense::click(), ButtonStyle::Quiet);
        *is_on ^= response.clicked();
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, self.ui.is_enabled(), *is_on, &**label)
        });
        let palette = self.palette;
        let room = Rect::from_x_y_ranges(area.left() + 6.0..=area.right() - 54.0, area.y_range());
        self.label_in(room, Align2::LEFT_CENTER, label, (15.0, Weight::Regular), palette.ink);
        let track =
            Rect::from_center_size(pos2(area.right() - 27.0, area.center().y), vec2(42.0, 24.0));
        let (fill, knob, side) = if *is_on {
            (palette.accent, palette.on_accent, 1.0)
        } else {
            (palette.button, palette.soft_ink, -1.0)
        };
        let outline = (1.5, if *is_on { palette.accent } else { palette.soft_ink });
        self.ui.painter().rect(track, 12, fill, outline, StrokeKind::Inside);
        self.ui.painter().circle_filled(track.center() + vec2(9.0 * side, 0.0), 7.5 + side, knob);
    }
}
