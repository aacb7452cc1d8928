//! The engine, through its public items.

mod canonical;
mod diagnosis;
mod format;
mod format_candidates;
mod format_layouts;
mod format_links;
mod format_lists;
mod format_saves;
mod format_sizes;
mod formats;
mod generate;
mod hints;
mod imports;
mod job;
mod logic;
mod messages;
mod practice;
mod reference;
mod samples;
mod search;
mod stored_steps;
mod variant_formats;
mod variant_generation;
mod variant_play;
mod variant_rules;
