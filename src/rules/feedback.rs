//! Decides how much the player is told about mistakes.

use bevy::prelude::*;
use sparkdoku_engine::Digit;

use super::{Action, Applied, At, Clashing, Feedback, Game, Value, Wrong, validate};
use crate::{
    flow::Phase,
    settings::{Settings, ShowMistakes},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().register_required_components::<At, Checked>().add_systems(
        Update,
        (follow_check, reveal)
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
    /// Going back took this many undos.
    Rewound(usize),
    FullButWrong,
}

/// The wrong digit that Check found here. It stays marked for as long as it stands.
#[derive(Component, Default)]
struct Checked(Option<Digit>);

fn follow_check(
    game: Res<Game>,
    mut applied: MessageReader<Applied>,
    mut cells: Query<(&Value, &Wrong, &mut Checked)>,
    mut verdict: ResMut<Verdict>,
) {
    let latest = applied.read().last().map(|Applied(action)| action);
    if latest.is_none() && !game.is_changed() {
        return;
    }
    for (value, wrong, mut checked) in &mut cells {
        checked.0 =
            value.0.filter(|_| wrong.0 && (latest == Some(&Action::Check) || checked.0 == value.0));
    }
    let wrong = cells.iter().filter(|(_, wrong, _)| wrong.0).count();
    *verdict = match latest {
        Some(Action::Check) => Verdict::Checked(wrong),
        Some(&Action::Rewind { undos }) => Verdict::Rewound(undos),
        _ if wrong > 0 && cells.iter().all(|(value, ..)| value.0.is_some()) => {
            Verdict::FullButWrong
        }
        _ => Verdict::None,
    };
}

fn reveal(settings: Res<Settings>, mut cells: Query<(&Wrong, &Clashing, &Checked, &mut Feedback)>) {
    for (wrong, clashing, checked, mut feedback) in &mut cells {
        feedback.set_if_neq(Feedback {
            wrong: wrong.0 && (settings.shows_mistakes() || checked.0.is_some()),
            clashing: clashing.0 && settings.show_mistakes != ShowMistakes::OnCheck,
        });
    }
}
