//! A listing is a module's declarations, as the generator writes them and `bindings/` keeps them.
//! This step adds all that depends on the whole: slots, chunks and lists of names.
//!
//! An entry is a line `@[opengl ][per_thread ]KIND NAME[ DETAIL]`, then Rust that holds no `@`.
//! Entries are sorted by name. Tools that need to know what is bound read them, never the Rust.

use crate::locate::catalog::{CORE, Library, cut};
use std::path::Path;

/// The module of the types that several libraries use.
pub const SHARED: &str = "shared";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Its text is all there is to it.
    Item,
    /// A type of the shared module that this one passes on.
    Shared,
    /// The detail is its integer type. A line `=NAME VALUE` stands for each distinct value.
    Enum,
    Newtype,
    /// It only returns a status when it is missing. The detail is the index of its shared object.
    Function,
    /// A function with a stand-in of its own, or one that reads an exported variable.
    Special,
    /// Another name for a function. The detail is that function's object, then its symbol.
    Rename,
}

pub const KINDS: [(Kind, &str); 7] = [
    (Kind::Function, "function"),
    (Kind::Item, "item"),
    (Kind::Rename, "rename"),
    (Kind::Shared, "shared"),
    (Kind::Enum, "enum"),
    (Kind::Newtype, "newtype"),
    (Kind::Special, "special"),
];

pub struct Entry<'a> {
    pub opengl: bool,
    pub per_thread: bool,
    pub kind: Kind,
    pub name: &'a str,
    pub detail: &'a str,
    pub text: &'a str,
    /// All of it but the `@`.
    pub whole: &'a str,
}

impl Entry<'_> {
    pub fn is_function(&self) -> bool {
        matches!(self.kind, Kind::Function | Kind::Special)
    }
}

pub fn entries(listing: &str) -> Vec<Entry<'_>> {
    let (mut entries, mut rest) = (Vec::new(), cut(listing, '@').1);
    while !rest.is_empty() {
        let whole;
        (whole, rest) = cut(rest, '@');
        let (mut head, text) = cut(whole, '\n');
        let (mut opengl, mut per_thread) = (false, false);
        let kind = loop {
            let word;
            (word, head) = cut(head, ' ');
            match word {
                "opengl" => opengl = true,
                "per_thread" => per_thread = true,
                _ => break KINDS.iter().find(|kind| kind.1 == word).expect("a kind of entry").0,
            }
        };
        let (name, detail) = cut(head, ' ');
        entries.push(Entry { opengl, per_thread, kind, name, detail, text, whole });
    }
    entries
}

/// Writes a library's module, or the shared one, where the crate includes it from.
pub fn write(out: &Path, library: Option<Library>, listing: &str, opengl: bool) {
    let module = library.map_or(SHARED, Library::name);
    let [main, per_thread] = rust(library, listing, opengl);
    super::write(out, &format!("{module}.rs"), &main);
    if !per_thread.is_empty() {
        super::write(out, &format!("{module}_per_thread.rs"), &per_thread);
    }
    // For src/loader/contained.rs.
    if library == Some(CORE) {
        let mut symbols = String::new();
        for entry in &entries(listing) {
            if entry.is_function() {
                symbols = symbols + entry.name + ",";
            }
        }
        super::write(out, &format!("{module}_symbols.txt"), &symbols);
    }
}

/// A module, and its `per_thread` module if it has one. The macros are in `src/support`.
pub fn rust(library: Option<Library>, listing: &str, opengl: bool) -> [String; 2] {
    let (mut main, mut per_thread) = (Module::default(), Module::default());
    // One string, because a table of thousands is slow to compile. src/loader/functions.rs reads it.
    let mut table = String::from("pub(crate) const FUNCTIONS: &str = \"\\\n");
    for entry in &entries(listing) {
        if opengl || !entry.opengl {
            (if entry.per_thread { &mut per_thread } else { &mut main }).add(entry);
            if entry.is_function() || matches!(entry.kind, Kind::Rename) {
                table += &format!("{} {}\n", entry.name, entry.detail);
            }
        }
    }
    let Some(library) = library else {
        return [main.text + "\n", String::new()];
    };
    let has_per_thread = library.development().per_thread;
    [
        main.finish(library) + &table + "\";\n",
        if has_per_thread { per_thread.finish(library) } else { String::new() },
    ]
}

#[derive(Default)]
struct Module {
    text: String,
    slots: usize,
    chunk: String,
}

impl Module {
    fn add(&mut self, entry: &Entry) {
        let Entry { name, detail, text, .. } = *entry;
        match entry.kind {
            Kind::Item | Kind::Rename => self.text += text,
            Kind::Shared => self.text += &format!("pub use crate::shared::{name};\n"),
            Kind::Enum | Kind::Newtype => self.add_enum(entry),
            Kind::Function => self.chunk += &format!("[{} {detail}]\n{text}", self.slots),
            Kind::Special => {
                self.text += &format!("functions! {{ special [{} {detail}]\n{text}}}\n", self.slots)
            }
        }
        if entry.is_function() {
            self.slots += 1;
            // The time that `macro_rules!` takes grows with the square of its input.
            if self.slots % 16 == 0 {
                self.end_chunk();
            }
        }
    }

    fn add_enum(&mut self, entry: &Entry) {
        let (mut values, mut names, mut rest) = (String::new(), String::new(), entry.text);
        while !rest.is_empty() {
            let line;
            (line, rest) = cut(rest, '\n');
            if let Some(enumerator) = line.strip_prefix('=') {
                let (name, value) = cut(enumerator, ' ');
                self.text += &match entry.kind {
                    Kind::Enum => format!("    {name} = {value},"),
                    _ => format!("    pub const {name}: Self = Self({value});"),
                };
                (values, names) = (values + value + ", ", names + name + "\\0");
            } else {
                self.text += line;
            }
            self.text += "\n";
        }
        let Entry { name, detail, .. } = entry;
        self.text += &match entry.kind {
            Kind::Enum => format!("rust_enum!({name}, {detail}, [{values}]);\n"),
            _ => format!("newtype_enum!({name}, {detail}, [{values}], \"{names}\");\n"),
        };
    }

    fn end_chunk(&mut self) {
        self.text += &format!("functions! {{\n{}}}\n", self.chunk);
        self.chunk.clear();
    }

    fn finish(mut self, library: Library) -> String {
        self.end_chunk();
        self.text + &format!("functions!({library:?}, {});\n", self.slots)
    }
}
