//! Chooses what a loaded function does while it is missing. `src/support/absent.rs` has the helpers.

use super::exceptions::LAST_ERRORS;
use super::model::*;

/// `Slots` has a method for each number of arguments up to this.
const MOST_ARGUMENTS: usize = 24;
const ABSENT: &str = "crate::support::absent";

/// What follows the `=` of a special function, or `None` if a method of `Slots` serves.
pub fn special(
    api: &Api,
    Item { name, origin, .. }: &Item,
    signature: &Signature,
    is_status: &dyn Fn(&Type) -> bool,
    is_guarded: bool,
) -> Option<String> {
    let is_text = |ty: &Type| matches!(api.resolve(ty), Type::Pointer { to, mutable: false } if is_char(api, to));
    let after = LAST_ERRORS.iter().find(|getter| getter.0 == name).map(|getter| getter.1);
    let body = match (&signature.parameters[..], &signature.returns) {
        ([status], Some(text)) if is_status(&status.ty) && is_text(text) => {
            format!("{ABSENT}::name({})", status.name)
        }
        ([status, out], Some(returns))
            if is_status(returns)
                && api.resolve(returns) == api.resolve(&status.ty)
                && out.ty.output().is_some_and(is_text) =>
        {
            format!("{ABSENT}::store_name({}, {}, MISSING)", status.name, out.name)
        }
        (parameters, Some(returns)) if is_status(returns) => {
            if parameters.len() <= MOST_ARGUMENTS && after.is_none() {
                return is_guarded.then(|| format!("guarded call{}", parameters.len()));
            }
            format!("{ABSENT}::status(MISSING)")
        }
        (parameters, returns) => {
            let result = match returns {
                Some(text) if is_text(text) => format!("{ABSENT}::NO_TEXT.as_ptr()"),
                Some(other) => value(api, other, origin, is_status),
                None => String::new(),
            };
            text_buffers(api, parameters) + &result
        }
    };
    let after = after.map(|method| format!(" then {method}")).unwrap_or_default();
    let guard = if is_guarded { "guarded " } else { "" };
    Some(format!("{guard}{{ {body} }}{after}").replace("  ", " "))
}

fn is_char(api: &Api, ty: &Type) -> bool {
    api.resolve(ty).name() == Some("c_char")
}

/// No status tells the caller that these were not filled. A buffer's size is the parameter after it.
fn text_buffers(api: &Api, parameters: &[Field]) -> String {
    const SIZES: &[&str] = &["usize", "c_int", "c_uint", "i32", "u32", "i64", "u64"];
    let is_buffer = |pair: &&[Field]| {
        api.resolve(&pair[0].ty).output().is_some_and(|ty| is_char(api, ty))
            && api.resolve(&pair[1].ty).name().is_some_and(|name| SIZES.contains(&name))
    };
    let fill =
        |pair: &[Field]| format!("{ABSENT}::fill_text({}, {}); ", pair[0].name, pair[1].name);
    parameters.windows(2).filter(is_buffer).map(fill).collect()
}

/// Zero, unless that would pass for success or is not a value of the type.
fn value(api: &Api, ty: &Type, origin: &Origin, is_status: &dyn Fn(&Type) -> bool) -> String {
    let other = match api.definition(ty).map(|item| &item.kind) {
        Some(Kind::Record(Record { union: false, fields, .. })) => {
            fields.iter().find(|field| is_status(&field.ty)).map(|Field { name, .. }| {
                format!("{ty} {{ {name}: {ABSENT}::status(MISSING), ..core::mem::zeroed() }}")
            })
        }
        Some(Kind::Enum(Enum { kind: EnumKind::Rust, enumerators, .. })) => {
            let nearest = enumerators.iter().min_by_key(|enumerator| enumerator.value.abs());
            nearest.map(|enumerator| format!("{ty}::{}", enumerator.name))
        }
        // An `ssize_t` is a count of bytes or a negated status; zero would mean the end of a file.
        _ if api.resolve(ty).name() == Some("isize") => {
            let row =
                origin.libraries.iter().find_map(|library| library.development().status.as_ref());
            Some(row.map_or("-1".into(), |row| {
                format!("-({ABSENT}::status::<{}>(MISSING).0 as isize)", row.name)
            }))
        }
        _ => None,
    };
    other.unwrap_or("core::mem::zeroed()".into())
}
