//! What the start of a 64-bit ELF file tells. Any other file is left to the system loader to judge.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::prelude::rust_2024::*;
use std::vec;

/// The header and the table of segments that follows it.
#[inline(never)]
fn start(file: &Path) -> Option<Vec<u8>> {
    let mut start = vec![0; 2048];
    let read = File::open(file).ok()?.read(&mut start).ok()?;
    start.truncate(read);
    start.starts_with(b"\x7fELF").then_some(start)
}

#[inline(never)]
pub fn is_for(file: &Path, arch: &str) -> bool {
    start(file).is_none_or(|header| {
        matches!(
            (arch, header.get(18)),
            ("x86_64", Some(62)) | ("aarch64", Some(183)) | ("powerpc64", Some(21))
        )
    })
}

/// Whether a segment lies past the file's `length`. Loading it would kill the process.
#[inline(never)]
pub fn is_cut_short(file: &Path, length: u64) -> bool {
    let start = start(file).unwrap_or_default();
    let number = |at: usize| match start.get(at..).and_then(<[u8]>::first_chunk) {
        Some(bytes) => u64::from_le_bytes(*bytes),
        None => 0,
    };
    for index in 0..usize::from(number(56) as u16) {
        let segment = usize::from(number(32) as u16) + index * 56;
        if number(segment + 8).saturating_add(number(segment + 32)) > length {
            return true;
        }
    }
    false
}
