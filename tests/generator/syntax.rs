//! What rustc is given, as `syn` reads it.

use quote::ToTokens;
use std::collections::{BTreeSet, HashSet};
use syn::parse::ParseStream;
use syn::{Attribute, Expr, Ident, ImplItem, Item, Lit, Meta, Signature, Token, Type, UseTree};
use testkit::build::listing::{self, Entry};
use testkit::build::shipped;
use testkit::locate::catalog::{
    Library, NEWEST_MAJOR, OLDEST_MAJOR, RELEASES, counted, newest_release,
};
use testkit::shell::package;

pub struct Declared {
    pub name: String,
    pub attributes: Vec<Attribute>,
    pub role: Role,
}

pub enum Role {
    Function(Box<Signature>),
    Inline,
    Enum {
        has_zero: bool,
    },
    Newtype,
    Enumerator,
    /// The types of its fields, or of one accessor.
    Record(Vec<Type>),
    Alias(Vec<Type>),
    Constant,
    /// Named `Struct.field`.
    Field,
}

/// The last release of each major version.
pub fn ends() -> impl Iterator<Item = u32> {
    (OLDEST_MAJOR..=NEWEST_MAJOR).map(newest_release)
}

pub fn releases() -> impl Iterator<Item = u32> {
    RELEASES.iter().copied().map(counted)
}

pub fn shipped_listing(library: Option<Library>, release: u32) -> String {
    shipped::listing(package(), library, shipped::Edition { release, windows: false })
}

/// The modules of these libraries and the shared one, joined.
pub fn shipped_text(libraries: &[Library], release: u32) -> String {
    shipped_text_where(libraries, release, |_| true)
}

/// Parsing every entry of every release would take minutes.
pub fn shipped_text_where(
    libraries: &[Library],
    release: u32,
    mut is_kept: impl FnMut(&Entry) -> bool,
) -> String {
    let module = |library| {
        let whole = shipped_listing(library, release);
        let kept = listing::entries(&whole).into_iter().filter(&mut is_kept);
        listing::rust(library, &kept.flat_map(|entry| ["@", entry.whole]).collect::<String>(), true)
    };
    libraries.iter().copied().map(Some).chain([None]).flat_map(module).collect()
}

/// Every module, with one function for each set of types that functions take and return.
pub fn shipped_types(release: u32) -> Vec<Declared> {
    let mut seen = HashSet::new();
    declarations(&shipped_text_where(Library::ALL, release, |entry| {
        let line =
            entry.text.lines().last().filter(|line| entry.is_function() && !line.contains("fn("));
        let Some((parameters, result)) = line.and_then(|line| line.split_once(") -> ")) else {
            return true;
        };
        let types =
            parameters.split(", ").filter_map(|it| Some(it.split_once(": ")?.1.to_string()));
        seen.insert((
            types.collect::<BTreeSet<_>>(),
            testkit::locate::catalog::cut(result, '=').0.to_string(),
        ))
    }))
}

pub fn shipped(libraries: &[Library], release: u32) -> Vec<Declared> {
    declarations(&shipped_text(libraries, release))
}

#[track_caller]
pub fn named<'a>(all: &'a [Declared], name: &str) -> &'a Declared {
    all.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("{name} is not declared"))
}

impl Declared {
    /// The text of each attribute of this name; empty for one that has none.
    pub fn texts(&self, name: &str) -> Vec<String> {
        let text = |attribute: &Attribute| match &attribute.meta {
            Meta::NameValue(pair) => match &pair.value {
                Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => {
                    Some(text.value().trim().into())
                }
                _ => None,
            },
            Meta::Path(_) => Some(String::new()),
            Meta::List(_) => None,
        };
        self.attributes.iter().filter(|it| it.path().is_ident(name)).filter_map(text).collect()
    }

    pub fn docs(&self) -> Vec<String> {
        self.texts("doc")
    }
}

