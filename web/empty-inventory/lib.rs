//! A stand-in for the `inventory` crate, whose lists are always empty.
//!
//! bevy_egui turns on bevy_reflect's default features, and a dependent cannot turn them off. With
//! them, every type that derives `Reflect` adds itself to an `inventory` list at start-up, which keeps
//! its reflection and serialisation code in the download. The game never reads that list.
//! See <https://github.com/bevyengine/bevy/pull/15030> for the list and its cost.

#![no_std]

use core::{iter::Empty, marker::PhantomData};

#[macro_export]
macro_rules! submit {
    ($($ignored:tt)*) => {};
}

#[macro_export]
macro_rules! collect {
    ($($ignored:tt)*) => {};
}

/// Callers write `inventory::iter::<T>` as a value, which only a variant can be.
#[allow(non_camel_case_types)]
pub enum List<T> {
    iter,
    Unused(PhantomData<T>),
}

pub use List::iter;

impl<T: 'static> IntoIterator for List<T> {
    type Item = &'static T;
    type IntoIter = Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
