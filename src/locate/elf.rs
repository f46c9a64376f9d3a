//! What the headers of a 64-bit ELF file tell. Any other file is left to the system loader to judge.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::vec;

/// The file and its header, with zeros for what that lacks.
#[inline(never)]
fn open(file: &Path) -> Option<(File, [u8; 64])> {
    let (mut file, mut header) = (File::open(file).ok()?, [0; 64]);
    match (file.read(&mut header), header) {
        (Ok(_), [0x7f, b'E', b'L', b'F', ..]) => Some((file, header)),
        _ => None,
    }
}

#[inline(never)]
pub fn is_for(file: &Path, arch: &str) -> bool {
    let Some((_, header)) = open(file) else { return true };
    matches!((arch, header[18]), ("x86_64", 62) | ("aarch64", 183) | ("powerpc64", 21))
}

/// Whether a segment lies past the file's `length`. Loading it would kill the process.
#[inline(never)]
pub fn is_cut_short(file: &Path, length: u64) -> bool {
    const IS_64_BIT: u8 = 2;
    const ENTRY_BYTES: usize = 56;
    let Some((mut file, header @ [_, _, _, _, IS_64_BIT, ..])) = open(file) else { return false };
    let number = |bytes: &[u8], at: usize| match bytes[at..].first_chunk() {
        Some(bytes) => u64::from_le_bytes(*bytes),
        None => 0,
    };
    // Tools that rewrite a library, such as BOLT and patchelf, move the table far from the header.
    let (table_start, count) = (number(&header, 32), usize::from(number(&header, 56) as u16));
    let mut table = vec![0; count * ENTRY_BYTES];
    let has_table = file.seek(SeekFrom::Start(table_start)).is_ok()
        && matches!(file.read(&mut table), Ok(read) if read == table.len());
    for index in 0..count {
        let entry = &table[index * ENTRY_BYTES..];
        if number(entry, 8).saturating_add(number(entry, 32)) > length {
            return true;
        }
    }
    !has_table
}
