//! Finds the files that link a library.

use super::toolkit::Toolkit;
use crate::locate::catalog::{Library, Object};
use crate::locate::machine::Machine;
use std::path::PathBuf;

/// The files to link in order, or the names that a missing one may have.
pub type Files = Result<Vec<PathBuf>, Vec<String>>;

pub struct Linker<'a> {
    pub toolkit: &'a Toolkit,
    pub machine: &'a Machine<'a>,
}

impl Linker<'_> {
    /// None for what comes with the driver: a toolkit's copy of that is not the one in use.
    pub fn shared_object(&self, library: Library, object: &Object) -> Option<PathBuf> {
        let names = self.toolkit.names(library, object, self.machine);
        let file = self.machine.find(&self.toolkit.library_folders, &names)?;
        if file.is_file() && !library.comes_with_driver() { Some(file) } else { None }
    }

    pub fn shared_library(&self, library: Library) -> Option<PathBuf> {
        self.shared_object(library, library.spec().objects.first()?)
    }

    /// What it needs is linked too, because GNU ld does not look for that in the search path.
    pub fn dynamic(&self, library: Library) -> Files {
        let mut files = Vec::new();
        for object in library.spec().objects {
            files.push(self.linkable(library, object)?);
        }
        for &need in library.spec().needs {
            if let Ok(file) = self.linkable(need, &need.spec().objects[0]) {
                files.push(file);
            }
        }
        Ok(files)
    }

    fn linkable(&self, library: Library, object: &Object) -> Result<PathBuf, Vec<String>> {
        if self.machine.windows {
            return self.find(vec![format!("{}.lib", object.windows_stem)]);
        }
        let stub =
            self.machine.find(&self.toolkit.stub_folders, &[format!("lib{}.so", object.stem)]);
        match self.shared_object(library, object).or(stub) {
            Some(file) => Ok(file),
            None => Err(self.toolkit.names(library, object, self.machine)),
        }
    }

    /// Empty if this release has no archive of the library that a plain linker can use.
    pub fn archives(&self, library: Library) -> Files {
        let (start, end) = if self.machine.windows { ("", ".lib") } else { ("lib", ".a") };
        let mut files = Vec::new();
        for archive in library.development().archives {
            let optional =
                matches!(archive.optional_from, Some(from) if self.toolkit.version >= from);
            let mut names = Vec::new();
            for stem in archive.stems {
                names.push(format!("{start}{stem}{end}"));
            }
            match self.find(names) {
                Ok(file) => files.push(file),
                Err(names) if !optional => return Err(names),
                Err(_) if files.is_empty() => break,
                Err(_) => {}
            }
        }
        Ok(files)
    }

    /// An archive or import library. On Windows, CUPTI's is beside its DLL.
    fn find(&self, names: Vec<String>) -> Result<PathBuf, Vec<String>> {
        let among = |folders| self.machine.find(folders, &names);
        among(&self.toolkit.library_folders).or(among(&self.toolkit.stub_folders)).ok_or(names)
    }
}
