//! Writes the model as [listings](crate::build::listing). The macros that they call are in `src/support`.

use super::docs::Docs;
use super::enums::is_combined;
use super::exceptions::PENDING;
use super::history::History;
use super::model::*;
use super::modules::Module;
use super::stand_ins;
use super::summaries::Summaries;
use crate::build::listing::{KINDS, Kind as Entry};
use crate::locate::catalog::Status;
use std::collections::{HashMap, HashSet};

const PER_THREAD: &str = "per_thread ";
const MUST_USE: &str = "#[must_use]\n";
/// Each type's macro adds `Clone`, and an enum's `Eq`.
const TRAITS: &str = "Hash, PartialEq, PartialOrd, Ord";

pub struct Renderer<'a> {
    api: &'a Api,
    history: &'a History,
    docs: Docs<'a>,
    functions: HashSet<&'a str>,
    statuses: HashMap<&'a str, &'static Status>,
    renumbered: HashSet<&'a str>,
}

impl<'a> Renderer<'a> {
    pub fn new(api: &'a Api, history: &'a History, summaries: &'a Summaries) -> Self {
        let symbols = api.items().iter().chain(&api.per_thread).filter(|item| item.is_symbol());
        Renderer {
            api,
            history,
            docs: Docs::new(api, history, summaries),
            functions: symbols.map(|item| &*item.name).collect(),
            statuses: api.statuses(),
            renumbered: history.renumbered().collect(),
        }
    }

    fn is_status(&self, item: &Item) -> bool {
        self.statuses.contains_key(item.name.as_str())
    }

