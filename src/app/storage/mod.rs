//! Versioned JSON in the platform's storage. What cannot be read is never written over.

mod document;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    fmt::Display,
    io,
    time::Duration,
};

use bevy::{
    ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer,
    window::WindowFocused,
};

use crate::{
    app::{notices::Notices, redraw::Alarm, schedule::Phase, screens::Screen},
    platform::{Store, cause_of},
};
pub use document::{Document, Unreadable};

pub(super) fn plugin(app: &mut App) {
    let retry_is_due = on_real_timer(RETRY_INTERVAL).or_eager(on_message::<AppExit>);
    let retry = |mut storage: Storage| storage.retry_unwritten();
    app.init_resource::<StorageStatus>().add_systems(
        Last,
        (retry.run_if(retry_is_due).in_set(Phase::Save), wake_to_retry.in_set(Phase::Redraw)),
    );
}

pub const RETRY_INTERVAL: Duration = Duration::from_secs(3);

fn wake_to_retry(status: Res<StorageStatus>, mut alarm: ResMut<Alarm>) {
    if status.has_unwritten() {
        alarm.wake_within(Duration::from_secs(1));
    }
}

/// A run condition: the player has come from another window or opened a dialog, and so should see
/// what other windows have stored.
pub fn should_reload(mut focus: MessageReader<WindowFocused>, screen: Res<State<Screen>>) -> bool {
    focus.read().filter(|change| change.focused).count() > 0 || screen.is_changed()
}

/// A document that is waiting to be written.
struct Unwritten {
    text: String,
    /// What storage held when this window last agreed with it.
    base: Option<Vec<u8>>,
    write: fn(&mut Storage, &str),
}

#[derive(Resource, Default)]
struct StorageStatus {
    /// Files that are still in place but were not understood.
    off_limits: HashSet<String>,
    /// They are read from here until they can be written.
    unwritten: HashMap<String, Unwritten>,
    /// The warning that storage is failing, which the player need not get after every move.
    warning: Option<String>,
    /// The last write failed for want of room.
    is_full: bool,
}

impl StorageStatus {
    fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }
}

/// Storage for systems. A failure becomes a notice, and the game plays on.
#[derive(SystemParam)]
pub struct Storage<'w> {
    store: Res<'w, Store>,
    status: ResMut<'w, StorageStatus>,
    pub notices: ResMut<'w, Notices>,
}

