//! One lazily filled slot for each function. Where the library or symbol is missing, the slot gets
//! a stand-in of the same type. Nothing here takes a lock, since the process may fork at any moment.

use super::Library;
use super::failures::{self, Failure};
use super::server::resolve;
use crate::support::absent::{Missing, Status};
use core::cell::Cell;
use core::ffi::c_void;
use core::ptr::null_mut;
use core::sync::atomic::Ordering::{Acquire, SeqCst};
use core::sync::atomic::{AtomicPtr, AtomicUsize};
use std::boxed::Box;

type Address = *mut c_void;
type StandIns = fn(Missing) -> Address;

static TIMES_FORGOTTEN: AtomicUsize = AtomicUsize::new(0);

std::thread_local! {
    /// For each library, why this thread's last call of a stand-in failed, until that is asked for.
    static LAST_FAILURE: [Cell<Option<u8>>; Library::ALL.len()] =
        const { [const { Cell::new(None) }; Library::ALL.len()] };
}

/// Has each function of a library that was missing looked up again at its next call.
#[inline(never)]
pub fn forget_failures(library: Library) {
    TIMES_FORGOTTEN.fetch_add(1, SeqCst);
    for failure in failures::all() {
        if let (true, Some(slot)) = (failure.library == library, failure.slot) {
            slot.store(null_mut(), SeqCst);
        }
    }
}

/// Called through a pointer, or rustc's inliner would walk the whole search once for each function,
/// which is a fifth of a release build.
static FILL: fn(&'static AtomicPtr<c_void>, usize, &'static str, usize, StandIns) -> Address = fill;

#[cold]
fn fill(
    slot: &'static AtomicPtr<c_void>,
    library: usize,
    symbol: &'static str,
    object: usize,
    stand_ins: StandIns,
) -> Address {
    let (library, times_forgotten) = (Library::ALL[library], TIMES_FORGOTTEN.load(SeqCst));
    let address = match resolve(library, object, symbol) {
        Ok(address) => address.as_ptr(),
        Err(missing) => {
            let failure = || &*Box::leak(Box::new(Failure::new(library, symbol, Some(slot))));
            failures::list_once(library, symbol, &failure);
            stand_ins(missing)
        }
    };
    slot.store(address, SeqCst);
    // Another thread may have loaded the library since it was found missing.
    if TIMES_FORGOTTEN.load(SeqCst) != times_forgotten {
        slot.store(null_mut(), SeqCst);
    }
    address
}

/// A module's slots. They start as zero, so that a library that is never called takes no room in the
/// file and no time at start.
pub struct Slots<const LIBRARY: usize, const COUNT: usize>([AtomicPtr<c_void>; COUNT]);

/// A macro, because without optimization even an inlined method copies its arguments.
macro_rules! address {
    ($slot:expr, $symbol:ident, $object:ident, $stand_ins:expr) => {{
        let mut address = $slot.load(Acquire);
        if address as usize == 0 {
            address = FILL(&$slot, LIBRARY, $symbol, $object, $stand_ins);
        }
        address
    }};
}

/// For each number of arguments, a method that gives a function that returns a status. Thousands of
/// functions then have a one-line body, which is what makes the crate quick to compile. Even their slot
/// is only a number, since indexing in each body costs a tenth more.
macro_rules! calls {
    ([$($Argument:ident)*] $method:ident $Next:ident $($later:ident)+) => {
        calls!([$($Argument)*] $method);
        calls!([$($Argument)* $Next] $($later)+);
    };
    ([$($Argument:ident)*] $method:ident) => {
        /// # Safety
        /// The symbol has this type, and the slot is used with no other.
        #[inline(always)]
        pub unsafe fn $method<$($Argument,)* S: Status>(
            &'static self,
            slot: usize,
            symbol: &'static str,
            object: usize,
        ) -> unsafe extern "C" fn($($Argument),*) -> S {
            extern "C" fn stand_in<const MISSING: usize, const LIBRARY: usize, $($Argument,)* S: Status>(
                $(_: $Argument),*
            ) -> S {
                note_failure(LIBRARY, MISSING);
                S::ABSENT[MISSING]
            }
            let address =
                address!(self.0[slot], symbol, object, stand_ins!(stand_in, LIBRARY, $($Argument,)* S));
            // SAFETY: it is not null, and is the symbol or a stand-in of the same type.
            unsafe { core::mem::transmute::<Address, _>(address) }
        }
    };
}

#[inline]
fn note_failure(library: usize, missing: usize) {
    LAST_FAILURE.with(|last| last[library].set(Some(missing as u8)));
}

// Which of these a build uses depends on its features.
#[allow(dead_code)]
impl<const LIBRARY: usize, const COUNT: usize> Slots<LIBRARY, COUNT> {
    pub const fn empty() -> Self {
        Slots([const { AtomicPtr::new(null_mut()) }; COUNT])
    }

    calls!([] call0 A1 call1 A2 call2 A3 call3 A4 call4 A5 call5 A6 call6 A7 call7 A8 call8 A9 call9
        A10 call10 A11 call11 A12 call12 A13 call13 A14 call14 A15 call15 A16 call16 A17 call17 A18 call18
        A19 call19 A20 call20 A21 call21 A22 call22 A23 call23 A24 call24);

    #[inline(always)]
    pub fn address(
        &'static self,
        slot: usize,
        symbol: &'static str,
        object: usize,
        each: StandIns,
    ) -> Address {
        address!(self.0[slot], symbol, object, each)
    }

    /// Null while it is missing, which also leaves the slot empty for the next try.
    #[inline]
    pub fn variable(
        &'static self,
        slot: usize,
        symbol: &'static str,
        object: usize,
    ) -> *const c_void {
        self.address(slot, symbol, object, |_| null_mut())
    }

    pub fn note_failure(&self, missing: usize) {
        note_failure(LIBRARY, missing);
    }

    /// The library's own last error, or else that of a function which it never saw called.
    #[inline]
    pub fn peek_at_last_error<S: Status>(&self, own: S) -> S {
        match LAST_FAILURE.with(|last| last[LIBRARY].get()) {
            Some(missing) if own == S::SUCCESS => S::ABSENT[missing as usize],
            _ => own,
        }
    }

    #[inline]
    pub fn take_last_error<S: Status>(&self, own: S) -> S {
        let error = self.peek_at_last_error(own);
        LAST_FAILURE.with(|last| last[LIBRARY].set(None));
        error
    }
}
