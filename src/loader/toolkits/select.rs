//! Chooses the major version of CUDA for the whole process.

use super::gpus;
use super::needs::path_if;
use super::stages::{ASKED_FOR, Stage};
use crate::loader::folders::{Folders, machine};
use crate::loader::kept::Kept;
use crate::loader::names::Wanted;
use crate::loader::server::Server;
use crate::loader::turn::Turn;
use crate::loader::{BOUND_MAJOR, Library, Major, Reason, contained, open, plan, version, vet};
use crate::locate::catalog::{CORE, majors};
use crate::locate::layout::{self, only_major};
use crate::locate::machine::Origin;
use crate::locate::places::Place;
use std::path::PathBuf;
use std::prelude::rust_2024::*;

static SETTLED: Kept<Major> = Kept::new();

/// The libraries whose presence decides. A build that has only separate libraries goes by any.
const DECIDING: &[Library] = match plan::LOADED_FROM_TOOLKIT {
    [] => Library::ALL,
    loaded => loaded,
};

/// Until a library is loaded, it is chosen anew each time: the program may install one meanwhile.
#[inline(never)]
pub fn major() -> Major {
    let _turn = if SETTLED.get().is_none() { Turn::take() } else { None };
    let chosen = SETTLED.get().copied().or_else(in_process).or_else(asked_for);
    chosen.unwrap_or_else(|| best(&installed))
}

pub fn settle(major: Major) {
    if SETTLED.get().is_none() {
        SETTLED.replace(None, major);
    }
}

/// The first library that the process has in one major version alone. A profiler brings a CUPTI of
/// its own, which says nothing about the program.
#[inline(never)]
fn in_process() -> Option<Major> {
    if let Some(release) = contained::release() {
        return Some(Major { number: release / 1000, reason: Reason::InProcess(CORE) });
    }
    for &library in Library::ALL {
        let is_held = |major| {
            let wanted = Wanted { library, object: 0, major };
            let is_sound = |handle| version::fault(wanted, Server::Shared(handle)).is_none();
            path_if(wanted.resident_or_renamed(), &is_sound).is_some()
        };
        if library.is_in_toolkit() && !library.spec().needs_bound_major {
            if let Some(number) = only_major(&is_held) {
                return Some(Major { number, reason: Reason::InProcess(library) });
            }
        }
    }
    None
}

/// The first place that the program names or bundles, and that has any of the libraries.
#[inline(never)]
fn asked_for() -> Option<Major> {
    for stage in ASKED_FOR {
        for place in &stage.places(Wanted::bound(CORE)) {
            let mut choice = None;
            for number in majors() {
                match (held_in(place, number, 1), choice) {
                    (0, _) => {}
                    (_, None) => choice = Some(Major { number, reason: Reason::AskedFor }),
                    _ => return Some(best(&|major| held_in(place, major, DECIDING.len()))),
                }
            }
            if choice.is_some() {
                return choice;
            }
        }
    }
    None
}

/// The bound major version, unless another has more of the build's libraries or it cannot run.
/// `held` tells how many one has.
#[inline(never)]
fn best(held: &dyn Fn(u32) -> usize) -> Major {
    let (mut best, mut most) =
        (Major { number: BOUND_MAJOR, reason: Reason::Bound }, held(BOUND_MAJOR));
    for number in majors() {
        // Spares the search of the disk where its result could change nothing.
        let is_settled = || number > best.number || version::driver_release().is_none();
        if number == BOUND_MAJOR || most == DECIDING.len() && is_settled() {
            continue;
        }
        let count = held(number);
        let reason = match count {
            0 if most > 0 => None,
            _ if number > best.number && most > 0 && gpus::obstacle(number).is_some() => None,
            _ if count > most => Some(Reason::Installed),
            _ if number < best.number => gpus::obstacle(best.number),
            _ => None,
        };
        if let Some(reason) = reason {
            (best, most) = (Major { number, reason }, count);
        }
    }
    best
}

/// How many of the libraries the fullest toolkit has that nobody asked for. That of the build counts as
/// whole, since the program was made for it.
#[inline(never)]
fn installed(major: u32) -> usize {
    let mut most = 0;
    let mut is_whole = |stage: Stage, library, enough| {
        for place in &stage.places(Wanted { library, object: 0, major }) {
            match held_in(place, major, enough) {
                count if count == enough => return true,
                count => most = most.max(count),
            }
        }
        false
    };
    let all = DECIDING.len();
    let has_whole = is_whole(Stage::Build, CORE, 1)
        || is_whole(Stage::Of(Folders::Listed), CORE, all)
        || is_whole(Stage::Of(Folders::SearchPath), CORE, all)
        || DECIDING
            .iter()
            .any(|&it| it.is_in_toolkit() && is_whole(Stage::Of(Folders::Cached), it, all))
        || is_whole(Stage::Usual, CORE, all);
    if has_whole { all } else { most }
}

/// How many of the libraries the place's fullest toolkit has, counted no further than `enough`.
#[inline(never)]
fn held_in(place: &Place, major: u32, enough: usize) -> usize {
    let mut most = 0;
    for install in &place.installs(&machine()) {
        let (folders, mut count) = (install.library_folders(&machine(), major), 0);
        for &library in DECIDING {
            count +=
                usize::from(serves(Wanted { library, object: 0, major }, &folders, place.origin));
            if count == enough {
                return count;
            }
        }
        most = most.max(count);
    }
    most
}

#[inline(never)]
fn serves(wanted: Wanted, folders: &[PathBuf], origin: Origin) -> bool {
    let (library, machine) = (wanted.library, &machine());
    if !library.is_in_toolkit() || library.spec().needs_bound_major && wanted.major != BOUND_MAJOR {
        return false;
    }
    let Some(file) = machine.find(folders, &wanted.spelt()) else {
        return false;
    };
    // A file whose name is the same in two major versions must be asked, unless others tell.
    vet::file(wanted, &file, folders, origin).is_ok()
        && (layout::numbered(library, machine).is_some()
            || layout::major_in(folders, machine).is_some()
            || open::file(wanted, &file, folders).is_ok())
}
