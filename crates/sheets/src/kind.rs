//! The name of a kind of puzzle, for headings and captions.

use sparkdoku_engine::Puzzle;

use crate::Printer;

impl Printer {
    /// Such as "9×9 Killer". `None` if it has no name, as a published puzzle with rules of its own.
    pub(crate) fn kind(&self, puzzle: &Puzzle) -> Option<String> {
        let (language, rules) = (&self.language, puzzle.rules());
        // A published puzzle may have rules that we do not know, or that fog hides.
        let is_ours = !rules.published().is_some_and(|it| it.may_hold_rules());
        let variants = rules.variants().filter(|_| is_ours)?;
        let names = variants
            .iter()
            .map(|it| language.text("book-variant", [("variant", it.to_string().into())]));
        let name = if variants.is_empty() {
            language.text("sheet-title", [])
        } else {
            language.join("book-mix", names)
        };
        Some(
            language
                .text("book-kind", [("side", rules.size().side().into()), ("name", name.into())]),
        )
    }

    pub(crate) fn kind_at_level(&self, kind: String, level: String) -> String {
        self.language.text("book-section", [("kind", kind.into()), ("level", level.into())])
    }
}

#[cfg(test)]
#[test]
fn every_variant_has_a_name() {
    for variant in sparkdoku_engine::Variant::ALL {
        assert!(crate::language::SHEETS.contains(&format!("[{variant}] ")), "{variant}");
    }
}
