//! Whether a library may be linked although nobody asked for that. Only generated bindings ever are.

use super::link::Linker;
use crate::locate::catalog::Library;
use crate::locate::paths::{file_name, is_same, push_all, real};
use std::path::Path;

impl Linker<'_> {
    /// Whether a program linked to the toolkit's copy would start with that very copy, and with the
    /// toolkit's copies of what it needs or opens.
    pub fn starts_unaided(&self, library: Library) -> bool {
        let (spec, mut files) = (library.spec(), Vec::new());
        for object in spec.objects {
            files.push(self.shared_object(library, object).unwrap_or_default());
        }
        for &need in spec.needs {
            files.push(self.shared_library(need).unwrap_or_default());
        }
        for &later in spec.opens_later {
            if let Some(file) = self.shared_library(later) {
                files.push(file);
            }
        }
        files.iter().all(|file| self.is_system_choice(file))
    }

    fn is_system_choice(&self, file: &Path) -> bool {
        let soname = [file_name(file)];
        let mut folders = self.machine.folders("LD_LIBRARY_PATH");
        push_all(&mut folders, &self.machine.system_folders(&soname));
        // No soname ends so: the program would ask for another name than the file has.
        !soname[0].ends_with(".so")
            && matches!(self.machine.find(&folders, &soname), Some(it) if is_same(&real(&it), &real(file)))
    }
}
