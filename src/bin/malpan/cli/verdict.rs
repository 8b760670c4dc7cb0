//! A check's report, for people and for programs.

use malpan::{Failure, Puzzle, Report, Verdict};
use serde_json::json;

use super::text::quoted;

/// Where `scripts/serve` puts the page.
const LOCAL_SITE: &str = "http://localhost:4173/";

/// The address that shows the right line on a failing input.
fn address(puzzle: Puzzle, failure: &Failure) -> String {
    let site = std::env::var("MALPAN_SITE").unwrap_or_else(|_| LOCAL_SITE.to_owned());
    let query = form_urlencoded::Serializer::new(String::new())
        .append_pair("input", &failure.input)
        .append_pair("watch", "best")
        .finish();
    format!("{site}#/{}?{query}", json!(puzzle).as_str().unwrap_or_default())
}

pub fn json(puzzle: Puzzle, report: &Report) -> String {
    let mut object = report.failure.as_ref().map_or(json!({}), |failure| json!(failure));
    object["verdict"] = json!(report.verdict);
    object["passed"] = json!(report.passed);
    object["total"] = json!(report.total);
    if let Some(failure) = &report.failure {
        object["address"] = json!(address(puzzle, failure));
    }
    format!("{object:#}")
}

pub fn prose(puzzle: Puzzle, report: &Report) -> String {
    let Report { passed, total, .. } = report;
    let Some(failure) = &report.failure else {
        return match report.verdict {
            Verdict::Passed => format!("Passed all {total} cases."),
            _ => format!("Stopped after {passed} of {total} cases had passed. The rest were not run."),
        };
    };
    let headline = match report.verdict {
        Verdict::CompileError => return format!("Compile error.\n\n{}", quoted(&failure.message)),
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::UnreadableOutput => "Unreadable output (print the answer and nothing else)",
        Verdict::Timeout => "Time-out (--timeout allows more)",
        Verdict::OutputLimit => "Endless output",
        Verdict::MemoryLimit => "Out of memory",
        Verdict::LocalFile => "The program reads a local file, and the judge has no such file",
        _ => "Crash",
    };
    let sections = [
        ("Input", &*failure.input),
        ("Expected", &failure.expected),
        ("Your program printed", &failure.actual),
        ("Its message", &failure.message),
        (&format!("Behaves like {}", failure.mistake.unwrap_or_default()), failure.explanation.unwrap_or_default()),
        ("On the board", &address(puzzle, failure)),
    ];
    let filled = sections.iter().filter(|(_, text)| !text.is_empty());
    let body: String = filled.map(|(title, text)| format!("\n{title}:\n{}", quoted(text))).collect();
    format!("{headline}, after {passed} of {total} cases passed.\n{body}")
}
