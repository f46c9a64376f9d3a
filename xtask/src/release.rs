//! NVIDIA's releases, as its wheels hold them.

use crate::build::shipped::{self, Edition};
use crate::build::toolkit::Toolkit;
use crate::build::{config, listing};
use crate::generate::{self, headers::Headers, history::History, model::Api};
use crate::locate::catalog::{
    Dating, HEADER_WHEELS, Library, OLDEST_MAJOR, RELEASES, Version, Wheel, counted, in_major,
    newest_release,
};
use crate::locate::layout::installs;
use crate::{cache, shell};
use anyhow::{Context, Error, Result};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs};
use testkit::{Row, objects};

/// What `run` and `test` fetch where no toolkit is installed.
pub const DEFAULT: Release = Release([13, 0, 2]);

/// The shipped bindings are made for this target, with the layouts that differ on the other.
pub const TARGET: &str = "x86_64-unknown-linux-gnu";
pub const WINDOWS_TARGET: &str = "x86_64-pc-windows-msvc";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Release(pub [u32; 3]);

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|part| part.to_string()).join("."))
    }
}

impl Release {
    pub fn all() -> impl Iterator<Item = Release> {
        RELEASES.iter().copied().map(Release)
    }

    /// As `CUDA_VERSION` counts.
    pub fn version(self) -> u32 {
        counted(self.0)
    }

    pub fn major(self) -> u32 {
        self.0[0]
    }

    /// Those that the command line names, or else all.
    pub fn named(names: &[&str]) -> Result<Vec<Release>> {
        let find = |name: &&str| {
            let release =
                Release::all().find(|it| Some(it.version()) == config::release_named(name));
            release.with_context(|| format!("{name:?} is not one of {}", config::known_releases()))
        };
        if names.is_empty() {
            Ok(Release::all().collect())
        } else {
            names.iter().map(find).collect()
        }
    }

    pub fn last_of_each_major() -> impl Iterator<Item = Release> {
        Release::all().filter(|release| newest_release(release.major()) == release.version())
    }

    /// What pip needs for the toolkit's headers and those of `libraries` that are part of it.
    pub fn wheels(self, libraries: &[Library]) -> Vec<String> {
        let part = |extra: &str| format!("cuda-toolkit[{extra}]=={self}");
        let headers =
            HEADER_WHEELS.iter().map(|wheel| part(in_major(wheel.extra, self.major())[0].1));
        let mut wheels: BTreeSet<String> = headers.collect();
        for library in libraries {
            if let Some(Wheel::Toolkit { extra, name, nearest }) = library.development().wheel {
                if let Some((_, version)) = nearest.iter().find(|it| it.0 == self.version()) {
                    wheels.insert(format!("{name}=={version}"));
                    continue;
                }
                wheels.insert(part(extra));
                // From 13.2 the toolkit's wheel accepts later releases of some that count as it does.
                let counts_alike =
                    matches!(library.spec().version, Some(Version { dating: Dating::Cuda, .. }));
                if counts_alike && self.version() >= 13020 {
                    wheels.insert(format!("{name}=={}.{}.*", self.0[0], self.0[1]));
                }
            }
        }
        wheels.into_iter().collect()
    }

    /// The same for those that are released apart from it.
    pub fn packages(self, libraries: &[Library]) -> Vec<String> {
        let wheel = |library: &Library| match library.development().wheel {
            Some(Wheel::Own { name, version }) => {
                Some(format!("{name}-cu{}=={}", self.major(), in_major(version, self.major())[0].1))
            }
            _ => None,
        };
        libraries.iter().filter_map(wheel).collect()
    }

    /// The root of the whole toolkit.
    pub fn toolkit(self) -> Result<PathBuf> {
        cache::wheels(&format!("toolkit-{self}"), &self.wheels(Library::ALL), &[], |_| Ok(()))
    }

    /// The root of the libraries that are released apart from it, for its major version.
    pub fn separate_libraries(self) -> Result<PathBuf> {
        let name = format!("separate-cu{}", self.major());
        cache::wheels(&name, &self.packages(Library::ALL), &["--no-deps"], |_| Ok(()))
    }

    /// Its headers and the names that its libraries export: some megabytes instead of gigabytes.
    pub fn outline(self) -> Result<Outline> {
        let reduce = |folder: &Path| self.reduce(folder);
        let root =
            cache::wheels(&format!("outline-{self}"), &self.wheels(Library::ALL), &[], reduce)?;
        let mut roots = vec![root.clone()];
        // Today's separate libraries do not promise to work with older toolkits.
        if self.version() >= newest_release(OLDEST_MAJOR) {
            let name = format!("outline-separate-cu{}", self.major());
            roots.push(cache::wheels(&name, &self.packages(Library::ALL), &["--no-deps"], reduce)?);
        }
        let machine = shell::machine();
        let mut toolkit = Toolkit::all_in(&root, &machine)
            .into_iter()
            .next()
            .with_context(|| format!("no toolkit in {root:?}"))?;
        for install in roots[1..].iter().flat_map(|root| installs(root, &machine)) {
            toolkit.include_folders.extend(install.include_folders(&machine, self.major()));
        }
        let libraries = Library::ALL
            .iter()
            .copied()
            .filter(|&library| toolkit.header(library).is_some())
            .collect();
        Ok(Outline { release: self, roots, include_folders: toolkit.include_folders, libraries })
    }

