//! What is said of the game that has just been solved.

use std::{cmp::Ordering, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Badge, ResultExtras};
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
    pub(super) extras: Res<'w, ResultExtras>,
    log: Res<'w, Log>,
    controller: Res<'w, Controller>,
    mistakes: Res<'w, Mistakes>,
    best_time: Res<'w, BestTime>,
    usual: Res<'w, UsualTime>,
}

impl WonGame<'_> {
    pub fn badge(&self) -> Option<Badge> {
        let counts = !self.current.repeat && self.standing().is_solved();
        counts.then(|| Badge::of(*self.best_time, self.extras.streak))?
    }

    /// Why the time does not count, or counts apart.
    pub(super) fn reservations(&self) -> Option<String> {
        let first = match self.standing().is_solved() {
            _ if self.current.is_test_play() => Some(tr!("test-play").into()),
            _ if self.current.repeat => Some(tr!("result-solved-before").into()),
            false => Some(tr!("result-given-up").into()),
            true => None,
        };
        let all = [first].into_iter().chain(descriptions::standing(self.standing()));
        Some(labels::dotted(all)).filter(|text| !text.is_empty())
    }

    /// The setter's winning message, and a warning if the win could not be checked.
    pub(super) fn about_puzzle(&self) -> impl Iterator<Item = String> {
        let message = self.game.rules().published().map(|it| it.win_message.as_str());
        let message = message.filter(|it| !it.is_empty());
        let warning =
            (self.game.kind == GameKind::Unchecked).then(|| tr!("result-unchecked").into());
        warning.into_iter().chain(message.map(|it| tr!("result-setter-says", message = it)))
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

    pub(super) fn time(&self) -> String {
        labels::clock(self.controller.elapsed)
    }

    pub(super) fn figures(&self) -> Vec<(&'static Text, String)> {
        let streak = self.extras.streak.filter(|streak| streak.days > 0);
        let streak = streak.map(|it| (tr!("result-streak"), tr!("day-count", days = it.days)));
        let counts = [
            (tr!("mistakes"), self.mistakes.0.to_string()),
            (tr!("hints"), self.log.hints().to_string()),
        ];
        counts.into_iter().chain(streak).collect()
    }

    /// One line to post anywhere. It tells nothing of the puzzle but its kind.
    pub fn line_to_share(&self) -> String {
        let (time, hints) = (self.time(), self.log.hints());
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

    pub(super) fn kind(&self) -> String {
        descriptions::game(&self.game, self.current.daily)
    }
}
