//! The cards that tell what the engine has found: the count, a step, the suggestions, and finishing at a level.

use bevy_egui::egui::{Align2, Frame, RichText, Sense, vec2};
use sparkdoku_draw::{Rgb, Weight};
use sparkdoku_engine::Level;

use super::{BenchRequest, advice::Advice, analysis::Shown, page::Panel, text};
use crate::{
    platform::translate,
    ui::{
        labels,
        layout::GAP,
        style::font,
        widgets::{ButtonStyle, Widgets, take_from_right},
    },
};

/// In points. The summary keeps this much, so that the tools under it stay put as answers come.
const SUMMARY_HEIGHT: f32 = 112.0;
const TABS_HEIGHT: f32 = 32.0;
const ADVICE_HEIGHT: f32 = 36.0;
/// More are behind a button.
const ADVICE_SHOWN: usize = 4;

pub(super) struct Choices {
    /// The suggestion that the board marks.
    pub pointed: usize,
    shows_all: bool,
    level: Level,
}

impl Default for Choices {
    fn default() -> Self {
        Self { pointed: 0, shows_all: false, level: Level::Medium }
    }
}

fn card(widgets: &mut Widgets, content: impl FnOnce(&mut Widgets)) {
    let palette = widgets.palette;
    let frame = Frame::new().fill(palette.cell.into()).stroke((1.0, palette.thin_line));
    frame.corner_radius(12).inner_margin(11).show(widgets.ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        content(&mut Widgets::new(ui, palette));
    });
}

fn heading(widgets: &mut Widgets, text: &str, ink: Rgb) {
    let label = widgets.ui.label(RichText::new(text).font(font(17.0, Weight::SemiBold)).color(ink));
    widgets.announce(&label);
}

/// Under the board, its heading is on its tab.
pub(super) fn summary(widgets: &mut Widgets, panel: &mut Panel, is_on_tab: bool) {
    let (analysis, palette) = (panel.analysis, widgets.palette);
    let study = &analysis.study;
    card(widgets, |widgets| {
        let top = widgets.ui.cursor().top();
        if is_on_tab {
            views(widgets, panel);
        } else {
            let is_broken = study.solutions().is_some_and(<[_]>::is_empty);
            heading(
                widgets,
                &text::heading(study),
                if is_broken { palette.wrong } else { palette.ink },
            );
        }
        if !is_on_tab || !matches!(analysis.shown, Shown::Step(_)) {
            let said = widgets.remark(&match analysis.is_publishing() {
                true => tr!("draft-checking").into(),
                false => text::summary(
                    panel.bench.design(),
                    study,
                    matches!(analysis.shown, Shown::Solution(_)),
                ),
            });
            widgets.announce(&said);
        }
        if !is_on_tab {
            let used = widgets.ui.cursor().top() - top;
            widgets.ui.add_space((SUMMARY_HEIGHT - TABS_HEIGHT - GAP / 2.0 - used).max(0.0));
            views(widgets, panel);
            widgets.ui.expand_to_include_y(top + SUMMARY_HEIGHT);
        }
        if let Shown::Step(at) = analysis.shown {
            step(widgets, panel, at);
        }
    });
}

/// The choice of what the board shows.
fn views(widgets: &mut Widgets, panel: &mut Panel) {
    let count = panel.analysis.study.solutions().map_or(0, <[_]>::len);
    if count == 0 {
        return;
    }
    let row = widgets.row(TABS_HEIGHT);
    let step = match panel.analysis.shown {
        shown @ Shown::Step(_) => shown,
        _ => Shown::Step(0),
    };
    let solutions = (0..count).map(Shown::Solution);
    let options = Vec::from_iter([Shown::Candidates].into_iter().chain(solutions).chain([step]));
    let label = |shown| match shown {
        Shown::Candidates => tr!("bench-notes").into(),
        Shown::Solution(_) if count == 1 => tr!("bench-solution").into(),
        Shown::Solution(at) => tr!("bench-nth-solution", number = at + 1),
        Shown::Step(_) => tr!("bench-steps").into(),
    };
    let picked = widgets.choice(row, tr!("bench-show"), (&options, panel.analysis.shown), label);
    panel.requests.extend(picked.map(BenchRequest::Show));
}

