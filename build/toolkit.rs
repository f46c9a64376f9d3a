//! Chooses the toolkit of a build.

use super::config::{Config, MAJOR_VARIABLE};
use super::problem::{Problem, listed};
use super::versions::{find_header, release_headers, release_of, stated_release, stated_version};
use crate::locate::catalog::{Library, NEWEST_MAJOR, OLDEST_MAJOR, Object, Package};
use crate::locate::layout::{self, Install};
use crate::locate::machine::{Machine, Origin};
use crate::locate::paths::{expand, file_name, first_relative, is_same, only, push_new};
use crate::locate::places::{self, Place, ROOT_VARIABLES, Shape};
use std::path::{Path, PathBuf};

pub struct Toolkit {
    pub root: PathBuf,
    /// As `CUDA_VERSION` counts. Where neither headers nor file names tell, the first release of its
    /// major version.
    pub version: u32,
    pub include_folders: Vec<PathBuf>,
    pub library_folders: Vec<PathBuf>,
    /// Where only a linker should look: stubs and import libraries.
    pub stub_folders: Vec<PathBuf>,
    /// Its libraries are for another target, so only its major version counts.
    pub foreign: bool,
    /// Its headers are of a later release than its libraries.
    stale_headers: bool,
}

impl Toolkit {
    pub fn find(machine: &Machine, config: &Config) -> Result<Option<Toolkit>, Problem> {
        if config.docs_rs {
            return Ok(None);
        }
        let mut toolkit = match first_named(machine, ROOT_VARIABLES)? {
            Some(named) => Some(Toolkit::named(named, machine, config)?),
            None => Toolkit::choose(&places::usual(machine), machine, config, &|toolkit| {
                toolkit.suits(config) && !toolkit.foreign
            }),
        };
        // Without a toolkit there is nothing to add to, but a wrong variable is still an error.
        let mut absent = Toolkit::empty(Path::new(""), config.major.unwrap_or(NEWEST_MAJOR) * 1000);
        absent.foreign = true;
        for &library in &config.libraries {
            if let Some(package) = library.package() {
                toolkit.as_mut().unwrap_or(&mut absent).add_package(library, package, machine)?;
            }
        }
        Ok(toolkit)
    }

    /// Every toolkit that `root` holds.
    pub fn all_in(root: &Path, machine: &Machine) -> Vec<Toolkit> {
        Toolkit::all_at(&Place::new(root, Shape::Root, Origin::Guessed), machine)
    }

    fn all_at(place: &Place, machine: &Machine) -> Vec<Toolkit> {
        let mut toolkits = Vec::new();
        for install in &place.installs(machine) {
            if let Some(toolkit) = Toolkit::read(install, machine) {
                toolkits.push(toolkit);
            }
        }
        toolkits
    }

    fn named(named: Place, machine: &Machine, config: &Config) -> Result<Toolkit, Problem> {
        let roots = [named];
        if let Some(toolkit) =
            Toolkit::choose(&roots, machine, config, &|toolkit| toolkit.suits(config))
        {
            return Ok(toolkit);
        }
        let holds = match Toolkit::choose(&roots, machine, config, &|_| true) {
            Some(toolkit) => format!("holds CUDA {}", release(toolkit.version)),
            None => format!("holds neither cuda.h nor a CUDA runtime for {}", config.target),
        };
        let version = match config.major {
            Some(major) => format!("CUDA {major} (as {MAJOR_VARIABLE} asks)"),
            None => format!("CUDA {OLDEST_MAJOR}.0 or newer"),
        };
        Err(misnamed(
            &roots[0],
            &holds,
            format!(
                "a toolkit of {version}: the folder above `include` and `lib`, or a folder of its libraries"
            ),
        ))
    }