impl Storage<'_> {
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        if self.is_off_limits(name) {
            return None;
        }
        let bytes = match self.status.unwritten.get(name) {
            Some(unwritten) => unwritten.text.clone().into_bytes(),
            None => self.report(self.store.read(name))??,
        };
        self.parse(name, &bytes)
    }

    /// Every readable document whose name starts with `prefix`, with its name.
    pub fn load_all<T: Document>(&mut self, prefix: &str) -> Vec<(String, T)> {
        let mut names = BTreeSet::from_iter(self.report(self.store.names()).unwrap_or_default());
        names.extend(self.status.unwritten.keys().cloned());
        let wanted =
            names.into_iter().filter(|name| name.starts_with(prefix) && name.ends_with(".json"));
        wanted.filter_map(|name| self.load(&name).map(|document| (name, document))).collect()
    }

    /// Writes the document now or not at all. Returns whether it was stored.
    pub fn save<T: Document>(&mut self, name: &str, document: &T) -> bool {
        // Another window, perhaps of a newer release, may have written since this one looked.
        let Some(present) = self.report(self.store.read(name)) else { return false };
        let is_foreign =
            |bytes: &Vec<u8>| !document::version(bytes).is_ok_and(|it| it <= T::VERSION);
        if let Some(bytes) = present.filter(is_foreign) {
            self.parse::<T>(name, &bytes);
        }
        if self.is_off_limits(name) {
            return false;
        }
        let written = document
            .to_json()
            .map_err(io::Error::from)
            .and_then(|text| self.store.write(name, &text));
        self.status.is_full =
            written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::StorageFull);
        if self.report(written).is_none() {
            return false;
        }
        self.status.unwritten.remove(name);
        if !self.status.has_unwritten()
            && let Some(warning) = self.status.warning.take()
        {
            self.notices.withdraw(&warning);
        }
        true
    }

    /// Saves a document that was loaded just before. If storage fails, holds it in memory, and
    /// merges it later with whatever another window has stored meanwhile.
    pub fn keep<T: Document>(&mut self, name: &str, document: &T) {
        if let Some(unwritten) = self.status.unwritten.get_mut(name) {
            unwritten.text = document.to_json().unwrap_or_default();
            self.write_unwritten::<T>(name);
        } else if !self.save(name, document) && !self.is_off_limits(name) {
            let unwritten = Unwritten {
                text: document.to_json().unwrap_or_default(),
                base: self.store.read(name).ok().flatten(),
                write: |storage, name| storage.write_unwritten::<T>(name),
            };
            self.status.unwritten.insert(name.into(), unwritten);
        }
    }

    fn retry_unwritten(&mut self) {
        let waiting: Vec<_> =
            self.status.unwritten.iter().map(|(name, it)| (name.clone(), it.write)).collect();
        waiting.into_iter().for_each(|(name, write)| write(self, &name));
    }

    fn write_unwritten<T: Document>(&mut self, name: &str) {
        let Some(present) = self.report(self.store.read(name)) else { return };
        let Some(Unwritten { text, base, .. }) = self.status.unwritten.get(name) else { return };
        let Ok(mut ours) = T::from_json(text.as_bytes()) else { return };
        let changed = present.filter(|present| Some(present) != base.as_ref());
        let base = base.as_ref().and_then(|bytes| T::from_json(bytes).ok());
        let theirs = changed.and_then(|bytes| self.parse::<T>(name, &bytes));
        if let Some(other_name) = theirs.and_then(|theirs| ours.merge(base, theirs)) {
            self.status.unwritten.remove(name);
            self.keep(&other_name, &ours);
        } else if !self.save(name, &ours) && self.is_off_limits(name) {
            self.status.unwritten.remove(name);
        }
    }

    /// How many bytes are in use beyond the store's budget, if it has one.
    pub fn excess(&self) -> usize {
        let Some(budget) = self.store.budget() else { return 0 };
        let names = self.store.names().unwrap_or_default();
        let used: usize = names.iter().map(|name| self.size_of(name)).sum();
        // Other sites on the same host may have used up the room.
        used.saturating_sub(budget).max(self.status.is_full.into())
    }

    pub fn size_of(&self, name: &str) -> usize {
        self.store.read(name).ok().flatten().map_or(0, |bytes| bytes.len())
    }

    /// Whether shrinking games is the way to make room. On a full disk it is not.
    pub fn is_full(&self) -> bool {
        self.status.is_full && self.store.budget().is_some()
    }

    fn parse<T: Document>(&mut self, name: &str, bytes: &[u8]) -> Option<T> {
        match T::from_json(bytes) {
            Ok(document) => return Some(document),
            Err(Unreadable::Damaged(cause)) => self.set_aside(name, cause),
            Err(Unreadable::Newer) => {
                self.status.off_limits.insert(name.into());
                self.notices.warn(tr!("newer-data").into());
            }
        }
        None
    }

    pub fn remove(&mut self, name: &str) {
        self.status.unwritten.remove(name);
        if !self.is_off_limits(name) {
            self.report(self.store.remove(name));
        }
    }

    pub fn set_aside(&mut self, name: &str, cause: impl Display) {
        let aside = format!("{name}.{:08x}.unreadable", rand::random::<u32>());
        if self.report(self.store.rename(name, &aside)).is_some() {
            warn!("{name} was renamed to {aside}");
            self.notices.warn(tr!("save-set-aside", cause = cause.to_string()));
        } else {
            self.status.off_limits.insert(name.into());
        }
    }

    pub fn is_off_limits(&self, name: &str) -> bool {
        self.status.off_limits.contains(name)
    }

    fn report<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && self.status.warning.is_none()
        {
            let warning =
                self.status.warning.insert(tr!("storage-failed", cause = cause_of(error)));
            self.notices.warn(warning.clone());
        }
        result.ok()
    }
}
