//! The engine, through its public items.

mod canonical;
mod diagnosis;
mod generate;
mod hints;
mod imports;
mod job;
mod logic;
mod messages;
mod practice;
mod published;
mod reference;
mod samples;
mod search;
mod setup;
mod sizes;
mod variant_generation;
mod variant_play;
mod variant_rules;
