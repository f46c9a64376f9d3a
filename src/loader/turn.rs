//! Lets one thread search at a time, so that none mistakes the files that another is only trying for
//! the process's own.

use super::kept::Kept;
use super::sys;
use core::cell::Cell;
use std::sync::{Mutex, MutexGuard};

std::thread_local! {
    /// A search starts another for what a library needs, or when one calls back while it loads.
    static HAS_TURN: Cell<bool> = const { Cell::new(false) };
}

pub struct Turn(Option<MutexGuard<'static, ()>>);

impl Turn {
    /// `None` in a library's initializer while another thread searches: that thread needs the system
    /// loader's lock, which this one holds, so waiting for it would never end. Nor does a thread wait
    /// whose stack cannot be unwound to tell.
    #[inline(never)]
    pub fn take() -> Option<Turn> {
        if HAS_TURN.get() {
            return Some(Turn(None));
        }
        let lock = lock_of_this_process();
        let wait = || sys::is_outside_loader().then(|| lock.lock().ok())?;
        let guard = lock.try_lock().ok().or_else(wait)?;
        HAS_TURN.set(true);
        Some(Turn(Some(guard)))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        HAS_TURN.set(self.0.is_none());
    }
}

/// A child of `fork` makes its own, since the thread that holds its parent's is not there.
#[inline(never)]
fn lock_of_this_process() -> &'static Mutex<()> {
    static CURRENT: Kept<(u32, Mutex<()>)> = Kept::new();
    let process = std::process::id();
    loop {
        match CURRENT.get() {
            Some((owner, lock)) if *owner == process => return lock,
            other => _ = CURRENT.replace(other, (process, Mutex::new(()))),
        }
    }
}
