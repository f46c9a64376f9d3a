//! What serves a function whose own symbol, in the release that was found, is missing or has
//! another ABI. The build script writes each library's table for the bound release.

#[cfg(loading)]
use super::adapt::Adapter;
use super::digest::digest;
use core::fmt;
use core::ops::Range;

pub struct Detour {
    pub symbols: Symbols,
    /// As `CUDA_VERSION` counts.
    pub found: Range<u32>,
    pub route: Route,
}

/// As they are bound.
pub enum Symbols {
    One(&'static str),
    /// The sorted digests of many that are refused alike, whose names would bloat a program.
    Many(&'static [u32]),
}

impl Symbols {
    #[inline]
    pub fn contains(&self, symbol: &str) -> bool {
        match self {
            Symbols::One(only) => *only == symbol,
            Symbols::Many(digests) => digests.binary_search(&digest(symbol)).is_ok(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Route {
    /// The same function and ABI, under another name.
    Symbol(&'static str),
    #[cfg(loading)]
    Adapter(&'static Adapter),
    Refused(Refusal),
    /// For the name of a status type: each found value that is another in the bindings, and that other.
    Renumbered(&'static [[i32; 2]]),
}

/// Why the found library's symbol of that name must not be called.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It has other parameters, or another result.
    Parameters,
    /// This struct has another layout, or this enum other values.
    Type(&'static str),
    /// No header of its release declares it.
    Undeclared,
}

/// `None` where the bound symbol serves, if the library has it.
#[cfg_attr(not(loading), inline)]
pub fn route(table: &[Detour], symbol: &str, found: u32) -> Option<Route> {
    let detour = table
        .iter()
        .find(|detour| detour.found.contains(&found) && detour.symbols.contains(symbol));
    detour.map(|detour| detour.route)
}

impl fmt::Display for Refusal {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::Parameters => {
                f.write_str("it has other parameters in the release that was found")
            }
            Refusal::Type(name) => write!(f, "{name} is different in the release that was found"),
            Refusal::Undeclared => {
                f.write_str("the release that was found has that name, but does not declare it")
            }
        }
    }
}
