//! The yardstick of `scripts/bench`: the tests' plain search, compiled natively with optimisation.
//!
//! Reads `[puzzle, [input, ...]]` as JSON, and prints the answers and the milliseconds they took.

#[allow(dead_code)]
#[path = "../tests/support/reference.rs"]
mod reference;

use std::time::Instant;

fn main() -> serde_json::Result<()> {
    let (puzzle, inputs): (String, Vec<String>) = serde_json::from_reader(std::io::stdin().lock())?;
    let search = |input: &String| match &*puzzle {
        "yut" => reference::Yut::new(input, 4).search(),
        _ => reference::Mafia::new(input).search(),
    };
    let start = Instant::now();
    let answers: Vec<u32> = inputs.iter().map(search).collect();
    println!("{}", serde_json::json!({ "ms": start.elapsed().as_secs_f64() * 1000.0, "answers": answers }));
    Ok(())
}
