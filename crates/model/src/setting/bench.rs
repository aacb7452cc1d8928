//! The design that is open, with the tool in hand and the way back.

use bevy_math::IVec2;
use sparkdoku_engine::{
    Cell, Clue, Digit, Form, Grid, NewClue, Numbers, Repair, Rule, RuleError, RuleKind, Rules,
    Size, Symmetry,
};

use super::{Design, Entry, Original, strokes::offset};
use crate::game::stepped;

/// Bounds the memory, since each step is a whole design.
const MOST_UNDOS: usize = 500;

/// What presses and keys make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Digit,
    Rule(RuleKind),
    /// Chooses the cells that are lit from the start.
    Fog,
}

impl Tool {
    /// Every rule that is drawn, and not just turned on.
    pub fn all() -> impl Iterator<Item = Self> {
        let drawn = RuleKind::ALL.iter().filter(|&&kind| !Self::is_switch(kind));
        [Self::Digit].into_iter().chain(drawn.map(|&kind| Self::Rule(kind))).chain([Self::Fog])
    }

    /// Whether the rule is for the whole board, and so has no tool.
    pub fn is_switch(kind: RuleKind) -> bool {
        matches!(kind.form(), Form::Global | Form::Negative | Form::Windows)
    }

    pub fn form(self) -> Option<Form> {
        if let Self::Rule(kind) = self { Some(kind.form()) } else { None }
    }