fn step(widgets: &mut Widgets, panel: &mut Panel, at: usize) {
    let (Some((hint, _)), Some(steps)) = (panel.analysis.step(), &panel.analysis.study.steps)
    else {
        let has_come = panel.analysis.study.steps.is_some();
        widgets.remark(if has_come { tr!("bench-no-step") } else { tr!("draft-checking") });
        return;
    };
    let mut row = widgets.row(panel.row);
    let by = widgets.arrows(&mut row, [tr!("previous"), tr!("next")]);
    let mut next = by.map(|by| (at + steps.len()).wrapping_add_signed(by) % steps.len());
    if let Some((hardest, _)) =
        panel.analysis.study.reach.as_ref().and_then(|it| it.hardest.as_ref())
    {
        let place = take_from_right(&mut row, 104.0);
        let is_pressed = widgets.button(place, tr!("bench-hardest"), ButtonStyle::Plain).clicked();
        next = next.or(is_pressed.then_some(*hardest));
    }
    let number = tr!("bench-step-number", number = at + 1, count = steps.len());
    let ink = widgets.palette.soft_ink;
    widgets.label_in(row, Align2::LEFT_CENTER, &number, (13.0, Weight::Regular), ink);
    widgets.speak(row, "step number", &number);
    heading(widgets, &translate(&hint.step().title_message(panel.symbols)), widgets.palette.ink);
    let reason = widgets.remark(&translate(&hint.reason_message(panel.symbols)));
    widgets.announce(&reason);
    panel.requests.extend(next.map(|at| BenchRequest::Show(Shown::Step(at))));
}

pub(super) fn advice(
    widgets: &mut Widgets,
    panel: &mut Panel,
    advice: &[Advice],
    choices: &mut Choices,
) {
    if advice.is_empty() {
        (choices.pointed, choices.shows_all) = (0, false);
        return;
    }
    let palette = widgets.palette;
    card(widgets, |widgets| {
        heading(widgets, tr!("bench-suggestions"), palette.ink);
        widgets.ui.spacing_mut().item_spacing.y = 0.0;
        let count = if choices.shows_all { advice.len() } else { ADVICE_SHOWN };
        for (at, Advice { text, button, edit, .. }) in advice.iter().take(count).enumerate() {
            let (mut row, style) = (widgets.row(ADVICE_HEIGHT), (14.0, Weight::Medium));
            let place = take_from_right(&mut row, widgets.width_of(button, style) + 2.0 * GAP);
            let place = place.translate(vec2(GAP / 2.0, 0.0));
            let (font, ink) = (font(13.0, Weight::Regular), palette.ink.into());
            let lines = widgets.ui.painter().layout(text.clone(), font, ink, row.width());
            // A third line makes its row taller.
            let more = (lines.size().y + 2.0 - ADVICE_HEIGHT).max(0.0);
            widgets.ui.add_space(more);
            let corner = row.left_center() + vec2(0.0, (more - lines.size().y) / 2.0);
            widgets.ui.painter().galley(corner, lines, ink);
            let words =
                widgets.ui.interact(row, widgets.ui.id().with(("advice", at)), Sense::CLICK);
            let name = tr!("choice-option", choice = *button, option = text.as_str());
            let response = widgets.blank_button(place, ("take", at), &name, ButtonStyle::Quiet);
            widgets.text(place.center(), Align2::CENTER_CENTER, button, style, palette.accent);
            if words.hovered() || words.clicked() || response.hovered() || response.has_focus() {
                choices.pointed = at;
            }
            panel.edit(response.clicked().then(|| edit.clone()));
        }
        if advice.len() > count {
            let (row, label) =
                (widgets.row(ADVICE_HEIGHT), tr!("bench-show-all", count = advice.len()));
            choices.shows_all =
                widgets.blank_button(row, "all", &label, ButtonStyle::Quiet).clicked();
            widgets.label_button(row, &label, ButtonStyle::Current);
        }
    });
}

pub(super) fn completion(widgets: &mut Widgets, panel: &mut Panel, choices: &mut Choices) {
    if panel.analysis.study.solutions().is_none_or(<[_]>::is_empty) {
        return;
    }
    let size = panel.bench.design().size();
    let hardest =
        if Level::offered(size).contains(&Level::Master) { Level::Master } else { Level::Hard };
    let levels = Vec::from_iter(Level::ALL.iter().copied().filter(|&level| level <= hardest));
    let level = choices.level.min(hardest);
    card(widgets, |widgets| {
        heading(widgets, tr!("bench-complete"), widgets.palette.ink);
        widgets.ui.spacing_mut().item_spacing.y = GAP * 0.75;
        let row = widgets.row(panel.row);
        let picked =
            widgets.choice(row, tr!("level"), (&levels, level), |it| labels::level(Some(it)));
        choices.level = picked.unwrap_or(choices.level);
        let (label, request) = match panel.analysis.is_completing() {
            true => (tr!("bench-stop"), BenchRequest::Cancel),
            false => (tr!("bench-add-fewest"), BenchRequest::Complete(level)),
        };
        let row = widgets.row(panel.row);
        let is_pressed = widgets.blank_button(row, "complete", label, ButtonStyle::Plain).clicked();
        widgets.label_button(row, label, ButtonStyle::Plain);
        panel.requests.extend(is_pressed.then_some(request));
    });
}
