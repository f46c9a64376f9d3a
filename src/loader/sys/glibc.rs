//! What only glibc's loader can tell, or makes it necessary to ask.

use super::Handle;
use super::system::dlinfo;
use crate::locate::List;
use crate::locate::paths::push_new;
use core::ffi::{CStr, c_char, c_int, c_uint, c_void};
use core::mem::MaybeUninit;
use core::ptr::null_mut;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::prelude::rust_2024::*;
use std::vec;

/// The folders that `dlopen` would search if `caller`, or else this crate, gave it a bare name: rpaths, `LD_LIBRARY_PATH`
/// as it was at the start, and the default ones. The cache is not among them.
#[inline(never)]
pub fn search_path(caller: Option<Handle>) -> List<PathBuf> {
    const RTLD_DL_LINKMAP: c_int = 2;
    /// Both `Dl_serinfo` and the `Dl_serpath`s after it, whose first field is a pointer.
    #[derive(Clone, Copy, Default)]
    #[repr(C)]
    struct Entry(usize, c_uint);

    let (mut this, mut head) =
        (caller.map_or(null_mut(), |caller| caller.0.as_ptr()), [Entry::default(); 2]);
    // SAFETY: a link map is a handle. The first request gives the bytes and entries that the second
    // fills, and the second points each entry at a C string among those bytes.
    unsafe {
        let code = search_path as *const c_void;
        if this.is_null()
            && libc::dladdr1(code, MaybeUninit::uninit().as_mut_ptr(), &mut this, RTLD_DL_LINKMAP)
                == 0
        {
            return List::new();
        }
        dlinfo(this, libc::RTLD_DI_SERINFOSIZE, head.as_mut_ptr().cast());
        let Entry(bytes, count) = head[0];
        let mut list = vec![head[0]; bytes / size_of::<Entry>() + 2];
        dlinfo(this, libc::RTLD_DI_SERINFO, list.as_mut_ptr().cast());
        let mut folders = List::new();
        for entry in &list[1..][..count as usize] {
            let folder = CStr::from_ptr(entry.0 as *const c_char).to_bytes();
            push_new(&mut folders, OsStr::from_bytes(folder).as_ref());
        }
        folders
    }
}

/// Whether this thread surely does not hold the system loader's lock, as it does in a library's
/// initializer: its whole stack can be walked, and no frame is the loader's.
pub fn is_outside_loader() -> bool {
    type Step = unsafe extern "C" fn(*mut c_void, *mut bool) -> c_int;
    unsafe extern "C" {
        fn _Unwind_Backtrace(step: Step, is_outside: *mut bool) -> c_int;
        fn _Unwind_GetIP(frame: *mut c_void) -> *const c_void;
    }
    /// Any result but zero ends the walk.
    unsafe extern "C" fn step(frame: *mut c_void, is_outside: *mut bool) -> c_int {
        // SAFETY: the unwinder passes one of its frames, and the pointer from below.
        unsafe {
            let (code, mut object) = (_Unwind_GetIP(frame), core::mem::zeroed::<libc::Dl_info>());
            // Only the frame past a thread's outermost has no address.
            *is_outside = code.is_null();
            let is_known = libc::dladdr(code, &mut object) != 0;
            let loader = libc::getauxval(libc::AT_BASE) as usize;
            (is_known && (loader == 0 || object.dli_fbase as usize == loader)).into()
        }
    }
    let mut is_outside = false;
    // SAFETY: `std` links the unwinder, and the flag outlives the call.
    unsafe { _Unwind_Backtrace(step, &mut is_outside) };
    is_outside
}