pub fn declarations(text: &str) -> Vec<Declared> {
    let mut all = Vec::new();
    let mut fields = Vec::new();
    let mut add = |name: &Ident, attributes, role| {
        all.push(Declared { name: name.to_string(), attributes, role })
    };
    for item in syn::parse_file(text).unwrap().items {
        let members = match &item {
            Item::Struct(it) => Some((&it.ident, it.fields.clone())),
            Item::Union(it) => Some((&it.ident, syn::Fields::Named(it.fields.clone()))),
            _ => None,
        };
        if let Some((record, members)) = members {
            fields.extend(members.into_iter().filter_map(|it| {
                let name = format!("{record}.{}", it.ident?);
                Some(Declared { name, attributes: it.attrs, role: Role::Field })
            }));
        }
        match item {
            Item::Enum(it) => {
                let is_zero = |value: &Expr| value.to_token_stream().to_string() == "0";
                let has_zero =
                    it.variants.iter().any(|it| is_zero(&it.discriminant.as_ref().unwrap().1));
                add(&it.ident, it.attrs, Role::Enum { has_zero });
                it.variants.into_iter().for_each(|it| add(&it.ident, it.attrs, Role::Enumerator));
            }
            Item::Struct(it) if matches!(it.fields, syn::Fields::Unnamed(_)) => {
                add(&it.ident, it.attrs, Role::Newtype)
            }
            Item::Struct(it) => add(
                &it.ident,
                it.attrs,
                Role::Record(it.fields.into_iter().map(|it| it.ty).collect()),
            ),
            Item::Union(it) => {
                let types = it.fields.named.into_iter().map(|it| it.ty).collect();
                add(&it.ident, it.attrs, Role::Record(types))
            }
            Item::Impl(block) => {
                for member in block.items {
                    let ImplItem::Const(it) = member else { panic!("an unknown form of member") };
                    add(&it.ident, it.attrs, Role::Enumerator);
                }
            }
            Item::Type(it) => add(&it.ident, it.attrs, Role::Alias(vec![*it.ty])),
            Item::Const(it) => add(&it.ident, it.attrs, Role::Constant),
            Item::Fn(it) => add(&it.sig.ident, it.attrs, Role::Inline),
            Item::Use(syn::ItemUse { attrs, tree: UseTree::Path(path), .. }) => {
                if let UseTree::Rename(syn::UseRename { ident, rename, .. }) = *path.tree {
                    add(&rename, attrs, Role::Alias(vec![syn::parse_quote!(#ident)]));
                }
            }
            Item::Macro(it) if it.mac.path.is_ident("functions") => {
                for (attributes, signature) in it.mac.parse_body_with(functions).unwrap() {
                    add(&signature.ident.clone(), attributes, Role::Function(signature.into()));
                }
            }
            Item::Macro(it) if it.mac.path.is_ident("overlay") => {
                let (record, attributes, ty) = it.mac.parse_body_with(overlay).unwrap();
                add(&record, attributes, Role::Record(vec![ty]));
            }
            Item::Macro(_) => {}
            _ => panic!("an unknown form of item"),
        }
    }
    all.extend(fields);
    all
}

fn skip_until(input: ParseStream, is_there: impl Fn(ParseStream) -> bool) -> syn::Result<bool> {
    while !input.is_empty() && !is_there(input) {
        input.step(|cursor| Ok(((), cursor.token_tree().unwrap().1)))?;
    }
    Ok(!input.is_empty())
}

fn functions(input: ParseStream) -> syn::Result<Vec<(Vec<Attribute>, Signature)>> {
    let mut found = Vec::new();
    while skip_until(input, |at| at.peek(Token![#]) || at.peek(Token![fn]))? {
        let attributes = input.call(Attribute::parse_outer)?;
        if input.peek(Token![static]) {
            let syn::ForeignItemStatic { ident, ty, .. } = input.parse()?;
            found.push((attributes, syn::parse_quote!(fn #ident() -> #ty)));
        } else {
            found.push((attributes, input.parse()?));
        }
    }
    Ok(found)
}

fn overlay(input: ParseStream) -> syn::Result<(Ident, Vec<Attribute>, Type)> {
    let record = input.parse()?;
    input.parse::<Token![,]>()?;
    let attributes = input.call(Attribute::parse_outer)?;
    skip_until(input, |at| at.peek(Token![:]))?;
    input.parse::<Token![:]>()?;
    let ty = input.parse()?;
    skip_until(input, |_| false)?;
    Ok((record, attributes, ty))
}
