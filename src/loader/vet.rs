//! Checks a candidate: first all that its files tell, since a loaded file claims its name, and then
//! what it says itself.

use super::names::Wanted;
use super::rejection::Rejection;
use super::server::Server;
use super::sys::Handle;
use super::{Cause, version};
use crate::locate::catalog::majors;
use crate::locate::machine::Origin;
use crate::locate::{elf, paths};
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

#[cfg_attr(not(unix), allow(unused_variables))]
#[inline(never)]
pub fn file(
    wanted: Wanted,
    file: &Path,
    toolkit: &[PathBuf],
    origin: Origin,
) -> Result<(), Rejection> {
    if !file.is_absolute() {
        return Err(Rejection::WorkingDirectory);
    }
    #[cfg(unix)]
    if matches!(origin, Origin::Guessed) && is_exposed(file, toolkit) {
        return Err(Rejection::Exposed);
    }
    real_name(wanted, file)?;
    #[cfg(toolkits)]
    neighbours(wanted, toolkit)?;
    whole(file)
}

/// Refuses a library whose toolkit is of another major version, since its own name may not tell.
#[cfg(toolkits)]
#[inline(never)]
fn neighbours(wanted: Wanted, toolkit: &[PathBuf]) -> Result<(), Rejection> {
    use crate::locate::layout;
    let machine = &super::folders::machine();
    let must_ask =
        wanted.library.follows_major() && layout::numbered(wanted.library, machine).is_none();
    if must_ask && layout::is_other_major(toolkit, wanted.major, machine) {
        return Err(Rejection::AmongOtherMajor);
    }
    Ok(())
}

/// The rest of the toolkit counts, since what the file needs comes from there. Whoever owns the program
/// is trusted already, and if everyone may replace the program there is nothing to protect.
#[cfg(unix)]
#[inline(never)]
fn is_exposed(file: &Path, toolkit: &[PathBuf]) -> bool {
    use crate::locate::trust;
    use std::os::unix::fs::MetadataExt;
    let program = || super::sys::holder().0;
    let is_trusted = |owner| {
        // SAFETY: it has no conditions.
        let is_user = || owner == unsafe { libc::geteuid() };
        owner == 0 || is_user() || paths::entry(&program()).is_some_and(|it| it.uid() == owner)
    };
    let mut is_exposed = trust::is_exposed(file, &is_trusted);
    for folder in toolkit {
        if file.parent().map(Path::as_os_str) != Some(folder.as_os_str()) {
            is_exposed |= trust::is_exposed(&folder.join("any"), &is_trusted);
        }
    }
    is_exposed && !trust::anyone_can_replace(&program())
}

/// The system loader would hang on a pipe, and die of a file that is cut short.
#[inline(never)]
pub fn whole(file: &Path) -> Result<(), Rejection> {
    match paths::entry(file) {
        Some(entry) if entry.is_file() && elf::is_cut_short(file, entry.len()) => {
            Err(Rejection::CutShort)
        }
        Some(entry) if entry.is_file() => Ok(()),
        _ => Err(Rejection::NotAFile),
    }
}

/// Refuses a file that is, or links to, a stub or another major version's library.
#[inline(never)]
pub fn real_name(wanted: Wanted, file: &Path) -> Result<(), Rejection> {
    let real = paths::real(file);
    if real.parent().is_some_and(|folder| folder.ends_with("stubs")) {
        return Err(Rejection::InStubsFolder);
    }
    let name = real.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let is_named_for =
        |major| Wanted { major, ..wanted }.spelt().iter().any(|soname| name.starts_with(soname));
    for major in majors() {
        if is_named_for(major) && !is_named_for(wanted.major) {
            return Err(Rejection::LinkToOtherMajor(name.into()));
        }
    }
    Ok(())
}

#[inline(never)]
pub fn answers(wanted: Wanted, handle: Handle) -> Result<(), Rejection> {
    let server = Server::Shared(handle);
    match version::fault(wanted, server) {
        None => Ok(()),
        Some(Cause::Stub) => Err(Rejection::SaysStub),
        Some(_) => Err(match (wanted.library.package(), version::own(wanted.library, server)) {
            (Some(package), Some([major, minor, _]))
                if major == package.major && minor < package.oldest_minor =>
            {
                Rejection::TooOld { major, minor, oldest_minor: package.oldest_minor }
            }
            _ => Rejection::SaysOtherMajor,
        }),
    }
}
