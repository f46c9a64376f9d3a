//! A function is declared once, and one of these macros gives it its linkage. A module also calls
//! the macro with its library and its number of functions.
//!
//! Before a function stand its slot and its shared object. After it comes the method of `Slots` for
//! its number of arguments. A special function has the body of its stand-in instead, in which
//! `MISSING` is the reason, and perhaps a method of `Slots` that its result passes through. A guarded one
//! asks the loader first even when it is linked. Last may come a method that translates the status.
//!
//! An exported variable becomes a function that reads it, since a `static` cannot wait for a library.

macro_rules! linked {
    ($library:ident, $count:literal) => {
        #[allow(dead_code)]
        const LIBRARY: crate::loader::Library = crate::loader::Library::$library;
        #[allow(dead_code)]
        const MISSING: usize = crate::support::absent::Missing::Function as usize;
    };
    (special $place:tt $(#$attribute:tt)* static $name:ident: $ty:ty;) => {
        $(#$attribute)*
        #[inline]
        pub extern "C" fn $name() -> $ty {
            #[cfg(not(windows))]
            let address = {
                unsafe extern "C" {
                    static $name: $ty;
                }
                &raw const $name
            };
            // A DLL's data is linked only from a block that names the DLL.
            #[cfg(windows)]
            let address = crate::loader::address(LIBRARY, stringify!($name)).cast();
            // SAFETY: the symbol is a constant of this type, which the enum rule keeps valid when zeroed.
            unsafe { crate::support::absent::read_or_zero(address) }
        }
    };
    (
        special [$slot:tt $object:tt] $(#$attribute:tt)*
        fn $name:ident($($parameter:ident: $ty:ty),*) $(-> $returns:ty)? = guarded $absent:block $(.$translate:ident)?;
    ) => {
        $(#$attribute)*
        #[inline]
        pub unsafe extern "C" fn $name($($parameter: $ty),*) $(-> $returns)? {
            unsafe extern "C" {
                fn $name($($parameter: $ty),*) $(-> $returns)?;
            }
            static GUARD: crate::loader::Guard = crate::loader::Guard::new(LIBRARY, stringify!($name));
            // SAFETY: the symbol has this type, the caller keeps C's conditions, and the stand-in writes
            // only where the library would.
            unsafe { if GUARD.allows($object) { $name($($parameter),*)$(.$translate())? } else { $absent } }
        }
    };
    (special $place:tt $(#$attribute:tt)* fn $name:ident $parameters:tt -> $returns:ty = guarded $call:ident $($rest:tt)*) => {
        functions! {
            special $place $(#$attribute)* fn $name $parameters -> $returns =
                guarded { crate::support::absent::status(MISSING) } $($rest)*
        }
    };
    (special $place:tt $(#$attribute:tt)* fn $name:ident $parameters:tt -> $returns:ty = $absent:block.$translate:ident;) => {
        functions! { $place $(#$attribute)* fn $name $parameters -> $returns = special.$translate; }
    };
    (special $place:tt $(#$attribute:tt)* fn $name:ident $parameters:tt $(-> $returns:ty)? = $($rest:tt)*) => {
        functions! { $place $(#$attribute)* fn $name $parameters $(-> $returns)? = special; }
    };
    ($([$($place:tt)*] $(#$attribute:tt)* fn $name:ident $parameters:tt $(-> $returns:ty)? = $call:ident;)*) => {
        unsafe extern "C" {
            $($(#$attribute)* pub fn $name $parameters $(-> $returns)?;)*
        }
    };
    ($(
        [$($place:tt)*] $(#$attribute:tt)*
        fn $name:ident($($parameter:ident: $ty:ty),*) -> $returns:ty = $call:ident.$translate:ident;
    )*) => {$(
        $(#$attribute)*
        #[inline(always)]
        pub unsafe extern "C" fn $name($($parameter: $ty),*) -> $returns {
            unsafe extern "C" {
                fn $name($($parameter: $ty),*) -> $returns;
            }
            // SAFETY: the symbol has this type, and the caller keeps C's conditions.
            unsafe { $name($($parameter),*) }.$translate()
        }
    )*};
}

macro_rules! loaded {
    ($library:ident, $count:literal) => {
        #[allow(dead_code)]
        const LIBRARY: crate::loader::Library = crate::loader::Library::$library;
        static SLOTS: crate::loader::Slots<{ LIBRARY as usize }, $count> = crate::loader::Slots::empty();
    };
    (special [$slot:tt $object:tt] $(#$attribute:tt)* static $name:ident: $ty:ty;) => {
        $(#$attribute)*
        #[inline]
        pub extern "C" fn $name() -> $ty {
            let address = SLOTS.variable($slot, stringify!($name), $object);
            // SAFETY: the symbol is a constant of this type, which the enum rule keeps valid when zeroed.
            unsafe { crate::support::absent::read_or_zero(address.cast()) }
        }
    };
    (special $place:tt $(#$attribute:tt)* fn $name:ident $parameters:tt -> $returns:ty = guarded $call:ident $($rest:tt)*) => {
        functions! { $place $(#$attribute)* fn $name $parameters -> $returns = $call $($rest)* }
    };
    (special $place:tt $(#$attribute:tt)* fn $name:ident $parameters:tt $(-> $returns:ty)? = guarded $($rest:tt)*) => {
        functions! { special $place $(#$attribute)* fn $name $parameters $(-> $returns)? = $($rest)* }
    };
    (
        special [$slot:tt $object:tt] $(#$attribute:tt)*
        fn $name:ident($($parameter:ident: $ty:ty),*) $(-> $returns:ty)? = $absent:block $(then $after:ident)? $(.$translate:ident)?;
    ) => {
        $(#$attribute)*
        #[inline(always)]
        pub unsafe extern "C" fn $name($($parameter: $ty),*) $(-> $returns)? {
            #[allow(unused_unsafe, unused_variables)]
            unsafe extern "C" fn stand_in<const MISSING: usize>($($parameter: $ty),*) $(-> $returns)? {
                SLOTS.note_failure(MISSING);
                // SAFETY: it writes only where the library would, and zeroes only what has a zero.
                unsafe { $absent }
            }
            let address = SLOTS.address($slot, stringify!($name), $object, stand_ins!(stand_in));
            // SAFETY: the symbol and the stand-in have this type, and the caller keeps C's conditions.
            $(SLOTS.$after)?(unsafe {
                core::mem::transmute::<*mut c_void, unsafe extern "C" fn($($ty),*) $(-> $returns)?>(address)(
                    $($parameter),*
                )
            })$(.$translate())?
        }
    };
    ($(
        [$slot:tt $object:tt] $(#$attribute:tt)*
        fn $name:ident($($parameter:ident: $ty:ty),*) -> $returns:ty = $call:ident $(.$translate:ident)?;
    )*) => {$(
        $(#$attribute)*
        #[inline(always)]
        pub unsafe extern "C" fn $name($($parameter: $ty),*) -> $returns {
            // SAFETY: the symbol has this type, and the caller keeps C's conditions.
            $(<$returns>::$translate)?(unsafe { SLOTS.$call($slot, stringify!($name), $object)($($parameter),*) })
        }
    )*};
}

/// Gives the stand-in for each reason. Its first generic argument counts in `Missing::ALL`.
macro_rules! stand_ins {
    ($stand_in:ident $(, $Generic:ident)*) => {
        |missing| {
            let each: [*mut core::ffi::c_void; crate::support::absent::Missing::ALL.len()] = [
                $stand_in::<0 $(, $Generic)*> as _,
                $stand_in::<1 $(, $Generic)*> as _,
                $stand_in::<2 $(, $Generic)*> as _,
            ];
            each[missing as usize]
        }
    };
}

pub(crate) use {linked, loaded};
