//! What the driver and the GPUs can run. Nothing here calls `cuInit`, which would spoil a later `fork`.

use crate::loader::outcomes::reach;
use crate::loader::version::driver_release;
use crate::loader::{Library, Reason};
use crate::locate::catalog::{OLDEST_GPU, in_major};
use core::ffi::c_void;
use core::mem::transmute;
use core::ptr::null_mut;

/// Why a major version is known not to run here.
#[inline(never)]
pub fn obstacle(major: u32) -> Option<Reason> {
    let needed = in_major(OLDEST_GPU, major).first()?.1;
    if driver_release()? < major * 1000 {
        Some(Reason::OldDriver)
    } else {
        (oldest_gpu()? < needed).then_some(Reason::OldGpu)
    }
}

/// The lowest compute capability.
#[inline(never)]
fn oldest_gpu() -> Option<(i32, i32)> {
    type Plain = unsafe extern "C" fn() -> u32;
    type Device = unsafe extern "C" fn(u32, *mut *mut c_void) -> u32;
    type Count = unsafe extern "C" fn(*mut u32) -> u32;
    type Capability = unsafe extern "C" fn(*mut c_void, *mut i32, *mut i32) -> u32;
    let nvml = reach(Library::Nvml)?;
    let symbol = |name| Some(nvml.symbol(name)?.as_ptr());
    // SAFETY: these are the prototypes in every release of nvml.h. NVML counts its users, so shutting
    // it down does not disturb another.
    unsafe {
        let init = transmute::<*mut c_void, Plain>(symbol("nvmlInit_v2")?);
        let shutdown = transmute::<*mut c_void, Plain>(symbol("nvmlShutdown")?);
        let get_count = transmute::<*mut c_void, Count>(symbol("nvmlDeviceGetCount_v2")?);
        let get_device = transmute::<*mut c_void, Device>(symbol("nvmlDeviceGetHandleByIndex_v2")?);
        let get_capability =
            transmute::<*mut c_void, Capability>(symbol("nvmlDeviceGetCudaComputeCapability")?);
        if init() != 0 {
            return None;
        }
        let (mut count, mut oldest) = (0, None);
        get_count(&mut count);
        for index in 0..count {
            let (mut device, mut major, mut minor) = (null_mut(), 0, 0);
            if get_device(index, &mut device) == 0
                && get_capability(device, &mut major, &mut minor) == 0
                && oldest.is_none_or(|oldest| (major, minor) < oldest)
            {
                oldest = Some((major, minor));
            }
        }
        shutdown();
        oldest
    }
}
