//! The versions that a toolkit's headers and file names state.

use crate::locate::catalog::{CORE, Library, cut};
use crate::locate::layout;
use crate::locate::machine::Machine;
use crate::locate::paths::{file_name, real};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

/// The release that the headers have `stated`, unless the libraries cannot serve it: packages of two
/// releases may have been installed over each other.
pub fn release_of(libraries: &[PathBuf], stated: Option<u32>, machine: &Machine) -> Option<u32> {
    let (major, stated) = match stated {
        Some(stated) if !layout::is_other_major(libraries, stated / 1000, machine) => {
            (stated / 1000, Some(stated))
        }
        _ => (layout::major_in(libraries, machine)?, None),
    };
    Some(match (stated, release_in_name(libraries, major, machine)) {
        (Some(stated), Some(named)) => stated.min(named),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => major * 1000,
    })
}

/// Outside wheels, `libcudart.so.13` leads to a file such as `libcudart.so.13.0.96`.
fn release_in_name(libraries: &[PathBuf], major: u32, machine: &Machine) -> Option<u32> {
    let link = machine.find(libraries, &machine.main_names(CORE, major))?;
    let name = file_name(&real(&link));
    let (minor, _) = cut(cut(name.strip_prefix(&file_name(&link))?, '.').1, '.');
    Some(major * 1000 + minor.parse::<u32>().ok()? * 10)
}

/// The headers that state CUDA's release.
pub fn release_headers() -> Vec<(&'static str, &'static str)> {
    let mut headers = Vec::new();
    for library in Library::ALL {
        if let (None, Some(header)) = (library.package(), library.development().version_macro) {
            headers.push(header);
        }
    }
    headers
}

pub fn stated_release(folders: &[PathBuf]) -> Option<u32> {
    for &header in &release_headers() {
        if let Some(release) = defined_number(folders, header) {
            return Some(release);
        }
    }
    None
}

pub fn stated_version(folders: &[PathBuf], library: Library) -> Option<u32> {
    defined_number(folders, library.development().version_macro?)
}

pub fn find_header(folders: &[PathBuf], name: &str) -> Option<PathBuf> {
    for folder in folders {
        if folder.join(name).is_file() {
            return Some(folder.join(name));
        }
    }
    None
}

/// The value of `#define name 123` in a header.
fn defined_number(folders: &[PathBuf], (header, name): (&str, &str)) -> Option<u32> {
    let mut header = BufReader::new(File::open(find_header(folders, header)?).ok()?);
    let mut bytes = Vec::new();
    while let Ok(1..) = header.read_until(b'\n', &mut bytes) {
        let line = String::from_utf8_lossy(&bytes).into_owned();
        bytes.clear();
        let line = line.strip_prefix("\u{feff}").unwrap_or(&line);
        let Some(directive) = line.trim_ascii_start().strip_prefix("#") else { continue };
        let (verb, definition) = first_word(directive);
        let (defined, value) = first_word(definition);
        if verb == "define" && defined == name {
            return first_word(value).0.parse().ok();
        }
    }
    None
}

/// The word, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii();
    text.split_at(cut(cut(text, ' ').0, '\t').0.len())
}
