//! The search for a library that belongs to a toolkit, and so to one major version. A build that loads
//! only the driver or NVML leaves it out.

mod gpus;
pub mod needs;
mod select;
mod stages;

pub use select::major;

use super::folders::{self, Folders, OF_SYSTEM, machine};
use super::rejection::Rejection;
use super::search::Search;
use super::sys::Handle;
use super::{BOUND_MAJOR, Library, outcomes, plan};
use crate::locate::List;
use crate::locate::catalog::DRIVER;
use crate::locate::layout;
use crate::locate::machine::Origin;
use crate::locate::paths::first_relative;
use crate::locate::places::{Place, Shape};
use stages::{ASKED_FOR, Stage};
use std::format;
use std::prelude::rust_2024::*;

impl Search {
    #[inline(never)]
    pub fn in_toolkits(&mut self) -> Option<Handle> {
        let (library, major) = (self.wanted.library, super::major());
        self.wanted.major = major.number;
        if library.spec().needs_bound_major && major.number != BOUND_MAJOR {
            return self.reject(library.title().as_ref(), Rejection::NotBoundMajor);
        }
        let Some(handle) = self.in_every_stage() else {
            return self.note_other_version();
        };
        select::settle(major);
        // It will ask the system loader for the driver by name, which finds a loaded one anywhere.
        let has_driver = |kinds| stages::find(kinds, self.wanted.with(DRIVER)).is_some();
        if outcomes::known(DRIVER).is_none()
            && has_driver(&[Folders::Platform])
            && !has_driver(OF_SYSTEM)
        {
            _ = outcomes::of(DRIVER);
        }
        Some(handle)
    }

    fn in_every_stage(&mut self) -> Option<Handle> {
        use Stage::{BesideNeed, Build, Of, Usual};
        self.in_process()
            .or_else(|| self.in_stages(&[BesideNeed]))
            .or_else(|| self.in_stages(ASKED_FOR))
            .or_else(|| self.in_stages(&[Build, Of(Folders::Listed), Of(Folders::SearchPath)]))
            .or_else(|| self.in_fullest(&[Of(Folders::Cached)], 0))
            .or_else(|| self.in_fullest(&[Of(Folders::Cached), Usual], Library::ALL.len()))
            .or_else(|| self.by_bare_name(&folders::of_kinds(OF_SYSTEM, self.wanted)))
    }

    #[inline(never)]
    fn in_stages(&mut self, stages: &[Stage]) -> Option<Handle> {
        for stage in stages {
            for place in &stage.places(self.wanted) {
                if let Some(handle) = self.in_place(place) {
                    return Some(handle);
                }
            }
        }
        None
    }

    #[inline(never)]
    fn in_place(&mut self, place: &Place) -> Option<Handle> {
        if let (Origin::Named(by), Some(part)) = (place.origin, first_relative(&place.parts)) {
            return self.reject(part, Rejection::NotAbsolute { by });
        }
        for install in &place.installs(&machine()) {
            let folders = install.library_folders(&machine(), self.wanted.major);
            if let Some(handle) = self.in_folders(&folders, place.origin) {
                return Some(handle);
            }
        }
        let why = match (place.origin, place.shape) {
            (Origin::Named(by), _) => Rejection::NamedInVain { by },
            (Origin::Guessed, Shape::Folders) => Rejection::NotInToolkitOfBuild,
            _ => return None,
        };
        self.reject(place.path(), why)
    }

    /// Among guesses, the toolkit with the most of this build's libraries comes first, so that they
    /// all come from one.
    #[inline(never)]
    fn in_fullest(&mut self, stages: &[Stage], may_lack: usize) -> Option<Handle> {
        let (machine, major) = (&machine(), self.wanted.major);
        let mut toolkits = List::new();
        for stage in stages {
            for place in &stage.places(self.wanted) {
                for install in &place.installs(machine) {
                    let folders = install.library_folders(machine, major);
                    let lack = layout::lacking(&folders, plan::LOADED_FROM_TOOLKIT, major, machine);
                    toolkits.push((lack, folders, place.origin));
                }
            }
        }
        for allowed in 0..may_lack + 1 {
            for (lack, folders, origin) in &toolkits {
                if *lack == allowed {
                    if let Some(handle) = self.in_folders(folders, *origin) {
                        return Some(handle);
                    }
                }
            }
        }
        None
    }

    #[inline(never)]
    fn note_other_version(&mut self) -> Option<Handle> {
        let names = self.wanted.spelt();
        let name = names.first()?;
        let file = machine().find(&self.searched, &[format!("{}*", layout::unversioned(name)?)])?;
        // A file such as `libcudart.so.13.0.96` is of the right version.
        let is_right = file.file_name()?.as_encoded_bytes().starts_with(name.as_bytes());
        self.reject(
            &file,
            if is_right { Rejection::LostLink } else { Rejection::NamedForOtherMajor },
        )
    }
}
