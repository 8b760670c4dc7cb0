//! `malpan check`

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use malpan::{Case, Check, Puzzle, Stage, Verdict};

use super::program::Program;
use super::{pool, verdict};

/// With no `--timeout`: enough for a plain search in a slow language.
const BASE_TIME: Duration = Duration::from_secs(10);
const TIME_PER_CALL: Duration = Duration::from_micros(15);
/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Arguments {
    /// yut, mafia or stones.
    #[arg(value_parser = super::puzzle)]
    puzzle: Puzzle,
    /// The time for each case. [default: 10, and more for the larger searches]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Another seed gives other random cases.
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// How many cases. The first 30 expose every catalogued mistake, and the first 120 every slip by one.
    #[arg(long, value_name = "N", default_value_t = Check::CASES, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    cases: u32,
    /// Print the result as JSON.
    #[arg(long)]
    json: bool,
    /// The program and its arguments. It is run directly, never through a shell.
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    pool::take_over_ctrl_c()?;
    let program = Program { command: arguments.command.clone() };
    let mut check = Check::new(arguments.puzzle, arguments.seed, arguments.cases);
    let bar = ProgressBar::new(arguments.cases.into())
        .with_style(ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} passed  {msg}")?);
    bar.enable_steady_tick(Duration::from_millis(100));

    let limit = |case: &Case| arguments.timeout.unwrap_or(BASE_TIME + TIME_PER_CALL * case.effort);
    let (mut slowest, mut cases) = ((Duration::ZERO, 0), 0);
    let result = pool::run(&mut check, &program, &limit, |check, took| {
        cases += 1;
        slowest = slowest.max((took, cases));
        let report = check.report();
        bar.set_position(report.logic.map_or(report.passed, |logic| logic.passed).into());
        bar.set_message(match report.stage {
            Stage::Diagnosing => "a case failed: looking for the cause",
            Stage::Shrinking => "a case failed: looking for a simpler one",
            _ => "",
        });
    });
    bar.finish_and_clear();
    result?;

    let report = check.report();
    let write = if arguments.json { verdict::json } else { verdict::prose };
    writeln!(io::stdout(), "{}", write(arguments.puzzle, &report).trim_end())?;
    if report.verdict == Verdict::Passed && !arguments.json {
        eprintln!("{}", verdict::speed(arguments.puzzle, slowest.1, slowest.0));
    }
    Ok(ExitCode::from(match report.verdict {
        Verdict::Passed => 0,
        Verdict::Unfinished => INTERRUPTED,
        Verdict::CompileError => super::COULD_NOT_RUN,
        _ => 1,
    }))
}
