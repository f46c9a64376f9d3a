//! The system's loader, called directly because we also need the process's copy of a library and its
//! path. What a linked build uses of it needs neither `std` nor an allocator.
#![cfg_attr(not(loading), allow(dead_code, unused_imports))]

#[cfg(all(any(target_os = "linux", windows), not(miri)))]
mod buffer;
#[cfg_attr(all(target_os = "linux", not(miri)), path = "unix.rs")]
#[cfg_attr(all(windows, not(miri)), path = "windows.rs")]
#[cfg_attr(any(not(any(target_os = "linux", windows)), miri), path = "none.rs")]
mod system;

#[cfg(all(loading, target_os = "linux", target_env = "gnu", not(miri)))]
mod glibc;

#[cfg(all(loading, target_os = "linux", target_env = "gnu", not(miri)))]
pub use glibc::*;
pub use system::*;

use core::ffi::c_void;
use core::ptr::NonNull;

/// An open shared library.
#[derive(Clone, Copy)]
#[allow(dead_code)] // Where nothing can be loaded.
pub struct Handle(NonNull<c_void>);

// SAFETY: the system's loader may be called with one handle from any thread.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

/// Whether the program runs with more rights than its caller, who must not choose the code it loads.
#[cfg(loading)]
pub fn is_privileged() -> bool {
    #[cfg(target_os = "linux")]
    // SAFETY: it only reads what the kernel passed at the start.
    return unsafe { libc::getauxval(libc::AT_SECURE) } != 0;
    #[cfg(not(target_os = "linux"))]
    false
}

#[cfg(all(loading, not(all(target_os = "linux", target_env = "gnu", not(miri)))))]
pub fn search_path(_: Option<Handle>) -> crate::locate::List<std::path::PathBuf> {
    crate::locate::List::new()
}

/// musl runs initializers without its lock, and Windows forbids them to load libraries.
#[cfg(all(loading, not(all(target_os = "linux", target_env = "gnu", not(miri)))))]
pub fn is_outside_loader() -> bool {
    true
}
