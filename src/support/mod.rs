//! The macros and helpers that generated code calls. Which of them a build uses depends on its
//! features and link modes.
#![allow(dead_code, unused_imports, unused_macros)]

/// `Clone`, and perhaps `Eq`. Derived, they check each field, which costs a twentieth of a linked build.
macro_rules! plain {
    ($name:ident $(, $Marker:ident)?) => {
        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        $(impl $Marker for $name {})?
    };
}

pub mod absent;
#[macro_use]
pub mod enums;
#[macro_use]
pub mod functions;
#[macro_use]
mod records;

/// Keeps a handle's target from being made, moved or sent between threads in Rust.
#[repr(C)]
pub struct Opaque([u8; 0], core::marker::PhantomData<(*mut u8, core::marker::PhantomPinned)>);

#[inline]
pub const fn pointee_size<T>(_: *mut T) -> usize {
    size_of::<T>()
}

/// The flags of `cuGetProcAddress`, with `CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM` as the default.
#[inline]
pub const fn per_thread_unless_legacy(flags: u64) -> u64 {
    const LEGACY: u64 = 1;
    const PER_THREAD: u64 = 2;
    if flags & LEGACY == 0 { flags | PER_THREAD } else { flags }
}

/// The body of a library's module, wherever the build took it from and however it is linked.
macro_rules! bindings {
    ($module:literal) => {
        #[allow(unused_imports)]
        use crate::foreign::*;
        #[cfg(linked = $module)]
        use crate::support::functions::linked as functions;
        #[cfg(not(linked = $module))]
        use crate::support::functions::loaded as functions;

        generated!($module);
    };
}

macro_rules! generated {
    ($file:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $file, ".rs"));
    };
}
