//! The names by which flags, links and saves choose a size, a level or the like.

use std::fmt::Display;

/// A name that none of the choices has. The message lists the names that exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {0}")]
pub struct UnknownName(String);

/// Case, spaces and hyphens make no difference.
pub(crate) fn choose<T: Copy + Display>(choices: &[T], name: &str) -> Result<T, UnknownName> {
    let names: Vec<String> = choices.iter().map(T::to_string).collect();
    let plain = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
    let position = names.iter().position(|known| plain(known) == plain(name));
    position.map(|index| choices[index]).ok_or_else(|| UnknownName(names.join(", ")))
}
