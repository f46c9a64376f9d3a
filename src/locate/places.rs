//! The places that both a build and a program look in: [`named`], and then [`usual`].

use super::List;
use super::catalog::{Library, NEWEST_MAJOR};
use super::layout::{Install, installs};
use super::machine::{Machine, Origin};
use super::paths::{
    entry, expand, has, is_same, listed_in, only, push_all, push_matches, push_new, real,
};
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

/// The variables that name a toolkit, strongest first.
pub const ROOT_VARIABLES: &[&str] = &["CUDA_PATH", "CUDA_HOME", "CUDA_ROOT", "CUDAToolkit_ROOT"];

/// Those that activating an environment sets: Python's, conda's, and the modules of EasyBuild, Cray
/// and the HPC SDK. They need not lead to a toolkit.
pub const ENVIRONMENT_VARIABLES: &[&str] =
    &["VIRTUAL_ENV", "CONDA_PREFIX", "EBROOTCUDA", "CUDATOOLKIT_HOME", "NVHPC_CUDA_HOME"];

const SYSTEM_ROOTS: &[&str] = &[
    "usr/local/cuda",
    "usr/local/cuda-*",
    "opt/cuda",
    "opt/cuda-*",
    "usr",
    "usr/lib/cuda",
    "opt/nvidia/hpc_sdk/Linux_*/*/cuda/1*",
    "usr/local",
    // NixOS's system profile.
    "run/current-system/sw",
];

pub struct Place {
    /// Several make one toolkit.
    pub parts: List<PathBuf>,
    pub shape: Shape,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// The root of a toolkit.
    Root,
    /// A folder of libraries, which may be part of a toolkit.
    Folder,
    /// Whatever someone might name: either of those, or the folder above a plain one.
    Any,
    /// The folders of libraries that a build found.
    Folders,
}

/// What those of `variables` that are set name.
#[inline(never)]
pub fn named(machine: &Machine, variables: &[&'static str]) -> List<Place> {
    let mut places = List::new();
    for &variable in variables {
        let parts = listed_in(&machine.variable(variable).unwrap_or_default());
        if !parts.is_empty() {
            places.push(Place { parts, shape: Shape::Any, origin: Origin::Named(variable) });
        }
    }
    places
}

/// Environments that the user has activated come before what the machine has.
#[inline(never)]
pub fn usual(machine: &Machine) -> List<Place> {
    let (mut roots, programs) = (List::new(), machine.folders("PATH"));
    for variable in ENVIRONMENT_VARIABLES {
        push_below(&mut roots, machine, variable, ".");
    }
    push_roots_of_program(&mut roots, &programs, "nvcc");
    push_below(&mut roots, machine, "LD_LIBRARY_PATH", "..");

    let first_guess = roots.len();
    push_below(&mut roots, machine, "ProgramFiles", "NVIDIA GPU Computing Toolkit/CUDA/v*");
    for library in Library::ALL {
        if let Some(pattern) = library.package().and_then(|package| package.windows_root) {
            push_below(&mut roots, machine, "ProgramFiles", pattern);
        }
    }
    push_all(&mut roots, &expand(machine.root, SYSTEM_ROOTS));
    let after_guesses = roots.len();

    push_roots_of_program(&mut roots, &programs, "python3");
    push_below(&mut roots, machine, "HOME", ".local");

    let mut places = List::new();
    for (index, root) in roots.iter().enumerate() {
        // `/bin` and `/lib` lead into `/usr`, but no `/include` does.
        if !is_same(root, machine.root) {
            let is_guess = first_guess <= index && index < after_guesses;
            let origin = if is_guess { Origin::Guessed } else { Origin::Given };
            places.push(Place::new(root, Shape::Root, origin));
        }
    }
    places
}

/// What matches `pattern` in each folder that the variable lists.
#[inline(never)]
fn push_below(roots: &mut List<PathBuf>, machine: &Machine, variable: &str, pattern: &str) {
    for folder in &machine.folders(variable) {
        push_matches(roots, folder, pattern);
    }
}

#[inline(never)]
fn push_roots_of_program(roots: &mut List<PathBuf>, folders: &[PathBuf], program: &str) {
    for folder in folders {
        let file = folder.join(program).with_extension(std::env::consts::EXE_EXTENSION);
        // A link is either part of a merged tree, as in Nix, or points into the real toolkit.
        if entry(&file).is_some() {
            push_matches(roots, &file, "../..");
            push_matches(roots, &real(&file), "../..");
        }
    }
}

impl Place {
    pub fn new(path: &Path, shape: Shape, origin: Origin) -> Place {
        Place { parts: only(path), shape, origin }
    }

    pub fn path(&self) -> &Path {
        &self.parts[0]
    }

    /// Every way to read it as a toolkit, likeliest first.
    #[inline(never)]
    pub fn installs(&self, machine: &Machine) -> List<Install> {
        let (path, mut found) = (self.path(), List::new());
        match self.shape {
            Shape::Root => return installs(path, machine),
            Shape::Folder => found.push(around(path, machine)),
            Shape::Folders => found.push(Install::plain(path, &self.parts)),
            Shape::Any if self.parts.len() > 1 => {
                let mut whole = Install::plain(path, &self.parts);
                for part in &self.parts {
                    for install in &installs(part, machine) {
                        push_all(&mut whole.prefixes, &install.prefixes);
                    }
                }
                found.push(whole);
            }
            Shape::Any => {
                found = installs(path, machine);
                let mut plain = around(path, machine);
                push_new(&mut plain.prefixes, path);
                found.push(plain);
                for folder in &expand(path, &["*"]) {
                    if !folder.ends_with("stubs") {
                        found.push(Install::plain(path, std::slice::from_ref(folder)));
                    }
                }
            }
        }
        found
    }
}

/// A folder of libraries, and then the rest of the toolkit that it is part of.
#[inline(never)]
pub fn around(folder: &Path, machine: &Machine) -> Install {
    let mut found = Install::plain(folder, &only(folder));
    let is_part = folder.ends_with("lib") || folder.ends_with("lib64") || folder.ends_with("bin");
    if let (true, Some(root)) = (is_part, folder.parent()) {
        for install in &installs(root, machine) {
            if has(&install.library_folders(machine, NEWEST_MAJOR), folder) {
                found.root = root.into();
                push_all(&mut found.prefixes, &install.prefixes);
            }
        }
    }
    found
}
