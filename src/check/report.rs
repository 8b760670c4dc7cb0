//! What goes in and out of a check.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// One run to make.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Case {
    /// The program's standard input, with its final line break.
    pub input: String,
    /// At most how many calls a plain search needs for it: what a fair time limit grows with.
    pub effort: u32,
}

/// How a run went.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(tag = "kind", content = "text", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Outcome {
    /// It ended normally, with this output.
    Printed(String),
    /// It ended with an error, and this message.
    Crashed(String),
    /// It ran past its time.
    TimedOut,
    /// It printed without end, beginning with this.
    Flooded(String),
    /// It ran past its memory.
    OutOfMemory,
    /// It never started, for the reason that the compiler gives.
    NotCompiled(String),
    /// It opened this file, which the judge does not have.
    MissingFile(String),
}

/// The judgement on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing has failed, but cases remain.
    Unfinished,
    /// Every case passed.
    Passed,
    /// It printed an answer, and the wrong one.
    WrongAnswer,
    /// It printed nothing, or more than an answer.
    UnreadableOutput,
    /// See [`Outcome::Crashed`].
    Crash,
    /// See [`Outcome::TimedOut`].
    Timeout,
    /// See [`Outcome::Flooded`].
    OutputLimit,
    /// See [`Outcome::OutOfMemory`].
    MemoryLimit,
    /// See [`Outcome::NotCompiled`].
    CompileError,
    /// See [`Outcome::MissingFile`].
    LocalFile,
}

/// What the runs are for at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Stage {
    /// Going through the suite.
    Testing,
    /// Comparing a failing program with the catalogued mistakes.
    Diagnosing,
    /// Looking for a simpler input that fails.
    Shrinking,
    /// No run is left to make.
    Done,
}

/// What a check has found.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Report {
    /// The judgement so far.
    pub verdict: Verdict,
    /// Whether more runs follow, and what for.
    pub stage: Stage,
    /// The cases passed before the first failure.
    pub passed: u32,
    /// The cases in the suite.
    pub total: u32,
    /// The simplest failing run so far.
    pub failure: Option<Failure>,
}

/// A run that went wrong.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Failure {
    /// In the judge's format.
    pub input: String,
    /// The right answer.
    pub expected: String,
    /// The beginning of what the program printed.
    pub actual: String,
    /// The error or the compiler's message, or the name of the missing file.
    pub message: String,
    /// The id of the catalogued mistake that the program behaves like, if that is certain enough.
    pub mistake: Option<&'static str>,
    /// That mistake, in English.
    pub explanation: Option<&'static str>,
}

/// A run, judged.
#[derive(Clone)]
pub(super) struct Observation<P> {
    pub input: P,
    pub expected: String,
    pub verdict: Verdict,
    pub actual: String,
    pub message: String,
}

impl<P> Observation<P> {
    pub fn new(input: P, expected: String, outcome: Outcome) -> Self {
        let none = String::new;
        let (verdict, printed, message) = match outcome {
            Outcome::Printed(text) => (judge(text.trim(), &expected), text, none()),
            Outcome::Crashed(message) => (Verdict::Crash, none(), message),
            Outcome::TimedOut => (Verdict::Timeout, none(), none()),
            Outcome::Flooded(text) => (Verdict::OutputLimit, text, none()),
            Outcome::OutOfMemory => (Verdict::MemoryLimit, none(), none()),
            Outcome::NotCompiled(message) => (Verdict::CompileError, none(), message),
            Outcome::MissingFile(name) => (Verdict::LocalFile, none(), name),
        };
        Self { input, expected, verdict, actual: excerpt(&printed, 400), message: excerpt(&message, 4000) }
    }
}

/// Like the judge, it forgives white space around the answer and nothing else.
fn judge(printed: &str, expected: &str) -> Verdict {
    let is_number = |word: &str| word.parse::<i128>().is_ok();
    let looks_like_an_answer = if is_number(expected) {
        is_number(printed)
    } else {
        printed.len() == expected.len() && printed.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    match printed {
        _ if printed == expected => Verdict::Passed,
        _ if looks_like_an_answer => Verdict::WrongAnswer,
        _ => Verdict::UnreadableOutput,
    }
}

fn excerpt(text: &str, characters: usize) -> String {
    let text = text.trim();
    text.char_indices().nth(characters).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
