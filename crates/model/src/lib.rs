//! The game's data, without the game: input, moves and their replay, links, settings and the layout.
//!
//! It needs no Bevy app, so the web page can use it to show the player's board while the game
//! downloads. This crate serves Sparkdoku's own crates, and its items may change in any release.

pub mod controller;
pub mod game;
pub mod hand_off;
pub mod layout;
pub mod plain_game;
pub mod saved;
pub mod setting;
pub mod settings;
