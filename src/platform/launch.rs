//! What the game is asked to open.

use bevy::prelude::*;
use sparkdoku_engine::{Grid, Level, Size, Variant, format::BaseUrl};

/// What the command line or the page's address asks for.
#[derive(Resource, Clone, Debug, Default)]
pub struct Launch {
    pub size: Option<Size>,
    pub level: Option<Level>,
    pub variants: Vec<Variant>,
    pub seed: Option<u64>,
    pub puzzle: Option<Grid>,
    /// A link or a file, to be taken as if it were pasted.
    pub text: Option<String>,
    /// Where links lead, whatever the settings say.
    pub base_url: Option<BaseUrl>,
    /// The tag of a language, which becomes the player's choice.
    pub language: Option<String>,
    /// The tags that the system or the browser prefers, best first.
    pub system_languages: Vec<String>,
    /// What was asked for but made no sense, in words.
    pub complaints: Vec<String>,
}
