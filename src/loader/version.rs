//! Asks a loaded library what its file name does not tell.

use super::names::Wanted;
use super::server::{self, Server};
use super::{Cause, Library, plan};
use crate::locate::catalog::{
    ByMajor, Dating, Getter, NEWEST_MAJOR, Name, OLDEST_MAJOR, Source, counted, in_major,
    newest_release,
};
use core::ffi::c_void;
use core::mem::transmute;

enum Unanswered {
    NoGetter,
    Status(u32),
}

/// The library's own version.
#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
pub fn own(library: Library, server: Server) -> Option<[u32; 3]> {
    ask(library.spec().version.as_ref()?.getter, server).ok()
}

/// The release of CUDA that the library in use is from.
#[cfg_attr(not(loading), inline)]
pub fn release(library: Library) -> Option<u32> {
    let server = server::of(library, 0).ok()?;
    if matches!(server, Server::Archive) {
        return plan::LINKED_RELEASE.filter(|_| library.is_in_toolkit());
    }
    match library.spec().version.as_ref()?.dating {
        // NVML answers only after `nvmlInit`.
        #[cfg(loading)]
        Dating::Cuda if library.comes_with_driver() => {
            own(library, server).map(counted).or_else(driver_release)
        }
        Dating::Cuda => own(library, server).map(counted),
        Dating::BuiltWith(getter) => ask(getter, server).ok().map(counted),
        Dating::Own(firsts) => {
            let own = own(library, server)?;
            Some(release_within(library, major_of(firsts, own)?, own))
        }
        Dating::Unrelated => None,
    }
}

/// The newest release that the driver can run, whether or not its feature is on.
#[cfg(loading)]
pub fn driver_release() -> Option<u32> {
    use crate::locate::catalog::DRIVER;
    own(DRIVER, super::outcomes::reach(DRIVER)?).map(counted)
}

/// The first release of a major version whose last update has at least this version of the library.
#[cfg_attr(not(loading), inline)]
fn release_within(library: Library, major: u32, own: [u32; 3]) -> u32 {
    const LAST_VERSIONS: &[(Library, u16, [u8; 3])] =
        &include!("../../build/data/history/versions.rs");
    for &(of, release, [first, second, third]) in LAST_VERSIONS {
        let last = [first.into(), second.into(), third.into()];
        if of == library && u32::from(release) / 1000 == major && own <= last {
            return release.into();
        }
    }
    newest_release(major)
}

/// The last major version of CUDA whose first version of a library is not above its `own`.
#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
fn major_of(firsts: ByMajor<[u32; 3]>, own: [u32; 3]) -> Option<u32> {
    let mut last = None;
    for &(major, first) in firsts {
        if first <= own {
            last = Some(major);
        }
    }
    last
}

/// Why a loaded library cannot serve a process that uses the wanted major version.
#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
pub fn fault(Wanted { library, major, .. }: Wanted, server: Server) -> Option<Cause> {
    let (spec, version) = (library.spec(), library.spec().version.as_ref()?);
    let names = spec
        .objects
        .first()
        .filter(|_| matches!(server, Server::Shared(_)))?
        .names(major, cfg!(windows));
    let is_other = match (&spec.source, &version.dating) {
        (Source::Driver { stub_status }, _) => {
            let (stub_status, answer) = ((*stub_status)?, ask(version.getter, server));
            return matches!(answer, Err(Unanswered::Status(status)) if status == stub_status)
                .then_some(Cause::Stub);
        }
        _ if matches!(names, [(_, Name::Numbered(..))]) => false,
        (Source::Package(package), _)
            if own(library, server)
                .is_some_and(|own| own[0] != package.major || own[1] < package.oldest_minor) =>
        {
            true
        }
        (_, Dating::BuiltWith(getter)) => {
            ask(*getter, server).ok()?[0].min(NEWEST_MAJOR) != major.min(NEWEST_MAJOR)
        }
        (_, Dating::Own(firsts)) => {
            let wanted = in_major(firsts, major).first()?.0;
            match ask(version.getter, server) {
                Ok(own) => major_of(firsts, own) != Some(wanted),
                // It is older than the getter, which matters if its name is as old.
                Err(Unanswered::NoGetter) => {
                    names.first()?.0 == OLDEST_MAJOR && wanted != OLDEST_MAJOR
                }
                Err(Unanswered::Status(_)) => false,
            }
        }
        (_, Dating::Cuda | Dating::Unrelated) => false,
    };
    is_other.then_some(Cause::OtherMajor)
}

#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
fn ask(getter: Getter, server: Server) -> Result<[u32; 3], Unanswered> {
    type Stored = unsafe extern "C" fn(*mut u32) -> u32;
    type Returned = unsafe extern "C" fn() -> usize;
    type TwoParts = unsafe extern "C" fn(*mut u32, *mut u32) -> u32;
    type Property = unsafe extern "C" fn(u32, *mut u32) -> u32;
    type Pointed = unsafe extern "C" fn() -> Option<&'static [u32; 3]>;
    type InPair = unsafe extern "C" fn(*mut [u32; 2]) -> u32;
    let function = server.symbol(getter.name()).ok_or(Unanswered::NoGetter)?.as_ptr();
    let [mut major, mut minor, mut patch] = [0; 3];
    // SAFETY: the catalog gives each getter's prototype. cuFile's status is a pair of integers, which
    // every target returns in the register of a single one, with the error first.
    let status = unsafe {
        match getter {
            Getter::Stored(..) => transmute::<*mut c_void, Stored>(function)(&mut major),
            Getter::Returned(..) => {
                major = transmute::<*mut c_void, Returned>(function)() as u32;
                0
            }
            Getter::TwoParts(_) => {
                transmute::<*mut c_void, TwoParts>(function)(&mut major, &mut minor)
            }
            Getter::Property(_) => {
                let property = transmute::<*mut c_void, Property>(function);
                property(0, &mut major) | property(1, &mut minor) | property(2, &mut patch)
            }
            Getter::Pointed(_) => {
                let parts = transmute::<*mut c_void, Pointed>(function)();
                [major, minor, patch] = parts.copied().unwrap_or_default();
                0
            }
            Getter::InPair(_, field, _) => {
                let mut pair = [0; 2];
                let status = transmute::<*mut c_void, InPair>(function)(&mut pair);
                major = pair[usize::from(field)];
                status
            }
        }
    };
    match getter {
        _ if status != 0 || [major, minor] == [0, 0] => Err(Unanswered::Status(status)),
        Getter::Stored(_, digits) | Getter::Returned(_, digits) | Getter::InPair(_, _, digits) => {
            Ok(digits.parts(major))
        }
        _ => Ok([major, minor, patch]),
    }
}
