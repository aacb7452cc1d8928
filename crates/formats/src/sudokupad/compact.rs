//! SudokuPad's `scf`: a 9×9 in base 62, where a symbol's units are a cell and its tens count the blanks
//! after it. Then come `x` for diagonals, `w` for windoku, and `t` and `a` for a title and an author.

use std::iter;

use percent_encoding::percent_decode_str;
use sparkdoku_engine::{Grid, Rule, RuleKind, Setup, Size};

use crate::{Read, Record};

/// `None` if the cells fall short, as they do in a short link's id that starts alike.
pub(crate) fn read(payload: &str) -> Option<Read> {
    let text = percent_decode_str(payload).decode_utf8_lossy();
    let (mut symbols, mut values) = (text.chars(), Vec::new());
    while values.len() < 81 {
        let symbol = symbols.next()?;
        let value = symbol.to_digit(36)? as u8 + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        values.push(value % 10);
        values.extend(iter::repeat_n(0, usize::from(value / 10)));
    }
    let mut setup = Setup::classic(Grid::from_values(Size::Nine, &values[..81]));
    // A star ends a text, and two stand for one.
    for part in symbols.as_str().replace("**", "\n").split('*') {
        let (flags, named) = part.split_at(part.find(['t', 'a']).unwrap_or(part.len()));
        let keys = [('x', "diagonal+"), ('x', "diagonal-"), ('w', "windoku")];
        let is_flagged = |kind: &&RuleKind| {
            keys.iter().any(|&(flag, key)| kind.key() == key && flags.contains(flag))
        };
        setup.rules.extend(RuleKind::ALL.iter().filter(is_flagged).map(|&it| Rule::global(it)));
        match named.split_at_checked(1) {
            Some(("t", title)) => setup.title = title.replace('\n', "*"),
            Some((_, author)) => setup.author = author.replace('\n', "*"),
            None => {}
        }
    }
    Some(Record::new(setup))
}
