//! Zeroed integers on the C heap. A path is too long for a small thread's stack.

use core::ptr::NonNull;

pub struct Buffer<Unit: 'static>(pub &'static mut [Unit]);

impl<Unit: From<u8>> Buffer<Unit> {
    pub fn new(length: usize) -> Option<Self> {
        // SAFETY: `calloc` gives room for `length` units, aligned and zeroed, and nothing else has it.
        unsafe {
            let start = NonNull::new(libc::calloc(length, size_of::<Unit>()))?;
            Some(Buffer(core::slice::from_raw_parts_mut(start.cast().as_ptr(), length)))
        }
    }
}

impl Buffer<u8> {
    /// `text` and a NUL, unless it is empty or holds one.
    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    pub fn terminated(text: &[u8]) -> Option<Self> {
        let buffer = Buffer::new(text.len() + 1)?;
        buffer.0[..text.len()].copy_from_slice(text);
        (!text.is_empty() && !text.contains(&0)).then_some(buffer)
    }
}

impl<Unit> Drop for Buffer<Unit> {
    fn drop(&mut self) {
        // SAFETY: the memory came from `calloc`, and no borrow of it outlives the buffer.
        unsafe { libc::free(core::mem::take(&mut self.0).as_mut_ptr().cast()) }
    }
}
