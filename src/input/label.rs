//! The words that people put around their numbers: headings and variable names.

use super::token::{Sort, Token};

/// What a heading announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Input,
    Answer,
}

const SAMPLE: &[&str] = &["예제", "예시", "테스트", "케이스", "반례", "sample", "example", "test", "case"];
const INPUT: &[&str] = &["입력", "입력값", "input", "in", "stdin"];
const ANSWER: &[&str] = &[
    "출력",
    "출력값",
    "답",
    "정답",
    "결과",
    "기댓값",
    "output",
    "out",
    "stdout",
    "answer",
    "ans",
    "expected",
    "result",
];
const COPY_BUTTON: &[&str] = &["복사", "copy"];
/// Names that could only mean "the whole input", whatever the puzzle.
const ANY_NAME: &[&str] = &["a", "arr", "array", "data", "list", "nums", "numbers", "s", "text", "lines", "input"];
const DECLARATION: &[&str] =
    &["int", "long", "const", "let", "var", "val", "auto", "static", "final", "vector", "std", "string"];

pub(super) struct Heading {
    pub section: Section,
    /// How many tokens it takes up.
    pub length: usize,
}

/// The heading that `tokens` start with, such as `예제 입력 1 복사` or `Output:`.
///
/// A small number behind it is the heading's own if anything shows that: the word "sample", a
/// colon, the copy button, or (`data_follows`) another line of numbers below.
pub(super) fn heading(tokens: &[Token], data_follows: impl Fn() -> bool) -> Option<Heading> {
    let mut section = None;
    let mut is_sample = false;
    let mut length = 0;
    while let Some(word) = word_at(tokens, length) {
        // Korean headings are often run together: 예제입력1.
        let word = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '#');
        if word.is_empty() || tokens[length].text.len() - word.len() > 2 {
            break;
        }
        let prefix = SAMPLE.iter().find(|prefix| word.starts_with(**prefix));
        let rest = &word[prefix.map_or(0, |prefix| prefix.len())..];
        if INPUT.contains(&rest) && section.is_none() {
            section = Some(Section::Input);
        } else if ANSWER.contains(&rest) && section != Some(Section::Input) {
            section = Some(Section::Answer);
        } else if !rest.is_empty() {
            break;
        }
        is_sample |= prefix.is_some();
        length += 1;
    }
    if length == 0 {
        return None;
    }

    let is_copy = |at| word_at(tokens, at).is_some_and(|word| COPY_BUTTON.contains(&&*word));
    if let Some(word) = word_at(tokens, length) {
        let digits = word.trim_start_matches('#');
        let is_small = (1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
        let ends_line = tokens[length + 1..].iter().all(|token| token.sort == Sort::Bracket);
        let has_colon = tokens.get(length + 1).is_some_and(|token| token.sort == Sort::Colon);
        let marked = word.starts_with('#') || has_colon || is_copy(length + 1);
        length += usize::from(is_small && (marked || ends_line && (is_sample || data_follows())));
    }
    length += usize::from(is_copy(length));
    let closing = |token: &&Token| matches!(token.sort, Sort::Bracket | Sort::Colon | Sort::Equals);
    length += tokens[length..].iter().take_while(closing).count();
    Some(Heading { section: section.unwrap_or(Section::Input), length })
}

/// How many tokens name the numbers that follow, as in `N =`, `"rolls":` or `int dice[10] =`.
///
/// Only known names count. Stepping over any name would read `pieces = 2` as a roll.
pub(super) fn name_length(tokens: &[Token], names: &[&str]) -> Option<usize> {
    let mut named = false;
    for (at, token) in tokens.iter().enumerate().take(24) {
        let is_size = || at > 0 && tokens[at - 1].text == "[" && tokens.get(at + 1).is_some_and(|t| t.text == "]");
        match token.sort {
            Sort::Colon | Sort::Equals if named => return Some(at + 1),
            Sort::Bracket | Sort::Colon => {}
            Sort::Word if is_size() => {}
            Sort::Word => match &*token.text.to_ascii_lowercase() {
                word if names.contains(&word) || ANY_NAME.contains(&word) => named = true,
                word if DECLARATION.contains(&word) => {}
                _ => return None,
            },
            _ => return None,
        }
    }
    None
}

fn word_at(tokens: &[Token], at: usize) -> Option<String> {
    let token = tokens.get(at).filter(|token| token.sort == Sort::Word)?;
    Some(token.text.to_ascii_lowercase())
}
