//! `malpan cases`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use malpan::{Options, Outcome};

use super::judge::Suite;
use super::text;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    suite: Suite,
    /// A new or empty folder, for 1.in, 1.out, 2.in and so on.
    folder: PathBuf,
}

pub fn run(Arguments { suite, folder }: &Arguments) -> Result<ExitCode> {
    let name = text::one_line(&text::name(folder));
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    // A folder that looks empty may hold the likes of .DS_Store.
    let is_visible = |entry: fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    if entries.with_context(|| format!("cannot use {name} as a folder"))?.flatten().any(is_visible) {
        bail!("{name} is not empty, so nothing was written. Give a new or empty folder");
    }

    // The suite is what a right program is asked.
    let (mut check, mut count) = (suite.start(), 0);
    while let Some(case) = check.next_case() {
        count += 1;
        let answer = malpan::solve(suite.puzzle, &case.input, &Options::default())?.answer + "\n";
        for (extension, text) in [("in", &case.input), ("out", &answer)] {
            File::create_new(folder.join(format!("{count}.{extension}")))
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .with_context(|| format!("cannot write {count}.{extension} in {name}"))?;
        }
        check.record(Outcome::Printed(answer));
    }
    writeln!(io::stdout(), "Wrote 1.in to {count}.in, each with its .out, in {name}.")?;
    Ok(ExitCode::SUCCESS)
}
