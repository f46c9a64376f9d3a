//! What a library needs beside itself: those that the system binds it to, and those that it opens by name.

use super::stages;
use crate::loader::folders::{Folders, OF_SYSTEM, machine};
use crate::loader::names::Wanted;
use crate::loader::open::{Trial, path_of};
use crate::loader::rejection::{Rejected, Rejection};
use crate::loader::server::Server;
use crate::loader::sys::{self, Handle};
use crate::loader::{Cause, Library, LoadError, outcomes, version, vet};
use crate::locate::List;
use crate::locate::paths::{expand, only, push_all, real};
use crate::locate::places::around;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

impl Trial {
    #[inline(never)]
    pub fn open_if_whole(&mut self, file: &Path) -> Result<Handle, Rejected> {
        vet::whole(file).map_err(|why| why.of(file))?;
        self.open(file)
    }

    /// Loads them ahead of the library in `file`, so that the system binds it to those copies.
    #[inline(never)]
    pub fn open_needs(
        &mut self,
        wanted: Wanted,
        file: &Path,
        toolkit: &[PathBuf],
    ) -> Result<(), Rejected> {
        for &need in if file.is_absolute() { wanted.library.spec().needs } else { &[] } {
            if let Some(file) = file_of_need(wanted, wanted.with(need), toolkit) {
                self.open_need(wanted.with(need), &file, toolkit)?;
            }
        }
        check(wanted)
    }

    #[inline(never)]
    fn open_need(
        &mut self,
        need: Wanted,
        file: &Path,
        toolkit: &[PathBuf],
    ) -> Result<(), Rejected> {
        let handle = self.open_if_whole(file)?;
        _ = self.open_companions(need, file);
        self.prepare_for_later(need, handle, toolkit);
        Ok(())
    }

    /// NVRTC, for one, opens these by bare name, which works once they are in the process. It is an
    /// error if there are some and none loads.
    #[inline(never)]
    pub fn open_companions(&mut self, wanted: Wanted, file: &Path) -> Result<(), Rejected> {
        let (mut outcome, mut has_one) = (Ok(()), false);
        for file in &expand(file.parent().unwrap_or(file), wanted.library.spec().companions) {
            outcome = self.open_if_whole(file).map(drop);
            has_one |= outcome.is_ok();
        }
        if has_one { Ok(()) } else { outcome }
    }

    /// Sees to it that a library finds what it opens by name later. The compilers are large, so they
    /// are loaded now only if it would not find the right copy by itself.
    #[inline(never)]
    pub fn prepare_for_later(&mut self, wanted: Wanted, handle: Handle, toolkit: &[PathBuf]) {
        for &later in wanted.library.spec().opens_later {
            let later = wanted.with(later);
            let Some(file) = file_of_need(wanted, later, toolkit) else { continue };
            let mut searched = sys::search_path(Some(handle));
            searched.append(&mut Folders::Cached.list(later));
            let found = machine().find(&searched, &later.spelt()).unwrap_or_default();
            if real(&found).as_os_str() == real(&file).as_os_str() {
                _ = self.open_companions(later, &file);
            } else {
                _ = self.open_need(later, &file, toolkit);
            }
        }
    }
}

/// The copy beside the pair that the process has, else the toolkit's, else the system loader's. None
/// if the process has the need itself. A separate library's toolkit may be anywhere, so what it still
/// lacks is loaded by a whole search.
#[inline(never)]
fn file_of_need(wanted: Wanted, need: Wanted, toolkit: &[PathBuf]) -> Option<PathBuf> {
    if path_if(need.resident(), &|_| true).is_some() {
        return None;
    }
    let mut folders = match need.library.spec().pair.map(|pair| resident_folder(need.with(pair))) {
        Some(Some(folder)) => only(&folder),
        _ => List::new(),
    };
    push_all(&mut folders, toolkit);
    match machine().find(&folders, &need.spelt()) {
        None if wanted.library.package().is_some() => {
            _ = outcomes::of(need.library);
            None
        }
        None => stages::find(OF_SYSTEM, need),
        file => file,
    }
}

/// A further object of the library whose first object is `first`.
#[inline(never)]
pub fn beside(library: Library, object: usize, first: Handle) -> Result<Handle, LoadError> {
    let wanted = Wanted { library, object, major: crate::loader::major().number };
    let open = || {
        let file = machine().find(&only(path_of(first).parent()?), &wanted.spelt())?;
        let mut trial = Trial::default();
        let handle = trial.open_if_whole(&file).ok()?;
        Some(trial.passed(handle).keep())
    };
    wanted.resident().or_else(open).ok_or(LoadError::new(wanted, Cause::NotFound))
}

/// Where the process's copy in `file` should find what it opens later.
#[inline(never)]
pub fn toolkit_for_later(wanted: Wanted, file: &Path) -> List<PathBuf> {
    match (wanted.library.spec().opens_later, file.parent()) {
        ([_, ..], Some(folder)) => {
            around(folder, &machine()).library_folders(&machine(), wanted.major)
        }
        _ => List::new(),
    }
}

/// Refuses to bind a library to a copy of what it needs that is for another major version.
#[inline(never)]
pub fn check(wanted: Wanted) -> Result<(), Rejected> {
    for &need in wanted.library.spec().needs {
        let need = wanted.with(need);
        let is_faulty = |handle| version::fault(need, Server::Shared(handle)).is_some();
        if let Some(file) = path_if(need.resident(), &is_faulty) {
            return Err((file, Rejection::NeedOfOtherMajor));
        }
    }
    Ok(())
}

#[inline(never)]
pub fn check_pair(wanted: Wanted, file: &Path) -> Result<(), Rejected> {
    let Some(pair) = wanted.library.spec().pair else {
        return Ok(());
    };
    match (real_folder(file), resident_folder(wanted.with(pair))) {
        (Some(own), Some(other)) if own.as_os_str() != other.as_os_str() => {
            Err(Rejection::Unpaired(pair).of(file))
        }
        _ => Ok(()),
    }
}

/// The file of the process's copy, if `applies` to it. Asking does not keep the copy loaded.
#[inline(never)]
pub fn path_if(resident: Option<Handle>, applies: &dyn Fn(Handle) -> bool) -> Option<PathBuf> {
    let handle = resident?;
    let file = if applies(handle) { Some(path_of(handle).into()) } else { None };
    // SAFETY: the path was copied.
    unsafe { handle.close() };
    file
}

#[inline(never)]
pub fn resident_folder(wanted: Wanted) -> Option<PathBuf> {
    real_folder(&path_if(wanted.resident(), &|_| true)?)
}

#[inline(never)]
fn real_folder(file: &Path) -> Option<PathBuf> {
    let mut folder = real(file);
    if folder.pop() { Some(folder) } else { None }
}
