//! Searches for each library once, or again after a failure, and keeps the outcome.

use super::kept::Kept;
use super::names::Wanted;
use super::search::Search;
use super::server::Server;
use super::sys::Handle;
use super::turn::Turn;
use super::{Attempt, Cause, Library, LoadError, setup, slots};
use std::format;
use std::prelude::rust_2024::*;

type Outcome = Result<Handle, LoadError>;

/// `None` once a failure is forgotten.
static OUTCOMES: [Kept<Option<Outcome>>; Library::ALL.len()] =
    [const { Kept::new() }; Library::ALL.len()];

/// `None` before the first search.
#[inline(never)]
pub fn known(library: Library) -> Option<Outcome> {
    *OUTCOMES[library as usize].get()?
}

pub fn of(library: Library) -> Outcome {
    known(library).unwrap_or_else(|| search(library, false))
}

/// What serves a library, whether or not its feature is on.
pub fn reach(library: Library) -> Option<Server> {
    setup::supplied(library).or_else(|| of(library).ok().map(Server::Shared))
}

pub fn retry_if_failed(library: Library) {
    if let Some(Err(_)) = known(library) {
        _ = search(library, true);
    }
}

pub fn forget_failure(library: Library) {
    if let Some(Err(_)) = known(library) {
        keep(library, None);
    }
}

/// Any object but the first is loaded from beside that one.
#[inline(never)]
pub fn object(library: Library, object: usize) -> Outcome {
    match (of(library)?, object) {
        #[cfg(toolkits)]
        (first, 1..) => super::toolkits::needs::beside(library, object, first),
        (first, _) => Ok(first),
    }
}

#[inline(never)]
fn search(library: Library, again: bool) -> Outcome {
    let turn = Turn::take();
    let before = match known(library) {
        Some(Err(error)) if again => Some(error),
        Some(outcome) => return outcome,
        None => None,
    };
    let mut search = Search::new(Wanted::bound(library));
    let found = match library.comes_with_driver() {
        #[cfg(toolkits)]
        false => search.in_toolkits(),
        _ => search.with_driver(),
    };
    let outcome = match found {
        Some(handle) => Ok(handle),
        None => Err(failure(&search, before)),
    };
    match (&outcome, before) {
        // Out of turn, a failure may be due to a file that another thread is only trying.
        (Err(_), _) if turn.is_none() => slots::forget_failures(library),
        (Err(new), Some(old)) if core::ptr::eq(old.attempts, new.attempts) => {}
        _ => keep(library, Some(outcome)),
    }
    known(library).filter(Result::is_ok).unwrap_or(outcome)
}

/// A library that has been loaded stays.
#[inline(never)]
fn keep(library: Library, outcome: Option<Outcome>) {
    let kept = &OUTCOMES[library as usize];
    loop {
        match kept.get() {
            Some(Some(Ok(_))) => return,
            present if kept.replace(present, outcome) => return slots::forget_failures(library),
            _ => {}
        }
    }
}

/// A program that tries again and again leaks nothing while the attempts stay as they were `before`.
#[inline(never)]
fn failure(search: &Search, before: Option<LoadError>) -> LoadError {
    let before = before.filter(|error| error.wanted.major == search.wanted.major);
    let known = before.map_or(&[][..], |error| error.attempts);
    let mut error = LoadError::new(search.wanted, Cause::NotFound);
    let (mut attempts, mut is_same) = (Vec::new(), known.len() == search.rejected.len());
    for (file, why) in &search.rejected {
        let (file, message) = (format!("{}", file.display()), format!("{why}"));
        attempts.push(match known.get(attempts.len()) {
            Some(known) if known.file == file && known.message == message => *known,
            _ => {
                is_same = false;
                Attempt { file: file.leak(), cause: why.cause(), message: message.leak() }
            }
        });
        if error.cause == Cause::NotFound {
            error.cause = why.cause();
        }
    }
    error.attempts = if is_same { known } else { attempts.leak() };
    error
}