    /// Of those that will do, the first that lacks the fewest of the build's libraries. A stray
    /// library, such as a lone NVRTC wheel, is the last resort.
    fn choose(
        places: &[Place],
        machine: &Machine,
        config: &Config,
        will_do: &dyn Fn(&Toolkit) -> bool,
    ) -> Option<Toolkit> {
        let (mut best, mut fewest_flaws) = (None, usize::MAX);
        for place in places {
            for toolkit in Toolkit::all_at(place, machine) {
                let libraries = &toolkit.library_folders;
                let mut flaws =
                    layout::lacking(libraries, &config.libraries, toolkit.major(), machine);
                let is_stray = stated_release(&toolkit.include_folders).is_none()
                    && core_in(libraries, machine).is_none();
                if is_stray {
                    flaws += Library::ALL.len() + 1;
                }
                if flaws < fewest_flaws && will_do(&toolkit) {
                    (best, fewest_flaws) = (Some(toolkit), flaws);
                }
                if fewest_flaws == 0 {
                    return best;
                }
            }
        }
        best
    }

    pub fn suits(&self, config: &Config) -> bool {
        self.major() >= OLDEST_MAJOR && config.major.unwrap_or(self.major()) == self.major()
    }

    fn empty(root: &Path, version: u32) -> Toolkit {
        Toolkit {
            root: root.into(),
            version,
            include_folders: Vec::new(),
            library_folders: Vec::new(),
            stub_folders: Vec::new(),
            foreign: false,
            stale_headers: false,
        }
    }

    fn read(install: &Install, machine: &Machine) -> Option<Toolkit> {
        let headers = install.include_folders(machine, NEWEST_MAJOR);
        let libraries = install.library_folders(machine, NEWEST_MAJOR);
        let stated = stated_release(&headers);
        let version = release_of(&libraries, stated, machine)?;
        let mut toolkit = Toolkit::empty(&install.root, version);
        toolkit.stale_headers = stated.unwrap_or(version) != version;
        toolkit.foreign = core_in(&libraries, machine).is_none() && has_any_core(install, machine);
        if !toolkit.foreign {
            if stated.unwrap_or(version) / 1000 == toolkit.major() {
                toolkit.include_folders = install.include_folders(machine, toolkit.major());
            }
            toolkit.library_folders = install.library_folders(machine, toolkit.major());
            toolkit.stub_folders = install.stub_folders(machine, toolkit.major());
        }
        Some(toolkit)
    }

    /// Looks where the library's own variable says; else in the toolkit, then in the usual places.
    fn add_package(
        &mut self,
        library: Library,
        package: &Package,
        machine: &Machine,
    ) -> Result<(), Problem> {
        let (major, wanted) = (self.major(), package.major);
        let (header, _) = library.development().version_macro.unwrap_or_default();
        // These names carry the library's own version.
        let files = &machine.main_names(library, major);
        let named = first_named(machine, package.variables)?;
        let is_named = named.is_some();
        let roots = match named {
            Some(named) => vec![named],
            None if self.foreign || machine.find(&self.library_folders, files).is_some() => {
                return Ok(());
            }
            None => places::usual(machine),
        };
        let mut holds = format!("holds neither {header} nor {}", listed(files, " or "));
        for root in &roots {
            for install in &root.installs(machine) {
                let headers = install.include_folders(machine, major);
                let libraries = install.library_folders(machine, major);
                let version = stated_version(&headers, library);
                let has_file = machine.find(&libraries, files).is_some();
                let will_do = match is_named {
                    true => has_file || version == Some(wanted),
                    false => has_file && !layout::is_other_major(&libraries, major, machine),
                };
                if will_do {
                    if version == Some(wanted) {
                        let mut toolkits = Vec::new();
                        for &(header, _) in &release_headers() {
                            toolkits.push(header.into());
                        }
                        adopt(
                            &mut self.include_folders,
                            &headers,
                            &[header.into()],
                            &toolkits,
                            machine,
                        );
                    }
                    adopt(
                        &mut self.library_folders,
                        &libraries,
                        files,
                        &[layout::any_core(machine)],
                        machine,
                    );
                    self.stub_folders.append(&mut install.stub_folders(machine, major));
                    return Ok(());
                }
                if let Some(version) = version {
                    holds = format!("holds {} {version}", library.title());
                }
            }
        }
        if is_named {
            return Err(misnamed(
                &roots[0],
                &holds,
                format!("the root of {} {wanted}", library.title()),
            ));
        }
        Ok(())
    }

    pub fn major(&self) -> u32 {
        self.version / 1000
    }

