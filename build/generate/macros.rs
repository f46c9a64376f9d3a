//! Turns macros into constants and aliases, by asking clang what each one means.

use super::clang::{Evaluated, Unit};
use super::headers::Headers;
use super::initializers;
use super::model::*;
use super::survey::Survey;
use crate::build::versions::release_headers;
use std::collections::{HashMap, HashSet};

const SPELL: &str = "#define SPELL_(...) #__VA_ARGS__\n#define SPELL(...) SPELL_(__VA_ARGS__)\n";

/// What an expression expands to, its type and its value. Whatever does not compile is absent.
#[derive(Default)]
struct Meaning {
    text: String,
    ty: Option<[String; 2]>,
    value: Option<Evaluated>,
}

fn meanings(headers: &Headers, expressions: &[String]) -> Result<Vec<Meaning>, String> {
    let mut source = SPELL.to_string();
    for (index, expression) in expressions.iter().enumerate() {
        source += &format!(
            "const char *text_{index} = SPELL({expression});\n\
             const auto value_{index} = ({expression});\n\
             const long long bits_{index} = (long long)({expression});\n"
        );
    }
    Ok(read_meanings(&headers.parse(&source, &[], false)?, expressions.len()))
}

fn read_meanings(unit: &Unit, count: usize) -> Vec<Meaning> {
    let mut meanings: Vec<Meaning> = (0..count).map(|_| Meaning::default()).collect();
    let faulty: HashSet<u32> = unit.errors().map(|(line, _)| line).collect();
    for variable in
        unit.declarations().into_iter().filter(|found| found.kind() == clang_sys::CXCursor_VarDecl)
    {
        let name = variable.name();
        let Some((role, Some(meaning))) = name.split_once('_').map(|(role, index)| {
            (role, index.parse().ok().and_then(|index: usize| meanings.get_mut(index)))
        }) else {
            continue;
        };
        match (role, variable.evaluate()) {
            // clang recovers from an error by guessing: `(3:0)` would be 3.
            _ if faulty.contains(&variable.line()) => {}
            ("text", Some(Evaluated::Text(text))) => meaning.text = text,
            ("value", value) => (meaning.ty, meaning.value) = (variable.initializer_type(), value),
            // A pointer has a value only as an integer.
            ("bits", bits) if meaning.value.is_none() => meaning.value = bits,
            _ => {}
        }
    }
    meanings
}

pub fn items(headers: &Headers, survey: &Survey, api: &Api) -> Result<Vec<Item>, String> {
    let functions: HashSet<&str> =
        api.items().iter().filter(|item| !item.is_type()).map(|item| item.name.as_str()).collect();
    let (mut items, mut structs) = (Vec::new(), Vec::new());
    for (name, meaning) in survey.macros.iter().zip(meanings(headers, &survey.macros)?) {
        let written = meaning.ty.as_ref().map(|[written, _]| Type::named(last_word(written)));
        let is_struct = |ty: &Type| api.definition(ty).and_then(Item::as_record).is_some();
        let kind = if let Some(ty) = written.filter(is_struct) {
            structs.push((name, format!("({name})"), ty));
            None
        } else if meaning.text == *name && meaning.value.is_none() {
            None
        } else if functions.contains(meaning.text.as_str()) {
            Some(Kind::Rename(meaning.text))
        } else if api.type_named(&meaning.text).is_some() {
            Some(Kind::Alias(Type::Named(meaning.text)))
        } else if let Some(ty) = initializers::type_of_macro(api, name) {
            structs.push((name, format!("({ty} {name})"), ty));
            None
        } else {
            constant(name, meaning, api)
        };
        items.extend(kind.map(|kind| Item {
            name: name.clone(),
            origin: survey.origin(name),
            kind,
        }));
    }
    let numbers = numbers_in(&structs, headers, api)?;
    for (name, expression, ty) in structs {
        let value = initializers::value(api, &ty, &expression, &mut |it| numbers.get(&it).cloned());
        let kind = value.map(|value| Kind::Constant(ty, value));
        items.extend(kind.map(|kind| Item {
            name: name.clone(),
            origin: survey.origin(name),
            kind,
        }));
    }
    Ok(items)
}

/// Each number in these expressions of a struct's type, by its own expression.
fn numbers_in(
    structs: &[(&String, String, Type)],
    headers: &Headers,
    api: &Api,
) -> Result<HashMap<String, Evaluated>, String> {
    let mut asked = Vec::new();
    for (_, expression, ty) in structs {
        initializers::value(api, ty, expression, &mut |number| {
            asked.push(number);
            Some(Evaluated::Integer(0))
        });
    }
    let answers = if asked.is_empty() { Vec::new() } else { meanings(headers, &asked)? };
    Ok(asked
        .into_iter()
        .zip(answers)
        .filter_map(|(it, answer)| Some((it, answer.value?)))
        .collect())
}

