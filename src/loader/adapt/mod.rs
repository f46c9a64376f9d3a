//! Serves a bound function by a found one that has other parameters or structs.
//!
//! An adapter names no type of the bindings, so it works whichever release is bound. Its parameters
//! are integers as wide as the bound ones, which every target of CUDA passes in the same way as
//! pointers, enums and small structs of integers.

mod location;
mod plan;
#[cfg(feature = "runtime")]
mod properties;

pub use plan::{Plan, Question, Run};

use super::Library;
use super::server::address;
use core::ffi::c_void;
use core::mem::{MaybeUninit, transmute};
use core::ptr::{NonNull, null_mut};
use core::sync::atomic::{AtomicPtr, Ordering};
use plan::Scratch;

const SUCCESS: u32 = 0;
const MOST_ARGUMENTS: usize = 8;

/// What to do with the bound parameter of that index. All but `Null` and `Blank` give the found
/// function its next argument.
#[derive(Clone, Copy)]
pub enum Step {
    Pass(u8),
    /// For a parameter that only the found function has.
    Zero,
    /// Makes a location of a device's ordinal.
    Location(u8),
    /// Makes a device's ordinal of a location.
    Device(u8),
    /// The found function lacks it, so it must be zero.
    Null(u8),
    /// The same, or it may point to a struct whose fields are all zero.
    Blank(u8, &'static Plan),
    /// Copies a struct before the call.
    In(u8, &'static Plan),
    /// Copies a struct after a call that succeeded.
    Out(u8, &'static Plan),
    /// As `Out`, then asks the plan's questions about the device in the next parameter.
    #[cfg(feature = "runtime")]
    Properties(u8, &'static Plan),
}

pub struct Adapter {
    library: Library,
    target: &'static str,
    /// The target, once it is looked up.
    address: AtomicPtr<c_void>,
    /// The status for arguments that the target cannot express.
    unsupported: u32,
    steps: &'static [Step],
    entry: *const (),
}

// SAFETY: `entry` points to a function.
unsafe impl Sync for Adapter {}

/// Defines an adapter with its entry point.
macro_rules! adapter {
    ($name:ident($($argument:ident: $width:ty,)*) => $library:expr, $target:literal, $unsupported:literal, $steps:expr) => {
        static $name: Adapter = {
            unsafe extern "C" fn entry($($argument: $width),*) -> u32 {
                // SAFETY: the caller meets the conditions of the bound function.
                unsafe { $name.call(&[$(u64::from($argument)),*]) }
            }
            Adapter::new($library, $target, $unsupported, $steps, entry as *const ())
        };
    };
}

pub(crate) use adapter;

impl Adapter {
    pub const fn new(
        library: Library,
        target: &'static str,
        unsupported: u32,
        steps: &'static [Step],
        entry: *const (),
    ) -> Self {
        assert!(steps.len() <= MOST_ARGUMENTS);
        Adapter { library, target, address: AtomicPtr::new(null_mut()), unsupported, steps, entry }
    }

    /// The symbol that it calls.
    pub fn target(&self) -> &'static str {
        self.target
    }

    /// A function with the bound declaration's ABI, unless the library lacks the target.
    #[inline(never)]
    pub fn entry(&self) -> Option<NonNull<c_void>> {
        self.address.store(address(self.library, self.target)?.as_ptr(), Ordering::Release);
        NonNull::new(self.entry.cast_mut().cast())
    }

    /// # Safety
    /// `bound` are valid arguments of the bound function, and the library is of a release that the
    /// table gives this adapter for.
    #[inline(never)]
    pub unsafe fn call(&self, bound: &[u64]) -> u32 {
        // SAFETY: the conditions are the same.
        unsafe { self.try_call(bound) }.unwrap_or(self.unsupported)
    }

    #[inline(never)]
    unsafe fn try_call(&self, bound: &[u64]) -> Option<u32> {
        let argument = |index: u8| bound.get(usize::from(index)).copied();
        let pointer = |index: u8| NonNull::new(argument(index)? as *mut u8);
        let mut scratches = [const { MaybeUninit::<Scratch>::uninit() }; MOST_ARGUMENTS];
        let (mut found, mut count) = ([0; MOST_ARGUMENTS], 0);
        for place in 0..self.steps.len() {
            let (step, scratch) = (self.steps[place], scratches.get_mut(place)?);
            *found.get_mut(count)? = match step {
                Step::Pass(index) => argument(index)?,
                Step::Zero => 0,
                Step::Location(index) => location::of_device(argument(index)?),
                Step::Device(index) => location::to_device(argument(index)?)?,
                Step::Null(index) if argument(index)? == 0 => continue,
                Step::Blank(index, plan)
                    // SAFETY: the caller passes null or a whole bound struct.
                    if pointer(index).is_none_or(|ours| unsafe { plan.is_blank(ours) }) =>
                {
                    continue;
                }
                Step::Null(_) | Step::Blank(..) => return None,
                // The library answers a null pointer as it sees fit.
                Step::In(index, plan) => pointer(index).map_or(0, |ours| {
                    // SAFETY: the caller passes a whole bound struct.
                    unsafe { plan.to_found(ours, Scratch::zeroed(scratch)) }.address()
                }),
                Step::Out(index, _) => {
                    pointer(index).map_or(0, |_| Scratch::zeroed(scratch).address())
                }
                #[cfg(feature = "runtime")]
                Step::Properties(index, _) => {
                    pointer(index).map_or(0, |_| Scratch::zeroed(scratch).address())
                }
            };
            count += 1;
        }

        type Target = unsafe extern "C" fn(u64, u64, u64, u64, u64, u64, u64, u64) -> u32;
        let [a, b, c, d, e, f, g, h] = found;
        // SAFETY: the steps gave each of the target's parameters a valid value. In the C calling
        // conventions of CUDA's targets a function ignores further arguments, which the caller
        // removes, and the upper half of a word that it takes as 32 bits.
        let status = unsafe {
            transmute::<NonNull<c_void>, Target>(NonNull::new(
                self.address.load(Ordering::Acquire),
            )?)(a, b, c, d, e, f, g, h)
        };
        if status != SUCCESS {
            return Some(status);
        }

        for place in 0..self.steps.len() {
            let (step, scratch) = (self.steps[place], scratches.get(place)?);
            let (index, plan) = match step {
                Step::Out(index, plan) => (index, plan),
                #[cfg(feature = "runtime")]
                Step::Properties(index, plan) => (index, plan),
                _ => continue,
            };
            let Some(ours) = pointer(index) else { continue };
            // SAFETY: the scratch was zeroed above, since the pointer is not null, and the caller
            // passes room for a whole bound struct.
            unsafe { plan.to_bound(scratch.assume_init_ref(), ours) };
            #[cfg(feature = "runtime")]
            if matches!(step, Step::Properties(..)) {
                // SAFETY: as above.
                unsafe { properties::complete(plan, ours, argument(index + 1)? as i32) };
            }
        }
        Some(status)
    }
}
