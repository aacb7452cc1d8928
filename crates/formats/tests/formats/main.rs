//! Reading and writing, through the public items.

mod candidates;
mod exports;
mod layouts;
mod links;
mod lists;
mod maker;
mod messages;
mod recognising;
mod records;
mod round_trips;
mod samples;
mod saves;
mod short_links;
mod sizes;
mod solutions;
mod streams;
mod text;
mod variants;
