//! Quotes the words of a replay line for the shells of the system that it is printed on.

use std::{ffi::OsStr, fmt::Write};

/// A word of a command, quoted if it needs that.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    if cfg!(windows) {
        for_windows(&word.as_ref().to_string_lossy())
    } else {
        for_posix(word.as_ref())
    }
}

/// What a terminal cannot show is escaped inside `$'…'`, as `ls` does it.
fn for_posix(word: &OsStr) -> String {
    let printable = word.to_str().filter(|word| !word.contains(char::is_control));
    if let Some(Ok(word)) = printable.map(shlex::try_quote) {
        return word.into();
    }
    let mut text = String::new();
    for &byte in word.as_encoded_bytes() {
        let _ = match byte {
            b'\n' => write!(text, "\\n"),
            b'\'' | b'\\' => write!(text, "\\{}", char::from(byte)),
            b' '..=b'~' => write!(text, "{}", char::from(byte)),
            _ => write!(text, "\\{byte:03o}"),
        };
    }
    format!("$'{text}'")
}

/// Double quotes are the only ones that both cmd and PowerShell read.
fn for_windows(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"-_./\:".contains(c)) {
        return word.into();
    }
    // Backslashes count as escapes only before a quote.
    let before_quote = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    format!("\"{}\"", word.split('"').map(before_quote).collect::<Vec<_>>().join("\"\""))
}

/// No test of the command reaches this on other systems.
#[test]
fn windows_gets_double_quotes() {
    let words = [r"C:\mice\a.exe", "my mouse.py", r"my mazes\", r#"say "hi""#, "it's", ""];
    let expected = [
        r"C:\mice\a.exe",
        r#""my mouse.py""#,
        r#""my mazes\\""#,
        r#""say ""hi""""#,
        r#""it's""#,
        r#""""#,
    ];
    assert_eq!(words.map(for_windows), expected);
}
