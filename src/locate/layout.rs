//! How installations of CUDA are laid out.

use super::List;
use super::catalog::{CORE, HEADER_WHEELS, Library, Name, majors, split};
use super::machine::Machine;
use super::paths::{expand, has, push_all, push_matches, push_new, real};
use std::format;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

const SITES: &[&str] =
    &[".", "lib/python*/*-packages", "lib64/python*/site-packages", "Lib/site-packages"];
const LIBRARIES: &[&str] = &["lib64", "lib/{arch}-linux-gnu", "lib/{major}", "lib"];
const LIBRARIES_ON_WINDOWS: &[&str] = &[
    "bin/x64",
    "bin/{arch}",
    "bin",
    "bin/{major}.*/x64",
    "bin/{major}.*",
    "lib/{major}",
    "lib64",
    "lib",
];
const STUBS: &[&str] = &["lib64/stubs", "lib/stubs", "lib/{arch}-linux-gnu/stubs"];
const IMPORT_LIBRARIES: &[&str] = &["lib/x64", "lib/{major}.*/x64", "lib/{major}", "lib"];

/// One toolkit.
#[derive(Default)]
pub struct Install {
    pub root: PathBuf,
    /// Those that hold its `include` and `lib` folders.
    pub prefixes: List<PathBuf>,
    /// Folders that hold libraries themselves.
    plain: List<PathBuf>,
}

/// Every way to read `root` as a toolkit, likeliest first. Parts of two toolkits are never joined.
#[inline(never)]
pub fn installs(root: &Path, machine: &Machine) -> List<Install> {
    let mut found = List::new();
    // The folder of one wheel stands for all the wheels beside it.
    if root.parent().is_some_and(|parent| parent.ends_with("nvidia")) {
        push_wheels(&mut found, root, &["../.."], Some(root));
    }
    push_native(&mut found, root, machine);
    // conda on Windows, then the HPC SDK seen from its release folder and from its compilers.
    let nested: &[_] =
        if root.ends_with("compilers") { &["../cuda"] } else { &["Library", "cuda"] };
    for folder in &expand(root, nested) {
        push_native(&mut found, folder, machine);
    }
    push_wheels(&mut found, root, if root.ends_with("nvidia") { &[".."] } else { SITES }, None);
    for install in found.iter_mut() {
        install.root.push(root);
    }
    found
}

#[inline(never)]
fn push_native(found: &mut List<Install>, root: &Path, machine: &Machine) {
    let mut common = expand(root, &["."]);
    for library in Library::ALL {
        if let Some(subfolder) = library.spec().subfolder {
            push_matches(&mut common, root, subfolder);
        }
    }
    push_sdk_libraries(&mut common, root);
    let targets: &[&str] = match machine.arch {
        _ if machine.windows => &[],
        "aarch64" => &["targets/sbsa-linux", "targets/aarch64-linux"],
        arch => &[&format!("targets/{arch}-linux")],
    };
    let headers = |prefix: &Path| real(&prefix.join("include"));
    let first = found.len();
    for target in &expand(root, targets) {
        let mut install = Install::default();
        push_new(&mut install.prefixes, target);
        push_sdk_libraries(&mut install.prefixes, target);
        push_all(&mut install.prefixes, &common);
        // With both Arm targets present, `include` links to the one that this machine runs.
        let is_native = headers(target).as_os_str() == headers(root).as_os_str();
        let place = if is_native { first } else { found.len() };
        found.insert(place, install);
    }
    if found.len() == first {
        found.push(Install { prefixes: common, ..Install::default() });
    }
}

/// The HPC SDK keeps `math_libs/X` and `comm_libs/X/nccl` beside `cuda/X`.
#[inline(never)]
fn push_sdk_libraries(prefixes: &mut List<PathBuf>, prefix: &Path) {
    for cuda in prefix.ancestors() {
        if let (true, Ok(rest)) = (cuda.ends_with("cuda"), prefix.strip_prefix(cuda)) {
            for (folder, below) in &[("math_libs", "."), ("comm_libs", "nccl")] {
                push_matches(prefixes, &cuda.with_file_name(folder).join(rest), below);
            }
        }
    }
}

/// From CUDA 13 the wheels share one folder, `cu13`; before that each had its own. Those are listed,
/// because a folder such as `/opt/nvidia` holds whole toolkits side by side.
#[inline(never)]
fn push_wheels(found: &mut List<Install>, root: &Path, sites: &[&str], only_with: Option<&Path>) {
    for site in &expand(root, sites) {
        let (mut parts, mut packages) = (List::new(), List::new());
        for library in Library::ALL {
            if let Some(folder) = library.spec().wheel_folder {
                let kind = if library.package().is_some() { &mut packages } else { &mut parts };
                push_matches(kind, site, folder);
            }
        }
        for wheel in HEADER_WHEELS {
            push_matches(&mut parts, site, wheel.folder);
        }
        let mut push = |own: &[PathBuf]| {
            let mut install = Install::default();
            push_all(&mut install.prefixes, own);
            push_all(&mut install.prefixes, &packages);
            if only_with.is_none_or(|wheel| has(&install.prefixes, wheel)) {
                found.push(install);
            }
        };
        for shared in &expand(site, &["nvidia/cu1*"]) {
            push(std::slice::from_ref(shared));
        }
        push(&parts);
    }
}

impl Install {
    #[inline(never)]
    pub fn plain(root: &Path, folders: &[PathBuf]) -> Install {
        let mut install = Install { root: root.into(), ..Install::default() };
        push_all(&mut install.plain, folders);
        install
    }

