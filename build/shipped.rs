//! The bindings that come with the crate. A module's file weaves its [listings](super::listing) of
//! all releases together, so that a line which several have is there once.
//!
//! A line `§ RANGES` says which releases have the lines after it. It ends in `, on Windows RANGES`
//! if they are others there.

use super::listing::{self, SHARED};
use super::plan::Plan;
use crate::locate::catalog::{Library, cut};
use std::path::{Path, PathBuf};

pub const MARK: char = '§';

/// Which of the listings in a file.
#[derive(Clone, Copy, Debug)]
pub struct Edition {
    /// A known release.
    pub release: u32,
    pub windows: bool,
}

/// Of a library's module, or of the shared one.
pub fn file(package: &Path, library: Option<Library>) -> PathBuf {
    package.join(format!("bindings/{}.txt", library.map_or(SHARED, Library::name)))
}

pub fn detours_file(package: &Path, library: Library) -> PathBuf {
    package.join(format!("bindings/detours/{}.txt", library.name()))
}

/// What serves a library's functions in other releases, as Rust. Most libraries have no such file.
pub fn detours(package: &Path, library: Library, edition: Edition) -> String {
    match read(&detours_file(package, library)) {
        Some(woven) => select(&woven, Some(edition)),
        None => "&[]".into(),
    }
}

pub fn woven(package: &Path, library: Option<Library>) -> String {
    read(&file(package, library)).expect("the package is whole")
}

/// A checkout on Windows may have given it other line ends.
fn read(file: &Path) -> Option<String> {
    Some(std::fs::read_to_string(file).ok()?.replace('\r', ""))
}

/// One edition's listing, or else the lines of all.
pub fn select(woven: &str, edition: Option<Edition>) -> String {
    let (mut listing, mut rest) = (String::new(), cut(woven, MARK).1);
    while !rest.is_empty() {
        let section;
        (section, rest) = cut(rest, MARK);
        let (condition, lines) = cut(section, '\n');
        let is_wanted = match (edition, cut(condition, ',')) {
            (None, _) => true,
            (Some(Edition { release, windows }), (usual, on_windows)) => includes(
                if windows && !on_windows.is_empty() { on_windows } else { usual },
                release,
            ),
        };
        if is_wanted {
            listing += lines;
        }
    }
    listing
}

/// Whether one of the words is a range with this release. `12000..12040` leaves out its end, and
/// either end may be open.
pub fn includes(mut words: &str, release: u32) -> bool {
    while !words.is_empty() {
        let word;
        (word, words) = cut(words, ' ');
        let (start, rest) = cut(word, '.');
        if let Some(end) = rest.strip_prefix('.') {
            if start.parse().unwrap_or(0) <= release && release < end.parse().unwrap_or(u32::MAX) {
                return true;
            }
        }
    }
    false
}

pub fn listing(package: &Path, library: Option<Library>, edition: Edition) -> String {
    select(&woven(package, library), Some(edition))
}

/// Writes the modules that were not generated. The crate includes nothing from its own folder by
/// an absolute path, since Cargo does not run the build script again when that folder moves.
pub fn copy(plan: &Plan, opengl: bool, package: &Path, out: &Path) {
    let copy =
        |library| listing::write(out, library, &listing(package, library, plan.shipped), opengl);
    let mut all_shipped = true;
    for planned in &plan.libraries {
        all_shipped &= !planned.generated;
        if !planned.generated {
            copy(Some(planned.library));
        }
    }
    if all_shipped {
        copy(None);
    }
}
