//! Decides how much the player is told about mistakes.

use bevy::prelude::*;
use sparkdoku_model::game::{Action, GameKind};

use super::{
    cells::{Checked, Clashing, Feedback, Shown, Value, Wrong},
    open::Game,
    recorder::Applied,
    validate,
};
use crate::app::{schedule::Phase, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().add_systems(
        Update,
        (give_verdict, reveal)
            .chain()
            .in_set(Phase::Validate)
            .after(validate::mark_cells)
            .run_if(resource_exists::<Game>),
    );
}

/// What there is to say about the board as a whole.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    #[default]
    None,
    /// Check found this many wrong digits.
    Checked(usize),
    /// Check found no clash, and has no solution to look further with.
    NoClash,
    /// Going back took this many undos.
    Rewound(usize),
    /// Going back erased this many wrong digits, which the game had begun with.
    Erased(usize),
    FullButWrong,
    Bookmarked,
    /// Finish found that singles do not fill the board.
    NotOnlySingles,
    /// Finish found a wrong digit.
    FinishBlocked,
    /// Reveal found the true digit already there.
    AlreadyRight,
    GivenUp,
}

fn give_verdict(
    game: Res<Game>,
    mut applied: MessageReader<Applied>,
    cells: Query<(&Value, &Wrong)>,
    shown: Query<&Shown>,
    mut verdict: ResMut<Verdict>,
) {
    let mut actions: Vec<&Action> = applied.read().map(|Applied(action)| action).collect();
    actions.retain(|action| !action.is_sequel());
    if actions.is_empty() && !game.is_changed() {
        return;
    }
    let wrong = cells.iter().filter(|(_, wrong)| wrong.0).count();
    *verdict = match actions[..] {
        _ if shown.iter().any(|shown| shown.0) => Verdict::GivenUp,
        [.., Action::Bookmark] => Verdict::Bookmarked,
        [.., Action::Unrank] => Verdict::AlreadyRight,
        [.., Action::Finish { .. }] if wrong > 0 => Verdict::FinishBlocked,
        [.., Action::Finish { digits, .. }] if digits.is_empty() => Verdict::NotOnlySingles,
        [.., Action::Check] if wrong == 0 && game.kind == GameKind::Unchecked => Verdict::NoClash,
        [.., Action::Check] => Verdict::Checked(wrong),
        [.., &Action::Rewind { undos }] => Verdict::Rewound(undos),
        [.., Action::Rewind { undos: 0 }, Action::Erase { cells }] => Verdict::Erased(cells.len()),
        _ if wrong > 0 && cells.iter().all(|(value, ..)| value.0.is_some()) => {
            Verdict::FullButWrong
        }
        _ => Verdict::None,
    };
}

fn reveal(settings: Res<Settings>, mut cells: Query<(&Wrong, &Clashing, &Checked, &mut Feedback)>) {
    for (wrong, clashing, checked, mut feedback) in &mut cells {
        feedback.set_if_neq(Feedback {
            wrong: wrong.0 && (settings.shows_mistakes() || checked.0),
            clashing: clashing.0 && settings.shows_clashes(),
        });
    }
}
