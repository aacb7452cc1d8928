//! Keeps the settings in storage, in step with any other window.

use bevy::prelude::*;
use serde_json::Value;
pub use sparkdoku_model::settings::*;

use crate::app::{
    redraw::RedrawApp,
    schedule::Phase,
    storage::{Document, Storage, should_reload},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .init_resource::<Stored>()
        .redraw_while(resource_changed::<Settings>)
        .add_systems(PreStartup, synchronise)
        .add_systems(
            Update,
            synchronise.in_set(Phase::Present).run_if(should_reload.or_eager(has_changes)),
        );
}

const NAME: &str = "settings.json";

impl Document for Settings {
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        if !(50..=200).contains(&self.interface_scale) {
            return Err(tr!("bad-interface-scale").into());
        }
        (self.volume <= 100).then_some(()).ok_or_else(|| tr!("bad-volume").into())
    }

    /// Takes their value for each setting that this window has not changed.
    fn merge(&mut self, base: Option<Self>, theirs: Self) -> Option<String> {
        let [mut ours, base, theirs] = [&*self, &base.unwrap_or_default(), &theirs]
            .map(|it| serde_json::to_value(it).unwrap_or_default());
        if let Value::Object(fields) = &mut ours {
            for (name, value) in
                fields.iter_mut().filter(|(name, value)| **value == base[name.as_str()])
            {
                *value = theirs[name].clone();
            }
        }
        *self = serde_json::from_value(ours).ok()?;
        None
    }
}

/// The settings as this window last read or wrote them.
#[derive(Resource, Default)]
pub(super) struct Stored(Settings);

fn has_changes(settings: Res<Settings>, stored: Res<Stored>) -> bool {
    *settings != stored.0
}

pub(super) fn synchronise(
    mut storage: Storage,
    mut settings: ResMut<Settings>,
    mut stored: ResMut<Stored>,
) {
    let theirs = storage.load(NAME).unwrap_or_else(|| stored.0.clone());
    let mut merged = settings.clone();
    merged.merge(Some(stored.0.clone()), theirs.clone());
    if merged != theirs {
        storage.keep(NAME, &merged);
    }
    stored.0 = merged.clone();
    settings.set_if_neq(merged);
}
