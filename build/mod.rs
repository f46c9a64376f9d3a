//! The build script's logic. Its inputs are passed in, and it has no `env!` and tests no feature but
//! `bindgen`, so that the test kit can mount it.

pub mod config;
pub mod directives;
pub mod facts;
pub mod link;
pub mod listing;
pub mod plan;
pub mod problem;
pub mod shipped;
pub mod toolkit;
#[cfg(feature = "bindgen")]
mod unaided;
pub mod versions;
pub mod watch;

use std::fs;
use std::path::Path;

/// Writes a file that the crate includes.
pub fn write(out: &Path, name: &str, text: &str) {
    fs::write(out.join(name), text).expect("OUT_DIR is writable");
}
