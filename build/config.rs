//! What the user and Cargo ask for.

use super::problem::{Problem, listed};
use super::toolkit;
use crate::locate::catalog::{
    Library, NEWEST_MAJOR, OLDEST_MAJOR, RELEASES, counted, cut, newest_release,
};
use crate::locate::machine::Machine;

pub const LINK_VARIABLE: &str = "CUDA_TOOLKIT_SYS_LINK";
pub const MAJOR_VARIABLE: &str = "CUDA_TOOLKIT_SYS_MAJOR";
pub const RELEASE_VARIABLE: &str = "CUDA_TOOLKIT_SYS_RELEASE";
/// Set by `cargo xtask test`, so that the tests that need a real toolkit are not ignored.
pub const TOOLKIT_TESTS_VARIABLE: &str = "CUDA_TOOLKIT_SYS_TOOLKIT_TESTS";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Dynamic,
    Static,
    Load,
}

/// Each mode with its feature, the strongest first.
const LINK_FEATURES: &[(Link, &str)] = &[
    (Link::Load, "dynamic-loading"),
    (Link::Dynamic, "dynamic-linking"),
    (Link::Static, "static-linking"),
];

impl Link {
    /// Its value for the variable.
    pub fn name(self) -> &'static str {
        match self {
            Link::Dynamic => "dynamic",
            Link::Static => "static",
            Link::Load => "load",
        }
    }
}

#[derive(Clone)]
pub struct Config {
    pub libraries: Vec<Library>,
    /// An explicit link mode, and the setting that chose it.
    pub link: Option<(Link, String)>,
    pub major: Option<u32>,
    /// The shipped release to bind whatever is installed: the named one, or that of `portable`.
    pub release: Option<u32>,
    pub opengl: bool,
    pub target: String,
    pub cross: bool,
    pub docs_rs: bool,
}

impl Config {
    pub fn read(machine: &Machine) -> Result<Config, Problem> {
        let major = match &*setting(machine, MAJOR_VARIABLE) {
            "" => None,
            value => match value.parse() {
                Ok(major @ OLDEST_MAJOR..=NEWEST_MAJOR) => Some(major),
                _ => {
                    let allowed = format!("`{OLDEST_MAJOR}` or `{NEWEST_MAJOR}`");
                    return Err(bad_value(MAJOR_VARIABLE, value, &allowed));
                }
            },
        };
        let release = match &*setting(machine, RELEASE_VARIABLE) {
            "" if has_feature(machine, "portable") => {
                Some(newest_release(major.unwrap_or(NEWEST_MAJOR)))
            }
            "" => None,
            value => Some(checked_release(value, major)?),
        };
        let link = match &*setting(machine, LINK_VARIABLE) {
            "" if release.is_some() => None,
            "" => link_by_feature(machine),
            value => Some(link_named(value)?),
        };
        let mut libraries = Vec::new();
        for &library in Library::ALL {
            if has_feature(machine, library.name()) {
                libraries.push(library);
            }
        }
        let docs_rs = machine.variable("DOCS_RS").is_some();
        // Miri cannot call into a library. Cargo gives a `cfg` without a value as an empty variable.
        let miri = (machine.environment)("CARGO_CFG_MIRI").is_some();
        Ok(Config {
            libraries,
            link: if docs_rs || miri { Some((Link::Load, String::new())) } else { link },
            major,
            release,
            opengl: has_feature(machine, "opengl"),
            target: setting(machine, "TARGET"),
            cross: setting(machine, "TARGET") != setting(machine, "HOST"),
            docs_rs,
        })
    }
}

/// Empty if it is not set.
fn setting(machine: &Machine, variable: &str) -> String {
    machine.variable(variable).unwrap_or_default().to_string_lossy().into_owned()
}

fn has_feature(machine: &Machine, name: &str) -> bool {
    machine.variable(&format!("CARGO_FEATURE_{}", name.to_uppercase().replace('-', "_"))).is_some()
}

fn link_by_feature(machine: &Machine) -> Option<(Link, String)> {
    for &(mode, feature) in LINK_FEATURES {
        if has_feature(machine, feature) {
            return Some((mode, format!("the feature `{feature}`")));
        }
    }
    None
}

fn link_named(value: &str) -> Result<(Link, String), Problem> {
    for &(mode, _) in LINK_FEATURES {
        if value.eq_ignore_ascii_case(mode.name()) {
            return Ok((mode, format!("{LINK_VARIABLE}={}", mode.name())));
        }
    }
    Err(bad_value(LINK_VARIABLE, value, "`dynamic`, `static` or `load`"))
}

/// A known release, from `12.4` or `12.4.1`. Its updates are not told apart.
pub fn release_named(name: &str) -> Option<u32> {
    let (major, rest) = cut(name, '.');
    let (minor, update) = rest.split_once('.').unwrap_or((rest, "0"));
    for &known in RELEASES {
        if toolkit::release(counted(known)) == format!("{major}.{minor}") {
            return if update.parse::<u32>().is_ok() { Some(counted(known)) } else { None };
        }
    }
    None
}

pub fn known_releases() -> String {
    let mut names = Vec::new();
    for &known in RELEASES {
        names.push(toolkit::release(counted(known)));
    }
    listed(&names, ", ")
}

fn checked_release(value: &str, major: Option<u32>) -> Result<u32, Problem> {
    match (release_named(value), major) {
        (None, _) => Err(bad_value(RELEASE_VARIABLE, value, &known_releases())),
        (Some(release), Some(major)) if release / 1000 != major => Err(Problem {
            found: format!("{RELEASE_VARIABLE} is {value:?}, and {MAJOR_VARIABLE} is \"{major}\""),
            needed: "one major version".into(),
            remedy: "make the two agree, or unset one".into(),
        }),
        (Some(release), _) => Ok(release),
    }
}

fn bad_value(variable: &str, value: &str, allowed: &str) -> Problem {
    Problem {
        found: format!("{variable} is {value:?}"),
        needed: allowed.into(),
        remedy: format!("set {variable} to one of these, or unset it"),
    }
}
