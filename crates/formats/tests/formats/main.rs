//! Reading and writing, through the public items.

mod candidates;
mod layouts;
mod links;
mod lists;
mod messages;
mod recognising;
mod records;
mod round_trips;
mod samples;
mod saves;
mod sizes;
mod solutions;
mod streams;
mod text;
mod variants;
