//! Tries each candidate in turn, and notes why it was passed over.

use super::folders::{Folders, OF_SYSTEM, machine};
use super::names::Wanted;
use super::open::{self, Opened};
use super::rejection::{Rejected, Rejection};
use super::sys::Handle;
use super::vet;
use crate::locate::List;
use crate::locate::catalog::is_pattern;
use crate::locate::machine::Origin;
use crate::locate::paths::{is_same, push_all};
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;
use std::slice;

pub struct Search {
    pub wanted: Wanted,
    /// The folders that lacked the file.
    pub searched: List<PathBuf>,
    pub rejected: List<Rejected>,
}

impl Search {
    #[inline(never)]
    pub fn new(wanted: Wanted) -> Search {
        Search { wanted, searched: List::new(), rejected: List::new() }
    }

    /// For what comes with the driver, which no toolkit has.
    #[inline(never)]
    pub fn with_driver(&mut self) -> Option<Handle> {
        use Folders::{Cached, First, Listed, Platform, SearchPath};
        if let Some(handle) = self.in_process() {
            return Some(handle);
        }
        let mut of_system = List::new();
        for &kind in &[First, Listed, SearchPath, Cached, Platform] {
            let folders = kind.list(self.wanted);
            for folder in &folders {
                if let Some(handle) = self.in_folders(slice::from_ref(folder), kind.origin()) {
                    return Some(handle);
                }
            }
            if OF_SYSTEM.contains(&kind) {
                push_all(&mut of_system, &folders);
            }
        }
        self.by_bare_name(&of_system)
    }

    #[inline(never)]
    pub fn in_process(&mut self) -> Option<Handle> {
        let accepted = open::accept(self.wanted, self.wanted.resident_or_renamed()?);
        self.noted(accepted)
    }

    /// `folders` are those of one toolkit.
    #[inline(never)]
    pub fn in_folders(&mut self, folders: &[PathBuf], origin: Origin) -> Option<Handle> {
        let Some(file) = machine().find(folders, &self.wanted.spelt()) else {
            push_all(&mut self.searched, folders);
            return None;
        };
        if self.is_hopeless(&file) {
            return None;
        }
        match vet::file(self.wanted, &file, folders, origin) {
            Ok(()) => self.noted(open::file(self.wanted, &file, folders)),
            Err(why) => self.reject(&file, why),
        }
    }

    /// The system loader would take a stub or the working directory's file, die of one that is cut
    /// short, and hang on a pipe. So its folders were walked, and it is asked only if they have no such file.
    #[inline(never)]
    pub fn by_bare_name(&mut self, of_system: &[PathBuf]) -> Option<Handle> {
        let names = self.wanted.spelt();
        if !cfg!(windows) && machine().find(of_system, &names).is_some() {
            return None;
        }
        for name in &names {
            if !is_pattern(name) {
                if let Some(handle) = self.noted(open::file(self.wanted, Path::new(name), &[])) {
                    return Some(handle);
                }
            }
        }
        None
    }

    #[inline(never)]
    fn noted(&mut self, outcome: Result<Opened, Rejected>) -> Option<Handle> {
        match outcome {
            Ok(opened) => Some(opened.keep()),
            Err((file, why)) => self.reject(&file, why),
        }
    }

    #[inline(never)]
    pub fn reject(&mut self, file: &Path, mut why: Rejection) -> Option<Handle> {
        // cuDNN answers through a companion that cannot be unloaded.
        let has_companions = !self.wanted.library.spec().companions.is_empty();
        for (known_file, known_why) in &self.rejected {
            match (*known_why == why, known_file.as_os_str() == file.as_os_str()) {
                (true, true) => return None,
                (true, false) if has_companions && why == Rejection::SaysOtherMajor => {
                    why = Rejection::Spoilt
                }
                _ => {}
            }
        }
        self.rejected.push(why.of(file));
        None
    }

    /// Some faults are the place's, and the file may fare better in another: a package's wheel may sit
    /// beside two toolkits.
    #[inline(never)]
    fn is_hopeless(&self, file: &Path) -> bool {
        for (known, why) in &self.rejected {
            match why {
                Rejection::Exposed => {}
                Rejection::AmongOtherMajor if self.wanted.library.package().is_some() => {}
                _ if is_same(known, file) => return true,
                _ => {}
            }
        }
        false
    }
}