    /// The library's main header, if it is there and of the version that we bind.
    pub fn header(&self, library: Library) -> Option<PathBuf> {
        if let Some(package) = library.package() {
            stated_version(&self.include_folders, library)
                .filter(|&major| major == package.major)?;
        }
        find_header(&self.include_folders, library.development().header)
            .filter(|_| !self.stale_headers)
    }

    /// What an object's file is called. A major version newer than the catalog has names that only
    /// its toolkit can tell.
    pub fn names(&self, library: Library, object: &Object, machine: &Machine) -> Vec<String> {
        let mut names = machine.names(object, self.major());
        let is_unknown = self.major() > NEWEST_MAJOR && library.package().is_none();
        let pattern = match &names[..] {
            [known, ..] if is_unknown => match layout::unversioned(known) {
                Some(start) => format!("{start}*"),
                None => return names,
            },
            _ => return names,
        };
        let mut shortest = usize::MAX;
        for folder in &self.library_folders {
            for file in &expand(folder, &[&pattern]) {
                let name = file_name(file);
                if name.len() < shortest {
                    (shortest, names) = (name.len(), vec![name]);
                }
            }
        }
        names
    }
}

/// Whether it has a runtime for any target.
fn has_any_core(install: &Install, machine: &Machine) -> bool {
    const ON_UNIX: &[&str] = &["lib64", "lib", "lib/*-linux-gnu"];
    const ON_WINDOWS: &[&str] = &["bin", "bin/*"];
    let has_core = |windows, patterns| {
        let core = layout::any_core(&Machine { windows, ..*machine });
        install.folders(machine, 0, patterns).iter().any(|it| !expand(it, &[&core]).is_empty())
    };
    has_core(false, ON_UNIX) || has_core(true, ON_WINDOWS)
}

/// What the first of `variables` that is set names.
fn first_named(machine: &Machine, variables: &[&'static str]) -> Result<Option<Place>, Problem> {
    let mut places = places::named(machine, variables);
    places.truncate(1);
    if let [Place { parts, origin: Origin::Named(variable), .. }] = &places[..] {
        if let Some(part) = first_relative(parts) {
            return Err(Problem {
                found: format!("{variable} names {part:?}"),
                needed: "an absolute path, because a build script runs in another folder".into(),
                remedy: format!("write {variable} out in full, without `~` or `.`"),
            });
        }
    }
    Ok(places.pop())
}

/// The error for a named place that `is` not what is `needed`.
fn misnamed(place: &Place, is: &str, needed: String) -> Problem {
    let variable = if let Origin::Named(variable) = place.origin { variable } else { "" };
    let (mut parts, mut has_folder) = (Vec::new(), false);
    for part in &place.parts {
        parts.push(format!("{part:?}"));
        has_folder |= part.is_dir();
    }
    let is = if has_folder { is } else { "is not a folder" };
    Problem {
        found: format!("{variable} is {}, which {is}", listed(&parts, " with ")),
        needed,
        remedy: format!("point {variable} at one, or unset it to have one searched for"),
    }
}

pub fn core_in(folders: &[PathBuf], machine: &Machine) -> Option<PathBuf> {
    machine.find(folders, &[layout::any_core(machine)])
}

/// Adds the first of `offered` that holds `wanted`. It goes just ahead of any other copy, so that it
/// hides as little as can be, or last if it holds `toolkit_file` and so would hide the toolkit.
fn adopt(
    folders: &mut Vec<PathBuf>,
    offered: &[PathBuf],
    wanted: &[String],
    toolkit_file: &[String],
    machine: &Machine,
) {
    let first_with = |folders: &[PathBuf], names| {
        folders.iter().position(|folder| machine.find(&only(folder), names).is_some())
    };
    let Some(index) = first_with(offered, wanted) else { return };
    let folder = &offered[index];
    match first_with(folders, wanted) {
        Some(rival)
            if !is_same(&folders[rival], folder)
                && first_with(&only(folder), toolkit_file).is_none() =>
        {
            folders.insert(rival, folder.clone())
        }
        _ => push_new(folders, folder),
    }
}

/// 13050 as "13.5".
pub fn release(version: u32) -> String {
    format!("{}.{}", version / 1000, version % 1000 / 10)
}
