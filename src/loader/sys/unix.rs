//! Linux's loader.

use super::Handle;
use super::buffer::Buffer;
use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::{NonNull, null};

pub const CAN_LOAD: bool = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));

// The `libc` crate has these for glibc alone.
const RTLD_DI_LINKMAP: c_int = 2;
unsafe extern "C" {
    pub(super) fn dlinfo(handle: *mut c_void, request: c_int, result: *mut c_void) -> c_int;
}

impl Handle {
    /// Loads a file, or has the system search for a bare name. All its symbols are bound now: one
    /// that turned out to be missing later would end the process.
    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    pub fn open(name: &[u8]) -> Option<Handle> {
        Handle::dlopen(&Buffer::terminated(name)?, libc::RTLD_NOW)
    }

    /// The process's first library with a soname that is `wanted`. Asking `dlopen` by name instead
    /// would have it open every file of that name on its path, even a pipe.
    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    pub fn resident(wanted: &dyn Fn(&str) -> bool) -> Option<Handle> {
        let mut path = None;
        each_object(&mut |object| {
            if object.text(DT_SONAME).is_some_and(wanted) {
                path = Buffer::terminated(object.path());
            }
            path.is_some()
        });
        Handle::dlopen(&path?, libc::RTLD_LAZY | libc::RTLD_NOLOAD)
    }

    #[cfg_attr(not(loading), inline)]
    fn dlopen(name: &Buffer<u8>, flags: c_int) -> Option<Handle> {
        // SAFETY: the name ends in a NUL. Running NVIDIA's initializers is what the caller asks for.
        NonNull::new(unsafe { libc::dlopen(name.0.as_ptr().cast(), libc::RTLD_LOCAL | flags) })
            .map(Handle)
    }

    /// # Safety
    /// Nothing got through this handle is used afterwards.
    pub unsafe fn close(self) {
        // SAFETY: the handle is open, and the caller vouches for the rest.
        unsafe { libc::dlclose(self.0.as_ptr()) };
    }

    #[cfg_attr(not(loading), inline)]
    pub fn symbol(self, name: &str) -> Option<NonNull<c_void>> {
        let name = Buffer::terminated(name.as_bytes())?;
        // SAFETY: the handle is open, and the name ends in a NUL.
        NonNull::new(unsafe { libc::dlsym(self.0.as_ptr(), name.0.as_ptr().cast()) })
    }

    /// Valid until the handle is closed.
    #[cfg_attr(not(loading), inline)]
    pub fn path(self) -> Option<&'static str> {
        /// How `struct link_map` begins.
        #[repr(C)]
        struct LinkMap {
            base: usize,
            name: *const c_char,
        }
        let mut map: *const LinkMap = null();
        // SAFETY: the handle is open, so the system keeps its map and the C string in it.
        unsafe {
            dlinfo(self.0.as_ptr(), RTLD_DI_LINKMAP, (&raw mut map).cast());
            CStr::from_ptr(map.as_ref()?.name).to_str().ok()
        }
    }
}

/// Why this thread's last `open` failed.
#[cfg(loading)]
pub fn last_error() -> std::string::String {
    // SAFETY: a message is a C string that lasts until this thread calls the loader again.
    let message = unsafe { libc::dlerror().as_ref().map(|start| CStr::from_ptr(start)) };
    message.unwrap_or(c"not a file name").to_string_lossy().into()
}

/// Whether an address is in the executable or library that holds this crate.
#[cfg_attr(not(loading), inline)]
pub fn is_beside_this_code(address: NonNull<c_void>) -> bool {
    let mut is_beside = false;
    each_object(&mut |object| {
        is_beside = object.holds_this_code() && object.holds(address.as_ptr() as usize);
        is_beside
    });
    is_beside
}

