//! Where the system loader finds a library by itself: its cache, and its default folders.

use super::List;
use super::machine::Machine;
use super::paths::push_new;
use std::ffi::CStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

/// Where the system loader looks last. Each distribution has some of these.
const DEFAULT_FOLDERS: &[&str] =
    &["usr/lib/{arch}-linux-gnu", "lib/{arch}-linux-gnu", "usr/lib64", "lib64", "usr/lib", "lib"];

impl Machine<'_> {
    pub fn loader_cache(&self) -> PathBuf {
        self.root.join("etc/ld.so.cache")
    }

    #[inline(never)]
    pub fn default_folders(&self) -> List<PathBuf> {
        let mut folders = List::new();
        for pattern in DEFAULT_FOLDERS {
            folders.push(self.root.join(self.fill(pattern, 0).as_str()));
        }
        folders
    }

    /// The folders in which the system loader finds these libraries without `LD_LIBRARY_PATH`, in its
    /// order.
    #[inline(never)]
    pub fn system_folders(&self, sonames: &[String]) -> List<PathBuf> {
        let cache = fs::read(self.loader_cache()).unwrap_or_default();
        let mut found = List::new();
        for soname in sonames {
            let mut folders = cached_folders(&cache, soname);
            folders.append(&mut self.default_folders());
            for folder in &folders {
                if self.can_use(&folder.join(soname.as_str())) {
                    push_new(&mut found, folder);
                }
            }
        }
        found
    }
}

/// Reads glibc's cache: a 48-byte header with the count at 20, then 24-byte entries with the
/// offsets of a soname at 4 and of its path at 8. Before glibc 2.32 an older table comes first.
#[inline(never)]
fn cached_folders(file: &[u8], soname: &str) -> List<PathBuf> {
    #[inline(never)]
    fn number(bytes: &[u8], at: usize) -> Option<usize> {
        Some(u32::from_ne_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
    }
    #[inline(never)]
    fn folder<'a>(cache: &'a [u8], entry: usize, soname: &str) -> Option<&'a Path> {
        let text = |at| cache.get(number(cache, at)?..);
        text(entry + 4)?.strip_prefix(soname.as_bytes())?.strip_prefix(&[0][..])?;
        Path::new(CStr::from_bytes_until_nul(text(entry + 8)?).ok()?.to_str().ok()?).parent()
    }
    let start = match number(file, 12) {
        Some(entries) if file.starts_with(b"ld.so-1.7.0") => {
            (16 + entries * 12).next_multiple_of(8)
        }
        _ => 0,
    };
    let (cache, mut folders) = (file.get(start..).unwrap_or_default(), List::new());
    for index in 0..number(cache, 20).unwrap_or(0).min(cache.len() / 24) {
        if let Some(folder) = folder(cache, 48 + index * 24, soname) {
            push_new(&mut folders, folder);
        }
    }
    folders
}
