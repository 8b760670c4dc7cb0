//! The arguments, and which command they call for.

mod capture;
mod check;
mod ending;
mod family;
mod feeding;
mod pool;
mod program;
mod solve;
mod text;
mod verdict;

use std::process::ExitCode;

use clap::Parser;

/// Solves dice yut, mafia and the stone game, and finds out why a program that passes the samples is wrong.
#[derive(Parser)]
#[command(name = "malpan", version)]
enum Command {
    /// Print the answer to an input.
    Solve(solve::Arguments),
    /// Run a program on a suite of cases, and shrink and explain the first that fails.
    #[command(after_help = "Exit code: 0 if every case passed, 1 on a failing case, 2 if it could not run.")]
    Check(check::Arguments),
}

const COULD_NOT_RUN: u8 = 2;

fn puzzle(name: &str) -> Result<malpan::Puzzle, &'static str> {
    name.parse().map_err(|_| "the puzzles are yut, mafia and stones")
}

pub fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    };
    result.unwrap_or_else(|error| {
        eprintln!("malpan: {error:#}");
        ExitCode::from(COULD_NOT_RUN)
    })
}
