//! One deduction, as data.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    Technique,
    link::{Chain, Link, LinkReason},
    roles::{Part, Roles, VariantRoles},
    wording::Wording,
};
use crate::{
    Cell, CellSet, Digit, DigitSet, Figure, Grid, House, Level, Rules, Size, Symbols,
    board::HouseKind,
    candidates::Candidates,
    message::{Argument, Message},
    rules::{Group, Rule},
};

/// A pattern on the board and what follows from it. A [`Step`] adds the technique that found it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deduction {
    pub houses: SmallVec<[House; 8]>,
    pub cells: CellSet,
    pub digits: DigitSet,
    /// Steps of release 0.1.0 lack this, and `stored_step.rs` fills it in.
    #[serde(default)]
    pub roles: Roles,
    pub links: Chain,
    pub placement: Option<(Cell, Digit)>,
    pub eliminations: SmallVec<[(Cell, Digit); 32]>,
}

impl Deduction {
    pub fn single(cell: Cell, digit: Digit, house: Option<House>) -> Self {
        Self {
            houses: house.into_iter().collect(),
            cells: cell.into(),
            digits: digit.into(),
            placement: Some((cell, digit)),
            ..Self::default()
        }
    }

    /// A pattern with all the cells and digits of these parts.
    pub fn of_parts(parts: &[Part], roles: Roles) -> Self {
        let cells = parts.iter().fold(CellSet::default(), |cells, part| cells | part.cells);
        let digits = parts.iter().fold(DigitSet::default(), |digits, part| digits | part.digits);
        Self { cells, digits, roles, ..Self::default() }
    }

    /// A pattern made of these links.
    pub fn of_links(links: Chain) -> Self {
        let nodes = || links.iter().flat_map(|link| [link.start(), link.end()]);
        let cells = nodes().fold(CellSet::default(), |cells, node| cells | node.cells);
        Self { cells, digits: nodes().map(|node| node.digit).collect(), links, ..Self::default() }
    }

    /// Adds the elimination of these digits from those of the cells that have them.
    #[must_use]
    pub fn removing(mut self, position: &Candidates, digits: DigitSet, cells: CellSet) -> Self {
        for cell in cells.iter() {
            for digit in (position.digits(cell) & digits).iter() {
                if !self.eliminations.contains(&(cell, digit)) {
                    self.eliminations.push((cell, digit));
                }
            }
        }
        self
    }

    /// Adds the elimination of every candidate of each cell but the digits that come with it.
    #[must_use]
    pub fn keeping(
        mut self,
        position: &Candidates,
        allowed: impl IntoIterator<Item = (Cell, DigitSet)>,
    ) -> Self {
        for (cell, allowed) in allowed {
            for digit in (position.digits(cell) - allowed).iter() {
                if !self.eliminations.contains(&(cell, digit)) {
                    self.eliminations.push((cell, digit));
                }
            }
        }
        self
    }

    /// The number of links in a chain, or of cells in any other pattern.
    pub fn size(&self) -> usize {
        if self.links.is_empty() { self.cells.len() } else { self.links.len() }
    }

    pub fn apply_to(&self, position: &mut Candidates) {
        if let Some((cell, digit)) = self.placement {
            position.place(cell, digit, &mut |_| ());
        }
        for &(cell, digit) in &self.eliminations {
            position.eliminate(cell, digit, &mut |_| ());
        }
    }
}

/// One use of a technique: the pattern that was seen, and what follows from it.
///
/// ```
/// use sparkdoku_engine::{Puzzle, Technique, Symbols};
///
/// let puzzle = Puzzle::new("412.234114323214".parse()?)?;
/// let step = puzzle.steps().next().unwrap();
/// assert_eq!(step.technique(), Technique::LastCell);
/// assert_eq!(step.reason(Symbols::FromOne), "Row 1 has every digit but 3, so r1c4 is 3.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) size: Size,
    pub(super) deduction: Deduction,
    /// One for each link.
    pub(super) link_reasons: Vec<LinkReason>,
    /// `None` for the classic rules.
    pub(super) rules: Option<Rules>,
}

impl Step {
    pub(super) fn new(technique: Technique, position: &Candidates, deduction: Deduction) -> Self {
        let link_reasons =
            deduction.links.iter().map(|link| LinkReason::of(link, position)).collect();
        let rules = Some(position.rules()).filter(|rules| !rules.is_classic()).cloned();
        Self { technique, size: position.shape().size(), deduction, link_reasons, rules }
    }

    /// The solution's digit for the cell with the fewest candidates.
    pub(super) fn trial(position: &Candidates, solution: &Grid) -> Option<Self> {
        let blanks = solution.filled().filter(|&(cell, _)| position.grid()[cell].is_none());
        let (cell, digit) = blanks.min_by_key(|&(cell, _)| position.digits(cell).len())?;
        Some(Self::new(Technique::TrialAndError, position, Deduction::single(cell, digit, None)))
    }

    pub(super) fn apply_to(&self, position: &mut Candidates) {
        self.deduction.apply_to(position);
    }

