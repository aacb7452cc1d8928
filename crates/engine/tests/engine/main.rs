//! The engine, through its public items.

mod format;
mod generate;
mod logic;
mod reference;
mod samples;
mod search;
