//! The folders that only a running program has.

use super::List;
use super::catalog::cut;
use super::machine::Machine;
use super::paths::{has, push_matches, push_new, real};
use std::env;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

/// Where platforms keep the driver without always telling the system loader.
const DRIVER_FOLDERS: &[&str] = &[
    // NixOS
    "run/opengl-driver/lib",
    // WSL
    "usr/lib/wsl/lib",
    // Kubernetes' device plugins, then the hosts of its GPU operator and of Container-Optimized OS
    "usr/local/nvidia/lib64",
    "usr/local/nvidia/lib",
    "run/nvidia/driver/usr/lib64",
    "run/nvidia/driver/usr/lib/{arch}-linux-gnu",
    "var/lib/nvidia/lib64",
    // Apptainer
    ".singularity.d/libs",
    // Colab and Kaggle
    "usr/lib64-nvidia",
    // Snaps
    "var/lib/snapd/lib/gl",
    // Debian, JetPack 6 and JetPack 5
    "usr/lib/{arch}-linux-gnu/nvidia/current",
    "usr/lib/{arch}-linux-gnu/nvidia",
    "usr/lib/{arch}-linux-gnu/tegra",
];

/// What the executable or library in `file` brings along: its rpath and its folder. Folders that all
/// programs share are not its own.
#[inline(never)]
pub fn bundled(machine: &Machine, file: &Path, mut rpath: &str) -> List<PathBuf> {
    let (own, mut folders) = (file.parent().unwrap_or(file), List::new());
    let mut push = |folder: &Path| {
        if folder.is_absolute() {
            push_new(&mut folders, folder);
        }
    };
    while !rpath.is_empty() {
        let entry;
        (entry, rpath) = cut(rpath, ':');
        match entry.strip_prefix("$ORIGIN").or(entry.strip_prefix("${ORIGIN}")) {
            // `..` is the system's to resolve, since the folder may be reached through a link.
            Some(below) => {
                let mut folder = own.to_path_buf();
                folder.as_mut_os_string().push(below);
                push(&real(&folder));
            }
            None => push(Path::new(entry)),
        }
    }
    push(own);
    without_defaults(machine, &folders)
}

/// The `site-packages` that a file lies in.
#[inline(never)]
pub fn site_of(file: &Path) -> Option<&Path> {
    let mut folder = file.parent()?;
    while !folder.ends_with("site-packages") && !folder.ends_with("dist-packages") {
        folder = folder.parent()?;
    }
    Some(folder)
}

/// What the system loader's variable lists, with an empty entry as the working directory.
#[inline(never)]
pub fn listed(machine: &Machine) -> List<PathBuf> {
    let variable = if machine.windows { "PATH" } else { "LD_LIBRARY_PATH" };
    let (list, mut folders) = ((machine.environment)(variable).unwrap_or_default(), List::new());
    if !list.is_empty() {
        for folder in env::split_paths(&list) {
            push_new(&mut folders, &Path::new(".").join(&folder));
        }
    }
    folders
}

#[inline(never)]
pub fn without_defaults(machine: &Machine, folders: &[PathBuf]) -> List<PathBuf> {
    let (defaults, mut others) = (machine.default_folders(), List::new());
    for folder in folders {
        if !has(&defaults, folder) {
            push_new(&mut others, folder);
        }
    }
    others
}

#[inline(never)]
pub fn driver_folders(machine: &Machine) -> List<PathBuf> {
    let mut folders = List::new();
    for pattern in DRIVER_FOLDERS {
        push_matches(&mut folders, machine.root, &machine.fill(pattern, 0));
    }
    folders
}
