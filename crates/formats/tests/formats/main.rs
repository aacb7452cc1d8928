//! Reading and writing, through the public items.

mod boards;
mod candidates;
mod exports;
mod layouts;
mod links;
mod lists;
mod maker;
mod messages;
mod mutations;
mod recognising;
mod records;
mod round_trips;
mod samples;
mod saves;
mod setters_rules;
mod short_links;
mod sizes;
mod solutions;
mod streams;
mod sudokupad;
mod text;
mod text_form;
mod variants;
mod with_drawings;