    fn reduce(self, root: &Path) -> Result<()> {
        let machine = shell::machine();
        let installs = installs(root, &machine);
        let folders: Vec<PathBuf> = installs
            .iter()
            .flat_map(|install| install.library_folders(&machine, self.major()))
            .collect();
        for &library in Library::ALL {
            for (index, object) in library.spec().objects.iter().enumerate() {
                if let Some(file) = machine.find(&folders, &machine.names(object, self.major())) {
                    let exports = objects::exports(&file)?.join("\n");
                    fs::write(root.join(exports_file(library, index)), exports)?;
                }
            }
        }
        for folder in installs
            .iter()
            .flat_map(|install| {
                install.folders(
                    &machine,
                    self.major(),
                    &["lib", "lib64", "bin", "nvvm/bin", "nvvm/libdevice"],
                )
            })
            .collect::<HashSet<_>>()
        {
            fs::remove_dir_all(folder)?;
        }
        Ok(())
    }
}

fn exports_file(library: Library, object: usize) -> String {
    match object {
        0 => format!("{}.exports", library.name()),
        _ => format!("{}.{}.exports", library.name(), library.spec().objects[object].stem),
    }
}

pub type Symbols = HashMap<Library, Vec<String>>;

/// The functions of the shipped bindings that a release has.
pub fn symbols(version: u32) -> Symbols {
    let edition = Edition { release: crate::locate::catalog::release_for(version), windows: false };
    let of = |&library: &Library| {
        let text = shipped::listing(shell::package(), Some(library), edition);
        let functions = listing::entries(&text).into_iter().filter(|entry| entry.is_function());
        (library, functions.map(|entry| entry.name.into()).collect())
    };
    Library::ALL.iter().map(of).collect()
}

/// The symbols that are bound from a library.
pub fn functions(api: &Api, library: Library) -> impl Iterator<Item = &String> {
    let items = api.items().iter().chain(&api.per_thread);
    let own = items.filter(move |item| item.origin.libraries.contains(&library));
    own.filter(|item| item.is_symbol()).map(|item| &item.name)
}

pub struct Outline {
    pub release: Release,
    /// The toolkit's root, then that of the separate libraries if it has them.
    pub roots: Vec<PathBuf>,
    pub include_folders: Vec<PathBuf>,
    pub libraries: Vec<Library>,
}

impl Outline {
    /// A library that has no wheel in this release gets the headers of the nearest that has one. They
    /// are read with this release's types, as if a user had installed them beside it.
    pub fn with_every_library(mut self) -> Result<Outline> {
        let version = self.release.version();
        let mut others: Vec<Release> = Release::all().collect();
        others.sort_by_key(|other| (other.version() <= version, other.version().abs_diff(version)));
        for &library in Library::ALL.iter().filter(|library| !self.libraries.contains(library)) {
            let mut outlines = others.iter().map(|other| other.outline());
            let has_it =
                |it: &Result<Outline>| it.as_ref().is_ok_and(|it| it.libraries.contains(&library));
            let lender = outlines.find(|it| it.is_err() || has_it(it));
            let lender =
                lender.with_context(|| format!("no release has {}", library.title()))??;
            let holds = |folder: &PathBuf| folder.join(library.development().header).exists();
            self.include_folders.extend(lender.include_folders.into_iter().find(holds));
        }
        self.libraries = Library::ALL.to_vec();
        Ok(self)
    }

    pub fn headers<'a>(&'a self, target: &'a str, scratch: &'a Path) -> Headers<'a> {
        Headers {
            libraries: &self.libraries,
            opengl: true,
            include_folders: &self.include_folders,
            target,
            package: shell::package(),
            scratch,
        }
    }

    /// What its headers declare, before the history is applied.
    pub fn read(&self) -> Result<Api> {
        self.read_for(TARGET)
    }

    /// What is bound of that, beside the libraries of the release `version`.
    pub fn settled(&self, version: u32) -> Result<Api> {
        let mut api = self.read()?;
        generate::settle(&mut api, &History::read(shell::package())?, version);
        Ok(api)
    }

    pub fn read_for(&self, target: &str) -> Result<Api> {
        let scratch = tempfile::tempdir()?;
        generate::read(&self.headers(target, scratch.path()))
            .map_err(Error::msg)
            .with_context(|| format!("cannot read CUDA {}", self.release))
    }

    /// `None` for what comes with the driver, which no wheel holds.
    pub fn exports(&self, library: Library) -> Option<HashSet<String>> {
        let objects = 0..library.spec().objects.len();
        objects.filter_map(|object| self.object_exports(library, object)).reduce(|a, b| &a | &b)
    }

    pub fn object_exports(&self, library: Library, object: usize) -> Option<HashSet<String>> {
        let file = exports_file(library, object);
        let text = self.roots.iter().find_map(|root| fs::read_to_string(root.join(&file)).ok())?;
        Some(text.lines().map(String::from).collect())
    }
}
