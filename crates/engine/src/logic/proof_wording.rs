//! Turns the ways, suppositions and obstacles of a [`Proof`] into sentences.

use super::{
    proof::{Home, Inference, Obstacle, Proof, Way},
    roles::{Mark, Part},
    wording::Wording,
};
use crate::{
    CellSet, Form, RuleKind,
    message::{Argument, Message},
};

const MOST_LISTED_WAYS: usize = 6;

/// The ways with their digits in rising order, each once.
fn in_any_order(ways: &[Way]) -> Vec<Way> {
    let mut sets = ways.to_vec();
    sets.iter_mut().for_each(|set| set.sort_unstable());
    sets.sort_unstable();
    sets.dedup();
    sets
}

/// Whether the ways are few enough to list, if need be without their order.
pub(super) fn is_readable(ways: &[Way]) -> bool {
    in_any_order(ways).len() <= MOST_LISTED_WAYS
}

impl Wording<'_> {
    pub fn proof(&self) -> &Proof {
        self.deduction.proof.as_deref().expect("the technique gives a proof")
    }

    pub fn sentences(&self, sentences: impl IntoIterator<Item = Message>) -> Message {
        self.after_hidden_windows([], sentences)
    }

    /// The marks' names, each once. Several dots or signs between cells share one.
    pub fn names(&self, marks: &[Mark]) -> Argument {
        let is_first =
            |&(at, mark): &(usize, &Mark)| marks[..at].iter().all(|it| it.rule != mark.rule);
        let mut marks = Vec::from_iter(marks.iter().enumerate().filter(is_first).map(|it| *it.1));
        let is_edge = |mark: &mut Mark| self.rule(*mark).kind.form() == Form::Edge;
        let edges = Vec::from_iter(marks.extract_if(.., is_edge));
        let is_dot =
            |&mark: &Mark| matches!(self.rule(mark).kind, RuleKind::WhiteDot | RuleKind::BlackDot);
        let of_edges = match edges[..] {
            [] => None,
            [mark] => Some(self.mark(mark)),
            _ if edges.iter().all(is_dot) => Some(Argument::Message(Message::new("step-dots"))),
            _ => Some(Argument::Message(Message::new("step-signs"))),
        };
        let names = marks.into_iter().map(|mark| self.mark(mark)).chain(of_edges);
        Argument::list(names, "step-list-comma", "step-list-and")
    }

    /// A sentence that names the rules for the whole board that the step uses, if there are any.
    pub fn unmarked_rules(&self) -> Option<Message> {
        let is_unmarked = |mark: &Mark| {
            let mut pairs = self.rules.model().into_iter().flat_map(|model| &model.pairs);
            self.rule(*mark).cells.is_empty() && pairs.any(|pair| pair.rule == mark.rule.into())
        };
        let marks = Vec::from_iter(self.marks.iter().copied().filter(is_unmarked));
        (!marks.is_empty())
            .then(|| Message::new("step-unmarked-rules").with("rules", self.names(&marks)))
    }

    /// Adds `$cells`, `$ways` and `$order`.
    pub fn with_ways(&self, message: Message, cells: CellSet, ways: &[Way]) -> Message {
        let (mut ways, order) = match ways.len() <= MOST_LISTED_WAYS {
            true => (ways.to_vec(), "given"),
            false => (in_any_order(ways), "any"),
        };
        ways.sort_unstable();
        let ways = ways.into_iter().map(|way| self.joined(way.into_iter(), "step-list-run"));
        message
            .with("cells", self.all_cells(cells))
            .with("ways", Argument::list(ways, "step-list-or-comma", "step-list-or"))
            .with("order", Argument::Literal(order))
    }

    fn holding(&self, id: &'static str, part: Part) -> Message {
        Message::new(id)
            .with("place", self.all_cells(part.cells))
            .with("digits", self.any_digit(part.digits))
    }

    pub fn supposing(&self, part: Part) -> Message {
        self.holding("step-case-suppose", part)
    }

    fn home(&self, home: &Home) -> Argument {
        match home {
            Home::House(house) => self.house(*house),
            Home::ExtraHouse(mark) => self.mark(*mark),
            Home::Marks(marks) => self.names(marks),
        }
    }

    /// The candidates of each digit that a case looks for in a house.
    pub fn places_sought(&self) -> CellSet {
        let (inferences, obstacles) = match self.proof() {
            Proof::Case { inferences, obstacle, .. } => (&inferences[..], vec![obstacle]),
            Proof::Blocked { ways, .. } => (&[][..], ways.iter().map(|way| &way.1).collect()),
            _ => return CellSet::default(),
        };
        let found = inferences.iter().filter_map(|inference| match inference {
            Inference::OnlyPlaces(home, digit, _) => Some((home, *digit)),
            _ => None,
        });
        let lacking = obstacles.into_iter().filter_map(|obstacle| match obstacle {
            Obstacle::NoPlace(home, digit) => Some((home, *digit)),
            _ => None,
        });
        let places = found.chain(lacking).flat_map(|(home, digit)| {
            let cells = match home {
                Home::House(house) => self.shape.members(*house),
                Home::ExtraHouse(mark) => mark.extra_house(self.rules).unwrap_or_default(),
                Home::Marks(_) => CellSet::default(),
            };
            cells.iter().filter(move |&cell| self.before.options(cell).contains(digit))
        });
        places.collect()
    }

    pub fn inference(&self, inference: &Inference) -> Message {
        match inference {
            Inference::OnlyDigit(cell, digit) => {
                self.holding("step-case-only-digit", Part::new(*cell, (*digit).into()))
            }
            Inference::OnlyPlaces(home, digit, cells) => {
                let message = match home {
                    Home::Marks(_) => {
                        Message::new("step-case-needs").with("rules", self.home(home))
                    }
                    _ => Message::new("step-case-only-places").with("house", self.home(home)),
                };
                message.with("sought", self.digit(*digit)).with("places", self.any_cell(*cells))
            }
            Inference::Narrowed(marks, parts) => {
                let limits = parts
                    .iter()
                    .map(|&part| Argument::Message(self.holding("step-case-limit", part)));
                Message::new("step-case-narrowed").with("rules", self.names(marks)).with(
                    "limits",
                    Argument::list(limits, "step-list-statements", "step-list-statements"),
                )
            }
        }
    }

    pub fn obstacle(&self, obstacle: &Obstacle) -> Message {
        match obstacle {
            Obstacle::EmptyCell(cell) => {
                Message::new("step-case-no-digit").with("place", self.cell(*cell))
            }
            Obstacle::NoPlace(home, digit) => Message::new("step-case-no-place")
                .with("house", self.home(home))
                .with("sought", self.digit(*digit)),
            Obstacle::Unfillable(marks, cells) => Message::new("step-case-no-filling")
                .with("rules", self.names(marks))
                .with("cells", self.all_cells(*cells)),
        }
    }
}
