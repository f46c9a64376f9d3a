//! The one generator, for a build's own headers and for the shipped bindings.

pub mod clang;
mod docs;
pub mod enums;
pub mod exceptions;
pub mod headers;
pub mod history;
mod initializers;
mod inline;
pub mod keys;
mod lower;
mod macros;
pub mod model;
pub mod modules;
mod records;
pub mod render;
mod stand_ins;
pub mod summaries;
pub mod survey;
pub mod takers;
pub mod unions;

use crate::build::config::Config;
use crate::build::listing;
use crate::build::shipped::{self, Edition};
use crate::build::toolkit::Toolkit;
use crate::locate::catalog::{Library, release_for};
use crate::locate::machine::Machine;
use headers::Headers;
use history::History;
use model::{Api, Inline, Item, Kind, Type};
use render::Renderer;
use std::collections::HashSet;
use std::path::Path;
use summaries::Summaries;

/// Writes bindings into `out` for the libraries whose headers are there, and names them. Whatever
/// goes wrong, the shipped bindings serve instead.
pub fn for_build(
    toolkit: Option<&Toolkit>,
    config: &Config,
    machine: &Machine,
    out: &Path,
    package: &Path,
) -> Vec<Library> {
    let Some(toolkit) = toolkit.filter(|_| config.release.is_none()) else {
        return Vec::new();
    };
    let mut libraries = config.libraries.clone();
    libraries.retain(|&library| toolkit.header(library).is_some());
    // clang-sys reads it; asking makes a change rebuild.
    machine.variable("LIBCLANG_PATH");
    let headers = Headers {
        libraries: &libraries,
        opengl: config.opengl,
        include_folders: &toolkit.include_folders,
        target: &config.target,
        package,
        scratch: out,
    };
    if !libraries.is_empty() {
        if let Err(reason) = write_all(&headers, toolkit.version, machine.windows) {
            println!(
                "cargo::warning=using the shipped bindings: {}",
                reason.replace(char::is_control, " ")
            );
            libraries.clear();
        }
    }
    libraries
}

fn write_all(headers: &Headers, version: u32, windows: bool) -> Result<(), String> {
    let history = History::read(headers.package).map_err(|error| error.to_string())?;
    let mut api = read(headers)?;
    if let Some(library) = headers.libraries.iter().find(|&&library| !is_complete(&api, library)) {
        return Err(format!("the headers of {} are incomplete", library.title()));
    }
    settle(&mut api, &history, version);
    let edition = Edition { release: release_for(version), windows };
    for (library, text) in
        beside_shipped(&api, headers.libraries, &history, headers.package, edition)
    {
        listing::write(headers.scratch, library, &text, headers.opengl);
    }
    Ok(())
}

/// Whether the headers declare functions of a library, and the statuses that the loader returns.
fn is_complete(api: &Api, library: Library) -> bool {
    let has_statuses = library.development().statuses().all(|listed| {
        let status = api.definition(&Type::named(listed.name)).and_then(Item::as_enum);
        [listed.no_library, listed.no_function].iter().all(|value| {
            status.is_some_and(|status| status.enumerators.iter().any(|known| known.name == *value))
        })
    });
    has_statuses
        && api
            .items()
            .iter()
            .any(|item| item.as_function().is_some() && item.origin.libraries.contains(&library))
}

/// What one set of headers declares.
pub fn read(headers: &Headers) -> Result<Api, String> {
    clang::load().map_err(|_| "libclang was not found".to_string())?;
    headers.write_substitutes().map_err(|error| error.to_string())?;
    let survey = survey::Survey::read(headers)?;
    let mut api = Api::default();
    let declared = lower::items(headers, &survey)?;
    api.edit(|items| *items = declared);
    unions::name_nested_types(&mut api);
    inline::add(&mut api, &survey);
    let defined = macros::items(headers, &survey, &api)?;
    api.edit(|items| {
        // A macro hides the function that was declared under its name.
        let renamed: HashSet<&str> = defined
            .iter()
            .filter(|item| matches!(item.kind, Kind::Rename(_)))
            .map(|item| item.name.as_str())
            .collect();
        items.retain(|item| item.is_type() || !renamed.contains(item.name.as_str()));
        items.extend(defined);
    });
    api.per_thread = macros::per_thread(headers, &api)?;
    enums::order_synonyms(&mut api, &survey);
    enums::find_untyped_results(&mut api, &survey);
    api.union_members = survey.union_members;
    api.foreign = survey.foreign;
    Ok(api)
}

/// Applies what only other releases and the libraries themselves can tell.
pub fn settle(api: &mut Api, history: &History, version: u32) {
    let is_callable = |item: &Item| match &item.kind {
        Kind::Function(_) | Kind::Variable(_) => !history.is_unexported(&item.name, version),
        Kind::Rename(symbol) | Kind::Inline(_, Inline::WithSize(symbol)) => {
            !history.is_unexported(symbol, version)
        }
        _ => true,
    };
    api.edit(|items| items.retain(is_callable));
    api.per_thread.retain(is_callable);
    api.release = release_for(version);
    api.guarded = history.guarded(api.release);
    unions::flatten(api, history);
    enums::decide(api, history);
    inline::refit_constructors(api);
    takers::retype(api);
    records::add_abilities(api);
}

/// The listing of the shared module, then of each library's.
pub fn listings(
    api: &Api,
    libraries: &[Library],
    history: &History,
    summaries: &Summaries,
    always_shared: &[&str],
) -> Vec<(Option<Library>, String)> {
    let modules = modules::divide(api, libraries, always_shared);
    let renderer = Renderer::new(api, history, summaries);
    let libraries =
        modules.libraries.iter().map(|module| (Some(module.library), renderer.module(module)));
    [(None, renderer.shared(&modules.shared))].into_iter().chain(libraries).collect()
}

/// The listings of a build. They share what the shipped ones do, and take from those the shared types
/// that the headers lack, so that a library without headers can use its shipped module beside them.
pub fn beside_shipped(
    api: &Api,
    libraries: &[Library],
    history: &History,
    package: &Path,
    edition: Edition,
) -> Vec<(Option<Library>, String)> {
    let woven = shipped::woven(package, None);
    let [ever, now] = [None, Some(edition)].map(|edition| shipped::select(&woven, edition));
    let names: Vec<&str> = listing::entries(&ever).iter().map(|entry| entry.name).collect();
    let mut declaring = Library::ALL.to_vec();
    declaring.retain(|it| api.items().iter().any(|item| item.origin.libraries.contains(it)));
    let mut all = listings(api, libraries, history, &Summaries::read(package, &declaring), &names);

    let mut shared = listing::entries(&all[0].1);
    shared
        .extend(listing::entries(&now).into_iter().filter(|it| api.type_named(it.name).is_none()));
    shared.sort_by_key(|entry| entry.name);
    all[0].1 = shared.iter().flat_map(|entry| ["@", entry.whole]).collect();
    all
}
