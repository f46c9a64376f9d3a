//! Whether a stranger could have put a file where it is.

use super::paths::{entry, real};
use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// A stranger gets in only through what everyone may write to. So the file and its folder must not be
/// such, and below any such folder all must belong to trusted users. Elsewhere the owner does not
/// matter: whoever has a folder there, such as a cluster's administrator, was given it.
#[inline(never)]
pub fn is_exposed(file: &Path, is_trusted: &dyn Fn(u32) -> bool) -> bool {
    let (is_exposed, has_link) = walk(file, is_trusted);
    // A file that is yet to come is as exposed as its folder makes it.
    let target = || match (entry(file).is_some(), file.parent(), file.file_name()) {
        (false, Some(folder), Some(name)) => real(folder).join(name),
        _ => real(file),
    };
    is_exposed || has_link && walk(&target(), is_trusted).0
}

/// Whether the path is exposed as it is written, and whether it leads through a link.
#[inline(never)]
fn walk(file: &Path, is_trusted: &dyn Fn(u32) -> bool) -> (bool, bool) {
    let (mut has_stranger_below, mut has_link) = (false, false);
    for (height, path) in file.ancestors().enumerate() {
        if let Ok(entry) = path.symlink_metadata() {
            if is_open_to_all(&entry) && (height < 2 || has_stranger_below) {
                return (true, has_link);
            }
            has_stranger_below = has_stranger_below || !is_trusted(entry.uid());
            has_link |= entry.is_symlink() || path.ends_with("..");
        }
    }
    (false, has_link)
}

/// In a sticky folder such as `/tmp`, only its owner may replace an entry.
#[inline(never)]
pub fn anyone_can_replace(file: &Path) -> bool {
    const STICKY: u32 = 0o1000;
    for path in file.ancestors() {
        if entry(path).is_some_and(|entry| is_open_to_all(&entry) && entry.mode() & STICKY == 0) {
            return true;
        }
    }
    false
}

/// A link's own permissions mean nothing.
fn is_open_to_all(entry: &Metadata) -> bool {
    entry.mode() & 0o002 != 0 && !entry.is_symlink()
}
