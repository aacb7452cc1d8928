//! The unfinished games, to take up again or to remove, or the finished ones, to review.

use std::collections::BTreeSet;

use sparkdoku_engine::Rules;

use super::{
    TABS_WIDTH,
    entry::{self, Pressed},
};
use crate::{
    app::settings::Settings,
    game::{
        play::{Ending, GameKind},
        saved::StoredGame,
    },
    ui::{icons::Icon, labels, layout::ROW, widgets::Widgets},
};

/// In points.
const NARROWEST_ENTRY: f32 = 330.0;

pub(super) struct List {
    /// Each with the rules to draw it with.
    games: Vec<(StoredGame, Rules)>,
    /// `None` for all kinds.
    kind: Option<GameKind>,
    /// The game whose removal waits for a second press.
    to_remove: Option<usize>,
}

pub(super) enum Request {
    NewGame,
    Open(Box<StoredGame>),
    Remove(Box<StoredGame>),
}

impl List {
    pub fn new(games: Vec<StoredGame>) -> Self {
        let rules = Vec::from_iter(games.iter().map(StoredGame::rules));
        Self { games: games.into_iter().zip(rules).collect(), kind: None, to_remove: None }
    }

    pub fn show(
        &mut self,
        widgets: &mut Widgets,
        shows_finished: bool,
        id_on_board: &str,
        settings: &Settings,
    ) -> Option<Request> {
        let mut shown = Vec::from_iter(self.games.iter().enumerate().filter(|(_, (game, _))| {
            (game.standing().ending != Ending::Unfinished) == shows_finished
        }));
        if shown.is_empty() {
            let text =
                if shows_finished { tr!("no-finished-games") } else { tr!("no-unfinished-games") };
            return widgets
                .empty_tile(Icon::Library, text, tr!("new-game"))
                .then_some(Request::NewGame);
        }
        let across = ((widgets.ui.available_width() / NARROWEST_ENTRY) as usize).max(1);
        let kinds = shown.iter().map(|(_, (game, _))| Some(game.kind())).chain([None]);
        let kinds = Vec::from_iter(BTreeSet::from_iter(kinds));
        self.kind.take_if(|&mut kind| !kinds.contains(&Some(kind)));
        if kinds.len() > 2 {
            // Under the tabs, since its left arrow would pass for Back.
            let row = widgets.row(ROW);
            let place = row.with_min_x(row.left().max(row.right() - TABS_WIDTH));
            let label = |it: Option<GameKind>| it.map_or(tr!("all-kinds").into(), labels::kind);
            widgets.rows_in(place, |widgets| widgets.kind_stepper(&kinds, &mut self.kind, label));
        }
        shown.retain(|(_, (game, _))| self.kind.is_none_or(|kind| kind == game.kind()));

        let (places, mut request) = (widgets.grid(shown.len(), across, entry::HEIGHT), None);
        for ((at, (game, rules)), place) in shown.into_iter().zip(places) {
            let pressed = if self.to_remove == Some(at) {
                entry::confirm(widgets, place, game)
            } else {
                entry::show(widgets, place, game, rules, game.id == id_on_board, settings)
            };
            match pressed {
                Some(Pressed::Open) => request = Some(Request::Open(game.clone().into())),
                Some(Pressed::AskToRemove) => self.to_remove = Some(at),
                Some(Pressed::Keep) => self.to_remove = None,
                Some(Pressed::Remove) => request = Some(Request::Remove(game.clone().into())),
                None => {}
            }
        }
        widgets.remark(if shows_finished { tr!("about-solved-games") } else { tr!("about-games") });
        request
    }
}
