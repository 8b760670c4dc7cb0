//! Gives a program its input through the local file that it insists on reading, and touches nothing of the user's.

use std::path::{Component, Path};
use std::{fs, io};

use tempfile::TempDir;

/// The file that an interpreter's message says is missing, if it lies below the working folder.
pub fn missing_file(message: &str) -> Option<&str> {
    // What stands round the name in Python, Node and Java.
    let frames = [
        ("or directory: '", "'"),
        ("or directory, open '", "'"),
        ("FileNotFoundException: ", " ("),
        ("NoSuchFileException: ", "\n"),
    ];
    let name = frames.iter().find_map(|(before, after)| message.split_once(before)?.1.split_once(after))?.0;
    let is_below = Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    (is_below && !name.is_empty()).then_some(name)
}

/// A folder to run in: links to everything in the working folder, so that relative paths still lead
/// where they did, and `file` with the input.
pub fn folder_with(file: &str, input: &str) -> io::Result<TempDir> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(file);
    fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
    fs::write(path, input)?;
    link_entries(&std::env::current_dir()?, folder.path())?;
    Ok(folder)
}

fn link_entries(real: &Path, mirror: &Path) -> io::Result<()> {
    for entry in fs::read_dir(real)? {
        let entry = entry?;
        let twin = mirror.join(entry.file_name());
        if twin.is_dir() && entry.path().is_dir() {
            link_entries(&entry.path(), &twin)?;
        } else if !twin.exists() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(entry.path(), twin)?;
        }
    }
    Ok(())
}
