//! Decides, for each library, where its bindings come from and how it is reached.

use super::config::{Config, LINK_VARIABLE, Link, RELEASE_VARIABLE};
use super::link::Linker;
use super::problem::{Problem, listed};
use super::shipped::Edition;
use super::toolkit::{Toolkit, release};
use super::versions::stated_release;
use super::watch;
use crate::locate::catalog::{Library, NEWEST_MAJOR, newest_release, release_for};
use crate::locate::machine::Machine;
use std::path::PathBuf;

pub struct Plan {
    /// The value of `CUDA_VERSION`. A driver refuses one above its own in `cuGetProcAddress`.
    pub version: u32,
    /// The bound release: every module has at least its items.
    pub release: u32,
    /// What the modules that are not generated are taken from.
    pub shipped: Edition,
    /// The user forbids libraries of any major version but the bound one.
    pub only_bound_major: bool,
    /// Nothing of this machine may enter the program, such as its toolkit's folders.
    pub portable: bool,
    /// The toolkit, if the build can use it.
    pub toolkit: Option<Toolkit>,
    pub libraries: Vec<Planned>,
    pub link: Link,
    /// What is linked depends on what the system loader knows.
    pub follows_system_loader: bool,
    /// Which toolkit is found depends on `PATH`.
    pub follows_path: bool,
    pub warning: Option<String>,
}

pub struct Planned {
    pub library: Library,
    /// Its bindings come from the toolkit's headers; otherwise they are the shipped ones.
    pub generated: bool,
    pub link: Link,
    pub files: Vec<PathBuf>,
}

/// Where the release is fixed, a toolkit of its major version suits dependants best.
pub fn find_toolkit(machine: &Machine, config: &Config) -> Result<Option<Toolkit>, Problem> {
    if let Some(release) = config.release {
        let narrowed = Config { major: Some(release / 1000), ..config.clone() };
        if let Ok(Some(toolkit)) = Toolkit::find(machine, &narrowed) {
            return Ok(Some(toolkit));
        }
    }
    Toolkit::find(machine, config)
}

impl Plan {
    pub fn new(
        machine: &Machine,
        config: &Config,
        toolkit: Option<Toolkit>,
        generated: &[Library],
    ) -> Result<Plan, Problem> {
        let follows_path = watch::follows_path(machine, config, toolkit.as_ref());
        let (major, warning) = match &toolkit {
            Some(found) => (found.major(), unusable(found, config, generated)),
            None => (config.major.unwrap_or(NEWEST_MAJOR), None),
        };
        let toolkit = if warning.is_none() { toolkit } else { None };
        let (version, shipped) = match (config.release, &toolkit) {
            (Some(release), _) => (release / 1000 * 1000, release),
            (None, Some(found)) if stated_release(&found.include_folders).is_some() => {
                (found.version, release_for(found.version))
            }
            // Without headers only the major version is known, as it is without a toolkit.
            (None, Some(found)) => (found.version, newest_release(major)),
            (None, None) => (major.min(NEWEST_MAJOR) * 1000, newest_release(major)),
        };
        // A library with versions of its own has the same items in every release.
        let mut all_generated = !generated.is_empty();
        for library in &config.libraries {
            all_generated &= generated.contains(library) || library.package().is_some();
        }
        let mut plan = Plan {
            version,
            release: if all_generated { version } else { shipped },
            shipped: Edition { release: shipped, windows: machine.windows },
            only_bound_major: config.major.is_some(),
            portable: config.release.is_some(),
            toolkit,
            libraries: Vec::new(),
            link: if let Some((mode, _)) = config.link { mode } else { Link::Load },
            follows_system_loader: config.link.is_none()
                && !generated.is_empty()
                && !config.cross
                && !machine.windows,
            follows_path,
            warning,
        };
        plan.check_fixed_release_can_link(config)?;
        for &library in &config.libraries {
            let generated = generated.contains(&library);
            let (link, files) = plan.linkage(library, generated, machine, config)?;
            if config.link.is_none() && link == Link::Dynamic {
                plan.link = link;
            }
            plan.libraries.push(Planned { library, generated, link, files });
        }
        Ok(plan)
    }

    /// `None` if its feature is off.
    pub fn of(&self, library: Library) -> Option<&Planned> {
        self.libraries.iter().find(|planned| planned.library == library)
    }

    pub fn has_archives(&self) -> bool {
        self.libraries.iter().any(|planned| planned.link == Link::Static)
    }

