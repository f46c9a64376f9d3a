//! Which CUDA is in use, whether a library or function is there, and where to get it from.
//!
//! Nothing here has to be called: a library loads at its first call, and a function that cannot be
//! reached returns an error status. This module tells more than that status does, in every link mode.
//!
//! ```
//! use cuda_toolkit_sys::loader::{self, Library};
//!
//! match loader::load(Library::Driver) {
//!     Ok(()) => println!("the driver is {:?}", loader::path(Library::Driver)),
//!     Err(error) => println!("{error}"),
//! }
//! if loader::has_function(Library::Driver, "cuMemcpyBatchAsync") {
//!     println!("copies can be batched");
//! }
//! ```

#[allow(dead_code, unused_imports)]
mod plan {
    #[cfg(loading)]
    use super::adapt::*;
    use super::{Library, LinkMode, abi::*};
    use crate::locate::catalog::{ByMajor, Name};
    include!(concat!(env!("OUT_DIR"), "/plan.rs"));
}

// Which of these a build uses depends on its release and features.
#[allow(dead_code)]
mod abi;
#[cfg(loading)]
#[allow(dead_code, unused_imports, unused_macros)]
mod adapt;
mod contained;
mod digest;
mod error;
#[allow(dead_code)]
mod failures;
mod functions;
#[allow(dead_code)]
mod guard;
mod major;
mod names;
mod server;
mod sys;
mod version;

#[cfg(loading)]
mod folders;
#[cfg(loading)]
mod kept;
#[cfg(loading)]
mod open;
#[cfg(loading)]
mod outcomes;
#[cfg(loading)]
mod rejection;
#[cfg(loading)]
mod search;
#[cfg(loading)]
mod setup;
#[cfg(loading)]
mod slots;
#[cfg(toolkits)]
mod toolkits;
#[cfg(loading)]
mod turn;
#[cfg(loading)]
mod vet;

pub use crate::locate::catalog::Library;
use crate::locate::catalog::NEWEST_MAJOR;
pub use abi::Refusal;
use core::ffi::c_void;
pub use error::{Attempt, Cause, FunctionError, LoadError, SetupError};
#[allow(unused_imports)]
pub(crate) use guard::Guard;
pub use major::{Major, Reason};
use server::Server;
#[allow(unused_imports)]
pub(crate) use server::renumbered;
#[cfg(loading)]
pub(crate) use slots::Slots;

const BOUND_MAJOR: u32 = CUDA_VERSION / 1000;

/// The release of the toolkit that the build found, such as 13000 for 13.0. Without one, or with
/// `portable` or a named release, it is the first release of the bound major version; [`bindings`] gives
/// the bound release. `driver::CUDA_VERSION` and `runtime::CUDART_VERSION` equal it.
pub const CUDA_VERSION: u32 = plan::VERSION;

/// How a library's functions are reached.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum LinkMode {
    /// The system loader binds the shared library when the program starts.
    Dynamic,
    /// The library is part of the program.
    Static,
    /// The shared library is searched for and loaded at its first call.
    Load,
}

/// Where a module's declarations came from.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub struct Bindings {
    /// The CUDA release of their headers, counted as [`CUDA_VERSION`] is.
    pub release: u32,
    /// They came with the crate, rather than from the headers on the building machine.
    pub shipped: bool,
}

/// How the build reaches a library, or `None` if its feature is off.
pub const fn link_mode(library: Library) -> Option<LinkMode> {
    plan::LINKS[library as usize]
}

/// Where a library's declarations came from, or `None` if its feature is off.
pub const fn bindings(library: Library) -> Option<Bindings> {
    match (link_mode(library), plan::GENERATED[library as usize]) {
        (None, _) => None,
        (_, true) => Some(Bindings { release: CUDA_VERSION, shipped: false }),
        (_, false) => Some(Bindings { release: plan::SHIPPED_RELEASE, shipped: true }),
    }
}

/// The major version of CUDA that the process uses for every library, and why. It is settled when the
/// first is loaded; until then, this tells what would be chosen now. The driver and NVML serve any, so a
/// build with no other library has the bound one.
#[inline]
pub fn major() -> Major {
    let bound = |reason| Major { number: BOUND_MAJOR, reason };
    if plan::LINKS_TOOLKIT || !cfg!(loading) {
        return bound(Reason::Linked);
    }
    if plan::ONLY_BOUND_MAJOR || BOUND_MAJOR > NEWEST_MAJOR {
        return bound(Reason::Fixed);
    }
    #[cfg(toolkits)]
    if sys::CAN_LOAD {
        return toolkits::major();
    }
    bound(Reason::Bound)
}

