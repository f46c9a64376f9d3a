//! Opens a candidate with all that it needs, or leaves nothing of it loaded.
#![cfg_attr(not(toolkits), allow(unused_mut, unused_variables))]

use super::names::Wanted;
use super::rejection::{Rejected, Rejection};
use super::sys::{self, Handle};
#[cfg(toolkits)]
use super::toolkits::needs;
use super::vet;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

/// What was opened for a candidate. It is closed again unless it is kept.
#[derive(Default)]
pub struct Trial(Vec<Handle>);

/// A candidate that has passed.
pub struct Opened(Trial, Handle);

impl Opened {
    pub fn keep(mut self) -> Handle {
        self.0.0.clear();
        self.1
    }
}

impl Drop for Trial {
    #[inline(never)]
    fn drop(&mut self) {
        while let Some(handle) = self.0.pop() {
            // SAFETY: a trial's handles are used only by its owner, who is giving up on them.
            unsafe { handle.close() }
        }
    }
}

impl Trial {
    #[inline(never)]
    pub fn open(&mut self, file: &Path) -> Result<Handle, Rejected> {
        let Some(handle) = Handle::open(file.as_os_str().as_encoded_bytes()) else {
            let why =
                if file.is_absolute() { Rejection::Unloadable } else { Rejection::UnknownToSystem };
            let message = sys::last_error();
            return Err(why(message).of(file));
        };
        self.0.push(handle);
        Ok(handle)
    }

    pub fn passed(self, handle: Handle) -> Opened {
        Opened(self, handle)
    }

    /// Checks what the library says of itself, and sees to what it opens by name.
    #[inline(never)]
    fn finish(
        mut self,
        wanted: Wanted,
        handle: Handle,
        toolkit: &[PathBuf],
    ) -> Result<Opened, Rejected> {
        let file = path_of(handle);
        #[cfg(toolkits)]
        {
            needs::check(wanted)?;
            // Before it is asked, since cuDNN answers through one of them.
            self.open_companions(wanted, file)?;
        }
        vet::answers(wanted, handle).map_err(|why| why.of(file))?;
        #[cfg(toolkits)]
        self.prepare_for_later(wanted, handle, toolkit);
        Ok(self.passed(handle))
    }
}

/// `file` is a vetted path in `toolkit`, or a bare name for the system loader to find.
#[inline(never)]
pub fn file(wanted: Wanted, file: &Path, toolkit: &[PathBuf]) -> Result<Opened, Rejected> {
    let mut trial = Trial::default();
    #[cfg(toolkits)]
    trial.open_needs(wanted, file, toolkit)?;
    let handle = trial.open(file)?;
    #[cfg(toolkits)]
    needs::check_pair(wanted, path_of(handle))?;
    // The system may have given another file than the one that was vetted.
    if path_of(handle).as_os_str() != file.as_os_str() {
        vet::real_name(wanted, path_of(handle)).map_err(|why| why.of(path_of(handle)))?;
    }
    trial.finish(wanted, handle, toolkit)
}

/// The process's copy. Whoever loaded it may not have seen to what it opens later.
#[inline(never)]
pub fn accept(wanted: Wanted, resident: Handle) -> Result<Opened, Rejected> {
    let (mut trial, file) = (Trial::default(), path_of(resident));
    trial.0.push(resident);
    vet::real_name(wanted, file).map_err(|why| why.of(file))?;
    #[cfg(toolkits)]
    let toolkit = needs::toolkit_for_later(wanted, file);
    #[cfg(not(toolkits))]
    let toolkit = [];
    trial.finish(wanted, resident, &toolkit)
}

/// Valid until the handle is closed.
#[inline(never)]
pub fn path_of(handle: Handle) -> &'static Path {
    Path::new(handle.path().unwrap_or_default())
}
