//! What may be asked of a machine: its variables and its files.

use super::List;
use super::catalog::{ByMajor, Library, Name, Object, Spelt, split};
use super::elf;
use super::paths::{entry, push_matches};
use std::ffi::OsString;
use std::format;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

pub struct Machine<'a> {
    /// The one door to the environment.
    pub environment: &'a dyn Fn(&str) -> Option<OsString>,
    /// The root of the file system.
    pub root: &'a Path,
    /// The processor and system that the libraries must be built for.
    pub arch: &'a str,
    pub windows: bool,
}

/// Who says that a place has CUDA.
#[derive(Clone, Copy)]
pub enum Origin {
    /// This variable or function names it.
    Named(&'static str),
    /// The user's environment or the system's settings lead to it.
    Given,
    /// Nobody named it on this machine.
    Guessed,
}

impl Machine<'_> {
    /// A variable without the spaces, line end or quotes that shells and `.env` files leave around
    /// it. Empty means unset.
    #[inline(never)]
    pub fn variable(&self, name: &str) -> Option<OsString> {
        let mut value = (self.environment)(name)?;
        if let Some(text) = value.to_str() {
            value = text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'').into();
        }
        if value.is_empty() { None } else { Some(value) }
    }

    /// The folders that a variable lists, without those that depend on the working directory.
    #[inline(never)]
    pub fn folders(&self, name: &str) -> List<PathBuf> {
        let mut folders = List::new();
        for folder in std::env::split_paths(&self.variable(name).unwrap_or_default()) {
            if folder.is_absolute() {
                folders.push(folder);
            }
        }
        folders
    }

    /// `pattern`, with the processor for its `{arch}` or `major` for its `{major}`.
    #[inline(never)]
    pub fn fill(&self, pattern: &str, major: u32) -> String {
        match split(pattern, '{') {
            None => pattern.into(),
            Some((start, rest)) => match rest.strip_prefix("arch}") {
                Some(end) => format!("{start}{}{end}", self.arch),
                None => format!("{start}{major}{}", rest.strip_prefix("major}").unwrap_or(rest)),
            },
        }
    }

    /// False for a missing file, or an ELF file for another processor.
    pub fn can_use(&self, file: &Path) -> bool {
        // Opening a pipe would hang.
        entry(file).is_some_and(|found| !found.is_file() || elf::is_for(file, self.arch))
    }

    /// What an object's file may be called here, in a major version.
    pub fn names(&self, object: &Object, major: u32) -> List<String> {
        spelt(object.names(major, self.windows), major)
    }

    /// The same for a library's first object.
    #[inline(never)]
    pub fn main_names(&self, library: Library, major: u32) -> List<String> {
        match library.spec().objects {
            [first, ..] => self.names(first, major),
            [] => List::new(),
        }
    }

    /// The first of `names` in these folders that is built for the machine.
    #[inline(never)]
    pub fn find(&self, folders: &[PathBuf], names: &[String]) -> Option<PathBuf> {
        for folder in folders {
            for name in names {
                let mut files = List::new();
                push_matches(&mut files, folder, name);
                for file in &files {
                    if self.can_use(file) {
                        return Some(file.clone());
                    }
                }
            }
        }
        None
    }
}

#[inline(never)]
pub fn spelt(names: ByMajor<Name>, major: u32) -> List<String> {
    let mut texts = List::new();
    for &(_, name) in names {
        texts.push(format!("{}", Spelt(name, major)));
    }
    texts
}