    pub(super) fn rules(&self) -> &Rules {
        self.rules.as_ref().unwrap_or_else(|| Rules::classic(self.size))
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The houses that the reasoning names.
    pub fn houses(&self) -> impl Iterator<Item = House> {
        self.deduction.houses.iter().copied()
    }

    /// The cells of the cage, line or dot that the reasoning names, if it names one.
    pub fn rule_cells(&self) -> CellSet {
        let Some((mark, model)) = self.deduction.roles.mark().zip(self.rules().model()) else {
            return CellSet::default();
        };
        let is_named = |house: &&Group| {
            house.rule == usize::from(mark.rule) && house.cells.first() == Some(mark.cell)
        };
        let house = model.extra_houses().find(is_named).map(|house| house.cells);
        house.or(self.rule().map(Rule::cell_set)).unwrap_or(mark.cell.into())
    }

    /// The picture of that cage, line or dot.
    pub fn figures(&self) -> Vec<Figure> {
        let figures = |rule: &Rule| (rule.kind.definition().figures)(rule, self.size, 0);
        self.rule().map(figures).unwrap_or_default()
    }

    /// The rule that the reasoning names, unless that is one for the whole board.
    fn rule(&self) -> Option<&Rule> {
        let rule = self.rules().list().get(usize::from(self.deduction.roles.mark()?.rule))?;
        Some(rule).filter(|rule| !rule.cells.is_empty())
    }

    /// The cells that make the pattern.
    pub fn cells(&self) -> CellSet {
        self.deduction.cells
    }

    /// The digits that make the pattern.
    pub fn digits(&self) -> DigitSet {
        self.deduction.digits
    }

    /// A chain's links, in the order of its reasoning.
    pub fn links(&self) -> &[Link] {
        &self.deduction.links
    }

    /// The cells that the step fills.
    pub fn placements(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.deduction.placement.iter().copied()
    }

    /// The candidates that the step rules out.
    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.deduction.eliminations.iter().copied()
    }

    /// The houses to search for the step. If it is empty, search the places of the step's one digit.
    pub fn where_to_look(&self) -> Vec<House> {
        let (shape, Deduction { houses, cells, digits, links, .. }) =
            (self.rules().shape(), &self.deduction);
        let start = links.first().map_or(*cells, |link| link.start().cells);
        let boxes = shape.houses().filter(|&house| shape.kind(house) == HouseKind::Box);
        let is_of_all_houses = matches!(
            self.deduction.roles,
            Roles::Variant(VariantRoles::Houses { .. } | VariantRoles::Leftovers { .. })
        );
        match houses[..] {
            _ if is_of_all_houses => houses.to_vec(),
            _ if digits.len() == 1 && self.technique.level() >= Some(Level::Expert) => Vec::new(),
            [house, ..] if links.is_empty() => vec![house],
            _ => boxes.filter(|&house| !(shape.members(house) & start).is_empty()).collect(),
        }
    }

    /// An English sentence that says where to look, and no more.
    pub fn nudge(&self, symbols: Symbols) -> String {
        self.nudge_message(symbols).to_string()
    }

    /// The technique's English name with its digits, such as `X-Wing on 7`.
    pub fn title(&self, symbols: Symbols) -> String {
        self.title_message(symbols).to_string()
    }

    /// Why the step holds, in English, with this position's rows, columns and symbols.
    /// [`Self::link_reason`] explains each link of a chain.
    pub fn reason(&self, symbols: Symbols) -> String {
        self.reason_message(symbols).to_string()
    }

    /// One of this step's links, as an English sentence.
    pub fn link_reason(&self, link: &Link, symbols: Symbols) -> String {
        self.link_message(link, symbols).to_string()
    }

    /// [`Self::nudge`], to format in any language.
    pub fn nudge_message(&self, symbols: Symbols) -> Message {
        self.nudge_in(&self.wording(symbols))
    }

    pub(super) fn nudge_in(&self, wording: &Wording) -> Message {
        if let Some(mark) = self.deduction.roles.mark().filter(|_| self.deduction.houses.is_empty())
        {
            let is_tie = matches!(
                self.deduction.roles,
                Roles::Variant(VariantRoles::Partner { .. } | VariantRoles::TwoPartners { .. })
            );
            let id = if is_tie { "step-nudge-rule-at-cell" } else { "step-nudge-rule" };
            let nudge = Message::new(id)
                .with("rule", wording.mark(mark))
                .with("cell", wording.cell(mark.cell));
            return wording.after_hidden_windows([mark], [nudge]);
        }
        match &self.where_to_look()[..] {
            [] => Message::new("step-nudge-digit").with("digit", wording.all_digits(self.digits())),
            houses => Message::new("step-nudge-houses").with("houses", wording.all_houses(houses)),
        }
    }

    /// [`Self::title`], to format in any language.
    pub fn title_message(&self, symbols: Symbols) -> Message {
        let name = self.technique.name_message();
        match self.digits().len() {
            1..=4 if self.deduction.placement.is_none() => Message::new("step-title")
                .with("technique", Argument::Message(name))
                .with("digits", self.wording(symbols).all_digits(self.digits())),
            _ => name,
        }
    }

    /// [`Self::reason`], to format in any language.
    pub fn reason_message(&self, symbols: Symbols) -> Message {
        self.wording(symbols).reason()
    }

    /// [`Self::link_reason`], to format in any language.
    pub fn link_message(&self, link: &Link, symbols: Symbols) -> Message {
        let ours = self.links().iter().zip(&self.link_reasons).find(|&(ours, _)| ours == link);
        self.wording(symbols).link(link, ours.map(|(_, &reason)| reason))
    }

    pub(super) fn wording(&self, symbols: Symbols) -> Wording<'_> {
        let (technique, deduction, rules) = (self.technique, &self.deduction, self.rules());
        Wording {
            technique,
            deduction,
            rules,
            shape: rules.shape(),
            symbols,
            names_boxes_by_position: false,
        }
    }
}
