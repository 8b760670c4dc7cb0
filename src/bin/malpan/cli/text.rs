//! Bytes to text, and text to a terminal.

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
