//! How rows are written: what they need not say, and short forms.

use super::spec::*;

macro_rules! catalog {
    ($(
        $library:ident $module:literal $title:literal
        { $($field:ident: $value:expr,)* } { $($later:ident: $later_value:expr,)* }
    )*) => {
        /// One of NVIDIA's libraries. Each has a module and a feature of the same name.
        #[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Library {
            $(#[doc = $title] $library,)*
        }

        // Statics, since a constant would be copied into the program once for each unit of code.
        impl Library {
            /// Every library, whether its feature is on or not.
            pub const ALL: &[Library] = &[$($library),*];

            /// The name of its module and feature, such as `"cublas"`.
            pub const fn name(self) -> &'static str {
                static NAMES: &[&str] = &[$($module),*];
                NAMES[self as usize]
            }

            /// NVIDIA's name for it, such as `"cuBLAS"`.
            pub const fn title(self) -> &'static str {
                static TITLES: &[&str] = &[$($title),*];
                TITLES[self as usize]
            }

            pub(crate) const fn spec(self) -> &'static Spec {
                static ROWS: &[&Spec] = &[$(
                    #[cfg(not(blank_row = $module))]
                    &Spec { $($field: $value,)* ..SPEC },
                    #[cfg(blank_row = $module)]
                    BLANK,
                )*];
                ROWS[self as usize]
            }

            #[cfg(not(run_time))]
            pub(crate) const fn development(self) -> &'static Development {
                static ROWS: &[Development] = &[$(Development { $($later: $later_value,)* ..DEVELOPMENT }),*];
                &ROWS[self as usize]
            }
        }
    };
}

/// Objects with the usual names: `libSTEM.so.13` and `STEM64_13.dll`.
macro_rules! numbered_objects {
    ($($stem:literal)*) => {
        &[$(object(
            $stem,
            &[(12, Name::Numbered(concat!("lib", $stem, ".so."), ""))],
            &[(12, Name::Numbered(concat!($stem, "64_"), ".dll"))],
        )),*]
    };
}

pub(super) use {catalog, numbered_objects};

/// Stands for a row that a program has no use for.
pub const BLANK: &Spec = &SPEC;

pub const SPEC: Spec = Spec {
    source: Source::Toolkit,
    objects: &[],
    wheel_folder: None,
    subfolder: None,
    needs: &[],
    pair: None,
    opens_later: &[],
    companions: &[],
    version: None,
    needs_bound_major: false,
};

pub const DEVELOPMENT: Development = Development {
    header: "",
    other_headers: &[],
    opengl_header: None,
    version_macro: None,
    per_thread: false,
    status: None,
    other_status: None,
    archives: &[],
    has_archives_on_windows: false,
    archive_hides: None,
    conda: &[],
    wheel: None,
};

pub const fn package(variables: Texts, major: u32) -> Package {
    Package { variables, major, oldest_minor: 0, shelf: None, windows_root: None }
}

pub const fn object(stem: &'static str, linux: ByMajor<Name>, windows: ByMajor<Name>) -> Object {
    Object { stem, windows_stem: stem, linux, windows }
}

pub const fn version(getter: Getter, dating: Dating) -> Option<Version> {
    Some(Version { getter, dating })
}

pub const fn status(
    name: &'static str,
    no_library: &'static str,
    no_function: &'static str,
) -> Option<Status> {
    Some(Status { name, no_library, no_function, has_warnings: false })
}

pub const fn wheel(extra: &'static str, name: &'static str) -> Option<Wheel> {
    Some(Wheel::Toolkit { extra, name, nearest: &[] })
}

pub const fn archive(stems: Texts) -> Archive {
    Archive { stems, optional_from: None }
}

impl Archive {
    pub const fn optional_from(self, release: u32) -> Archive {
        Archive { optional_from: Some(release), ..self }
    }
}
