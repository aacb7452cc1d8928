//! One step of a solve, as data.

use serde::{Deserialize, Serialize};

use super::{
    Technique,
    before::Before,
    deduction::{Deduction, Settled},
    link::{ChainLink, LinkReason},
    proof::{Origin, Proof, SumProof},
    roles::{Mark, Roles, VariantRoles},
    wording::Wording,
};
use crate::{
    Cell, CellSet, Digit, DigitSet, Division, Figure, Form, Grid, House, Level, Rules, Size,
    Symbols,
    board::HouseKind,
    candidates::Candidates,
    message::{Argument, Message},
    rules::Rule,
};

/// One use of a technique: the pattern that was seen, and what follows from it.
///
/// ```
/// use sparkdoku_engine::{Puzzle, Technique, Symbols};
///
/// let puzzle = Puzzle::new("412.234114323214".parse()?)?;
/// let step = puzzle.steps().next().unwrap();
/// assert_eq!(step.technique(), Technique::LastCell);
/// let reason = step.reason_message(Symbols::FromOne);
/// assert_eq!(reason.to_string(), "Row 1 has every digit but 3, so r1c4 is 3.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) size: Size,
    pub(super) deduction: Deduction,
    /// One for each link.
    pub(super) link_reasons: Vec<LinkReason>,
    /// `None` for the classic rules.
    pub(super) rules: Option<Rules>,
    pub(super) before: Before,
}

impl Step {
    pub(super) fn new(technique: Technique, position: &Candidates, deduction: Deduction) -> Self {
        let link_reasons =
            deduction.links.iter().map(|link| LinkReason::of(link, position)).collect();
        let rules = Some(position.rules()).filter(|rules| !rules.is_classic()).cloned();
        let (size, before) = (position.shape().size(), Before::of(position));
        Self { technique, size, deduction, link_reasons, rules, before }
    }

    /// The solution's digit for the cell with the fewest candidates.
    pub(super) fn trial(position: &Candidates, solution: &Grid) -> Option<Self> {
        let blanks = solution.filled().filter(|&(cell, _)| position.grid()[cell].is_none());
        let (cell, digit) = blanks.min_by_key(|&(cell, _)| position.digits(cell).len())?;
        Some(Self::new(Technique::TrialAndError, position, Deduction::single(cell, digit, None)))
    }

    /// A variant's own technique that leaves a cell one candidate, or a digit one place, ends with that
    /// digit. The reason of a classic technique would not give it.
    pub(super) fn place_settled(&mut self) {
        if let (Some(settled), Some(rules)) = (self.settled(), &self.rules) {
            self.deduction.settle(rules.shape(), settled);
        }
    }

    pub(super) fn settled(&self) -> Option<Settled> {
        let find = || self.deduction.settled(self.rules().shape(), |it| self.before.options(it));
        self.technique.is_only_for_variants().then(find)?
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

    /// The cells of the cages, lines and dots that the reasoning uses.
    pub fn rule_cells(&self) -> CellSet {
        self.deduction.marks_used().flat_map(|mark| self.cells_of(mark).iter()).collect()
    }

    fn cells_of(&self, mark: Mark) -> CellSet {
        let cells = mark.extra_house(self.rules()).or(self.rule(mark).map(Rule::cell_set));
        cells.unwrap_or(mark.cell.into())
    }

    /// The pictures of those cages, lines and dots.
    pub fn figures(&self) -> Vec<Figure> {
        let rules = self.deduction.marks_used().filter_map(|mark| self.rule(mark));
        rules.flat_map(|rule| (rule.kind.definition().figures)(rule, self.size, 0)).collect()
    }

    /// The mark's rule, unless that is one for the whole board.
    fn rule(&self, mark: Mark) -> Option<&Rule> {
        self.rules().list().get(usize::from(mark.rule)).filter(|rule| !rule.cells.is_empty())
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
    pub fn links(&self) -> &[ChainLink] {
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
        let (shape, Deduction { houses, cells, digits, links, proof, .. }) =
            (self.rules().shape(), &self.deduction);
        let supposed = match proof.as_deref() {
            Some(Proof::Case { supposed, .. }) => Some(supposed.cells),
            Some(Proof::Blocked { cells, .. }) => Some(*cells),
            _ => None,
        };
        let start = links.first().map(|link| link.start().cells).or(supposed);
        let kind = match shape.division() {
            Division::Undivided => HouseKind::Row,
            _ => HouseKind::Box,
        };
        let areas = shape.houses().filter(|&house| shape.kind(house) == kind);
        let is_of_all_houses = matches!(
            self.deduction.roles,
            Roles::Variant(VariantRoles::Houses { .. } | VariantRoles::Leftovers { .. })
        ) || matches!(
            proof.as_deref(),
            Some(Proof::Sum(SumProof { origin: Origin::Houses, .. }))
        );
        // Of the other proofs, a digit is what comes out, and not where to start.
        let is_of_one_digit =
            digits.len() == 1 && matches!(proof.as_deref(), None | Some(Proof::Ring { .. }));
        match houses[..] {
            _ if is_of_all_houses => houses.to_vec(),
            _ if is_of_one_digit && self.technique.level() >= Some(Level::Expert) => Vec::new(),
            [house, ..] if start.is_none() => vec![house],
            _ => areas
                .filter(|&house| shape.members(house).overlaps(start.unwrap_or(*cells)))
                .collect(),
        }
    }

    /// A sentence that says where to look, and no more.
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
            // The name of a dot does not say where it is.
            let is_edge = wording.rule(mark).kind.form() == Form::Edge;
            let id = if is_tie || is_edge { "step-nudge-rule-at-cell" } else { "step-nudge-rule" };
            let nudge = Message::new(id)
                .with("rule", wording.full_name(mark))
                .with("cell", wording.cell(mark.cell));
            return wording.after_hidden_windows([mark], [nudge]);
        }
        match &self.where_to_look()[..] {
            [] => Message::new("step-nudge-digit").with("digit", wording.all_digits(self.digits())),
            houses => Message::new("step-nudge-houses").with("houses", wording.all_houses(houses)),
        }
    }

    /// The technique's name with its digits, such as `X-Wing on 7`.
    pub fn title_message(&self, symbols: Symbols) -> Message {
        let name = self.technique.name_message();
        match self.digits().len() {
            1..=4 if !self.deduction.eliminations.is_empty() => Message::new("step-title")
                .with("technique", Argument::Message(name))
                .with("digits", self.wording(symbols).all_digits(self.digits())),
            _ => name,
        }
    }

    /// Why the step holds, with this position's rows, columns and symbols.
    /// [`Self::link_message`] explains each link of a chain.
    pub fn reason_message(&self, symbols: Symbols) -> Message {
        self.wording(symbols).reason()
    }

    /// Whether a classic puzzle could not have this step: its technique is for variants, or its cells
    /// see each other through a variant's rule.
    pub fn needs_variant(&self) -> bool {
        self.technique.is_only_for_variants()
            || !self.wording(Symbols::default()).sights().is_empty()
    }

    /// Why one of this step's links holds.
    pub fn link_message(&self, link: &ChainLink, symbols: Symbols) -> Message {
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
            before: &self.before,
            names_boxes_by_position: false,
            is_beside_board: false,
        }
    }
}
