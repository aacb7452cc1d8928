//! A puzzle's title, rules, solution and the like, from its `metadata` or from cages `name: text`.

use sparkdoku_engine::{Rule, RuleKind};

use crate::{json::Value, published::Page, record::LeftOut};

pub(crate) struct Metadata<'a> {
    objects: Vec<&'a Value>,
    in_cages: Vec<(&'a str, &'a str)>,
}

impl<'a> Metadata<'a> {
    /// `cages` are those that are not drawn.
    pub fn new(puzzle: &'a Value, cages: impl Iterator<Item = &'a Value>) -> Self {
        let objects = ["metadata", "metaData"].iter().filter_map(|key| puzzle.field(key)).collect();
        let in_cages = cages.filter_map(|cage| cage.text("value")?.split_once(':')).collect();
        Self { objects, in_cages }
    }

    /// Every text of that name. The object's win over the cages'.
    pub fn all(&self, name: &str) -> Vec<&'a str> {
        let in_cages = self.in_cages.iter().filter(|it| it.0.trim().eq_ignore_ascii_case(name));
        match self.objects.iter().find_map(|object| object.set_field(name)) {
            Some(value) => value.scalars(),
            None => in_cages.map(|(_, text)| text.trim()).collect(),
        }
    }

    pub fn is_true(&self, name: &str) -> bool {
        matches!(self.all(name).last(), Some(&("true" | "1")))
    }

    /// Puts what it has in place of what the page has. Rules add up.
    pub fn apply(&self, page: &mut Page) {
        let texts = [
            ("title", &mut page.title),
            ("author", &mut page.author),
            ("msgcorrect", &mut page.win_message),
        ];
        for (name, text) in texts {
            self.all(name).pop().into_iter().for_each(|found| *text = found.into());
        }
        for rules in self.all("rules") {
            if rules != page.prose.trim() {
                page.prose = format!("{}\n\n{rules}", page.prose).trim().into();
            }
        }
        let (texts, area) = (self.all("solution"), page.extent[0] * page.extent[1]);
        if !texts.is_empty() {
            page.solution = solution_cells(&texts, area);
        }
        page.left_out.extend((!self.all("bgimage").is_empty()).then_some(LeftOut::Image));
    }

    /// The only rules that it has names for.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        let is_named = |kind: &&RuleKind| {
            matches!(kind.key(), "antiknight" | "antiking") && self.is_true(kind.key())
        };
        RuleKind::ALL.iter().filter(is_named).map(|&kind| Rule::global(kind))
    }
}

/// A text for each cell, from a text for each cell, for each row, or for all.
pub(crate) fn solution_cells(texts: &[&str], area: usize) -> Vec<String> {
    let text = texts.join(" ");
    let words = Vec::from_iter(text.split([' ', ',', '\n', '\r']).filter(|word| !word.is_empty()));
    match [texts, &words].into_iter().find(|cells| cells.len() == area) {
        Some(cells) => cells.iter().map(|&cell| cell.into()).collect(),
        // One too many is enough to show that it does not fit.
        None => words.concat().chars().take(area + 1).map(String::from).collect(),
    }
}
