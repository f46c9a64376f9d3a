//! Where CUDA's files are: paths in, paths out, and nothing is loaded. `build.rs` and `src/lib.rs` each
//! mount the parts that they need, so that a build and a run agree. The test kit mounts this file.
//!
//! This code and the loader's are part of every clean build and of every loaded program, so they use
//! plain loops: each chain of iterators is compiled anew, and costs several times as much. All but the
//! smallest functions are `inline(never)`: a search runs once, so inlining it only costs build time and bytes.

pub mod catalog;
pub mod elf;
pub mod layout;
pub mod machine;
pub mod paths;
pub mod places;
pub mod program;
mod system;
#[cfg(unix)]
pub mod trust;

/// `list.rs` pays only in an optimized build.
pub use std::vec::Vec as List;
