//! Copies a struct between its bound and its found layout.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

const ROOM: usize = 1280;

/// Holds a found struct during a call. Part of a union may be left uninitialized.
#[repr(C, align(16))]
pub struct Scratch([MaybeUninit<u8>; ROOM]);

/// Every offset is in bytes, and `new` refuses one outside its struct.
pub struct Plan {
    /// Of the bound struct.
    size: u16,
    runs: &'static [Run],
    questions: &'static [Question],
}

/// Neighbouring fields that both layouts have.
pub struct Run {
    pub bound: u16,
    pub found: u16,
    pub length: u16,
}

/// An `int` of the bound struct that only an attribute can tell.
pub struct Question {
    pub offset: u16,
    pub attribute: i32,
    /// If the attribute is unknown too.
    pub otherwise: i32,
}

impl Scratch {
    /// Zero is what a reserved field must hold, and what turns a newer one off.
    pub fn zeroed(place: &mut MaybeUninit<Scratch>) -> &mut Scratch {
        place.write(Scratch([MaybeUninit::new(0); ROOM]))
    }

    pub fn address(&mut self) -> u64 {
        self.0.as_mut_ptr() as u64
    }
}

impl Plan {
    /// `room` is enough for the found struct. A plan that could overrun stops the build.
    pub const fn new(
        size: u16,
        room: u16,
        runs: &'static [Run],
        questions: &'static [Question],
    ) -> Self {
        assert!(room as usize <= ROOM);
        let mut rest = runs;
        while let [run, later @ ..] = rest {
            assert!(run.bound + run.length <= size && run.found + run.length <= room);
            rest = later;
        }
        let mut rest = questions;
        while let [question, later @ ..] = rest {
            assert!(question.offset as usize + size_of::<i32>() <= size as usize);
            rest = later;
        }
        Plan { size, runs, questions }
    }

    pub fn questions(&self) -> &'static [Question] {
        self.questions
    }

    /// # Safety
    /// `bound` can be read as the bound struct, whose fields are all initialized.
    #[inline(never)]
    pub unsafe fn is_blank(&self, bound: NonNull<u8>) -> bool {
        for run in self.runs {
            for offset in run.bound..run.bound + run.length {
                // SAFETY: each offset is in a field.
                if unsafe { bound.add(offset.into()).read() } != 0 {
                    return false;
                }
            }
        }
        true
    }

    /// # Safety
    /// `bound` can be read as the bound struct.
    #[inline(never)]
    pub unsafe fn to_found<'a>(
        &self,
        bound: NonNull<u8>,
        found: &'a mut Scratch,
    ) -> &'a mut Scratch {
        for run in self.runs {
            // SAFETY: the run is inside both structs, and the scratch is no part of the caller's.
            unsafe {
                let to = found.0.as_mut_ptr().cast::<u8>().add(run.found.into());
                to.copy_from_nonoverlapping(
                    bound.as_ptr().add(run.bound.into()),
                    run.length.into(),
                );
            }
        }
        found
    }

    /// Whatever the found struct lacks becomes zero.
    ///
    /// # Safety
    /// `bound` can be written as the bound struct.
    #[inline(never)]
    pub unsafe fn to_bound(&self, found: &Scratch, bound: NonNull<u8>) {
        // SAFETY: this is the struct's size.
        unsafe { bound.write_bytes(0, self.size.into()) };
        for run in self.runs {
            // SAFETY: the run is inside both structs, and the scratch is no part of the caller's.
            unsafe {
                let to = bound.as_ptr().add(run.bound.into());
                to.copy_from_nonoverlapping(
                    found.0.as_ptr().cast::<u8>().add(run.found.into()),
                    run.length.into(),
                );
            }
        }
    }
}
