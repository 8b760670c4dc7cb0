//! Runs the learner's program on one input, within limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::io::Write;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use command_group::CommandGroup;
use malpan::Outcome;

use super::capture::Capture;
use super::family::Family;

const MOST_MEMORY: u64 = 2 << 30;
/// A program that runs out of memory with less than this in use has asked for it all at once.
const LITTLE_MEMORY: u64 = 64 << 20;

/// How interpreters that compile on the way say that the source is at fault.
const COMPILE_ERRORS: &[&str] =
    &["\nSyntaxError: ", "\nIndentationError: ", "\nTabError: ", "error: compilation failed"];
const OUT_OF_MEMORY: &[&str] = &["MemoryError", "bad_alloc", "heap out of memory"];
const MISSING_FILE: &[&str] = &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT: no such"];
/// How they say that they never found the program.
const NO_PROGRAM: &[&str] = &["Could not find or load main class", ": can't open file '", "requireStack: []"];

pub struct Program<'a> {
    command: &'a [OsString],
    interrupted: Arc<AtomicBool>,
}

enum Ending {
    Exited(ExitStatus),
    Cut(Outcome),
    Interrupted,
}

impl<'a> Program<'a> {
    /// Takes over Ctrl-C. The program has a process group of its own, so the terminal's would miss it.
    pub fn new(command: &'a [OsString]) -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&interrupted);
        ctrlc::set_handler(move || flag.store(true, Relaxed))?;
        Ok(Self { command, interrupted })
    }

    /// None if the user interrupted it.
    pub fn run(&self, input: &str, limit: Duration) -> Result<Option<Outcome>> {
        let mut group = Command::new(&self.command[0])
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .group_spawn()
            .with_context(|| format!("cannot run {}", self.command[0].display()))?;
        let child = group.inner();
        let (stdout, stderr) = (Capture::start(child.stdout.take()), Capture::start(child.stderr.take()));
        // Any input fits in the pipe, and a program is free not to read it.
        let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));

        let started = Instant::now();
        let mut family = Family::new(child.id());
        let mut peak = 0;
        let ending = loop {
            peak = family.memory().max(peak);
            if let Some(status) = child.try_wait()? {
                break Ending::Exited(status);
            } else if self.interrupted.load(Relaxed) {
                break Ending::Interrupted;
            } else if stdout.is_flooded() {
                break Ending::Cut(Outcome::Flooded(String::new()));
            } else if started.elapsed() > limit {
                break Ending::Cut(Outcome::TimedOut);
            } else if peak > MOST_MEMORY {
                break Ending::Cut(Outcome::OutOfMemory);
            }
            thread::sleep((started.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(10)));
        };
        family.kill_strays(!matches!(ending, Ending::Exited(_)));
        // Both fail only if the whole group has already gone.
        let _ = group.kill().and_then(|()| group.inner().wait());

        let is_flooded = stdout.is_flooded();
        let (printed, message) = (stdout.finish(), stderr.finish());
        Ok(match ending {
            Ending::Interrupted => None,
            _ if is_flooded => Some(Outcome::Flooded(printed)),
            Ending::Cut(outcome) => Some(outcome),
            Ending::Exited(status) if status.success() => Some(Outcome::Printed(printed)),
            Ending::Exited(status) => Some(failure(status, message, peak)?),
        })
    }
}

fn failure(status: ExitStatus, message: String, peak: u64) -> Result<Outcome> {
    let says = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    // A syntax error that is raised while running, by `eval` or `JSON.parse`, is a crash.
    let was_running = says(&["Traceback (most recent call last)", "at Object.<anonymous>"]);
    if says(NO_PROGRAM) {
        anyhow::bail!("the program was not found:\n{}", super::text::quoted(&message));
    }
    Ok(match () {
        () if says(COMPILE_ERRORS) && !was_running => Outcome::NotCompiled(message),
        () if says(OUT_OF_MEMORY) && peak < LITTLE_MEMORY && !says(&["heap out of memory"]) => Outcome::AskedTooMuch,
        () if says(OUT_OF_MEMORY) => Outcome::OutOfMemory,
        () if says(MISSING_FILE) => Outcome::MissingFile(message),
        () => Outcome::Crashed(format!("{status}\n{message}")),
    })
}