    /// What is typed with it. [`Numbers::Several`] are digits of the board.
    pub fn numbers(self) -> Numbers {
        match self {
            Self::Digit => Numbers::Several,
            Self::Rule(kind) if kind.form() != Form::Regions => kind.numbers(),
            _ => Numbers::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Words {
    Title,
    Author,
    Prose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Use(Tool),
    /// Turns a rule for the whole board on or off.
    Toggle(RuleKind),
    SetSymmetry(Symmetry),
    /// A press lands on the cell.
    Begin(Cell),
    /// It has been dragged to the cell.
    Reach(Cell),
    /// Draws with the picked cells. With none, it is a press at the cursor.
    Finish,
    /// Forgets the picked cells.
    Abandon,
    /// Moves the cursor by columns and rows.
    Step(IVec2),
    /// Picks the cell at the cursor.
    Pick,
    /// Picks it, and then the one that the step leads to.
    PickStep(IVec2),
    /// A key gives both this and [`Self::Numeral`], and the tool takes the one that it needs.
    Digit(Digit),
    Numeral(u8),
    /// Takes back a picked cell or a numeral, or else erases.
    Backspace,
    /// Removes what the tool has drawn at the cursor.
    Erase,
    Add(NewClue),
    Remove(Clue),
    Repair(Repair),
    SetGivens(Box<Grid>),
    Write(Words, String),
    /// Goes back to our words for the rules.
    DropProse,
    /// Removes a published puzzle's drawings, and draws its rules in our way.
    DropDrawings,
    Undo,
    Redo,
}

/// Edits that follow each other in one of these are one step for Undo.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Run {
    Numbers,
    Words(Words),
}

#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
pub struct Bench {
    pub tool: Tool,
    /// The tools that have a button. The first is always [`Tool::Digit`].
    pub at_hand: Vec<Tool>,
    pub symmetry: Symmetry,
    pub cursor: Cell,
    /// The cells of the stroke that is under way, in order.
    pub picked: Vec<Cell>,
    pub entry: Option<Entry>,
    /// Why the last edit changed nothing.
    pub refusal: Option<RuleError>,
    /// The stroke has left its first cell, so it is no press even if it goes back.
    pub(super) has_moved: bool,
    pub(super) design: Design,
    rules: Rules,
    earlier: Vec<Design>,
    later: Vec<Design>,
    run: Option<Run>,
}

impl Default for Bench {
    fn default() -> Self {
        use RuleKind::{Arrow, Cage, Thermometer, WhiteDot};
        let (size, usual) = (Size::Nine, [Thermometer, Cage, Arrow, WhiteDot].map(Tool::Rule));
        Self {
            tool: Tool::Digit,
            at_hand: [Tool::Digit].into_iter().chain(usual).collect(),
            symmetry: Symmetry::None,
            cursor: size.shape().cell(0, 0).expect("every board has a first cell"),
            picked: Vec::new(),
            entry: None,
            refusal: None,
            has_moved: false,
            design: Design::empty(size),
            rules: Rules::classic(size).clone(),
            earlier: Vec::new(),
            later: Vec::new(),
            run: None,
        }
    }
}

impl Bench {
    pub fn design(&self) -> &Design {
        &self.design
    }

    /// What the board is drawn from.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Starts on another design, with the same tools at hand.
    pub fn open(&mut self, design: Design) {
        *self = Self { at_hand: self.at_hand.clone(), symmetry: self.symmetry, ..Self::default() };
        self.go_to(design);
    }

    /// Takes the design as another window has left it. Undo brings this window's back.
    pub fn follow(&mut self, theirs: Design) {
        let ours = self.go_to(theirs);
        self.earlier.push(ours);
        self.later.clear();
    }

    pub fn apply(&mut self, edit: Edit) {
        let (shape, numbers) = (self.design.size().shape(), self.tool.numbers());
        match edit {
            Edit::Digit(digit)
                if numbers != Numbers::Several || !shape.digits().contains(digit) =>
            {
                return;
            }
            Edit::Numeral(_) if !matches!(numbers, Numbers::Optional | Numbers::Required) => return,
            Edit::Begin(cell) | Edit::Reach(cell) if cell.index() >= shape.size().area() => return,
            Edit::Digit(_) | Edit::Numeral(_) | Edit::Backspace | Edit::Write(..) => {}
            _ => self.run = None,
        }
        self.refusal = None;
        match edit {
            Edit::Use(tool) => self.take_up(tool),
            Edit::Toggle(kind) => self.toggle(kind),
            Edit::SetSymmetry(symmetry) => (self.symmetry, self.entry) = (symmetry, None),
            Edit::Begin(cell) => {
                self.picked.clear();
                self.pick(cell);
            }
            Edit::Reach(cell) => self.pick(cell),
            Edit::Finish => self.finish(),
            Edit::Abandon => self.picked.clear(),
            Edit::Step(by) => {
                self.cursor = stepped(self.cursor, by, shape);
                self.entry.take_if(|entry| !entry.awaits_copy());
            }
            Edit::Pick => self.pick(self.cursor),
            Edit::PickStep(by) => {
                self.pick(self.cursor);
                let next = offset(shape, self.cursor, [by.y as isize, by.x as isize]);
                self.pick(next.unwrap_or(self.cursor));
            }
            Edit::Digit(digit) if self.tool == Tool::Digit => {
                let cell = self.cursor;
                self.change(|it| {
                    it.givens.set(cell, Some(digit).filter(|_| it.givens[cell] != Some(digit)))
                });
            }
            Edit::Digit(digit) => self.type_number(|entry| entry.type_digit(digit)),
            Edit::Numeral(numeral) => self.type_number(|entry| entry.type_numeral(numeral)),
            Edit::Backspace if self.picked.pop().is_some() => {
                self.cursor = self.picked.last().copied().unwrap_or(self.cursor)
            }
            Edit::Backspace if self.entry.as_ref().is_some_and(|it| !it.numbers.is_empty()) => {
                self.type_number(Entry::take_back)
            }
            Edit::Backspace | Edit::Erase => self.erase(),
            Edit::Add(clue) => self.change_clues(|it| it.add(clue)),
            Edit::Remove(clue) => self.change_clues(|it| it.remove(clue)),
            Edit::Repair(Repair { clue, replacement }) => self.change_clues(|it| {
                it.remove(clue);
                replacement.into_iter().for_each(|clue| it.add(clue));
            }),
            Edit::SetGivens(givens) => self.change_clues(|it| it.givens = *givens),
            Edit::Write(words, text) => self.change_in(Some(Run::Words(words)), |it| match words {
                Words::Title => it.title = text,
                Words::Author => it.author = text,
                Words::Prose => it.prose = Some(text),
            }),
            Edit::DropProse => self.change(|it| it.prose = None),
            Edit::DropDrawings => self.change(|it| {
                let Original { drawings, pictured, decorations, .. } = &mut it.original;
                (*drawings, *pictured, *decorations) = Default::default();
            }),
            Edit::Undo => {
                let left = self.earlier.pop().map(|design| self.go_to(design));
                self.later.extend(left);
            }
            Edit::Redo => {
                let left = self.later.pop().map(|design| self.go_to(design));
                self.earlier.extend(left);
            }
        }
    }

    /// A tool with no button takes the place of the one that has had one longest.
    fn take_up(&mut self, tool: Tool) {
        if !self.at_hand.contains(&tool) {
            self.at_hand.remove(1);
            self.at_hand.push(tool);
        }
        (self.tool, self.entry) = (tool, None);
        self.picked.clear();
    }

    fn toggle(&mut self, kind: RuleKind) {
        let rule = Rule::global(kind);
        self.change(|it| match it.rules.contains(&rule) {
            true => it.replace(Some(&rule), None),
            false => {
                it.regions.retain(|_| !rule.is_layout());
                it.rules.push(rule);
            }
        });
    }

    /// The change may remove the rule that was being entered.
    fn change_clues(&mut self, change: impl FnOnce(&mut Design)) {
        self.entry = None;
        self.change(change);
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Design)) {
        self.change_in(None, change);
    }

    pub(super) fn change_in(&mut self, run: Option<Run>, change: impl FnOnce(&mut Design)) {
        let mut design = self.design.clone();
        change(&mut design);
        if design == self.design {
            return;
        }
        match design.prepare() {
            Ok(rules) => self.rules = rules,
            Err(error) => return self.refusal = Some(error),
        }
        design.drop_outdated(&self.rules);
        let before = std::mem::replace(&mut self.design, design);
        if std::mem::replace(&mut self.run, run) != run || run.is_none() {
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        }
        self.later.clear();
    }

    /// Returns the design that it replaces.
    fn go_to(&mut self, design: Design) -> Design {
        let size = design.size();
        self.rules = design.prepare().unwrap_or_else(|_| Rules::classic(size).clone());
        if size != self.design.size() {
            self.cursor = Self::default().cursor;
        }
        (self.entry, self.run) = (None, None);
        self.picked.clear();
        std::mem::replace(&mut self.design, design)
    }
}
