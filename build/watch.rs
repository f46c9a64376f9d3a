//! What Cargo watches. It rebuilds the crate and every dependant whenever the build script runs, even
//! if the outcome is the same, so only what could change the outcome is watched.

use super::config::Config;
use super::plan::{Plan, find_toolkit};
use super::toolkit::{Toolkit, core_in};
use crate::locate::machine::Machine;
use crate::locate::paths::{expand, is_same, push_all, push_new, real};
use crate::locate::places::{self, ROOT_VARIABLES};
use std::path::PathBuf;

/// Editors and shells often differ in it, so unlike other variables it is not watched for being read.
pub const PATH: &str = "PATH";

/// Whether `PATH` led to the toolkit, or could lead to another that the machine is known to have.
/// Without a toolkit any might come, which matters unless the release is fixed.
pub fn follows_path(machine: &Machine, config: &Config, chosen: Option<&Toolkit>) -> bool {
    let Some(chosen) = chosen else {
        return config.release.is_none() && !config.docs_rs;
    };
    let is_named = !places::named(machine, ROOT_VARIABLES).is_empty();
    // Only a separate library can then have come from elsewhere.
    if is_named && config.libraries.iter().all(|library| library.package().is_none()) {
        return false;
    }
    let environment = &|name: &str| if name == PATH { None } else { (machine.environment)(name) };
    match find_toolkit(&Machine { environment, ..*machine }, config) {
        Ok(Some(unaided)) if real_folders(&unaided) == real_folders(chosen) => {}
        _ => return true,
    }
    if is_named {
        return false;
    }
    let runtime = |it: &Toolkit| real(&core_in(&it.library_folders, machine).unwrap_or_default());
    for place in &places::usual(machine) {
        for other in &Toolkit::all_in(place.path(), machine) {
            let others = runtime(other);
            if other.suits(config) && others.exists() && !is_same(&others, &runtime(chosen)) {
                return true;
            }
        }
    }
    false
}

fn real_folders(toolkit: &Toolkit) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for folder in &toolkit.include_folders {
        push_new(&mut folders, &real(folder));
    }
    for folder in &toolkit.library_folders {
        push_new(&mut folders, &real(folder));
    }
    folders
}

/// Cargo reruns the script when one of these is newer than the last run, or gone. Package managers
/// keep a file's old date, so folders and version-numbered files are watched instead.
pub fn files(plan: &Plan, machine: &Machine) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    #[cfg(feature = "bindgen")]
    if plan.follows_system_loader && machine.loader_cache().exists() {
        paths.push(machine.loader_cache());
    }
    let Some(toolkit) = &plan.toolkit else {
        return paths;
    };
    push_all(&mut paths, &toolkit.include_folders);
    for planned in &plan.libraries {
        push_all(&mut paths, &planned.files);
    }
    if let Some(runtime) = core_in(&toolkit.library_folders, machine) {
        // A wheel's version is only in the name of its record. Further wheels appear in `nvidia`.
        for record in &expand(&runtime, &["../../../../nvidia_cuda_runtime*.dist-info"]) {
            push_all(&mut paths, &expand(record, &["../nvidia", "."]));
        }
        paths.push(runtime);
    }
    // Cargo sees that a link to a file was retargeted only in the folder that holds it.
    if places::named(machine, ROOT_VARIABLES).is_empty() {
        for folder in &machine.folders(PATH) {
            let mut link = folder.join("nvcc");
            let is_ours = real(&link).starts_with(&toolkit.root);
            while let (true, Ok(target)) = (is_ours, link.read_link()) {
                link.pop();
                push_new(&mut paths, &link);
                link.push(target);
            }
        }
    }
    // Every link on the way, as `/usr/local/cuda` leads through `/etc/alternatives`.
    let mut link = toolkit.root.clone();
    while let Ok(target) = link.read_link() {
        push_new(&mut paths, &link);
        link.pop();
        link.push(target);
    }
    paths
}
