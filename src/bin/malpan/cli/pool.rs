//! Takes a program through a check on every core.
//!
//! The cases that are likely to come are run ahead, but each outcome is recorded only when its case is the
//! next. So the report is the same on any number of cores.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use malpan::{Case, Check};

use super::program::{Finished, Program};

/// How many cases for each core may be run ahead of a slow one.
const AHEAD: usize = 4;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Each program has a process group of its own, so the terminal's Ctrl-C would miss it.
pub fn take_over_ctrl_c() -> Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))?)
}

/// Goes on until `check` is done or the user interrupts it. `on_record` hears each recorded run's time.
pub fn run(
    check: &mut Check,
    program: &Program,
    limit: &(dyn Fn(&Case) -> Duration + Sync),
    mut on_record: impl FnMut(&Check, Duration),
) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let is_over = AtomicBool::new(false);
    let is_unwanted = || is_over.load(Relaxed) || INTERRUPTED.load(Relaxed);
    let (sender, receiver) = mpsc::channel();

    thread::scope(|scope| {
        // By input. None while it is running.
        let mut runs: HashMap<String, Option<Result<Option<Finished>>>> = HashMap::new();
        let (mut running, mut has_run_once) = (0, false);
        let mut drive = || {
            while let Some(case) = check.next_case() {
                if let Some(result) = runs.get_mut(&case.input).and_then(Option::take) {
                    runs.remove(&case.input);
                    let Some(Finished { outcome, fed, took }) = result? else { break };
                    match fed {
                        Some(file) => check.record_fed(outcome, &file),
                        None => check.record(outcome),
                    }
                    on_record(check, took);
                    has_run_once = true;
                    continue;
                }
                // The first case runs alone: the command may build something, or fail at once.
                for case in check.upcoming(if has_run_once { AHEAD * cores } else { 1 }) {
                    if running < cores && !runs.contains_key(&case.input) {
                        runs.insert(case.input.clone(), None);
                        running += 1;
                        let (sender, is_unwanted) = (sender.clone(), &is_unwanted);
                        scope.spawn(move || {
                            sender.send((program.run(&case.input, limit(&case), is_unwanted), case.input))
                        });
                    }
                }
                let (result, input) = receiver.recv()?;
                runs.insert(input, Some(result));
                running -= 1;
            }
            Ok(())
        };
        let result = drive();
        is_over.store(true, Relaxed);
        result
    })
}
