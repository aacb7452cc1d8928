//! What is said of the game that has just been solved.

use std::{cmp::Ordering, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        autosave::CurrentSave,
        descriptions,
        play::{Controller, Game, GameKind, Log, Mistakes, Standing},
        ranking::{BestTime, UsualTime},
    },
    platform::Text,
    ui::labels,
};

#[derive(SystemParam)]
pub struct WonGame<'w> {
    pub(super) game: Res<'w, Game>,
    pub(super) current: Res<'w, CurrentSave>,
    log: Res<'w, Log>,
    controller: Res<'w, Controller>,
    mistakes: Res<'w, Mistakes>,
    best_time: Res<'w, BestTime>,
    usual: Res<'w, UsualTime>,
}

impl WonGame<'_> {
    pub(super) fn summary(&self) -> String {
        let best_time = match *self.best_time {
            _ if self.current.repeat => Some(tr!("result-solved-before").into()),
            _ if !self.standing().is_solved() => Some(tr!("result-given-up").into()),
            BestTime::No => None,
            BestTime::First => Some(tr!("result-first").into()),
            BestTime::By(gain) => Some(tr!("result-best", gain = labels::clock(gain))),
        };
        let standing = descriptions::standing(self.standing());
        labels::dotted([Some(self.kind()), best_time].into_iter().chain(standing))
    }

    /// The setter's winning message, and a warning if the win could not be checked.
    pub(super) fn about_puzzle(&self) -> impl Iterator<Item = String> {
        let message = self.game.rules().published().map(|it| it.win_message.clone());
        let warning =
            (self.game.kind == GameKind::Unchecked).then(|| tr!("result-unchecked").into());
        warning.into_iter().chain(message.filter(|message| !message.is_empty()))
    }

    /// By whole seconds, as the player sees times.
    pub(super) fn comparison(&self) -> Option<String> {
        let [time, usual] = [self.controller.elapsed, self.usual.0?].map(|time| time.as_secs());
        let [gap, usual_time] =
            [time.abs_diff(usual), usual].map(Duration::from_secs).map(labels::clock);
        Some(match time.cmp(&usual) {
            Ordering::Less => tr!("result-faster", gap = gap, usual = usual_time),
            Ordering::Equal => tr!("result-as-usual").into(),
            Ordering::Greater => tr!("result-slower", gap = gap, usual = usual_time),
        })
    }

    pub(super) fn figures(&self) -> [(&'static Text, String); 3] {
        [
            (tr!("time"), labels::clock(self.controller.elapsed)),
            (tr!("mistakes"), self.mistakes.0.to_string()),
            (tr!("hints"), self.log.hints().to_string()),
        ]
    }

    /// One line to post anywhere. It tells nothing of the puzzle but its kind.
    pub fn line_to_share(&self) -> String {
        let (time, hints) = (labels::clock(self.controller.elapsed), self.log.hints());
        let [assistance, _] = descriptions::standing(self.standing());
        labels::dotted([
            Some(tr!("result-shared", game = self.kind(), time = time)),
            Some(tr!("mistake-count", count = self.mistakes.0)),
            if hints > 0 { Some(tr!("hint-count", count = hints)) } else { assistance },
        ])
    }

    fn standing(&self) -> Standing {
        Standing::of(&self.log, true, self.current.repeat || !self.game.kind.is_rated())
    }

    fn kind(&self) -> String {
        let game = &self.game;
        descriptions::kind_of_game(game.kind, game.size(), game.level, self.current.daily)
    }
}
