//! A cage, which may be a drawing, a house, or a light in the fog.

use sparkdoku_engine::{CageStyle, Colour, Drawing, Layer, Rule, RuleKind, Stroke};

use super::{fog, shape::pixels};
use crate::{
    json::Value,
    published::{DrawnCage, Frame, Page, Place, css, outline},
};

/// The indexers' colours, by the word that their style's name has.
const INDEXERS: [(&str, [u8; 3]); 3] =
    [("Row", [124, 199, 124]), ("Column", [199, 124, 124]), ("Box", [124, 124, 199])];

pub(crate) struct Cage<'a> {
    pub item: &'a Value,
    pub places: Vec<Place>,
    pub label: &'a str,
    pub style: &'a str,
}

impl<'a> Cage<'a> {
    pub fn new(item: &'a Value, places: Vec<Place>) -> Self {
        let is_bare = matches!(item.text("type"), Some("rowcol" | "disjoint"));
        let style = match item.field("style").and_then(Value::scalar) {
            _ if item.set_field("hidden").is_some() => "hidden",
            Some("null") | None if is_bare => "hidden",
            Some("") => "hidden",
            Some("null") | None => "killer",
            Some(style) => style,
        };
        Self { item, places, label: item.text("value").unwrap_or_default().trim(), style }
    }

    /// Lights its cells if it is a light, and says whether it is.
    pub fn light(&self, page: &mut Page) -> bool {
        let (name, more) = self.label.split_once(':').unwrap_or((self.label, ""));
        let is_light = name.eq_ignore_ascii_case("foglight");
        if is_light {
            fog::light(page, self.places.iter().copied().chain(fog::named(more)));
        }
        is_light
    }

    pub fn draw(&self, page: &mut Page) {
        let text = |keys: [&str; 2]| keys.iter().find_map(|key| self.item.text(key));
        let [edge, ink] = [["outlineC", "borderColor"], ["fontC", "textColor"]].map(text);
        let is_clear = |text: Option<&str>| text.is_some_and(|it| css::colour(it).is_none());
        let colour = |text: Option<&str>| css::colour(text?).filter(|&it| it != css::BLACK);
        let shading = self.shading();
        let style = match self.style {
            _ if is_clear(edge) || shading.is_some() => CageStyle::Hidden,
            "hidden" => CageStyle::Hidden,
            "box" => CageStyle::Border,
            _ => CageStyle::Killer,
        };
        page.drawings.extend(shading);
        page.cages.push(DrawnCage {
            places: self.places.clone(),
            label: if is_clear(ink) { "" } else { self.label }.into(),
            style,
            outline: colour(edge),
            label_colour: colour(ink),
        });
    }

    fn shading(&self) -> Option<Drawing> {
        let (inset, fill, stroke) = match self.style {
            "windoku" => (0.08, Colour([207, 207, 207, 51]), None),
            "extraregion" => (0.094, Colour([178, 178, 178, 102]), None),
            style => {
                let is_its = |it: &&(&str, _)| style.contains("Indexer") && style.contains(it.0);
                let [red, green, blue] = INDEXERS.iter().find(is_its)?.1;
                let colour = Colour([red, green, blue, 178]);
                let stroke = Stroke { colour, width: pixels(4.0), dashes: None };
                (0.039, Colour([red, green, blue, 51]), Some(stroke))
            }
        };
        let (layer, subpaths) = (Layer::Lines, outline(&self.places, inset));
        Some(Drawing::Path { layer, subpaths, stroke, fill: Some(fill), is_even_odd: false })
    }

    /// What it declares, if its digits may not repeat.
    pub(super) fn rule(&self, frame: Frame) -> Option<Rule> {
        self.item.set_field("unique")?;
        let (cells, side) = (frame.cells_among(&self.places), frame.size.side());
        frame.cells(&self.places).filter(|_| (1..=side).contains(&cells.len()))?;
        let sum = self.item.text("sum").and_then(|it| it.parse().ok()).filter(|&sum| sum > 0);
        Some(match cells.len() == side && self.style != "killer" {
            true => Rule::new(RuleKind::ExtraRegion, cells.iter(), []),
            // The player can only use a sum that is shown.
            false => Rule::cage(cells.iter(), sum.filter(|_| self.shows(sum))),
        })
    }

    fn shows(&self, sum: Option<u16>) -> bool {
        self.label == sum.map(|sum| sum.to_string()).unwrap_or_default()
    }

    /// Whether it looks just as the rule's own mark does.
    pub(super) fn is_mark_of(&self, rule: &Rule) -> bool {
        let colours = ["outlineC", "borderColor", "fontC", "textColor"];
        let mut colours = colours.iter().filter_map(|key| self.item.text(key));
        self.style == "killer"
            && self.shows(rule.value())
            && colours.all(|it| css::colour(it) == Some(css::BLACK))
    }

    /// Whether it only declares a row or a column.
    pub(super) fn is_line(&self, frame: Frame) -> bool {
        let is_straight =
            |axis: usize| self.places.iter().all(|it| it[axis] == self.places[0][axis]);
        self.style == "hidden"
            && self.places.len() == frame.size.side()
            && (is_straight(0) || is_straight(1))
    }
}
