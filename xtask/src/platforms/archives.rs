//! Links NVIDIA's static archives from conda-forge, and runs the result.

use super::fetch;
use super::smoke::Case;
use super::target::HOST;
use crate::build::config::Link;
use crate::locate::catalog::Library;
use crate::{release, shell};
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;
use testkit::{Row, objects};

/// With all of this one too, a program would pass the 2 GiB that x86-64's relocations can span.
const ONLY_ALONE: Library = Library::Npp;

/// Links every function of those of `libraries` that have archives into one program, and runs it.
/// With `also_alone`, each gets a program of its own first.
pub fn link(rust: &Path, libraries: &[Library], also_alone: bool) -> Result<()> {
    let mut libraries = libraries.to_vec();
    libraries.retain(|it| !it.comes_with_driver() && !it.development().conda.is_empty());
    let packages = libraries.iter().flat_map(|library| library.development().conda);
    let mut packages: Vec<String> = packages.map(|package| package.to_string()).collect();
    packages.dedup();
    let toolkit = HOST.toolkit(&fetch::conda("archives", &packages, &["--no-deps"])?)?;
    let symbols = release::symbols(toolkit.version);

    let together: Vec<_> = libraries.iter().copied().filter(|it| *it != ONLY_ALONE).collect();
    for some in libraries.chunks(1).filter(|_| also_alone).chain([&together[..]]) {
        // Were one of these linked, its calls would go to an archive's own copies, and fail.
        let hidden = some.iter().filter_map(|library| library.development().archive_hides);
        let libraries: &Vec<_> = &some.iter().copied().chain(hidden).collect();
        let link = Link::Static;
        let case = Case { target: HOST, toolkit: Some(&toolkit), libraries, link, bindgen: false };
        let program = case.build(rust, &symbols, &[])?;
        let needed = objects::needed(&program, toolkit.major());
        ensure!(needed.is_empty(), "a static program needs the shared libraries of {needed:?}");
        // A library may write a log into the working directory.
        let mut run = Command::new(program);
        shell::run(
            shell::without_cuda_settings(&mut run).current_dir(tempfile::tempdir()?.path()),
        )?;
    }
    Ok(())
}
