//! The engine, through its public items.

mod canonical;
mod diagnosis;
mod generate;
mod hints;
mod imports;
mod job;
mod logic;
mod messages;
mod order;
mod practice;
mod published;
mod reference;
mod samples;
mod search;
mod setters_rules;
mod setting;
mod setup;
mod sizes;
mod variant_generation;
mod variant_play;
mod variant_rules;
