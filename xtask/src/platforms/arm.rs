//! Calls NVIDIA's aarch64 libraries under qemu.

use super::fetch;
use super::smoke::Case;
use super::target::ARM;
use crate::build::config::Link;
use crate::build::link::Linker;
use crate::build::toolkit::Toolkit;
use crate::locate::catalog::Library;
use crate::locate::paths::{expand, file_name};
use crate::{release, shell};
use anyhow::Result;
use std::env::join_paths;
use std::path::Path;
use std::process::Command;

const TOOLS: [&str; 3] =
    ["gcc_impl_linux-aarch64=14", "sysroot_linux-aarch64=2.34", "qemu-execve-aarch64=10"];
const TRIPLE: &str = "aarch64-conda-linux-gnu";

/// Loaded with the shipped bindings, then linked with bindgen's.
pub fn call(rust: &Path, wheels: &Toolkit, libraries: &[Library]) -> Result<()> {
    let tools = fetch::conda("aarch64-tools", &TOOLS.map(String::from), &[])?;
    // The sysroot has neither the C++ library nor zlib, which some libraries need.
    let mut system = expand(&tools, &[&format!("lib/gcc/{TRIPLE}/*")]);
    let options = ["--no-deps", "--platform=linux-aarch64"];
    system.push(fetch::conda("aarch64-zlib", &["libzlib=1".into()], &options)?.join("lib"));
    let options = [
        format!("-Clinker={}/bin/{TRIPLE}-gcc", tools.display()),
        format!("-Clink-arg=-Wl,-rpath-link,{}", join_paths(&system)?.display()),
    ];
    let symbols = release::symbols(wheels.version);
    // A wheel may lack the versioned name that a linked program asks for, as NVVM's of CUDA 12 does.
    let linker = Linker { toolkit: wheels, machine: &ARM.machine() };
    let mut linkable = libraries.to_vec();
    linkable.retain(|&it| {
        linker.shared_library(it).is_none_or(|file| !file_name(&file).ends_with(".so"))
    });
    for (link, bindgen, libraries) in
        [(Link::Load, false, libraries), (Link::Dynamic, true, &linkable)]
    {
        let case = Case { target: ARM, toolkit: Some(wheels), libraries, link, bindgen };
        let program = case.build(rust, &symbols, &options)?;

        // Our loader gets no such help.
        let mut folders = system.clone();
        if link == Link::Dynamic {
            folders.extend_from_slice(&wheels.library_folders);
        }
        let mut qemu = Command::new(tools.join("bin/qemu-execve-aarch64"));
        shell::without_cuda_settings(&mut qemu)
            .env("QEMU_LD_PREFIX", tools.join(TRIPLE).join("sysroot"));
        qemu.arg("-E").arg(format!("LD_LIBRARY_PATH={}", join_paths(folders)?.display()));
        shell::run(qemu.arg(program))?;
    }
    Ok(())
}
