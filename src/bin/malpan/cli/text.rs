//! Bytes to text, and text to a terminal.

use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Reads UTF-8, UTF-16 with or without its mark, and CP949 (which the web calls EUC-KR).
pub fn decode(bytes: &[u8]) -> String {
    let zeros_from = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let guess: &Encoding = match (zeros_from(0), zeros_from(1)) {
        // Digits in UTF-16 are half zero bytes.
        (even, odd) if 8 * even.max(odd) > bytes.len() => [UTF_16BE, UTF_16LE][usize::from(odd > even)],
        _ => eight_bit(bytes),
    };
    // A byte order mark overrules the guess.
    guess.decode(bytes).0.into_owned()
}

/// What a program printed. Zero bytes are then its own, and no sign of UTF-16.
pub fn decode_output(bytes: &[u8]) -> String {
    eight_bit(bytes).decode(bytes).0.into_owned()
}

/// A character cut off at the very end is still UTF-8.
fn eight_bit(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) { EUC_KR } else { UTF_8 }
}

/// A program's words, indented, and with nothing left in them that could steer the terminal.
pub fn quoted(text: &str) -> String {
    let harmless = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
    text.lines().map(|line| format!("    {}\n", line.chars().map(harmless).collect::<String>())).collect()
}

/// A path as text. An archive from Korean Windows unpacks to names in CP949, below a folder that is named in UTF-8.
pub fn name(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    let parts = parts.map(|part| str::from_utf8(part).map_or_else(|_| EUC_KR.decode(part).0, Into::into));
    parts.collect::<Vec<_>>().join("/")
}

/// With whatever could steer the terminal, break the line or turn it round written as an escape.
pub fn one_line(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}
