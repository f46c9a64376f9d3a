//! Raw bindings to CUDA, under the names that C uses. Each library is a module with a feature of the
//! same name, and [`loader`] tells which of them are there when the program runs.
//!
//! - A function is an `unsafe extern "C" fn` whether its library is linked or loaded. NVIDIA's
//!   manual gives its safety conditions.
//! - If a loaded library or function is missing, a call returns an error status. Nothing panics.
//! - An enum that a library can write is a newtype with constants, and any other is a Rust enum. Both
//!   are written `Type::NAME`. Match them with a `_` arm, since releases add values.
//! - A status implements `Error`, and `status.result()` makes a `Result` of it. Where it may say that
//!   work goes on, as `ncclInProgress` and `CUDA_ERROR_NOT_READY` do, use `status.poll()` instead.
//! - Every struct has a `Default`: C's own where there is one, and otherwise all zeros.
//!
//! The package's README lists the features, and its `docs` folder is the manual.
#![no_std]
#![warn(clippy::undocumented_unsafe_blocks)]
// C's names and parameter lists are not ours to improve, and every C call is unsafe alike.
#![allow(deprecated, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments, clippy::upper_case_acronyms)]

#[cfg(loading)]
extern crate std;

#[macro_use]
mod support;

// Which of these a build uses depends on its features.
#[allow(dead_code, unused_imports)]
mod complex;
#[allow(dead_code)]
mod float16;
#[allow(dead_code, unused_imports)]
mod foreign;
#[allow(dead_code, unused_imports)]
mod shared {
    pub use crate::foreign::*;
    generated!("shared");
}

#[cfg(all(archives, target_os = "linux"))]
mod constructors;
pub mod loader;

// The build script uses parts of these that the crate does not.
#[allow(dead_code)]
mod locate {
    pub mod catalog;
    #[cfg(loading)]
    pub mod elf;
    #[cfg(toolkits)]
    pub mod layout;
    #[cfg(loading)]
    mod list;
    #[cfg(loading)]
    pub mod machine;
    #[cfg(loading)]
    pub mod paths;
    #[cfg(toolkits)]
    pub mod places;
    #[cfg(loading)]
    pub mod program;
    #[cfg(loading)]
    mod system;
    #[cfg(all(loading, unix))]
    pub mod trust;

    #[cfg(loading)]
    pub use list::List;
}

pub use support::enums::UnknownValue;

#[cfg(feature = "cublas")]
pub mod cublas;
#[cfg(feature = "cublaslt")]
pub mod cublaslt;
#[cfg(feature = "cudnn")]
pub mod cudnn;
#[cfg(feature = "cudss")]
pub mod cudss;
#[cfg(feature = "cufft")]
pub mod cufft;
#[cfg(feature = "cufile")]
pub mod cufile;
#[cfg(feature = "cupti")]
pub mod cupti;
#[cfg(feature = "curand")]
pub mod curand;
#[cfg(feature = "cusolver")]
pub mod cusolver;
#[cfg(feature = "cusolvermg")]
pub mod cusolvermg;
#[cfg(feature = "cusparse")]
pub mod cusparse;
#[cfg(feature = "cusparselt")]
pub mod cusparselt;
#[cfg(feature = "cutensor")]
pub mod cutensor;
#[cfg(feature = "driver")]
pub mod driver;
#[cfg(feature = "nccl")]
pub mod nccl;
#[cfg(feature = "npp")]
pub mod npp;
#[cfg(feature = "nvcomp")]
pub mod nvcomp;
#[cfg(feature = "nvfatbin")]
pub mod nvfatbin;
#[cfg(feature = "nvjitlink")]
pub mod nvjitlink;
#[cfg(feature = "nvjpeg")]
pub mod nvjpeg;
#[cfg(feature = "nvml")]
pub mod nvml;
#[cfg(feature = "nvptxcompiler")]
pub mod nvptxcompiler;
#[cfg(feature = "nvrtc")]
pub mod nvrtc;
#[cfg(feature = "nvtx")]
pub mod nvtx;
#[cfg(feature = "nvvm")]
pub mod nvvm;
#[cfg(feature = "runtime")]
pub mod runtime;

/// Compiles the manual's examples.
#[cfg(all(doctest, feature = "driver", feature = "cublas"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/c-to-rust.md")]
#[doc = include_str!("../docs/migrating.md")]
mod manual {}