    pub fn include_folders(&self, machine: &Machine, major: u32) -> List<PathBuf> {
        let mut folders = self.folders(machine, major, &["include", "include/{arch}-linux-gnu"]);
        // Fedora's packages use this folder. Elsewhere it is libcu++'s, whose headers would hide C++'s.
        for header in &self.folders(machine, major, &["include/cuda/cuda.h"]) {
            push_matches(&mut folders, header, "..");
        }
        self.push_shelves(&mut folders, machine, major, &["include"]);
        self.push_folders(&mut folders, machine, major, &["include/{major}.*"]);
        folders
    }

    /// Where shared libraries are. A `stubs` folder is never among them.
    #[inline(never)]
    pub fn library_folders(&self, machine: &Machine, major: u32) -> List<PathBuf> {
        let mut folders = List::new();
        push_all(&mut folders, &self.plain);
        if machine.windows {
            self.push_folders(&mut folders, machine, major, LIBRARIES_ON_WINDOWS);
        } else {
            self.push_shelves(&mut folders, machine, major, &["lib64", "lib/{arch}-linux-gnu"]);
            self.push_folders(&mut folders, machine, major, LIBRARIES);
        }
        folders
    }

    /// Where only a linker should look.
    pub fn stub_folders(&self, machine: &Machine, major: u32) -> List<PathBuf> {
        self.folders(machine, major, if machine.windows { IMPORT_LIBRARIES } else { STUBS })
    }

    #[inline(never)]
    pub fn folders(&self, machine: &Machine, major: u32, patterns: &[&str]) -> List<PathBuf> {
        let mut folders = List::new();
        self.push_folders(&mut folders, machine, major, patterns);
        folders
    }

    #[inline(never)]
    fn push_shelves(
        &self,
        to: &mut List<PathBuf>,
        machine: &Machine,
        major: u32,
        parents: &[&str],
    ) {
        for parent in &self.folders(machine, major, parents) {
            for library in Library::ALL {
                if let Some(shelf) = library.package().and_then(|package| package.shelf) {
                    push_matches(to, parent, &format!("{shelf}/{major}"));
                }
            }
        }
    }

    #[inline(never)]
    fn push_folders(
        &self,
        to: &mut List<PathBuf>,
        machine: &Machine,
        major: u32,
        patterns: &[&str],
    ) {
        for prefix in &self.prefixes {
            for pattern in patterns {
                push_matches(to, prefix, &machine.fill(pattern, major));
            }
        }
    }
}

/// How a library's file name begins in every version, such as `libcudart.so.` or `cudart64_`.
#[inline(never)]
pub fn unversioned(name: &str) -> Option<&str> {
    let end = match split(name, '.')? {
        (stem, rest) if rest.starts_with("so.") => stem.len() + ".so.".len(),
        (stem, _) => split(stem, '_')?.0.len() + 1,
    };
    name.get(..end)
}

/// How a library's file name goes on to CUDA's own major version, if it always does.
#[inline(never)]
pub fn numbered(library: Library, machine: &Machine) -> Option<&'static str> {
    let object = library.spec().objects.first()?;
    match if machine.windows { object.windows } else { object.linux } {
        [(_, Name::Numbered(start, _))] => Some(start),
        _ => None,
    }
}

/// The pattern for the core library's file, in any version.
pub fn any_core(machine: &Machine) -> String {
    let start = numbered(CORE, machine).unwrap_or_default();
    format!("{}*", start.strip_suffix(".").unwrap_or(start))
}

#[inline(never)]
fn holds(folders: &[PathBuf], library: Library, major: u32, machine: &Machine) -> bool {
    machine.find(folders, &machine.main_names(library, major)).is_some()
}

/// The major version that the libraries in these folders show, known to the catalog or not.
#[inline(never)]
pub fn major_in(folders: &[PathBuf], machine: &Machine) -> Option<u32> {
    for &library in Library::ALL {
        let Some(start) = numbered(library, machine) else { continue };
        if let Some(file) = machine.find(folders, &[format!("{start}*")]) {
            // 11 from `libcudart.so.11.0` or `cudart64_110.dll`.
            let number = file.file_name()?.to_str()?.get(start.len()..start.len() + 2)?;
            return number.strip_suffix(".").unwrap_or(number).parse().ok();
        }
    }
    // Failing that, a name that only one major version has.
    for &library in Library::ALL {
        let only =
            only_major(&|major| library.is_in_toolkit() && holds(folders, library, major, machine));
        if only.is_some() {
            return only;
        }
    }
    None
}

/// The known major version that it `applies` to, if there is just one.
#[inline(never)]
pub fn only_major(applies: &dyn Fn(u32) -> bool) -> Option<u32> {
    let mut only = None;
    for major in majors() {
        if applies(major) && only.replace(major).is_some() {
            return None;
        }
    }
    only
}

/// How many of the toolkit's `libraries` the folders lack, of those that exist for the machine.
#[inline(never)]
pub fn lacking(folders: &[PathBuf], libraries: &[Library], major: u32, machine: &Machine) -> usize {
    let mut count = 0;
    for &library in libraries {
        let exists = library.is_in_toolkit() && !machine.main_names(library, major).is_empty();
        count += usize::from(exists && !holds(folders, library, major, machine));
    }
    count
}

/// Whether the folders hold libraries of another major version, and none of this one.
#[inline(never)]
pub fn is_other_major(folders: &[PathBuf], major: u32, machine: &Machine) -> bool {
    for &library in Library::ALL {
        if numbered(library, machine).is_some() && holds(folders, library, major, machine) {
            return false;
        }
    }
    major_in(folders, machine).is_some_and(|found| found != major)
}
