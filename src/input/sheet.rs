//! Sorts the words of a text into the input's numbers and the answer that came with them.

use super::label::{self, Section};
use super::number::{self, Number};
use super::token::{self, Sort, Token};
use super::{Cause, Error, Place};

const MAX_BYTES: usize = 64 * 1024;

/// What differs from one puzzle's texts to another's.
pub(crate) struct Dialect {
    /// Variable names that may stand before the numbers, in lower case.
    pub names: &'static [&'static str],
    /// Whether `1,000` is one number rather than two.
    pub grouped: bool,
    /// Answers that are words: each spelling, in upper case, with the judge's.
    pub answers: &'static [(&'static str, &'static str)],
}

#[derive(Default)]
pub(crate) struct Sheet<'a> {
    pub numbers: Vec<Number<'a>>,
    /// The answer found in the text, as the judge would print it.
    pub expected: Option<String>,
    /// Set if the first number stands where its heading's own would: `예제 입력 1 1 2 3`.
    pub doubt: Option<Doubt>,
    /// Where it starts, if another case comes before it.
    pub start: Option<Place>,
}

/// Only the puzzle can tell whether a number is its heading's, by trying both readings.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Doubt {
    AfterSample,
    AfterLabel,
}

impl<'a> Sheet<'a> {
    /// One sheet for each case in `text`, and at least one. A list ends where it stops making sense.
    pub fn read_all(text: &'a str, dialect: &Dialect) -> Result<Vec<Self>, Error> {
        if text.len() > MAX_BYTES {
            return Err(Cause::TooLong.at(Place::START));
        }
        let mut tokens = Vec::with_capacity(text.len() / 2 + 1);
        for (line, number) in token::lines(text).zip(1..) {
            token::cut(line, number, dialect.grouped, &mut tokens);
        }
        let sheet = Sheet { numbers: Vec::with_capacity(tokens.len()), ..Sheet::default() };
        let mut reader =
            Reader { dialect, earlier: Vec::new(), sheet, section: Section::Input, in_table: false, row: 0 };
        let lines: Vec<&[Token]> = tokens.chunk_by(|a, b| a.place.line == b.place.line).collect();
        for (at, line) in lines.iter().enumerate() {
            match reader.line(line, &lines[at + 1..]) {
                Ok(()) => {}
                Err(error) if reader.earlier.is_empty() => return Err(error),
                Err(_) => {
                    // Half a case must not pass for a whole one.
                    if reader.section == Section::Input {
                        reader.sheet.numbers.clear();
                    }
                    break;
                }
            }
        }
        reader.earlier.push(reader.sheet);
        Ok(reader.earlier)
    }

    /// Where the next number would have stood.
    pub fn end(&self) -> Place {
        self.numbers.last().map_or(Place::START, |last| last.place.behind())
    }
}

struct Reader<'a, 'd> {
    dialect: &'d Dialect,
    /// The cases before the one being read.
    earlier: Vec<Sheet<'a>>,
    sheet: Sheet<'a>,
    section: Section,
    /// Whether a header has announced a table whose last column is the answer.
    in_table: bool,
    row: u32,
}

