//! The plain folders in which any library is looked for.

use super::kept::Kept;
use super::names::Wanted;
use super::sys;
use crate::locate::List;
use crate::locate::machine::{Machine, Origin};
use crate::locate::paths::push_all;
use crate::locate::program;
use std::env;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

#[inline(never)]
pub fn machine() -> Machine<'static> {
    Machine {
        environment: &|name| if sys::is_privileged() { None } else { env::var_os(name) },
        root: Path::new("/"),
        arch: env::consts::ARCH,
        windows: cfg!(windows),
    }
}

static FIRST: Kept<List<&[PathBuf]>> = Kept::new();
pub const BY_SEARCH_FIRST: Origin = Origin::Named("`search_first`");

/// The parts of each place that `search_first` was given, the latest first.
#[inline(never)]
pub fn first() -> &'static [&'static [PathBuf]] {
    match FIRST.get() {
        Some(places) => places,
        None => &[],
    }
}

#[inline]
pub fn add_first(parts: &[PathBuf]) {
    let parts = &*parts.to_vec().leak();
    loop {
        let (earlier, mut places) = (FIRST.get(), List::new());
        places.push(parts);
        places.extend(earlier.into_iter().flatten());
        if FIRST.replace(earlier, places) {
            return;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Folders {
    /// All that `search_first` was given, the latest first.
    First,
    /// Those of the system loader's variable.
    Listed,
    /// The rest of what it says it searches, but for its default folders: they come after its cache.
    SearchPath,
    /// Those of its cache, and its default ones, that have the library.
    Cached,
    /// Where platforms keep the driver.
    Platform,
}

/// What the system loader would search, in its order.
pub const OF_SYSTEM: &[Folders] = &[Folders::Listed, Folders::SearchPath, Folders::Cached];

#[cfg(toolkits)]
#[inline(never)]
pub fn of_kinds(kinds: &[Folders], wanted: Wanted) -> List<PathBuf> {
    let mut folders = List::new();
    for kind in kinds {
        push_all(&mut folders, &kind.list(wanted));
    }
    folders
}

impl Folders {
    pub fn origin(self) -> Origin {
        match self {
            Folders::First => BY_SEARCH_FIRST,
            Folders::Listed | Folders::Cached => Origin::Given,
            Folders::SearchPath | Folders::Platform => Origin::Guessed,
        }
    }

    #[inline(never)]
    pub fn list(self, wanted: Wanted) -> List<PathBuf> {
        let machine = &machine();
        match self {
            Folders::First => {
                let mut folders = List::new();
                for parts in first() {
                    push_all(&mut folders, parts);
                }
                folders
            }
            // Windows has the driver in its own folder, and no other is to be trusted for it.
            Folders::Listed if cfg!(windows) && wanted.library.comes_with_driver() => List::new(),
            Folders::Listed => program::listed(machine),
            Folders::SearchPath => program::without_defaults(machine, &sys::search_path(None)),
            Folders::Cached => machine.system_folders(&wanted.spelt()),
            Folders::Platform => program::driver_folders(machine),
        }
    }
}
