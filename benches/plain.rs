//! The yardstick of `scripts/bench`: each puzzle's `plain.rs`, compiled natively with optimisation.
//!
//! Reads `[puzzle, [input, ...]]` as JSON, and prints the answers and the milliseconds they took.

use std::error::Error;
use std::time::Instant;

use malpan::{Options, plain};

fn main() -> Result<(), Box<dyn Error>> {
    let (puzzle, inputs): (String, Vec<String>) = serde_json::from_reader(std::io::stdin().lock())?;
    let puzzle = puzzle.parse()?;
    let start = Instant::now();
    let answers = inputs.iter().map(|input| plain(puzzle, input, &Options::default()).map(|found| found.answer));
    let answers = answers.collect::<Result<Vec<_>, _>>()?;
    println!("{}", serde_json::json!({ "ms": start.elapsed().as_secs_f64() * 1000.0, "answers": answers }));
    Ok(())
}