/// A type without its qualifiers.
fn last_word(ty: &str) -> &str {
    ty.rsplit(' ').next().unwrap_or_default()
}

fn constant(name: &str, meaning: Meaning, api: &Api) -> Option<Kind> {
    let [written, canonical] = meaning.ty?;
    let integer = match meaning.value {
        // Programs pass these to `cuGetProcAddress`, which refuses a number above the driver's.
        _ if release_headers().iter().any(|&(_, version_macro)| version_macro == name) => {
            return Some(Kind::Constant(Type::named("u32"), Value::ToolkitVersion));
        }
        Some(Evaluated::Integer(integer)) => integer,
        Some(Evaluated::Float(float)) if float.is_finite() => {
            return Some(Kind::Constant(
                Type::named(if canonical == "float" { "f32" } else { "f64" }),
                Value::Float(float),
            ));
        }
        _ => {
            let text = meaning
                .text
                .strip_prefix('"')?
                .strip_suffix('"')
                .filter(|text| !text.contains(['"', '\\']))?;
            return Some(Kind::Constant(Type::named("&CStr"), Value::Text(text.into())));
        }
    };
    let written = last_word(&written);
    let has = |wanted: &[&str]| words(&meaning.text).any(|word| wanted.contains(&word));
    let ty = match canonical.trim_start_matches("const ") {
        _ if api.type_named(written).is_some() => Type::named(written),
        "void *" | "nullptr_t" | "std::nullptr_t" => {
            Type::Pointer { to: Box::new(Type::named("c_void")), mutable: true }
        }
        "unsigned long" | "unsigned long long"
            if written == "size_t" || has(&["sizeof", "size_t", "__builtin_offsetof"]) =>
        {
            Type::named("usize")
        }
        // Bare numbers are mostly flags for an `unsigned` parameter.
        "int" if integer >= 0 && !has(&["int"]) => Type::named("u32"),
        "int" => Type::named("i32"),
        "unsigned int" => Type::named("u32"),
        "unsigned char" => Type::named("u8"),
        "unsigned short" => Type::named("u16"),
        "long" | "long long" => Type::named("i64"),
        "unsigned long" | "unsigned long long" => Type::named("u64"),
        _ => return None,
    };
    let enumerators =
        api.definition(&ty).and_then(Item::as_enum).map(|definition| &definition.enumerators);
    let is_enumerator =
        enumerators.is_some_and(|all| all.iter().any(|known| known.name == meaning.text));
    Some(Kind::Constant(
        ty,
        if is_enumerator { Value::Enumerator(meaning.text) } else { Value::Integer(integer) },
    ))
}

/// The functions that names lead to when C asks for a default stream per thread.
pub fn per_thread(headers: &Headers, api: &Api) -> Result<Vec<Item>, String> {
    let mut libraries = headers.libraries.to_vec();
    libraries.retain(|library| library.development().per_thread);
    let callable: Vec<&Item> = api
        .items()
        .iter()
        .filter(|item| matches!(item.kind, Kind::Function(_) | Kind::Rename(_)))
        .filter(|item| libraries.iter().any(|library| item.origin.libraries.contains(library)))
        .collect();
    let mut source = SPELL.to_string();
    for (index, item) in callable.iter().enumerate() {
        source += &format!("const char *text_{index} = SPELL({});\n", item.name);
    }
    let unit = Headers { libraries: &libraries, ..*headers }.parse(
        &source,
        &["-DCUDA_API_PER_THREAD_DEFAULT_STREAM"],
        false,
    )?;
    let exported: HashSet<String> = unit
        .declarations()
        .into_iter()
        .filter(|found| found.is_exported())
        .map(|found| found.name())
        .collect();

    let mut symbols = HashMap::new();
    for (item, meaning) in callable.iter().zip(read_meanings(&unit, callable.len())) {
        let base = meaning.text.strip_suffix("_ptsz").or(meaning.text.strip_suffix("_ptds"));
        if let Some(base) = base
            .filter(|base| exported.contains(&meaning.text) || base.starts_with("cuGetProcAddress"))
        {
            // The suffixed name follows the plain one, so that neither falls back to the legacy stream.
            symbols.insert(base.to_string(), meaning.text.clone());
            symbols.insert(item.name.clone(), meaning.text);
        }
    }
    let mut items = Vec::new();
    for item in callable {
        if let Some(symbol) = symbols.get(&item.name) {
            if let Some(signature) = item.as_function() {
                // `cuGetProcAddress` alone is inline in this mode.
                let inline =
                    Kind::Inline(signature.clone(), Inline::PerThreadLookup(item.name.clone()));
                let kind = if exported.contains(symbol) { item.kind.clone() } else { inline };
                items.push(Item { name: symbol.clone(), kind, origin: item.origin.clone() });
            }
            items.push(Item { kind: Kind::Rename(symbol.clone()), ..item.clone() });
        }
    }
    Ok(items)
}
