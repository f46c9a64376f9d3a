//! Finds the toolkit, generates or picks the bindings, and tells Cargo what to link.

// `xtask`, the tests and the crate's loader use parts of these that a given build does not.
#[allow(dead_code)]
#[path = "build/mod.rs"]
mod build;
#[cfg(feature = "bindgen")]
#[allow(dead_code)]
#[path = "build/generate/mod.rs"]
mod generate;
#[allow(dead_code)]
#[path = "src/locate"]
mod locate {
    pub mod catalog;
    pub mod elf;
    pub mod layout;
    pub mod machine;
    pub mod paths;
    pub mod places;
    #[cfg(feature = "bindgen")]
    mod system;

    pub use Vec as List;
}

use build::config::Config;
use build::directives::directives;
use build::facts::plan_source;
use build::plan::{Plan, find_toolkit};
use build::problem::Problem;
use build::watch;
use locate::machine::Machine;
use std::env;
use std::path::Path;

fn main() {
    if let Err(problem) = run() {
        println!("cargo::error={}", problem.to_string().replace('\n', "\ncargo::error="));
    }
}

fn run() -> Result<(), Problem> {
    let from_cargo = |name| env::var_os(name).expect("Cargo sets this for build scripts");
    let (out, package) = (from_cargo("OUT_DIR"), from_cargo("CARGO_MANIFEST_DIR"));
    let (out, package) = (Path::new(&out), Path::new(&package));
    let arch = from_cargo("CARGO_CFG_TARGET_ARCH");
    let machine = Machine {
        environment: &|name| {
            if !name.starts_with("CARGO_") && !matches!(name, "TARGET" | "HOST" | watch::PATH) {
                println!("cargo::rerun-if-env-changed={name}");
            }
            env::var_os(name)
        },
        root: Path::new("/"),
        arch: arch.to_str().unwrap_or_default(),
        windows: from_cargo("CARGO_CFG_TARGET_OS") == "windows",
    };

    let config = Config::read(&machine)?;
    let toolkit = find_toolkit(&machine, &config)?;
    #[cfg(feature = "bindgen")]
    let generated = generate::for_build(toolkit.as_ref(), &config, &machine, out, package);
    #[cfg(not(feature = "bindgen"))]
    let generated = Vec::new();
    let plan = Plan::new(&machine, &config, toolkit, &generated)?;

    for directive in &directives(&plan, &machine)? {
        println!("cargo::{directive}");
    }
    build::shipped::copy(&plan, config.opengl, package, out);
    build::write(out, "plan.rs", &plan_source(&plan, &machine, package)?);
    Ok(())
}
