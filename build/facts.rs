//! Tells a plan to the crate's loader.

use super::config::Link;
use super::directives::{library_folders, text};
use super::link::Linker;
use super::plan::{Plan, Planned};
use super::problem::Problem;
use super::shipped;
use crate::locate::catalog::{Library, NEWEST_MAJOR};
use crate::locate::machine::Machine;
use crate::locate::paths::file_name;
use std::path::Path;

/// The facts that the crate's loader needs, as Rust. Each table is a constant of its own, so that a
/// program holds only those it uses.
pub fn plan_source(plan: &Plan, machine: &Machine, package: &Path) -> Result<String, Problem> {
    let mut detours = String::new();
    let (mut folders, mut links, mut generated, mut functions) =
        (String::new(), String::new(), String::new(), String::new());
    if !plan.portable {
        for folder in &library_folders(plan, machine) {
            folders += &format!("{:?}, ", text(folder)?);
        }
    }
    for &library in Library::ALL {
        let Some(planned) = plan.of(library) else {
            (detours, links) = (detours + "&[],\n", links + "None, ");
            (generated, functions) = (generated + "false, ", functions + "\"\", ");
            continue;
        };
        detours = detours + &shipped::detours(package, library, plan.shipped) + ",\n";
        links += &format!("Some(LinkMode::{:?}), ", planned.link);
        generated += &format!("{}, ", planned.generated);
        functions += &format!("crate::{}::FUNCTIONS, ", library.name());
    }
    let (mut links_toolkit, mut loaded) = (false, String::new());
    for planned in &plan.libraries {
        match planned.link {
            _ if !planned.library.follows_major() => {}
            Link::Load if planned.library.is_in_toolkit() => {
                loaded += &format!("Library::{:?}, ", planned.library)
            }
            Link::Load => {}
            _ => links_toolkit = true,
        }
    }
    let files = files(plan, machine);
    let Plan { version, release, only_bound_major, .. } = plan;
    let shipped = plan.shipped.release;
    let linked = match &plan.toolkit {
        Some(toolkit) if plan.has_archives() => format!("Some({})", toolkit.version),
        _ => "None".into(),
    };
    Ok(format!(
        "pub const VERSION: u32 = {version};\n\
         pub const SHIPPED_RELEASE: u32 = {shipped};\n\
         pub const RELEASE: u32 = {release};\n\
         pub const ONLY_BOUND_MAJOR: bool = {only_bound_major};\n\
         pub const LINKED_RELEASE: Option<u32> = {linked};\n\
         pub static DETOURS: &[&[Detour]] = &[{detours}];\n\
         pub const FOLDERS: &[&str] = &[{folders}];\n\
         pub const FILES: &[(Library, usize, ByMajor<Name>)] = &[{files}];\n\
         pub const LINKS_TOOLKIT: bool = {links_toolkit};\n\
         pub const LOADED_FROM_TOOLKIT: &[Library] = &[{loaded}];\n\
         pub const LINKS: &[Option<LinkMode>] = &[{links}];\n\
         pub const GENERATED: &[bool] = &[{generated}];\n\
         pub const FUNCTIONS: &[&str] = &[{functions}];\n"
    ))
}

/// The names that only the toolkit can tell: of what is linked, and in a major version that is newer
/// than the catalog, where shipped bindings still need the libraries of their own.
fn files(plan: &Plan, machine: &Machine) -> String {
    let mut rows = String::new();
    let Some(toolkit) = &plan.toolkit else {
        return rows;
    };
    let is_newer = toolkit.major() > NEWEST_MAJOR && !plan.portable;
    for &library in Library::ALL {
        let is_linked = matches!(plan.of(library), Some(Planned { link: Link::Dynamic, .. }));
        let is_shipped = matches!(plan.of(library), Some(Planned { generated: false, .. }));
        let objects = if is_linked || is_newer { library.spec().objects } else { &[] };
        for (index, object) in objects.iter().enumerate() {
            let file = Linker { toolkit, machine }.shared_object(library, object);
            let known = machine.names(object, toolkit.major().min(NEWEST_MAJOR));
            let name = match (&file, &known[..]) {
                (Some(file), _) if is_linked || !is_shipped => file_name(file),
                (_, [usual, ..]) => usual.clone(),
                _ => continue,
            };
            rows += &format!("(Library::{library:?}, {index}, &[(0, Name::Fixed({name:?}))]), ");
        }
    }
    rows
}