    pub fn shared(&self, types: &[&'a Item]) -> String {
        sorted(types.iter().map(|item| (&*item.name, self.entry(item, "", &|_| 0))).collect())
    }

    pub fn module(&self, module: &Module<'a>) -> String {
        let object = |symbol: &str| self.history.object(module.library, symbol);
        let mut entries = Vec::new();
        for &item in &module.shared {
            entries
                .push((&*item.name, head(&item.name, item.origin.opengl, "", Entry::Shared, "")));
        }
        for (name, &opengl) in &module.foreign {
            entries.push((name, head(name, opengl, "", Entry::Shared, "")));
        }
        for (items, scope) in [(&module.items, ""), (&module.per_thread, PER_THREAD)] {
            entries
                .extend(items.iter().map(|&item| (&*item.name, self.entry(item, scope, &object))));
        }
        sorted(entries)
    }

    fn entry(&self, item: &'a Item, scope: &str, object: &dyn Fn(&str) -> usize) -> String {
        let name = &item.name;
        let mut attributes = self.docs.of_item(item);
        let mut same_as = |other: &str| {
            attributes = "#[doc(inline)]\n".into();
            format!("pub use self::{other} as {name};\n")
        };
        let plain = |text| (Entry::Item, String::new(), text);
        let (kind, detail, text) = match &item.kind {
            Kind::Function(signature) => {
                let is_status =
                    |ty: &Type| self.api.definition(ty).is_some_and(|item| self.is_status(item));
                let is_guarded = self.api.guarded.contains(name);
                let (kind, how) =
                    match stand_ins::special(self.api, item, signature, &is_status, is_guarded) {
                        Some(stand_in) => (Entry::Special, stand_in),
                        None => (Entry::Function, format!("call{}", signature.parameters.len())),
                    };
                let returns = signature.returns.as_ref().and_then(Type::name).unwrap_or_default();
                // An `ssize_t` may be a negated status.
                if returns == "isize" {
                    attributes += MUST_USE;
                }
                let after = if self.renumbered.contains(returns) { ".renumbered" } else { "" };
                (kind, object(name).to_string(), format!("fn {name}{signature} = {how}{after};\n"))
            }
            Kind::Variable(ty) => {
                (Entry::Special, object(name).to_string(), format!("static {name}: {ty};\n"))
            }
            // A plain name means the parent module's function.
            Kind::Rename(symbol)
                if scope.is_empty() && self.functions.contains(symbol.as_str()) =>
            {
                (Entry::Rename, format!("{} {symbol}", object(symbol)), same_as(symbol))
            }
            Kind::Rename(other) => plain(same_as(other)),
            Kind::Alias(ty @ Type::Named(target))
                if self.api.definition(ty).and_then(Item::as_enum).is_some() =>
            {
                plain(same_as(target))
            }
            Kind::Alias(ty) => plain(format!("pub type {name} = {ty};\n")),
            Kind::Constant(ty, value) => {
                plain(format!("pub const {name}: {ty} = {};\n", self.value(ty, value)))
            }
            Kind::Inline(signature, body) => plain(inline(name, signature, body)),
            Kind::Opaque => plain(format!(
                "#[repr(C)]\npub struct {name} {{\n    _opaque: crate::support::Opaque,\n}}\n"
            )),
            Kind::Enum(definition) => {
                let is_rust = definition.kind == EnumKind::Rust;
                let kind = if is_rust { Entry::Enum } else { Entry::Newtype };
                (kind, definition.integer.clone(), self.enumeration(item, definition))
            }
            Kind::Record(definition) => plain(self.record(item, definition)),
        };
        head(name, item.origin.opengl, scope, kind, &detail) + &attributes + &text
    }

    fn value(&self, ty: &Type, value: &Value) -> String {
        match value {
            Value::Integer(integer) => {
                match (self.api.resolve(ty), self.api.definition(ty).and_then(Item::as_enum)) {
                    (Type::Pointer { .. }, _) if *integer < 0 => format!("{integer}isize as _"),
                    (Type::Pointer { .. }, _) => format!("{integer}usize as _"),
                    (_, Some(definition)) => {
                        match definition.enumerators.iter().find(|known| known.value == *integer) {
                            Some(known) => format!("{ty}::{}", known.name),
                            None => format!("{ty}({integer}i64 as _)"),
                        }
                    }
                    _ => integer.to_string(),
                }
            }
            Value::Float(float) if self.api.resolve(ty).name() == Some("f32") => {
                format!("{:?}", *float as f32)
            }
            Value::Float(float) => format!("{float:?}"),
            Value::Text(text) => format!("c\"{}\"", text.escape_default()).replace('@', "\\x40"),
            Value::Enumerator(name) => format!("{ty}::{name}"),
            Value::Fields(fields) => {
                let mut text = format!("{ty} {{\n");
                for (field, value) in fields {
                    // C converts each value to its field's type.
                    let converted = match (value, self.api.resolve(&field.ty)) {
                        (Value::Integer(integer), Type::Named(name)) if name == "bool" => {
                            (*integer != 0).to_string()
                        }
                        (Value::Integer(integer), Type::Named(name))
                            if self.api.type_named(name).is_none() =>
                        {
                            format!("{integer}i128 as _")
                        }
                        _ => self.value(&field.ty, value),
                    };
                    text += &format!("    {}: {converted},\n", field.name);
                }
                let all = self
                    .api
                    .definition(ty)
                    .and_then(Item::as_record)
                    .map(|record| record.fields.len());
                text + if all == Some(fields.len()) {
                    "}"
                } else {
                    "    ..unsafe { core::mem::zeroed() }\n}"
                }
            }
            Value::ToolkitVersion => "crate::loader::CUDA_VERSION".into(),
        }
    }

    fn enumeration(&self, item: &'a Item, definition: &Enum) -> String {
        let (name, integer) = (&item.name, &definition.integer);
        let (mut distinct, mut synonyms) = (String::new(), String::new());
        let mut firsts: HashMap<i128, &str> = HashMap::new();
        for enumerator @ Enumerator { name, value, .. } in &definition.enumerators {
            let attributes = self.docs.of_enumerator(enumerator);
            match *firsts.entry(*value).or_insert(name) {
                first if first == name => distinct += &format!("{attributes}={name} {value}\n"),
                first => {
                    synonyms +=
                        &format!("{attributes}    pub const {name}: Self = Self::{first};\n")
                }
            }
        }
        let mut text = if definition.kind == EnumKind::Rust {
            if !synonyms.is_empty() {
                synonyms = format!("}}\nimpl {name} {{\n{synonyms}");
            }
            format!("#[repr({integer})]\n#[derive(Copy, Debug, {TRAITS})]\npub enum {name} {{\n")
        } else {
            format!(
                "#[repr(transparent)]\n#[derive(Copy, {TRAITS})]\n\
                 pub struct {name}(pub {integer});\nimpl {name} {{\n"
            )
        };
        text += &format!("{distinct}{synonyms}}}\n");
        if self.renumbered.contains(name.as_str()) {
            text += &format!("renumbered!({name});\n");
        }
        if is_combined(&self.api.names_of(item)) {
            text += &format!("bit_operators!({name});\n");
        }
        if let Some(integer) = &definition.flags {
            text += &format!("flags!({name}, {integer});\n");
        }
        match self.statuses.get(name.as_str()) {
            Some(row) => MUST_USE.to_string() + &text + &status(name, definition, row),
            None => text,
        }
    }

    fn record(&self, item: &Item, record: &Record) -> String {
        let name = &item.name;
        let layout = match record.layout {
            Layout::Natural => String::new(),
            Layout::Aligned(bytes) => format!(", align({bytes})"),
            Layout::Packed(bytes) => format!(", packed({bytes})"),
        };
        let (keyword, debug) = if record.union { ("union", "") } else { ("struct", ", Debug") };
        let equality = match record.equality {
            Equality::None => "",
            Equality::Partial => ", PartialEq",
            Equality::Total => ", Hash, PartialEq, Eq",
        };
        let mut text = String::from(if record.status.is_some() { MUST_USE } else { "" });
        text += &format!("#[repr(C{layout})]\n#[derive(Copy{debug}{equality})]\n");
        text += &format!("pub {keyword} {name} {{\n");
        for field @ Field { name, ty } in &record.fields {
            text += &self.docs.of_field(item, field);
            text += &format!("    pub {name}: {ty},\n");
        }
        let default = record.default.as_ref().map(|value| self.value(&Type::named(name), value));
        let default = default.map(|value| format!(", {value}")).unwrap_or_default();
        text += &format!("}}\nc_{keyword}!({name}{default});\n");
        if let Some(field) = &record.status {
            text += &format!("holds_status!({name}, {field});\n");
        }
        if let Some(Field { name: member, ty }) = &record.deref {
            text += &format!("deref!({name}, {member}: {ty});\n");
        }
        for (field @ Field { name: member, ty }, path) in &record.accessors {
            let stem = member.trim_end_matches('_');
            let docs = self.docs.of_field(item, field);
            text += &format!("overlay!({name},\n{docs}    {member}, {stem}_mut: {ty} = {path});\n");
        }
        for Bitfield { field: Field { name: member, ty }, storage, offset, width } in
            &record.bitfields
        {
            text += &format!(
                "bitfield!({name}, {member}, set_{member}: {ty} = {storage}, {offset}, {width});\n"
            );
        }
        text
    }
}

fn head(name: &str, opengl: bool, scope: &str, kind: Entry, detail: &str) -> String {
    let opengl = if opengl { "opengl " } else { "" };
    let (_, kind) = KINDS.iter().find(|known| known.0 == kind).expect("every kind has a word");
    format!("@{opengl}{scope}{kind} {name} {detail}").trim_end().to_string() + "\n"
}

fn sorted(mut entries: Vec<(&str, String)>) -> String {
    entries.sort_by_key(|&(name, _)| name);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

pub fn status(name: &str, definition: &Enum, row: &Status) -> String {
    let Status { no_library, no_function, has_warnings, .. } = *row;
    let names = || definition.enumerators.iter().map(|known| known.name.as_str());
    let pending = names().find(|known| PENDING.contains(known));
    let pending = pending.map(|value| format!(", {value}")).unwrap_or_default();
    let stub = names().find(|known| known.ends_with("_STUB_LIBRARY")).unwrap_or(no_library);
    let passes = if has_warnings { "0.." } else { "0" };
    format!("status!({name}, {passes}, {no_library}, {no_function}, {stub}{pending});\n")
}

fn inline(name: &str, signature: &Signature, body: &Inline) -> String {
    let mut arguments: Vec<String> =
        signature.parameters.iter().map(|parameter| parameter.name.clone()).collect();
    let (first, callee) = match (body, &signature.returns) {
        (Inline::Constructor, made) => {
            let (made, fields) =
                (made.as_ref().expect("it returns its struct"), arguments.join(", "));
            return format!(
                "#[inline]\npub const extern \"C\" fn {name}{signature} {{\n    {made} {{ {fields} }}\n}}\n"
            );
        }
        (Inline::PerThreadLookup(callee), _) => (
            "let flags = crate::support::per_thread_unless_legacy(flags);\n    ",
            format!("super::{callee}"),
        ),
        (Inline::WithSize(callee), _) => {
            arguments.insert(1, format!("crate::support::pointee_size({})", arguments[0]));
            ("", callee.clone())
        }
    };
    format!(
        "#[inline]\n#[allow(clippy::undocumented_unsafe_blocks)]\n\
         pub unsafe extern \"C\" fn {name}{signature} {{\n    {first}unsafe {{ {callee}({}) }}\n}}\n",
        arguments.join(", ")
    )
}
