//! Runs the learner's program on one input, within limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use command_group::CommandGroup;
use malpan::Outcome;

use super::capture::Capture;
use super::family::Family;
use super::{ending, feeding};

const MOST_MEMORY: u64 = 2 << 30;

pub struct Program {
    pub command: Vec<OsString>,
}

/// How one case went.
pub struct Finished {
    pub outcome: Outcome,
    /// The local file through which it was given its input.
    pub fed: Option<String>,
    pub took: Duration,
}

enum Ending {
    Exited(ExitStatus),
    Cut(Outcome),
    Abandoned,
}

impl Program {
    /// None if it was given up because `is_unwanted`.
    pub fn run(&self, input: &str, limit: Duration, is_unwanted: &dyn Fn() -> bool) -> Result<Option<Finished>> {
        let first = self.run_in(None, input, limit, is_unwanted)?;
        let Some(Finished { outcome: Outcome::MissingFile(message), .. }) = &first else { return Ok(first) };
        let Some(file) = feeding::missing_file(message) else { return Ok(first) };
        let folder = feeding::folder_with(file, input).context("cannot make a folder to run it in")?;
        let second = self.run_in(Some(folder.path()), input, limit, is_unwanted)?;
        Ok(second.map(|finished| Finished { fed: Some(file.to_owned()), ..finished }))
    }

    fn run_in(
        &self,
        folder: Option<&Path>,
        input: &str,
        limit: Duration,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Finished>> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let mut family = Family::of(&mut command);
        let mut group = command.group_spawn().with_context(|| format!("cannot run {}", self.command[0].display()))?;
        let child = group.inner();
        family.add(child.id());
        let (stdout, stderr) = (Capture::start(child.stdout.take()), Capture::start(child.stderr.take()));
        // Any input fits in the pipe, and a program is free not to read it.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));

        let (started, mut peak) = (Instant::now(), 0);
        let ending = loop {
            peak = family.memory().max(peak);
            if let Some(status) = child.try_wait()? {
                break Ending::Exited(status);
            } else if is_unwanted() {
                break Ending::Abandoned;
            } else if stdout.is_flooded() {
                break Ending::Cut(Outcome::Flooded(String::new()));
            } else if started.elapsed() > limit {
                break Ending::Cut(Outcome::TimedOut);
            } else if peak > MOST_MEMORY {
                break Ending::Cut(Outcome::OutOfMemory);
            }
            thread::sleep((started.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(10)));
        };
        let took = started.elapsed();
        family.kill();
        // Both fail only if the whole group has already gone.
        let _ = group.kill().and_then(|()| group.inner().wait());

        let is_flooded = stdout.is_flooded();
        let (printed, message) = (stdout.finish(), stderr.finish());
        let outcome = match ending {
            Ending::Abandoned => return Ok(None),
            _ if is_flooded => Outcome::Flooded(printed),
            Ending::Cut(outcome) => outcome,
            Ending::Exited(status) if status.success() => Outcome::Printed(printed),
            Ending::Exited(status) => ending::failure(status, message, peak)?,
        };
        Ok(Some(Finished { outcome, fed: None, took }))
    }
}
