//! Tells through which of a variant's rules a step's cells see each other, and why a hidden window holds.

use super::{
    ChainLink,
    roles::{Mark, Roles},
    wording::Wording,
};
use crate::{
    Cell, CellSet, Level,
    Technique::*,
    message::{Argument, Message},
};

impl Wording<'_> {
    /// The technique's reason, after whatever it needs to be read under the puzzle's rules.
    pub fn reason(&self) -> Message {
        let (marks, sentences) = self.reason_with_rules();
        self.after_hidden_windows(marks, sentences)
    }

    /// The reason's sentences, and the rules that they name.
    pub fn reason_with_rules(&self) -> (Vec<Mark>, Vec<Message>) {
        let (mut marks, own) = (self.sights(), Vec::from_iter(self.marks_used()));
        marks.retain(|mark| !own.contains(mark));
        let opening = self.seen_by(&marks).filter(|_| self.technique != CommonPeer);
        marks.extend(own);
        let ending = self
            .last_place_in
            .map(|it| self.placing("step-last-place").with("house", self.house(it)));
        (marks, opening.into_iter().chain([self.technique.explain(self)]).chain(ending).collect())
    }

    /// The rules through which the step's cells see each other, where it needs them to.
    pub fn sights(&self) -> Vec<Mark> {
        if self.rules.is_classic() {
            return Vec::new();
        }
        let targets: CellSet = self.eliminations.iter().map(|&(cell, _)| cell).collect();
        self.sights_between(match (self.technique, self.roles) {
            (CommonPeer | NeededDigit | QuadrupleDigit, _) => vec![(targets, self.cells)],
            (LastCellOfASum | GroupCount, _) => vec![],
            _ if self.proof.is_some() => {
                let of_houses = self.houses.iter().map(|&house| self.shape.members(house));
                let of_marks = self.marks.iter().map(|&mark| self.rule(mark).cell_set());
                let cells = of_marks.fold(self.cells, |all, cells| all | cells);
                let seen = of_houses.filter(|_| self.technique == SameDigit);
                let seen = seen.fold(cells | targets, |all, cells| all | cells);
                vec![(seen | self.places_sought(), cells)]
            }
            (RuleOf45 | InniesAndOuties | InnieOutieDifference | SplitCage, _)
            | (PartnerChain | BlockedCombination | SameDifference, _)
                if !targets.is_empty() =>
            {
                vec![(self.cells, self.cells)]
            }
            (_, Roles::Variant(_) | Roles::Forcing { .. } | Roles::Contradiction { .. }) => vec![],
            (technique, _) if technique.level() <= Some(Level::Hard) => vec![],
            (_, Roles::Fish { fins }) => vec![(targets, fins)],
            (_, Roles::Wing { pivot, .. }) => vec![(targets | pivot.cells, self.cells)],
            (technique, _) if technique == Medusa || self.links.is_empty() => {
                vec![(targets | self.cells, self.cells)]
            }
            _ => {
                let (first, last) = (self.links[0], self.links[self.links.len() - 1]);
                let ends = first.start().cells | last.end().cells;
                let weak = self.links.iter().filter_map(ChainLink::cells_that_see);
                weak.chain([(targets, if last.strong { ends } else { self.cells })]).collect()
            }
        })
    }

    pub fn sights_between(&self, sides: impl IntoIterator<Item = (CellSet, CellSet)>) -> Vec<Mark> {
        let pairs = |(these, those): (CellSet, CellSet)| {
            these.iter().flat_map(move |a| those.iter().map(move |b| (a, b)))
        };
        let sight = |(a, b): (Cell, Cell)| self.rules.sight(a, b);
        let mut marks = Vec::new();
        for (rule, cells) in sides.into_iter().flat_map(pairs).filter_map(sight) {
            if !marks.contains(&Mark::new(rule, cells)) {
                marks.push(Mark::new(rule, cells));
            }
        }
        marks
    }

    pub fn seen_by(&self, marks: &[Mark]) -> Option<Message> {
        let rules = || self.all_marks(marks.iter().copied());
        (!marks.is_empty()).then(|| Message::new("step-seen-by-rules").with("rules", rules()))
    }

    /// Joins the sentences. No rule tells the player of hidden windows, so any among the marks are
    /// explained first.
    pub fn after_hidden_windows(
        &self,
        marks: impl IntoIterator<Item = Mark>,
        sentences: impl IntoIterator<Item = Message>,
    ) -> Message {
        let lines = |mark: Mark| self.rules.hidden_window(mark.rule.into(), mark.cell);
        let mut windows = Vec::from_iter(marks.into_iter().filter_map(lines));
        windows.dedup();
        let explanation = match &windows[..] {
            [] => None,
            [lines] if !lines.is_empty() => {
                Some(Message::new("step-hidden-window").with("lines", self.all_houses(lines)))
            }
            _ => Some(Message::new("step-hidden-windows")),
        };
        let mut all = Vec::from_iter(explanation.into_iter().chain(sentences));
        if all.len() == 1 {
            return all.remove(0);
        }
        let all = all.into_iter().map(Argument::Message);
        let text = Argument::list(all, "step-hint-sentences", "step-hint-sentences");
        Message::new("step-hint-reason").with("sentences", text)
    }
}
