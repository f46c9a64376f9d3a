//! Lists of paths, and the patterns that fill them.

use super::List;
use super::catalog::{cut, is_pattern, matches};
use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

/// However their separators are written.
#[inline(never)]
pub fn is_same(one: &Path, other: &Path) -> bool {
    one == other
}

#[inline(never)]
pub fn has(paths: &[PathBuf], path: &Path) -> bool {
    for known in paths {
        if is_same(known, path) {
            return true;
        }
    }
    false
}

#[inline(never)]
pub fn push_new(paths: &mut List<PathBuf>, path: &Path) {
    if !has(paths, path) {
        paths.push(path.components().as_path().to_path_buf());
    }
}

#[inline(never)]
pub fn push_all(paths: &mut List<PathBuf>, more: &[PathBuf]) {
    for path in more {
        push_new(paths, path);
    }
}

#[inline(never)]
pub fn only(path: &Path) -> List<PathBuf> {
    let mut paths = List::new();
    push_new(&mut paths, path);
    paths
}

/// What is there, after any links.
#[inline(never)]
pub fn entry(path: &Path) -> Option<Metadata> {
    fs::metadata(path).ok()
}

/// Without links, or empty if there is no such file.
#[inline(never)]
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_default()
}

/// Empty if it has none.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// One path, or those of a list as CMake or the system writes it, without empty ones.
#[inline(never)]
pub fn listed_in(value: &OsStr) -> List<PathBuf> {
    let mut paths = List::new();
    match value.to_str() {
        Some(mut list) if !entry(value.as_ref()).is_some_and(|entry| entry.is_dir()) => {
            while !list.is_empty() {
                let part;
                (part, list) = cut(list, ';');
                for path in std::env::split_paths(part.trim_ascii()) {
                    if !path.as_os_str().is_empty() {
                        push_new(&mut paths, &path);
                    }
                }
            }
        }
        _ => push_new(&mut paths, Path::new(value)),
    }
    paths
}

/// The first that depends on the working directory.
pub fn first_relative(paths: &[PathBuf]) -> Option<&PathBuf> {
    paths.iter().find(|path| !path.is_absolute())
}

/// The existing paths below `base` that match each pattern.
#[inline(never)]
pub fn expand(base: &Path, patterns: &[&str]) -> List<PathBuf> {
    let mut found = List::new();
    for pattern in patterns {
        push_matches(&mut found, base, pattern);
    }
    found
}

/// A component of the pattern may hold one `*`, whose matches come highest version first.
#[inline(never)]
pub fn push_matches(found: &mut List<PathBuf>, base: &Path, pattern: &str) {
    match cut(pattern, '/') {
        ("" | ".", _) if entry(base).is_some() => push_new(found, base),
        ("" | ".", _) => {}
        ("..", rest) => push_matches(found, base.parent().unwrap_or(base), rest),
        (component, rest) if is_pattern(component) => {
            for name in &matching_names(base, component) {
                push_matches(found, &base.join(name.as_str()), rest);
            }
        }
        (component, rest) => push_matches(found, &base.join(component), rest),
    }
}

#[inline(never)]
fn matching_names(folder: &Path, pattern: &str) -> List<String> {
    let mut names: List<String> = List::new();
    let Ok(entries) = fs::read_dir(folder) else {
        return names;
    };
    for entry in entries {
        let Ok(entry) = entry else { continue };
        let name = entry.file_name();
        let Some(name) = name.to_str() else { continue };
        if matches(pattern, name) {
            let mut place = 0;
            while place < names.len() && comes_before(&names[place], name) {
                place += 1;
            }
            names.insert(place, name.into());
        }
    }
    names
}

#[inline(never)]
fn comes_before(one: &str, other: &str) -> bool {
    let (ones, others) = (version(one), version(other));
    for index in 0..ones.len() {
        if ones[index] != others[index] {
            return ones[index] > others[index];
        }
    }
    one < other
}

/// Orders names by their numbers, so that 12.10 is above 12.9.
#[inline(never)]
fn version(name: &str) -> [u32; 6] {
    let (mut numbers, mut index) = ([0u32; 6], 0);
    for &byte in name.as_bytes() {
        match (byte, numbers.get_mut(index)) {
            (b'0'..=b'9', Some(number)) => {
                *number = number.saturating_mul(10).saturating_add(u32::from(byte - b'0'))
            }
            (b'.', _) => index += 1,
            _ => {}
        }
    }
    numbers
}
