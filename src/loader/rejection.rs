//! Why a file or place was passed over.

use super::{Cause, Library};
use core::fmt;
use std::path::{Path, PathBuf};
use std::string::String;

pub type Rejected = (PathBuf, Rejection);

#[cfg_attr(not(all(toolkits, unix)), allow(dead_code))]
#[derive(PartialEq)]
pub enum Rejection {
    NotAbsolute {
        by: &'static str,
    },
    NamedInVain {
        by: &'static str,
    },
    NotInToolkitOfBuild,
    /// The system loader was given a bare name, and said this.
    UnknownToSystem(String),
    LostLink,
    WorkingDirectory,
    Exposed,
    InStubsFolder,
    SaysStub,
    NamedForOtherMajor,
    AmongOtherMajor,
    LinkToOtherMajor(String),
    SaysOtherMajor,
    TooOld {
        major: u32,
        minor: u32,
        oldest_minor: u32,
    },
    /// A copy that was refused has left a part of itself loaded.
    Spoilt,
    NeedOfOtherMajor,
    NotBoundMajor,
    NotAFile,
    CutShort,
    Unpaired(Library),
    /// The system loader said this.
    Unloadable(String),
}

use Rejection::*;

impl Rejection {
    #[inline(never)]
    pub fn of(self, file: &Path) -> Rejected {
        (file.into(), self)
    }

    #[inline(never)]
    pub fn cause(&self) -> Cause {
        match self {
            NotAbsolute { .. }
            | NamedInVain { .. }
            | NotInToolkitOfBuild
            | UnknownToSystem(_)
            | LostLink => Cause::NotFound,
            WorkingDirectory => Cause::WorkingDirectory,
            Exposed => Cause::Untrusted,
            InStubsFolder | SaysStub => Cause::Stub,
            NamedForOtherMajor
            | AmongOtherMajor
            | LinkToOtherMajor(_)
            | SaysOtherMajor
            | TooOld { .. }
            | Spoilt
            | NeedOfOtherMajor
            | NotBoundMajor => Cause::OtherMajor,
            NotAFile | CutShort | Unpaired(_) | Unloadable(_) => Cause::Unloadable,
        }
    }
}

impl fmt::Display for Rejection {
    #[inline(never)]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            NotAbsolute { by } => return write!(f, "{by} is not an absolute path"),
            NamedInVain { by } => {
                return write!(f, "{by} names it, but it has no usable copy");
            }
            NotInToolkitOfBuild => "the toolkit of the build has no usable copy",
            UnknownToSystem(message) | Unloadable(message) => message,
            LostLink => "no link gives it the name that is needed",
            WorkingDirectory => "the working directory is never searched",
            Exposed => "nobody named this place, and another user could have put the file there",
            NotBoundMajor => {
                "its records differ between major versions, so it serves only the bound one"
            }
            InStubsFolder => "it is in a `stubs` folder",
            SaysStub => "it is a stub, for linking only",
            NamedForOtherMajor => "it is of another major version",
            AmongOtherMajor => "it is part of another major version's toolkit",
            LinkToOtherMajor(name) => return write!(f, "it is a link to {name}"),
            SaysOtherMajor => "it says that it is of another major version",
            TooOld { major, minor, oldest_minor } => {
                return write!(f, "it is {major}.{minor}, whose ABI is not that of {major}.{oldest_minor} and later");
            }
            Spoilt => "it would use parts of the copy above, which stay loaded",
            NeedOfOtherMajor => {
                "it would be bound to this copy, which is for another major version"
            }
            NotAFile => "it is not a regular file",
            CutShort => "the file is cut short",
            Unpaired(pair) => {
                return write!(f, "its {} would come from another installation", pair.title());
            }
        })
    }
}
