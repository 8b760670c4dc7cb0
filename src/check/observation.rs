//! Judges one run.

use super::{Outcome, Verdict};

/// A run, judged.
#[derive(Clone)]
pub(super) struct Observation<P> {
    pub input: P,
    pub expected: String,
    pub verdict: Verdict,
    pub actual: String,
    pub message: String,
    pub asked_too_much: bool,
}

impl<P> Observation<P> {
    pub fn new(input: P, expected: String, outcome: Outcome) -> Self {
        let (none, asked_too_much) = (String::new, matches!(outcome, Outcome::AskedTooMuch));
        let (verdict, printed, message) = match outcome {
            Outcome::Printed(text) => (judge(text.trim(), &expected), text, none()),
            Outcome::Crashed(message) => (Verdict::Crash, none(), message),
            Outcome::TimedOut => (Verdict::Timeout, none(), none()),
            Outcome::Flooded(text) => (Verdict::OutputLimit, text, none()),
            Outcome::OutOfMemory | Outcome::AskedTooMuch => (Verdict::MemoryLimit, none(), none()),
            Outcome::NotCompiled(message) => (Verdict::CompileError, none(), message),
            Outcome::MissingFile(name) => (Verdict::LocalFile, none(), name),
        };
        let (actual, message) = (excerpt(&printed, 400), excerpt(&message, 4000));
        Self { input, expected, verdict, actual, message, asked_too_much }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }
}

/// Like the judge, it forgives white space around the answer and nothing else.
pub(super) fn judge(printed: &str, expected: &str) -> Verdict {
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
