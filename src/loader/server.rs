//! What serves a library's functions, however the build reaches it. Where all is linked, a function
//! that is `inline` is compiled only for a program that asks the loader something.

use super::abi::{self, Route};
use super::names::Wanted;
use super::sys::{self, Handle};
use super::{
    BOUND_MAJOR, Cause, FunctionError, Library, LinkMode, LoadError, contained, link_mode, plan,
    version,
};
use crate::locate::catalog::{CORE, Name};
use core::ffi::c_void;
use core::ptr::NonNull;

#[derive(Clone, Copy)]
pub enum Server {
    Shared(Handle),
    /// A runtime inside the program, whoever linked it.
    Contained,
    /// Any other archive that the build linked. Its symbols cannot be looked up.
    Archive,
    /// What `load_with` was given.
    #[cfg_attr(not(loading), allow(dead_code))]
    Supplied(fn(&str) -> *const c_void),
}

impl Server {
    #[inline]
    pub fn symbol(self, name: &str) -> Option<NonNull<c_void>> {
        match self {
            Server::Shared(handle) => handle.symbol(name),
            Server::Contained => contained::symbol(name),
            Server::Archive => None,
            Server::Supplied(resolver) => NonNull::new(resolver(name).cast_mut()),
        }
    }
}

#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
pub fn of(library: Library, object: usize) -> Result<Server, LoadError> {
    #[cfg(loading)]
    if let Some(server) = super::setup::supplied(library) {
        return Ok(server);
    }
    own(library, object)
}

/// The library itself, even where the caller supplies its functions.
#[cfg_attr(not(loading), inline)]
pub fn own(library: Library, object: usize) -> Result<Server, LoadError> {
    let wanted = Wanted { library, object, major: BOUND_MAJOR };
    let failure = |cause| LoadError::new(wanted, cause);
    let server = match link_mode(library) {
        None => return Err(failure(Cause::NotEnabled)),
        Some(_) if library == CORE && contained::is_there() => Server::Contained,
        Some(LinkMode::Static) => Server::Archive,
        Some(_) if !sys::CAN_LOAD || library.has_only_archive() => {
            return Err(failure(Cause::NotFound));
        }
        #[cfg(loading)]
        Some(LinkMode::Load) => {
            return super::outcomes::object(library, object).map(Server::Shared);
        }
        Some(_) => {
            // The linker drops a library that the program never calls, so it may not be loaded yet.
            let by_name = || match wanted.names_in_build()? {
                [(_, Name::Fixed(name))] => Handle::open(name.as_bytes()),
                _ => None,
            };
            Server::Shared(
                wanted.resident_or_renamed().or_else(by_name).ok_or(failure(Cause::NotFound))?,
            )
        }
    };
    let is_forbidden = |release: u32| plan::ONLY_BOUND_MAJOR && release / 1000 != BOUND_MAJOR;
    match server {
        Server::Contained if contained::release().is_some_and(is_forbidden) => {
            Err(failure(Cause::OtherMajor))
        }
        _ => version::fault(wanted, server).map_or(Ok(server), |cause| Err(failure(cause))),
    }
}

/// A symbol of the library's first object, whatever its ABI.
#[cfg(loading)]
pub fn address(library: Library, symbol: &str) -> Option<NonNull<c_void>> {
    of(library, 0).ok()?.symbol(symbol)
}

/// What a call of a bound symbol reaches: nothing that can be named, if that is in an archive.
#[cfg_attr(not(loading), inline)]
pub fn function(
    library: Library,
    object: usize,
    symbol: &str,
) -> Result<Option<NonNull<c_void>>, FunctionError> {
    let server = of(library, object).map_err(FunctionError::NoLibrary)?;
    let (table, mut release) = (plan::DETOURS[library as usize], 0);
    // Only the few functions in the table make it necessary to ask.
    if table.iter().any(|detour| detour.symbols.contains(symbol)) {
        release = found_release(library);
    }
    let address = match abi::route(table, symbol, release) {
        Some(Route::Refused(why)) => return Err(FunctionError::OtherAbi { release, why }),
        _ if matches!(server, Server::Archive) => return Ok(None),
        Some(Route::Symbol(other)) => server.symbol(other),
        #[cfg(loading)]
        Some(Route::Adapter(adapter)) => adapter.entry(),
        None | Some(Route::Renumbered(_)) => server.symbol(symbol),
    };
    address.map(Some).ok_or(FunctionError::NoSymbol)
}

/// The number that the bindings have for a status which the library in use gave.
#[inline]
#[allow(dead_code)]
pub fn renumbered(library: Library, status: &str, value: i32) -> i32 {
    let table = plan::DETOURS[library as usize];
    match of(library, 0).ok().and_then(|_| abi::route(table, status, found_release(library))) {
        Some(Route::Renumbered(pairs)) => {
            pairs.iter().find(|pair| pair[0] == value).map_or(value, |pair| pair[1])
        }
        _ => value,
    }
}

/// What fills a loaded function's slot.
#[cfg(loading)]
pub fn resolve(
    library: Library,
    object: usize,
    symbol: &str,
) -> Result<NonNull<c_void>, crate::support::absent::Missing> {
    use crate::support::absent::Missing;
    match function(library, object, symbol) {
        Ok(Some(address)) => {
            super::setup::note_called(library);
            Ok(address)
        }
        Err(FunctionError::NoLibrary(error)) if error.cause == Cause::Stub => {
            Err(Missing::AllButStub)
        }
        Err(FunctionError::NoLibrary(_)) => Err(Missing::Library),
        _ => Err(Missing::Function),
    }
}

/// A library that does not tell its release is taken for the bound one, if its major version is that.
#[cfg_attr(not(loading), inline)]
fn found_release(library: Library) -> u32 {
    let bound = super::bindings(library).map_or(0, |bindings| bindings.release);
    version::release(library).unwrap_or_else(|| {
        match if library.comes_with_driver() { BOUND_MAJOR } else { super::major().number } {
            BOUND_MAJOR => bound,
            major => major * 1000,
        }
    })
}
