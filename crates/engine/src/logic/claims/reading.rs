//! Takes the cells, digits, houses and rules back out of a message's English.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    sync::LazyLock,
};

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    Cell, CellSet, Digit, DigitSet, Form, Grid, Message, Shape, Step,
    board::HouseKind,
    candidates::Candidates,
    rules::{Rule, RuleKind},
};

pub(super) type Candidate = (Cell, Digit);

pub(super) struct Sentence {
    id: String,
    arguments: BTreeMap<String, String>,
    text: String,
    /// The rules that it names, by index. They are slow to find.
    named: OnceCell<Vec<(usize, CellSet)>>,
}

/// The message's parts, each before the one that holds it.
pub(super) fn sentences(message: &Message) -> Vec<Sentence> {
    static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(Message::ENGLISH.into()).unwrap()).unwrap();
        bundle
    });
    let sentences = RefCell::new(Vec::new());
    message.format_with(&|id, arguments| {
        let (pattern, mut errors) = (ENGLISH.get_message(id).unwrap().value().unwrap(), Vec::new());
        let text = ENGLISH.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        assert_eq!(errors, [], "{id}");
        let arguments = arguments.iter().map(|(name, value)| match value {
            FluentValue::Number(number) => (name.into(), number.as_string().into()),
            FluentValue::String(text) => (name.into(), text.to_string()),
            _ => unreachable!(),
        });
        let arguments = arguments.collect();
        let (id, named) = (id.into(), OnceCell::new());
        sentences.borrow_mut().push(Sentence { id, arguments, text: text.clone(), named });
        text
    });
    sentences.into_inner()
}

/// One sentence, within its message and its position.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    all: &'a [Sentence],
    sentence: &'a Sentence,
    pub step: &'a Step,
    pub position: &'a Candidates,
    pub solution: &'a Grid,
}

/// A rule that the text names, with the cells that the name stands for.
pub(super) type Named<'a> = (&'a Rule, CellSet);

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '+']).filter(|word| !word.is_empty())
}

impl<'a> Reading<'a> {
    pub fn new(
        all: &'a [Sentence],
        step: &'a Step,
        position: &'a Candidates,
        solution: &'a Grid,
    ) -> Self {
        Self { all, sentence: all.last().unwrap(), step, position, solution }
    }

    pub fn each(self) -> impl DoubleEndedIterator<Item = Self> {
        self.all.iter().map(move |sentence| Self { sentence, ..self })
    }

