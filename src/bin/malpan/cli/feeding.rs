//! Gives a program its input through the local file that it insists on reading, and touches nothing of the user's.

use std::path::{Component, Path};
use std::{fs, io};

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
    is_below(name).then_some(name)
}

pub fn is_below(name: &str) -> bool {
    !name.is_empty()
        && Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

pub fn put(input: &str, path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, input)
}

/// Fills `mirror` with links to what it lacks of `real`, so that relative paths still lead where they did.
pub fn link_entries(real: &Path, mirror: &Path) -> io::Result<()> {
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
