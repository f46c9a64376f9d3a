//! What a library's files are called, and the copies that the process has under those names. The
//! system binds a name to the first copy that it loaded, whatever is loaded after it.

use super::sys::Handle;
use super::{BOUND_MAJOR, Library, plan};
use crate::locate::catalog::{ByMajor, Name, Spelt};

/// One of a library's shared objects, in a major version of CUDA.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub library: Library,
    pub object: usize,
    pub major: u32,
}

impl Wanted {
    /// A library's first object, in the bound major version.
    pub const fn bound(library: Library) -> Wanted {
        Wanted { library, object: 0, major: BOUND_MAJOR }
    }

    /// The first object of another library, in the same major version.
    #[cfg(toolkits)]
    pub fn with(self, library: Library) -> Wanted {
        Wanted { library, object: 0, ..self }
    }

    /// Where the catalog's names are not enough.
    #[inline]
    pub fn names_in_build(self) -> Option<ByMajor<Name>> {
        Some(plan::FILES.iter().find(|file| file.0 == self.library && file.1 == self.object)?.2)
    }

    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    pub fn names(self) -> ByMajor<Name> {
        match (self.names_in_build(), self.library.spec().objects.get(self.object)) {
            (Some(names), _) => names,
            (None, Some(object)) => object.names(self.major, cfg!(windows)),
            (None, None) => &[],
        }
    }

    #[cfg(loading)]
    pub fn spelt(self) -> crate::locate::List<std::string::String> {
        crate::locate::machine::spelt(self.names(), self.major)
    }

    /// The caller closes it or keeps it.
    #[cfg(toolkits)]
    pub fn resident(self) -> Option<Handle> {
        Handle::resident(&|found| self.is_called(found, Spelt::matches))
    }

    /// The system binds nothing to a renamed copy, but it is still the one that the process uses.
    #[cfg_attr(not(loading), inline)]
    pub fn resident_or_renamed(self) -> Option<Handle> {
        Handle::resident(&|found| {
            self.is_called(found, Spelt::matches) || self.is_called(found, Spelt::matches_renamed)
        })
    }

    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    fn is_called(self, found: &str, matches: fn(Spelt, &str) -> bool) -> bool {
        for &(_, name) in self.names() {
            if matches(Spelt(name, self.major), found) {
                return true;
            }
        }
        false
    }
}
