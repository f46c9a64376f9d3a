//! All that is known of CUDA's releases and libraries. It needs neither `std` nor an allocator.

// A build may leave out rows, and with them every use of a short form.
#[allow(unused_imports)]
mod libraries;
#[allow(unused_imports, unused_macros)]
mod notation;
mod spec;
mod text;

pub use libraries::*;
pub use spec::*;
pub use text::*;

/// The last update of each release that has wheels, oldest first.
pub const RELEASES: &[[u32; 3]] = &[
    [12, 0, 1],
    [12, 1, 1],
    [12, 2, 2],
    [12, 3, 2],
    [12, 4, 1],
    [12, 5, 1],
    [12, 6, 3],
    [12, 8, 1],
    [12, 9, 1],
    [13, 0, 2],
    [13, 1, 1],
    [13, 2, 2],
    [13, 3, 1],
    [13, 4, 3],
    [13, 5, 1],
];
pub const OLDEST_MAJOR: u32 = RELEASES[0][0];
pub const NEWEST_MAJOR: u32 = RELEASES[RELEASES.len() - 1][0];

/// The known major versions, newest first.
pub fn majors() -> core::iter::Rev<core::ops::Range<u32>> {
    (OLDEST_MAJOR..NEWEST_MAJOR + 1).rev()
}

/// The lowest compute capability that the libraries run on.
pub const OLDEST_GPU: ByMajor<(i32, i32)> = &[(12, (5, 0)), (13, (7, 5))];

/// A release as `CUDA_VERSION` counts it.
pub const fn counted([major, minor, _]: [u32; 3]) -> u32 {
    major * 1000 + minor * 10
}

/// The known release that serves for a version: its own, the last before it, or else the first.
#[cfg_attr(not(loading), inline)]
pub fn release_for(version: u32) -> u32 {
    let mut serving = counted(RELEASES[0]);
    for &release in RELEASES {
        if counted(release) <= version {
            serving = counted(release);
        }
    }
    serving
}

/// The newest known release of a major version, or of the nearest that is known.
#[inline]
pub fn newest_release(major: u32) -> u32 {
    release_for(major * 1000 + 999)
}

impl Library {
    pub(crate) const fn comes_with_driver(self) -> bool {
        matches!(self.spec().source, Source::Driver { .. })
    }

    pub(crate) const fn is_in_toolkit(self) -> bool {
        matches!(self.spec().source, Source::Toolkit)
    }

    /// There is no shared library, so it can only be part of the program.
    pub(crate) const fn has_only_archive(self) -> bool {
        self.spec().objects.is_empty()
    }

    /// It is a shared library that is made for one major version of CUDA.
    pub(crate) const fn follows_major(self) -> bool {
        !self.comes_with_driver() && !self.has_only_archive()
    }

    pub(crate) const fn package(self) -> Option<&'static Package> {
        match &self.spec().source {
            Source::Package(package) => Some(package),
            _ => None,
        }
    }

    /// The usual name of its first object on Linux.
    #[cfg(not(run_time))]
    pub(crate) fn soname(self, major: u32) -> Spelt {
        Spelt(self.spec().objects[0].names(major, false)[0].1, major)
    }

    /// The variable that a remedy tells the user to set.
    #[inline]
    pub(crate) fn root_variable(self) -> &'static str {
        self.package().map_or("CUDA_PATH", |package| package.variables[0])
    }
}
