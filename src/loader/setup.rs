//! What a program tells the loader before its first call.

use super::kept::Kept;
use super::server::Server;
use super::turn::Turn;
use super::{Library, SetupError, folders, outcomes, slots};
use crate::locate::paths;
use core::ffi::c_void;
use core::sync::atomic::{AtomicBool, Ordering};

type Resolver = fn(&str) -> *const c_void;

static RESOLVERS: [Kept<Resolver>; Library::ALL.len()] =
    [const { Kept::new() }; Library::ALL.len()];

/// Whether a slot of the library holds one of its functions.
static CALLED: [AtomicBool; Library::ALL.len()] =
    [const { AtomicBool::new(false) }; Library::ALL.len()];

pub fn note_called(library: Library) {
    CALLED[library as usize].store(true, Ordering::Release);
}

#[inline(never)]
pub fn supplied(library: Library) -> Option<Server> {
    RESOLVERS[library as usize].get().copied().map(Server::Supplied)
}

#[inline]
pub fn load_with(library: Library, resolver: Resolver) -> Result<(), SetupError> {
    let is_called = CALLED[library as usize].load(Ordering::Acquire);
    if is_called || !RESOLVERS[library as usize].replace(None, resolver) {
        return Err(SetupError::TooLate(library));
    }
    slots::forget_failures(library);
    Ok(())
}

#[inline]
pub fn search_first(path: &str) -> Result<(), SetupError> {
    let parts = paths::listed_in(path.as_ref());
    if parts.is_empty() || paths::first_relative(&parts).is_some() {
        return Err(SetupError::NotAbsolute);
    }
    let _turn = Turn::take();
    let is_loaded = |&&library: &&Library| {
        !library.comes_with_driver()
            && outcomes::known(library).is_some_and(|outcome| outcome.is_ok())
    };
    if let Some(&library) = Library::ALL.iter().find(is_loaded) {
        return Err(SetupError::TooLate(library));
    }
    folders::add_first(&parts);
    Library::ALL.iter().copied().for_each(outcomes::forget_failure);
    Ok(())
}
