//! Suppose that a candidate is true, or false, and follow the consequences. If some candidate comes
//! out both true and false, the supposition was wrong.
//!
//! ```text
//!   ╭ ─ ═ ─ ═ x is true
//! A ┤
//!   ╰ ─ ═ ─── x is false
//! ```

use super::prelude::*;
use crate::logic::tools::implications::{Fact, Implications, Mode, Network};

/// Always dynamic: with only the links of the position, it would be an inference chain.
pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    search(position, Mode::Dynamic, found)
}

/// Dynamic, within one digit: what Sudoku Explainer calls Nishio.
pub(in crate::logic) fn find_in_one_digit(position: &Candidates, found: &mut Found) -> Flow {
    search(position, Mode::OneDigit, found)
}

fn search(position: &Candidates, mode: Mode, found: &mut Found) -> Flow {
    let digits =
        if mode == Mode::OneDigit { found.scope.digits } else { position.shape().digits() };
    let network = Network::new(position, mode);
    let mut implications = Implications::new(&network);
    for cell in position.shape().cells() {
        for (digit, is_true) in (position.digits(cell) & digits)
            .iter()
            .flat_map(|digit| [(digit, true), (digit, false)])
        {
            let supposed = Fact { cell, digit, is_true };
            if let Some(clash) = implications.assume(supposed, found.max_size)
                && implications.prove(&[clash.opposite(), clash]) <= found.max_size
            {
                let mut step = supposed.opposite().proved_by(implications.proof().collect());
                step.roles = Roles::Contradiction { cell: clash.cell, digit: clash.digit };
                found.offer(step)?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Contradiction { cell, digit } = step.roles else { unreachable!() };
    let message = match step.placement {
        Some(_) => step.placing("step-contradiction-places"),
        None => step.removing("step-contradiction-removes"),
    };
    message.with("clash-cell", step.cell(cell)).with("clash-digit", step.digit(digit))
}