impl<'a> Reader<'a, '_> {
    fn line(&mut self, line: &[Token<'a>], below: &[&[Token]]) -> Result<(), Error> {
        self.row += 1;
        if is_decoration(line) {
            return Ok(());
        }
        if is_table_header(line) {
            self.in_table = true;
            self.enter(Section::Input, line[0].place);
            return Ok(());
        }
        if !self.in_table {
            // Numbers below an answer are the next case of a list.
            if self.sheet.expected.is_some() && line.iter().find(|token| is_word(token)).is_some_and(is_numeric) {
                self.enter(Section::Input, line[0].place);
            }
            return self.words(line, below);
        }
        self.enter(Section::Input, line[0].place);
        let end = line.iter().rposition(is_word).unwrap_or(0);
        let last_cell = line[..end].iter().rposition(|token| token.sort == Sort::Cell);
        match last_cell.map(|at| line.split_at(at)) {
            Some((input, answer)) if input.iter().any(is_word) => {
                self.words(input, &[])?;
                self.section = Section::Answer;
                self.words(answer, &[])
            }
            _ => self.words(line, &[]),
        }
    }

    fn words(&mut self, mut rest: &[Token<'a>], below: &[&[Token]]) -> Result<(), Error> {
        while let Some(token) = rest.first() {
            let mut length = 1;
            match token.sort {
                Sort::Cell => {}
                Sort::Bracket => {
                    refuse_parenthesised(rest)?;
                    self.row += 1;
                }
                Sort::Arrow => self.section = Section::Answer,
                Sort::Word if !is_numeric(token) => length = self.other_word(rest, below)?,
                _ => self.datum(token)?,
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    /// Takes the comment, heading or name that `rest` starts with, and says how long it was.
    fn other_word(&mut self, rest: &[Token<'a>], below: &[&[Token]]) -> Result<usize, Error> {
        let token = &rest[0];
        if token.text.starts_with("//") || token.text.bytes().all(|byte| byte == b'#') {
            // A Markdown heading, or a comment that is nothing but a label, still labels.
            let labels = label::heading(&rest[1..], |_| true).is_some_and(|heading| {
                let is_answer = |token: &Token| !is_word(token) || self.answer(token).is_some();
                rest[1 + heading.length..].iter().all(is_answer)
            });
            return Ok(if labels { 1 } else { rest.len() });
        }
        let has_data = |line: usize| {
            let first = below.get(line).and_then(|line| line.iter().find(|token| is_word(token)));
            first.is_some_and(|token| self.answer(token).is_some())
        };
        // An answer takes one line. More lines of numbers below `답 2` are the next case of a list.
        let data_follows = |section| has_data(0) && (section == Section::Input || !has_data(1));
        if let Some(heading) = label::heading(rest, data_follows) {
            self.enter(heading.section, token.place);
            if heading.may_own_next && heading.section == Section::Input && self.sheet.numbers.is_empty() {
                self.sheet.doubt = Some(if heading.is_sample { Doubt::AfterSample } else { Doubt::AfterLabel });
            }
            return Ok(heading.length);
        }
        if let Some(length) = label::name_length(rest, self.dialect.names) {
            self.row += 1;
            return Ok(length);
        }
        self.datum(token)?;
        Ok(1)
    }

    fn enter(&mut self, section: Section, place: Place) {
        let continues_cell = self.in_table && self.section == Section::Input;
        if section == Section::Input && !self.sheet.numbers.is_empty() && !continues_cell {
            let next = Sheet { start: Some(place), ..Sheet::default() };
            self.earlier.push(std::mem::replace(&mut self.sheet, next));
        }
        self.section = section;
    }

    fn datum(&mut self, token: &Token<'a>) -> Result<(), Error> {
        if self.section == Section::Input {
            self.sheet.numbers.push(Number::read(token, self.row)?);
            return Ok(());
        }
        match self.answer(token) {
            Some(answer) if self.sheet.expected.is_none() => self.sheet.expected = Some(answer),
            _ => return Err(Cause::BadAnswer { found: number::quote(&token.text) }.at(token.place)),
        }
        Ok(())
    }

    fn answer(&self, token: &Token) -> Option<String> {
        let upper = token.text.to_ascii_uppercase();
        match self.dialect.answers.iter().find(|(spelling, _)| *spelling == upper) {
            Some((_, answer)) => Some((*answer).to_owned()),
            None => number::value(&token.text).ok().map(|value| value.to_string()),
        }
    }
}

/// `(2)` may be 2, a spreadsheet's −2, or the second item of a list.
fn refuse_parenthesised(tokens: &[Token]) -> Result<(), Error> {
    match tokens {
        [open, number, close, ..] if open.text == "(" && is_numeric(number) && close.text == ")" => {
            Err(Cause::AmbiguousNumber { found: format!("({})", number::quote(&number.text)) }.at(number.place))
        }
        _ => Ok(()),
    }
}

fn is_word(token: &Token) -> bool {
    token.sort == Sort::Word
}

fn is_numeric(token: &Token) -> bool {
    token.text.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
}

/// A code fence with its language, a table's `|---|`, a line of dashes, or a spreadsheet's `sep=,`.
fn is_decoration(line: &[Token]) -> bool {
    let in_table = line.iter().any(|token| token.sort == Sort::Cell);
    let is_rule =
        |token: &Token| (in_table || token.text.len() >= 3) && token.text.bytes().all(|b| b == b'-' || b == b'~');
    match line {
        [a, b, c, language] if [a, b, c].iter().all(|token| token.text == "`") => !is_numeric(language),
        [sep, equals, rest @ ..] if sep.text == "sep" && equals.sort == Sort::Equals => !rest.iter().any(is_word),
        _ => line.iter().all(|token| !is_word(token) && token.sort != Sort::Arrow || is_rule(token)),
    }
}

/// `| 입력 | 출력 |`, or the same parted by a tab.
fn is_table_header(line: &[Token]) -> bool {
    let cells = line.split(|token| token.sort == Sort::Cell).filter(|cell| !cell.is_empty());
    let sections = cells.map(|cell| {
        let is_label = !is_numeric(&cell[0]);
        let heading = is_label.then(|| label::heading(cell, |_| false))??;
        (heading.length == cell.len()).then_some(heading.section)
    });
    sections.eq([Some(Section::Input), Some(Section::Answer)])
}
