//! The tables in `build/data/history`, which `cargo xtask regen --history` makes from every release.

use super::model::EnumKind;
use crate::build::config::release_named;
use crate::build::shipped::includes;
use crate::locate::catalog::{Library, cut};
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::str::Split;
use std::{fs, io};

pub const FOLDER: &str = "build/data/history";
pub const TABLES: [&str; 8] = [
    "enums.txt",
    "fields.txt",
    "objects.txt",
    "since.txt",
    "unexported.txt",
    "links.txt",
    "removed.txt",
    "successors.txt",
];

/// Each line is a name and then its words.
#[derive(Default)]
pub struct Table(pub HashMap<String, String>);

impl Table {
    pub fn parse(text: &str) -> Table {
        let rows = text
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.split_once(' '));
        Table(rows.map(|(name, rest)| (name.into(), rest.into())).collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn words(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.0.get(name).map_or("", String::as_str).split_ascii_whitespace()
    }
}

#[derive(Default)]
pub struct History {
    pub enums: Table,
    pub fields: Table,
    pub objects: Table,
    pub since: Table,
    pub unexported: Table,
    pub links: Table,
    pub removed: Table,
    pub successors: Table,
    /// The table that `cargo xtask abi` writes.
    pub abi: String,
}

impl History {
    pub fn read(package: &Path) -> io::Result<History> {
        let [enums, fields, objects, since, unexported, links, removed, successors] =
            TABLES.map(|name| {
                fs::read_to_string(package.join(FOLDER).join(name)).map(|text| Table::parse(&text))
            });
        Ok(History {
            enums: enums?,
            fields: fields?,
            objects: objects?,
            since: since?,
            unexported: unexported?,
            links: links?,
            removed: removed?,
            successors: successors?,
            abi: fs::read_to_string(package.join(FOLDER).join("abi.txt"))?,
        })
    }

    pub fn enum_type(&self, name: &str) -> Option<(EnumKind, &str)> {
        let mut words = self.enums.words(name);
        Some((
            if words.next()? == "enum" { EnumKind::Rust } else { EnumKind::Newtype },
            words.next()?,
        ))
    }

    /// The fields of a record that are outside any anonymous union in some release.
    pub fn plain_fields(&self, record: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.fields.words(record)
    }

    /// The index of the shared object that exports a symbol: the first, unless another is known to.
    pub fn object(&self, library: Library, symbol: &str) -> usize {
        let stem = self.objects.words(symbol).chain(self.objects.words(family(symbol))).next();
        library.spec().objects.iter().position(|object| Some(object.stem) == stem).unwrap_or(0)
    }

    /// The ABI table's rows for a bound release: the symbols, the found releases, and the route there.
    pub fn routes(&self, bound: u32) -> impl Iterator<Item = (Split<'_, char>, &str, &str)> {
        self.rows().filter_map(move |(symbols, rest)| {
            let (range, rest) = cut(rest, ' ');
            let (found, route) = cut(rest.strip_prefix("on ")?, ' ');
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let is_bound = (release_named(first)..=release_named(last)).contains(&Some(bound));
            is_bound.then(|| (symbols.split(','), found, route))
        })
    }

    /// The symbols whose ABI has changed under the file name that they have in a known release.
    pub fn guarded(&self, bound: u32) -> HashSet<String> {
        let rows = self.routes(bound).filter(|row| row.2.starts_with("guarded "));
        rows.flat_map(|row| row.0).map(String::from).collect()
    }

    /// The status types whose values differ between releases.
    pub fn renumbered(&self) -> impl Iterator<Item = &str> {
        self.rows().filter(|row| row.1.contains(" renumbered ")).map(|row| row.0)
    }

    /// The symbols of each row of the ABI table, and what follows them.
    fn rows(&self) -> impl Iterator<Item = (&str, &str)> {
        self.abi.lines().filter(|line| !line.starts_with('#')).map(|row| cut(cut(row, ' ').1, ' '))
    }

    /// Whether no library has the symbol in a release.
    pub fn is_unexported(&self, symbol: &str, version: u32) -> bool {
        self.unexported.0.get(symbol).is_some_and(|ranges| includes(ranges, version))
    }
}

/// How the names of a function's variants begin: `nppiAdd_` for `nppiAdd_8u_C1RSfs`.
pub fn family(symbol: &str) -> &str {
    symbol.split_inclusive('_').next().unwrap_or(symbol)
}
