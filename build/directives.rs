//! Tells a plan to Cargo.

use super::config::{Link, TOOLKIT_TESTS_VARIABLE};
use super::link::Linker;
use super::plan::Plan;
use super::problem::Problem;
use super::watch;
use crate::locate::catalog::Library;
use crate::locate::machine::Machine;
use crate::locate::paths::{has, push_new};
use std::env::join_paths;
use std::path::{Path, PathBuf};

/// What goes after `cargo::` on each line.
pub fn directives(plan: &Plan, machine: &Machine) -> Result<Vec<String>, Problem> {
    let mut lines = vec![
        "rustc-check-cfg=cfg(archives, toolkits, toolkit_tests)".into(),
        "rustc-check-cfg=cfg(linked, values(any()))".into(),
    ];
    if machine.variable(TOOLKIT_TESTS_VARIABLE).is_some() {
        lines.push("rustc-cfg=toolkit_tests".into());
    }
    if let Some(warning) = &plan.warning {
        lines.push(format!("warning={warning}; building without it"));
    }

    push_cfgs(&mut lines, plan);
    push_links(&mut lines, plan, machine)?;
    push_metadata(&mut lines, plan, machine)?;
    for input in &["wrapper.h", "build/data", "build/generate/prelude.h", "bindings"] {
        lines.push(format!("rerun-if-changed={input}"));
    }
    if plan.follows_path {
        lines.push(format!("rerun-if-env-changed={}", watch::PATH));
    }
    for file in &watch::files(plan, machine) {
        lines.push(format!("rerun-if-changed={}", text(file)?));
    }
    Ok(lines)
}

/// These leave out of the crate what this build has no use for.
fn push_cfgs(lines: &mut Vec<String>, plan: &Plan) {
    lines.push("rustc-cfg=run_time".into());
    let mut searches_toolkits = false;
    for planned in &plan.libraries {
        lines.push(match planned.link {
            Link::Load => "rustc-cfg=loading".into(),
            _ => format!("rustc-cfg=linked=\"{}\"", planned.library.name()),
        });
        searches_toolkits |= planned.link == Link::Load && planned.library.follows_major();
    }
    // That search is half of the loader, and nothing else asks about a library that the build lacks.
    if searches_toolkits {
        return lines.push("rustc-cfg=toolkits".into());
    }
    for &library in Library::ALL {
        if plan.of(library).is_none() && !library.comes_with_driver() {
            lines.push(format!("rustc-cfg=blank_row=\"{}\"", library.name()));
        }
    }
}

fn push_links(lines: &mut Vec<String>, plan: &Plan, machine: &Machine) -> Result<(), Problem> {
    let (mut folders, mut links) = (Vec::new(), Vec::new());
    for planned in &plan.libraries {
        for file in &planned.files {
            push_new(&mut folders, file.parent().unwrap_or(file));
            // Archives of several hundred megabytes stay out of the rlib.
            let kind = if planned.link == Link::Static { "static:-bundle," } else { "dylib:" };
            let name = text(file.file_name().unwrap_or_default().as_ref())?;
            links.push(format!("rustc-link-lib={kind}+verbatim={name}"));
        }
    }
    for folder in &folders {
        lines.push(format!("rustc-link-search=native={}", text(folder)?));
    }
    // An archive must follow all that use it, so only its last mention counts.
    let mut rest = &links[..];
    while let [link, later @ ..] = rest {
        if !later.contains(link) {
            lines.push(link.clone());
        }
        rest = later;
    }
    if plan.has_archives() {
        lines.push("rustc-cfg=archives".into());
        let system: &[&str] = if machine.windows {
            &["user32", "ws2_32"]
        } else {
            &["stdc++", "m", "dl", "rt", "pthread"]
        };
        for library in system {
            lines.push(format!("rustc-link-lib=dylib={library}"));
        }
    }
    Ok(())
}

fn push_metadata(lines: &mut Vec<String>, plan: &Plan, machine: &Machine) -> Result<(), Problem> {
    lines.push(format!("metadata=version={}", plan.release));
    lines.push(format!("metadata=link={}", plan.link.name()));
    if let Some(toolkit) = &plan.toolkit {
        lines.push(format!("metadata=root={}", text(&toolkit.root)?));
        push_list(lines, "include", &toolkit.include_folders)?;
        push_list(lines, "lib_dir", &library_folders(plan, machine))?;
    }
    Ok(())
}

/// The toolkit's folders that serve one of the catalog's libraries, in the toolkit's order.
pub fn library_folders(plan: &Plan, machine: &Machine) -> Vec<PathBuf> {
    let Some(toolkit) = &plan.toolkit else {
        return Vec::new();
    };
    let linker = Linker { toolkit, machine };
    let (mut serving, mut folders) = (Vec::new(), Vec::new());
    for &library in Library::ALL {
        if let Some(file) = linker.shared_library(library) {
            push_new(&mut serving, file.parent().unwrap_or(&file));
        }
    }
    for folder in &toolkit.library_folders {
        if has(&serving, folder) {
            push_new(&mut folders, folder);
        }
    }
    folders
}

/// A directive is one line of UTF-8.
pub fn text(path: &Path) -> Result<&str, Problem> {
    match path.to_str() {
        Some(text) if !text.contains(char::is_control) => Ok(text),
        _ => Err(unspeakable(path)),
    }
}

/// Joined as `PATH` is, since the wheels of CUDA 12 have a folder for each library. An empty list is
/// left out: as an rpath it would mean the working directory.
fn push_list(lines: &mut Vec<String>, key: &str, paths: &[PathBuf]) -> Result<(), Problem> {
    for path in paths {
        if join_paths(std::slice::from_ref(path)).is_err() {
            return Err(unspeakable(path));
        }
        text(path)?;
    }
    if let (Ok(list), [_, ..]) = (join_paths(paths), paths) {
        lines.push(format!("metadata={key}={}", text(list.as_ref())?));
    }
    Ok(())
}

fn unspeakable(path: &Path) -> Problem {
    Problem {
        found: format!("the path {path:?}"),
        needed: "a path that Cargo can carry: valid UTF-8, with no line break, control character or list separator".into(),
        remedy: "rename the folder, or reach it through a symbolic link with a plain name".into(),
    }
}
