//! The list that the search keeps its paths and places in.

use core::mem::{ManuallyDrop, take};
use core::ops::{Deref, DerefMut};
use core::slice;
use std::vec::Vec;

/// A `Vec` whose growth and drop are compiled once. An optimized build would otherwise copy those loops
/// into nearly every function of the search.
pub struct List<T>(ManuallyDrop<Vec<T>>);

impl<T> List<T> {
    pub const fn new() -> Self {
        List(ManuallyDrop::new(Vec::new()))
    }

    #[inline(never)]
    pub fn push(&mut self, item: T) {
        self.0.push(item);
    }

    #[inline(never)]
    pub fn append(&mut self, more: &mut Self) {
        self.0.append(&mut more.0);
    }
}

impl<T> Drop for List<T> {
    #[inline(never)]
    fn drop(&mut self) {
        drop(take::<Vec<T>>(&mut self.0));
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        List::new()
    }
}

impl<T> Deref for List<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
