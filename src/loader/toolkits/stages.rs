//! The places where a program looks for a toolkit.

use crate::loader::folders::{self, BY_SEARCH_FIRST, Folders, machine};
use crate::loader::names::Wanted;
use crate::loader::toolkits::needs::resident_folder;
use crate::loader::{plan, sys};
use crate::locate::List;
use crate::locate::catalog::DRIVER;
use crate::locate::machine::Origin;
use crate::locate::paths::{has, push_all, push_new};
use crate::locate::places::{self, Place, ROOT_VARIABLES, Shape};
use crate::locate::program;
use std::path::PathBuf;
use std::prelude::rust_2024::*;

#[derive(Clone, Copy)]
pub enum Stage {
    /// A library will be bound to the copies that the process has, so it should come from their toolkit.
    BesideNeed,
    First,
    Bundled,
    Variables,
    /// A stand-alone implementation such as ZLUDA works only with the libraries beside its driver.
    BesideDriver,
    Build,
    Of(Folders),
    Usual,
}

/// What the program or its user has asked for. These also decide the major version.
pub const ASKED_FOR: &[Stage] =
    &[Stage::First, Stage::Bundled, Stage::Variables, Stage::BesideDriver];

impl Stage {
    #[inline(never)]
    pub fn places(self, wanted: Wanted) -> List<Place> {
        let (machine, library, mut places) = (&machine(), wanted.library, List::new());
        match self {
            Stage::BesideNeed => {
                if let (None, Some(folder)) = (library.package(), folder_of_last_need(wanted)) {
                    push(&mut places, &[folder], Shape::Folder, Origin::Given);
                }
            }
            Stage::First => {
                for parts in folders::first() {
                    push(&mut places, parts, Shape::Any, BY_SEARCH_FIRST);
                }
            }
            Stage::Bundled => {
                let (file, rpath) = sys::holder();
                push_each(&mut places, &program::bundled(machine, &file, &rpath), Origin::Guessed);
                if let Some(site) = program::site_of(&file) {
                    places.push(Place::new(site, Shape::Root, Origin::Guessed));
                }
            }
            Stage::Variables => {
                if let Some(package) = library.package() {
                    places = places::named(machine, package.variables);
                }
                places.append(&mut places::named(machine, ROOT_VARIABLES));
            }
            Stage::BesideDriver => {
                let mut folder = find(&[Folders::Listed], wanted.with(DRIVER)).unwrap_or_default();
                if folder.pop() && !has(&machine.default_folders(), &folder) {
                    push(&mut places, &[folder], Shape::Folders, Origin::Given);
                }
            }
            Stage::Build => {
                let mut folders = List::new();
                for folder in plan::FOLDERS {
                    push_new(&mut folders, folder.as_ref());
                }
                push(&mut places, &folders, Shape::Folders, Origin::Guessed);
            }
            Stage::Of(kind) => push_each(&mut places, &kind.list(wanted), kind.origin()),
            Stage::Usual => return places::usual(machine),
        }
        places
    }
}

#[inline(never)]
fn folder_of_last_need(wanted: Wanted) -> Option<PathBuf> {
    let mut needs = wanted.library.spec().needs;
    while let [earlier @ .., last] = needs {
        match resident_folder(wanted.with(*last)) {
            None => needs = earlier,
            folder => return folder,
        }
    }
    None
}

#[inline(never)]
fn push(places: &mut List<Place>, folders: &[PathBuf], shape: Shape, origin: Origin) {
    if !folders.is_empty() {
        let mut parts = List::new();
        push_all(&mut parts, folders);
        places.push(Place { parts, shape, origin });
    }
}

#[inline(never)]
fn push_each(places: &mut List<Place>, folders: &[PathBuf], origin: Origin) {
    for folder in folders {
        push(places, std::slice::from_ref(folder), Shape::Folder, origin);
    }
}

/// The first copy in folders of these kinds, without any that depend on the working directory.
#[inline(never)]
pub fn find(kinds: &[Folders], wanted: Wanted) -> Option<PathBuf> {
    let mut absolute = List::new();
    for folder in &folders::of_kinds(kinds, wanted) {
        if folder.is_absolute() {
            push_new(&mut absolute, folder);
        }
    }
    machine().find(&absolute, &wanted.spelt())
}