/// Loads a library now, and never unloads it. After a failure this searches again, and if it then
/// succeeds, so do the functions that failed before. It also reports a linked stub, or a linked library
/// of another major version.
#[inline]
pub fn load(library: Library) -> Result<(), LoadError> {
    #[cfg(loading)]
    if link_mode(library) == Some(LinkMode::Load) && setup::supplied(library).is_none() {
        outcomes::retry_if_failed(library);
    }
    server::of(library, 0).map(drop)
}

/// Whether the library is there, which this loads. Unlike [`load`], it does not search twice. A driver
/// may be there without a GPU: `cuInit` tells.
#[inline]
pub fn is_available(library: Library) -> bool {
    server::of(library, 0).is_ok()
}

/// Whether [`check_function`] succeeds.
#[inline]
pub fn has_function(library: Library, name: &str) -> bool {
    check_function(library, name).is_ok()
}

/// Why a call would not reach the library, which this loads. `name` is the plain C name, such as
/// `cuMemAlloc`, or an exact symbol.
#[inline]
pub fn check_function(library: Library, name: &str) -> Result<(), FunctionError> {
    let function = functions::bound(library, name).ok_or(FunctionError::NotBound)?;
    server::function(library, function.object, function.symbol).map(drop)
}

/// The symbol of every function that the library's module binds.
#[inline]
pub fn symbols(library: Library) -> impl Iterator<Item = &'static str> {
    functions::symbols(library)
}

/// The file that serves a library, which this loads. `None` if that fails, if the library is inside the
/// program or comes from [`load_with`], or if the path is not UTF-8.
#[inline]
pub fn path(library: Library) -> Option<&'static str> {
    match server::of(library, 0) {
        Ok(Server::Shared(handle)) => handle.path(),
        _ => None,
    }
}

/// The library's own version as major, minor and patch, which this loads. `None` if that fails or it
/// cannot be asked.
#[inline]
pub fn version(library: Library) -> Option<[u32; 3]> {
    version::own(library, server::of(library, 0).ok()?)
}

/// The release of CUDA that the library in use is from, counted as [`CUDA_VERSION`] is. This loads it.
/// `None` if that fails, or if it does not tell: NCCL, NVTX, NVVM, cuSOLVERMg, cuDSS, cuSPARSELt and
/// CUPTI never do.
#[inline]
pub fn release(library: Library) -> Option<u32> {
    version::release(library)
}

/// The library's own function of exactly this symbol, or null. This loads the library. Neither a
/// plain name nor the difference between releases is resolved: `cuMemAlloc` is the function of
/// CUDA 3.1, not `cuMemAlloc_v2`. Of static libraries, only the runtime's functions can be named.
#[inline]
pub fn address(library: Library, symbol: &str) -> *const c_void {
    let object = functions::bound(library, symbol).map_or(0, |function| function.object);
    let address = server::own(library, object).ok().and_then(|server| server.symbol(symbol));
    address.map_or(core::ptr::null(), |address| address.as_ptr())
}

/// The functions that were called in vain, each once, in the order of their first calls.
/// [`check_function`] tells why.
#[inline]
pub fn failed_calls() -> impl Iterator<Item = (Library, &'static str)> {
    failures::all().map(|failure| (failure.library, failure.symbol))
}

/// Searches this toolkit, or plain folder of libraries, before any other place but the process itself.
/// It need not exist yet. Only the driver and NVML may have been loaded before, or be linked.
#[inline]
#[cfg_attr(not(loading), allow(unused_variables))]
pub fn search_first(path: &str) -> Result<(), SetupError> {
    let mut libraries = Library::ALL
        .iter()
        .filter(|it| !it.has_only_archive() && (!it.comes_with_driver() || !cfg!(loading)));
    if let Some(&linked) =
        libraries.find(|&&library| link_mode(library).is_some_and(|mode| mode != LinkMode::Load))
    {
        return Err(SetupError::Linked(linked));
    }
    #[cfg(loading)]
    return setup::search_first(path);
    // There is no library to search for.
    #[cfg(not(loading))]
    Ok(())
}

/// Takes a loaded library's functions from `resolver`, which is given each symbol at its first call and
/// returns its address or null. It can be set once, before a call has reached the library.
///
/// # Safety
/// Each address must be that of a function with the symbol's prototype, or of a constant of an exported
/// variable's type, for as long as the program runs.
#[inline]
#[cfg_attr(not(loading), allow(unused_variables))]
pub unsafe fn load_with(
    library: Library,
    resolver: fn(&str) -> *const c_void,
) -> Result<(), SetupError> {
    match link_mode(library) {
        None => Err(SetupError::NotEnabled(library)),
        #[cfg(loading)]
        Some(LinkMode::Load) => setup::load_with(library, resolver),
        Some(_) => Err(SetupError::Linked(library)),
    }
}