/// The file and rpath of the executable or library that holds this crate.
#[cfg(loading)]
pub fn holder() -> (std::path::PathBuf, std::string::String) {
    use std::os::unix::ffi::OsStrExt;
    let (mut file, mut rpath) = (std::path::PathBuf::new(), std::string::String::new());
    each_object(&mut |object| {
        if object.holds_this_code() {
            file.push(std::ffi::OsStr::from_bytes(object.path()));
            rpath += object.text(DT_RUNPATH).or(object.text(DT_RPATH)).unwrap_or_default();
        }
        object.holds_this_code()
    });
    // glibc gives the executable no name.
    if file.as_os_str().is_empty() {
        file = std::env::current_exe().unwrap_or_default();
    }
    (file, rpath)
}

const DT_STRTAB: usize = 5;
const DT_SONAME: usize = 14;
const DT_RPATH: usize = 15;
const DT_RUNPATH: usize = 29;

/// The program or one of its libraries, as it lies in memory.
struct Object<'a>(&'a libc::dl_phdr_info);

/// Stops when `visit` returns true. It must not call the loader, which holds a lock meanwhile.
#[cfg_attr(not(loading), inline)]
fn each_object(mut visit: &mut dyn FnMut(Object) -> bool) {
    #[cfg_attr(not(loading), inline)]
    unsafe extern "C" fn step(
        object: *mut libc::dl_phdr_info,
        _: usize,
        visit: *mut c_void,
    ) -> c_int {
        // SAFETY: the system passes a loaded object, and the pointer from below.
        unsafe { (*visit.cast::<&mut dyn FnMut(Object) -> bool>())(Object(&*object)).into() }
    }
    // SAFETY: `visit` outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(step), (&raw mut visit).cast()) };
}

impl Object<'_> {
    #[cfg_attr(not(loading), inline)]
    fn path(&self) -> &[u8] {
        // SAFETY: the system keeps this C string while the object is loaded.
        unsafe { CStr::from_ptr(self.0.dlpi_name) }.to_bytes()
    }

    /// Where the first segment of a kind starts, among those that reach past `address`.
    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    fn segment(&self, kind: u32, address: usize) -> Option<usize> {
        // SAFETY: the system has mapped the table of segments.
        let segments =
            unsafe { core::slice::from_raw_parts(self.0.dlpi_phdr, self.0.dlpi_phnum.into()) };
        for segment in segments {
            let start = self.0.dlpi_addr.wrapping_add(segment.p_vaddr) as usize;
            if segment.p_type == kind && address < start + segment.p_memsz as usize {
                return Some(start);
            }
        }
        None
    }

    /// ELF lists the loaded segments in the order of their addresses.
    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    fn holds(&self, address: usize) -> bool {
        self.segment(libc::PT_LOAD, address).is_some_and(|start| start <= address)
    }

    /// By a static, since an executable may have its own address for a library's function.
    #[cfg_attr(not(loading), inline)]
    fn holds_this_code(&self) -> bool {
        static HERE: u8 = 1;
        self.holds(&raw const HERE as usize)
    }

    /// The text of an entry of its dynamic section.
    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    fn text(&self, tag: usize) -> Option<&str> {
        let base = self.0.dlpi_addr as usize;
        let mut entry = self.segment(libc::PT_DYNAMIC, 0)? as *const [usize; 2];
        let (mut offset, mut strings) = (None, None);
        // SAFETY: the system has mapped the dynamic section, which ends in a zero tag. The strings
        // that it points to are C strings.
        unsafe {
            loop {
                match *entry {
                    [0, _] => break,
                    [DT_STRTAB, value] => strings = Some(value),
                    [found, value] if found == tag => offset = Some(value),
                    _ => {}
                }
                entry = entry.add(1);
            }
            let (offset, strings) = (offset?, strings?);
            // glibc adds the base in place where the section is writable, and musl never does.
            let strings = if strings < base { strings.wrapping_add(base) } else { strings };
            CStr::from_ptr((strings + offset) as *const c_char).to_str().ok()
        }
    }
}
