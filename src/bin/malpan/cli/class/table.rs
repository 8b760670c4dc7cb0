//! A class's reports as a table, grouped by mistake.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use malpan::{Stage, Verdict};
use unicode_width::UnicodeWidthStr;

use super::Row;
use crate::cli::text::one_line;
use crate::cli::verdict::{headline, of_logic};

const COLUMNS: [&str; 5] = ["File", "Passed", "Expected", "Printed", "Input, and notes"];
/// In characters. A file's own report has the whole.
const MOST_PRINTED: usize = 12;
const MOST_INPUT: usize = 40;
const MOST_NOTE: usize = 120;

/// In the order of the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Mistake,
    Failed,
    NotJudged,
    Passed,
}

pub fn of(rows: &[Row]) -> String {
    let mut groups: BTreeMap<(Kind, String), Vec<[String; 5]>> = BTreeMap::new();
    for row in rows {
        groups.entry(group(row)).or_default().push(cells(row));
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|((kind, _), lines)| (*kind, Reverse(lines.len())));

    let header = COLUMNS.map(String::from);
    let lines = || groups.iter().flat_map(|(_, lines)| lines).chain([&header]);
    let widths: [usize; 5] = std::array::from_fn(|at| lines().map(|line| line[at].width()).max().unwrap_or(0));
    let aligned = |line: &[String; 5]| {
        let padded =
            line.iter().zip(widths).map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - cell.width())));
        format!("{}\n", padded.collect::<String>().trim_end())
    };

    let mut table = aligned(&header);
    for ((_, title), lines) in &groups {
        table += &format!("\n[{}] {title}\n", lines.len());
        table.extend(lines.iter().map(aligned));
    }
    let count = |kind| rows.iter().filter(|row| group(row).0 == kind).count();
    let failed = count(Kind::Mistake) + count(Kind::Failed);
    table += &format!("\n{} passed, {failed} failed, {} not judged.", count(Kind::Passed), count(Kind::NotJudged));
    if failed > 0 {
        table += " Check a file alone for its whole report.";
    }
    table
}

fn logic_fails(row: &Row) -> bool {
    !matches!(of_logic(&row.report).0, Verdict::Passed | Verdict::Unfinished)
}

fn group(row: &Row) -> (Kind, String) {
    let report = &row.report;
    let Some(failure) = &report.failure else {
        return match report.verdict {
            Verdict::Passed => (Kind::Passed, "Passed".into()),
            _ => (Kind::NotJudged, "Not judged".into()),
        };
    };
    match failure.mistake.zip(failure.explanation) {
        Some((id, explanation)) => (Kind::Mistake, format!("Behaves like {id}: {explanation}")),
        None => {
            (Kind::Failed, headline(if logic_fails(row) { of_logic(report).0 } else { report.verdict }, failure).into())
        }
    }
}

fn cells(row: &Row) -> [String; 5] {
    let Row { file, report, excuse, warning } = row;
    let (verdict, passed) = of_logic(report);
    let has_run = !matches!(verdict, Verdict::CompileError | Verdict::LocalFile);
    let failure = report.failure.as_ref().filter(|_| logic_fails(row));
    let example = failure.filter(|_| has_run);

    let leftover = report.logic.as_ref().map(|logic| {
        let what = if report.verdict == Verdict::LocalFile { "reads" } else { "prints" };
        format!("{} {what} {}", if failure.is_some() { "it also" } else { "it" }, cut(&logic.leftover, MOST_INPUT))
    });
    let notes = [
        example.map(|failure| cut(&failure.input.replace('\n', " / "), MOST_INPUT)),
        failure.and_then(|failure| gist(&failure.message)).map(|gist| cut(gist, MOST_NOTE)),
        leftover,
        warning.as_ref().map(|warning| cut(warning, MOST_NOTE)),
        excuse.as_ref().map(|excuse| cut(excuse, MOST_NOTE)),
        (report.failure.is_some() && report.stage != Stage::Done).then(|| "stopped before the end".into()),
    ];
    [
        one_line(file),
        if has_run && (passed > 0 || excuse.is_none()) { format!("{passed}/{}", report.total) } else { String::new() },
        example.map(|failure| failure.expected.clone()).unwrap_or_default(),
        example.map(|failure| cut(&failure.actual, MOST_PRINTED)).unwrap_or_default(),
        notes.into_iter().flatten().collect::<Vec<_>>().join("; "),
    ]
}

/// The line of a compiler's or an interpreter's message that names the error.
fn gist(message: &str) -> Option<&str> {
    let signs = ["error: ", "Error: ", "Exception in ", "undefined reference"];
    message.lines().find(|line| signs.iter().any(|sign| line.contains(sign))).or(message.lines().next())
}

fn cut(text: &str, most: usize) -> String {
    one_line(&text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end])))
}