    fn check_fixed_release_can_link(&self, config: &Config) -> Result<(), Problem> {
        let major = self.release / 1000;
        match &config.link {
            Some((Link::Dynamic | Link::Static, setting))
                if self.portable && !matches!(&self.toolkit, Some(it) if it.major() == major) =>
            {
                Err(Problem {
                    found: self.found(""),
                    needed: format!(
                        "a toolkit of CUDA {major}, because {setting} links the bindings of {}",
                        release(self.release)
                    ),
                    remedy: format!(
                        "point CUDA_PATH at one, name another release in {RELEASE_VARIABLE}, or unset {LINK_VARIABLE}"
                    ),
                })
            }
            _ => Ok(()),
        }
    }

    /// The toolkit and what it `lacks`, or why there is none.
    fn found(&self, lacks: &str) -> String {
        match (&self.toolkit, &self.warning) {
            (Some(it), _) => format!("CUDA {} in {:?}{lacks}", release(it.version), it.root),
            (None, Some(warning)) => warning.clone(),
            (None, None) => "no CUDA toolkit".into(),
        }
    }

    #[cfg_attr(not(feature = "bindgen"), allow(unused_variables))]
    fn linkage(
        &self,
        library: Library,
        generated: bool,
        machine: &Machine,
        config: &Config,
    ) -> Result<(Link, Vec<PathBuf>), Problem> {
        const LOADED: Result<(Link, Vec<PathBuf>), Problem> = Ok((Link::Load, Vec::new()));
        let if_found = |mode, files| if let Ok(files) = files { Ok((mode, files)) } else { LOADED };
        let linker = self.toolkit.as_ref().map(|toolkit| Linker { toolkit, machine });
        let names = machine.main_names(library, self.version / 1000);
        let (mode, setting) = match &config.link {
            // Its archive asks nothing of the machine that runs the program, so it suits every mode.
            link if library.has_only_archive() && !matches!(link, Some((Link::Static, _))) => {
                return match linker {
                    Some(linker) if !self.portable => {
                        if_found(Link::Static, linker.archives(library))
                    }
                    _ => LOADED,
                };
            }
            Some((Link::Load, _)) => return LOADED,
            Some(explicit) => explicit,
            None => {
                return match linker {
                    #[cfg(feature = "bindgen")]
                    Some(linker)
                        if generated
                            && self.follows_system_loader
                            && linker.starts_unaided(library) =>
                    {
                        if_found(Link::Dynamic, linker.dynamic(library))
                    }
                    _ => LOADED,
                };
            }
        };
        if library.comes_with_driver() {
            let hides = |other: &Library| other.development().archive_hides == Some(library);
            let shadowed = *mode == Link::Static && config.libraries.iter().any(hides);
            return match linker {
                Some(linker) if machine.windows || !shadowed => {
                    if_found(Link::Dynamic, linker.dynamic(library))
                }
                _ => LOADED,
            };
        }
        let is_built_here = !names.is_empty() || library.has_only_archive();
        if !is_built_here || (*mode == Link::Static && !has_archives(library, machine)) {
            return LOADED;
        }
        let files = match &linker {
            Some(linker) if *mode == Link::Static => linker.archives(library),
            Some(linker) => linker.dynamic(library),
            None if library.has_only_archive() => Err(vec!["its archive".into()]),
            None => Err(names),
        };
        match files {
            Ok(files) if files.is_empty() => LOADED,
            Ok(files) => Ok((*mode, files)),
            Err(missing) => Err(self.missing(library, &missing, setting)),
        }
    }

    fn missing(&self, library: Library, names: &[String], setting: &str) -> Problem {
        let file = listed(names, " or ");
        let variable = library.root_variable();
        Problem {
            found: self.found(&format!(", without {file}")),
            needed: format!("{file}, because {setting} links {}", library.title()),
            remedy: format!(
                "install it or point {variable} at it, turn off the feature `{}`, or set {LINK_VARIABLE}=load",
                library.name()
            ),
        }
    }
}

fn has_archives(library: Library, machine: &Machine) -> bool {
    let development = library.development();
    !development.archives.is_empty() && (development.has_archives_on_windows || !machine.windows)
}

fn unusable(toolkit: &Toolkit, config: &Config, generated: &[Library]) -> Option<String> {
    let reason = if toolkit.foreign {
        format!("has no libraries for {}", config.target)
    } else if toolkit.major() > NEWEST_MAJOR && generated.is_empty() && config.release.is_none() {
        "is newer than the shipped bindings, and needs the `bindgen` feature and libclang".into()
    } else {
        return None;
    };
    Some(format!("CUDA {} in {:?} {reason}", release(toolkit.version), toolkit.root))
}
