//! Says in words how a program ended.

use std::process::ExitStatus;

use crate::cause::Cause;

/// For a status that is no success. Errors with different last words are different kinds.
pub(super) fn cause(status: ExitStatus, log: &[String]) -> Cause {
    let text = match status.code() {
        Some(code) => format!("it exited with code {code}"),
        None => format!("it was ended by {}", status.to_string().replace("signal: ", "signal ")),
    };
    let last_words = log.last().map_or("", String::as_str).replace(char::is_numeric, "");
    let mut cause = Cause { kind: format!("{text}{last_words}"), text };
    if cause.text.contains("SIGSEGV") {
        cause.add("that usually means an index outside an array, or a recursion that is too deep");
    }
    cause
}
