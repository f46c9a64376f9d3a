//! Why a build stops.

use std::fmt;

#[derive(Debug)]
pub struct Problem {
    pub found: String,
    pub needed: String,
    pub remedy: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "found: {}\nneeded: {}\nto fix: {}", self.found, self.needed, self.remedy)
    }
}

/// `items` with `separator` between them.
pub fn listed(items: &[String], separator: &str) -> String {
    let mut list = String::new();
    for item in items {
        list = if list.is_empty() { item.clone() } else { list + separator + item };
    }
    list
}