    /// The sentences before this one, and its own parts.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        self.each().take_while(move |it| !std::ptr::eq(it.sentence, self.sentence))
    }

    /// The first sentence of the message with this id.
    pub fn find(self, id: &str) -> Option<Self> {
        self.each().find(|it| it.id() == id)
    }

    pub fn id(&self) -> &'a str {
        &self.sentence.id
    }

    pub fn says(&self, words: &str) -> bool {
        self.sentence.text.contains(words)
    }

    pub fn shape(&self) -> &'a Shape {
        self.position.shape()
    }

    pub fn text(&self, name: &str) -> &'a str {
        self.sentence.arguments.get(name).unwrap_or_else(|| panic!("{} has no {name}", self.id()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.sentence.arguments.contains_key(name)
    }

    /// A number, or the result of an equation.
    pub fn number(&self, name: &str) -> i32 {
        self.text(name).rsplit(' ').next().unwrap().parse().unwrap()
    }

    /// The numbers that an equation works with, or the one number.
    pub fn terms(&self, name: &str) -> Vec<i32> {
        let terms = self.text(name).split(" = ").next().unwrap();
        words(terms).filter_map(|word| word.parse().ok()).collect()
    }

    pub fn cell_named(&self, word: &str) -> Option<Cell> {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        self.shape().cell(row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1)
    }

    pub fn cells(&self, name: &str) -> CellSet {
        words(self.text(name)).filter_map(|word| self.cell_named(word)).collect()
    }

    pub fn cell(&self, name: &str) -> Cell {
        self.cells(name).first().unwrap()
    }

    pub fn digits(&self, name: &str) -> DigitSet {
        words(self.text(name)).filter_map(|word| Digit::new(word.parse().ok()?)).collect()
    }

    pub fn digit(&self, name: &str) -> Digit {
        self.digits(name).single().unwrap()
    }

    /// `1 in r1c1 and 2 in r1c2`.
    pub fn candidates(&self, name: &str) -> Vec<Candidate> {
        let cells = words(self.text(name)).filter_map(|word| self.cell_named(word));
        cells
            .zip(words(self.text(name)).filter_map(|word| Digit::new(word.parse().ok()?)))
            .collect()
    }

    /// `1+2 or 3+4`, and `1/2 or 2/3`.
    pub fn sets(&self, name: &str) -> Vec<DigitSet> {
        let set =
            |word: &str| word.split(['+', '/']).map(|it| Digit::new(it.parse().ok()?)).collect();
        self.text(name).split([' ', ',']).filter_map(set).collect()
    }

    /// The cells of each row, column, box, region or extra house that the argument names.
    pub fn houses(&self, name: &str) -> Vec<CellSet> {
        let (shape, text, mut kind) = (self.shape(), self.text(name), HouseKind::Box);
        if let rules @ [_, ..] = &self.rules_in(text)[..] {
            return rules.iter().map(|&(_, cells)| cells).collect();
        }
        let third = |word| match word {
            "top" | "left" => Some(0),
            "middle" | "centre" => Some(shape.size().side() / 2),
            "bottom" | "right" => Some(shape.size().side() - 1),
            _ => None,
        };
        let mut houses = Vec::new();
        for word in words(text) {
            let (down, across) = word.split_once('-').unwrap_or((word, word));
            let placed =
                third(down).zip(third(across)).and_then(|(down, across)| shape.cell(down, across));
            match word {
                "row" | "rows" => kind = HouseKind::Row,
                "column" | "columns" => kind = HouseKind::Column,
                "box" | "boxes" | "region" => {
                    assert_eq!(word == "region", shape.is_jigsaw(), "{text}");
                    kind = HouseKind::Box
                }
                _ => {}
            }
            houses.extend(word.parse().ok().map(|number: usize| shape.house(kind, number - 1)));
            houses.extend(
                placed.or(self.cell_named(word)).map(|it| shape.house_of(it, HouseKind::Box)),
            );
        }
        houses.dedup();
        assert!(!houses.is_empty(), "{text}");
        houses.into_iter().map(|house| shape.members(house)).collect()
    }

    /// All the cells of those houses.
    pub fn area(&self, name: &str) -> CellSet {
        self.houses(name).into_iter().flat_map(CellSet::iter).collect()
    }

    /// A name such as "the white dot" stands for several.
    pub fn rules(&self, name: &str) -> Vec<Named<'a>> {
        self.rules_in(self.text(name))
    }

    fn rules_in(&self, text: &str) -> Vec<Named<'a>> {
        let (rules, mut named) = (self.position.rules(), Vec::new());
        if self.find("step-this-rule").is_some_and(|it| text.contains(&it.sentence.text)) {
            let rule =
                &rules.list()[usize::from(self.step.deduction.marks_used().next().unwrap().rule)];
            named.push((rule, self.step.rule_cells()));
        }
        let mut shared = self.each().filter(|it| ["step-dots", "step-signs"].contains(&it.id()));
        if shared.any(|it| text.contains(&it.sentence.text)) {
            named.extend(self.tinted_edges().into_iter().map(|rule| (rule, rule.cell_set())));
        }
        // The rule of 45 names its cages together, by a cell of each.
        if self.find("step-rule-of-45").is_some_and(|it| text.contains(&it.sentence.text)) {
            let tinted = self.step.deduction.marks_used();
            let tinted = tinted.map(|mark| &rules.list()[usize::from(mark.rule)]);
            named.extend(tinted.map(|rule| (rule, rule.cell_set())));
        }
        let is_said =
            |name: String| self.all.iter().any(|it| it.text == name) && text.contains(&name);
        for (at, rule) in rules.list().iter().enumerate() {
            let id = format!("rule-name-{:?}", rule.kind);
            if self.find(&id).is_some() {
                let groups = rules.model().unwrap().groups.iter().filter(|it| it.rule == at);
                let mut areas = Vec::from_iter(groups.map(|group| group.cells));
                areas.extend(areas.is_empty().then(|| rule.cell_set()));
                let name = |cells: CellSet| {
                    rule.name(self.shape(), cells.first().unwrap_or(Cell::from_index(0)))
                };
                areas.retain(|&cells| is_said(name(cells).to_string()));
                named.extend(areas.into_iter().map(|cells| (rule, cells)));
            }
        }
        named
    }

    pub fn all_rules(&self) -> Vec<Named<'a>> {
        let (whole, list) = (self.all.last().unwrap(), self.position.rules().list());
        let index = |rule| list.iter().position(|it| std::ptr::eq(it, rule)).unwrap();
        let find = || self.rules_in(&whole.text).iter().map(|it| (index(it.0), it.1)).collect();
        whole.named.get_or_init(find).iter().map(|&(at, cells)| (&list[at], cells)).collect()
    }

    /// The dots and signs that the board marks for the step.
    pub fn tinted_edges(&self) -> Vec<&'a Rule> {
        let (list, marks) = (self.position.rules().list(), self.step.deduction.marks_used());
        let rules = marks.map(|mark| &list[usize::from(mark.rule)]);
        rules.filter(|rule| rule.kind.form() == Form::Edge).collect()
    }

    /// The named rules, without the dots and signs that the board does not mark.
    pub fn tinted_rules(&self, name: &str) -> Vec<Named<'a>> {
        let (mut rules, edges) = (self.rules(name), self.tinted_edges());
        rules.retain(|(rule, _)| rule.kind.form() != Form::Edge || edges.contains(rule));
        rules
    }

    /// The cells that the rule ties two by two.
    pub fn pairs_of(&self, rule: &Rule) -> Vec<CellSet> {
        let rules = self.position.rules();
        let pairs = rules.model().into_iter().flat_map(|model| &model.pairs);
        let own = pairs.filter(|pair| std::ptr::eq(&rules.list()[pair.rule], rule));
        own.map(|pair| pair.cells.into_iter().collect()).collect()
    }

    pub fn places(&self, cells: CellSet, digit: Digit) -> CellSet {
        self.position.cells_with(digit) & cells
    }

    pub fn blanks(&self, cells: CellSet) -> CellSet {
        self.position.blank_among(cells)
    }

    pub fn placed(&self, cells: CellSet) -> DigitSet {
        self.position.placed_in(cells).collect()
    }

    /// Whether the house needs the digit, and has exactly these places for it.
    pub fn fits_only(&self, house: CellSet, digit: Digit, cells: CellSet) -> bool {
        house.len() == self.shape().size().side()
            && !cells.is_empty()
            && self.places(house, digit) == cells
    }

    pub fn usual_houses(&self) -> impl Iterator<Item = CellSet> {
        self.shape().houses().map(|house| self.shape().members(house))
    }

    pub fn share_house(&self, a: Cell, b: Cell) -> bool {
        a != b && self.shape().houses_of(a).any(|house| self.shape().members(house).contains(b))
    }

    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.share_house(a, b)
            || self.shape().peers(a).contains(b)
                && self.all_rules().into_iter().any(|rule| self.keeps_apart(rule, a, b))
    }

    /// Whether the rule alone makes the two cells differ.
    pub fn keeps_apart(&self, (rule, cells): Named, a: Cell, b: Cell) -> bool {
        let is_within = a != b && (cells.is_empty() || cells.contains(a) && cells.contains(b));
        let mut digits = self.shape().digits().iter();
        is_within
            && (rule.kind == RuleKind::Windoku
                || digits.all(|it| self.breaks(rule, &[(a, it), (b, it)])))
    }

    /// Whether these digits, on an empty board, break the rule.
    pub fn breaks(&self, rule: &Rule, digits: &[Candidate]) -> bool {
        let mut grid = Grid::empty(self.shape().size());
        digits.iter().for_each(|&(cell, digit)| grid.set(cell, Some(digit)));
        self.position.rules().is_broken(rule, &grid)
    }

    pub fn all_see(&self, these: CellSet, those: CellSet) -> bool {
        these.iter().all(|a| those.iter().all(|b| self.sees(a, b)))
    }

    pub fn any_see(&self, these: CellSet, those: CellSet) -> bool {
        these.iter().any(|a| those.iter().any(|b| self.sees(a, b)))
    }

    /// Whether the digit, in any of these cells, rules the candidate out.
    pub fn rules_out(&self, cells: CellSet, digit: Digit, (target, removed): Candidate) -> bool {
        if digit == removed { self.all_see(cells, target.into()) } else { cells == target.into() }
    }

    /// Whether the test passes for each candidate that the step removes.
    pub fn each_removed(&self, test: impl Fn(Candidate) -> bool) -> bool {
        self.step.eliminations().all(test)
    }

    /// Whether the cells can take candidates that pass the test, with this one among them. The test is
    /// asked after each cell. Cells that see each other differ.
    pub fn can_fill(
        &self,
        cells: CellSet,
        with: Option<Candidate>,
        test: &dyn Fn(&[Candidate]) -> bool,
    ) -> bool {
        let mut order = Vec::from(cells);
        let options = |cell| match with {
            Some((own, digit)) if own == cell => digit.into(),
            _ => self.position.options(cell),
        };
        order.sort_by_key(|&cell| options(cell).len());
        let choices = Vec::from_iter(order.iter().enumerate().map(|(at, &cell)| {
            (
                cell,
                options(cell),
                order[..at].iter().copied().filter(|&it| self.sees(it, cell)).collect(),
            )
        }));
        fill(&choices, &mut Vec::new(), test)
    }

    /// Whether the sentence's `$targets` and `$removed`, or its "so r1c1 is 1", agree with the solution.
    pub fn concludes_truly(&self) -> bool {
        let has = |name| self.has(name);
        let is_removed = |cell| !self.digits("removed").contains(self.solution[cell].unwrap());
        (!has("targets") || self.cells("targets").iter().all(is_removed))
            && (!has("cell")
                || !has("digit")
                || self.solution[self.cell("cell")] == Some(self.digit("digit")))
    }

    pub fn explains_hidden_windows(&self) -> bool {
        !self.says("hidden window")
            || self.each().any(|it| it.id().starts_with("step-hidden-window"))
    }
}

/// Each choice is a cell, its digits, and the earlier cells that it sees.
fn fill(
    choices: &[(Cell, DigitSet, CellSet)],
    chosen: &mut Vec<Candidate>,
    test: &dyn Fn(&[Candidate]) -> bool,
) -> bool {
    let Some(&(cell, digits, seen)) = choices.get(chosen.len()) else { return true };
    let taken = chosen.iter().filter(|it| seen.contains(it.0)).map(|it| it.1).collect();
    (digits - taken).iter().any(|digit| {
        chosen.push((cell, digit));
        let works = test(chosen) && fill(choices, chosen, test);
        chosen.pop();
        works
    })
}
