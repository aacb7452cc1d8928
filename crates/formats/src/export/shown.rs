//! What an export holds, whichever form it takes.

use sparkdoku_engine::{Grid, Published, Rules, Setup};

/// A puzzle as its setter shows it.
pub(crate) struct Shown<'a> {
    /// With the givens that fog hides, and the rules that have marks. One that was recognised from a
    /// drawing is only that drawing.
    pub setup: Setup,
    pub rules: Rules,
    pub published: &'a Published,
    pub solution: Option<&'a Grid>,
}

impl<'a> Shown<'a> {
    /// `None` if nothing was published.
    pub fn new(setup: &'a Setup, solution: Option<&'a Grid>) -> Option<Self> {
        let published = setup.published.as_deref()?;
        let declared = &setup.rules[..setup.rules.len().saturating_sub(published.guesses)];
        let marks = published.marks.as_deref().unwrap_or(declared).to_vec();
        let (title, author) = (setup.title.clone(), setup.author.clone());
        let mut shown = Setup { title, author, ..Setup::new(setup.clues.clone(), marks) };
        for &(cell, digit) in published.fog.iter().flat_map(|fog| &fog.givens) {
            shown.clues.set(cell, Some(digit));
        }
        // An answer that rests on guesses must not pass for the setter's.
        let solution = published.solution.as_ref().or(solution.filter(|_| published.guesses == 0));
        Some(Self { rules: shown.prepare().ok()?, setup: shown, published, solution })
    }

    /// The setter's words. With none, ours say what the marks mean, but not where they are, which fog
    /// may hide.
    pub fn prose(&self) -> String {
        if !self.published.prose.is_empty() || self.setup.rules.iter().all(|rule| rule.is_layout())
        {
            return self.published.prose.clone();
        }
        Vec::from_iter(self.rules.descriptions().iter().map(ToString::to_string)).join("\n")
    }
}
