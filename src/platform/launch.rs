//! What the game is asked to open.

use std::path::PathBuf;

use bevy::prelude::*;
use sparkdoku_engine::{BaseUrl, Grid, Level, Size, Variant};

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
    /// A photo or a screenshot, to be taken as if it were dropped.
    pub picture: Option<PathBuf>,
    /// Where links lead, whatever the settings say.
    pub base_url: Option<BaseUrl>,
    /// The tag of a language, which becomes the player's choice.
    pub language: Option<String>,
    /// The tags that the system or the browser prefers, best first.
    pub system_languages: Vec<String>,
    /// The tag that dates follow, on a system that sets it apart from the languages.
    pub date_locale: Option<String>,
    /// What was asked for but made no sense, in words.
    pub complaints: Vec<String>,
}

impl Launch {
    /// Such as `US`. A second language does not count: many browsers list `en-US` wherever they are.
    pub fn region(&self) -> Option<&str> {
        let tags = self.date_locale.iter().chain(&self.system_languages);
        let language = tags.clone().next()?.split('-').next();
        tags.filter(|tag| tag.split('-').next() == language).find_map(|tag| {
            tag.split('-').skip(1).find(|subtag| subtag.len() != 4).filter(|it| it.len() == 2)
        })
    }
}
