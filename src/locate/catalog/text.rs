//! Spells, matches and cuts names.

use super::Name;
use core::fmt;

/// A name as it is in a major version.
#[derive(Clone, Copy)]
pub struct Spelt(pub Name, pub u32);

impl Spelt {
    /// auditwheel and delvewheel put a hash into the name of a library that they bundle, and may keep
    /// its full version: `libcudart-0a1b2c3d.so.13.0.96`.
    #[cfg_attr(not(loading), inline)]
    pub fn matches_renamed(self, found: &str) -> bool {
        let Some((start, rest)) = found.rsplit_once('-') else {
            return false;
        };
        let Some((hash, ending)) = split(rest, '.') else {
            return false;
        };
        // `so.13` of `so.13.0.96`, or `dll`.
        let version = split(cut(ending, '.').1, '.');
        let end = &rest[hash.len()..rest.len() - version.map_or(0, |(_, more)| more.len() + 1)];
        let mut room = [0; 64];
        let Some(name) = room.get_mut(..start.len() + end.len()) else {
            return false;
        };
        name[..start.len()].copy_from_slice(start.as_bytes());
        name[start.len()..].copy_from_slice(end.as_bytes());
        for digit in hash.as_bytes() {
            if !digit.is_ascii_hexdigit() {
                return false;
            }
        }
        matches!(core::str::from_utf8(name), Ok(name) if self.matches(name))
    }

    #[cfg_attr(not(loading), inline)]
    #[cfg_attr(loading, inline(never))]
    pub fn matches(self, found: &str) -> bool {
        match self.0 {
            Name::Fixed(pattern) => matches(pattern, found),
            Name::Numbered(start, end) => match between(start, end, found) {
                Some(number) => matches!(number.parse::<u32>(), Ok(major) if major == self.1),
                None => false,
            },
        }
    }
}

pub fn is_pattern(name: &str) -> bool {
    split(name, '*').is_some()
}

/// Whether a name is `pattern`, whose first `*` stands for any text.
#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
pub fn matches(pattern: &str, name: &str) -> bool {
    match split(pattern, '*') {
        Some((start, end)) => between(start, end, name).is_some(),
        None => matches!(between(pattern, "", name), Some("")),
    }
}

/// Letter case is ignored, as Windows ignores it.
#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
fn between<'a>(start: &str, end: &str, name: &'a str) -> Option<&'a str> {
    let (first, rest) = name.split_at_checked(start.len())?;
    let (middle, last) = rest.split_at_checked(rest.len().checked_sub(end.len())?)?;
    (first.eq_ignore_ascii_case(start) && last.eq_ignore_ascii_case(end)).then_some(middle)
}

impl fmt::Display for Spelt {
    #[cfg_attr(not(loading), inline)]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Name::Fixed(name) => f.write_str(name),
            Name::Numbered(start, end) => write!(f, "{start}{}{end}", self.1),
        }
    }
}

/// `split_once`, compiled in one place.
#[cfg_attr(not(loading), inline)]
#[cfg_attr(loading, inline(never))]
pub fn split(text: &str, mark: char) -> Option<(&str, &str)> {
    text.split_once(mark)
}

/// What stands before and after the first `mark`, or else all and nothing.
#[inline]
pub fn cut(text: &str, mark: char) -> (&str, &str) {
    split(text, mark).unwrap_or((text, ""))
}
