//! Sees past debug prints, so that the logic of a program that has them can be checked all the same.

use super::Verdict;
use super::observation::judge;

/// The answer at the end of `output`, if the output is more than an answer.
///
/// A program may also print something after its answer, such as the time taken. So until its last word has
/// once been right (`is_trusted`), a wrong one counts only if the right answer stands nowhere before it.
pub(super) fn final_answer<'a>(output: &'a str, expected: &str, is_trusted: bool) -> Option<&'a str> {
    let mut words =
        output.split(|c: char| c.is_whitespace() || matches!(c, ':' | '=' | '>')).filter(|word| !word.is_empty());
    let last = words.next_back()?;
    match (judge(output.trim(), expected), judge(last, expected)) {
        (Verdict::UnreadableOutput, Verdict::Passed) => Some(last),
        (Verdict::UnreadableOutput, Verdict::WrongAnswer) if is_trusted || words.all(|word| word != expected) => {
            Some(last)
        }
        _ => None,
    }
}
