//! What a row of the catalog can say.

use super::Library;

pub type Texts = &'static [&'static str];

/// Each entry holds from its major version of CUDA until that of a later entry. Entries with the
/// same major version are alternatives.
pub type ByMajor<T> = &'static [(u32, T)];

/// What finds, loads and checks a library.
pub struct Spec {
    pub source: Source,
    /// The first is loaded with the library. Any other is beside it, and waits for its first call.
    /// A library that has none is only an archive.
    pub objects: &'static [Object],
    /// Its folder in `site-packages`, unless it is in the one that the wheels share from CUDA 13 on.
    pub wheel_folder: Option<&'static str>,
    /// Where NVIDIA's installer keeps its `include` and `lib`, if not with the toolkit's.
    pub subfolder: Option<&'static str>,
    /// What the system loader binds it to by name, in the order to load them.
    pub needs: &'static [Library],
    /// The one of those that works only if both come from one package.
    pub pair: Option<Library>,
    /// What it opens by name while it works.
    pub opens_later: &'static [Library],
    /// Files beside it that it opens by name. A `*` stands for any text.
    pub companions: Texts,
    pub version: Option<Version>,
    /// What it hands out through untyped memory differs between major versions.
    pub needs_bound_major: bool,
}

pub enum Source {
    /// It comes with the GPU's driver and serves every major version. A toolkit has only its stub,
    /// which may be known by the status that it gives when it is asked for its version.
    Driver {
        stub_status: Option<u32>,
    },
    Toolkit,
    /// It is released apart from the toolkit.
    Package(Package),
}

pub struct Package {
    /// Those that name it, strongest first.
    pub variables: Texts,
    /// Its own major version that we bind.
    pub major: u32,
    /// The first minor version of that with our ABI.
    pub oldest_minor: u32,
    /// In a distribution's `include` and `lib`: the folder that has one for each major of CUDA.
    pub shelf: Option<&'static str>,
    /// Where its installer puts it, below `Program Files`.
    pub windows_root: Option<&'static str>,
}

/// One shared object.
pub struct Object {
    /// The name that a linker knows it by, such as `cublasLt`.
    pub stem: &'static str,
    pub windows_stem: &'static str,
    pub linux: ByMajor<Name>,
    /// Empty where NVIDIA has no build.
    pub windows: ByMajor<Name>,
}

#[derive(Clone, Copy)]
pub enum Name {
    /// A `*` stands for any text.
    Fixed(&'static str),
    /// CUDA's major version stands between the two.
    Numbered(&'static str, &'static str),
}

/// How to ask a library for its version, and what that says about its release of CUDA.
pub struct Version {
    pub getter: Getter,
    pub dating: Dating,
}

/// A function that needs no GPU, by its prototype.
#[derive(Clone, Copy)]
pub enum Getter {
    /// `status f(int *version)`
    Stored(&'static str, Digits),
    /// `size_t f(void)`
    Returned(&'static str, Digits),
    /// `status f(int *major, int *minor)`
    TwoParts(&'static str),
    /// `status f(libraryPropertyType part, int *value)`
    Property(&'static str),
    /// `const struct { int major, minor, patch; } *f(void)`
    Pointed(&'static str),
    /// `status f(struct { uint32_t first, second; } *)`, with the index of the field.
    InPair(&'static str, u8, Digits),
}

/// How one number holds the parts of a version.
#[derive(Clone, Copy)]
pub enum Digits {
    /// 12040 is 12.4.
    Thousands,
    /// 91400 is 9.14.0.
    Hundreds,
    /// 6102 is 6.1.2.
    ThousandsAndHundreds,
}

pub enum Dating {
    /// Its version is CUDA's.
    Cuda,
    /// It counts in its own way, and has at least these versions in CUDA's major versions.
    Own(ByMajor<[u32; 3]>),
    /// Another function tells which CUDA it was built with.
    BuiltWith(Getter),
    Unrelated,
}

/// What binds and links a library, and so stays out of a program.
pub struct Development {
    /// The header that shows it is installed.
    pub header: &'static str,
    /// How the names of its other headers begin.
    pub other_headers: Texts,
    pub opengl_header: Option<&'static str>,
    /// The header and macro that give a package's own major version, or else CUDA's release.
    pub version_macro: Option<(&'static str, &'static str)>,
    /// Its headers can give each thread a default stream.
    pub per_thread: bool,
    pub status: Option<Status>,
    /// That of a second interface in the same library.
    pub other_status: Option<Status>,
    /// Its static archives, dependants first. Without the first, the library is loaded.
    pub archives: &'static [Archive],
    pub has_archives_on_windows: bool,
    /// Its archive defines functions of this library too, and a linker would prefer those.
    pub archive_hides: Option<Library>,
    /// conda-forge's packages that hold its archives for CUDA 12.8, or its stub if it has one.
    pub conda: Texts,
    pub wheel: Option<Wheel>,
}

/// The type that its functions return, and the values that stand for what is missing.
pub struct Status {
    pub name: &'static str,
    pub no_library: &'static str,
    pub no_function: &'static str,
    /// Values above zero are warnings. Otherwise all but zero are errors.
    pub has_warnings: bool,
}

pub struct Archive {
    /// Its names in different releases.
    pub stems: Texts,
    /// The first release that may do without it.
    pub optional_from: Option<u32>,
}

pub enum Wheel {
    /// An extra of `cuda-toolkit`, and the wheel that it brings, without the `-cu12` of CUDA 12.
    /// `nearest` has the version that stands in for a release whose own is not published.
    Toolkit { extra: &'static str, name: &'static str, nearest: &'static [(u32, &'static str)] },
    /// Without its `-cu12` or `-cu13`, and with the version that we bind.
    Own { name: &'static str, version: ByMajor<&'static str> },
}

pub struct HeaderWheel {
    /// Its extra of `cuda-toolkit`.
    pub extra: ByMajor<&'static str>,
    /// Its folder in `site-packages`, in CUDA 12.
    pub folder: &'static str,
}

/// The entries that hold in a major version.
pub fn in_major<T>(entries: ByMajor<T>, major: u32) -> ByMajor<T> {
    let mut range = 0..0;
    while range.end < entries.len() && entries[range.end].0 <= major {
        if entries[range.end].0 != entries[range.start].0 {
            range.start = range.end;
        }
        range.end += 1;
    }
    &entries[range]
}

impl Development {
    pub fn statuses(&self) -> impl Iterator<Item = &Status> {
        self.status.iter().chain(&self.other_status)
    }
}

impl Object {
    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    pub fn names(&self, major: u32, windows: bool) -> ByMajor<Name> {
        in_major(if windows { self.windows } else { self.linux }, major)
    }
}

impl Getter {
    pub fn name(self) -> &'static str {
        let (Getter::Stored(name, _)
        | Getter::Returned(name, _)
        | Getter::TwoParts(name)
        | Getter::Property(name)
        | Getter::Pointed(name)
        | Getter::InPair(name, ..)) = self;
        name
    }
}

impl Digits {
    pub fn parts(self, number: u32) -> [u32; 3] {
        match self {
            Digits::Thousands => [number / 1000, number % 1000 / 10, 0],
            Digits::Hundreds => [number / 10000, number / 100 % 100, number % 100],
            Digits::ThousandsAndHundreds => [number / 1000, number / 100 % 10, number % 100],
        }
    }
}
