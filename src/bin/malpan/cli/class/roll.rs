//! Finds a class's files.

use std::collections::HashSet;
use std::path::PathBuf;

use walkdir::{DirEntry, WalkDir};

use crate::cli::source::is_source;

#[derive(Default)]
pub struct Roll {
    /// Each gets a row. Some may be there only to say that they cannot be read.
    pub files: Vec<PathBuf>,
    /// What else the folders hold.
    pub others: Vec<PathBuf>,
}

impl Roll {
    pub fn of(paths: &[PathBuf]) -> Self {
        let mut roll = Self::default();
        for path in paths {
            if !path.is_dir() {
                roll.files.push(path.clone());
                continue;
            }
            let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry) && !leads_up(entry)) {
                match entry {
                    Ok(entry) if entry.file_type().is_dir() => {}
                    Ok(entry) if is_source(entry.path()) => roll.files.push(entry.into_path()),
                    Ok(entry) => roll.others.push(entry.into_path()),
                    Err(error) if error.loop_ancestor().is_some() => {}
                    // A folder that is closed to us may be a student's, and so may a broken link.
                    Err(error) => match error.path() {
                        Some(path) if path.file_name().is_some_and(is_hidden) => {}
                        Some(path) if path.is_dir() || is_source(path) => roll.files.push(path.to_owned()),
                        path => roll.others.extend(path.map(PathBuf::from)),
                    },
                }
            }
        }
        let mut seen = HashSet::new();
        roll.files.retain(|path| seen.insert(std::path::absolute(path).unwrap_or_else(|_| path.clone())));
        roll
    }
}

fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn is_clutter(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    is_hidden(name) || ["__MACOSX", "__pycache__", "node_modules"].iter().any(|clutter| name == *clutter)
}

/// A link to a folder above it is a loop, but the walk would go through all of that folder before it noticed.
fn leads_up(entry: &DirEntry) -> bool {
    let place = || entry.path().parent()?.canonicalize().ok();
    entry.path_is_symlink()
        && entry.path().canonicalize().is_ok_and(|target| place().is_some_and(|place| place.starts_with(target)))
}
